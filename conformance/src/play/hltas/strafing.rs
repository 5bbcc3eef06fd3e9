//! A script's `s`: the keys and the yaw of each type and direction.

use hltas::types::{Buttons, StrafeDir, StrafeSettings, StrafeType};
use strafekit_core::Command;

use super::foresight::{Player, Push};
use super::{Frame, turn_between, yaw_of};
use crate::format::hltas::{YAW_STEP, cut_yaw};
use crate::source::Result;

/// Strafing toward a point stops this near to it, in units.
const ARRIVAL: f32 = 2.0;
/// The angle between two of the eight key directions, in degrees.
const KEY_ANGLE: f64 = 45.0;
/// The signs of forward and right for each of them, from forward on to the left.
#[rustfmt::skip]
const KEYS: [[f32; 2]; 8] = [
    [1.0, 0.0], [1.0, -1.0], [0.0, -1.0], [-1.0, -1.0], [-1.0, 0.0], [-1.0, 1.0], [0.0, 1.0], [1.0, 1.0],
];
/// The largest move that a command can hold. The longer the moves, the finer their direction.
const LONGEST_MOVE: f64 = 2047.0;
/// A rise of more than this in a tick without a jump is a double duck, in units.
const DUCK_LIFT: f32 = 16.0;
/// The sign of a turn to each side.
const LEFT: f64 = 1.0;
const RIGHT: f64 = -1.0;

#[derive(Default)]
pub(super) struct Strafer {
    pub is_vectorial: bool,
    pub buttons: Option<Buttons>,
    strafe: Option<StrafeSettings>,
    /// How many frames have had these settings before this one.
    frames: u32,
    /// The yaw that this frame strafes toward, if it has one.
    goal: Option<f64>,
}

impl Strafer {
    pub fn begin_frame(&mut self, strafe: Option<StrafeSettings>, player: &Player) {
        self.frames = if strafe == self.strafe {
            self.frames + 1
        } else {
            0
        };
        self.strafe = strafe;
        self.goal = strafe.and_then(|strafe| goal(strafe.dir, player));
    }

    /// The command with the moves and yaw of this frame's strafe.
    pub fn steer(&self, command: Command, frame: &mut Frame) -> Result<Command> {
        let Some(strafe) = self.strafe else {
            return Ok(command);
        };
        let player = frame.player;
        let heading = match player.speed() {
            0.0 => self.goal.unwrap_or(command.yaw.into()),
            _ => yaw_of(player.velocity.x, player.velocity.y),
        };
        let coasted = frame.coast(command)?;
        let is_lifted = coasted.origin.z - player.origin.z > DUCK_LIFT && !coasted.on_ground;
        let walks = player.on_ground && !coasted.has_jumped && !is_lifted;
        let push = (frame.physics).push(walks, player.is_low || command.duck, command.msec);
        // In the air it is a wall, and no friction, that slows a player who coasts.
        let speed = match walks || coasted.has_jumped {
            true => coasted.speed(),
            false => player.speed(),
        };
        let angle = self.angle(strafe.type_, push, speed, player.speed());

        let mut best: Option<(f64, Command)> = None;
        for &side in self.sides(strafe.dir, heading) {
            let key = self.key(side, angle, walks);
            let keyed = |yaw: f64| {
                let [forward, right] = KEYS[key].map(|sign| sign * frame.physics.key);
                Command {
                    forward,
                    right,
                    yaw: cut_yaw(yaw.rem_euclid(360.0)),
                    ..command
                }
            };
            let wish = heading + side * angle;
            let yaw = wish - key as f64 * KEY_ANGLE;
            let candidates = match strafe.type_ {
                StrafeType::ConstYawspeed(rate) => {
                    let turn = f64::from(rate) * f64::from(command.msec) / 1000.0;
                    vec![keyed(f64::from(command.yaw) + side * turn + YAW_STEP / 2.0)]
                }
                _ if self.is_vectorial => vec![with_moves_toward(wish, command)],
                _ if speed == 0.0 => vec![keyed(yaw + YAW_STEP / 2.0)],
                _ => vec![keyed(yaw), keyed(yaw + YAW_STEP)],
            };
            for candidate in candidates {
                let merit = merit(strafe.type_, &player, &frame.after(candidate)?);
                if best.is_none_or(|(most, _)| merit > most) {
                    best = Some((merit, candidate));
                }
            }
        }
        Ok(best.map_or(command, |(_, command)| command))
    }

    /// From the velocity to the wish, in degrees. `speed` is what friction leaves of `old_speed`.
    fn angle(&self, kind: StrafeType, push: Push, speed: f64, old_speed: f64) -> f64 {
        let degrees = |cosine: f64| match cosine.is_nan() || speed == 0.0 {
            true => 0.0,
            false => libm::acos(cosine.clamp(-1.0, 1.0)).to_degrees(),
        };
        match kind {
            StrafeType::MaxAccel => degrees(push.best_cosine(speed)),
            StrafeType::MaxAngle => degrees(-push.gain / speed),
            StrafeType::MaxDeccel => 180.0,
            StrafeType::ConstSpeed => degrees(steady_cosine(push, speed, old_speed)),
            StrafeType::ConstYawspeed(_) => 90.0,
            StrafeType::MaxAccelYawOffset {
                start,
                target,
                accel,
            } => {
                let change = accel * self.frames as f32;
                let offset = match accel < 0.0 {
                    true => (target + change).max(start),
                    false => (start + change).min(target),
                };
                degrees(push.best_cosine(speed)) + f64::from(offset)
            }
        }
    }

    /// The sides that the frame may turn to. With none, it does not strafe.
    fn sides(&self, direction: StrafeDir, heading: f64) -> &'static [f64] {
        let is_first_half = |frames: u32| (self.frames / frames).is_multiple_of(2);
        let is_left = match (direction, self.goal) {
            (StrafeDir::Left, _) => true,
            (StrafeDir::Right, _) => false,
            (StrafeDir::Best, _) => return &[LEFT, RIGHT],
            (StrafeDir::LeftRight(frames), _) => is_first_half(frames.get()),
            (StrafeDir::RightLeft(frames), _) => !is_first_half(frames.get()),
            (_, Some(goal)) => turn_between(heading, goal) >= 0.0,
            (_, None) => return &[],
        };
        if is_left { &[LEFT] } else { &[RIGHT] }
    }

    /// A place in [`KEYS`].
    fn key(&self, side: f64, angle: f64, walks: bool) -> usize {
        let Some(Buttons::Set {
            air_left,
            air_right,
            ground_left,
            ground_right,
        }) = self.buttons
        else {
            return (side * angle / KEY_ANGLE).round_ties_even().rem_euclid(8.0) as usize;
        };
        match (walks, side == LEFT) {
            (false, true) => air_left as usize,
            (false, false) => air_right as usize,
            (true, true) => ground_left as usize,
            (true, false) => ground_right as usize,
        }
    }
}

/// The yaw that a direction leads toward, if it names one that has not been reached.
pub(super) fn goal(direction: StrafeDir, player: &Player) -> Option<f64> {
    match direction {
        StrafeDir::Yaw(yaw) => Some(yaw.into()),
        StrafeDir::Point { x, y } => {
            let (x, y) = (x - player.origin.x, y - player.origin.y);
            (x * x + y * y > ARRIVAL * ARRIVAL).then(|| yaw_of(x, y))
        }
        _ => None,
    }
}

/// The cosine at which a push just makes up for friction.
fn steady_cosine(Push { gain, cap }: Push, speed: f64, old_speed: f64) -> f64 {
    let lost = old_speed * old_speed - speed * speed;
    let along = (lost - gain * gain) / (2.0 * gain);
    match cap - along >= gain {
        true => along / speed,
        // The cap cuts the push short.
        false => (cap * cap - lost).max(0.0).sqrt().copysign(along) / speed,
    }
}

/// How well a frame has served its type. More is better.
fn merit(kind: StrafeType, before: &Player, after: &Player) -> f64 {
    let heading = |it: &Player| yaw_of(it.velocity.x, it.velocity.y);
    match kind {
        StrafeType::MaxAngle => turn_between(heading(before), heading(after)).abs(),
        StrafeType::MaxDeccel => -after.speed(),
        StrafeType::ConstSpeed => -(after.speed() - before.speed()).abs(),
        _ => after.speed(),
    }
}

fn with_moves_toward(wish: f64, command: Command) -> Command {
    let (left, forward) = libm::sincos((wish - f64::from(command.yaw)).to_radians());
    let whole = |share: f64| (share * LONGEST_MOVE).round_ties_even() as f32 + 0.0;
    Command {
        forward: whole(forward),
        right: whole(-left),
        ..command
    }
}

//! A player of some skill, who remembers the commands sent.

use strafekit_core::{Command, Vec3};

use super::attempt::Conditions;
use super::technique::{Skill, human};
use crate::format::authored::Side;
use crate::play::strafing::angles::{ANGLE_STEP, direction, heading, sendable, speed, wrapped};
use crate::play::strafing::{Motion, Rehearsal, Strafer, Zigzag, side_toward};
use crate::source::Result;

/// How finely counted strafes are aimed, in degrees. Finer gains nothing that shows.
const COUNTED_PRECISION: f32 = 8.0 * ANGLE_STEP;
/// Within this angle of the aim, rounding can make it pay to strafe away from it, in degrees.
const EITHER_SIDE: f32 = 12.0;
/// What speed over a cap costs, for each unit a second of it.
const OVERSPEED_COST: f32 = 4.0;

pub(super) struct Player<'a> {
    pub conditions: Conditions<'a>,
    pub game: Rehearsal<'a>,
    pub strafer: Strafer,
    /// A speed that strafing must not pass, in units a second.
    pub speed_cap: Option<f32>,
    /// Searches under that cap. Its best angles are others, so it has its own memory.
    capped_strafer: Strafer,
    last: Command,
    pub commands: Vec<Command>,
}

impl<'a> Player<'a> {
    pub fn new(conditions: Conditions<'a>, game: Rehearsal<'a>, last: Command) -> Self {
        let strafer = Strafer::new(conditions.rules.engine(), conditions.strength);
        Self {
            conditions,
            game,
            capped_strafer: strafer.clone(),
            strafer,
            speed_cap: None,
            last,
            commands: Vec::new(),
        }
    }

    pub fn motion(&self) -> Motion {
        self.game.motion()
    }

    /// A command with these buttons, no move keys, and the view as it is.
    pub fn keys(&self, jump: bool, duck: bool) -> Command {
        let mut command = Command {
            pitch: self.last.pitch,
            yaw: self.last.yaw,
            ..self.conditions.idle()
        };
        (self.conditions.engine.press)(&mut command, jump, duck);
        // Quake 3's jump is an upward move, which weakens the others. A key that goes down late in
        // a frame is sent as that share of a whole one.
        if jump
            && self.conditions.skill == Skill::Perfect
            && self.conditions.engine.has_partial_keys
        {
            let share = |ms| Command {
                up: (command.up * ms as f32 / command.msec as f32).trunc(),
                ..command
            };
            let jumps = |it: &Command| (self.conditions.engine.pressed)(it).0;
            return (1..command.msec).map(share).find(jumps).unwrap_or(command);
        }
        command
    }

    pub fn play(&mut self, command: Command) -> Result<Motion> {
        self.last = command;
        self.commands.push(command);
        self.game.play(command)
    }

    pub fn play_all(&mut self, commands: &[Command]) -> Result<()> {
        (commands.iter()).try_for_each(|&command| self.play(command).map(drop))
    }

    /// Plays a command with the move keys of the last.
    pub fn keep_going(&mut self, command: Command) -> Result<Motion> {
        self.play(Command {
            forward: self.last.forward,
            right: self.last.right,
            ..command
        })
    }

    /// Plays a command with the strafe that gains most on the side toward a yaw.
    pub fn strafe_toward(&mut self, command: Command, yaw: f32) -> Result<Motion> {
        let strafe = self.strafer.toward(&mut self.game, command, yaw)?;
        self.play_within_limits(strafe)
    }

    /// Plays a command with the strafe that scores best, for a player who is making for +x.
    pub fn strafe_across(
        &mut self,
        command: Command,
        score: &dyn Fn(Vec3) -> f32,
    ) -> Result<Motion> {
        let velocity = self.motion().velocity;
        let toward = side_toward(velocity, 0.0);
        let is_near = heading(velocity).abs() < EITHER_SIDE;
        let sides = [toward, toward.opposite()];
        let sides = match is_near && self.conditions.engine.rounds_velocity {
            true => &sides[..],
            false => &sides[..1],
        };
        let strafe = self.strafer.best(&mut self.game, command, sides, score)?;
        self.play_within_limits(strafe)
    }

    /// Plays a tick on the ground with the usual keys' best strafe to one side.
    pub fn prestrafe(&mut self, side: Side) -> Result<Motion> {
        let keys = self.keys(false, false);
        let strafe = self.strafer.usual(&mut self.game, keys, side, &speed)?;
        let strafe = self.under_speed_cap(strafe)?;
        self.play(strafe)
    }

    /// Plays a command with the next tick of some counted strafes.
    pub fn strafe_in(&mut self, command: Command, zigzag: &mut Zigzag) -> Result<Motion> {
        self.strafer.precision = COUNTED_PRECISION;
        let strafe = zigzag.steer(&mut self.strafer, &mut self.game, command)?;
        self.play_within_limits(strafe)
    }

    fn play_within_limits(&mut self, strafe: Command) -> Result<Motion> {
        let mut strafe = self.under_speed_cap(strafe)?;
        if self.conditions.skill == Skill::Human {
            strafe = self.within_turn_rate(strafe)?;
        }
        self.play(strafe)
    }

    fn under_speed_cap(&mut self, strafe: Command) -> Result<Command> {
        let Some(cap) = self.speed_cap else {
            return Ok(strafe);
        };
        let (before, after) = (self.motion().velocity, self.game.velocity_after(strafe)?);
        if speed(after) <= cap {
            return Ok(strafe);
        }
        let score = |it| speed(it) - OVERSPEED_COST * (speed(it) - cap).max(0.0);
        let side = side_toward(before, heading(after));
        (self.capped_strafer).usual(&mut self.game, strafe, side, &score)
    }

    /// A view that cannot get to a strafe's yaw goes as far as it can. The keys wait for it if they
    /// would do harm.
    fn within_turn_rate(&mut self, strafe: Command) -> Result<Command> {
        let most = (human::TURN_RATE * self.conditions.dt() / ANGLE_STEP).floor() * ANGLE_STEP;
        let turn = wrapped(strafe.yaw - self.last.yaw);
        if turn.abs() <= most {
            return Ok(strafe);
        }
        let held = Command {
            yaw: sendable(self.last.yaw + most.copysign(turn)),
            ..strafe
        };
        let released = Command {
            forward: 0.0,
            right: 0.0,
            ..held
        };
        let with_keys = speed(self.game.velocity_after(held)?);
        let helps = with_keys >= speed(self.game.velocity_after(released)?)
            && self.speed_cap.is_none_or(|cap| with_keys <= cap);
        Ok(if helps { held } else { released })
    }
}

/// What a velocity is worth to a player who must head along a yaw in the end. Speed lasts, while a
/// bad heading can be mended, so the heading counts in full only in the last `straight_ticks`.
pub(super) fn useful_speed(velocity: Vec3, yaw: f32, straight_ticks: u32, ticks_left: u32) -> f32 {
    let weight = (straight_ticks as f32 / ticks_left.max(1) as f32).min(1.0);
    speed(velocity) * (1.0 - weight) + velocity.dot(direction(yaw)) * weight
}

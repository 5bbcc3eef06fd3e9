//! Plays a `.hltas` script: from its lines to a command for each frame.

mod automation;
mod console;
mod foresight;
mod keys;
mod strafing;
mod view;

use hltas::types::{AutoMovement, FrameBulk, Line};
use strafekit_core::Command;

use self::automation::Automation;
pub(super) use self::console::check;
use self::foresight::{Physics, Player};
pub(crate) use self::keys::MoveKeys;
use self::strafing::Strafer;
use self::view::View;
use super::{Playback, Trial};
use crate::format::check_length;
use crate::format::hltas::{ConsoleCommand, Script, ScriptLine};
use crate::source::Result;

/// What lasts from one frame of a script to the next.
struct Client<'a> {
    trial: &'a Trial,
    keys: MoveKeys,
    view: View,
    strafer: Strafer,
    automation: Automation,
    /// The player has been put somewhere, and has not yet looked for the ground there.
    is_placed: bool,
}

/// One frame, as strafing and automation see it.
struct Frame<'a> {
    playback: &'a mut Playback,
    /// Before the frame.
    player: Player,
    physics: Physics,
}

pub(super) fn play(script: &Script, trial: &Trial, playback: &mut Playback) -> Result<()> {
    check_length(script.frames, playback.run.columns.len())?;
    let mut client = Client {
        trial,
        keys: MoveKeys::default(),
        view: View::new(trial.scene.yaw, script.has_signed_yaws),
        strafer: Strafer::default(),
        automation: Automation::default(),
        is_placed: true,
    };
    for line in &script.lines {
        let played = client.follow(line, playback);
        played.map_err(|error| script.blame(line.number, error))?;
    }
    Ok(())
}

impl Client<'_> {
    fn follow(&mut self, line: &ScriptLine, playback: &mut Playback) -> Result<()> {
        match &line.line {
            Line::FrameBulk(bulk) => {
                self.automation.begin(&bulk.auto_actions);
                for _ in 0..bulk.frame_count.get() {
                    self.run_console(line, playback)?;
                    let command = match playback.original_command() {
                        Some(original) => original,
                        None => self.command(line, bulk, playback)?,
                    };
                    playback.step(command)?;
                    self.is_placed = false;
                }
            }
            Line::Buttons(buttons) => self.strafer.buttons = Some(*buttons),
            Line::VectorialStrafing(is_on) => self.strafer.is_vectorial = *is_on,
            Line::LGAGSTMinSpeed(speed) => self.automation.least_speed = *speed,
            other => self.view.follow(other),
        }
        Ok(())
    }

    fn run_console(&mut self, line: &ScriptLine, playback: &mut Playback) -> Result<()> {
        for command in &line.console {
            match command {
                ConsoleCommand::MoveSpeed(key, speed) => self.keys.set_speed(*key, *speed),
                ConsoleCommand::SetOrigin(origin) => {
                    console::set_origin(*origin, playback)?;
                    self.is_placed = true;
                }
                ConsoleCommand::Other { name, value } => {
                    console::set_cvar(name, value.as_deref(), self.trial, playback)?;
                }
            }
        }
        Ok(())
    }

    fn command(
        &mut self,
        line: &ScriptLine,
        bulk: &FrameBulk,
        playback: &mut Playback,
    ) -> Result<Command> {
        let physics = Physics::of(self.trial, playback);
        let mut player = Player::now(playback);
        let strafe = match bulk.auto_actions.movement {
            Some(AutoMovement::Strafe(strafe)) if !player.swims => Some(strafe),
            _ => None,
        };
        self.view.turn(line, bulk);
        if let Some(strafe) = strafe.filter(|_| self.strafer.is_vectorial) {
            self.view.hold_target(&player, strafe.dir);
        }
        let mut held = Command {
            msec: line.msec,
            pitch: self.view.pitch,
            yaw: self.view.yaw(),
            jump: bulk.action_keys.jump,
            duck: bulk.action_keys.duck,
            using: bulk.action_keys.use_,
            ..Command::default()
        };
        [held.forward, held.right, held.up] = self.keys.press(bulk.movement_keys, physics.key);
        if player.swims || strafe.is_none() && self.automation.is_idle() {
            return Ok(held);
        }

        if self.is_placed {
            player.on_ground = Player::finds_ground(playback)?;
        }
        let frame = &mut Frame {
            playback,
            player,
            physics,
        };
        self.strafer.begin_frame(strafe, &player);
        let steered = self.strafer.steer(held, frame)?;
        let automated = self.automation.press(steered, strafe, frame)?;
        let command = match automated == steered {
            true => steered,
            // A jump or a duck changes which angle is best.
            false => {
                (held.msec, held.jump, held.duck) =
                    (automated.msec, automated.jump, automated.duck);
                self.strafer.steer(held, frame)?
            }
        };
        if command.yaw != held.yaw {
            self.view.set_yaw(command.yaw);
        }
        Ok(command)
    }
}

/// The turn from one yaw to another, from -180 up to 180 degrees.
fn turn_between(from: f64, to: f64) -> f64 {
    (to - from + 180.0).rem_euclid(360.0) - 180.0
}

/// The yaw of a level direction, in degrees.
fn yaw_of(x: f32, y: f32) -> f64 {
    libm::atan2(y.into(), x.into()).to_degrees()
}

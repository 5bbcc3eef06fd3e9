//! A case's step that strafes.

use strafekit_core::{Command, Engine, ModInput, Vec3};

use super::angles::{direction, heading, sendable, wrapped};
use super::rehearsal::Rehearsal;
use super::strafer::{KeyStrength, Strafer};
use super::zigzag::{Pattern, SWINGS, Zigzag};
use crate::format::authored::{Aim, Hold, Side, Strafe};
use crate::play::Playback;
use crate::source::Result;

/// Steers the ticks of one step.
pub(crate) struct Strafing<'a> {
    strafe: Strafe,
    hold: &'a Hold,
    /// The mods' buttons that the step holds.
    buttons: &'a [ModInput],
    strafer: Strafer,
    /// Counted strafes, once they have been planned.
    zigzag: Option<Zigzag>,
}

impl<'a> Strafing<'a> {
    /// `None` if the step does not strafe.
    pub fn of(
        hold: &'a Hold,
        buttons: &'a [ModInput],
        engine: Engine,
        strength: KeyStrength,
    ) -> Option<Self> {
        Some(Self {
            strafe: hold.strafe?,
            hold,
            buttons,
            strafer: Strafer::new(engine, strength),
            zigzag: None,
        })
    }

    /// Gives the next tick's command its move keys and its yaw.
    pub fn steer(
        &mut self,
        command: Command,
        mod_inputs: &[ModInput],
        playback: &mut Playback,
    ) -> Result<Command> {
        if let Some(original) = playback.original_command() {
            return Ok(Command {
                forward: original.forward,
                right: original.right,
                pitch: sendable(command.pitch),
                yaw: original.yaw,
                ..command
            });
        }
        if let (Strafe::Counted(aim, strafes), None) = (self.strafe, &self.zigzag) {
            let mut game = playback.rehearse()?.with_mod_inputs(self.buttons);
            self.zigzag = Some(self.plan(&mut game, command, aim, strafes)?);
        }
        let game = &mut playback.rehearse()?.with_mod_inputs(mod_inputs);
        match (self.strafe, &mut self.zigzag) {
            (_, Some(zigzag)) => zigzag.steer(&mut self.strafer, game, command),
            (Strafe::Circling(side), _) => self.strafer.circle(game, command, side),
            (Strafe::Toward(aim) | Strafe::Counted(aim, _), _) => {
                self.strafer.toward(game, command, yaw_of(aim, game))
            }
        }
    }

    /// Plays the whole step with each swing and from either side, and keeps what gets farthest.
    fn plan(
        &self,
        game: &mut Rehearsal,
        command: Command,
        aim: Aim,
        strafes: u32,
    ) -> Result<Zigzag> {
        let yaw = yaw_of(aim, game);
        let ticks = self.length(&mut game.branch(), command, yaw)?;
        let velocity = game.motion().velocity;
        let zigzag = |first, swing| {
            Zigzag::new(
                Pattern {
                    strafes,
                    first,
                    swing,
                },
                yaw,
                ticks,
                velocity,
            )
        };
        let mut best = (zigzag(Side::Left, SWINGS[0]), f32::MIN);
        for (first, swing) in SWINGS
            .into_iter()
            .flat_map(|swing| Side::BOTH.map(|it| (it, swing)))
        {
            let (mut tried, mut strafer) = (zigzag(first, swing), self.strafer.clone());
            let mut game = game.branch();
            for _ in 0..ticks {
                let steered = tried.steer(&mut strafer, &mut game, command)?;
                game.play(steered)?;
            }
            let progress = game.motion().origin.dot(direction(yaw));
            if progress > best.1 {
                best = (zigzag(first, swing), progress);
            }
        }
        Ok(best.0)
    }

    /// How many ticks the step will take. One that waits for the landing is flown to find out.
    fn length(&self, game: &mut Rehearsal, command: Command, yaw: f32) -> Result<u32> {
        let most = self.hold.ticks.cast_unsigned();
        if self.hold.until.is_none() {
            return Ok(most);
        }
        let (mut strafer, mut has_flown) = (self.strafer.clone(), false);
        for tick in 1..most {
            let steered = strafer.toward(game, command, yaw)?;
            match game.play(steered)?.on_ground {
                true if has_flown => return Ok(tick),
                on_ground => has_flown = !on_ground,
            }
        }
        Ok(most)
    }
}

/// The yaw that leads to an aim, from where the player is.
fn yaw_of(aim: Aim, game: &Rehearsal) -> f32 {
    match aim {
        Aim::Yaw(yaw) => wrapped(yaw % 360.0),
        Aim::Point([x, y]) => heading(Vec3::new(x, y, 0.0) - game.motion().origin),
    }
}

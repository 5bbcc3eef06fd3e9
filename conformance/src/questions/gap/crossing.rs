//! Playing a jump from its start over the real blocks, which is what makes it a yes.

use strafekit_core::{Command, Vec3};

use super::attempt::Conditions;
use super::bisect::whole_boundary;
use super::blocks::Blocks;
use super::flight::Flight;
use super::player::Player;
use super::take_off::TakeOff;
use super::technique::Technique;
use crate::play::strafing::{Motion, Rehearsal};
use crate::source::{Result, limits};

/// How long a jump goes on after its landing, in milliseconds.
const SETTLE_MS: u32 = 50;
/// How long a landing is waited for once a flight's commands have run out, in milliseconds.
const OVERTIME_MS: u32 = 1000;
/// How far the feet may be from a top on which they stand, in units.
pub(super) const FOOTING: f32 = 0.5;
/// Widths are found in hundredths of a unit.
const STEPS_IN_A_UNIT: f32 = 100.0;

/// Inputs that have been played from a standing start onto the far block.
#[derive(Clone, Debug)]
pub struct Crossing {
    pub(super) technique: Technique,
    pub(super) skill: super::Skill,
    pub(super) blocks: Blocks,
    pub(super) width: f32,
    pub(super) origin: Vec3,
    pub(super) commands: Vec<Command>,
    /// The first tick of the flight, and the one that ends it on the far block.
    pub(super) take_off_tick: usize,
    pub(super) landing_tick: usize,
}

impl Crossing {
    /// The width of its gap, in units.
    #[must_use]
    pub fn width(&self) -> f32 {
        self.width
    }
}

impl Conditions<'_> {
    /// Plays a jump over a gap. If it hits a raised block on the way up, it starts further back.
    pub fn cross(
        &self,
        take_off: &TakeOff,
        flight: &Flight,
        width: f32,
    ) -> Result<Option<Crossing>> {
        let spare = flight.reach - width;
        let setbacks = match self.technique != Technique::Ladder && spare > 1.0 {
            true => &[0.0, spare / 2.0, spare - 0.5][..],
            false => &[0.0],
        };
        for setback in setbacks {
            let origin = take_off.origin - Vec3::X * setback;
            if let Some(crossing) = self.cross_from(origin, take_off, flight, width)? {
                return Ok(Some(crossing));
            }
        }
        Ok(None)
    }

    /// The widest gap over which a jump can be played, if there is any.
    pub fn widest(&self, take_off: &TakeOff, flight: &Flight) -> Result<Option<Crossing>> {
        let cross = |steps: u32| {
            self.cross_from(
                take_off.origin,
                take_off,
                flight,
                steps as f32 / STEPS_IN_A_UNIT,
            )
        };
        let limit = limits::GAP_WIDTH * STEPS_IN_A_UNIT as u32;
        let (mut width, mut stride) = (limit.min((flight.reach * STEPS_IN_A_UNIT) as u32), 4);
        let (mut passing, mut failing) = (None, None);
        loop {
            match cross(width)? {
                Some(crossing) if width == limit => return Ok(Some(crossing)),
                Some(crossing) => {
                    (passing, width) = (Some((width, crossing)), limit.min(width + stride))
                }
                None if width == 0 => return Ok(None),
                None => (failing, width) = (Some(width), width.saturating_sub(stride)),
            }
            if let Some(failing) = failing
                && let Some(passing) = passing.take()
            {
                return Ok(Some(whole_boundary(passing, failing, cross)?.1));
            }
            stride *= 2;
        }
    }

    fn cross_from(
        &self,
        origin: Vec3,
        take_off: &TakeOff,
        flight: &Flight,
        width: f32,
    ) -> Result<Option<Crossing>> {
        let half_width = self.engine.half_width;
        let starts_in_far_block = origin.x + half_width > width
            && origin.z - self.engine.standing_height < self.blocks.height();
        if starts_in_far_block {
            return Ok(None);
        }
        let (start, mut world) = self.blocks.trial(self.rules, width, origin)?.start()?;
        let mut player = Player::new(*self, Rehearsal::new(&*start, &mut *world)?, self.idle());
        player.play_all(&take_off.commands)?;
        // In a narrow gap, a run-up may step onto the far block before its jump.
        if self.technique != Technique::Ladder
            && player.motion().origin.z > take_off.height + FOOTING
        {
            return Ok(None);
        }

        let (mut planned, mut ducks) = (flight.commands.iter().copied(), false);
        for _ in 0..flight.commands.len() + self.ticks(OVERTIME_MS) as usize {
            let mut command = planned.next().unwrap_or(player.keys(false, false));
            ducks |= command.duck || self.must_duck(player.motion(), width);
            command.duck = ducks;
            if player.play(command)?.on_ground {
                break;
            }
        }
        let (take_off_tick, landing_tick) = (take_off.commands.len() + 1, player.commands.len());
        if landing_tick == take_off_tick || !self.is_across(player.motion(), ducks, width) {
            return Ok(None);
        }
        for _ in 0..self.ticks(SETTLE_MS) {
            player.play(player.keys(false, ducks))?;
        }
        // A player whom the landing has killed lets go of duck.
        let stays = [ducks, false].map(|ducked| self.is_across(player.motion(), ducked, width));
        Ok(stays.contains(&true).then_some(Crossing {
            technique: self.technique,
            skill: self.skill,
            blocks: self.blocks,
            width,
            origin,
            commands: player.commands,
            take_off_tick,
            landing_tick,
        }))
    }

    /// Whether standing feet are about to hit the far block's face.
    fn must_duck(&self, player: Motion, width: f32) -> bool {
        /// Covers what the velocity gains meanwhile, in units.
        const SLACK: f32 = 1.0;
        let step = player.velocity * self.dt() * self.duck_ticks() as f32;
        let to_face = width - (player.origin.x + self.engine.half_width);
        let feet = player.origin.z - self.engine.standing_height + step.z.min(0.0);
        self.engine.has_duck_jumps
            && !player.on_ground
            && (0.0..step.x + SLACK).contains(&to_face)
            && feet < self.blocks.height() + SLACK
    }

    fn is_across(&self, player: Motion, ducked: bool, width: f32) -> bool {
        let feet = player.origin.z - self.engine.rest_height(ducked);
        player.on_ground
            && player.origin.x + self.engine.half_width > width
            && (feet - self.blocks.height()).abs() < FOOTING
    }
}

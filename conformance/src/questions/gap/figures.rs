//! A crossing, measured.

use strafekit_core::{EventKind, Vec3};

use super::{Crossing, Survey};
use crate::play::strafing::angles::heading;
use crate::play::strafing::side_toward;
use crate::play::{JumpStats, Run};
use crate::source::Result;

/// What a crossing takes, and what it costs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Figures {
    /// The flight as a kz server would measure it: one jump, and any that a mod allows in the air.
    pub jumps: Vec<JumpStats>,
    /// How many times the flight turns to another side, the first included. This goes by the wish
    /// and not by the keys, since CPM can turn either way with forward alone.
    pub strafes: u32,
    /// The health that the landing costs, which can be more than the player has.
    pub damage: i32,
}

impl Survey<'_> {
    /// Plays a crossing again, to measure it.
    ///
    /// # Errors
    /// If the ruleset fails.
    pub fn figures(&self, crossing: &Crossing) -> Result<Figures> {
        let run = self.replay(crossing)?;
        let mut jumps = run.jumps();
        jumps.retain(|jump| jump.tick >= crossing.take_off_tick);
        let events = run.ticks[crossing.take_off_tick..]
            .iter()
            .flat_map(|tick| &tick.events);
        let falls = events.filter(|event| event.kind == EventKind::FallDamage);
        Ok(Figures {
            jumps,
            strafes: strafes(crossing, &run),
            damage: falls.map(|event| event.amount as i32).sum(),
        })
    }
}

fn strafes(crossing: &Crossing, run: &Run) -> u32 {
    let flight = crossing.take_off_tick..=crossing.landing_tick;
    let command = |tick: usize| run.ticks[tick - 1].command;
    if flight
        .clone()
        .all(|tick| command(tick).yaw == command(crossing.take_off_tick).yaw)
    {
        return 0;
    }
    let side = |tick| {
        let keys = Vec3::new(command(tick).forward, -command(tick).right, 0.0);
        let wish = command(tick).yaw + heading(keys);
        (keys != Vec3::ZERO).then(|| side_toward(run.velocity(tick - 1), wish))
    };
    let mut sides = Vec::from_iter(flight.filter_map(side));
    sides.dedup();
    sides.len() as u32
}

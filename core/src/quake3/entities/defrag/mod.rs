//! What DeFRaG adds to a level: the run timer, each player's own waits, and classes of its own.

mod init;
mod manager;
mod run;
mod score;
mod speed;
mod times;
mod velocity_pad;

pub use init::Init;
pub use manager::{DelayedUse, MultiManager};
pub use run::Run;
pub use score::FragsFilter;
pub use speed::SpeedChange;
pub use times::{NEVER, PlayerTimes};
pub use velocity_pad::VelocityPad;

use super::kind::Kind;
use crate::quake3::Quake3;
use crate::quake3::game::Game;
use crate::quake3::slots::Slot;
use crate::{Hooks, Rules};

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Gives a player who respawns a fresh level. Only the movers go on as they were.
    pub fn reset_level_for(&mut self, who: usize) {
        self.state.times.reset(who, self.layout);
        for index in 0..self.state.slots.all().len() {
            match self.state.slots[index] {
                Slot::Projectile(it) if it.is_from_shooter || usize::from(it.owner) == who => {
                    self.free_slot(index);
                }
                Slot::DelayedUse(delayed) if delayed.activator == Some(who) => {
                    self.end_delayed_use(index, delayed);
                }
                Slot::MapEntity(state)
                    if state.activator() == Some(who)
                        && matches!(self.layout.kind(index), Kind::Delay(_)) =>
                {
                    self.set_due(index, None);
                }
                _ => {}
            }
        }
    }
}

//! The platforms that a game moves itself. They push as any other mover does.

use glam::Vec3;

use super::movers::{Mover, Phase};
use super::pushing::Pushed;
use crate::quake3::game::Game;
use crate::quake3::slots::Slot;
use crate::quake3::{Quake3, Server};
use crate::{Error, Hooks, Rules, platform};

impl<R: Rules<Quake3>> Server<R> {
    /// Sends a platform to a place in the next tick, as
    /// [`Simulation::move_platform`](crate::Simulation::move_platform) does.
    ///
    /// # Errors
    /// If there is no such platform, or the place is not finite or is over a million units out.
    pub fn move_platform(&mut self, platform: usize, goal: Vec3) -> Result<(), Error> {
        let entity = platform::checked(&self.shared.layout.platforms, platform, goal)?;
        if let Slot::MapEntity(state) = &mut self.state.slots[entity] {
            state.mover.phase = Phase::Sent(goal);
        }
        Ok(())
    }

    /// Where a platform is, if there is such a one.
    #[must_use]
    pub fn platform_origin(&self, platform: usize) -> Option<Vec3> {
        let layout = &self.shared.layout;
        Some(self.state.bodies[layout.body_of(*layout.platforms.get(platform)?)].origin)
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Moves a platform all the way to its goal, or not at all if it is blocked.
    #[inline(never)]
    pub(super) fn run_platform(&mut self, platform: &Mover) {
        let entity = platform.entity;
        let Phase::Sent(goal) = self.mover_state(platform).phase else {
            return;
        };
        let body = self.layout.body_of(entity);
        let (before, mut pushed) = (self.state.bodies[body].origin, Pushed::new());
        match self.advance_to(platform, (goal, Vec3::ZERO), &mut pushed) {
            Ok(()) => self.change_entity(entity, |state| state.mover.phase = Phase::Closed),
            Err(_) => {
                self.put_back(&pushed);
                self.state.bodies.move_to(body, before, Vec3::ZERO);
            }
        }
    }
}

//! The platforms that a game moves itself. They push as any other mover does.

use super::classes::Draft;
use super::prelude::*;
use super::roster::Role;
use crate::goldsrc::Server;
use crate::{Error, platform};

/// A platform's own clock runs this far in each frame, in seconds, however long the frame is. So
/// its velocity is the way that it has to go.
pub(super) const TRIP_LENGTH: f32 = 1.0;

pub(super) fn read(draft: &mut Draft) -> Class {
    draft.entity.role = Some(Role::Solid);
    Class::Platform
}

impl<R: Rules<GoldSrc>> Server<R> {
    /// Sends a platform to a place in the next tick, as
    /// [`Simulation::move_platform`](crate::Simulation::move_platform) does.
    ///
    /// # Errors
    /// If there is no such platform, the place is not finite or is over a million units out, or too
    /// many entities have moved.
    pub fn move_platform(&mut self, platform: usize, goal: Vec3) -> Result<(), Error> {
        let slot = platform::checked(&self.fixed.roster.platforms, platform, goal)?;
        let mut entities = self.entities();
        let status = &mut entities[slot];
        (status.velocity, status.clock) = (goal - status.position, 0.0);
        entities.set_due(slot, TRIP_LENGTH);
        self.scratch.take_fault()
    }

    /// Where a platform is, if there is such a one.
    #[must_use]
    pub fn platform_origin(&self, platform: usize) -> Option<Vec3> {
        let roster = &self.fixed.roster;
        let slot = *roster.platforms.get(platform)?;
        let status = self.scratch.status(roster, &self.state.entities, slot);
        Some(status.position)
    }
}

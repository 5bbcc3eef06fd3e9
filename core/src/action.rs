//! What a hook can ask the engine to do to its player.

use glam::Vec3;

/// Something that the engine does on a hook's request, with the stage and the event that it has when
/// a map does it.
///
/// It waits until the engine is between two parts of the tick: after the `command` stage, after the
/// move, or after the triggers. One that is asked for later is carried out as the tick ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// A trip as through a teleporter.
    Teleport {
        /// The origin on arrival.
        destination: Vec3,
        /// The velocity on arrival.
        launch: Vec3,
        /// The pitch and yaw on arrival, in degrees. `None` keeps the view.
        view: Option<[f32; 2]>,
    },
    /// Sets the velocity. If that leads up, the player leaves the ground.
    Throw(Vec3),
    /// A throw that adds to the velocity.
    Push(Vec3),
    /// A loss of so much health and armor, with no push.
    Damage(i32),
}

impl Action {
    /// How many can be asked for one player in one tick. This ends a circle of hooks that ask for
    /// each other's actions.
    pub const LIMIT: usize = 256;
}

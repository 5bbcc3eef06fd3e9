//! The values of the stages at which a map's entities act on a player.

use glam::Vec3;

/// A stage's `entity` when none of the map's is concerned.
pub const NO_ENTITY: i32 = -1;

stage_values! {
    /// A new velocity from outside.
    pub struct Throw {
        /// The velocity that it leaves. The player's is still the one from before.
        pub launch: Vec3,
    }

    /// A contact with an entity.
    pub struct Touch {
        /// Its place in the list of entities, from 0.
        #[read_only]
        pub entity: i32,
    }

    /// A press of an entity.
    pub struct Use {
        /// Its place in the list of entities, from 0.
        #[read_only]
        pub entity: i32,
    }
}

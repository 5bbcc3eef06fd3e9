//! Quake 3: movement, weapons, map entities and collision.

mod collision;

pub use collision::{Collider, Map};

//! Projectiles as tools see them.

use glam::Vec3;

use crate::Label;

/// A projectile in flight or at rest, of the engine's or of a mod's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProjectileInfo {
    /// The name of its weapon, or of its kind in a mod.
    pub kind: Label,
    /// The player who fired it. The first is 0.
    pub owner: usize,
    /// Where it is.
    pub position: Vec3,
}

impl ProjectileInfo {
    /// A projectile of that kind and owner, at that place.
    #[must_use]
    pub fn new(kind: &str, owner: usize, position: Vec3) -> Self {
        let kind = Label::new(kind);
        Self {
            kind,
            owner,
            position,
        }
    }
}

//! Caches the last ground trace and water level. A command begins by classifying the position that
//! the previous one ended by classifying, so most queries come twice.

use glam::Vec3;

use super::Player;
use super::entities::{Body, Slot};
use super::player::STANDING;
use crate::aabb::Aabb;

/// What a cached result depends on: the origin's exact bits, the hull, and the probe's depth or the
/// eye height.
///
/// The default equals no real key, because its `ducked` is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct QueryKey {
    origin: [u32; 3],
    ducked: Option<bool>,
    detail: u32,
}

impl QueryKey {
    #[inline]
    pub fn new(player: &Player, detail: f32) -> Self {
        Self {
            origin: player.origin.to_array().map(f32::to_bits),
            ducked: Some(player.ducked),
            detail: detail.to_bits(),
        }
    }

    /// A box round every point that the query looked at.
    #[inline]
    fn zone(&self) -> Aabb {
        let origin = Vec3::from(self.origin.map(f32::from_bits));
        let height = Vec3::Z * f32::from_bits(self.detail).abs().max(STANDING.max.z);
        Body::path_box(origin - height, origin + height)
    }
}

/// The result of the ground probe.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct GroundTrace {
    /// The normal of what the probe hit, or zero.
    pub normal: Vec3,
    /// Where the origin would rest on it.
    pub rest: Vec3,
    /// The body that it hit, unless that was the world.
    pub body: Option<Slot>,
    /// The player is outside everything solid.
    pub fits: bool,
}

/// How deep a player is in a liquid, and in which.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Immersion {
    pub level: i32,
    pub liquid: super::Liquid,
    /// Where the world's current flows, or zero.
    pub flow: Vec3,
}

/// The last result of each query.
#[derive(Debug, Default)]
pub(super) struct QueryCache {
    pub ground: (QueryKey, GroundTrace),
    pub immersion: (QueryKey, Immersion),
    /// A query has come near a body that the next command's range may treat differently.
    pub depends_on_range: bool,
}

impl QueryCache {
    /// Drops the results if a body that has come or gone may have had a part in them.
    #[inline]
    pub fn forget_near(&mut self, extent: &Aabb) {
        if self.ground.0.zone().meets(extent) || self.immersion.0.zone().meets(extent) {
            *self = Self::default();
        }
    }
}

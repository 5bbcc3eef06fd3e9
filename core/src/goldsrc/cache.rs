//! Caches the last ground trace and water level. A command begins by classifying the position that
//! the previous one ended by classifying, so most queries come twice.

use glam::Vec3;

use super::Player;
use super::entities::{Body, Slot};
use super::player::STANDING;
use crate::aabb::Aabb;
use crate::math::piecewise;
use crate::query_key::QueryKey;

/// The key of a player's query, given the probe's depth or the eye height.
#[inline]
pub(super) fn key_of(player: &Player, height: f32) -> QueryKey {
    QueryKey::new(piecewise(&player.origin), height, player.ducked.into())
}

/// A box round every point that a query looked at.
#[inline]
fn zone(key: &QueryKey) -> Aabb {
    let (origin, height) = key.place();
    let height = Vec3::Z * height.abs().max(STANDING.max.z);
    Body::path_box(origin - height, origin + height)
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
        if zone(&self.ground.0).meets(extent) || zone(&self.immersion.0).meets(extent) {
            *self = Self::default();
        }
    }
}

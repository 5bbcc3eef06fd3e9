//! A box kept in two vector registers.

use glam::{Vec3, Vec3A};

use crate::Bounds;

#[derive(Clone, Copy, Debug)]
pub(super) struct Zone {
    pub min: Vec3A,
    pub max: Vec3A,
}

impl Zone {
    pub const EVERYWHERE: Self = Self::new(Vec3A::NEG_INFINITY, Vec3A::INFINITY);
    pub const NOWHERE: Self = Self::new(Vec3A::INFINITY, Vec3A::NEG_INFINITY);

    pub const fn new(min: Vec3A, max: Vec3A) -> Self {
        Self { min, max }
    }

    #[inline]
    pub fn at(point: Vec3) -> Self {
        Self::new(point.into(), point.into())
    }

    #[inline]
    pub fn widened(self, margin: f32) -> Self {
        Self::new(self.min - margin, self.max + margin)
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    /// What a box must meet to meet both. It is inside out if they are apart.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.max.min(other.max))
    }

    /// Whether no axis separates the two. One that is not a number separates nothing.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !(other.max.cmplt(self.min) | self.max.cmplt(other.min)).any()
    }

    #[inline]
    pub fn contains(&self, other: &Self) -> bool {
        !(!self.min.cmple(other.min) | !other.max.cmple(self.max)).any()
    }
}

impl From<Bounds> for Zone {
    #[inline]
    fn from(bounds: Bounds) -> Self {
        Self::new(bounds.min.into(), bounds.max.into())
    }
}

impl From<Zone> for Bounds {
    #[inline]
    fn from(zone: Zone) -> Self {
        Self::new(zone.min.into(), zone.max.into())
    }
}

/// Where a cache was last filled, which tells which way the player is heading.
#[derive(Debug, Default)]
pub(super) struct Trail(Vec3A);

impl Trail {
    /// The zone with a `margin` all round, and up to `lead` more on the side away from the last.
    #[inline]
    pub fn ahead_of(&mut self, zone: &Zone, margin: f32, lead: f32) -> Zone {
        let moved = zone.min - std::mem::replace(&mut self.0, zone.min);
        let ahead = moved.clamp(Vec3A::splat(-lead), Vec3A::splat(lead));
        zone.union(Zone::new(zone.min + ahead, zone.max + ahead))
            .widened(margin)
    }
}

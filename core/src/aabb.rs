//! An axis-aligned box in two SIMD registers, for the caches that speed up both engines' sweeps.

use glam::{Vec3, Vec3A};

use crate::Bounds;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Aabb {
    pub min: Vec3A,
    pub max: Vec3A,
}

impl Aabb {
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
    pub fn shifted(self, by: Vec3) -> Self {
        Self::new(self.min + Vec3A::from(by), self.max + Vec3A::from(by))
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    /// The box that a sweep must touch to touch both. If they are apart, its min exceeds its max.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self::new(self.min.max(other.min), self.max.min(other.max))
    }

    /// Whether the boxes overlap or touch. A NaN counts as overlapping on its axis.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        !(other.max.cmplt(self.min) | self.max.cmplt(other.min)).any()
    }

    #[inline]
    pub fn contains(&self, other: &Self) -> bool {
        !(!self.min.cmple(other.min) | !other.max.cmple(self.max)).any()
    }

    /// False if a coordinate is NaN.
    #[inline]
    pub fn contains_points(&self, first: Vec3, second: Vec3) -> bool {
        let inside = |point: Vec3A| self.min.cmple(point) & point.cmple(self.max);
        (inside(first.into()) & inside(second.into())).all()
    }

    #[inline]
    pub fn centre(&self) -> Vec3A {
        (self.min + self.max) * 0.5
    }

    #[inline]
    pub fn half_extents(&self) -> Vec3A {
        (self.max - self.min) * 0.5
    }
}

impl From<Bounds> for Aabb {
    #[inline]
    fn from(bounds: Bounds) -> Self {
        Self::new(bounds.min.into(), bounds.max.into())
    }
}

impl From<Aabb> for Bounds {
    #[inline]
    fn from(zone: Aabb) -> Self {
        Self::new(zone.min.into(), zone.max.into())
    }
}

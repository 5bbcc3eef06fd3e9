//! Boxes within which something that was worked out earlier still holds.

use glam::{Vec3, Vec3A};

/// An axis-aligned box, laid out to be tested on all three axes at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Zone {
    pub min: Vec3A,
    pub max: Vec3A,
}

impl Zone {
    pub const NOWHERE: Self = Self {
        min: Vec3A::INFINITY,
        max: Vec3A::NEG_INFINITY,
    };

    /// The cube that reaches so far from a point. With a negative reach it holds nothing.
    #[inline]
    pub fn round(centre: Vec3, reach: f32) -> Self {
        let centre = Vec3A::from(centre);
        Self {
            min: centre - reach,
            max: centre + reach,
        }
    }

    /// False for a point that is not a number.
    #[inline]
    pub fn holds(&self, point: Vec3) -> bool {
        self.holds_both(point, point)
    }

    #[inline]
    pub fn holds_both(&self, first: Vec3, second: Vec3) -> bool {
        let inside = |point: Vec3A| self.min.cmple(point) & point.cmple(self.max);
        (inside(first.into()) & inside(second.into())).all()
    }

    #[inline]
    pub fn centre(&self) -> Vec3A {
        (self.min + self.max) * 0.5
    }

    /// Its half extents.
    #[inline]
    pub fn reach(&self) -> Vec3A {
        (self.max - self.min) * 0.5
    }
}

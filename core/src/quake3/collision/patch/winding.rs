//! A facet's winding: a huge square in its plane, cut down by its borders.
//!
//! The corners carry visible rounding error and the bevels inherit it, so the grid's own points
//! cannot stand in for them.

use glam::Vec3;

use super::super::path::distance_to;
use crate::math::unit;
use crate::{Bounds, Plane};

/// Half the side of the square, and the farthest that a facet may lie, in map units.
const MAP_EXTENT: f32 = 65535.0;
/// A corner this near a cutting plane is on it, in map units.
const ON_PLANE: f32 = 0.1;

/// A convex polygon that is not empty.
pub(super) struct Winding(Vec<Vec3>);

impl Winding {
    pub fn square(Plane { normal, distance }: Plane) -> Self {
        let size = normal.abs();
        let is_level = size.z > size.x && size.z > size.y;
        let axis = if is_level { Vec3::X } else { Vec3::Z };
        let up = unit(axis + normal * -axis.dot(normal));
        let middle = normal * distance;
        let (up, across) = (up * MAP_EXTENT, up.cross(normal) * MAP_EXTENT);
        let (left, right) = (middle - across, middle + across);
        Self(vec![left + up, right + up, right - up, left - up])
    }

    pub fn corners(&self) -> &[Vec3] {
        &self.0
    }

    /// Each corner with the next.
    pub fn edges(&self) -> impl Iterator<Item = (Vec3, Vec3)> {
        let next = self.0.iter().cycle().skip(1);
        self.0.iter().copied().zip(next.copied())
    }

    pub fn bounds(&self) -> Bounds {
        super::bounds_of(&self.0)
    }

    /// Whether the borders have cut away the whole of the square's rim.
    pub fn is_bounded(&self) -> bool {
        let Bounds { min, max } = self.bounds();
        (max - min).max_element() <= MAP_EXTENT
            && min.max_element() < MAP_EXTENT
            && max.min_element() > -MAP_EXTENT
    }

    /// Whether [`Winding::cut`] would leave anything.
    pub fn reaches_past(&self, plane: Plane) -> bool {
        self.0
            .iter()
            .any(|&corner| distance_to(plane, corner) > ON_PLANE)
    }

    /// The part in front of a plane, if there is any.
    pub fn cut(self, plane: Plane) -> Option<Self> {
        if !self.reaches_past(plane) {
            return None;
        }
        let mut kept = Vec::with_capacity(self.0.len() + 1);
        for (corner, next) in self.edges() {
            let (here, there) = (distance_to(plane, corner), distance_to(plane, next));
            if here >= -ON_PLANE {
                kept.push(corner);
            }
            if here.max(there) > ON_PLANE && here.min(there) < -ON_PLANE {
                let crossing = corner + (next - corner) * (here / (here - there));
                let is_axial = plane.normal.abs().cmpeq(Vec3::ONE);
                let on_plane = plane.normal * plane.distance;
                kept.push(Vec3::select(is_axial, on_plane, crossing));
            }
        }
        Some(Self(kept))
    }
}

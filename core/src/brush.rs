//! Convex solids, for worlds that are given as brushes instead of a compiled map.

use glam::Vec3;

use crate::{Bounds, Contents, Error, Surface};

/// The normals of a brush's first six planes, which bound it.
pub(crate) const AXIAL_NORMALS: [Vec3; 6] = [
    Vec3::NEG_X,
    Vec3::X,
    Vec3::NEG_Y,
    Vec3::Y,
    Vec3::NEG_Z,
    Vec3::Z,
];

/// How far from 1 a normal's length may be. Enough for normals typed with three decimals.
const NORMAL_TOLERANCE: f32 = 0.01;

/// One face of a brush. The inside is where `normal.dot(point) <= distance`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane {
    /// Points out of the brush, at length 1.
    pub normal: Vec3,
    /// From the origin along the normal, in map units.
    pub distance: f32,
}

/// A convex solid.
#[derive(Clone, Debug, PartialEq)]
pub struct Brush {
    /// Its faces: first the six that bound it (-x, +x, -y, +y, -z, +z), then any others.
    pub planes: Vec<Plane>,
    /// What it is filled with.
    pub contents: Contents,
    /// What every one of its faces is like.
    pub surface: Surface,
}

impl Brush {
    /// A solid box between two corners.
    #[must_use]
    pub fn cuboid(min: Vec3, max: Vec3) -> Self {
        let distances = [-min.x, max.x, -min.y, max.y, -min.z, max.z];
        let planes = AXIAL_NORMALS.into_iter().zip(distances);
        Self {
            planes: planes
                .map(|(normal, distance)| Plane { normal, distance })
                .collect(),
            contents: Contents::SOLID,
            surface: Surface::empty(),
        }
    }

    /// The box that the first six planes enclose. `index` is the brush's place in its list.
    ///
    /// # Errors
    /// If those planes are not the axial ones in order, the box is inside out, or a plane is not
    /// finite or has no unit normal.
    pub fn checked_bounds(&self, index: usize) -> Result<Bounds, Error> {
        let refuse = |reason: &str| {
            let reason = reason.to_owned();
            Err(Error::Brush { index, reason })
        };
        let normals = self.planes.iter().map(|plane| plane.normal);
        if !normals.take(AXIAL_NORMALS.len()).eq(AXIAL_NORMALS) {
            return refuse("a brush starts with its six bounding planes: -x, +x, -y, +y, -z, +z");
        }
        let is_valid = |plane: &Plane| {
            plane.distance.is_finite() && (plane.normal.length() - 1.0).abs() <= NORMAL_TOLERANCE
        };
        if !self.planes.iter().all(is_valid) {
            return refuse("every plane needs a normal of length 1 and a finite distance");
        }
        let side = |first: usize| Vec3::from([0, 2, 4].map(|n| self.planes[first + n].distance));
        let bounds = Bounds::new(-side(0), side(1));
        if bounds.min.cmpgt(bounds.max).any() {
            return refuse("the brush is inside out: its low corner comes first on every axis");
        }
        Ok(bounds)
    }
}

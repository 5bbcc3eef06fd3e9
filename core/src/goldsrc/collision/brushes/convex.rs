//! Convex shapes as their faces and corners.

use glam::DVec3;

/// The points with `normal.dot(point) <= distance`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct HalfSpace {
    pub normal: DVec3,
    pub distance: f64,
}

impl HalfSpace {
    /// The six whose intersection is a box, in the order -x, +x, -y, +y, -z, +z.
    pub fn of_box(min: DVec3, max: DVec3) -> [Self; 6] {
        std::array::from_fn(|side| {
            let (corner, sign) = [(min, -1.0), (max, 1.0)][side % 2];
            let normal = DVec3::AXES[side / 2] * sign;
            let distance = corner[side / 2] * sign;
            Self { normal, distance }
        })
    }

    /// The signed distance of a point, which is positive outside.
    #[inline]
    pub fn distance_to(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.distance
    }

    /// The same plane, with the other side inside.
    pub fn flipped(self) -> Self {
        Self {
            normal: -self.normal,
            distance: -self.distance,
        }
    }

    pub fn moved_out(self, by: f64) -> Self {
        let distance = self.distance + by;
        Self { distance, ..self }
    }

    /// The part of a polygon that is inside.
    fn clip(&self, polygon: &[DVec3]) -> Vec<DVec3> {
        /// A corner this near to the plane is on it, in units.
        const ON_PLANE: f64 = 1e-5;
        let mut kept = Vec::with_capacity(polygon.len() + 1);
        for (&corner, &next) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let (here, there) = (self.distance_to(corner), self.distance_to(next));
            if here <= ON_PLANE {
                kept.push(corner);
            }
            if here.min(there) < -ON_PLANE && here.max(there) > ON_PLANE {
                kept.push(corner + (next - corner) * (here / (here - there)));
            }
        }
        kept
    }
}

pub(super) struct Face {
    pub side: HalfSpace,
    pub corners: Vec<DVec3>,
}

/// A bounded convex shape.
pub(super) struct Convex {
    pub faces: Vec<Face>,
}

impl Convex {
    pub fn cuboid(min: DVec3, max: DVec3) -> Self {
        let sides = HalfSpace::of_box(min, max).into_iter().enumerate();
        let faces = sides.map(|(number, side)| {
            let axis = number / 2;
            let corner = |(first, second): (DVec3, DVec3)| {
                let mut corner = [min, max][number % 2];
                corner[(axis + 1) % 3] = first[(axis + 1) % 3];
                corner[(axis + 2) % 3] = second[(axis + 2) % 3];
                corner
            };
            let corners = [(min, min), (max, min), (max, max), (min, max)];
            let corners = corners.map(corner).to_vec();
            Face { side, corners }
        });
        let faces = faces.collect();
        Self { faces }
    }

    /// Every corner, once for each face that it is on.
    pub fn corners(&self) -> impl Iterator<Item = DVec3> {
        self.faces.iter().flat_map(|face| &face.corners).copied()
    }

    /// The low and high corner of the box round it.
    pub fn extent(&self) -> (DVec3, DVec3) {
        let nothing = (DVec3::INFINITY, DVec3::NEG_INFINITY);
        let corners = self.corners();
        corners.fold(nothing, |(min, max), at| (min.min(at), max.max(at)))
    }

    /// The part that is inside a half space. It has no faces if there is none.
    pub fn clipped(&self, side: HalfSpace) -> Self {
        let old = self.faces.iter().map(|face| Face {
            side: face.side,
            corners: side.clip(&face.corners),
        });
        let mut faces: Vec<_> = old.collect();
        faces.push(self.section(side));
        faces.retain(|face| face.corners.len() >= 3);
        Self { faces }
    }

    /// The cross-section in a plane.
    fn section(&self, side: HalfSpace) -> Face {
        let (min, max) = self.extent();
        let middle = (min + max) * 0.5;
        let centre = middle - side.normal * side.distance_to(middle);
        let (across, along) = side.normal.normalize().any_orthonormal_pair();
        let size = min.distance(max);
        let square = [across, along, -across, -along].map(|way| centre + way * size);
        let faces = self.faces.iter();
        let corners = faces.fold(square.to_vec(), |polygon, face| face.side.clip(&polygon));
        Face { side, corners }
    }
}

//! Convex polygons, and cutting them by planes.

use glam::{DVec3, Vec3};

use super::Face;
use crate::{Bounds, Contents, Plane, Surface};

/// A corner this near to a plane is on it, in map units.
const ON_PLANE: f64 = 0.005;
/// A smaller face is a bevel that only touches its solid, in square map units.
const LEAST_AREA: f64 = 0.05;

#[derive(Clone, Debug)]
pub struct Polygon {
    /// Anticlockwise about the normal.
    corners: Vec<DVec3>,
    pub normal: Vec3,
}

impl Polygon {
    /// A square on a plane, which covers all of the plane that is within `bounds`.
    pub fn across(plane: Plane, bounds: Bounds) -> Self {
        let (normal, middle) = (plane.normal.as_dvec3(), bounds.centre().as_dvec3());
        let above = (normal.dot(middle) - f64::from(plane.distance)) / normal.length_squared();
        let centre = middle - normal * above;
        let reach = (bounds.max - bounds.min).as_dvec3().length() + 1.0;
        let unit = normal.normalize_or(DVec3::Z);
        let along = unit.any_orthonormal_vector() * reach;
        let aside = unit.cross(along);
        let corners = [along, aside, -along, -aside].map(|offset| centre + offset);
        Self {
            corners: corners.into(),
            normal: plane.normal,
        }
    }

    /// Its parts in front of a plane and behind it. If it lies on the plane, it is behind.
    pub fn split(self, plane: Plane) -> [Option<Self>; 2] {
        let normal = plane.normal.as_dvec3();
        let height = |corner: DVec3| match corner.dot(normal) - f64::from(plane.distance) {
            near if near.abs() <= ON_PLANE => 0.0,
            far => far,
        };
        if self.corners.iter().all(|&corner| height(corner) <= 0.0) {
            return [None, Some(self)];
        }
        if self.corners.iter().all(|&corner| height(corner) >= 0.0) {
            return [Some(self), None];
        }
        let (mut front, mut back) = (Vec::new(), Vec::new());
        for (from, to) in self.edges() {
            let (first, second) = (height(from), height(to));
            front.extend((first >= 0.0).then_some(from));
            back.extend((first <= 0.0).then_some(from));
            if first * second < 0.0 {
                let crossing = from + (to - from) * (first / (first - second));
                front.push(crossing);
                back.push(crossing);
            }
        }
        let normal = self.normal;
        [front, back].map(|corners| (corners.len() >= 3).then_some(Self { corners, normal }))
    }

    pub fn behind(self, plane: Plane) -> Option<Self> {
        let [_, back] = self.split(plane);
        back
    }

    /// The same polygon, seen from its other side.
    pub fn reversed(mut self) -> Self {
        self.corners.reverse();
        self.normal = -self.normal;
        self
    }

    pub fn shifted(mut self, by: Vec3) -> Self {
        for corner in &mut self.corners {
            *corner += by.as_dvec3();
        }
        self
    }

    pub fn centre(&self) -> Vec3 {
        (self.corners.iter().sum::<DVec3>() / self.corners.len() as f64).as_vec3()
    }

    pub fn into_face(self, contents: Contents, surface: Surface) -> Option<Face> {
        let first = *self.corners.first()?;
        let spans = self.edges().map(|(a, b)| (a - first).cross(b - first));
        let area = spans.sum::<DVec3>().length() / 2.0;
        (area >= LEAST_AREA).then(|| Face {
            corners: self.corners.iter().map(|it| it.as_vec3()).collect(),
            normal: self.normal,
            contents,
            surface,
        })
    }

    fn edges(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().copied().zip(next.copied())
    }
}

//! A patch's table of planes. A new plane reuses the first entry that is close enough to it.

use glam::Vec3;

use super::super::path::distance_to;
use super::{Border, PatchError, TOLERANCE, negated, unit_and_length};
use crate::Plane;

const MAX_PLANES: usize = 4096;
/// How far the normals of two matching planes may differ on each axis.
pub(super) const NORMAL_TOLERANCE: f64 = 0.0001;
/// How far their distances may, in map units.
const DISTANCE_TOLERANCE: f64 = 0.02;

/// An index into the table. Two planes count as the same only if their indices are equal.
pub(super) type PlaneId = u16;

#[derive(Clone, Debug, Default)]
pub(super) struct Planes(Vec<Plane>);

impl Planes {
    #[inline]
    pub fn get(&self, id: PlaneId) -> Plane {
        self.0[usize::from(id)]
    }

    /// A border's plane, facing out of its facet.
    #[inline]
    pub fn outward(&self, border: Border) -> Plane {
        let plane = self.get(border.plane);
        if border.reversed {
            negated(plane)
        } else {
            plane
        }
    }

    pub fn inward(&self, border: Border) -> Plane {
        negated(self.outward(border))
    }

    /// The plane through three points, or `None` if they are in line.
    pub fn through(&mut self, points: [Vec3; 3]) -> Result<Option<PlaneId>, PatchError> {
        let [a, b, c] = points;
        let (normal, length) = unit_and_length((c - a).cross(b - a));
        if length == 0.0 {
            return Ok(None);
        }
        let fits = |plane: &Plane| {
            let is_on = |&point: &Vec3| f64::from(distance_to(*plane, point).abs()) <= TOLERANCE;
            normal.dot(plane.normal) >= 0.0 && points.iter().all(is_on)
        };
        let distance = a.dot(normal);
        match self.0.iter().position(fits) {
            Some(id) => Ok(Some(id as PlaneId)),
            None => self.append(Plane { normal, distance }).map(Some),
        }
    }

    /// The border that faces as `plane` does, on an old entry if one matches either way round.
    pub fn register(&mut self, plane: Plane) -> Result<Border, PatchError> {
        let mut entries = (0..).zip(&self.0);
        let found = entries.find_map(|(id, &entry)| Some((id, match_is_reversed(entry, plane)?)));
        let (plane, reversed) = match found {
            Some(found) => found,
            None => (self.append(plane)?, false),
        };
        Ok(Border { plane, reversed })
    }

    /// Whether an entry matches a plane either way round.
    pub fn matches(&self, id: PlaneId, plane: Plane) -> bool {
        match_is_reversed(self.get(id), plane).is_some()
    }

    fn append(&mut self, plane: Plane) -> Result<PlaneId, PatchError> {
        if self.0.len() == MAX_PLANES {
            return Err("has more than 4096 planes");
        }
        self.0.push(plane);
        Ok((self.0.len() - 1) as PlaneId)
    }
}

/// Which way round `plane` matches an entry, if it does.
fn match_is_reversed(entry: Plane, plane: Plane) -> Option<bool> {
    let matches = |plane: Plane| {
        let gaps = (entry.normal - plane.normal).abs().to_array();
        f64::from((entry.distance - plane.distance).abs()) < DISTANCE_TOLERANCE
            && gaps.iter().all(|&gap| f64::from(gap) < NORMAL_TOLERANCE)
    };
    if matches(plane) {
        Some(false)
    } else {
        matches(negated(plane)).then_some(true)
    }
}

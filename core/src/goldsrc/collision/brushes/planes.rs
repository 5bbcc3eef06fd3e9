//! Makes the flush faces of different brushes one plane, so that their seams do not snag.

use std::collections::HashMap;

use glam::{DVec3, Vec3};

use super::super::hull::SplitPlane;
use super::convex::HalfSpace;

/// Slanted planes are one if their normals and distances differ by no more than this.
const NORMAL_TOLERANCE: f64 = 1e-4;
const DISTANCE_TOLERANCE: f64 = 0.04;

/// One side of a known plane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Side {
    pub plane: usize,
    /// Whether the inside is in front of the plane.
    pub is_front: bool,
}

/// The planes of one hull, each facing so that its normal's largest part is positive.
#[derive(Default)]
pub(super) struct Planes {
    list: Vec<HalfSpace>,
    by_bucket: HashMap<[i64; 4], Vec<usize>>,
}

impl Planes {
    /// The known plane that bounds a half space. It is added if there is none.
    pub fn side(&mut self, inside: HalfSpace) -> Side {
        let is_front = inside.normal[inside.normal.abs().max_position()] < 0.0;
        let facing = if is_front { inside.flipped() } else { inside };
        if let Some(plane) = self.find(facing) {
            return Side { plane, is_front };
        }
        // Where two parts are equally large, rounding decides which way a plane was stored.
        if let Some(plane) = self.find(facing.flipped()) {
            let is_front = !is_front;
            return Side { plane, is_front };
        }
        let plane = self.list.len();
        self.list.push(facing);
        let bucket = self.by_bucket.entry(bucket(facing, 0.0)).or_default();
        bucket.push(plane);
        Side { plane, is_front }
    }

    fn find(&self, wanted: HalfSpace) -> Option<usize> {
        let is_axial = DVec3::AXES.contains(&wanted.normal.abs());
        let matches = |&plane: &usize| {
            let known = self.list[plane];
            if is_axial {
                known.normal == wanted.normal && known.distance as f32 == wanted.distance as f32
            } else {
                known.normal.abs_diff_eq(wanted.normal, NORMAL_TOLERANCE)
                    && (known.distance - wanted.distance).abs() <= DISTANCE_TOLERANCE
            }
        };
        // A match can be in the next bucket along each of the four numbers.
        let (low, high) = (bucket(wanted, -1.0), bucket(wanted, 1.0));
        let keys = (0..16).filter_map(|choice: usize| {
            let takes_high = |part: usize| choice >> part & 1 == 1;
            let is_new = (0..4).all(|part| !takes_high(part) || low[part] != high[part]);
            is_new.then(|| std::array::from_fn(|part| [low, high][choice >> part & 1][part]))
        });
        let known = keys.filter_map(|key: [i64; 4]| self.by_bucket.get(&key));
        known.flatten().copied().find(matches)
    }

    pub fn inside(&self, side: Side) -> HalfSpace {
        let behind = self.list[side.plane];
        if side.is_front {
            behind.flipped()
        } else {
            behind
        }
    }

    /// The axis that a plane faces along, and where on it the plane is.
    pub fn axial(&self, plane: usize) -> Option<(usize, f64)> {
        let HalfSpace { normal, distance } = self.list[plane];
        let axis = DVec3::AXES.iter().position(|&axis| axis == normal)?;
        Some((axis, distance))
    }

    /// A plane as a hull stores it.
    pub fn split_plane(&self, plane: usize) -> SplitPlane {
        // Adding 0 turns -0 into 0.
        let normal = self.list[plane].normal.as_vec3() + Vec3::ZERO;
        SplitPlane {
            test_normal: normal,
            distance: self.list[plane].distance as f32,
            normal,
        }
    }
}

/// A hash grid cell for a plane, after shifting each of its four numbers by so many tolerances.
fn bucket(plane: HalfSpace, slacks: f64) -> [i64; 4] {
    const SLACKS_A_BUCKET: f64 = 25.0;
    let [x, y, z] = (plane.normal / NORMAL_TOLERANCE).to_array();
    let parts = [x, y, z, plane.distance / DISTANCE_TOLERANCE];
    parts.map(|part| ((part + slacks) / SLACKS_A_BUCKET).round() as i64)
}

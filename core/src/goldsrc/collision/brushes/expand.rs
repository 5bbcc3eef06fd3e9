//! Expands a brush by a box (a Minkowski sum), so that the box can be traced as a point.

use glam::DVec3;

use super::convex::{Convex, Face, HalfSpace};
use crate::{Bounds, Brush, Contents, Error, Plane};

/// The most planes that a brush may have.
const MAX_PLANES: usize = 256;
/// How far from the origin a brush may reach, in units. Beyond it `f64` is too coarse to cut with.
const MAX_COORDINATE: f32 = 1e9;
/// A normal whose other parts are both smaller than this lies along an axis.
const AXIAL_TOLERANCE: f64 = 1e-4;
/// A corner this near to a plane touches it, in units.
const TOUCHING: f64 = 0.01;

/// A brush with its bevels, ready to be expanded.
pub(super) struct Bevelled {
    pub contents: Contents,
    min: DVec3,
    max: DVec3,
    /// The faces that lie along no axis.
    slanted: Vec<HalfSpace>,
    /// Planes that only touch an edge, but keep expansion from drawing it out into a spike.
    bevels: Vec<HalfSpace>,
}

/// A brush, expanded by a box.
pub(super) struct ExpandedBrush {
    pub contents: Contents,
    pub min: DVec3,
    pub max: DVec3,
    /// Its planes, beginning with the six of its bounding box.
    pub sides: Vec<HalfSpace>,
}

impl Bevelled {
    /// `index` is the brush's place among all of the map's.
    pub fn new(brush: &Brush, index: usize) -> Result<Self, Error> {
        let refuse = |reason: String| Err(Error::Brush { index, reason });
        let bounds = brush.checked_bounds(index)?;
        if brush.planes.len() > MAX_PLANES {
            return refuse(format!("a brush may have at most {MAX_PLANES} planes"));
        }
        if bounds.min.abs().max(bounds.max.abs()).max_element() > MAX_COORDINATE {
            return refuse(format!(
                "a brush must stay within {MAX_COORDINATE} of the origin"
            ));
        }
        let (min, max) = (bounds.min.as_dvec3(), bounds.max.as_dvec3());
        let cuts = brush.planes[6..].iter().map(half_space);
        let shape = cuts.fold(Convex::cuboid(min, max), |shape, cut| shape.clipped(cut));
        if shape.faces.is_empty() {
            return refuse("the brush's planes leave nothing of it".to_owned());
        }
        // The given box is exact where it is tight, so that it stays flush with its neighbours.
        let (low, high) = shape.extent();
        let tighten = |given: DVec3, found: DVec3| {
            let is_tight = (given - found).abs().cmple(DVec3::splat(TOUCHING));
            DVec3::select(is_tight, given, found)
        };
        let sides = shape.faces.iter().map(|face| face.side);
        Ok(Self {
            contents: brush.contents,
            min: tighten(min, low),
            max: tighten(max, high),
            slanted: sides.filter(|side| !is_axial(side.normal)).collect(),
            bevels: bevels(&shape.faces),
        })
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::new(self.min.as_vec3(), self.max.as_vec3())
    }

    /// The places where a box of half extents `half_size` would overlap the brush.
    pub fn expanded(&self, half_size: DVec3, contents: Contents) -> ExpandedBrush {
        let (min, max) = (self.min - half_size, self.max + half_size);
        let bevels = self.bevels.iter().filter(|_| half_size != DVec3::ZERO);
        let slanted = self.slanted.iter().chain(bevels);
        let slanted = slanted.map(|side| side.moved_out(side.normal.abs().dot(half_size)));
        let sides = HalfSpace::of_box(min, max).into_iter().chain(slanted);
        ExpandedBrush {
            contents,
            min,
            max,
            sides: sides.collect(),
        }
    }
}

/// Normalises a plane. A normal that is already of length 1 to within rounding keeps its exact
/// bits.
fn half_space(plane: &Plane) -> HalfSpace {
    let normal = plane.normal.as_dvec3();
    let is_unit = (normal.length() - 1.0).abs() <= f64::from(f32::EPSILON);
    let length = if is_unit { 1.0 } else { normal.length() };
    HalfSpace {
        normal: normal / length,
        distance: f64::from(plane.distance) / length,
    }
}

fn is_axial(normal: DVec3) -> bool {
    let is_small = normal.abs().cmplt(DVec3::splat(AXIAL_TOLERANCE));
    is_small.bitmask().count_ones() == 2
}

/// A plane for each edge that is on the brush's silhouette as seen along an axis.
fn bevels(faces: &[Face]) -> Vec<HalfSpace> {
    /// Two normals' parts along an axis are opposed if their product is below this.
    const OPPOSED: f64 = -1e-5;
    let mut bevels = Vec::new();
    for (place, face) in faces.iter().enumerate() {
        let neighbours = faces[..place].iter();
        for other in neighbours.filter(|other| has_edge_on(face, &other.side)) {
            let (first, second) = (face.side, other.side);
            let opposed = (0..3).filter(|&axis| first.normal[axis] * second.normal[axis] < OPPOSED);
            bevels.extend(opposed.filter_map(|axis| bevel(first, second, axis)));
        }
    }
    bevels
}

fn has_edge_on(face: &Face, plane: &HalfSpace) -> bool {
    let touches = |corner: &&DVec3| plane.distance_to(**corner).abs() <= TOUCHING;
    face.corners.iter().filter(touches).count() >= 2
}

/// The blend of two planes that is parallel to an axis. `None` if the box already has it.
fn bevel(first: HalfSpace, second: HalfSpace, axis: usize) -> Option<HalfSpace> {
    let weights = (second.normal[axis].abs(), first.normal[axis].abs());
    let normal = first.normal * weights.0 + second.normal * weights.1;
    let length = normal.length();
    let bevel = HalfSpace {
        normal: normal / length,
        distance: (first.distance * weights.0 + second.distance * weights.1) / length,
    };
    (length > AXIAL_TOLERANCE && !is_axial(bevel.normal)).then_some(bevel)
}

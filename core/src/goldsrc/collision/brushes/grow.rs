//! Grows a brush by a box, so that the box can move through it as a point.

use glam::DVec3;

use super::convex::{Convex, Face, HalfSpace};
use crate::{Bounds, Brush, Contents, Error, Plane};

/// The most planes that a brush may have.
const MOST_PLANES: usize = 256;
/// How far from the origin a brush may reach, in units. Beyond it `f64` is too coarse to cut with.
const FARTHEST: f32 = 1e9;
/// A normal whose other parts are both smaller than this lies along an axis.
const AXIAL_SLACK: f64 = 1e-4;
/// A corner this near to a plane touches it, in units.
const TOUCHING: f64 = 0.01;

/// A brush, ready to be grown.
pub(super) struct Outline {
    pub contents: Contents,
    min: DVec3,
    max: DVec3,
    /// The faces that lie along no axis.
    slants: Vec<HalfSpace>,
    /// Planes that only touch an edge, but keep it from growing into a spike.
    bevels: Vec<HalfSpace>,
}

/// A brush, grown by a box.
pub(super) struct Grown {
    pub contents: Contents,
    pub min: DVec3,
    pub max: DVec3,
    /// The box's six first.
    pub sides: Vec<HalfSpace>,
}

impl Outline {
    /// `index` is the brush's place among all of the map's.
    pub fn new(brush: &Brush, index: usize) -> Result<Self, Error> {
        let refuse = |reason: String| Err(Error::Brush { index, reason });
        let bounds = brush.checked_bounds(index)?;
        if brush.planes.len() > MOST_PLANES {
            return refuse(format!("a brush may have at most {MOST_PLANES} planes"));
        }
        if bounds.min.abs().max(bounds.max.abs()).max_element() > FARTHEST {
            return refuse(format!("a brush must stay within {FARTHEST} of the origin"));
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
            slants: sides.filter(|side| !is_axial(side.normal)).collect(),
            bevels: bevels(&shape.faces),
        })
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::new(self.min.as_vec3(), self.max.as_vec3())
    }

    /// The places where a box of half extents `reach` would overlap the brush.
    pub fn grown(&self, reach: DVec3, contents: Contents) -> Grown {
        let (min, max) = (self.min - reach, self.max + reach);
        let bevels = self.bevels.iter().filter(|_| reach != DVec3::ZERO);
        let slants = self.slants.iter().chain(bevels);
        let slants = slants.map(|side| side.moved_out(side.normal.abs().dot(reach)));
        let sides = HalfSpace::of_box(min, max).into_iter().chain(slants);
        Grown {
            contents,
            min,
            max,
            sides: sides.collect(),
        }
    }
}

/// A normal that is of length 1 to within its rounding is kept to the bit.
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
    let is_small = normal.abs().cmplt(DVec3::splat(AXIAL_SLACK));
    is_small.bitmask().count_ones() == 2
}

/// A plane for each edge that is on the brush's outline as seen along an axis.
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
    let touches = |corner: &&DVec3| plane.height(**corner).abs() <= TOUCHING;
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
    (length > AXIAL_SLACK && !is_axial(bevel.normal)).then_some(bevel)
}

//! Brushes and facets in one form, laid out to be tested four planes at a time.

use std::ops::Range;

use glam::{Vec3, Vec3A, Vec4};

use super::super::map::Map;
use super::super::patch::Patch;
use super::super::path::SKIN;
use super::super::solid::{BOUNDING_SIDES, Side, Solid};
use super::{MAX_COORDINATE, SAFETY_MARGIN};
use crate::aabb::Aabb;
use crate::brush::AXIAL_NORMALS;
use crate::{Bounds, Contents, Plane};

/// A brush or a facet.
#[derive(Clone, Debug)]
pub(super) struct Convex {
    /// A sweep whose bounding box misses this is not affected.
    pub cull_box: Aabb,
    /// What the first six sides enclose if they are axial, and otherwise everything.
    pub axial_box: Aabb,
    pub contents: Contents,
    /// The brush that it is, or `None` for a facet.
    pub brush: Option<u32>,
    sides: Range<usize>,
    /// How many of the sides are in `axial_box`. The rest are in `quads`.
    pub axial_sides: usize,
    quads: Range<usize>,
}

impl Convex {
    /// The index of one of its sides among the map's. `None` for a facet's back, which stops
    /// nothing.
    #[inline]
    pub fn stopping_side(&self, side: usize) -> Option<u32> {
        let side = self.sides.start + side;
        (self.has_inside() || side + 1 != self.sides.end).then_some(side as u32)
    }

    /// Whether a point within [`MAX_COORDINATE`] is inside. A facet has no inside.
    #[inline]
    pub fn contains_point(&self, map: &Map, point: Vec3) -> bool {
        let Some(brush) = self.brush else {
            return false;
        };
        if self.axial_sides == 0 {
            return map.solid(brush).contains_point(point);
        }
        let is_behind = |quad: &Quad| {
            let [x, y, z] = quad.normals;
            let along = x * point.x + y * point.y + z * point.z;
            along.cmple(quad.distances).all()
        };
        self.axial_box.contains(&Aabb::at(point))
            && map.tables.shapes.quads(self).iter().all(is_behind)
    }

    pub fn has_quads(&self) -> bool {
        !self.quads.is_empty()
    }

    pub fn has_inside(&self) -> bool {
        self.brush.is_some()
    }
}

/// Four planes, by component.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quad {
    pub normals: [Vec4; 3],
    pub distances: Vec4,
}

impl Quad {
    /// Spare lanes get a plane that everything is behind.
    fn new(sides: &[Side]) -> Self {
        let lanes = |spare: f32, part: &dyn Fn(Plane) -> f32| {
            let lane = |lane: usize| sides.get(lane).map_or(spare, |side| part(side.plane));
            Vec4::from_array(std::array::from_fn(lane))
        };
        Self {
            normals: [0, 1, 2].map(|axis| lanes(0.0, &|plane| plane.normal[axis])),
            distances: lanes(1.0, &|plane| plane.distance),
        }
    }
}

/// Every brush of a map under its own number, and then every facet.
#[derive(Clone, Debug, Default)]
pub(super) struct Shapes {
    pub convexes: Vec<Convex>,
    /// For each patch, its cull box and its range of `convexes`.
    pub patches: Vec<(Aabb, Range<usize>)>,
    sides: Vec<Side>,
    quads: Vec<Quad>,
}

impl Shapes {
    pub fn new(map: &Map) -> Self {
        let mut shapes = Self::default();
        for brush in 0..map.brushes.len() as u32 {
            shapes.add_brush(brush, map.solid(brush));
        }
        map.patches.iter().for_each(|patch| shapes.add_patch(patch));
        shapes
    }

    /// Whether every plane is small enough that a distance from it cannot be NaN.
    pub fn are_well_formed(&self) -> bool {
        let is_valid = |plane: Plane| plane.normal.length() <= 2.0 && plane.distance.is_finite();
        self.sides.iter().all(|side| is_valid(side.plane))
    }

    #[inline]
    pub fn quads(&self, convex: &Convex) -> &[Quad] {
        &self.quads[convex.quads.clone()]
    }

    #[inline]
    pub fn side(&self, side: u32) -> &Side {
        &self.sides[side as usize]
    }

    fn add_brush(&mut self, brush: u32, solid: Solid) {
        let normals = solid.sides.iter().map(|side| side.plane.normal);
        let axial_box = normals
            .take(BOUNDING_SIDES)
            .eq(AXIAL_NORMALS)
            .then_some(solid.bounds);
        let cull = cull_box(solid.bounds);
        self.add(solid.sides, axial_box, cull, solid.contents, Some(brush));
    }

    fn add_patch(&mut self, patch: &Patch) {
        let (first, patch_box) = (self.convexes.len(), cull_box(patch.bounds));
        for facet in &patch.facets {
            let surface = patch.surface;
            let planes = patch.sides(facet, Bounds::POINT);
            let sides: Vec<_> = planes.map(|plane| Side { plane, surface }).collect();
            let boxes = sides.iter().map(|side| cull_box_behind(side.plane));
            let cull_box = boxes.fold(patch_box, Aabb::intersection);
            self.add(&sides, None, cull_box, patch.contents, None);
        }
        self.patches.push((patch_box, first..self.convexes.len()));
    }

    fn add(
        &mut self,
        sides: &[Side],
        axial_box: Option<Bounds>,
        cull_box: Aabb,
        contents: Contents,
        brush: Option<u32>,
    ) {
        let (first_side, first_quad) = (self.sides.len(), self.quads.len());
        let axial_sides = axial_box.map_or(0, |_| BOUNDING_SIDES);
        self.sides.extend(sides);
        self.quads
            .extend(sides[axial_sides..].chunks(4).map(Quad::new));
        self.convexes.push(Convex {
            cull_box,
            axial_box: axial_box.map_or(Aabb::EVERYWHERE, Aabb::from),
            contents,
            brush,
            sides: first_side..self.sides.len(),
            axial_sides,
            quads: first_quad..self.quads.len(),
        });
    }
}

/// The bounds with their skin, rounded inward. Comparing with these in `f32` gives the answers that
/// the reference traversal gets in `f64`.
fn cull_box(bounds: Bounds) -> Aabb {
    let raised = |value: f32| {
        let exact = f64::from(value) + f64::from(SKIN);
        let near = exact as f32;
        if f64::from(near) > exact {
            near.next_down()
        } else {
            near
        }
    };
    Aabb::new(
        (-(-bounds.min).map(raised)).into(),
        bounds.max.map(raised).into(),
    )
}

/// A box that a sweep within [`MAX_COORDINATE`] must touch, or else it is wholly in front of the
/// plane.
///
/// A facet has no bounds in the engine, but its axial bevels are nearly axial and serve as such.
fn cull_box_behind(Plane { normal, distance }: Plane) -> Aabb {
    let (mut cull_box, size) = (Aabb::EVERYWHERE, Vec3A::from(normal.abs()));
    let axis = size.max_position();
    if size[axis] > 0.99 {
        let lean = (size[(axis + 1) % 3] + size[(axis + 2) % 3]) * MAX_COORDINATE;
        let edge = (distance + lean + SAFETY_MARGIN) / normal[axis];
        if normal[axis] > 0.0 {
            cull_box.max[axis] = edge;
        } else {
            cull_box.min[axis] = edge;
        }
    }
    cull_box
}

#[cfg(test)]
mod tests {
    use super::super::super::path::Path;
    use super::*;
    use crate::Sweep;

    #[test]
    fn a_cull_box_rejects_just_what_the_bounds_and_their_skin_do() {
        // Adding the skin rounds only where it carries a number past a power of two.
        for step in 0..2000 {
            let edge = 0.9 + step as f32 / 20_000.0;
            let bounds = Bounds::POINT.widened(edge);
            let near = edge + SKIN;
            for x in [near.next_down(), near, near.next_up()] {
                for point in [Vec3::X * x, Vec3::X * -x] {
                    let path = Path::new(&Sweep::new(point, point, Bounds::POINT));
                    assert_eq!(
                        cull_box(bounds).meets(&Aabb::at(point)),
                        !path.misses(bounds)
                    );
                }
            }
        }
    }
}

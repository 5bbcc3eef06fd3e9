//! Curved surfaces, which collide as lists of flat, one-sided facets.

mod bevels;
mod facets;
mod grid;
mod planes;
mod winding;

use arrayvec::ArrayVec;
use glam::Vec3;

use super::path::{
    ClipInterval, ClipResult, Path, PlaneDistances, distance_to, expanded, leading_corner,
};
use crate::outline::{Face, Polygon};
use crate::{Bounds, Contents, Plane, Surface, Trace};
pub(super) use grid::Grid;
use planes::{PlaneId, Planes};

/// How near two points, or a point and a plane, count as together, in map units. It is an `f64`
/// in the engine, so the `f32` nearest 0.1 is already too far.
const TOLERANCE: f64 = 0.1;
const MAX_BORDERS: usize = 26;
/// The fraction at which a path crosses a plane that it never reaches.
const NEVER: f32 = 99999.0;

/// Why a patch cannot be built, as the end of a sentence about it.
type PatchError = &'static str;

#[derive(Clone, Debug)]
pub(super) struct Patch {
    pub bounds: Bounds,
    pub contents: Contents,
    pub surface: Surface,
    pub facets: Vec<Facet>,
    planes: Planes,
}

#[derive(Clone, Debug)]
pub(super) struct Facet {
    surface: PlaneId,
    /// The edges, then the bevels, then the back if there is room for it.
    borders: ArrayVec<Border, MAX_BORDERS>,
}

#[derive(Clone, Copy, Debug)]
struct Border {
    plane: PlaneId,
    /// The plane in the table faces into the facet.
    reversed: bool,
}

impl Patch {
    pub fn new(grid: &Grid, surface: Surface, contents: Contents) -> Result<Self, PatchError> {
        let (planes, facets) = facets::build(grid)?;
        Ok(Self {
            bounds: grid.bounds().widened(1.0),
            contents,
            surface,
            facets,
            planes,
        })
    }

    pub fn can_stop(&self, path: &Path) -> bool {
        path.curves && self.contents.intersects(path.mask)
    }

    /// Shortens `trace` if the path meets the patch sooner. It never starts solid in one.
    pub fn clip(&self, path: &Path, trace: &mut Trace) {
        if path.misses(self.bounds) {
            return;
        }
        let before = trace.fraction;
        for facet in &self.facets {
            if path.is_point() {
                self.clip_point(facet, path, trace);
            } else {
                self.clip_box(facet, path, trace);
            }
        }
        if trace.fraction < before {
            trace.surface = self.surface;
        }
    }

    /// Whether a box that does not move touches a facet.
    pub fn overlaps_box(&self, path: &Path) -> bool {
        self.facets.iter().any(|facet| {
            let mut sides = self.sides(facet, path.shape);
            sides.all(|side| distance_to(side, path.start) <= 0.0)
        })
    }

    /// A facet as a brush that is pushed out for a box: its surface, and then its borders.
    pub fn sides(&self, facet: &Facet, shape: Bounds) -> impl Iterator<Item = Plane> {
        let borders = facet.borders.iter().map(move |&border| {
            let stored = self.planes.get(border.plane).normal;
            let mut plane = self.planes.outward(border);
            plane.distance += leading_corner(shape, stored).dot(stored).abs();
            plane
        });
        std::iter::once(expanded(self.planes.get(facet.surface), shape)).chain(borders)
    }

    /// Its facets, to be drawn.
    pub fn faces(&self) -> impl Iterator<Item = Face> {
        self.facets.iter().filter_map(|facet| {
            let surface = self.planes.get(facet.surface);
            let edges = facet.borders.iter().filter(|it| it.plane != facet.surface);
            let mut edges = edges.map(|&border| self.planes.outward(border));
            let whole = Polygon::across(surface, self.bounds);
            let polygon = edges.try_fold(whole, Polygon::behind)?;
            polygon.into_face(self.contents, self.surface)
        })
    }

    fn clip_box(&self, facet: &Facet, path: &Path, trace: &mut Trace) {
        let sides = self.sides(facet, path.shape);
        let result = ClipInterval::classify(sides.map(|side| path.plane_distances(side)));
        let (fraction, side) = match result {
            ClipResult::Enters { fraction, side } if fraction < trace.fraction => (fraction, side),
            _ => return,
        };
        trace.normal = match side {
            0 => self.planes.get(facet.surface).normal,
            // The last border is the back, through which anything passes.
            _ if side == facet.borders.len() => return,
            _ => self.planes.outward(facet.borders[side - 1]).normal,
        };
        trace.fraction = fraction;
    }

    /// A point must truly cross the surface, though it then stops a skin short like a box.
    fn clip_point(&self, facet: &Facet, path: &Path, trace: &mut Trace) {
        let surface = self.planes.get(facet.surface);
        let plane_distances = path.plane_distances(surface);
        let at_surface = crossing(plane_distances);
        let is_within = |border: &Border| {
            let plane_distances = path.plane_distances(self.planes.get(border.plane));
            let starts_outside = (plane_distances.start > 0.0) != border.reversed;
            if starts_outside {
                crossing(plane_distances) <= at_surface
            } else {
                crossing(plane_distances) >= at_surface
            }
        };
        if plane_distances.start > 0.0
            && at_surface <= trace.fraction
            && facet.borders.iter().all(is_within)
        {
            trace.fraction = plane_distances.entry();
            trace.normal = surface.normal;
        }
    }
}

/// The fraction at which a path passes through a plane.
fn crossing(PlaneDistances { start, end }: PlaneDistances) -> f32 {
    let fraction = start / (start - end);
    if start == end || fraction <= 0.0 {
        NEVER
    } else {
        fraction
    }
}

fn negated(plane: Plane) -> Plane {
    Plane {
        normal: -plane.normal,
        distance: -plane.distance,
    }
}

/// A direction and a length. The engine builds patches, so DeFRaG's arithmetic never applies.
fn unit_and_length(vector: Vec3) -> (Vec3, f32) {
    crate::quake3::math::unit_and_length(vector, false)
}

fn bounds_of<'a>(points: impl IntoIterator<Item = &'a Vec3>) -> Bounds {
    let points = points.into_iter().map(|&point| Bounds::new(point, point));
    points.reduce(Bounds::union).unwrap_or_default()
}

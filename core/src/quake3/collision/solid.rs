//! A box or a point against one brush.

use glam::Vec3;

use super::path::{ClipInterval, ClipResult, Path, SKIN, distance_to, expanded, mark_all_solid};
use crate::{Bounds, Contents, Plane, Surface, Trace};

/// A brush begins with this many sides, which are taken to be those of its bounds.
pub(super) const BOUNDING_SIDES: usize = 6;

/// One face of a brush.
#[derive(Clone, Copy, Debug)]
pub(super) struct Side {
    pub plane: Plane,
    pub surface: Surface,
}

impl Side {
    /// Ends a trace on this face, unless something has ended it as soon.
    #[inline]
    pub fn stop(&self, fraction: f32, trace: &mut Trace) {
        if fraction < trace.fraction {
            (trace.fraction, trace.normal, trace.surface) =
                (fraction, self.plane.normal, self.surface);
        }
    }
}

/// A brush, ready to be swept against.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solid<'a> {
    pub sides: &'a [Side],
    pub bounds: Bounds,
    pub contents: Contents,
}

impl Solid<'_> {
    /// Shortens `trace` if the path meets the brush sooner. A path that starts inside and gets
    /// out is not stopped at all.
    pub fn clip(&self, path: &Path, trace: &mut Trace) {
        if path.misses(self.bounds) {
            return;
        }
        let plane_distances = |side: &Side| path.plane_distances(expanded(side.plane, path.shape));
        match ClipInterval::classify(self.sides.iter().map(plane_distances)) {
            ClipResult::Enters { fraction, side } => self.sides[side].stop(fraction, trace),
            ClipResult::Leaves => trace.start_solid = true,
            ClipResult::Stays => mark_all_solid(trace),
            ClipResult::Misses => {}
        }
    }

    /// Whether a box that does not move is inside the brush or touches it.
    pub fn overlaps_box(&self, path: &Path) -> bool {
        let is_behind =
            |side: &Side| distance_to(expanded(side.plane, path.shape), path.start) <= 0.0;
        path.bounds.meets(self.bounds) && self.sides.iter().skip(BOUNDING_SIDES).all(is_behind)
    }

    /// Whether a point is inside the brush or on its surface.
    pub fn contains_point(&self, point: Vec3) -> bool {
        let (skin, wide) = (f64::from(SKIN), point.as_dvec3());
        let is_behind = |side: &Side| point.dot(side.plane.normal) <= side.plane.distance;
        self.bounds.max.as_dvec3().cmpge(wide - skin).all()
            && self.bounds.min.as_dvec3().cmple(wide + skin).all()
            && self.sides.iter().all(is_behind)
    }
}

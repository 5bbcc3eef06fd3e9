//! Clipping a sweep against planes, in the form and order that the engine uses.

use glam::Vec3;

use crate::math::piecewise;
use crate::{Bounds, Contents, Plane, Sweep, Trace};

/// How far short of a surface a sweep stops, in map units.
pub(super) const SKIN: f32 = 0.125;

/// A sweep whose box has been centred on its path.
#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    pub start: Vec3,
    pub end: Vec3,
    /// The box, about its own middle.
    pub shape: Bounds,
    /// Everything that the box passes through.
    pub bounds: Bounds,
    pub mask: Contents,
    pub curves: bool,
}

impl Path {
    /// Centring rounds, so it is part of the result.
    #[inline]
    pub fn new(sweep: &Sweep) -> Self {
        let centre = sweep.shape.centre();
        let shape = Bounds::new(sweep.shape.min - centre, sweep.shape.max - centre);
        let (start, end) = (sweep.from + centre, sweep.to + centre);
        Self {
            start,
            end,
            shape,
            bounds: Bounds::new(start.min(end) + shape.min, start.max(end) + shape.max),
            mask: sweep.mask,
            curves: sweep.curves,
        }
    }

    pub fn is_point(&self) -> bool {
        self.shape.min == Vec3::ZERO
    }

    /// Whether the path stays more than [`SKIN`] away from a box on some axis.
    pub fn misses(&self, bounds: Bounds) -> bool {
        let skin = f64::from(SKIN);
        let [low, high] = [self.bounds.min, self.bounds.max].map(Vec3::as_dvec3);
        high.cmplt(bounds.min.as_dvec3() - skin).any()
            || low.cmpgt(bounds.max.as_dvec3() + skin).any()
    }

    /// How far the start and the end are in front of a plane.
    #[inline]
    pub fn plane_distances(&self, plane: Plane) -> PlaneDistances {
        PlaneDistances {
            start: distance_to(plane, self.start),
            end: distance_to(plane, self.end),
        }
    }
}

/// How far a point is in front of a plane.
#[inline]
pub(super) fn distance_to(plane: Plane, point: Vec3) -> f32 {
    point.dot(plane.normal) - plane.distance
}

/// The corner of a box that meets a plane first.
#[inline]
pub(super) fn leading_corner(shape: Bounds, normal: Vec3) -> Vec3 {
    Vec3::select(normal.cmplt(Vec3::ZERO), shape.max, shape.min)
}

/// The plane moved out by a box, so that the box's centre can be traced as a point.
#[inline]
pub(super) fn expanded(plane: Plane, shape: Bounds) -> Plane {
    Plane {
        distance: plane.distance - leading_corner(shape, plane.normal).dot(plane.normal),
        ..plane
    }
}

/// The signed distances of a path's two ends from one plane.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlaneDistances {
    pub start: f32,
    pub end: f32,
}

impl PlaneDistances {
    /// Whether the path stays out: it ends beyond the skin, or does not draw nearer.
    #[inline]
    pub fn separates(self) -> bool {
        self.start > 0.0 && (self.end >= SKIN || self.end >= self.start)
    }

    /// The fraction at which the path is `distance` in front of the plane. The engine takes the
    /// difference of the ends in `f32`, and the rest in `f64`.
    #[inline]
    fn fraction_at(self, distance: f32) -> f32 {
        ((f64::from(self.start) - f64::from(distance)) / f64::from(self.start - self.end)) as f32
    }

    /// The fraction at which a path that draws nearer stops.
    #[inline]
    pub fn entry(self) -> f32 {
        let fraction = self.fraction_at(SKIN);
        if fraction < 0.0 { 0.0 } else { fraction }
    }
}

/// The interval of fractions in which a path is inside a convex solid, narrowed side by side.
#[derive(Clone, Copy, Debug)]
pub(super) struct ClipInterval {
    /// Negative until the path starts in front of some side.
    enter: f32,
    /// Infinite until it goes out through some side.
    leave: f32,
    /// The side that gave `enter`.
    side: usize,
}

impl ClipInterval {
    pub const WHOLE: Self = Self {
        enter: -1.0,
        leave: f32::INFINITY,
        side: 0,
    };

    /// Clips a path against a solid, given its distances from each side.
    #[inline]
    pub fn classify(sides: impl Iterator<Item = PlaneDistances>) -> ClipResult {
        let mut interval = Self::WHOLE;
        for (side, plane_distances) in sides.enumerate() {
            if plane_distances.separates() {
                return ClipResult::Misses;
            }
            interval.narrow(side, plane_distances);
        }
        interval.result()
    }

    /// Narrows the interval by a side that does not separate. The earliest side wins a tie.
    #[inline]
    pub fn narrow(&mut self, side: usize, plane_distances: PlaneDistances) {
        if plane_distances.start > 0.0 {
            let enter = plane_distances.entry();
            if enter > self.enter {
                (self.enter, self.side) = (enter, side);
            }
        } else if plane_distances.end > 0.0 {
            let leave = plane_distances.fraction_at(-SKIN);
            if leave < self.leave {
                self.leave = leave;
            }
        }
    }

    #[inline]
    pub fn result(&self) -> ClipResult {
        let Self { enter, leave, side } = *self;
        if enter >= 0.0 && enter < leave {
            ClipResult::Enters {
                fraction: enter,
                side,
            }
        } else if enter >= 0.0 {
            ClipResult::Misses
        } else if leave < f32::INFINITY {
            ClipResult::Leaves
        } else {
            ClipResult::Stays
        }
    }
}

/// The result of clipping a path against a convex solid.
pub(super) enum ClipResult {
    Misses,
    Enters {
        fraction: f32,
        side: usize,
    },
    /// It starts inside and gets out.
    Leaves,
    /// It starts inside and never gets out.
    Stays,
}

/// Marks a sweep that never gets out of a solid. The normal and surface of an earlier hit stay,
/// and the ground probe reads them.
#[inline]
pub(super) fn mark_all_solid(trace: &mut Trace) {
    trace.start_solid = true;
    trace.all_solid = true;
    trace.fraction = 0.0;
}

/// Puts the end of a trace where its fraction says, on the path as it was before centring.
#[inline]
pub(super) fn finish(mut trace: Trace, sweep: &Sweep) -> Trace {
    if trace.fraction != 1.0 {
        let (from, to) = (piecewise(&sweep.from), piecewise(&sweep.to));
        trace.end = from + (to - from) * trace.fraction;
    }
    trace
}

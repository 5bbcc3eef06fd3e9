//! The few shapes of a vicinity that are within a tick or two of the player.

use super::stride::Stride;
use super::vicinity::{MOST_SHAPES, Set, Vicinity};
use super::zone::{Trail, Zone};
use crate::Contents;

/// How far shapes are sought beyond the sweep that needs them, in map units.
const MARGIN: f32 = 8.0;
/// How much further they may be sought the way that the player is heading.
const LEAD: f32 = 24.0;

#[derive(Debug)]
pub(super) struct Close {
    /// A part of the vicinity's region.
    zone: Zone,
    curves: bool,
    trail: Trail,
    /// What reaches into the zone.
    shapes: Vec<Outline>,
}

/// As much of a shape as it takes to rule out most sweeps.
#[derive(Debug)]
struct Outline {
    reach: Zone,
    walls: Zone,
    contents: Contents,
    /// The shape itself, in the vicinity.
    bit: Set,
}

impl Close {
    pub fn new() -> Self {
        Self {
            zone: Zone::NOWHERE,
            curves: false,
            trail: Trail::default(),
            shapes: Vec::with_capacity(MOST_SHAPES),
        }
    }

    pub fn clear(&mut self) {
        self.zone = Zone::NOWHERE;
    }

    /// Starts again round a zone that is inside `vicinity`.
    pub fn refill(&mut self, vicinity: &Vicinity, zone: &Zone) {
        let zone = self
            .trail
            .ahead_of(zone, MARGIN, LEAD)
            .intersection(vicinity.region);
        (self.zone, self.curves) = (zone, vicinity.curves);
        self.shapes.clear();
        for (place, convex) in vicinity.shapes.iter().enumerate() {
            if convex.reach.meets(&zone) {
                self.shapes.push(Outline {
                    reach: convex.reach,
                    walls: convex.walls,
                    contents: convex.contents,
                    bit: 1 << place,
                });
            }
        }
    }

    /// The shapes that a stride needs a closer look at, or `None` if it leaves the zone.
    #[inline]
    pub fn suspects(&self, stride: &Stride, mask: Contents, curves: bool) -> Option<Set> {
        let is_suspect = |shape: &&Outline| {
            shape.reach.meets(&stride.zone)
                && !stride.is_outside(&shape.walls)
                && shape.contents.intersects(mask)
        };
        let suspects = || {
            self.shapes
                .iter()
                .filter(is_suspect)
                .fold(0, |set, shape| set | shape.bit)
        };
        (self.zone.contains(&stride.zone) && self.curves == curves).then(suspects)
    }

    /// The shapes that reach into a small zone, or `None` if that is not close.
    #[inline]
    pub fn shapes_at(&self, spot: &Zone) -> Option<Set> {
        let is_there = |shape: &&Outline| shape.reach.meets(spot);
        let shapes = || {
            self.shapes
                .iter()
                .filter(is_there)
                .fold(0, |set, shape| set | shape.bit)
        };
        self.zone.contains(spot).then(shapes)
    }
}

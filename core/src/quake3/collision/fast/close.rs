//! The few shapes of a vicinity that are within a tick or two of the player.

use glam::Vec3;

use super::super::map::Map;
use super::convex::{Convex, Shapes};
use super::replay::Contacts;
use super::stride::Stride;
use super::vicinity::{MOST_SHAPES, Vicinity};
use super::zone::Zone;
use crate::Contents;

/// How far shapes are sought beyond the sweep that needs them, in map units.
const MARGIN: f32 = 10.0;

#[derive(Debug)]
pub(super) struct Close {
    /// A part of the vicinity's region.
    zone: Zone,
    curves: bool,
    /// What reaches into the zone, each with its place in the vicinity.
    shapes: Vec<(Convex, u8)>,
}

impl Close {
    pub fn new() -> Self {
        Self {
            zone: Zone::NOWHERE,
            curves: false,
            shapes: Vec::with_capacity(MOST_SHAPES),
        }
    }

    pub fn clear(&mut self) {
        self.zone = Zone::NOWHERE;
        self.shapes.clear();
    }

    /// Starts again round a zone that is inside `vicinity`.
    pub fn refill(&mut self, vicinity: &Vicinity, zone: &Zone) {
        self.zone = zone.widened(MARGIN).intersection(vicinity.region);
        self.curves = vicinity.curves;
        self.shapes.clear();
        for (place, convex) in vicinity.shapes.iter().enumerate() {
            if convex.reach.meets(&self.zone) {
                self.shapes.push((convex.clone(), place as u8));
            }
        }
    }

    #[inline]
    pub fn serves(&self, stride: &Stride, curves: bool) -> bool {
        self.zone.contains(&stride.zone) && self.curves == curves
    }

    /// How many shapes a stride passes before one that needs a closer look, if any does.
    #[inline]
    pub fn first_suspect(&self, stride: &Stride) -> Option<usize> {
        let mut shapes = self.shapes.iter();
        shapes.position(|(convex, _)| !stride.passes(convex))
    }

    /// Tests the [first suspect](Self::first_suspect) and every shape after it.
    #[inline]
    pub fn find_contacts(
        &self,
        shapes: &Shapes,
        stride: &Stride,
        mask: Contents,
        first: usize,
        contacts: &mut Contacts,
    ) {
        contacts.clear();
        let mut rest = self.shapes[first..].iter();
        let mut suspect = rest.next();
        while let Some((convex, place)) = suspect {
            if convex.contents.intersects(mask)
                && let Some(contact) = stride.contact(shapes, convex)
            {
                contacts.add(*place, contact);
            }
            suspect = rest.find(|(convex, _)| !stride.passes(convex));
        }
    }

    /// Whether `point` is sure to be in no brush of the world.
    #[inline]
    pub fn is_open_at(&self, map: &Map, point: Vec3) -> bool {
        let zone = Zone::at(point).widened(super::SLACK);
        let may_hold = |(convex, _): &(Convex, u8)| {
            convex.reach.meets(&zone) && convex.brush.is_some_and(|brush| holds(map, brush, point))
        };
        self.zone.contains(&zone) && !self.shapes.iter().any(may_hold)
    }
}

/// Out of line, since few points get this far and the rest should not pay for its registers.
#[cold]
#[inline(never)]
fn holds(map: &Map, brush: u32, point: Vec3) -> bool {
    map.solid(brush).holds_point(point)
}

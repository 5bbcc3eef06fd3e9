//! Faster ways to the plain algorithm's answers, each exact by construction.
//!
//! A player's sweeps are short and stay in one place for many ticks. So what lies round that
//! place is gathered once, as a [`Vicinity`], and the few shapes that are [`Close`] are picked
//! from it. A sweep tests each of those by itself. Only if one has an effect is the tree walked,
//! to learn whether the engine would have come to it, and in what order.

mod close;
mod convex;
mod index;
mod replay;
mod stride;
#[cfg(test)]
mod tests;
mod vicinity;
mod zone;

use glam::Vec3;

use super::map::Map;
use super::path::Path;
use super::tree::Branch;
use super::walk::{self, Tried};
use crate::{Contents, Model, Sweep, Trace};
use close::Close;
use convex::Shapes;
use index::Index;
use replay::Contacts;
use stride::{Contact, Stride};
use vicinity::{MOST_SHAPES, Vicinity};
use zone::{Trail, Zone};

/// Vicinities lie within this of the origin, where an `f32` is good to 1/128 of a unit.
const FIELD: f32 = 65536.0;
/// More than a skin and any rounding in the field together, in map units.
const SLACK: f32 = 0.5;
/// The most that a sweep may span on an axis and still get a vicinity, in map units.
const LONGEST_STRIDE: f32 = 192.0;
/// How far a vicinity extends beyond the sweep that it is gathered for, in map units.
const VICINITY_MARGIN: f32 = 40.0;
/// How much further it may extend the way that the player is heading.
const VICINITY_LEAD: f32 = 96.0;
/// So many players can take turns without losing each other's vicinities.
const VICINITIES: usize = 4;

/// What the fast paths need of a map, worked out once.
#[derive(Clone, Debug, Default)]
pub(super) struct Tables {
    shapes: Shapes,
    /// Only for a world of written-out brushes.
    index: Option<Index>,
    /// Whether vicinities may be used.
    sound: bool,
}

impl Tables {
    pub fn new(map: &Map) -> Self {
        let shapes = Shapes::new(map);
        let index = match map.models[0].root {
            Branch::Node(_) => None,
            Branch::Leaf(leaf) => {
                let world = &shapes.convexes[..map.leaves[leaf as usize].brushes.len()];
                Some(Index::new(world.iter().map(|brush| brush.reach)))
            }
        };
        Self {
            sound: shapes.are_sound(),
            shapes,
            index,
        }
    }
}

/// One caller's caches for one map.
#[derive(Debug)]
pub(super) struct Caches {
    tried: Tried,
    /// Room for every brush that the index can find.
    found: Vec<u32>,
    vicinities: [Vicinity; VICINITIES],
    /// The vicinity that `close` was picked from.
    current: usize,
    oldest: usize,
    trail: Trail,
    close: Close,
    contacts: Contacts,
}

impl Caches {
    pub fn new(map: &Map) -> Self {
        Self {
            tried: Tried::new(map),
            found: Vec::with_capacity(map.brushes.len()),
            vicinities: std::array::from_fn(|_| Vicinity::new()),
            current: 0,
            oldest: 0,
            trail: Trail::default(),
            close: Close::new(),
            contacts: [Contact::Escape; MOST_SHAPES],
        }
    }

    #[inline]
    fn vicinity(&self) -> &Vicinity {
        &self.vicinities[self.current % VICINITIES]
    }

    /// Most sweeps end here, clear. Whatever else can happen is kept out of line.
    #[inline(always)]
    pub fn sweep(&mut self, map: &Map, sweep: &Sweep) -> Trace {
        let Some(stride) = Stride::new(sweep) else {
            return self.sweep_anywhere(map, sweep);
        };
        let suspects = match self.close.suspects(&stride, sweep.mask, sweep.curves) {
            None => return self.approach_and_sweep(map, sweep),
            Some(0) => return Trace::clear(sweep.to),
            Some(suspects) => suspects,
        };
        let (vicinity, shapes) = (
            &self.vicinities[self.current % VICINITIES],
            &map.tables.shapes,
        );
        if suspects.is_power_of_two() {
            vicinity.clip_one(shapes, &stride, suspects, sweep)
        } else {
            vicinity.clip_many(shapes, &stride, suspects, sweep, &mut self.contacts)
        }
    }

    #[inline(never)]
    fn approach_and_sweep(&mut self, map: &Map, sweep: &Sweep) -> Trace {
        if let Some(Stride { zone, .. }) = Stride::new(sweep)
            && let Some(place) = self.vicinity_round(map, &zone, sweep.curves)
            && !self.vicinities[place].is_crowded
        {
            self.current = place;
            self.close.refill(&self.vicinities[place], &zone);
            return self.sweep(map, sweep);
        }
        self.sweep_anywhere(map, sweep)
    }

    fn vicinity_round(&mut self, map: &Map, zone: &Zone, curves: bool) -> Option<usize> {
        let fits =
            |vicinity: &Vicinity| vicinity.region.contains(zone) && vicinity.curves == curves;
        if fits(self.vicinity()) {
            return Some(self.current);
        }
        let known = self.vicinities.iter().position(fits);
        known.or_else(|| self.gather(map, zone, curves))
    }

    /// Replaces the oldest vicinity with one round `zone`, if there can be one there.
    fn gather(&mut self, map: &Map, zone: &Zone, curves: bool) -> Option<usize> {
        let is_short = (zone.max - zone.min).max_element() <= LONGEST_STRIDE;
        let field = Zone::at(Vec3::ZERO).widened(FIELD - VICINITY_MARGIN - VICINITY_LEAD);
        if !(map.tables.sound && field.contains(zone) && is_short) {
            return None;
        }
        let region = self.trail.ahead_of(zone, VICINITY_MARGIN, VICINITY_LEAD);
        let place = self.oldest;
        self.oldest = (place + 1) % VICINITIES;
        self.close.clear();
        let vicinity = &mut self.vicinities[place];
        vicinity.reset(region, curves);
        match &map.tables.index {
            Some(index) => vicinity.gather_list(map, index.find(&region, &mut self.found)),
            None => vicinity.gather_tree(map),
        }
        Some(place)
    }

    /// The plain algorithm, which an index spares the brushes that it would reject by bounds.
    #[inline(never)]
    fn sweep_anywhere(&mut self, map: &Map, sweep: &Sweep) -> Trace {
        match &map.tables.index {
            Some(index) if sweep.model == Model::WORLD => {
                let brushes = index.find(&Path::new(sweep).bounds.into(), &mut self.found);
                walk::sweep_brushes(map, &mut self.tried, sweep, brushes)
            }
            _ => walk::sweep(map, &mut self.tried, sweep),
        }
    }

    #[inline]
    pub fn contents(&mut self, map: &Map, model: Model, point: Vec3) -> Contents {
        match self.close.shapes_at(&Zone::at(point).widened(SLACK)) {
            Some(0) if model == Model::WORLD => Contents::empty(),
            Some(near) if model == Model::WORLD => self.vicinity().contents(map, near, &point),
            _ => self.contents_anywhere(map, model, point),
        }
    }

    #[inline(never)]
    fn contents_anywhere(&mut self, map: &Map, model: Model, point: Vec3) -> Contents {
        match &map.tables.index {
            Some(index) if model == Model::WORLD => {
                map.contents_among(index.find(&Zone::at(point), &mut self.found), point)
            }
            _ => map.contents(model, point),
        }
    }
}

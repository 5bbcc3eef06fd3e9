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

use glam::{Vec3, Vec3A};

use super::map::Map;
use super::path::{Path, finish};
use super::tree::Branch;
use super::walk::{self, Tried};
use crate::{Contents, Model, Sweep, Trace};
use close::Close;
use convex::Shapes;
use index::Index;
use replay::Contacts;
use stride::Stride;
use vicinity::Vicinity;
use zone::Zone;

/// Vicinities lie within this of the origin, where an `f32` is good to 1/128 of a unit.
const FIELD: f32 = 65536.0;
/// More than a skin and any rounding in the field together, in map units.
const SLACK: f32 = 0.5;
/// The most that a sweep may span on an axis and still get a vicinity, in map units.
const LONGEST_STRIDE: f32 = 192.0;
/// How far a vicinity extends beyond the sweep that it is gathered for, in map units.
const VICINITY_MARGIN: f32 = 48.0;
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
            close: Close::new(),
            contacts: Contacts::new(),
        }
    }

    /// Most sweeps end here, clear. Whatever else can happen is kept out of line.
    #[inline]
    pub fn sweep(&mut self, map: &Map, sweep: &Sweep) -> Trace {
        let Some(stride) = Stride::new(sweep) else {
            return self.sweep_anywhere(map, sweep);
        };
        if !self.close.serves(&stride, sweep.curves) {
            return self.approach_and_sweep(map, sweep);
        }
        match self.close.first_suspect(&stride) {
            None => Trace::clear(sweep.to),
            Some(first) => self.sweep_close(map, &stride, sweep, first),
        }
    }

    #[inline(never)]
    fn sweep_close(&mut self, map: &Map, stride: &Stride, sweep: &Sweep, first: usize) -> Trace {
        let (shapes, contacts) = (&map.tables.shapes, &mut self.contacts);
        self.close
            .find_contacts(shapes, stride, sweep.mask, first, contacts);
        let mut trace = Trace::clear(sweep.to);
        contacts.replay(&self.vicinities[self.current], stride, &mut trace);
        finish(trace, sweep)
    }

    #[inline(never)]
    fn approach_and_sweep(&mut self, map: &Map, sweep: &Sweep) -> Trace {
        if let Some(Stride { zone, .. }) = Stride::new(sweep)
            && let Some(place) = self.vicinity_round(map, &zone, sweep.curves)
            && !self.vicinities[place].is_crowded()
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
        if fits(&self.vicinities[self.current]) {
            return Some(self.current);
        }
        let known = self.vicinities.iter().position(fits);
        known.or_else(|| self.gather(map, zone, curves))
    }

    /// Replaces the oldest vicinity with one round `zone`, if there can be one there.
    fn gather(&mut self, map: &Map, zone: &Zone, curves: bool) -> Option<usize> {
        let (region, field) = (
            zone.widened(VICINITY_MARGIN),
            Zone::at(Vec3::ZERO).widened(FIELD),
        );
        let is_short = (zone.max - zone.min)
            .cmple(Vec3A::splat(LONGEST_STRIDE))
            .all();
        if !(map.tables.sound && is_short && field.contains(&region)) {
            return None;
        }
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
        if model == Model::WORLD && self.close.is_open_at(map, point) {
            return Contents::empty();
        }
        self.contents_anywhere(map, model, point)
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

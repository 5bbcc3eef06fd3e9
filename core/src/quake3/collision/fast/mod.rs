//! Fast paths that give exactly the results of the reference traversal.
//!
//! A player's sweeps are short and stay in one place for many ticks. So the BSP tree is pruned to
//! that region once, as a [`LocalTree`], and the few shapes that are [`Nearby`] are picked from it.
//! A sweep clips against each of those directly. Only if one affects it is the pruned tree
//! traversed, to learn whether the engine would have reached that shape, and in what order.

mod box_sweep;
mod convex;
mod local_tree;
mod nearby;
mod replay;
#[cfg(test)]
mod tests;

use glam::Vec3;

use super::map::Map;
use super::path::Path;
use super::traversal::{self, Visited};
use super::tree::NodeRef;
use crate::aabb::Aabb;
use crate::bvh::Bvh;
use crate::math::piecewise;
use crate::{Contents, Model, Sweep, Trace};
use box_sweep::{BoxSweep, CentredBox, Contact};
use convex::Shapes;
use local_tree::{LocalTree, MAX_SHAPES};
use nearby::{Heading, Nearby};
use replay::Contacts;

/// Local trees lie within this of the origin, where an `f32` is good to 1/128 of a unit.
const MAX_COORDINATE: f32 = 65536.0;
/// More than a skin and any rounding within that range together, in map units.
const SAFETY_MARGIN: f32 = 0.5;
/// The most that a sweep may span on an axis and still get a local tree, in map units.
const MAX_SWEEP_SPAN: f32 = 192.0;
/// How far a local tree extends beyond the sweep that it is gathered for, in map units.
const TREE_MARGIN: f32 = 40.0;
/// How much further it may extend the way that the player is heading.
const TREE_LOOKAHEAD: f32 = 96.0;
/// How many local trees are kept, so that several players do not evict each other's.
const LOCAL_TREES: usize = 4;

/// What the fast paths need of a map, worked out once.
#[derive(Clone, Debug, Default)]
pub(super) struct Tables {
    shapes: Shapes,
    /// Only for a world of listed brushes.
    bvh: Option<Bvh>,
    /// Whether local trees may be used.
    well_formed: bool,
}

impl Tables {
    pub fn new(map: &Map) -> Self {
        let shapes = Shapes::new(map);
        let bvh = match map.models[0].root {
            NodeRef::Node(_) => None,
            NodeRef::Leaf(leaf) => {
                let world = &shapes.convexes[..map.leaves[leaf as usize].brushes.len()];
                Some(Bvh::new(world.iter().map(|brush| brush.cull_box)))
            }
        };
        Self {
            well_formed: shapes.are_well_formed(),
            shapes,
            bvh,
        }
    }
}

/// One caller's caches for one map.
#[derive(Debug)]
pub(super) struct Caches {
    visited: Visited,
    /// Room for every brush that the index can find.
    found: Vec<u32>,
    local_trees: [LocalTree; LOCAL_TREES],
    /// The local tree that `nearby` was picked from.
    current: usize,
    oldest: usize,
    heading: Heading,
    nearby: Nearby,
    last_shape: CentredBox,
    contacts: Contacts,
}

impl Caches {
    pub fn new(map: &Map) -> Self {
        Self {
            visited: Visited::new(map),
            found: Vec::with_capacity(map.brushes.len()),
            local_trees: std::array::from_fn(|_| LocalTree::new()),
            current: 0,
            oldest: 0,
            heading: Heading::default(),
            nearby: Nearby::new(),
            last_shape: CentredBox::NONE,
            contacts: [Contact::StartSolid; MAX_SHAPES],
        }
    }

    #[inline]
    fn tree(&self) -> &LocalTree {
        &self.local_trees[self.current % LOCAL_TREES]
    }

    /// Most sweeps end here, clear. Whatever else can happen is kept out of line.
    #[inline(always)]
    pub fn sweep(&mut self, map: &Map, sweep: &Sweep) -> Trace {
        let Some(path) = BoxSweep::new(sweep, &mut self.last_shape) else {
            return self.sweep_uncached(map, sweep);
        };
        let candidates = match self.nearby.candidates(&path, sweep.mask, sweep.curves) {
            None => return self.refill_and_sweep(map, sweep),
            Some(0) => return sweep.unobstructed(),
            Some(candidates) => candidates,
        };
        let tree = &self.local_trees[self.current % LOCAL_TREES];
        let shapes = &map.tables.shapes;
        if candidates.is_power_of_two() {
            tree.clip_one(shapes, &path, candidates, sweep)
        } else {
            tree.clip_many(shapes, &path, candidates, sweep, &mut self.contacts)
        }
    }

    #[inline(never)]
    fn refill_and_sweep(&mut self, map: &Map, sweep: &Sweep) -> Trace {
        if let Some(BoxSweep { bounds, .. }) = BoxSweep::new(sweep, &mut self.last_shape)
            && let Some(slot) = self.local_tree_for(map, &bounds, sweep.curves)
            && !self.local_trees[slot].overflowed
        {
            self.current = slot;
            self.nearby.refill(&self.local_trees[slot], &bounds);
            return self.sweep(map, sweep);
        }
        self.sweep_uncached(map, sweep)
    }

    fn local_tree_for(&mut self, map: &Map, bounds: &Aabb, curves: bool) -> Option<usize> {
        let fits = |tree: &LocalTree| tree.region.contains(bounds) && tree.curves == curves;
        if fits(self.tree()) {
            return Some(self.current);
        }
        let known = self.local_trees.iter().position(fits);
        known.or_else(|| self.gather(map, bounds, curves))
    }

    /// Replaces the oldest local tree with one round `bounds`, if there can be one there.
    fn gather(&mut self, map: &Map, bounds: &Aabb, curves: bool) -> Option<usize> {
        let is_short = (bounds.max - bounds.min).max_element() <= MAX_SWEEP_SPAN;
        let allowed = Aabb::at(Vec3::ZERO).widened(MAX_COORDINATE - TREE_MARGIN - TREE_LOOKAHEAD);
        if !(map.tables.well_formed && allowed.contains(bounds) && is_short) {
            return None;
        }
        let region = self.heading.ahead_of(bounds, TREE_MARGIN, TREE_LOOKAHEAD);
        let slot = self.oldest;
        self.oldest = (slot + 1) % LOCAL_TREES;
        self.nearby.clear();
        let tree = &mut self.local_trees[slot];
        tree.reset(region, curves);
        match &map.tables.bvh {
            Some(bvh) => tree.gather_list(map, bvh.find(&region, &mut self.found)),
            None => tree.gather_tree(map),
        }
        Some(slot)
    }

    /// The reference traversal. In a world without a BSP tree, the BVH first discards the brushes
    /// that it would reject by their bounds.
    #[inline(never)]
    fn sweep_uncached(&mut self, map: &Map, sweep: &Sweep) -> Trace {
        match &map.tables.bvh {
            Some(bvh) if sweep.model == Model::WORLD => {
                let brushes = bvh.find(&Path::new(sweep).bounds.into(), &mut self.found);
                traversal::sweep_brushes(map, &mut self.visited, sweep, brushes)
            }
            _ => traversal::sweep(map, &mut self.visited, sweep),
        }
    }

    #[inline]
    pub fn contents(&mut self, map: &Map, model: Model, point: Vec3) -> Contents {
        let spot = Aabb::at(piecewise(&point)).widened(SAFETY_MARGIN);
        match self.nearby.shapes_at(&spot) {
            Some(0) if model == Model::WORLD => Contents::empty(),
            Some(near) if model == Model::WORLD => self.tree().contents(map, near, &point),
            _ => self.contents_uncached(map, model, point),
        }
    }

    #[inline(never)]
    fn contents_uncached(&mut self, map: &Map, model: Model, point: Vec3) -> Contents {
        match &map.tables.bvh {
            Some(bvh) if model == Model::WORLD => {
                map.contents_among(bvh.find(&Aabb::at(point), &mut self.found), point)
            }
            _ => map.contents(model, point),
        }
    }
}

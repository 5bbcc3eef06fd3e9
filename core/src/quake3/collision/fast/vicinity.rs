//! What a sweep inside one small region can meet, and the part of the tree that leads there.

use std::num::NonZero;

use super::super::map::{Leaf, Map};
use super::super::path::{height, leading_corner};
use super::super::tree::{Branch, Node, SLANTED_REACH};
use super::SLACK;
use super::convex::{Convex, Shapes};
use super::zone::Zone;
use crate::Bounds;

/// Some of a vicinity's shapes, with a bit for each.
pub(super) type Set = u64;
pub(super) const MOST_SHAPES: usize = Set::BITS as usize;
const MOST_FORKS: usize = 256;
const MOST_LISTINGS: usize = 512;

/// The places of the shapes in a set, lowest first.
#[inline]
pub(super) fn places(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = NonZero::new(set)?.trailing_zeros() as usize;
        set &= set - 1;
        Some(place)
    })
}

/// A branch of the pruned tree.
#[derive(Clone, Copy, Debug)]
pub(super) struct Twig {
    /// The shapes that its leaves list.
    pub shapes: Set,
    pub kind: TwigKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum TwigKind {
    Fork(u16),
    /// A run of [`Vicinity::listings`].
    Leaf(u16, u16),
}

impl Twig {
    const BARE: Self = Self {
        shapes: 0,
        kind: TwigKind::Leaf(0, 0),
    };
}

/// A node that may divide a sweep in the region.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fork {
    pub node: Node,
    /// The front and the back.
    pub twigs: [Twig; 2],
}

/// The vicinity holds more than there is room for.
struct Crowded;

/// Adds to a list that was made with room for `most`, and so never allocates.
fn push<T>(list: &mut Vec<T>, item: T, most: usize) -> Result<(), Crowded> {
    if list.len() == most {
        return Err(Crowded);
    }
    list.push(item);
    Ok(())
}

#[derive(Debug)]
pub(super) struct Vicinity {
    pub region: Zone,
    pub curves: bool,
    pub shapes: Vec<Convex>,
    /// The region holds too much, and the rest means nothing.
    pub is_crowded: bool,
    pub root: Twig,
    pub forks: Vec<Fork>,
    /// The places of each leaf's shapes, in the order they are tried.
    pub listings: Vec<u8>,
    /// Each brush or patch taken in so far, by its first shape in the map, with its set.
    known: Vec<(usize, Set)>,
}

impl Vicinity {
    pub fn new() -> Self {
        Self {
            region: Zone::NOWHERE,
            curves: false,
            shapes: Vec::with_capacity(MOST_SHAPES),
            is_crowded: false,
            root: Twig::BARE,
            forks: Vec::with_capacity(MOST_FORKS),
            listings: Vec::with_capacity(MOST_LISTINGS),
            known: Vec::with_capacity(MOST_SHAPES),
        }
    }

    /// Fills an empty vicinity from a compiled map's world.
    pub fn gather_tree(&mut self, map: &Map) {
        let bounds = self.region.widened(SLACK).into();
        let mut pruner = Pruner {
            vicinity: self,
            map,
            bounds,
        };
        let root = pruner.prune(map.models[0].root);
        self.plant(root);
    }

    /// Fills an empty vicinity from a world that is one list of brushes.
    pub fn gather_list(&mut self, map: &Map, brushes: &[u32]) {
        let root = self.add_leaf(&map.tables.shapes, brushes, &[]);
        self.plant(root);
    }

    fn plant(&mut self, root: Result<Twig, Crowded>) {
        self.is_crowded = root.is_err();
        self.root = root.unwrap_or(Twig::BARE);
    }

    pub fn reset(&mut self, region: Zone, curves: bool) {
        (self.region, self.curves) = (region, curves);
        self.shapes.clear();
        self.forks.clear();
        self.listings.clear();
        self.known.clear();
    }

    #[inline]
    fn add_leaf(
        &mut self,
        shapes: &Shapes,
        brushes: &[u32],
        patches: &[u32],
    ) -> Result<Twig, Crowded> {
        let (first, mut set) = (self.listings.len(), 0);
        for &brush in brushes {
            let brush = brush as usize;
            if shapes.convexes[brush].reach.meets(&self.region) {
                set |= self.list(brush, &shapes.convexes[brush..=brush])?;
            }
        }
        for &patch in if self.curves { patches } else { &[] } {
            let (reach, facets) = &shapes.patches[patch as usize];
            if reach.meets(&self.region) && !facets.is_empty() {
                set |= self.list(facets.start, &shapes.convexes[facets.clone()])?;
            }
        }
        let kind = TwigKind::Leaf(first as u16, self.listings.len() as u16);
        Ok(Twig { shapes: set, kind })
    }

    /// Lists a brush, or the nearby facets of a patch, in the leaf that is being added.
    fn list(&mut self, name: usize, parts: &[Convex]) -> Result<Set, Crowded> {
        let set = match self.known.iter().find(|&&(known, _)| known == name) {
            Some(&(_, set)) => set,
            None => self.take_in(name, parts)?,
        };
        for place in places(set) {
            push(&mut self.listings, place as u8, MOST_LISTINGS)?;
        }
        Ok(set)
    }

    fn take_in(&mut self, name: usize, parts: &[Convex]) -> Result<Set, Crowded> {
        let mut set = 0;
        for part in parts.iter().filter(|part| part.reach.meets(&self.region)) {
            push(&mut self.shapes, part.clone(), MOST_SHAPES)?;
            set |= 1 << (self.shapes.len() - 1);
        }
        push(&mut self.known, (name, set), MOST_SHAPES)?;
        Ok(set)
    }
}

struct Pruner<'a> {
    vicinity: &'a mut Vicinity,
    map: &'a Map,
    /// Holds the box at every point that a walk inside the region can compute.
    bounds: Bounds,
}

impl Pruner<'_> {
    /// Leaves out the nodes that send every sweep whole to one child, and the branches that
    /// list nothing nearby.
    fn prune(&mut self, mut branch: Branch) -> Result<Twig, Crowded> {
        loop {
            let node = match branch {
                Branch::Node(node) => &self.map.nodes[node as usize],
                Branch::Leaf(leaf) => {
                    let Leaf { brushes, patches } = &self.map.leaves[leaf as usize];
                    return self
                        .vicinity
                        .add_leaf(&self.map.tables.shapes, brushes, patches);
                }
            };
            let (low, high, reach) = self.heights(node);
            if low >= reach + 1.0 {
                branch = node.front;
            } else if high < -reach - 1.0 {
                branch = node.back;
            } else {
                return self.fork(node);
            }
        }
    }

    /// The lowest and the highest that the region is over a node, and how far a box may reach
    /// beyond the region. Rounding keeps order, so no point inside comes out lower or higher.
    #[inline]
    fn heights(&self, node: &Node) -> (f32, f32, f32) {
        let (bounds, plane) = (&self.bounds, node.plane);
        match node.axis {
            Some(axis) => (
                bounds.min.as_ref()[axis as usize] - plane.distance,
                bounds.max.as_ref()[axis as usize] - plane.distance,
                0.0,
            ),
            None => (
                height(plane, leading_corner(*bounds, plane.normal)),
                height(plane, leading_corner(*bounds, -plane.normal)),
                SLANTED_REACH,
            ),
        }
    }

    fn fork(&mut self, node: &Node) -> Result<Twig, Crowded> {
        let twigs = [self.prune(node.front)?, self.prune(node.back)?];
        let shapes = twigs[0].shapes | twigs[1].shapes;
        if shapes == 0 {
            return Ok(Twig::BARE);
        }
        let forks = &mut self.vicinity.forks;
        let kind = TwigKind::Fork(forks.len() as u16);
        push(forks, Fork { node: *node, twigs }, MOST_FORKS)?;
        Ok(Twig { shapes, kind })
    }
}

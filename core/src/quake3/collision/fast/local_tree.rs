//! The BSP tree pruned to one small region, with the shapes that a sweep there can hit.

use std::num::NonZero;

use super::super::map::{Leaf, Map};
use super::super::path::{distance_to, leading_corner};
use super::super::tree::{Node, NodeRef, SLANTED_EXTENT};
use super::SAFETY_MARGIN;
use super::convex::{Convex, Shapes};
use crate::Bounds;
use crate::aabb::Aabb;

/// Some of a local tree's shapes, with a bit for each.
pub(super) type ShapeSet = u64;
pub(super) const MAX_SHAPES: usize = ShapeSet::BITS as usize;
const MAX_NODES: usize = 256;
const MAX_LEAF_SHAPES: usize = 512;

/// The indices of a set's bits, lowest first.
#[inline]
pub(super) fn set_bits(mut set: ShapeSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let slot = NonZero::new(set)?.trailing_zeros() as usize;
        set &= set - 1;
        Some(slot)
    })
}

/// A subtree of the pruned tree.
#[derive(Clone, Copy, Debug)]
pub(super) struct Subtree {
    /// The shapes that its leaves list.
    pub shapes: ShapeSet,
    pub kind: SubtreeKind,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum SubtreeKind {
    Node(u16),
    /// A run of [`LocalTree::leaf_shapes`].
    Leaf(u16, u16),
}

impl Subtree {
    const EMPTY: Self = Self {
        shapes: 0,
        kind: SubtreeKind::Leaf(0, 0),
    };
}

/// A node that may divide a sweep in the region.
#[derive(Clone, Copy, Debug)]
pub(super) struct InnerNode {
    pub node: Node,
    /// The front and the back.
    pub children: [Subtree; 2],
}

/// The local tree holds more than there is room for.
struct Overflow;

/// Adds to a list that was made with room for `most`, and so never allocates.
fn push<T>(list: &mut Vec<T>, item: T, most: usize) -> Result<(), Overflow> {
    if list.len() == most {
        return Err(Overflow);
    }
    list.push(item);
    Ok(())
}

#[derive(Debug)]
pub(super) struct LocalTree {
    pub region: Aabb,
    pub curves: bool,
    pub shapes: Vec<Convex>,
    /// The region holds more than fits, so the other fields are invalid.
    pub overflowed: bool,
    pub root: Subtree,
    pub nodes: Vec<InnerNode>,
    /// The places of each leaf's shapes, in the order they are tried.
    pub leaf_shapes: Vec<u8>,
    /// Each brush or patch added so far: the index of its first shape in the map, and its shapes
    /// here.
    known: Vec<(usize, ShapeSet)>,
}

impl LocalTree {
    pub fn new() -> Self {
        Self {
            region: Aabb::NOWHERE,
            curves: false,
            shapes: Vec::with_capacity(MAX_SHAPES),
            overflowed: false,
            root: Subtree::EMPTY,
            nodes: Vec::with_capacity(MAX_NODES),
            leaf_shapes: Vec::with_capacity(MAX_LEAF_SHAPES),
            known: Vec::with_capacity(MAX_SHAPES),
        }
    }

    /// Fills an empty local tree from a compiled map's world.
    pub fn gather_tree(&mut self, map: &Map) {
        let bounds = self.region.widened(SAFETY_MARGIN).into();
        let mut pruner = Pruner {
            tree: self,
            map,
            bounds,
        };
        let root = pruner.prune(map.models[0].root);
        self.set_root(root);
    }

    /// Fills an empty local tree from a world that is one list of brushes.
    pub fn gather_list(&mut self, map: &Map, brushes: &[u32]) {
        let root = self.add_leaf(&map.tables.shapes, brushes, &[]);
        self.set_root(root);
    }

    fn set_root(&mut self, root: Result<Subtree, Overflow>) {
        self.overflowed = root.is_err();
        self.root = root.unwrap_or(Subtree::EMPTY);
    }

    pub fn reset(&mut self, region: Aabb, curves: bool) {
        (self.region, self.curves) = (region, curves);
        self.shapes.clear();
        self.nodes.clear();
        self.leaf_shapes.clear();
        self.known.clear();
    }

    #[inline]
    fn add_leaf(
        &mut self,
        shapes: &Shapes,
        brushes: &[u32],
        patches: &[u32],
    ) -> Result<Subtree, Overflow> {
        let (first, mut set) = (self.leaf_shapes.len(), 0);
        for &brush in brushes {
            let brush = brush as usize;
            if shapes.convexes[brush].cull_box.meets(&self.region) {
                set |= self.list(brush, &shapes.convexes[brush..=brush])?;
            }
        }
        for &patch in if self.curves { patches } else { &[] } {
            let (cull_box, facets) = &shapes.patches[patch as usize];
            if cull_box.meets(&self.region) && !facets.is_empty() {
                set |= self.list(facets.start, &shapes.convexes[facets.clone()])?;
            }
        }
        let kind = SubtreeKind::Leaf(first as u16, self.leaf_shapes.len() as u16);
        Ok(Subtree { shapes: set, kind })
    }

    /// Lists a brush, or the nearby facets of a patch, in the leaf that is being added.
    fn list(&mut self, first_shape: usize, parts: &[Convex]) -> Result<ShapeSet, Overflow> {
        let set = match self.known.iter().find(|&&(known, _)| known == first_shape) {
            Some(&(_, set)) => set,
            None => self.add_shapes(first_shape, parts)?,
        };
        for slot in set_bits(set) {
            push(&mut self.leaf_shapes, slot as u8, MAX_LEAF_SHAPES)?;
        }
        Ok(set)
    }

    fn add_shapes(&mut self, first_shape: usize, parts: &[Convex]) -> Result<ShapeSet, Overflow> {
        let mut set = 0;
        for part in parts.iter().filter(|it| it.cull_box.meets(&self.region)) {
            push(&mut self.shapes, part.clone(), MAX_SHAPES)?;
            set |= 1 << (self.shapes.len() - 1);
        }
        push(&mut self.known, (first_shape, set), MAX_SHAPES)?;
        Ok(set)
    }
}

struct Pruner<'a> {
    tree: &'a mut LocalTree,
    map: &'a Map,
    /// Contains the swept box at every point that a traversal inside the region can compute.
    bounds: Bounds,
}

impl Pruner<'_> {
    /// Leaves out the nodes that send every sweep whole to one child, and the branches that
    /// list nothing nearby.
    fn prune(&mut self, mut subtree: NodeRef) -> Result<Subtree, Overflow> {
        loop {
            let node = match subtree {
                NodeRef::Node(node) => &self.map.nodes[node as usize],
                NodeRef::Leaf(leaf) => {
                    let Leaf { brushes, patches } = &self.map.leaves[leaf as usize];
                    let shapes = &self.map.tables.shapes;
                    return self.tree.add_leaf(shapes, brushes, patches);
                }
            };
            let (low, high, extent) = self.distance_range(node);
            if low >= extent + 1.0 {
                subtree = node.front;
            } else if high < -extent - 1.0 {
                subtree = node.back;
            } else {
                return self.keep_node(node);
            }
        }
    }

    /// The least and greatest signed distance of the region from a node's plane, and the extent
    /// that the traversal adds for the box. Rounding is monotonic, so no point inside falls outside
    /// that range.
    #[inline]
    fn distance_range(&self, node: &Node) -> (f32, f32, f32) {
        let (bounds, plane) = (&self.bounds, node.plane);
        match node.axis {
            Some(axis) => (
                bounds.min.as_ref()[axis as usize] - plane.distance,
                bounds.max.as_ref()[axis as usize] - plane.distance,
                0.0,
            ),
            None => (
                distance_to(plane, leading_corner(*bounds, plane.normal)),
                distance_to(plane, leading_corner(*bounds, -plane.normal)),
                SLANTED_EXTENT,
            ),
        }
    }

    fn keep_node(&mut self, node: &Node) -> Result<Subtree, Overflow> {
        let children = [self.prune(node.front)?, self.prune(node.back)?];
        let shapes = children[0].shapes | children[1].shapes;
        if shapes == 0 {
            return Ok(Subtree::EMPTY);
        }
        let nodes = &mut self.tree.nodes;
        let kind = SubtreeKind::Node(nodes.len() as u16);
        let node = *node;
        push(nodes, InnerNode { node, children }, MAX_NODES)?;
        Ok(Subtree { shapes, kind })
    }
}

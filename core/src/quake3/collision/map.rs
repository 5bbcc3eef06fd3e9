//! The geometry of a level, which never changes once it is built.

use std::ops::Range;

use glam::Vec3;

use super::fast::Tables;
use super::patch::Patch;
use super::solid::{Side, Solid};
use super::tree::{Node, NodeRef};
use crate::save::checksum_of_brushes;
use crate::{Bounds, Brush, Contents, Entity, Error, Model};

/// Quake 3 geometry: the world, the models of its entities and, from a compiled map, the
/// entities themselves.
///
/// Any number of threads may share one. Each sweeps it through its own
/// [`Collider`](super::Collider).
#[derive(Clone, Debug, Default)]
pub struct Map {
    pub(super) sides: Vec<Side>,
    pub(super) brushes: Vec<StoredBrush>,
    pub(super) patches: Vec<Patch>,
    pub(super) nodes: Vec<Node>,
    pub(super) leaves: Vec<Leaf>,
    pub(super) models: Vec<StoredModel>,
    pub(super) entities: Vec<Entity>,
    pub(super) tables: Tables,
    /// That of the file or the brushes that it was made from.
    pub(super) checksum: u64,
}

#[derive(Clone, Debug)]
pub(super) struct StoredBrush {
    pub sides: Range<usize>,
    pub bounds: Bounds,
    pub contents: Contents,
}

/// The brushes and patches that reach into one cell of space, in the order they are tried.
#[derive(Clone, Debug, Default)]
pub(super) struct Leaf {
    pub brushes: Box<[u32]>,
    pub patches: Box<[u32]>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct StoredModel {
    /// Only a compiled map's world has nodes. Any other model is one leaf.
    pub root: NodeRef,
    pub bounds: Option<Bounds>,
}

impl Map {
    /// A map of listed brushes. `models[0]` becomes `Model(1)`, and so on.
    ///
    /// Where a sweep meets two brushes at once, the one listed first counts.
    ///
    /// # Errors
    /// If a brush is no valid solid. Brushes are numbered through the world and then the models.
    pub fn from_brushes(world: &[Brush], models: &[Vec<Brush>]) -> Result<Self, Error> {
        let mut map = Self::default();
        for brushes in std::iter::once(world).chain(models.iter().map(Vec::as_slice)) {
            let first = map.brushes.len();
            for brush in brushes {
                map.add_brush(brush)?;
            }
            let bounds = map.brushes[first..].iter().map(|brush| brush.bounds);
            let bounds = bounds.reduce(Bounds::union);
            let root = map.add_leaf(Leaf {
                brushes: (first as u32..map.brushes.len() as u32).collect(),
                patches: Box::default(),
            });
            map.add_model(root, bounds);
        }
        map.tables = Tables::new(&map);
        map.checksum = checksum_of_brushes(world, models);
        Ok(map)
    }

    /// Every entity of a compiled map in the order written, `worldspawn` first.
    #[must_use]
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    fn add_brush(&mut self, brush: &Brush) -> Result<(), Error> {
        let bounds = brush.checked_bounds(self.brushes.len())?;
        let first = self.sides.len();
        let surface = brush.surface;
        let sides = brush.planes.iter().map(|&plane| Side { plane, surface });
        self.sides.extend(sides);
        self.brushes.push(StoredBrush {
            sides: first..self.sides.len(),
            bounds,
            contents: brush.contents,
        });
        Ok(())
    }

    pub(super) fn add_leaf(&mut self, leaf: Leaf) -> NodeRef {
        self.leaves.push(leaf);
        NodeRef::Leaf(self.leaves.len() as u32 - 1)
    }

    pub(super) fn add_model(&mut self, root: NodeRef, bounds: Option<Bounds>) {
        let bounds = bounds.map(|bounds| bounds.widened(1.0));
        self.models.push(StoredModel { root, bounds });
    }

    #[inline]
    pub(super) fn model(&self, model: Model) -> Option<&StoredModel> {
        self.models.get(model.0 as usize)
    }

    #[inline]
    pub(super) fn solid(&self, brush: u32) -> Solid<'_> {
        let brush = &self.brushes[brush as usize];
        Solid {
            sides: &self.sides[brush.sides.clone()],
            bounds: brush.bounds,
            contents: brush.contents,
        }
    }

    /// What fills a model at a point. Patches have no inside.
    ///
    /// Only one leaf is asked, so a point on a face that is also a node's plane, as a water
    /// surface often is, can be outside.
    pub(super) fn contents(&self, model: Model, point: Vec3) -> Contents {
        let Some(mut subtree) = self.model(model).map(|model| model.root) else {
            return Contents::empty();
        };
        let leaf = loop {
            match subtree {
                NodeRef::Node(node) => {
                    let node = &self.nodes[node as usize];
                    subtree = node.child(node.child_at(&point));
                }
                NodeRef::Leaf(leaf) => break &self.leaves[leaf as usize],
            }
        };
        self.contents_among(&leaf.brushes, point)
    }

    pub(super) fn contents_among(&self, brushes: &[u32], point: Vec3) -> Contents {
        let solids = brushes.iter().map(|&brush| self.solid(brush));
        let holding = solids.filter(|solid| solid.contains_point(point));
        holding.map(|solid| solid.contents).collect()
    }
}

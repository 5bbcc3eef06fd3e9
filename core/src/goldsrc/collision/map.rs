//! A map's geometry and entities.

use super::hull::{Hull, Node, NodeRef};
use super::hull_bounds::HullBounds;
use super::{brushes, bsp};
use crate::goldsrc::player::{DUCKED, STANDING};
use crate::save::{checksum, checksum_of_brushes};
use crate::{Bounds, Brush, Entity, Error, Model, Sweep};

/// The boxes that a map has hulls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HullSize {
    Point,
    Ducked,
    Standing,
}

impl HullSize {
    pub const ALL: [Self; 3] = [Self::Point, Self::Ducked, Self::Standing];

    pub const fn shape(self) -> Bounds {
        [Bounds::POINT, DUCKED, STANDING][self as usize]
    }

    /// The size whose height is nearest to a box's.
    #[inline]
    pub fn nearest(shape: &Bounds) -> Self {
        match shape.max.z - shape.min.z {
            height if height > DUCKED.max.z + STANDING.max.z => Self::Standing,
            height if height > DUCKED.max.z => Self::Ducked,
            _ => Self::Point,
        }
    }
}

/// The world, or the brushes of one entity.
#[derive(Clone, Copy, Debug)]
pub(super) struct StoredModel {
    /// Its hull for each [`HullSize`].
    pub roots: [NodeRef; 3],
    /// Its bounds, widened by 1 each way.
    pub bounds: Bounds,
}

/// A GoldSrc map. It never changes, so any number of [`Collider`](super::Collider)s can share one.
#[derive(Clone, Debug)]
pub struct Map {
    nodes: Vec<Node>,
    pub(super) models: Vec<StoredModel>,
    /// For each model, the bounds of its hull for each [`HullSize`].
    hull_bounds: Vec<[HullBounds; 3]>,
    entities: Vec<Entity>,
    /// That of the file or the brushes that it was made from.
    pub(super) checksum: u64,
}

impl Map {
    /// Reads a compiled map (BSP version 30).
    ///
    /// # Errors
    /// If it is another game's map, or is damaged.
    pub fn from_bsp(file: &[u8]) -> Result<Self, Error> {
        let mut map = bsp::read(file)?;
        map.checksum = checksum(file);
        Ok(map)
    }

    /// Builds a map's hulls from convex brushes. `models[i]` becomes `Model(i + 1)`.
    ///
    /// Boxes meet these brushes at their true size, as with a compiler's `-cliptype simple`. The
    /// order of a hull's planes is not a compiler's, so last bits and creases can differ from a
    /// compiled map of the same brushes.
    ///
    /// # Errors
    /// If a brush is no valid solid, counting through the world and then the models, or if the
    /// hulls would grow too large.
    pub fn from_brushes(world: &[Brush], models: &[Vec<Brush>]) -> Result<Self, Error> {
        let mut map = brushes::build(world, models)?;
        map.checksum = checksum_of_brushes(world, models);
        Ok(map)
    }

    /// The nodes must have no cycle, and no tree deeper than the limit.
    pub(super) fn new(nodes: Vec<Node>, models: Vec<StoredModel>, entities: Vec<Entity>) -> Self {
        let mut known = vec![None; nodes.len()];
        let mut bounds_of = |root| HullBounds::of(root, &nodes, &mut known);
        let hull_bounds = models.iter().map(|stored| stored.roots.map(&mut bounds_of));
        Self {
            hull_bounds: hull_bounds.collect(),
            nodes,
            models,
            entities,
            checksum: 0,
        }
    }

    /// The entities of a compiled map, in the order of its text.
    #[must_use]
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    /// Whether a sweep stays outside the bounds of its model's hull.
    #[inline]
    pub(super) fn is_missed(&self, size: HullSize, sweep: &Sweep) -> bool {
        let hull_bounds = self.hull_bounds.get(sweep.model.0 as usize);
        hull_bounds.is_none_or(|all| all[size as usize].is_missed_by(sweep.from, sweep.to))
    }

    /// A box round a model's hull for a size. It can be infinite.
    pub(super) fn extent(&self, model: Model, size: HullSize) -> Option<Bounds> {
        let HullBounds(extent) = self.hull_bounds.get(model.0 as usize)?[size as usize];
        Some(extent.into())
    }

    /// A model's hull for a size. A model that the map lacks is empty.
    #[inline]
    pub(super) fn hull(&self, model: Model, size: HullSize) -> Hull<'_> {
        let stored = self.models.get(model.0 as usize);
        Hull {
            nodes: &self.nodes,
            root: stored.map_or(NodeRef::EMPTY, |stored| stored.roots[size as usize]),
        }
    }
}

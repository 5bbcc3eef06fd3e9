//! A map's geometry and entities.

use super::envelope::Envelope;
use super::hull::{Hull, Link, Node};
use super::{brushes, bsp};
use crate::goldsrc::player::{DUCKED, STANDING};
use crate::{Bounds, Brush, Entity, Error, Model, Sweep};

/// The boxes that a map has hulls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    Point,
    Ducked,
    Standing,
}

impl Size {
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
pub(super) struct Piece {
    /// Its hull for each [`Size`].
    pub roots: [Link; 3],
    /// 1 larger than it is, each way.
    pub bounds: Bounds,
}

/// A GoldSrc map. It never changes, so any number of [`Collider`](super::Collider)s can share one.
#[derive(Clone, Debug)]
pub struct Map {
    nodes: Vec<Node>,
    pub(super) models: Vec<Piece>,
    /// For each model, of its hull for each [`Size`].
    envelopes: Vec<[Envelope; 3]>,
    entities: Vec<Entity>,
}

impl Map {
    /// Reads a compiled map (BSP version 30).
    ///
    /// # Errors
    /// If it is another game's map, or is damaged.
    pub fn from_bsp(file: &[u8]) -> Result<Self, Error> {
        bsp::read(file)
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
        brushes::build(world, models)
    }

    /// The nodes must have no cycle, and no tree deeper than the limit.
    pub(super) fn new(nodes: Vec<Node>, models: Vec<Piece>, entities: Vec<Entity>) -> Self {
        let mut known = vec![None; nodes.len()];
        let mut envelope = |root| Envelope::of(root, &nodes, &mut known);
        let envelopes = models.iter().map(|piece| piece.roots.map(&mut envelope));
        Self {
            envelopes: envelopes.collect(),
            nodes,
            models,
            entities,
        }
    }

    /// The entities of a compiled map, in the order of its text.
    #[must_use]
    pub fn entities(&self) -> &[Entity] {
        &self.entities
    }

    /// Whether a sweep passes its model by.
    #[inline]
    pub(super) fn is_missed(&self, size: Size, sweep: &Sweep) -> bool {
        let envelopes = self.envelopes.get(sweep.model.0 as usize);
        envelopes.is_none_or(|all| all[size as usize].is_missed_by(sweep.from, sweep.to))
    }

    /// A model's hull for a size. A model that the map lacks is empty.
    #[inline]
    pub(super) fn hull(&self, model: Model, size: Size) -> Hull<'_> {
        let piece = self.models.get(model.0 as usize);
        Hull {
            nodes: &self.nodes,
            root: piece.map_or(Link::EMPTY, |piece| piece.roots[size as usize]),
        }
    }
}

//! What never changes of the players and the map's entities.

use glam::Vec3;

use super::kind::Kind;
use super::movers::Mover;
use crate::Contents;
use crate::quake3::bodies::Body;

/// The constant part of a spawned entity.
#[derive(Debug)]
pub struct MapEntity {
    /// Its place in the list of entities, or `NO_ENTITY` for one that the game adds.
    pub source: i32,
    pub kind: Kind,
    pub origin: Vec3,
    pub angles: Vec3,
    /// The entities that it fires, gives or aims at, in slot order.
    pub targets: Vec<usize>,
}

/// The spawned entities, and lists of those that each kind of search is after.
///
/// An entity has the slot of its own index, and its body comes after those of the players.
#[derive(Debug, Default)]
pub struct Layout {
    pub players: usize,
    pub(super) entities: Vec<MapEntity>,
    /// The bodies that can stop a sweep. The players come first.
    pub solids: Vec<u16>,
    /// The bodies that can act on contact.
    pub triggers: Vec<u16>,
    /// The bodies that have brushes of their own.
    pub models: Vec<u16>,
    /// The bodies that a mover can push: the players, and then the items.
    pub(super) pushable: Vec<u16>,
    /// The entities that watch every player's score.
    pub score_watchers: Vec<usize>,
    /// The entities that the game moves itself.
    pub platforms: Vec<usize>,
    /// Powerups first appear after a while, as they do in the base game.
    pub(super) holds_powerups_back: bool,
}

impl Layout {
    pub(super) fn new(entities: Vec<MapEntity>, players: usize, bodies: &[Body]) -> Self {
        let bodies_where = |wanted: fn(&Kind, &Body) -> bool| {
            let all = (players..).zip(&entities);
            all.filter_map(move |(id, it)| wanted(&it.kind, &bodies[id]).then_some(id as u16))
        };
        let players_and = |wanted| (0..players as u16).chain(bodies_where(wanted)).collect();
        let watchers = (0..entities.len()).filter(|&at| entities[at].kind.watches_score());
        let is_driven =
            |at: &usize| matches!(&entities[*at].kind, Kind::Mover(it) if it.is_driven());
        Self {
            players,
            solids: players_and(|_, body| body.contents.contains(Contents::SOLID)),
            triggers: bodies_where(|kind, _| kind.acts_on_contact()).collect(),
            models: bodies_where(|_, body| body.model.is_some()).collect(),
            pushable: players_and(|kind, _| matches!(kind, Kind::Item(_))),
            score_watchers: watchers.collect(),
            platforms: (0..entities.len()).filter(is_driven).collect(),
            holds_powerups_back: true,
            entities,
        }
    }

    pub fn entity_count(&self) -> usize {
        self.entities.len()
    }

    pub fn body_of(&self, entity: usize) -> usize {
        self.players + entity
    }

    /// The entity that has a body, unless a player does.
    pub fn entity_of(&self, body: usize) -> Option<usize> {
        body.checked_sub(self.players)
    }

    pub(super) fn kind(&self, entity: usize) -> &Kind {
        &self.entities[entity].kind
    }

    pub fn mover(&self, entity: usize) -> Option<&Mover> {
        match self.kind(entity) {
            Kind::Mover(mover) => Some(mover),
            _ => None,
        }
    }

    /// The movers, in order.
    pub fn movers(&self) -> impl Iterator<Item = &Mover> {
        (0..self.entities.len()).filter_map(|entity| self.mover(entity))
    }

    /// The entities that are items.
    pub fn items(&self) -> impl Iterator<Item = usize> {
        let bodies = self.pushable[self.players..].iter();
        bodies.map(|&body| usize::from(body) - self.players)
    }

    /// The entities that are spawn points.
    pub fn spawn_points(&self) -> impl Iterator<Item = usize> {
        (0..self.entities.len()).filter(|&entity| matches!(self.kind(entity), Kind::SpawnPoint))
    }

    /// An entity's origin and angles, as the map has them.
    pub fn place_of(&self, entity: usize) -> (Vec3, Vec3) {
        (self.entities[entity].origin, self.entities[entity].angles)
    }
}

//! The map's entities, once spawned: triggers, targets, items and movers.

mod items;
mod keys;
mod movers;
mod pushing;
mod spawn;
mod teams;
mod triggers;

use glam::Vec3;

pub use spawn::{entity_classes, is_hand_listed, map_gravity, populate};

use self::items::Item;
use self::movers::{Mover, Travel};
use super::Quake3;
use super::game::Game;
use super::slots::Slot;
use crate::{Hooks, Rules};

/// What never changes of the players and the map's entities.
///
/// An entity has the slot of its own index, and its body comes after those of the players.
#[derive(Debug, Default)]
pub struct Layout {
    pub players: usize,
    pub spawn_points: Vec<Vec3>,
    entities: Vec<MapEntity>,
    /// The bodies that can stop a sweep. The players come first.
    pub solids: Vec<u16>,
    /// The bodies that can act on contact.
    pub triggers: Vec<u16>,
    /// The bodies that have brushes of their own.
    pub models: Vec<u16>,
}

impl Layout {
    pub fn body_of(&self, entity: usize) -> usize {
        self.players + entity
    }

    /// The entity that has a body, unless a player does.
    pub fn entity_of(&self, body: usize) -> Option<usize> {
        body.checked_sub(self.players)
    }

    pub fn mover(&self, entity: usize) -> Option<&Mover> {
        match &self.entities[entity].kind {
            Kind::Mover(mover) => Some(mover),
            _ => None,
        }
    }

    /// The bodies of the doors and buttons, in order.
    pub fn mover_bodies(&self) -> impl Iterator<Item = usize> {
        self.bodies_where(|kind| matches!(kind, Kind::Mover(_)))
    }

    pub fn item_bodies(&self) -> impl Iterator<Item = usize> {
        self.bodies_where(|kind| matches!(kind, Kind::Item(_)))
    }

    fn bodies_where(&self, wanted: fn(&Kind) -> bool) -> impl Iterator<Item = usize> {
        let bodies = (self.players..).zip(&self.entities);
        bodies.filter_map(move |(body, entity)| wanted(&entity.kind).then_some(body))
    }
}

/// The constant part of a spawned entity.
#[derive(Debug)]
struct MapEntity {
    kind: Kind,
    origin: Vec3,
    angles: Vec3,
    /// The entities that it fires, gives or aims at, in slot order.
    targets: Vec<usize>,
}

#[derive(Debug)]
enum Kind {
    /// Only marks a place, or a name.
    Marker,
    /// A solid that never moves.
    Wall,
    JumpPad {
        velocity: Vec3,
    },
    Teleporter,
    Hurt {
        damage: i32,
        pause_ms: i32,
        unstoppable: bool,
    },
    /// Fires its targets on contact, and then ignores contact for a while, or for good.
    Multiple {
        pause: Option<Delay>,
    },
    DoorTrigger {
        door: usize,
    },
    Mover(Mover),
    Item(Item),
    TargetPush {
        velocity: Vec3,
    },
    TargetTeleporter,
    Relay {
        picks_one: bool,
    },
    Delay(Delay),
    Kill,
    RemovePowerups,
    Give,
}

/// A wait in seconds, give or take a random part.
#[derive(Clone, Copy, Debug)]
struct Delay {
    wait: f32,
    random: f32,
}

/// The changing part of a spawned entity, besides its body.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct EntityState {
    /// The time of its timed action.
    pub due: Option<i32>,
    /// The player who last activated it.
    activator: Option<usize>,
    /// It does nothing on contact before this time.
    quiet_until: i32,
    travel: Travel,
}

impl EntityState {
    pub fn is_travelling(&self) -> bool {
        matches!(self.travel, Travel::Opening { .. } | Travel::Closing { .. })
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Runs an entity for one frame: a mover's travel, and then any timed action.
    pub fn run_entity(&mut self, entity: usize) {
        let (now, kind) = (self.now(), &self.layout.entities[entity].kind);
        if let Kind::Mover(mover) = kind {
            // A team's leader acts for all of it.
            if mover.leader != entity {
                return;
            }
            self.move_team(entity, mover);
        }
        let is_due = |state: &EntityState| state.due.is_some_and(|due| due <= now);
        let Some(state) = self.entity(entity).filter(is_due) else {
            return;
        };
        self.change_entity(entity, |state| state.due = None);
        match kind {
            Kind::Mover(mover) => self.start_moving(mover, Travel::Closing { since: now }),
            Kind::Item(_) => self.show_item(entity),
            Kind::Delay(_) => self.fire_targets(entity, state.activator, 0),
            Kind::Multiple { pause: None } => {
                self.state.bodies[self.layout.body_of(entity)].unlink();
                self.free_slot(entity);
            }
            _ => {}
        }
    }

    /// An entity's state, unless it has been removed.
    fn entity(&self, entity: usize) -> Option<EntityState> {
        match self.state.slots[entity] {
            Slot::MapEntity(state) => Some(state),
            _ => None,
        }
    }

    fn change_entity(&mut self, entity: usize, change: impl FnOnce(&mut EntityState)) {
        if let Slot::MapEntity(state) = &mut self.state.slots[entity] {
            change(state);
        }
    }

    /// Sets an entity's timed action. The sum is made in `f32`, and a time of 0 or less means
    /// never.
    fn schedule(&mut self, entity: usize, wait_s: f32) {
        let due = (self.now() as f32 + wait_s * 1000.0) as i32;
        self.change_entity(entity, |state| state.due = (due > 0).then_some(due));
    }

    fn schedule_delay(&mut self, entity: usize, delay: Delay) {
        let wait_s = delay.wait + delay.random * self.state.random.spread();
        self.schedule(entity, wait_s);
    }
}

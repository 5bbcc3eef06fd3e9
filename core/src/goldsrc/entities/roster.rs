//! A map's entities as they were spawned.

use serde::{Deserialize, Serialize};

use super::placing::Pieces;
use std::num::NonZeroU16;
use std::ops::Index;

use glam::Vec3;

use super::breakable::Breakable;
use super::button::Button;
use super::door::Door;
use super::logic::{Counter, GlobalSwitch, Multisource, Relay};
use super::manager::Manager;
use super::names::Name;
use super::plat::Plat;
use super::rotating::Rotating;
use super::status::Status;
use super::train::{Corner, Train};
use super::triggers::Trigger;
use crate::aabb::Aabb;
use crate::stage::NO_ENTITY;
use crate::{Bounds, Contents, Model};

/// An entity's place in the server's list, which is the order of the turns in a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot(NonZeroU16);

impl Slot {
    pub const FIRST: Self = Self(NonZeroU16::MIN);
    /// How many there can be.
    pub const LIMIT: usize = u16::MAX as usize;

    #[inline]
    pub fn new(index: usize) -> Self {
        Self(NonZeroU16::MIN.saturating_add(index as u16))
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

/// What an entity does, with the keys that it does it by.
#[derive(Clone, Debug)]
pub enum Class {
    /// It does nothing, though it may have a body, or mark a place.
    Inert,
    Door(Door),
    Button(Button),
    Plat(Plat),
    /// A platform that the game moves itself.
    Platform,
    Train(Train),
    Corner(Corner),
    Rotating(Rotating),
    /// A `func_conveyor`, with the velocity that it carries at, if it does.
    Conveyor(Option<Vec3>),
    WallToggle,
    Breakable(Breakable),
    Trigger(Trigger),
    Manager(Manager),
    Relay(Relay),
    /// A `trigger_changetarget`, with the target that it gives.
    ChangeTarget(Option<Name>),
    GlobalSwitch(GlobalSwitch),
    Multisource(Multisource),
    Counter(Counter),
    /// A `game_counter_set`.
    CounterSetter(Counter),
}

impl Class {
    /// Whether it has a clock of its own, and can move.
    #[inline]
    pub fn is_mover(&self) -> bool {
        use Class::*;
        matches!(
            self,
            Door(_) | Button(_) | Plat(_) | Platform | Train(_) | Rotating(_)
        )
    }

    /// Whether it is a mover whose angles change, and not its origin.
    #[inline]
    pub fn turns(&self) -> bool {
        match self {
            Self::Door(door) => door.turns(),
            Self::Rotating(_) => true,
            _ => false,
        }
    }
}

/// What an entity's body is to the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Solid,
    Liquid(Contents),
    Ladder,
    Trigger,
}

impl Role {
    /// Which of the four lists of bodies it belongs in.
    #[inline]
    pub(super) fn list(self) -> usize {
        match self {
            Self::Solid => 0,
            Self::Liquid(_) => 1,
            Self::Ladder => 2,
            Self::Trigger => 3,
        }
    }
}

/// What never changes of an entity.
#[derive(Clone, Debug)]
pub struct Spawned {
    /// Its place in the list of entities, or [`NO_ENTITY`] for one that the game adds.
    pub source: i32,
    pub class: Class,
    /// `None` if the player passes through it and nothing happens.
    pub role: Option<Role>,
    pub model: Option<Model>,
    /// Its model's bounds, about its origin.
    pub bounds: Bounds,
    /// The box, about its origin, outside which no player meets its model, or no point if it is a liquid.
    pub extent: Aabb,
    /// Its origin as it was spawned.
    pub origin: Vec3,
    /// Its angles as it was spawned. They are zero if its class takes them for a direction.
    pub angles: Vec3,
    pub name: Option<Name>,
    /// The next entity of the same name.
    pub namesake: Option<Slot>,
    /// The `multisource` that can lock it.
    pub master: Option<Name>,
    /// What it removes when it fires its targets.
    pub killtarget: Option<Name>,
    /// How long firing its targets takes, in seconds.
    pub delay: f32,
    /// Its status until something changes that.
    pub initial: Status,
}

impl Spawned {
    /// An entity that has no body or name, and does nothing.
    pub const INERT: Self = Self {
        source: NO_ENTITY,
        class: Class::Inert,
        role: None,
        model: None,
        bounds: Bounds::POINT,
        extent: Aabb::EVERYWHERE,
        origin: Vec3::ZERO,
        angles: Vec3::ZERO,
        name: None,
        namesake: None,
        master: None,
        killtarget: None,
        delay: 0.0,
        initial: Status::AT_REST,
    };

    pub fn size(&self) -> Vec3 {
        self.bounds.max - self.bounds.min
    }

    /// The N of its model `*N`, by which events and columns know it. 0 if it has none.
    pub fn number(&self) -> u32 {
        self.model.unwrap_or_default().0
    }
}

/// Every entity by slot, and lists of those that are looked for together.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    /// The map's entities, then empty slots for delays to use, and then one for each global.
    pub(super) slots: Vec<Spawned>,
    /// The first entity of each name.
    pub(super) named: Vec<Option<Slot>>,
    /// The slot whose status holds the global of each name.
    pub(super) globals: Vec<(Name, Slot)>,
    /// The entities that have a role, each with its reach as it was spawned.
    pub(super) bodies: Vec<(Aabb, Slot)>,
    /// How many of them belong in each [list](Role::list).
    pub(super) role_counts: [usize; 4],
    /// The buttons and doors that `use` can reach.
    pub(super) usable: Vec<Slot>,
    /// The entities that the game moves itself.
    pub(super) platforms: Vec<Slot>,
    pub(super) pieces: Pieces,
    /// The movers, by rising model number. Of several with one model, the first.
    pub movers: Vec<Slot>,
    /// There is more than walls and ladders.
    pub is_lively: bool,
    /// A `trigger_hurt` heals by an amount that is not whole.
    pub heals_fractions: bool,
}

impl Roster {
    pub fn slots(&self) -> impl ExactSizeIterator<Item = Slot> + use<> {
        (0..self.slots.len()).map(Slot::new)
    }

    /// The entities that were spawned with a name, in slot order.
    pub(super) fn all_named(&self, name: Option<Name>) -> impl Iterator<Item = Slot> {
        let first = name.and_then(|name| self.named[name.index()]);
        std::iter::successors(first, |&slot| self[slot].namesake)
    }

    /// The solid entity whose model has a number.
    pub fn solid_of_model(&self, number: u32) -> Option<Slot> {
        let mut solids = self
            .slots()
            .filter(|&slot| self[slot].role == Some(Role::Solid));
        solids.find(|&slot| self[slot].number() == number)
    }

    /// More events than the entities can be expected to add to one part of a command.
    pub fn events_per_part(&self) -> usize {
        self.role_counts[Role::Trigger.list()] + self.movers.len()
    }

    pub fn has(&self, slot: Slot) -> bool {
        slot.index() < self.slots.len()
    }
}

impl Index<Slot> for Roster {
    type Output = Spawned;

    #[inline]
    fn index(&self, slot: Slot) -> &Spawned {
        &self.slots[slot.index()]
    }
}

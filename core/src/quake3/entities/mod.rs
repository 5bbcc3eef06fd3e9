//! The map's entities: how they are spawned, and what they do in a frame.
//!
//! What never changes of an entity is its [`Kind`], in the [`Layout`]. What does is its
//! [`EntityState`], in its slot, and its body.

mod classes;
mod defrag;
mod doors;
mod falling;
mod items;
mod keys;
mod kind;
mod layout;
mod links;
mod movers;
mod opening;
mod outline;
mod pads;
mod path;
mod platform;
mod pushing;
mod shooters;
mod spawn;
mod survey;
mod targets;
mod trains;
mod triggers;

pub use classes::entity_classes;
pub use defrag::{DelayedUse, PlayerTimes, Run};
pub(crate) use keys::Keys;
pub use layout::Layout;
pub(crate) use outline::bodies as outline_bodies;
pub use pads::LastPad;
pub use spawn::{Population, Spawner};
pub use survey::{
    SPAWN_LIFT, has_defrag_classes, is_hand_listed, is_whole_map, map_gravity, needs_whole_level,
    spawn_points, unsupported,
};

use serde::{Deserialize, Serialize};

use self::falling::ItemState;
use self::kind::Kind;
use self::movers::{Mover, MoverState};
use super::Quake3;
use super::game::Game;
use super::slots::Slot;
use crate::{Hooks, Rules};

/// The player who set something off, if a player did.
type Activator = Option<usize>;

/// A wait in seconds, give or take a random part.
#[derive(Clone, Copy, Debug)]
struct Delay {
    wait: f32,
    random: f32,
}

/// The changing part of a spawned entity, besides its body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EntityState {
    /// The time of its timed action.
    pub due: Option<i32>,
    /// That action is the one that finishes setting it up, in the level's first frames.
    is_starting: bool,
    /// The player who last activated it.
    activator: Option<u8>,
    /// It does nothing before this time.
    quiet_until: i32,
    /// DeFRaG: when it last fired its targets for anything but a player.
    fired_at: Option<i32>,
    /// DeFRaG: how many entries of a `target_multimanager` are not done.
    entries_left: u8,
    mover: MoverState,
    item: ItemState,
}

impl EntityState {
    /// Whether it has something to do in every frame.
    pub fn is_moving(&self) -> bool {
        self.mover.is_moving() || self.item.is_loose()
    }

    fn activator(&self) -> Activator {
        self.activator.map(usize::from)
    }

    /// Whether that entity could be in this state.
    pub fn is_valid(&self, entity: usize, layout: &Layout) -> bool {
        let has_phase = |mover: &Mover| mover.can_be_in(self.mover.phase);
        entity < layout.entity_count()
            && self.activator().is_none_or(|who| who < layout.players)
            && layout.mover(entity).is_none_or(has_phase)
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Runs an entity for one frame: any move, and then any timed action.
    pub fn run_entity(&mut self, entity: usize) {
        match self.layout.kind(entity) {
            // A team's leader acts for all of it.
            Kind::Mover(mover) if mover.leader != entity => return,
            Kind::Mover(mover) if mover.is_driven() => self.run_platform(mover),
            Kind::Mover(leader) => self.move_team(leader),
            Kind::Item(_) => self.move_item(entity),
            _ => {}
        }
        let due = self.entity(entity).and_then(|state| state.due);
        if due.is_some_and(|due| due <= self.now()) {
            self.run_timed_action(entity);
        }
    }

    fn run_timed_action(&mut self, entity: usize) {
        let Some(&state) = self.entity(entity) else {
            return;
        };
        self.set_due(entity, None);
        match self.layout.kind(entity) {
            Kind::Mover(mover) if state.is_starting => self.start_mover(mover),
            Kind::Mover(mover) => self.end_wait(mover),
            Kind::Item(item) if state.is_starting => self.place_item(entity, item),
            Kind::Item(_) => self.show_item(entity),
            Kind::Delay(_) => self.fire_targets(entity, state.activator(), 0),
            &Kind::Timer(period) => {
                self.own_activator = Some(entity);
                self.fire_timer(entity, period, 0);
                self.own_activator = None;
            }
            Kind::Always => {
                self.own_activator = Some(entity);
                self.fire_targets(entity, None, 0);
                self.own_activator = None;
                self.remove_entity(entity);
            }
            Kind::Multiple(trigger) if trigger.pause.is_none() => self.remove_entity(entity),
            _ => {}
        }
    }

    /// An entity's state, unless it has been removed.
    fn entity(&self, entity: usize) -> Option<&EntityState> {
        match &self.state.slots[entity] {
            Slot::MapEntity(state) => Some(state),
            _ => None,
        }
    }

    fn change_entity(&mut self, entity: usize, change: impl FnOnce(&mut EntityState)) {
        if let Slot::MapEntity(state) = &mut self.state.slots[entity] {
            change(state);
        }
    }

    fn remove_entity(&mut self, entity: usize) {
        self.state.bodies[self.layout.body_of(entity)].unlink();
        self.free_slot(entity);
    }

    fn set_activator(&mut self, entity: usize, activator: Activator) {
        let activator = activator.map(|who| who as u8);
        self.change_entity(entity, |state| state.activator = activator);
    }

    /// Replaces an entity's timed action. A time of 0 or less means never.
    fn set_due(&mut self, entity: usize, due: Option<i32>) {
        self.change_entity(entity, |state| {
            (state.due, state.is_starting) = (due.filter(|&due| due > 0), false);
        });
    }

    /// The time after a wait. The game makes this sum in `f32`.
    fn time_after(&self, wait_s: f32) -> i32 {
        (self.now() as f32 + wait_s * 1000.0) as i32
    }

    fn schedule(&mut self, entity: usize, wait_s: f32) {
        self.set_due(entity, Some(self.time_after(wait_s)));
    }

    fn schedule_delay(&mut self, entity: usize, delay: Delay) {
        let wait_s = delay.wait + delay.random * self.state.random.spread();
        self.schedule(entity, wait_s);
    }
}

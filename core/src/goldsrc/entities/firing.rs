//! How one entity sets off others.

use serde::{Deserialize, Serialize};

use super::prelude::*;
use super::spawn::SPARE_SLOTS;

/// How deep actions may nest, and how many one may lead to. Entities that fire each other in a
/// circle would pass either, and crash the original.
const MAX_NESTING: u32 = 128;
const MAX_ACTIONS: u32 = 100_000;
/// How long an emptied slot is left alone, in seconds, unless it was emptied by the time after it.
const SLOT_REST: f64 = 0.5;
const SLOTS_REST_FROM: f32 = 2.0;

/// Who began a chain of firings. A rotating door swings away from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activator {
    Nobody,
    Player,
    Entity(Slot),
}

/// What a firing asks for. Most classes do the same whichever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    Toggle,
    On,
    Off,
    Set,
}

#[derive(Clone, Copy)]
pub struct Firing {
    pub signal: Signal,
    /// The count that [`Signal::Set`] gives.
    pub value: i32,
    pub activator: Activator,
    /// The entity that fires.
    pub source: Option<Slot>,
}

impl Firing {
    pub fn toggle(activator: Activator, source: Option<Slot>) -> Self {
        Self {
            signal: Signal::Toggle,
            value: 0,
            activator,
            source,
        }
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Runs an action that may lead to others, unless that has got out of hand.
    pub(super) fn nested(&mut self, action: impl FnOnce(&mut Self)) {
        let entities = &mut self.scene.entities;
        let (depth, actions) = entities.scratch.nesting;
        let actions = if depth == 0 { 0 } else { actions };
        if depth == MAX_NESTING {
            entities.exceed(
                "entities that fire each other in a row",
                MAX_NESTING as usize,
            );
            entities.scratch.nesting.1 = MAX_ACTIONS + 1;
        } else if actions == MAX_ACTIONS {
            entities.exceed("firings at one moment", MAX_ACTIONS as usize);
        } else if actions < MAX_ACTIONS {
            entities.scratch.nesting = (depth + 1, actions + 1);
            action(self);
            self.scene.entities.scratch.nesting.0 = depth;
        }
    }

    /// Fires one entity.
    pub(super) fn fire(&mut self, slot: Slot, firing: Firing) {
        if !self.scene.entities[slot].is_present() {
            return;
        }
        let activator = firing.activator;
        self.nested(|this| match &this.scene.entities.roster[slot].class {
            Class::Door(door) => this.fire_door(slot, door, activator),
            Class::Button(button) => this.fire_button(slot, button, activator),
            Class::Plat(plat) => this.fire_plat(slot, plat),
            Class::Train(_) => this.fire_train(slot),
            Class::Rotating(rotating) => this.fire_rotating(slot, rotating),
            Class::Conveyor(_) => this.scene.entities[slot].is_reversed ^= true,
            Class::WallToggle => this.fire_wall(slot, firing.signal),
            Class::Breakable(breakable) => this.shatter(slot, breakable),
            Class::Trigger(trigger) => this.fire_trigger(slot, trigger),
            Class::Manager(_) => this.fire_manager(slot, activator),
            Class::Relay(relay) => this.fire_relay(slot, relay),
            Class::ChangeTarget(target) => this.change_target(slot, *target),
            Class::GlobalSwitch(switch) => this.switch_global(switch),
            Class::Multisource(source) => this.fire_multisource(slot, source, firing),
            Class::Counter(counter) => this.fire_counter(slot, counter, firing),
            Class::CounterSetter(setter) => this.fire_counter_setter(slot, setter, activator),
            Class::Inert | Class::Corner(_) | Class::Platform => {}
        });
    }

    /// Fires every entity of a name, in slot order.
    pub(super) fn fire_name(&mut self, name: Option<Name>, firing: Firing) {
        for slot in self.scene.entities.roster.all_named(name) {
            self.fire(slot, firing);
        }
    }

    /// Has an entity toggle its targets.
    pub(super) fn fire_targets(&mut self, slot: Slot, activator: Activator) {
        self.signal_targets(slot, Firing::toggle(activator, Some(slot)));
    }

    /// Has an entity remove what its `killtarget` names and fire its `target`, after its `delay`.
    pub(super) fn signal_targets(&mut self, slot: Slot, firing: Firing) {
        let (spawned, target) = (
            &self.scene.entities.roster[slot],
            self.scene.entities[slot].target,
        );
        if spawned.delay == 0.0 {
            self.remove_named(spawned.killtarget);
            self.fire_name(target, firing);
        } else if target.is_some() || spawned.killtarget.is_some() {
            self.begin_delay(slot, firing);
        }
    }

    fn remove_named(&mut self, name: Option<Name>) {
        let entities = &mut self.scene.entities;
        for slot in entities.roster.all_named(name) {
            if entities[slot].is_present() {
                entities.remove(slot);
            }
        }
    }

    /// A delay takes the lowest free slot. That decides whether a mover that it starts has its turn
    /// in the same frame.
    fn begin_delay(&mut self, owner: Slot, firing: Firing) {
        let entities = &mut self.scene.entities;
        let is_free = |&slot: &Slot| {
            let (life, since) = (entities[slot].life, entities[slot].since);
            let has_rested = entities.state.time - f64::from(since) >= SLOT_REST;
            life == Life::Empty && (since <= SLOTS_REST_FROM || has_rested)
        };
        let Some(slot) = entities.roster.slots().find(is_free) else {
            return entities.exceed("delayed firings at a time", SPARE_SLOTS);
        };
        let target = entities[owner].target;
        let delay = &mut entities[slot];
        (delay.life, delay.link) = (Life::Delay, Some(owner));
        (delay.target, delay.signal) = (target, firing.signal);
        delay.activator = match firing.activator {
            Activator::Player => Activator::Player,
            _ => Activator::Nobody,
        };
        entities.set_due(slot, entities.now() + entities.roster[owner].delay);
    }

    pub(super) fn end_delay(&mut self, slot: Slot) {
        let (roster, delay) = (self.scene.entities.roster, self.scene.entities[slot]);
        self.remove_named(delay.link.and_then(|owner| roster[owner].killtarget));
        let firing = Firing {
            signal: delay.signal,
            ..Firing::toggle(delay.activator, None)
        };
        self.fire_name(delay.target, firing);
        self.empty_slot(slot);
    }

    fn fire_wall(&mut self, slot: Slot, signal: Signal) {
        let is_on = self.scene.entities[slot].is_on;
        if signal != if is_on { Signal::On } else { Signal::Off } {
            self.switch(slot);
        }
    }

    /// Switches a body on if it is off, and off if it is on. One that goes off keeps its turn in the
    /// search order, which the triggers that are being touched go on from.
    pub(super) fn switch(&mut self, slot: Slot) {
        self.scene.entities[slot].is_on ^= true;
        if self.scene.entities[slot].is_on {
            self.scene.place(slot);
        } else {
            self.scene.refresh(slot);
        }
    }

    fn change_target(&mut self, slot: Slot, target: Option<Name>) {
        let entities = &mut self.scene.entities;
        if let Some(subject) = entities.first_named(entities[slot].target) {
            entities[subject].target = target;
        }
    }
}

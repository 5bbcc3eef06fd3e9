//! The entities that only pass firings on or hold them back: relays, globals, masters and counters.

use super::classes::Draft;
use super::prelude::*;
use super::roster::{Roster, Spawned};
use super::state::Entities;

/// When a `trigger_auto` acts and a `multisource` comes into use, on the level's clock.
pub const FIRST_TIMER: f32 = 1.1;
/// How many inputs of a `multisource` count.
const MAX_INPUTS: usize = 32;

/// The states of a global, as keys give them.
const OFF: i32 = 0;
const ON: i32 = 1;
const DEAD: i32 = 2;

/// Flags: of a relay or counter, of an `env_global`, and of a counter.
const ONCE: i32 = 1;
const SETS_AT_SPAWN: i32 = 1;
const STARTS_AGAIN: i32 = 2;

/// A `trigger_relay` or a `trigger_auto`.
#[derive(Clone, Debug)]
pub struct Relay {
    signal: Signal,
    acts_once: bool,
    /// It acts when the level starts, and not when it is fired.
    pub is_auto: bool,
    /// The global that must be on by then.
    global: Option<Name>,
}

impl Relay {
    pub fn read(draft: &mut Draft) -> Class {
        Self::read_either(draft, false)
    }

    pub fn read_auto(draft: &mut Draft) -> Class {
        Self::read_either(draft, true)
    }

    fn read_either(draft: &mut Draft, is_auto: bool) -> Class {
        draft.read_firing();
        let keys = draft.keys;
        Class::Relay(Self {
            signal: match keys.whole("triggerstate") {
                0 => Signal::Off,
                2 => Signal::Toggle,
                _ => Signal::On,
            },
            acts_once: keys.has_flag(ONCE),
            is_auto,
            global: draft.names.read(keys, "globalstate"),
        })
    }
}

/// An `env_global`.
#[derive(Clone, Debug)]
pub struct GlobalSwitch {
    global: Option<Name>,
    /// The state that it sets. Any other number swaps on and off.
    mode: i32,
    /// The state that it sets by being spawned.
    initial: Option<i32>,
}

impl GlobalSwitch {
    pub fn read(draft: &mut Draft) -> Class {
        let keys = draft.keys;
        Class::GlobalSwitch(Self {
            global: draft.names.read(keys, "globalstate"),
            mode: keys.whole("triggermode"),
            initial: keys
                .has_flag(SETS_AT_SPAWN)
                .then(|| keys.whole("initialstate")),
        })
    }
}

/// Gives each global that something can set a slot, so that it is saved as the entities are.
pub fn add_globals(roster: &mut Roster) {
    let mut globals: Vec<(Name, Option<i32>)> = Vec::new();
    for entity in &roster.slots {
        if let Class::GlobalSwitch(switch) = &entity.class
            && let Some(name) = switch.global
        {
            match globals.iter_mut().find(|(known, _)| *known == name) {
                Some((_, initial)) => *initial = initial.or(switch.initial),
                None => globals.push((name, switch.initial)),
            }
        }
    }
    for (name, initial) in globals {
        let mut holder = Spawned::INERT;
        holder.initial.count = initial.unwrap_or(OFF);
        roster.globals.push((name, Slot::new(roster.slots.len())));
        roster.slots.push(holder);
    }
}

/// A `multisource`. It is open while all its inputs are on, and so is its global if it has one.
#[derive(Clone, Debug)]
pub struct Multisource {
    inputs: Vec<Slot>,
    global: Option<Name>,
}

impl Multisource {
    pub fn read(draft: &mut Draft) -> Class {
        Class::Multisource(Self {
            inputs: Vec::new(),
            global: draft.names.read(draft.keys, "globalstate"),
        })
    }
}

/// Finds the inputs of each `multisource`: what targets it, and then the managers that list it.
pub fn connect_multisources(roster: &mut Roster) {
    for slot in roster.slots() {
        let (Class::Multisource(_), Some(name)) = (&roster[slot].class, roster[slot].name) else {
            continue;
        };
        let targets = |&it: &Slot| roster[it].initial.target == Some(name);
        let lists = |&it: &Slot| matches!(&roster[it].class, Class::Manager(it) if it.lists(name));
        let inputs = roster
            .slots()
            .filter(targets)
            .chain(roster.slots().filter(lists));
        let inputs = inputs.take(MAX_INPUTS).collect();
        if let Class::Multisource(source) = &mut roster.slots[slot.index()].class {
            source.inputs = inputs;
        }
    }
}

/// A `game_counter` or a `game_counter_set`.
#[derive(Clone, Debug)]
pub struct Counter {
    /// The count that it starts from, or sets.
    start: i32,
    /// The count at which it fires.
    goal: i32,
    acts_once: bool,
    starts_again: bool,
}

impl Counter {
    pub fn read(draft: &mut Draft) -> Class {
        Class::Counter(Self::read_either(draft))
    }

    pub fn read_setter(draft: &mut Draft) -> Class {
        Class::CounterSetter(Self::read_either(draft))
    }

    fn read_either(draft: &mut Draft) -> Self {
        draft.read_master();
        let keys = draft.keys;
        let start = keys.number("frags") as i32;
        draft.entity.initial.count = start;
        Self {
            start,
            goal: keys.number("health") as i32,
            acts_once: keys.has_flag(ONCE),
            starts_again: keys.has_flag(STARTS_AGAIN),
        }
    }
}

impl Entities<'_> {
    /// Whether an entity's master is a `multisource` that is not open.
    #[inline]
    pub(super) fn is_locked(&self, slot: Slot) -> bool {
        let master = self.first_named(self.roster[slot].master);
        master.is_some_and(|master| match &self.roster[master].class {
            Class::Multisource(source) => !self.is_open(master, source),
            _ => false,
        })
    }

    fn is_open(&self, slot: Slot, source: &Multisource) -> bool {
        let (is_in_use, inputs_on) = (self[slot].is_connected, self[slot].count.trailing_ones());
        is_in_use && inputs_on as usize >= source.inputs.len() && self.allows(source.global)
    }

    /// Whether there is no global to ask, or it is on.
    fn allows(&self, global: Option<Name>) -> bool {
        global.is_none()
            || self
                .holder(global)
                .is_some_and(|slot| self[slot].count == ON)
    }

    fn holder(&self, global: Option<Name>) -> Option<Slot> {
        let found = self
            .roster
            .globals
            .iter()
            .find(|&&(name, _)| Some(name) == global);
        found.map(|&(_, slot)| slot)
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    pub(super) fn fire_relay(&mut self, slot: Slot, relay: &Relay) {
        if !relay.is_auto {
            self.pass_on(slot, relay);
        }
    }

    pub(super) fn run_auto(&mut self, slot: Slot, relay: &Relay) {
        if self.scene.entities.allows(relay.global) {
            self.pass_on(slot, relay);
        }
    }

    fn pass_on(&mut self, slot: Slot, relay: &Relay) {
        let firing = Firing {
            signal: relay.signal,
            ..Firing::toggle(Activator::Entity(slot), Some(slot))
        };
        self.signal_targets(slot, firing);
        if relay.acts_once {
            self.scene.entities.remove(slot);
        }
    }

    pub(super) fn switch_global(&mut self, switch: &GlobalSwitch) {
        let Some(holder) = self.scene.entities.holder(switch.global) else {
            return;
        };
        let state = &mut self.scene.entities[holder].count;
        *state = match (switch.mode, *state) {
            (set @ (OFF | ON | DEAD), _) => set,
            (_, OFF) => ON,
            (_, ON) => OFF,
            (_, other) => other,
        };
    }

    /// Flips the input of whatever fires it, or else the last.
    pub(super) fn fire_multisource(&mut self, slot: Slot, source: &Multisource, firing: Firing) {
        let entities = &mut self.scene.entities;
        let own = source
            .inputs
            .iter()
            .position(|&it| Some(it) == firing.source);
        if let Some(input) = own.or(source.inputs.len().checked_sub(1))
            && entities[slot].is_connected
        {
            entities[slot].count ^= 1 << input;
        }
        if entities.is_open(slot, source) {
            let firing = Firing {
                signal: source.global.map_or(Signal::Toggle, |_| Signal::On),
                ..Firing::toggle(Activator::Nobody, Some(slot))
            };
            self.signal_targets(slot, firing);
        }
    }

    pub(super) fn fire_counter(&mut self, slot: Slot, counter: &Counter, firing: Firing) {
        if self.scene.entities.is_locked(slot) {
            return;
        }
        let count = &mut self.scene.entities[slot].count;
        *count = match firing.signal {
            Signal::Toggle | Signal::On => count.saturating_add(1),
            Signal::Off => count.saturating_sub(1),
            Signal::Set => firing.value,
        };
        if *count != counter.goal {
            return;
        }
        self.fire_targets(slot, firing.activator);
        if counter.acts_once {
            self.scene.entities.remove(slot);
        }
        if counter.starts_again {
            self.scene.entities[slot].count = counter.start;
        }
    }

    pub(super) fn fire_counter_setter(&mut self, slot: Slot, setter: &Counter, by: Activator) {
        if self.scene.entities.is_locked(slot) {
            return;
        }
        let firing = Firing {
            signal: Signal::Set,
            value: setter.start,
            ..Firing::toggle(by, Some(slot))
        };
        self.signal_targets(slot, firing);
        if setter.acts_once {
            self.scene.entities.remove(slot);
        }
    }
}

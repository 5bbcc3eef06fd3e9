//! `target_multimanager`, which uses up to 40 names, each after a delay of its own.

use serde::{Deserialize, Serialize};

use crate::quake3::Quake3;
use crate::quake3::entities::keys::{Keys, decimal};
use crate::quake3::entities::kind::Kind;
use crate::quake3::entities::{Activator, Layout};
use crate::quake3::game::Game;
use crate::quake3::slots::Slot;
use crate::{Hooks, Rules};

// The bits of `spawnflags`.
const ADDS_WAIT: i32 = 4;
const SPACES_BY_WAIT: i32 = 8;

const MAX_ENTRIES: usize = 40;
/// An entry with no more delay than this is used at once, in seconds.
const NO_DELAY_S: f32 = 0.001;

#[derive(Debug)]
pub struct MultiManager {
    entries: Vec<Entry>,
}

#[derive(Debug)]
struct Entry {
    name: String,
    delay_s: f32,
    /// The entities of that name that can be used.
    targets: Vec<usize>,
}

/// An entry that waits for its time, in a slot of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DelayedUse {
    manager: usize,
    entry: usize,
    pub(super) activator: Activator,
    pub due: i32,
}

impl DelayedUse {
    /// Whether that level could have it.
    pub fn is_valid(&self, layout: &Layout) -> bool {
        let manager = (self.manager < layout.entity_count()).then(|| layout.kind(self.manager));
        matches!(manager, Some(Kind::MultiManager(it)) if self.entry < it.entries.len())
            && self.activator.is_none_or(|who| who < layout.players)
    }
}

impl MultiManager {
    /// Reads the keys `target01` to `target40`. Each holds `NAME` or `SECONDS:NAME`.
    pub fn new(keys: Keys) -> Self {
        let wait_s = keys.number("wait").unwrap_or(1.0);
        let entry = |(text, place): (&str, u8)| {
            let (own_s, name) = match text.split_once(':') {
                Some((seconds, name)) => (Some(decimal(seconds)), name),
                None => (None, text),
            };
            let added_s = match own_s {
                _ if keys.has_flag(SPACES_BY_WAIT) => wait_s * f32::from(place),
                Some(_) if !keys.has_flag(ADDS_WAIT) => 0.0,
                _ => wait_s,
            };
            Entry {
                name: name.to_owned(),
                delay_s: own_s.unwrap_or(0.0) + added_s,
                targets: Vec::new(),
            }
        };
        let texts = (1..=MAX_ENTRIES).filter_map(|at| keys.0.get(&format!("target{at:02}")));
        let entries = texts.zip(1..).map(entry).collect();
        Self { entries }
    }

    /// The manager with each entry's entities, which `named` finds.
    pub fn resolved(&self, named: impl Fn(&str) -> Vec<usize>) -> Self {
        let resolved = |entry: &Entry| Entry {
            name: entry.name.clone(),
            delay_s: entry.delay_s,
            targets: named(&entry.name),
        };
        let entries = self.entries.iter().map(resolved).collect();
        Self { entries }
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Sets every entry going, unless some are not done since the last use.
    pub(in crate::quake3::entities) fn use_manager(
        &mut self,
        entity: usize,
        manager: &MultiManager,
        activator: Activator,
        depth: usize,
    ) {
        if self.entity(entity).is_none_or(|it| it.entries_left > 0) {
            return;
        }
        self.change_entity(entity, |it| it.entries_left = manager.entries.len() as u8);
        for (place, entry) in manager.entries.iter().enumerate() {
            // Such an entry is never done, so the manager works only once.
            if entry.targets.is_empty() {
                continue;
            }
            if entry.delay_s <= NO_DELAY_S {
                self.use_one(&entry.targets, activator, depth);
                self.finish_entry(entity);
                continue;
            }
            self.occupy_slot(Slot::DelayedUse(DelayedUse {
                manager: entity,
                entry: place,
                activator,
                due: self.now().saturating_add((1000.0 * entry.delay_s) as i32),
            }));
        }
    }

    pub fn run_delayed_use(&mut self, slot: usize, delayed: DelayedUse) {
        if let Kind::MultiManager(manager) = self.layout.kind(delayed.manager) {
            for &target in &manager.entries[delayed.entry].targets {
                self.use_entity(target, delayed.activator, 1);
            }
        }
        self.end_delayed_use(slot, delayed);
    }

    pub(super) fn end_delayed_use(&mut self, slot: usize, delayed: DelayedUse) {
        self.free_slot(slot);
        self.finish_entry(delayed.manager);
    }

    fn finish_entry(&mut self, manager: usize) {
        self.change_entity(manager, |state| {
            state.entries_left = state.entries_left.saturating_sub(1);
        });
    }
}

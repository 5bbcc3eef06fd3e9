//! `multi_manager`: fires a list of names, each after its own delay.

use super::classes::Draft;
use super::keys::number;
use super::prelude::*;

/// How many names count. Later ones are left out.
const MAX_NAMES: usize = 16;
/// The keys that are no names.
const ORDINARY_KEYS: [&str; 7] = [
    "classname",
    "targetname",
    "origin",
    "angle",
    "angles",
    "spawnflags",
    "wait",
];

#[derive(Clone, Debug)]
pub struct Manager {
    /// Each name with its delay in seconds, the shortest first.
    schedule: Vec<(Name, f32)>,
}

impl Manager {
    pub fn read(draft: &mut Draft) -> Class {
        let is_ordinary = |key: &str| ORDINARY_KEYS.iter().any(|it| it.eq_ignore_ascii_case(key));
        let listed = draft
            .keys
            .entity
            .keys
            .iter()
            .filter(|(key, _)| !is_ordinary(key));
        let read = listed.take(MAX_NAMES).map(|(key, delay)| {
            // A `#` and what follows it lets one name be listed twice.
            let name = key.split_once('#').map_or(key.as_str(), |(name, _)| name);
            (draft.names.number(name), number(delay) + 0.0)
        });
        let mut schedule: Vec<_> = read.collect();
        schedule.sort_by(|first, second| first.1.total_cmp(&second.1));
        Class::Manager(Self { schedule })
    }

    pub fn lists(&self, name: Name) -> bool {
        self.schedule.iter().any(|&(listed, _)| listed == name)
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Starts a manager, unless it is running. Even a delay of 0 waits for its turn in a frame.
    pub(super) fn fire_manager(&mut self, slot: Slot, activator: Activator) {
        let entities = &mut self.scene.entities;
        let now = entities.now();
        let status = &mut entities[slot];
        if status.phase == Phase::AtStart {
            (status.phase, status.since, status.activator) = (Phase::Outbound, now, activator);
            entities.set_due(slot, now);
        }
    }

    pub(super) fn run_manager(&mut self, slot: Slot, manager: &Manager) {
        let status = self.scene.entities[slot];
        let elapsed = self.scene.entities.now() - status.since;
        for &(name, delay) in manager.schedule.iter().skip(status.count as usize) {
            if delay > elapsed {
                return self.scene.entities.set_due(slot, status.since + delay);
            }
            self.fire_name(Some(name), Firing::toggle(status.activator, Some(slot)));
            self.scene.entities[slot].count += 1;
        }
        let status = &mut self.scene.entities[slot];
        (status.phase, status.activator) = (Phase::AtStart, Activator::Nobody);
        (status.since, status.count) = (0.0, 0);
    }
}

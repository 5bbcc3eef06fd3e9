//! The table of everything that is not a player. Its order is the order in which they act.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::entities::{DelayedUse, EntityState};
use super::weapons::{AttachedHook, Projectile};
use crate::Error;

/// How long an explosion, a bullet mark or a teleport flash holds its slot.
const EFFECT_MS: i32 = 300;
/// How long a freed slot waits before it is reused.
const REUSE_DELAY_MS: i32 = 1000;
/// A slot that is freed in so much of the level's beginning can be reused at once.
const WARM_UP_MS: i32 = 2000;
/// How much of that is over in a level that is ready at clock 0.
const READY_MS: i32 = 300;

const ALWAYS: i32 = i32::MIN;
const NEVER: i32 = i32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Slot {
    Free {
        usable_at: i32,
    },
    Effect {
        ends_at: i32,
    },
    /// The map's entity of the same index.
    MapEntity(EntityState),
    Projectile(Projectile),
    Hook(AttachedHook),
    DelayedUse(DelayedUse),
}

impl Slot {
    pub const UNUSED: Self = Self::Free { usable_at: 0 };

    pub fn effect(now: i32) -> Self {
        let ends_at = now + EFFECT_MS + 1;
        Self::Effect { ends_at }
    }

    fn is_usable(&self, now: i32) -> bool {
        matches!(*self, Self::Free { usable_at } if usable_at <= now)
    }

    /// The first time at which it has something to do.
    #[inline]
    fn wakes_at(&self) -> i32 {
        match self {
            Self::Free { .. } => NEVER,
            Self::Effect { ends_at } => *ends_at,
            Self::MapEntity(entity) if entity.is_moving() => ALWAYS,
            Self::MapEntity(entity) => entity.due.unwrap_or(NEVER),
            Self::Projectile(_) => ALWAYS,
            Self::Hook(hook) => hook.follows_at().unwrap_or(NEVER),
            Self::DelayedUse(delayed) => delayed.due,
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Slots {
    all: Vec<Slot>,
    /// The slots that may have something to do, now or later, in order. A frame visits no others.
    active: Vec<u16>,
    /// How many of the first slots began as the map's entities.
    entities: usize,
    limit: usize,
    warm_up_until: i32,
    /// No slot has anything to do before this time.
    wakes_at: i32,
}

impl Slots {
    /// A table that begins with the map's entities, and has room for `spare` more. The players come
    /// at `clock_ms`.
    pub fn new(entities: impl ExactSizeIterator<Item = Slot>, spare: usize, clock_ms: i32) -> Self {
        let (count, limit) = (entities.len(), entities.len() + spare);
        Self {
            all: with_room(entities, limit),
            active: with_room(0..count as u16, limit),
            entities: count,
            limit,
            warm_up_until: WARM_UP_MS - if clock_ms == 0 { READY_MS } else { 0 },
            wakes_at: if count == 0 { NEVER } else { ALWAYS },
        }
    }

    pub fn all(&self) -> &[Slot] {
        &self.all
    }

    /// Puts something in the lowest slot that can be reused, or else in a new one.
    pub fn occupy(&mut self, slot: Slot, now: i32) -> Result<usize, Error> {
        let reusable = self.all.iter().position(|slot| slot.is_usable(now));
        let index = reusable.unwrap_or(self.all.len());
        if index == self.limit {
            let what = "projectiles and effects at once";
            let most = self.limit - self.entities;
            return Err(Error::Limit { what, most });
        }
        if reusable.is_none() {
            self.all.push(slot);
        }
        self[index] = slot;
        Ok(index)
    }

    pub fn free(&mut self, index: usize, now: i32) {
        let usable_at = match now > self.warm_up_until {
            true => now + REUSE_DELAY_MS,
            false => now,
        };
        self.all[index] = Slot::Free { usable_at };
    }

    #[inline]
    pub fn are_idle(&self, now: i32) -> bool {
        now < self.wakes_at
    }

    /// The first slot from `index` on that may have something to do.
    #[inline]
    pub fn next_active(&self, index: usize) -> Option<usize> {
        let place = self.active.partition_point(|&at| usize::from(at) < index);
        self.active.get(place).map(|&at| at.into())
    }

    /// Ends a frame: notes which slots still have work to do and when, and drops the free ones at
    /// the end.
    pub fn finish_frame(&mut self, now: i32) {
        self.wakes_at = NEVER;
        self.active.retain(|&index| {
            let wakes_at = self.all[usize::from(index)].wakes_at();
            self.wakes_at = self.wakes_at.min(wakes_at);
            wakes_at != NEVER
        });
        let spare = self.all[self.entities..].iter().rev();
        let unused = spare.take_while(|slot| slot.is_usable(now)).count();
        self.all.truncate(self.all.len() - unused);
    }

    /// Whether this table, which was loaded, could be a state of `own`. What is in each slot is for
    /// the caller to check.
    pub fn fit(&self, own: &Self) -> bool {
        let is_known = |&index: &u16| usize::from(index) < self.all.len();
        (self.entities, self.limit) == (own.entities, own.limit)
            && (self.entities..=self.limit).contains(&self.all.len())
            && self.active.is_sorted_by(|first, next| first < next)
            && self.active.iter().all(is_known)
    }
}

/// A list that can grow to `limit` without allocating.
fn with_room<T>(items: impl Iterator<Item = T>, limit: usize) -> Vec<T> {
    let mut list = Vec::with_capacity(limit);
    list.extend(items);
    list
}

impl Clone for Slots {
    fn clone(&self) -> Self {
        Self {
            all: with_room(self.all.iter().copied(), self.limit),
            active: with_room(self.active.iter().copied(), self.limit),
            ..*self
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.all.clone_from(&source.all);
        self.active.clone_from(&source.active);
        (self.entities, self.limit) = (source.entities, source.limit);
        (self.warm_up_until, self.wakes_at) = (source.warm_up_until, source.wakes_at);
    }
}

impl Index<usize> for Slots {
    type Output = Slot;

    fn index(&self, index: usize) -> &Slot {
        &self.all[index]
    }
}

impl IndexMut<usize> for Slots {
    /// Any change may give the slot something to do, so the next frame looks.
    fn index_mut(&mut self, index: usize) -> &mut Slot {
        self.wakes_at = ALWAYS;
        if let Err(place) = self.active.binary_search(&(index as u16)) {
            self.active.insert(place, index as u16);
        }
        &mut self.all[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slot_taken(freed_at: i32, now: i32) -> usize {
        let mut slots = Slots::new(
            [Slot::MapEntity(EntityState::default()); 2].into_iter(),
            8,
            0,
        );
        slots.free(0, freed_at);
        slots.occupy(Slot::effect(now), now).unwrap()
    }

    #[test]
    fn a_freed_slot_rests_for_a_second_unless_the_level_is_new() {
        assert_eq!(slot_taken(5000, 5999), 2);
        assert_eq!(slot_taken(5000, 6000), 0);
        assert_eq!(slot_taken(1000, 1000), 0);
    }
}

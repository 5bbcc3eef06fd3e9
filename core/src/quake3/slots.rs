//! The table of everything that is not a player. Its order is the order in which they act.

use std::ops::{Index, IndexMut};

use super::entities::EntityState;
use super::weapons::{AttachedHook, Projectile};
use crate::Error;

/// How long an explosion, a bullet mark or a teleport flash holds its slot.
const EFFECT_MS: i32 = 300;
/// How long a freed slot waits before it is reused.
const REUSE_DELAY_MS: i32 = 1000;
/// Slots freed up to this time can be reused at once. That is the level's first 2000 ms, of which
/// 300 are over when the clock starts.
const WARM_UP_MS: i32 = 1700;

const ALWAYS: i32 = i32::MIN;
const NEVER: i32 = i32::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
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
}

impl Slot {
    pub fn freed(now: i32) -> Self {
        let rest = if now > WARM_UP_MS { REUSE_DELAY_MS } else { 0 };
        let usable_at = now + rest;
        Self::Free { usable_at }
    }

    pub fn effect(now: i32) -> Self {
        let ends_at = now + EFFECT_MS + 1;
        Self::Effect { ends_at }
    }

    fn is_usable(&self, now: i32) -> bool {
        matches!(*self, Self::Free { usable_at } if usable_at <= now)
    }

    /// The first time at which it has something to do.
    fn wakes_at(&self, now: i32) -> i32 {
        match *self {
            Self::Free { usable_at } if usable_at > now => usable_at,
            Self::Free { .. } => NEVER,
            Self::Effect { ends_at } => ends_at,
            Self::MapEntity(entity) if entity.is_travelling() => ALWAYS,
            Self::MapEntity(entity) => entity.due.unwrap_or(NEVER),
            Self::Projectile(_) => ALWAYS,
            Self::Hook(hook) => hook.follows_at().unwrap_or(NEVER),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Slots {
    all: Vec<Slot>,
    /// How many of the first slots began as the map's entitys.
    entities: usize,
    limit: usize,
    /// No slot has anything to do before this time.
    wakes_at: i32,
}

impl Slots {
    /// A table that begins with the map's entitys, and has room for `spare` more.
    pub fn new(entities: usize, spare: usize) -> Self {
        let limit = entities + spare;
        let mut all = Vec::with_capacity(limit);
        all.resize(entities, Slot::MapEntity(EntityState::default()));
        Self {
            all,
            entities,
            limit,
            wakes_at: NEVER,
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

    #[inline]
    pub fn are_idle(&self, now: i32) -> bool {
        now < self.wakes_at
    }

    /// Ends a frame: drops the free slots at the end, and notes when a slot next has work to do.
    pub fn finish_frame(&mut self, now: i32) {
        let spare = self.all[self.entities..].iter().rev();
        let unused = spare.take_while(|slot| slot.is_usable(now)).count();
        self.all.truncate(self.all.len() - unused);
        let times = self.all.iter().map(|slot| slot.wakes_at(now));
        self.wakes_at = times.min().unwrap_or(NEVER);
    }
}

impl Clone for Slots {
    fn clone(&self) -> Self {
        let mut all = Vec::with_capacity(self.limit);
        all.extend_from_slice(&self.all);
        Self { all, ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.all.clone_from(&source.all);
        (self.entities, self.limit, self.wakes_at) =
            (source.entities, source.limit, source.wakes_at);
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
        &mut self.all[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn slot_taken(freed_at: i32, now: i32) -> usize {
        let mut slots = Slots::new(2, 8);
        slots[0] = Slot::freed(freed_at);
        slots.occupy(Slot::effect(now), now).unwrap()
    }

    #[test]
    fn a_freed_slot_rests_for_a_second_unless_the_level_is_new() {
        assert_eq!(slot_taken(5000, 5999), 2);
        assert_eq!(slot_taken(5000, 6000), 0);
        assert_eq!(slot_taken(1000, 1000), 0);
    }
}

//! The table of everything that is not a player. Its order is the order in which they act.

use std::ops::{Index, IndexMut};

use super::entities::ThingState;
use super::weapons::{AttachedHook, Projectile};
use crate::Error;

/// How long an explosion, a bullet mark or a teleport flash holds its slot.
const EFFECT_MS: i32 = 300;
/// How long a slot lies unused after it is freed.
const REST_MS: i32 = 1000;
/// Slots freed until this time need no rest: the level's first 2000 ms, of which 300 are over
/// when the clock starts.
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
    /// The map's thing of the same index.
    Thing(ThingState),
    Projectile(Projectile),
    Hook(AttachedHook),
}

impl Slot {
    pub fn freed(now: i32) -> Self {
        let rest = if now > WARM_UP_MS { REST_MS } else { 0 };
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
            Self::Thing(thing) if thing.is_travelling() => ALWAYS,
            Self::Thing(thing) => thing.due.unwrap_or(NEVER),
            Self::Projectile(_) => ALWAYS,
            Self::Hook(hook) => hook.follows_at().unwrap_or(NEVER),
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Slots {
    all: Vec<Slot>,
    /// How many of the first slots began as the map's things.
    things: usize,
    limit: usize,
    /// No slot has anything to do before this time.
    wakes_at: i32,
}

impl Slots {
    /// A table that begins with the map's things, and has room for `spare` more.
    pub fn new(things: usize, spare: usize) -> Self {
        let limit = things + spare;
        let mut all = Vec::with_capacity(limit);
        all.resize(things, Slot::Thing(ThingState::default()));
        Self {
            all,
            things,
            limit,
            wakes_at: NEVER,
        }
    }

    pub fn all(&self) -> &[Slot] {
        &self.all
    }

    /// Puts something in the lowest slot that has rested, or else in a new one.
    pub fn occupy(&mut self, slot: Slot, now: i32) -> Result<usize, Error> {
        let rested = self.all.iter().position(|slot| slot.is_usable(now));
        let index = rested.unwrap_or(self.all.len());
        if index == self.limit {
            let (what, most) = ("projectiles and effects at once", self.limit - self.things);
            return Err(Error::Limit { what, most });
        }
        if rested.is_none() {
            self.all.push(slot);
        }
        self[index] = slot;
        Ok(index)
    }

    #[inline]
    pub fn are_idle(&self, now: i32) -> bool {
        now < self.wakes_at
    }

    /// Ends a frame's work: lets go of spare slots at the end, and notes when there is more to do.
    pub fn settle(&mut self, now: i32) {
        let spare = self.all[self.things..].iter().rev();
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
        (self.things, self.limit, self.wakes_at) = (source.things, source.limit, source.wakes_at);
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

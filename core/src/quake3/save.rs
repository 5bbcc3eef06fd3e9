//! A game's state as bytes, and the checks that make a loaded one safe to play on.
//!
//! Whatever a script can set may have any value, since a tick must bear that anyway. The checks are
//! of the rest: positions in lists, and times that a tick adds to.

use super::entities::Layout;
use super::game::LAST_MS;
use super::health::{SECOND_MS, WORST_DROWNING};
use super::slots::Slot;
use super::state::{Client, Clock};
use super::{Player, State};
use crate::save::{MAX_COUNT, Reader, Writer, require};
use crate::{Error, Record, Weapon};

/// A player's own clock is never farther than this from the server's, in milliseconds.
const CLOCK_LEEWAY_MS: u32 = 60_000;

impl<M: Record + Default> State<M> {
    pub(super) fn write(&self, writer: &mut Writer) -> Result<(), Error> {
        // Every field is named, so that a new one cannot be left out.
        let Self {
            clock,
            random,
            launches,
            clients,
            bodies,
            slots,
            times,
        } = self;
        writer.put(&(clock, random, launches, clients, bodies, slots, times))?;
        self.memories().try_for_each(|memory| writer.record(memory))
    }

    /// Reads a state for the game that has that layout, and is in the state `own`.
    pub(super) fn read(reader: &mut Reader, own: &Self, layout: &Layout) -> Result<Self, Error> {
        let (clock, random, launches, clients, bodies, slots, times) = reader.take()?;
        let mut state = Self {
            clock,
            random,
            launches,
            clients,
            bodies,
            slots,
            times,
        };
        state.check(own, layout)?;
        for client in &mut state.clients {
            client.memory = reader.record()?;
        }
        Ok(state)
    }

    pub(super) fn check(&self, own: &Self, layout: &Layout) -> Result<(), Error> {
        let Clock { now, previous } = self.clock;
        require([0, previous, now, LAST_MS].is_sorted(), "the clock")?;
        require(self.launches <= MAX_COUNT, "the count of projectiles")?;
        require(self.clients.len() == layout.players, "the count of players")?;
        require(self.bodies.fit(&own.bodies), "the table of bodies")?;
        require(self.slots.fit(&own.slots), "the table of entities")?;
        require(self.times.fits(&own.times), "the table of items' times")?;
        for (who, client) in self.clients.iter().enumerate() {
            require(self.can_have(who, client), "a player")?;
        }
        for (index, slot) in self.slots.all().iter().enumerate() {
            match slot {
                Slot::Free { .. } | Slot::Effect { .. } => {}
                Slot::MapEntity(it) => require(it.is_valid(index, layout), "an entity")?,
                Slot::Projectile(it) => require(it.is_valid(layout.players, now), "a projectile")?,
                Slot::Hook(it) => require(it.is_valid(layout.players), "a hook")?,
                Slot::DelayedUse(it) => require(it.is_valid(layout), "a delayed firing")?,
            }
        }
        Ok(())
    }

    fn can_have(&self, who: usize, client: &Client<M>) -> bool {
        let is_own_hook = |slot: usize| match self.slots.all().get(slot) {
            Some(Slot::Hook(hook)) => hook.owner() == who,
            Some(Slot::Projectile(it)) => {
                it.weapon == Weapon::Grapple && usize::from(it.owner) == who
            }
            _ => false,
        };
        client.clock_ms.abs_diff(self.clock.now) <= CLOCK_LEEWAY_MS
            && client.hook.is_none_or(is_own_hook)
            && client.player.hulls.are_valid()
            && has_valid_timers(&client.player)
    }
}

fn has_valid_timers(player: &Player) -> bool {
    (0..=LAST_MS).contains(&player.died_at)
        && (0..SECOND_MS).contains(&player.second_ms)
        && (0..=WORST_DROWNING).contains(&player.drowning_damage)
}

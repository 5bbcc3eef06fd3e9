//! Everything that lasts from one tick to the next.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::bodies::Bodies;
use super::entities::{LastPad, PlayerTimes, Run};
use super::math::Random;
use super::slots::{Slot, Slots};
use super::{Player, Projectile};
use crate::Command;
use crate::stage::Spawn;

/// One player, with what the rules remember and the latest input.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Client<M> {
    pub player: Player,
    /// It is saved as a [`Record`](crate::Record), which needs no further bound.
    #[serde(skip)]
    pub memory: M,
    pub command: Command,
    /// The time up to which the player has moved.
    pub clock_ms: i32,
    /// The slot of the player's hook.
    pub hook: Option<usize>,
    /// The command before the latest held attack.
    pub attack_was_down: bool,
    /// The life that has begun, until its first command.
    pub spawn: Option<Spawn>,
    pub last_pad: LastPad,
    pub run: Run,
    /// Where the player began. In a level without spawn points it respawns there.
    pub first_origin: Vec3,
}

/// The server's clock, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub now: i32,
    /// The time of the frame before.
    pub previous: i32,
}

/// A game at one moment: its players, projectiles, movers, items, clock and random numbers.
///
/// To roll back, keep a clone and [`restore`](super::Server::restore) it. `clone_from` between
/// states of one server never allocates. `M` is what the rules remember of each player.
#[derive(Debug, PartialEq)]
pub struct State<M> {
    pub(super) clock: Clock,
    pub(super) random: Random,
    /// How many projectiles there have been.
    pub(super) launches: u64,
    pub(super) clients: Vec<Client<M>>,
    pub(super) bodies: Bodies,
    pub(super) slots: Slots,
    pub(super) times: PlayerTimes,
}

impl<M> State<M> {
    /// The time of the last frame, in milliseconds on the level's clock.
    #[must_use]
    pub fn now_ms(&self) -> i32 {
        self.clock.now
    }

    /// The players, in order.
    pub fn players(&self) -> impl ExactSizeIterator<Item = &Player> {
        self.clients.iter().map(|client| &client.player)
    }

    /// What the rules remember of each player, in order.
    pub fn memories(&self) -> impl ExactSizeIterator<Item = &M> {
        self.clients.iter().map(|client| &client.memory)
    }

    /// Each player's timed run, in order. Only DeFRaG has a timer.
    pub fn runs(&self) -> impl ExactSizeIterator<Item = &Run> {
        self.clients.iter().map(|client| &client.run)
    }

    /// The projectiles in flight or at rest, in the order in which they move.
    pub fn projectiles(&self) -> impl Iterator<Item = &Projectile> {
        self.slots.all().iter().filter_map(|slot| match slot {
            Slot::Projectile(projectile) => Some(projectile),
            _ => None,
        })
    }
}

impl<M: Copy> Clone for State<M> {
    fn clone(&self) -> Self {
        Self {
            clients: self.clients.clone(),
            bodies: self.bodies.clone(),
            slots: self.slots.clone(),
            times: self.times.clone(),
            ..*self
        }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.clock, self.random, self.launches) = (source.clock, source.random, source.launches);
        self.clients.clear();
        self.clients.extend_from_slice(&source.clients);
        self.bodies.clone_from(&source.bodies);
        self.slots.clone_from(&source.slots);
        self.times.clone_from(&source.times);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::quake3::bodies::Body;

    #[test]
    fn sixteen_players_are_replayed_for_eight_ticks_within_100_kb() {
        /// More than CPM remembers.
        type Memory = [i32; 4];
        /// What `strafekit-embed` and a small mod add for each player.
        const LAYERS_BYTES: usize = 96;
        // One restore, and a snapshot for each tick.
        let copies = 1 + 8;
        let player = size_of::<Client<Memory>>() + size_of::<Body>() + LAYERS_BYTES;
        assert!(copies * 16 * player < 100_000, "{player} bytes a player");
    }
}

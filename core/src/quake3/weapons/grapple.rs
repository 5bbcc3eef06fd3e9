//! The grappling hook: throwing it, its taking hold, and letting go.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Shot;
use crate::quake3::Quake3;
use crate::quake3::game::Game;
use crate::quake3::math::snapped_toward;
use crate::quake3::slots::Slot;
use crate::quake3::space::Hit;
use crate::{Event, EventKind, Hooks, Rules, Weapon};

/// A hook in a player catches up with that player once, this long after it hit.
const FOLLOW_MS: i32 = 100;

/// A hook that has taken hold.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AttachedHook {
    owner: usize,
    /// The player that it has yet to catch up with, and when.
    follows: Option<(usize, i32)>,
}

impl AttachedHook {
    pub fn follows_at(&self) -> Option<i32> {
        self.follows.map(|(_, time)| time)
    }

    pub fn owner(&self) -> usize {
        self.owner
    }

    /// Whether a game of so many players could have it.
    pub fn is_valid(&self, players: usize) -> bool {
        self.owner < players && self.follows.is_none_or(|(victim, _)| victim < players)
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Throws the hook, once for each press of attack.
    pub(super) fn throw_hook(&mut self, shot: &Shot) {
        let client = &mut self.state.clients[shot.shooter];
        if !std::mem::replace(&mut client.player.grapple_latch, true) && client.hook.is_none() {
            self.state.clients[shot.shooter].hook = self.launch(shot);
        }
    }

    pub(super) fn attach_hook(&mut self, slot: usize, owner: usize, hit: &Hit, base: Vec3) {
        let victim = self.victim(hit).filter(|&body| body < self.layout.players);
        let place = victim.map_or(hit.trace.end, |victim| self.centre_of(victim));
        let point = snapped_toward(place, base, self.settings.defrag);
        let follows = victim.map(|victim| (victim, self.now() + FOLLOW_MS));
        self.state.slots[slot] = Slot::Hook(AttachedHook { owner, follows });
        self.spawn_effect();
        let player = self.player(owner);
        (player.grapple_pull, player.grapple_point) = (true, point);
        let event = Event::new(EventKind::Hook).with_weapon(Weapon::Grapple);
        self.emit(owner, event.with_vector(point));
    }

    pub fn run_hook(&mut self, slot: usize, AttachedHook { owner, follows }: AttachedHook) {
        let Some((victim, _)) = follows.filter(|&(_, time)| time <= self.now()) else {
            return;
        };
        let (centre, defrag) = (self.centre_of(victim), self.settings.defrag);
        let point = &mut self.player(owner).grapple_point;
        *point = snapped_toward(centre, *point, defrag);
        let follows = None;
        self.state.slots[slot] = Slot::Hook(AttachedHook { owner, follows });
    }

    /// Letting go needs the grapple in hand, so a switch with attack held keeps the pull.
    #[inline]
    pub fn let_go_of_hook(&mut self, who: usize) {
        let client = &self.state.clients[who];
        if client.player.weapon == Weapon::Grapple && !client.command.attack {
            self.release_hook(who);
        }
    }

    pub fn release_hook(&mut self, who: usize) {
        let client = &mut self.state.clients[who];
        client.player.grapple_pull = false;
        if let Some(slot) = client.hook.take() {
            self.free_slot(slot);
        }
    }

    fn centre_of(&self, player: usize) -> Vec3 {
        let body = &self.state.bodies[player];
        body.origin + body.shape.centre()
    }
}

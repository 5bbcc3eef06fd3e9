//! A dead player's return to life.

use arrayvec::ArrayVec;
use glam::Vec3;

use super::bodies::Found;
use super::damage::DamageInfo;
use super::entities::{LastPad, Run, SPAWN_LIFT};
use super::game::Game;
use super::health::SECOND_MS;
use super::hulls::STANDING_HULL;
use super::player::{INFINITE_AMMO, Life};
use super::{MAX_ENTITIES, Player, Quake3};
use crate::stage::{Cause, Respawn, Spawn};
use crate::{Event, EventKind, Hooks, Rules, Start, Weapon};

/// How long a player stays dead at least.
const DELAY_MS: i32 = 1700;
const DEFRAG_DELAY_MS: i32 = 250;

pub const SPAWN_HEALTH: i32 = 125;
pub const SPAWN_BULLETS: i32 = 100;
/// How long the ground is slick at first.
const SLICK_MS: i32 = 100;
/// How far a new player's own clock is set back. That much longer a move drops it to the floor.
const SETTLING_MS: i32 = 100;

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    #[cold]
    pub fn consider_respawn(&mut self, who: usize) {
        let client = &self.state.clients[who];
        let (delay_ms, is_asked_for) = match self.settings.defrag {
            true => (
                DEFRAG_DELAY_MS,
                client.command.attack && !client.attack_was_down,
            ),
            false => (DELAY_MS, client.command.attack),
        };
        let overdue_ms = self.now() - (client.player.died_at + delay_ms);
        let force_after_ms = self
            .settings_of(who)
            .force_respawn_s
            .saturating_mul(SECOND_MS);
        let is_forced = force_after_ms > 0 && overdue_ms > force_after_ms;
        if client.player.life != Life::Alive && overdue_ms > 0 && (is_asked_for || is_forced) {
            self.respawn(who);
        }
    }

    /// Brings a player back at a spawn point, or where it began if the level has none.
    fn respawn(&mut self, who: usize) {
        self.release_hook(who);
        if self.settings.defrag {
            self.reset_level_for(who);
        }
        let (point, now) = (self.choose_spawn_point(who), self.now());
        let (origin, angles) = match point.map(|point| self.layout.place_of(point)) {
            Some((origin, angles)) => (origin + Vec3::Z * SPAWN_LIFT, angles),
            None => (self.state.clients[who].first_origin, Vec3::ZERO),
        };
        // The cached ground probe may be of a hull that the new life lacks.
        self.caches[who] = Default::default();
        let client = &mut self.state.clients[who];
        client.player = new_player(origin, now);
        client.spawn = Some(Spawn { first: false });
        client.player.face(angles, &client.command);
        (client.memory, client.run) = (R::Memory::default(), Run::default());
        (client.last_pad, client.clock_ms) = (LastPad::default(), now - SETTLING_MS);
        let mut context = self.context(who);
        context.emit(Event::new(EventKind::Respawn));
        if let Some(Respawn { slick_ms }) = context.stage(Respawn { slick_ms: SLICK_MS })
            && slick_ms > 0
        {
            (context.player.timer_ms, context.player.knockback_flag) = (slick_ms, true);
        }
        self.telefrag(who);
        if let Some(point) = point {
            self.fire_targets(point, Some(who), 0);
        }
        take_up_best_weapon(self.player(who));
        self.spawn_effect();
        if !self.settings.synchronous_clients {
            self.state.clients[who].command.msec = SETTLING_MS;
            self.run_client(who, now);
        }
    }

    /// One of the further half of the spawn points that no other player is at, or else the first.
    fn choose_spawn_point(&mut self, who: usize) -> Option<usize> {
        let (layout, bodies) = (self.layout, &self.state.bodies);
        let first = layout.spawn_points().next()?;
        let is_free = |&point: &usize| {
            let area = STANDING_HULL.shifted(layout.place_of(point).0);
            (0..layout.players).all(|other| other == who || !bodies[other].meets(area))
        };
        let mut free: ArrayVec<_, MAX_ENTITIES> = layout.spawn_points().filter(is_free).collect();
        let corpse = self.state.clients[who].player.origin;
        let distance = |point| (layout.place_of(point).0 - corpse).length();
        free.sort_unstable_by(|&a, &b| distance(b).total_cmp(&distance(a)).then(a.cmp(&b)));
        let rank = self.state.random.fraction() * (free.len() / 2) as f32;
        Some(free.get(rank as usize).copied().unwrap_or(first))
    }

    /// Links a player who has just arrived, and kills whoever is in the way.
    pub fn telefrag(&mut self, who: usize) {
        let player = self.player(who);
        let area = player.shape().shifted(player.origin);
        let players = &self.layout.solids[..self.layout.players];
        let mut found = Found::new();
        self.state.bodies.search(players, area, &mut found);
        for other in found.iter().copied().map(usize::from) {
            if other != who {
                self.hurt(other, &mut DamageInfo::fatal(Cause::Telefrag));
            }
        }
        self.state.link_player(who);
    }
}

/// A player with what the game gives a new one.
fn new_player(origin: Vec3, now: i32) -> Player {
    let mut player = Player::new(&Start {
        health: SPAWN_HEALTH,
        weapon: Weapon::Machinegun,
        clock_ms: now,
        ..Start::at(origin)
    });
    player.give(Weapon::Gauntlet, INFINITE_AMMO);
    player.give(Weapon::Machinegun, SPAWN_BULLETS);
    player.just_spawned = true;
    // The game zeroes the whole player, and a ground entity of 0 is not none.
    (player.on_ground, player.eye_height) = (true, 0.0);
    player
}

fn take_up_best_weapon(player: &mut Player) {
    let best = Weapon::ALL.iter().copied().rfind(|&it| player.owns(it));
    player.weapon = best.unwrap_or(Weapon::Gauntlet);
    player.selection = player.weapon;
    player.load_weapon();
}

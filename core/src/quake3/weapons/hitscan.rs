//! The weapons that hit at once: gauntlet, machine gun, shotgun, lightning and railgun.

use std::f32::consts::PI;

use arrayvec::ArrayVec;
use glam::Vec3;

use super::Shot;
use crate::math::{sin_cos, unit};
use crate::quake3::Quake3;
use crate::quake3::damage::DamageInfo;
use crate::quake3::game::Game;
use crate::quake3::math::{Random, perpendicular, truncated};
use crate::quake3::space::Hit;
use crate::stage::Cause;
use crate::{Hooks, Rules, Surface, Weapon};

const GAUNTLET_RANGE: f32 = 32.0;
const LIGHTNING_RANGE: f32 = 768.0;
const RAIL_RANGE: f32 = 8192.0;
/// The range of bullets and pellets. Their spreads are given at a sixteenth of it.
const BULLET_RANGE: f32 = 131_072.0;
const SPREAD_SCALE: f32 = 16.0;
const BULLET_SPREAD: f32 = 200.0;
const PELLET_SPREAD: f32 = 700.0;
const PELLETS: usize = 11;
/// The shotgun's aim is cut to whole numbers at this length.
const SHOTGUN_AIM_LENGTH: f32 = 4096.0;
/// How many players one slug can hit.
const MAX_PIERCED: usize = 4;

impl Shot {
    fn damage(&self) -> DamageInfo {
        let damage = DamageInfo::new(Cause::Direct, self.power.damage);
        damage.dealt_by(Some(self.shooter), self.weapon, self.aim.forward)
    }

    fn ahead(&self, range: f32) -> Vec3 {
        self.muzzle + self.aim.forward * range
    }
}

fn vanishes(hit: &Hit) -> bool {
    hit.trace.surface.contains(Surface::NO_IMPACT)
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Returns whether the gauntlet struck. It does so before the move, and before its wait runs.
    #[inline]
    pub fn swing_gauntlet(&mut self, who: usize) -> bool {
        let client = &self.state.clients[who];
        let is_ready = client.player.weapon == Weapon::Gauntlet && client.player.weapon_ms <= 0;
        client.command.attack && is_ready && self.strike(who).is_some()
    }

    fn strike(&mut self, shooter: usize) -> Option<()> {
        let (muzzle, aim) = self.muzzle(shooter)?;
        let reach = muzzle + aim.forward * GAUNTLET_RANGE;
        let hit = self.space(shooter).shoot(muzzle, reach);
        let victim = self.victim(&hit).filter(|_| !vanishes(&hit))?;
        if let Some(power) = self.power(shooter) {
            let shot = Shot {
                shooter,
                weapon: Weapon::Gauntlet,
                power,
                muzzle,
                aim,
            };
            self.emit_shot(&shot);
            if victim < self.layout.players {
                self.spawn_effect();
            }
            self.hurt(victim, &mut shot.damage());
        }
        Some(())
    }

    pub(super) fn fire_bullet(&mut self, shot: &Shot) {
        let random = &mut self.state.random;
        let (sine, cosine) = sin_cos((random.fraction() * PI) * 2.0);
        let up = ((sine * random.spread()) * BULLET_SPREAD) * SPREAD_SCALE;
        let right = ((cosine * random.spread()) * BULLET_SPREAD) * SPREAD_SCALE;
        let end = (shot.ahead(BULLET_RANGE) + shot.aim.right * right) + shot.aim.up * up;
        let hit = self.space(shot.shooter).shoot(shot.muzzle, end);
        if !vanishes(&hit) {
            self.spawn_effect();
            self.hurt_victim(&hit, &mut shot.damage());
        }
    }

    pub(super) fn fire_pellets(&mut self, shot: &Shot) {
        self.spawn_effect();
        let mut random = Random(self.state.random.draw() & 0xff);
        let mut stray = || (random.pellet_spread() * PELLET_SPREAD) * SPREAD_SCALE;
        let axis = unit(truncated(shot.aim.forward * SHOTGUN_AIM_LENGTH));
        let right = perpendicular(axis);
        let up = axis.cross(right);
        let mut damage = shot.damage();
        for _ in 0..PELLETS {
            let end = ((shot.muzzle + axis * BULLET_RANGE) + right * stray()) + up * stray();
            let hit = self.space(shot.shooter).shoot(shot.muzzle, end);
            if !vanishes(&hit) {
                self.hurt_victim(&hit, &mut damage);
            }
        }
    }

    pub(super) fn fire_lightning(&mut self, shot: &Shot) {
        let end = shot.ahead(LIGHTNING_RANGE);
        let hit = self.space(shot.shooter).shoot(shot.muzzle, end);
        self.hurt_victim(&hit, &mut shot.damage());
        if hit.trace.hit() && !vanishes(&hit) {
            self.spawn_effect();
        }
    }

    pub(super) fn fire_slug(&mut self, shot: &Shot) {
        let (end, mut damage) = (shot.ahead(RAIL_RANGE), shot.damage());
        let mut pierced = ArrayVec::<usize, MAX_PIERCED>::new();
        while !pierced.is_full() {
            let hit = self.space(shot.shooter).shoot(shot.muzzle, end);
            self.hurt_victim(&hit, &mut damage);
            let Some(player) = hit.body.filter(|&body| body < self.layout.players) else {
                break;
            };
            self.state.bodies[player].unlink();
            pierced.push(player);
        }
        for player in pierced {
            self.state.bodies.link(player);
        }
        self.spawn_effect();
    }

    fn hurt_victim(&mut self, hit: &Hit, damage: &mut DamageInfo) {
        if let Some(victim) = self.victim(hit) {
            self.hurt(victim, damage);
        }
    }
}

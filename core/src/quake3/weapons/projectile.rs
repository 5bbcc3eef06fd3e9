//! Rockets, grenades, plasma, BFG shots and the flying hook.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Shot, stats};
use crate::math::unit;
use crate::quake3::damage::{Blast, DamageInfo};
use crate::quake3::game::Game;
use crate::quake3::math::{seconds, snapped_toward, truncated};
use crate::quake3::slots::Slot;
use crate::quake3::space::Hit;
use crate::quake3::state::Clock;
use crate::quake3::{Quake3, Settings};
use crate::stage::{Bounce, Cause, Fire, Impact, Launch, ProjectileMove, StageValues};
use crate::{Event, EventKind, Hooks, Rules, Surface, Trace, Weapon};

/// Added to the z of a grenade's aim.
const GRENADE_LOB: f32 = 0.2;
/// The pull on a grenade, whatever `g_gravity` is.
const GRENADE_GRAVITY: f32 = 800.0;
/// The share of its speed that a grenade keeps in a bounce.
const GRENADE_BOUNCE: f32 = 0.65;
/// A grenade comes to rest below this speed, on a surface whose normal has more than this z.
const RESTING_SPEED: f32 = 40.0;
const RESTING_NORMAL: f32 = 0.2;

/// A flight from a base. Positions are worked out afresh from it, never added up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trajectory {
    pub base: Vec3,
    pub since: i32,
    pub velocity: Vec3,
    pub gravity: f32,
}

impl Trajectory {
    fn launched(weapon: Weapon, base: Vec3, launch: &Launch, now: i32) -> Self {
        Self {
            base,
            since: now.saturating_sub(launch.head_start_ms),
            velocity: truncated(launch.direction * launch.launch_speed),
            gravity: match weapon {
                Weapon::Grenade => GRENADE_GRAVITY,
                _ => 0.0,
            },
        }
    }

    pub fn position(&self, time: i32) -> Vec3 {
        let age = seconds(time.saturating_sub(self.since));
        let straight = self.base + self.velocity * age;
        straight.with_z(straight.z - ((0.5 * self.gravity) * age) * age)
    }

    fn velocity(&self, time: i32) -> Vec3 {
        let age = seconds(time.saturating_sub(self.since));
        self.velocity.with_z(self.velocity.z - self.gravity * age)
    }

    /// The velocity at a hit in this frame, mirrored in the surface.
    pub fn reflected(&self, trace: &Trace, Clock { now, previous }: Clock) -> Vec3 {
        // This sum is made in `f32`, so bounces depend on how late it is.
        let time = (previous as f32 + (now - previous) as f32 * trace.fraction) as i32;
        let incoming = self.velocity(time);
        incoming + trace.normal * (-2.0 * incoming.dot(trace.normal))
    }
}

/// Something that was fired and has not yet exploded or taken hold.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Projectile {
    /// The weapon that fired it.
    pub weapon: Weapon,
    /// The player who fired it. The first is 0.
    pub owner: u8,
    /// One of the map's shooters fired it. The `owner` then only set that off, or is 0, and can be
    /// hit like anyone else.
    pub is_from_shooter: bool,
    /// Where it is.
    pub position: Vec3,
    /// Its place in the order of all launches, from 1.
    pub number: u64,
    path: Trajectory,
    power: Fire,
    fired_at: i32,
    /// The age at which it ends by itself, in milliseconds.
    fuse_ms: i32,
}

impl Projectile {
    fn attacker(&self) -> Option<usize> {
        (!self.is_from_shooter).then_some(self.owner.into())
    }

    fn expires_at(&self) -> i32 {
        self.fired_at.saturating_add(self.fuse_ms)
    }

    /// How a grenade comes off a surface, unless a stage changes that.
    fn usual_bounce(&self, trace: &Trace, clock: Clock) -> Bounce {
        let launch = self.path.reflected(trace, clock) * GRENADE_BOUNCE;
        Bounce {
            normal: trace.normal,
            age_ms: clock.now - self.fired_at,
            launch,
            rests: trace.normal.z > RESTING_NORMAL && launch.length() < RESTING_SPEED,
            fuse_ms: self.fuse_ms,
        }
    }

    /// Reflects a grenade. The rest of the frame's travel is lost.
    fn bounce(&mut self, bounce: &Bounce, normal: Vec3, now: i32) {
        if bounce.rests {
            (self.path.velocity, self.path.gravity) = (Vec3::ZERO, 0.0);
        } else {
            self.position += normal;
            self.path.velocity = bounce.launch;
        }
        (self.path.base, self.path.since) = (self.position, now);
        self.fuse_ms = bounce.fuse_ms;
    }

    /// Whether a game of so many players could have it at that time.
    pub(in crate::quake3) fn is_valid(&self, players: usize, now: i32) -> bool {
        usize::from(self.owner) < players && (0..=now).contains(&self.fired_at)
    }
}

/// How a weapon's projectile leaves along `aim`, unless a stage changes that.
fn usual_launch(weapon: Weapon, aim: Vec3, settings: &Settings) -> Launch {
    Launch {
        direction: unit(aim),
        launch_speed: match weapon {
            Weapon::Grenade => settings.grenade_speed,
            Weapon::Rocket => settings.rocket_speed,
            Weapon::Plasma => settings.plasma_speed,
            Weapon::Bfg => settings.bfg_speed,
            _ => settings.hook_speed,
        },
        head_start_ms: settings.head_start_ms,
        fuse_ms: match weapon {
            Weapon::Grenade => 2500,
            Weapon::Rocket => 15000,
            _ => 10000,
        },
        fired_by: weapon,
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Returns the new projectile's slot.
    pub(super) fn launch(&mut self, shot: &Shot) -> Option<usize> {
        let (forward, now) = (shot.aim.forward, self.now());
        let aim = match shot.weapon {
            Weapon::Grenade => unit(forward.with_z(forward.z + GRENADE_LOB)),
            _ => forward,
        };
        let launch = usual_launch(shot.weapon, aim, self.settings_of(shot.shooter));
        let launch = self.context(shot.shooter).stage(launch)?;
        self.state.launches += 1;
        self.occupy_slot(Slot::Projectile(Projectile {
            weapon: shot.weapon,
            owner: shot.shooter as u8,
            is_from_shooter: false,
            position: shot.muzzle,
            number: self.state.launches,
            path: Trajectory::launched(shot.weapon, shot.muzzle, &launch, now),
            power: shot.power,
            fired_at: now,
            fuse_ms: launch.fuse_ms,
        }))
    }

    /// Launches a projectile for one of the map's shooters, which a player may have set off.
    pub fn launch_from_shooter(
        &mut self,
        weapon: Weapon,
        from: Vec3,
        aim: Vec3,
        by: Option<usize>,
    ) {
        let (launch, now) = (usual_launch(weapon, aim, self.settings), self.now());
        self.state.launches += 1;
        self.occupy_slot(Slot::Projectile(Projectile {
            weapon,
            owner: by.unwrap_or(0) as u8,
            is_from_shooter: true,
            position: from,
            number: self.state.launches,
            path: Trajectory::launched(weapon, from, &launch, now),
            power: stats(weapon).power(1.0),
            fired_at: now,
            fuse_ms: launch.fuse_ms,
        }));
    }

    /// Runs a stage of the player who fired a projectile. A shooter's is nobody's, and has none.
    #[inline(always)]
    fn projectile_stage<V: StageValues>(&mut self, of: &Projectile, values: V) -> Option<V> {
        match of.attacker() {
            Some(who) => self.context(who).stage(values),
            None => Some(values),
        }
    }

    pub fn run_projectile(&mut self, slot: usize, mut projectile: Projectile) {
        let (owner, clock) = (usize::from(projectile.owner), self.state.clock);
        let is_hook = projectile.weapon == Weapon::Grapple;
        if let Some(hit) = self.fly(&mut projectile) {
            if hit.trace.surface.contains(Surface::NO_IMPACT) {
                return match is_hook {
                    true => self.release_hook(owner),
                    false => self.free_slot(slot),
                };
            }
            if is_hook {
                return self.attach_hook(slot, owner, &hit, projectile.path.base);
            }
            if projectile.weapon != Weapon::Grenade || self.victim(&hit).is_some() {
                return self.hit_with(slot, &projectile, &hit);
            }
            let usual = projectile.usual_bounce(&hit.trace, clock);
            let Some(bounce) = self.projectile_stage(&projectile, usual) else {
                return self.hit_with(slot, &projectile, &hit);
            };
            projectile.bounce(&bounce, hit.trace.normal, clock.now);
            let event = Event::new(EventKind::GrenadeBounce).with_weapon(Weapon::Grenade);
            self.emit(owner, event.with_vector(hit.trace.end));
        }
        if clock.now < projectile.expires_at() {
            self.state.slots[slot] = Slot::Projectile(projectile);
        } else if is_hook {
            self.release_hook(owner);
        } else {
            let position = projectile.path.position(clock.now);
            self.explode(slot, &projectile, position, truncated(position), None);
        }
    }

    /// Moves a projectile along its path, and returns what it hit.
    fn fly(&mut self, projectile: &mut Projectile) -> Option<Hit> {
        let now = self.now();
        let planned = projectile.path.position(now);
        let ProjectileMove {
            from, to, fuse_ms, ..
        } = self.projectile_stage(
            projectile,
            ProjectileMove {
                fired_by: projectile.weapon,
                age_ms: now - projectile.fired_at,
                from: projectile.position,
                to: planned,
                fuse_ms: projectile.fuse_ms,
            },
        )?;
        projectile.fuse_ms = fuse_ms;
        if to != planned {
            projectile.path.base += to - planned;
        }
        let mut space = self.space_ignoring(projectile.attacker());
        let mut hit = space.shoot(from, to);
        if hit.trace.start_solid || hit.trace.all_solid {
            hit = space.shoot(from, from);
            hit.trace.fraction = 0.0;
        }
        projectile.position = hit.trace.end;
        hit.trace.hit().then_some(hit)
    }

    fn hit_with(&mut self, slot: usize, projectile: &Projectile, hit: &Hit) {
        if let Some(victim) = self.victim(hit).filter(|_| projectile.power.damage != 0) {
            let heading = match projectile.path.velocity(self.now()) {
                still if still.length() == 0.0 => Vec3::Z,
                velocity => velocity,
            };
            let mut damage = DamageInfo::new(Cause::Direct, projectile.power.damage).dealt_by(
                projectile.attacker(),
                projectile.weapon,
                heading,
            );
            self.hurt(victim, &mut damage);
        }
        let centre = snapped_toward(hit.trace.end, projectile.path.base, self.settings.defrag);
        self.explode(slot, projectile, hit.trace.end, centre, hit.body);
    }

    fn explode(
        &mut self,
        slot: usize,
        projectile: &Projectile,
        position: Vec3,
        centre: Vec3,
        exempt: Option<usize>,
    ) {
        self.state.slots[slot] = Slot::effect(self.now());
        let (attacker, weapon) = (projectile.attacker(), projectile.weapon);
        let Some(impact) = self.projectile_stage(
            projectile,
            Impact {
                fired_by: weapon,
                position,
                centre,
            },
        ) else {
            return;
        };
        let centre = match impact.centre == centre && impact.position != position {
            true => truncated(impact.position),
            false => impact.centre,
        };
        let blast = Blast {
            attacker,
            weapon,
            centre,
            damage: projectile.power.splash_damage,
            radius: projectile.power.splash_radius,
        };
        self.detonate(projectile.owner.into(), &blast, exempt);
    }

    /// Reports a blast as a player's, and deals its damage to all but one body.
    pub fn detonate(&mut self, owner: usize, blast: &Blast, exempt: Option<usize>) {
        let event = Event::new(EventKind::Explosion).with_weapon(blast.weapon);
        self.emit(
            owner,
            event.with_amount(blast.radius).with_vector(blast.centre),
        );
        if blast.damage != 0 {
            self.splash(blast, exempt);
        }
    }
}

//! Shooters: the entities that launch a projectile when they are used.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

use super::Activator;
use super::keys::Keys;
use crate::math::{sin_cos, unit};
use crate::quake3::Quake3;
use crate::quake3::game::Game;
use crate::quake3::math::{perpendicular, truncated};
use crate::{Hooks, Rules, Weapon};

// The bits of `spawnflags`, in DeFRaG.
const AIMS_AT_PLAYER: i32 = 1;
const LEADS_LEVEL: i32 = 2;
const LEADS_VERTICALLY: i32 = 4;
pub const LEADS: i32 = LEADS_LEVEL | LEADS_VERTICALLY;

#[derive(Debug)]
pub struct Shooter {
    weapon: Weapon,
    /// Where it fires without a target.
    direction: Vec3,
    pub target: Option<usize>,
    /// The sine of the angle by which a shot may stray.
    spread: f32,
    tracking: Option<Tracking>,
}

/// How one of DeFRaG's shooters aims at the player who sets it off.
#[derive(Debug)]
struct Tracking {
    leads_level: bool,
    leads_vertically: bool,
    /// How far it aims along the player's motion, on each axis, in units.
    ahead: Vec3,
}

impl Shooter {
    pub fn new(weapon: Weapon, keys: Keys, defrag: bool) -> Self {
        let (spread, _) = sin_cos((PI * keys.number_or("random", 1.0)) / 180.0);
        let level = keys.number_or("speed", 0.0);
        let tracking = Tracking {
            leads_level: keys.has_flag(LEADS_LEVEL),
            leads_vertically: keys.has_flag(LEADS_VERTICALLY),
            ahead: vec3(level, level, keys.whole_or("count", 0) as f32),
        };
        Self {
            weapon,
            direction: keys.move_direction(),
            target: None,
            spread,
            tracking: (defrag && keys.has_flag(AIMS_AT_PLAYER)).then_some(tracking),
        }
    }

    /// The speed by which it leads a player. A rocket's is VQ3's in either physics.
    fn assumed_speed(&self) -> f32 {
        match self.weapon {
            Weapon::Grenade => 700.0,
            Weapon::Rocket => 900.0,
            _ => 2000.0,
        }
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    pub(super) fn use_shooter(&mut self, entity: usize, shooter: &Shooter, activator: Activator) {
        let (origin, _) = self.layout.place_of(entity);
        let direction = match (&shooter.tracking, self.origin_of(activator)) {
            (Some(tracking), Some(place)) => self.aim_at(shooter, tracking, origin, place),
            _ => self.aim_with_spread(entity, shooter, origin),
        };
        self.launch_from_shooter(shooter.weapon, origin, direction, activator);
    }

    fn aim_with_spread(&mut self, entity: usize, shooter: &Shooter, origin: Vec3) -> Vec3 {
        let has_looked = self.entity(entity).is_some_and(|state| !state.is_starting);
        let aim = match shooter.target.filter(|_| has_looked) {
            Some(target) => unit(self.state.bodies[self.layout.body_of(target)].origin - origin),
            None => shooter.direction,
        };
        let up = perpendicular(aim);
        let mut stray = || self.state.random.spread() * shooter.spread;
        unit((aim + up * stray()) + up.cross(aim) * stray())
    }

    fn origin_of(&self, activator: Activator) -> Option<Vec3> {
        let Some(who) = activator else {
            return Some(self.layout.place_of(self.own_activator?).0);
        };
        let exact = self.state.clients[who].player.origin;
        Some(if self.touching == Some(who) {
            truncated(exact)
        } else {
            exact
        })
    }

    fn aim_at(&self, shooter: &Shooter, how: &Tracking, origin: Vec3, mut place: Vec3) -> Vec3 {
        // DeFRaG takes the first player's velocity, whoever set the shooter off.
        let velocity = self.state.clients[0].player.velocity;
        let time = (place - origin).length() / shooter.assumed_speed();
        if how.leads_level {
            place = (place + velocity * time).with_z(place.z);
        }
        if how.leads_vertically {
            let gravity = self.settings_of(0).whole_gravity();
            place.z += velocity.z - (gravity * time) * ((0.25 * time) * time);
        }
        unit((place - origin) + how.ahead * unit(velocity))
    }
}

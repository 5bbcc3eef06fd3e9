//! The weapons: what each does, and the firing of a shot.

mod grapple;
mod handling;
mod hitscan;
mod projectile;

use glam::Vec3;

pub use grapple::AttachedHook;
pub use projectile::{Projectile, Trajectory};

use super::game::Game;
use super::math::truncated;
use super::{Axes, Quake3};
use crate::math::unit;
use crate::stage::{Fire, Muzzle};
use crate::{Event, EventKind, Hooks, Rules, Weapon};

/// How far ahead of the eye a shot starts. Nothing checks the way there, so it can be in a wall.
const MUZZLE_DISTANCE: f32 = 14.0;
const DEFRAG_QUAD_FACTOR: f32 = 3.0;

/// The fixed figures of a weapon. The stages `weapon_timing` and `fire` can change them.
struct Stats {
    cooldown_ms: i32,
    damage: i32,
    splash_damage: i32,
    splash_radius: f32,
}

impl Stats {
    /// A shot's damage, multiplied by quad's `factor` or by 1.
    fn power(&self, factor: f32) -> Fire {
        Fire {
            damage: (self.damage as f32 * factor) as i32,
            splash_damage: (self.splash_damage as f32 * factor) as i32,
            splash_radius: self.splash_radius,
        }
    }
}

const fn stats(weapon: Weapon) -> Stats {
    let (cooldown_ms, damage, splash_damage, splash_radius) = match weapon {
        Weapon::None => (400, 0, 0, 0.0),
        Weapon::Gauntlet => (400, 50, 0, 0.0),
        Weapon::Machinegun => (100, 7, 0, 0.0),
        Weapon::Shotgun => (1000, 10, 0, 0.0),
        Weapon::Grenade => (800, 100, 100, 150.0),
        Weapon::Rocket => (800, 100, 100, 120.0),
        Weapon::Lightning => (50, 8, 0, 0.0),
        Weapon::Railgun => (1500, 100, 0, 0.0),
        Weapon::Plasma => (100, 20, 15, 20.0),
        Weapon::Bfg => (200, 100, 100, 120.0),
        Weapon::Grapple => (400, 0, 0, 0.0),
    };
    Stats {
        cooldown_ms,
        damage,
        splash_damage,
        splash_radius,
    }
}

/// A shot on its way out of the muzzle.
struct Shot {
    shooter: usize,
    weapon: Weapon,
    power: Fire,
    muzzle: Vec3,
    aim: Axes,
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Fires the weapon in hand.
    pub fn fire(&mut self, who: usize) {
        let Some(shot) = self.prepare_shot(who) else {
            return;
        };
        match shot.weapon {
            Weapon::None | Weapon::Gauntlet => {}
            Weapon::Machinegun => self.fire_bullet(&shot),
            Weapon::Shotgun => self.fire_pellets(&shot),
            Weapon::Lightning => self.fire_lightning(&shot),
            Weapon::Railgun => self.fire_slug(&shot),
            Weapon::Grenade | Weapon::Rocket | Weapon::Plasma | Weapon::Bfg => {
                self.launch(&shot);
            }
            Weapon::Grapple => self.throw_hook(&shot),
        }
    }

    /// Launches a weapon's projectile at its usual power, whatever the player has in hand.
    pub fn fire_for_mod(&mut self, shooter: usize, weapon: Weapon, muzzle: Vec3, direction: Vec3) {
        let shot = Shot {
            shooter,
            weapon,
            power: stats(weapon).power(1.0),
            muzzle,
            aim: Axes {
                forward: unit(direction),
                ..Axes::new(0.0, 0.0, 0.0)
            },
        };
        self.emit_shot(&shot);
        self.launch(&shot);
    }

    fn prepare_shot(&mut self, shooter: usize) -> Option<Shot> {
        let weapon = self.player(shooter).weapon;
        // The gauntlet has struck already, before the move.
        if matches!(weapon, Weapon::None | Weapon::Gauntlet) {
            return None;
        }
        let power = self.power(shooter)?;
        let (muzzle, aim) = self.muzzle(shooter)?;
        let shot = Shot {
            shooter,
            weapon,
            power,
            muzzle,
            aim,
        };
        self.emit_shot(&shot);
        Some(shot)
    }

    fn emit_shot(&mut self, shot: &Shot) {
        let event = Event::new(EventKind::Shot).with_weapon(shot.weapon);
        self.emit(shot.shooter, event.with_vector(shot.muzzle));
    }

    fn power(&mut self, who: usize) -> Option<Fire> {
        let mut context = self.context(who);
        let factor = match (context.player.quad_until, context.settings.defrag) {
            (0, _) => 1.0,
            (_, true) => DEFRAG_QUAD_FACTOR,
            (_, false) => context.settings.quad_factor,
        };
        context.stage(stats(context.player.weapon).power(factor))
    }

    /// Both the origin and the result are cut toward zero, so the same shot pushes differently
    /// on the two sides of an axis.
    fn muzzle(&mut self, who: usize) -> Option<(Vec3, Axes)> {
        let mut context = self.context(who);
        let aim = context.scene.cache.axes.axes(context.player.view());
        let eye = truncated(context.player.origin) + Vec3::Z * context.player.eye_height;
        let Muzzle { position, forward } = context.stage(Muzzle {
            position: truncated(eye + aim.forward * MUZZLE_DISTANCE),
            forward: aim.forward,
        })?;
        Some((position, Axes { forward, ..aim }))
    }
}

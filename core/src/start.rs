//! How a simulation begins.

use glam::Vec3;

use crate::{Engine, Error, Weapon};

/// The first player before the first tick: airborne, with no timer running.
///
/// Each game reads the fields that it has, and [`Start::ignored_by`] names any others that are set.
/// Begin with [`Start::at`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Start {
    /// At rest this is 24.125 above a floor in Quake 3, and 36.03125 in GoldSrc.
    pub origin: Vec3,
    /// In units a second.
    pub velocity: Vec3,
    /// 100 unless changed.
    pub health: i32,
    /// Takes knockback but loses no health.
    pub god: bool,
    /// Fully ducked.
    pub ducked: bool,
    /// Quake 3: armor points.
    pub armor: i32,
    /// Quake 3: the weapon in hand. It never runs out unless `ammo` lists it.
    pub weapon: Weapon,
    /// Quake 3: the weapons owned, with their ammo. -1 never runs out.
    pub ammo: Vec<(Weapon, i32)>,
    /// Quake 3: the time at which quad damage ends, in milliseconds. 0 is none.
    pub quad_ms: i32,
    /// Quake 3: the time at which haste ends, in milliseconds. 0 is none.
    pub haste_ms: i32,
    /// Quake 3: further players. They stand still unless a tick has commands for them.
    pub targets: Vec<Target>,
    /// Quake 3: how long the level has run before the first tick, in milliseconds, with a frame
    /// every 100. With 0 it is ready at once: items have dropped, and nothing has moved yet.
    pub clock_ms: i32,
    /// GoldSrc: the player's own speed cap, which the weapon sets. 250 is the knife's.
    pub max_speed: f32,
    /// Has the long jump module, in a game whose [`Conventions`] have one.
    pub long_jump: bool,
}

/// What a game's players start with and what its client sends, for tools that stand in for both.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Conventions {
    /// GoldSrc: a player's own speed cap, unless a case gives one. 0 is none.
    pub max_speed: f32,
    /// A held key's move value, however many are held. With `None` it is the engine's usual one.
    pub held_key: Option<f32>,
    /// A player can start with the long jump module.
    pub has_long_jump: bool,
}

impl Conventions {
    /// Those of a ruleset that declares none, which are also those of [`Start::at`].
    pub const DEFAULT: Self = Self {
        max_speed: 250.0,
        held_key: None,
        has_long_jump: false,
    };

    /// A healthy player of this game, at rest.
    #[must_use]
    pub fn start_at(&self, origin: Vec3) -> Start {
        Start {
            max_speed: self.max_speed,
            ..Start::at(origin)
        }
    }
}

/// A further player.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Target {
    /// Where it stands.
    pub origin: Vec3,
    /// Its health.
    pub health: i32,
}

impl Target {
    /// A player who stands there, with that health.
    #[must_use]
    pub fn new(origin: Vec3, health: i32) -> Self {
        Self { origin, health }
    }
}

impl Start {
    /// Refuses a player who is nowhere, or moves at no finite speed.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let mut targets = self.targets.iter().map(|target| target.origin);
        match self.origin.is_finite() && self.velocity.is_finite() && targets.all(Vec3::is_finite) {
            true => Ok(()),
            false => Err(Error::Value(
                "a player's origin and velocity must be finite".to_owned(),
            )),
        }
    }

    /// The fields that differ from [`Start::at`] and that an engine does not have. Its server
    /// starts without them, and has no way to say so.
    #[must_use]
    pub fn ignored_by(&self, engine: Engine) -> Vec<&'static str> {
        let usual = Self::at(self.origin);
        let changed: &[_] = match engine {
            Engine::Quake3 => &[
                ("max_speed", self.max_speed != usual.max_speed),
                ("long_jump", self.long_jump),
            ],
            Engine::GoldSrc => &[
                ("armor", self.armor != usual.armor),
                ("weapon", self.weapon != usual.weapon),
                ("ammo", self.ammo != usual.ammo),
                ("quad_ms", self.quad_ms != usual.quad_ms),
                ("haste_ms", self.haste_ms != usual.haste_ms),
                ("targets", self.targets != usual.targets),
            ],
        };
        changed
            .iter()
            .filter_map(|&(name, is_changed)| is_changed.then_some(name))
            .collect()
    }

    /// A healthy player at rest, with the gauntlet or the knife.
    #[must_use]
    pub fn at(origin: Vec3) -> Self {
        Self {
            origin,
            velocity: Vec3::ZERO,
            health: 100,
            god: false,
            ducked: false,
            armor: 0,
            weapon: Weapon::Gauntlet,
            ammo: Vec::new(),
            quad_ms: 0,
            haste_ms: 0,
            targets: Vec::new(),
            clock_ms: 0,
            max_speed: Conventions::DEFAULT.max_speed,
            long_jump: false,
        }
    }
}

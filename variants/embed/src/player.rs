//! A player as a game begins it and sees it.

use serde::{Deserialize, Serialize};
use strafekit_core::quake3::Axes;
use strafekit_core::{Description, PlayerOutline, Start, Vec3};

use crate::{Engine, Result, Space, Weapon};

/// How a player begins a life.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spawn {
    /// The middle of the soles. Put it on the floor.
    pub feet: [f32; 3],
    /// In the game's units a second.
    pub velocity: [f32; 3],
    /// With `None` it is the ruleset's own, which is usually 100.
    pub health: Option<i32>,
    /// Takes knockback but loses no health.
    pub god: bool,
    /// Fully ducked.
    pub ducked: bool,
    /// Quake 3: the weapon in hand, which never runs out. With none it is the ruleset's own.
    pub weapon: Weapon,
}

impl Spawn {
    /// The ruleset's usual player, at rest.
    #[must_use]
    pub fn at(feet: [f32; 3]) -> Self {
        Self {
            feet,
            velocity: [0.0; 3],
            health: None,
            god: false,
            ducked: false,
            weapon: Weapon::None,
        }
    }

    pub(crate) fn start(&self, ruleset: &Description, space: Space) -> Result<Start> {
        let feet = space.vector_in("a player's position", self.feet)?;
        let mut start = ruleset.start_at(origin_over(feet, ruleset.engine, self.ducked));
        start.velocity = space.vector_in("a player's velocity", self.velocity)?;
        start.health = self.health.unwrap_or(start.health);
        (start.god, start.ducked) = (start.god || self.god, self.ducked);
        if self.weapon != Weapon::None {
            start.weapon = self.weapon;
        }
        Ok(start)
    }
}

/// How far a new player's origin is above its feet, in map units.
pub(crate) fn origin_height(engine: Engine, ducked: bool) -> f32 {
    let depth = match (engine, ducked) {
        (Engine::Quake3, _) => 24.0,
        (Engine::GoldSrc, false) => 36.0,
        (Engine::GoldSrc, true) => 18.0,
    };
    depth + engine.gap()
}

pub(crate) fn origin_over(feet: Vec3, engine: Engine, ducked: bool) -> Vec3 {
    feet + Vec3::Z * origin_height(engine, ducked)
}

/// Where to draw a player, and its camera.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Pose {
    /// The middle of the soles. At rest it is on the floor.
    pub feet: [f32; 3],
    /// The camera's position.
    pub eyes: [f32; 3],
    /// In the game's units a second.
    pub velocity: [f32; 3],
    /// The direction of the view, of length 1.
    pub look: [f32; 3],
    /// Degrees to the left of forward: the input's, plus what teleporters and floors have turned.
    pub yaw: f32,
    /// Degrees below the horizon.
    pub pitch: f32,
}

/// A [`Pose`] in map units.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct MapPose {
    pub feet: Vec3,
    eyes: Vec3,
    pub velocity: Vec3,
    yaw: f32,
    pitch: f32,
}

impl MapPose {
    pub fn of(player: &PlayerOutline, engine: Engine) -> Self {
        Self {
            feet: player.origin + Vec3::Z * (player.shape.min.z - engine.gap()),
            eyes: player.origin + Vec3::Z * player.eye_height,
            velocity: player.velocity,
            yaw: player.yaw,
            pitch: player.pitch,
        }
    }

    /// The pose a share of the way to a later one. The yaw takes the shorter way round.
    pub fn toward(self, later: Self, share: f32) -> Self {
        // Measured from the later one, so that a share of 1 gives it to the bit.
        let left = 1.0 - share;
        let blend = |from: Vec3, to: Vec3| to + (from - to) * left;
        let turn = (self.yaw - later.yaw + 180.0).rem_euclid(360.0) - 180.0;
        Self {
            feet: blend(self.feet, later.feet),
            eyes: blend(self.eyes, later.eyes),
            velocity: blend(self.velocity, later.velocity),
            yaw: later.yaw + turn * left,
            pitch: later.pitch + (self.pitch - later.pitch) * left,
        }
    }

    pub fn in_space(self, space: Space) -> Pose {
        Pose {
            feet: space.vector_out(self.feet),
            eyes: space.vector_out(self.eyes),
            velocity: space.vector_out(self.velocity),
            look: space.direction_out(Axes::new(self.pitch, self.yaw, 0.0).forward),
            yaw: self.yaw,
            pitch: self.pitch,
        }
    }
}

/// A player after a tick. [`Game::field`](crate::Game::field) has everything else.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Player {
    /// Where it is and looks.
    pub pose: Pose,
    /// The point inside its box that the engine moves, and that recordings hold.
    pub origin: [f32; 3],
    /// The width of its box, which does not turn.
    pub width: f32,
    /// The height of its box.
    pub height: f32,
    /// At 0 or less it is dead.
    pub health: i32,
    /// It stands on walkable ground.
    pub on_ground: bool,
    /// It is fully ducked.
    pub ducked: bool,
    /// 0 dry, 1 feet, 2 waist, 3 eyes.
    pub water_level: u8,
    /// Quake 3: the weapon in hand.
    pub weapon: Weapon,
}

impl Player {
    pub(crate) fn of(player: &PlayerOutline, engine: Engine, space: Space) -> Self {
        let size = (player.shape.max - player.shape.min) / space.scale;
        Self {
            pose: MapPose::of(player, engine).in_space(space),
            origin: space.vector_out(player.origin),
            width: size.x,
            height: size.z,
            health: player.health,
            on_ground: player.on_ground,
            ducked: player.ducked,
            water_level: player.water_level.clamp(0, 3) as u8,
            weapon: player.weapon,
        }
    }
}

/// The value of a field or of a mod's variable, as scripts see it: in map units and a map's axes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A place past the end of a list.
    Absent,
    /// A number. A flag is 0 or 1.
    Number(f64),
    /// A position, velocity or direction.
    Vector([f32; 3]),
    /// One of some names, such as a weapon's.
    Name(&'static str),
}

impl Value {
    pub(crate) fn of(value: strafekit_core::Value) -> Self {
        match value {
            strafekit_core::Value::Vector(vector) => Self::Vector(vector.to_array()),
            strafekit_core::Value::Name(name) => Self::Name(name),
            other => other.number().map_or(Self::Absent, Self::Number),
        }
    }
}

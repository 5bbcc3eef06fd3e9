//! One tick of a demo, in either game.

use strafekit_core::quake3::WeaponState;
use strafekit_core::{Command, Engine, Typed, Value, Vec3, Weapon};

use crate::format::{Given, profile};

/// No coordinate, speed or angle of a real game comes near this.
const ABSURD: f32 = 1e6;
/// A move that is this much longer than its speed explains is a teleport, in units.
const TELEPORT_DISTANCE: f32 = 64.0;
/// When a powerup that is held ends. A demo's clock is not the case's, so it is held until a row
/// takes it away.
const HELD_UNTIL_MS: i32 = 1_000_000_000;

/// A command, and the state after it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Frame {
    pub command: Command,
    /// Why it cannot be compared in any world.
    pub given: Option<Given>,
    pub origin: Vec3,
    pub velocity: Vec3,
    pub on_ground: bool,
    pub ducked: bool,
    /// A jump was made in it.
    pub jumped: bool,
    /// The player is dead or watching, so what moves is no feat of theirs.
    pub is_out_of_play: bool,
    /// Only GoldSrc's demos have it.
    pub water_level: i32,
    pub quake3: Quake3State,
}

/// What only Quake 3's demos have.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Quake3State {
    pub timer_ms: i32,
    pub knockback: bool,
    pub landing: bool,
    pub water_jump: bool,
    pub jump_held: bool,
    pub jump_timer_ms: i32,
    pub double_jump: bool,
    pub weapon: Weapon,
    pub weapon_state: WeaponState,
    pub weapon_ms: i32,
    pub haste: bool,
    pub quad: bool,
    /// It changes at each teleport or respawn, however near.
    pub teleport_toggle: bool,
}

/// A state column's name, and its value in a frame.
pub(crate) type Column = (&'static str, fn(&Frame) -> Value);

pub(crate) const MOTION: &[Column] = &[
    ("x", |it| it.origin.x.to_value()),
    ("y", |it| it.origin.y.to_value()),
    ("z", |it| it.origin.z.to_value()),
    ("vx", |it| it.velocity.x.to_value()),
    ("vy", |it| it.velocity.y.to_value()),
    ("vz", |it| it.velocity.z.to_value()),
    ("on_ground", |it| it.on_ground.to_value()),
    ("ducked", |it| it.ducked.to_value()),
];

pub(crate) const GOLDSRC: &[Column] = &[("water_level", |it| it.water_level.to_value())];

#[rustfmt::skip]
pub(crate) const QUAKE3: &[Column] = &[
    ("view_pitch", |it| it.command.pitch.to_value()),
    ("view_yaw", |it| it.command.yaw.to_value()),
    ("timer_ms", |it| it.quake3.timer_ms.to_value()),
    ("knockback_flag", |it| it.quake3.knockback.to_value()),
    ("landing_flag", |it| it.quake3.landing.to_value()),
    ("waterjump_flag", |it| it.quake3.water_jump.to_value()),
    ("jump_held", |it| it.quake3.jump_held.to_value()),
    ("jump_timer_ms", |it| it.quake3.jump_timer_ms.to_value()),
    ("double_jump_flag", |it| it.quake3.double_jump.to_value()),
    ("quad_until", |it| (i32::from(it.quake3.quad) * HELD_UNTIL_MS).to_value()),
    ("haste_until", |it| (i32::from(it.quake3.haste) * HELD_UNTIL_MS).to_value()),
];

pub(crate) const WEAPONS: &[Column] = &[
    ("weapon", |it| it.quake3.weapon.to_value()),
    ("weapon_state", |it| it.quake3.weapon_state.to_value()),
    ("weapon_ms", |it| it.quake3.weapon_ms.to_value()),
];

impl Frame {
    /// Whether its numbers could be a game's. One that is not a number fails too.
    pub fn is_plausible(&self) -> bool {
        let it = &self.command;
        let inputs = [it.forward, it.right, it.up, it.pitch, it.yaw];
        let state = [self.origin, self.velocity].into_iter();
        let mut numbers = state.flat_map(|vector| vector.to_array()).chain(inputs);
        numbers.all(|number| number.abs() < ABSURD)
    }

    pub fn seconds(&self) -> f32 {
        self.command.msec as f32 / 1000.0
    }

    /// The horizontal speed.
    pub fn speed(&self) -> f32 {
        self.velocity.truncate().length()
    }

    pub fn is_teleported_from(&self, before: &Self) -> bool {
        let fastest = self.velocity.length().max(before.velocity.length());
        self.origin.distance(before.origin) > fastest * self.seconds() + TELEPORT_DISTANCE
            || self.is_marked_teleported_from(before)
    }

    /// Whether the demo itself says so, as only Quake 3's do.
    pub fn is_marked_teleported_from(&self, before: &Self) -> bool {
        self.quake3.teleport_toggle != before.quake3.teleport_toggle
    }

    /// Whether a hit started the movement timer in it.
    pub fn is_knocked_from(&self, before: &Self) -> bool {
        self.quake3.knockback && self.quake3.timer_ms > before.quake3.timer_ms
    }

    /// Whether the player has no speed along x or y, and stands where a wall on the map's grid
    /// would leave them.
    fn hugs_wall(&self, engine: Engine) -> bool {
        const SLACK: f32 = 0.01;
        let gap = profile(engine).rest_height(false).fract();
        let is_stopped = |axis: usize| {
            let off_grid = (self.origin[axis] - self.origin[axis].round()).abs();
            self.velocity[axis] == 0.0 && (off_grid - gap).abs() < SLACK
        };
        is_stopped(0) || is_stopped(1)
    }

    /// Whether the player flew from one frame to this: in the air, clear of walls, pulled by
    /// gravity, and moved as far as the velocity says.
    ///
    /// It knows no rule of acceleration, so it cannot pick the ticks that suit a ruleset.
    pub fn flies_from(&self, before: &Self, engine: Engine, gravity: f32) -> bool {
        let resolution = profile(engine).demo_resolution;
        let is_aloft = |frame: &Self| !frame.on_ground && frame.water_level == 0;
        let (seconds, old_vz) = (self.seconds(), before.velocity.z);
        let vz = old_vz - gravity * seconds;
        let path = self.velocity.with_z(old_vz.midpoint(vz)) * seconds;
        let strayed = (self.origin - before.origin - path).abs().max_element();
        is_aloft(self)
            && is_aloft(before)
            && !self.hugs_wall(engine)
            && !self.is_knocked_from(before)
            && (self.velocity.z - vz).abs() <= 2.0 * resolution.velocity
            && strayed <= 2.0 * resolution.position + resolution.velocity * seconds
    }
}

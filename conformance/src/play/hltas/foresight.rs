//! What a script's helpers know of the player, now and after a command that they try.

use strafekit_core::{Command, EventKind, Simulation, Value, Vec3};

use super::console;
use crate::play::keyboard::SERVER_CAP;
use crate::play::{Playback, Trial};
use crate::source::Result;

/// The water level from which a player swims.
const WAIST_DEEP: f32 = 2.0;
/// The least z of a normal that can be stood on.
const WALKABLE: f32 = 0.7;

/// The player after a tick.
#[derive(Clone, Copy)]
pub(super) struct Player {
    pub origin: Vec3,
    pub velocity: Vec3,
    pub on_ground: bool,
    /// Ducked, or on the way down.
    pub is_low: bool,
    pub swims: bool,
    pub has_jumped: bool,
    pub has_hit_wall: bool,
    pub has_hit_ceiling: bool,
}

impl Player {
    pub fn now(playback: &Playback) -> Self {
        Self::of(playback.simulation())
    }

    /// The player after some commands, which are not played.
    pub fn after(commands: &[Command], playback: &mut Playback) -> Result<Self> {
        Ok(Self::of(&*playback.try_out(commands)?))
    }

    /// Whether a tick that takes no time ends on the ground.
    pub fn finds_ground(playback: &mut Playback) -> Result<bool> {
        let duck = Self::now(playback).is_low;
        let wait = Command {
            duck,
            ..Command::default()
        };
        Ok(Self::after(&[wait], playback)?.on_ground)
    }

    fn of(simulation: &dyn Simulation) -> Self {
        let number = |name: &str| {
            let column = simulation.columns().iter().position(|it| it.name == name);
            let value = column.and_then(|column| simulation.read(column).number());
            value.unwrap_or(0.0) as f32
        };
        let events = |kind| simulation.events().iter().filter(move |it| it.kind == kind);
        let normals = || events(EventKind::Contact).map(|contact| contact.vector.z);
        Self {
            origin: Vec3::from(["x", "y", "z"].map(number)),
            velocity: Vec3::from(["vx", "vy", "vz"].map(number)),
            on_ground: number("on_ground") != 0.0,
            is_low: number("ducked") != 0.0 || number("in_duck") != 0.0,
            swims: number("water_level") >= WAIST_DEEP,
            has_jumped: events(EventKind::Jump).next().is_some(),
            has_hit_wall: normals().any(|z| z > -1.0 && z < WALKABLE),
            has_hit_ceiling: normals().any(|z| z <= -1.0),
        }
    }

    pub fn speed(&self) -> f64 {
        self.velocity.truncate().length().into()
    }
}

/// The cvars from which the best angle follows.
#[derive(Clone, Copy)]
pub(super) struct Physics {
    /// A key's move value. A script's client does not scale two keys down; the server does.
    pub key: f32,
    speed_cap: f64,
    air_cap: f64,
    duck_scale: f64,
    ground_rate: f64,
    air_rate: f64,
}

/// How one tick accelerates, in units a second.
#[derive(Clone, Copy)]
pub(super) struct Push {
    /// What it adds at most.
    pub gain: f64,
    /// The speed along the wish at which it stops adding.
    pub cap: f64,
}

impl Physics {
    pub fn of(trial: &Trial, playback: &Playback) -> Self {
        let cvar = |name| console::current(name, trial, playback).and_then(Value::number);
        let server_cap = cvar(SERVER_CAP).map_or(f32::MAX, |cap| cap as f32);
        let keyboard = trial.keyboard().under_cap(server_cap);
        let number = |name| cvar(name).unwrap_or(0.0);
        Self {
            key: keyboard.strength().single,
            speed_cap: keyboard.speed_cap().into(),
            air_cap: number("phys_air_cap"),
            duck_scale: number("phys_duck_scale"),
            ground_rate: number("sv_accelerate"),
            air_rate: number("sv_airaccelerate"),
        }
    }

    pub fn push(&self, walks: bool, is_slowed: bool, msec: i32) -> Push {
        let wish = self.speed_cap * if is_slowed { self.duck_scale } else { 1.0 };
        let (rate, cap) = match walks {
            true => (self.ground_rate, wish),
            false => (self.air_rate, wish.min(self.air_cap)),
        };
        let gain = rate * wish * f64::from(msec) / 1000.0;
        Push { gain, cap }
    }
}

impl Push {
    /// The cosine of the angle from the velocity to the wish that gains most.
    pub fn best_cosine(self, speed: f64) -> f64 {
        ((self.cap - self.gain) / speed).clamp(0.0, 1.0)
    }

    /// The speed after a tick at that angle.
    pub fn best_speed(self, speed: f64) -> f64 {
        let along = (self.cap - self.gain).max(0.0).min(speed);
        let added = self.gain.min(self.cap - along);
        (speed * speed + added * (added + 2.0 * along)).sqrt()
    }
}

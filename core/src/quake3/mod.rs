//! Quake 3: movement, weapons, map entities and collision.
//!
//! A [`Server`] runs the whole game under a variant's [`Rules`](crate::Rules), in any
//! [`World`](crate::World); a [`Collider`] makes one of a [`Map`]. For a ruleset with a tick of its
//! own there are the parts: [`Axes`], [`clip`], [`accelerate`] and [`slide`].

mod actions;
mod angles;
mod any_server;
mod autoswitch;
mod bodies;
mod client;
mod collision;
mod columns;
mod damage;
mod entities;
mod game;
mod health;
mod hulls;
mod input;
mod math;
mod movement;
mod player;
mod respawn;
mod save;
mod server;
mod settings;
mod simulation;
mod slots;
mod space;
mod state;
mod weapons;

pub use angles::Axes;
pub use collision::{Collider, Map};
pub(crate) use entities::{Keys, outline_bodies};
pub use entities::{Run, entity_classes, needs_whole_level, spawn_points, unsupported};
pub use math::{accelerate, clip};
pub use movement::{Motion, SlideRules, slide};
pub use player::{Player, WeaponState};
pub use server::Server;
pub use settings::Settings;
pub use simulation::ruleset;
pub use state::State;
pub use weapons::Projectile;

const MAX_PLAYERS: usize = 64;
/// The most entities of a map that can be spawned.
const MAX_ENTITIES: usize = 1024;
/// How much faster haste makes a player run and fire.
const HASTE_FACTOR: f32 = 1.3;

/// The Quake 3 mechanics, for [`Rules`](crate::Rules) to name.
#[derive(Clone, Copy, Debug)]
pub struct Quake3;

impl crate::Mechanics for Quake3 {
    type Player = Player;
    type Settings = Settings;
}

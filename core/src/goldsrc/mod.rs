//! GoldSrc: movement, map entities and collision.
//!
//! A [`Server`] moves one player through a [`World`](crate::World). A [`Collider`] is such a world,
//! over a [`Map`] that was compiled or is built here from brushes.

mod actions;
mod any_server;
mod axes;
mod blast;
mod cache;
mod collision;
mod columns;
mod contents;
mod details;
mod entities;
mod health;
mod movement;
mod player;
mod save;
mod scene;
mod server;
mod settings;
mod simulation;

pub use axes::Axes;
pub use collision::{Collider, Map};
pub use details::Details;
pub(crate) use entities::{Keys, outline_bodies};
pub use entities::{entity_classes, spawn_points, unsupported};
pub use movement::overspeed_scale;
pub use player::{Liquid, Player};
pub use server::{Server, State};
pub use settings::Settings;
pub use simulation::ruleset;

use crate::Mechanics;

/// The mechanics of GoldSrc. Where its games differ, the defaults are Counter-Strike 1.6's.
#[derive(Clone, Copy, Debug, Default)]
pub struct GoldSrc;

impl Mechanics for GoldSrc {
    type Player = Player;
    type Settings = Settings;
}

//! Map entities: what they are, what of them changes, and what they do.
//!
//! [`spawn`] reads a map's entities into a [`Roster`], which never changes. What does change of
//! one is its [`Status`](status::Status), and an [`EntityState`] keeps that for the few that differ
//! from how they were spawned.
//!
//! Entities act when the player touches or uses them during a command, and in the server's frame
//! after it. Each class has a file with its keys and its responses.

mod breakable;
mod button;
mod classes;
mod door;
mod firing;
mod frame;
mod keys;
mod logic;
mod manager;
mod mover;
mod names;
mod nearby;
mod outline;
mod placing;
mod plat;
mod platform;
mod pushing;
mod roster;
mod rotating;
mod spawn;
mod state;
mod status;
mod survey;
mod touching;
mod train;
mod triggers;
mod using;

pub use classes::entity_classes;
pub use survey::{spawn_points, unsupported};

pub(crate) use keys::Keys;
pub(super) use nearby::{Body, Nearby};
pub(crate) use outline::bodies as outline_bodies;
pub(super) use roster::{Role, Roster, Slot};
pub(super) use spawn::spawn;
pub(super) use state::{Entities, EntityState, Scratch};

/// What the file of every class needs.
mod prelude {
    pub(super) use glam::Vec3;

    pub(super) use super::firing::{Activator, Firing, Signal};
    pub(super) use super::names::Name;
    pub(super) use super::roster::{Class, Slot};
    pub(super) use super::status::{Life, Phase};
    pub(super) use crate::goldsrc::GoldSrc;
    pub(super) use crate::goldsrc::movement::PlayerContext;
    pub(super) use crate::stage::Cause;
    pub(super) use crate::{Bounds, Event, EventKind, Hooks, Rules};
}

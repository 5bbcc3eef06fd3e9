//! Quake 3 and GoldSrc player physics, exact to the bit.
//!
//! This crate holds the mechanics of both engines. A game's rules live in a variant crate
//! (`strafekit-vq3`, `strafekit-cpm`, `strafekit-goldsrc-kz`, `strafekit-half-life`), which is
//! where an embedder starts.
//!
//! - A server ([`quake3`], [`goldsrc`]) turns one [`Command`] a player into a new state and some
//!   [`Event`]s. It reads no file, clock or global.
//! - It queries geometry through one trait, [`World`]. A [`Level`] supplies one from brushes, a
//!   [`Mesh`] or a compiled map.
//! - A tick is a series of [`stage`]s. A variant's [`Rules`] and a mod's [`Hooks`] change a
//!   stage's values, or skip it.
//! - Tools that do not know the game beforehand use [`Ruleset`] and [`Simulation`].

mod aabb;
mod action;
mod any_server;
#[cfg(feature = "batch")]
pub mod batch;
mod blast;
mod brush;
mod bvh;
mod command;
mod context;
mod control;
mod cvar;
mod cvar_change;
mod entity;
mod entity_class;
mod error;
mod event;
mod event_layout;
pub mod goldsrc;
mod hooks;
mod level;
pub mod math;
mod mesh;
#[doc(hidden)]
pub mod outline;
mod platform;
mod projectile;
pub mod quake3;
mod query_key;
mod record;
mod rules;
mod ruleset;
pub mod save;
mod sines;
pub mod stage;
mod start;
mod tick_log;
mod value;
mod world;
mod world_check;

pub use glam::{Vec3, vec3};

pub use action::Action;
pub use any_server::{AnyServer, MoverPose, PlayerOutline};
pub use brush::{Brush, Plane};
pub use command::{Command, Weapon};
pub use control::{Control, ControlKind, ModInput};
pub use cvar::{Cvar, Tuning};
pub use cvar_change::CvarChange;
pub use entity::Entity;
pub use entity_class::{EntityBody, EntityClass, EntityKey};
pub use error::Error;
pub use event::{Event, EventKind, Label};
pub use event_layout::EventLayout;
pub use hooks::{Flow, Hooks, NoHooks, Probe, Site};
pub use level::Level;
pub use mesh::Mesh;
pub use projectile::ProjectileInfo;
pub use record::{Field, Record};
pub use rules::{Mechanics, Rules, Turn};
pub use ruleset::{Description, Engine, Ruleset, Setup, Simulation};
pub use start::{Conventions, Start, Target};
pub use value::{Kind, Typed, Value};
pub use world::{Bounds, Contents, Model, Surface, Sweep, Trace, World};
pub use world_check::check_world;

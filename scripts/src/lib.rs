//! Mods and rulesets for strafekit, written in [Rhai](https://rhai.rs).
//!
//! A [`Script`] is one compiled file. Laid [`over`](Script::over) a ruleset it gives another
//! ruleset, with the script's cvars, variables and hooks added. The base may be built in, a
//! library or a script itself.
//!
//! ```
//! use std::sync::Arc;
//! use strafekit_scripts::Script;
//!
//! let text = r#"
//!     cvar("sv_jumpboost", 0.0, 0..=500, "Upward speed added to every jump.");
//!     fn on_jump() { stage.launch.z += cvars.sv_jumpboost; }
//! "#;
//! let script = Script::compile("boost.rhai", text, |line| eprintln!("{line}"))?;
//! let modded = script.over(Arc::new(strafekit_goldsrc_kz::ruleset()))?;
//! assert_eq!(modded.description().cvars.last().unwrap().name, "sv_jumpboost");
//! # Ok::<(), strafekit_scripts::Error>(())
//! ```
//!
#![doc = include_str!("embedding.md")]

mod bindings;
mod call;
mod catalogue;
mod check;
mod controls;
mod cvars;
mod declare;
mod entities;
mod error;
mod evaluator;
mod hook_chain;
mod language;
mod layer;
pub mod limits;
mod list;
mod projectiles;
mod reference;
mod require;
mod reserved;
mod save;
mod scope;
mod script;
mod shipped;
mod shortcuts;
mod simulation;
mod stack;
mod start;
mod suggest;
mod value;
mod warnings;

pub use declare::Role;
#[doc(hidden)]
pub use entities::for_engine as entity_for_engine;
pub use error::{Error, Result};
pub use reference::{definitions, reference_page, value_help};
pub use script::Script;
pub use shipped::{MODS, RULESETS, Shipped};
pub use suggest::{nearest, unknown};
pub use value::type_name;

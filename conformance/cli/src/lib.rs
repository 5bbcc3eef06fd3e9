//! The commands of `strafekit` and `cargo xtask`: arguments and printing, and nothing else.
//!
//! This library exists so that both can share them. Its items are no interface for other
//! programs, which have `strafekit-conformance`.

#![doc(hidden)]

mod commands;
mod host;
mod isolation;
mod jumps;
mod options;
mod output;
mod port_choice;
mod reporting;
mod serving;
mod watch;

pub use commands::Command;
pub use host::{Host, Status};
pub use output::Output;

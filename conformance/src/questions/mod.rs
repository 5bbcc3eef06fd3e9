//! Answers that are found by playing: heights, sweeps, demos, differences and speed.

mod benchmark;
mod difference;
pub mod heights;
pub(crate) mod import;
pub mod sweep;

pub use benchmark::Benchmark;
pub use difference::{Difference, Shift};

//! Answers that are found by playing: heights, sweeps, demos, maps, differences and speed.

mod benchmark;
mod difference;
pub mod fuzz;
pub mod heights;
pub(crate) mod import;
mod map;
pub mod playground;
mod replay;
pub mod sweep;

pub use benchmark::Benchmark;
pub use difference::{Difference, Shift};
pub use map::{ClassSummary, MapSummary, TimerPart};

//! Answers that are found by playing: heights, gaps, sweeps, demos, maps, differences and speed.

mod benchmark;
mod difference;
pub mod fuzz;
pub mod gap;
pub mod heights;
pub(crate) mod import;
mod map;
pub mod playground;
mod replay;
mod replayer;
mod saving;
pub mod sweep;
mod tick_length;
mod usual_hull;

pub use benchmark::Benchmark;
pub use difference::{Difference, Shift};
pub use map::{ClassSummary, MapSummary, TimerPart};
pub use replayer::Replayer;

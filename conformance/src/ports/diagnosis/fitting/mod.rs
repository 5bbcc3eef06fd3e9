//! Finding the least change to the original that does what a port did.
//!
//! A [`Model`] is the original with some constants changed and some mistakes made. It is given the
//! port's state before every tick, so each value after one is a test by itself, and a fault that
//! the model lacks spoils only the values that it touches.
//!
//! `search` adds the mistakes that lower a fit's cost, `calibration` measures the constants beside
//! them, and `exchange` looks for a plainer way to do the same. `scrutiny` then drops each change
//! that the `evidence` does not bear out.

mod calibration;
mod doubts;
mod evidence;
mod exchange;
mod fit;
mod leads;
mod margins;
mod model;
mod rounding;
mod roundness;
mod sample;
mod scrutiny;
mod search;
mod solve;
mod tune;

pub(super) use fit::{Data, Fit};
pub(super) use model::{Base, Change, Made, Model};
pub(super) use rounding::Rounding;
pub(super) use sample::{Miss, Sample};

//! Putting questions to a port: short runs from set states.

mod boundaries;
mod feel;
mod list;
mod probe;
mod resting;
mod setup;
mod slips;
mod subject;

pub(super) use boundaries::{Boundary, boundaries};
pub(super) use feel::feel;
pub(super) use list::probes;
pub(super) use probe::{Grain, Probe, Rig};
pub(super) use resting::SAME_HEIGHT;
pub(super) use slips::Slips;
pub(super) use subject::Subject;

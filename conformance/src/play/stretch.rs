//! Playing a frame of a running game that is no whole number of milliseconds.

use strafekit_core::stage::{Stage, StageSet, Values};
use strafekit_core::{Flow, Hooks, Site};

/// Multiplies the time that a tick's move lasts. At 1 it hooks nothing.
#[derive(Clone, Copy)]
pub(crate) struct Stretch(pub f32);

impl Hooks for Stretch {
    fn stages(&self) -> StageSet {
        StageSet::from_iter((self.0 != 1.0).then_some(Stage::Timers))
    }

    fn run(&mut self, values: Values<'_>, _: &mut dyn Site) -> Flow {
        // Rules that have a step of their own take no notice of the frame.
        if let Values::Timers(timers) = values
            && (timers.dt * 1000.0 - timers.msec as f32).abs() < 1e-3
        {
            timers.dt *= self.0;
        }
        Flow::Run
    }
}

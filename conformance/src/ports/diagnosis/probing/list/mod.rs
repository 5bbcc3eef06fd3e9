//! The fixed probes. A port plays those for which it declares enough.

mod air;
mod ground;
mod obstacles;
mod water;
mod weapons;

use strafekit_core::{Description, Engine};

use super::{Probe, Rig};

pub(super) use obstacles::{block, on_slope, two_jumps};

/// Yaws in every quadrant, so that each axis is rounded both ways.
const YAWS: [f32; 4] = [17.0, 118.0, -152.0, -69.0];

pub(crate) fn probes(rig: &Rig, ruleset: &Description) -> Vec<Probe> {
    let mut probes = [
        air::probes(rig, ruleset),
        ground::probes(rig),
        obstacles::probes(rig),
        water::probes(rig),
    ]
    .concat();
    if rig.engine == Engine::Quake3 {
        probes.extend(weapons::probes(rig));
    }
    probes
}

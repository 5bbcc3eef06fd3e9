//! Swimming and wading.

use strafekit_core::{Brush, Contents, vec3};

use super::YAWS;
use crate::format::authored::Button::{Forward, Jump, Right};
use crate::ports::diagnosis::constants::*;
use crate::ports::diagnosis::probing::probe::heading;
use crate::ports::diagnosis::probing::{Grain, Probe, Rig};

pub(super) fn probes(rig: &Rig) -> Vec<Probe> {
    let series = |index: usize| {
        let flooded = |title, depth: f32| {
            let mut water = Brush::cuboid(vec3(-512.0, -512.0, 0.0), vec3(512.0, 512.0, depth));
            water.contents = Contents::WATER;
            let probe = rig.nth(index, title).with(water);
            probe.compared(Grain::Fine).facing(YAWS[index])
        };
        let deep = |title| flooded(title, 400.0).raised(60.0);
        let toward = |speed| heading(YAWS[index], speed);
        [
            (deep("drifting in water").measuring(&WATER_FRICTION))
                .moving(toward(300.0).with_z(-200.0))
                .hold(&[], 4),
            // So weak a key stays below any limit on a swimmer's speed.
            (deep("swimming gently").measuring(&WATER_ACCELERATION))
                .pressing(0.2)
                .hold(&[Forward], 4),
            (deep("swimming").measuring(&SWIM_FACTOR)).hold(&[Forward], 4),
            (deep("sinking").measuring(&SINK_SPEED)).hold(&[], 4),
            (deep("swimming down and aside").looking_down(40.0)).hold(&[Forward, Right], 4),
            deep("swimming up").hold(&[Jump], 3),
            (flooded("wading", 10.0).measuring(&WADE_FACTOR).settled()).hold(&[Forward], 4),
        ]
    };
    (0..2).flat_map(series).collect()
}

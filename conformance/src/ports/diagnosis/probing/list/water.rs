//! Swimming and wading.

use strafekit_core::{Brush, Contents, vec3};

use super::{YAWS, block};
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
        // The water is at the waist, and the bank's top just below the eyes.
        let waist = rig.probe("").start.origin.z + 40.0;
        let bank = block(rig, 2.0, waist + [10.0, 12.0][index]);
        let at_a_bank = flooded("climbing out of water", waist + 9.0).with(bank);
        let at_a_bank = at_a_bank
            .raised(40.0)
            .facing(0.0)
            .measuring(&WATER_JUMP_SPEED);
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
            at_a_bank.hold(&[Forward], 3),
            (flooded("drifting at the surface", waist + 9.0).measuring(&WATER_FRICTION))
                .raised(40.0)
                .moving(toward(300.0))
                .hold(&[], 3),
            deep("swimming up").hold(&[Jump], 3),
            (flooded("wading", 10.0).measuring(&WADE_FACTOR).settled()).hold(&[Forward], 4),
        ]
    };
    (0..2).flat_map(series).collect()
}

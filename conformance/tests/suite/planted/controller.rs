//! A character controller that owes nothing to the starter ports, with twenty faults at once.

use std::collections::BTreeSet;

use strafekit_conformance::Findings;

use super::{has_constants, mistakes, options, runner, slips};
use crate::harness::{assert_says, folder};

const METRES: f32 = 0.0254;

/// The controller's own numbers, in the original's units.
const CONSTANTS: [(&str, f32); 7] = [
    ("g_gravity", 20.0 / METRES),
    ("phys_friction", 5.0),
    ("phys_stop_speed", 1.5 / METRES),
    ("phys_ground_accel", 14.0),
    ("g_speed", 7.0 / METRES),
    ("phys_air_accel", 2.0),
    ("phys_jump_speed", 8.0 / METRES),
];

fn diagnose(mended: &[&str]) -> Findings {
    let script = folder().join("tests/suite/planted/controller.py");
    runner(options(&script, mended)).diagnose().unwrap()
}

#[test]
fn a_usual_controller_is_told_its_slips_its_constants_and_its_habits() {
    let findings = diagnose(&[]);
    assert_eq!(
        slips(&findings),
        ["origin", "yaw-sign"].map(String::from).into()
    );
    assert!(
        has_constants(&findings, &CONSTANTS),
        "{:#?}",
        findings.constants
    );
    assert_says(
        &findings.constants[4].sentence(),
        "the run speed is 7, and should be 8.128",
    );
    assert_eq!(findings.ignored_cvars, ["g_gravity"]);
    let habits = [
        "accelerate-before-friction",
        "auto-hop",
        "diagonal-faster",
        "friction-before-jump",
        "gravity-once",
        "ground-by-contact",
        "no-trace-gap",
        "no-velocity-snap",
        "raw-angles",
        "speed-cap",
        "stale-ground",
        "stick-velocity",
        "velocity-not-clipped",
    ];
    assert_eq!(mistakes(&findings), BTreeSet::from(habits));
}

#[test]
#[ignore = "diagnoses the controller eight times"]
fn the_feel_improves_as_the_constants_are_mended_in_the_order_given() {
    let cvars = CONSTANTS.map(|(cvar, _)| cvar);
    let off = |mended: usize| {
        let findings = diagnose(&cvars[..mended]);
        assert!(
            has_constants(&findings, &CONSTANTS[mended..]),
            "{:#?}",
            findings.constants
        );
        findings.mean_percent_off()
    };
    let off = Vec::from_iter((0..=cvars.len()).map(off));
    assert!(off.is_sorted_by(|before, after| after < before), "{off:?}");
}

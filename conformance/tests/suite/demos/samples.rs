//! Real players' demos, which do not ship.

use std::io::Write;

use strafekit_conformance::Given;
use strafekit_conformance::demo::Demo;

use super::Saved;
use crate::harness::{assert_says, folder};

fn sample(name: &str) -> Option<Vec<u8>> {
    let samples = folder().join("../../shared/samples");
    if !samples.exists() {
        // Past the harness, which would swallow it.
        _ = writeln!(std::io::stderr(), "skipped {name}: ../shared is absent");
        return None;
    }
    Some(std::fs::read(samples.join(name)).unwrap())
}

#[test]
fn a_retail_count_jump_replays_for_25_seconds_on_three_boxes() {
    let Some(demo) = sample("goldsrc/demos/274_dcj_Desu.dem") else {
        return;
    };
    let boxes = "world:
  brushes:
    - box: [[-2000, -3000, -2100], [0, -2520, -2024]]
    - box: [[-2000, -2246, -2100], [0, -2000, -2024]]
    - box: [[-2000, -2072, -2024], [0, -2000, -1800]]";
    let saved = Saved::new(&demo, Some(boxes));
    assert_eq!(saved.0.agreement.longest, 3..2566);
    assert_eq!(saved.0.comparison.velocity, 0.125);
    assert_eq!(saved.0.feats.tricks["double_duck"].len(), 2);
    assert_says(&saved.judge_with("cvars: { sv_friction: 4.02 }"), "failed");
}

#[test]
fn half_life_flies_as_counter_strike_does_unless_the_commands_are_missing() {
    let names = ["goldsrc/demos/basic.dem", "goldsrc/demos/hldm.dem"];
    let [Some(local), Some(remote)] = names.map(sample) else {
        return;
    };
    let saved = Saved::new(&local, None);
    assert_eq!(saved.0.agreement.reproduced, 65);
    assert_eq!(saved.given(Given::Mismatch), 0);
    assert_says(&Demo::read(&remote).unwrap_err().message, "remote server");
}

#[test]
fn defrag_demos_are_read_to_their_ends_and_their_flight_is_reproduced() {
    for (name, ruleset, snapshots, last_origin, least_share) in [
        ("cpm-st1", "cpm", 1341, [-3728.0, -64.0, -27.674], 0.99),
        (
            "cpm-puremotion",
            "cpm",
            1628,
            [816.441, -906.8938, 88.125],
            0.99,
        ),
        (
            "vq3-un-dead029",
            "vq3",
            2378,
            [-2672.4814, 5094.6284, 569.69305],
            0.95,
        ),
        (
            "vq3-lucy-vchrkn",
            "vq3",
            6014,
            [1691.7782, 5104.875, 1624.125],
            0.95,
        ),
    ] {
        let Some(bytes) = sample(&format!("quake3/demos/{name}.dm_68")) else {
            return;
        };
        let demo = Demo::read(&bytes).unwrap();
        assert_eq!((demo.ruleset, demo.ticks()), (ruleset, snapshots));
        let saved = Saved::new(&bytes, None);
        let agreement = &saved.0.agreement;
        let share = agreement.reproduced as f32 / agreement.flight as f32;
        assert!(agreement.inferred < agreement.flight / 50, "{name}");
        assert!(share >= least_share, "{name}: {agreement:?}");
        assert!(agreement.flight > snapshots * 2 / 3, "{name}");

        let recording = std::fs::read_to_string(&saved.0.recording_path).unwrap();
        let origin = recording.lines().last().unwrap().split(',').skip(9);
        for (cell, expected) in origin.zip(last_origin) {
            assert!(
                (cell.parse::<f64>().unwrap() - expected).abs() < 0.001,
                "{name}"
            );
        }
    }
}

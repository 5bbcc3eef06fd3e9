//! Real players' demos, which do not ship.
//!
//! The GoldSrc figures are from "Measured agreement" in `../shared/behaviour/goldsrc-demos.md`. It
//! counts frames from 0, so a tick here is one more.

use strafekit_conformance::Given;
use strafekit_conformance::demo::Demo;

use super::Saved;
use crate::harness::{assert_says, folder};

/// The blocks of the count jump, and the wall behind them.
const BOXES: &str = "world:
  brushes:
    - box: [[-2000, -3000, -2100], [0, -2520, -2024]]
    - box: [[-2000, -2246, -2100], [0, -2000, -2024]]
    - box: [[-2000, -2072, -2024], [0, -2000, -1800]]";

fn sample(name: &str) -> Vec<u8> {
    let path = folder().join("../../shared/samples").join(name);
    std::fs::read(path).unwrap_or_else(|error| panic!("{name}: {error}"))
}

#[test]
#[ignore = "needs the sample demos in ../shared"]
fn a_retail_count_jump_replays_for_25_seconds_on_three_boxes() {
    let saved = Saved::new(&sample("goldsrc/demos/274_dcj_Desu.dem"), Some(BOXES));
    // Frames 12 to 2564 match, and 2565 does not. Earlier ones were not measured.
    let longest = &saved.0.agreement.longest;
    assert!(longest.start <= 13 && longest.end == 2566, "{longest:?}");
    // The demo keeps velocity in eighths.
    assert_eq!(saved.0.comparison.velocity, 0.125);
    assert_eq!(saved.0.feats.tricks["double_duck"].len(), 2);
    assert_says(&saved.judge_with("cvars: { sv_friction: 4.02 }"), "failed");
}

#[test]
#[ignore = "needs the sample demos in ../shared"]
fn half_life_is_replayed_unless_the_commands_are_missing() {
    let saved = Saved::new(&sample("goldsrc/demos/basic.dem"), None);
    // All of its airborne ticks.
    assert_eq!(saved.0.agreement.reproduced, 65);
    assert_eq!(saved.given(Given::Mismatch), 0);
    let remote = Demo::read(&sample("goldsrc/demos/hldm.dem"));
    assert_says(&remote.unwrap_err().message, "remote server");
}

#[test]
#[ignore = "needs a demo and its map in ../shared"]
fn a_run_in_which_haste_ends_is_reproduced_whole_on_its_map() {
    let map = folder().join("../../shared/reference/maps/oa_dm5.bsp");
    let world =
        format!("world: {{ map: {map:?}, entities: [func_door, func_button, trigger_teleport] }}");
    let Saved(import, _) = Saved::new(&sample("../inputs/haste-ends.dm_68"), Some(&world));
    let agreement = import.agreement;
    assert_eq!((agreement.reproduced, agreement.tried), (599, 599));
}

/// What is known of a DeFRaG demo. `snapshots` and `last_origin` are listed in
/// `../shared/samples/quake3/SOURCES.md`. The rest was counted by a separate decoder.
struct Known {
    name: &'static str,
    ruleset: &'static str,
    snapshots: usize,
    last_origin: [f64; 3],
    /// Airborne ticks that follow gravity and their velocity. An import leaves out those that
    /// run along a wall.
    flight: usize,
    /// Those of them on which a key changes. Only then can a key have partial strength.
    key_changes: usize,
    /// In VQ3, those whose velocity the air acceleration does not predict from keys at full
    /// strength. In CPM, 1% of the flight: 70 of 9,285 ticks miss in `../shared/behaviour/cpm.md`.
    most_misses: usize,
}

const DEFRAG_DEMOS: [Known; 4] = [
    Known {
        name: "cpm-st1",
        ruleset: "cpm",
        snapshots: 1341,
        last_origin: [-3728.0, -64.0, -27.674],
        flight: 968,
        key_changes: 39,
        most_misses: 9,
    },
    Known {
        name: "cpm-puremotion",
        ruleset: "cpm",
        snapshots: 1628,
        last_origin: [816.441, -906.8938, 88.125],
        flight: 1356,
        key_changes: 57,
        most_misses: 13,
    },
    Known {
        name: "vq3-un-dead029",
        ruleset: "vq3",
        snapshots: 2378,
        last_origin: [-2672.4814, 5094.6284, 569.69305],
        flight: 1991,
        key_changes: 37,
        most_misses: 185,
    },
    Known {
        name: "vq3-lucy-vchrkn",
        ruleset: "vq3",
        snapshots: 6014,
        last_origin: [1691.7782, 5104.875, 1624.125],
        flight: 4825,
        key_changes: 134,
        most_misses: 81,
    },
];

#[test]
#[ignore = "needs the sample demos in ../shared"]
fn defrag_demos_are_read_to_their_ends_and_their_flight_is_reproduced() {
    for known in DEFRAG_DEMOS {
        let bytes = sample(&format!("quake3/demos/{}.dm_68", known.name));
        let demo = Demo::read(&bytes).unwrap();
        assert_eq!(
            (demo.ruleset, demo.ticks()),
            (known.ruleset, known.snapshots)
        );

        let saved = Saved::new(&bytes, None);
        let agreement = &saved.0.agreement;
        let about = format!("{}: {agreement:?}", known.name);
        // The lower bound is a margin, which keeps the checks below about most of the run.
        let flight = known.snapshots * 2 / 3..=known.flight;
        assert!(flight.contains(&agreement.flight), "{about}");
        assert!(agreement.inferred <= known.key_changes, "{about}");
        let misses = agreement.flight - agreement.reproduced;
        assert!(misses <= known.most_misses, "{about}");
        // Our own targets, whatever the demo: 95% reproduced, and under 2% by searching for a key.
        assert!(misses * 20 <= agreement.flight, "{about}");
        assert!(agreement.inferred < agreement.flight / 50, "{about}");

        let recording = std::fs::read_to_string(&saved.0.recording_path).unwrap();
        let origin = recording.lines().last().unwrap().split(',').skip(9);
        let origin: Vec<f64> = origin.take(3).map(|cell| cell.parse().unwrap()).collect();
        for (axis, expected) in known.last_origin.into_iter().enumerate() {
            assert!((origin[axis] - expected).abs() < 0.001, "{about}");
        }
    }
}

#[test]
#[ignore = "needs the sample demos in ../shared"]
fn a_count_jump_has_the_figures_of_the_servers_plugin() {
    // Each strafe's gain, loss and sync, as the plugin printed them in the demo.
    let strafes = [
        (13.637, 0.0, 83),
        (10.991, 0.0, 90),
        (9.831, 0.387, 90),
        (9.165, 0.880, 90),
        (8.069, 0.770, 88),
        (8.586, 0.360, 90),
        (6.223, 0.591, 80),
        (0.0, 0.708, 0),
    ];
    let demo = sample("goldsrc/demos/274_dcj_Desu.dem");
    // By itself, the demo has velocities in eighths.
    for (world, margin) in [(None, 0.18), (Some(BOXES), 0.002)] {
        let jumps = Saved::new(&demo, world).0.feats.jump_stats;
        let [jump] = &jumps[..] else {
            panic!("{jumps:?}");
        };
        let is_near = |found: f32, wanted: f32| (found - wanted).abs() <= margin;
        assert!((jump.distance - 274.70).abs() <= 0.01, "{jump:?}");
        assert!(is_near(jump.prestrafe, 299.783) && is_near(jump.top_speed, 366.287));
        assert_eq!((jump.kind.name(), jump.sync), ("double_count", 85));
        assert_eq!((jump.strafes.len(), jump.block), (8, world.map(|_| 274.0)));
        for (strafe, (gain, loss, sync)) in jump.strafes.iter().zip(strafes) {
            assert!(
                is_near(strafe.gain, gain) && is_near(strafe.loss, loss),
                "{strafe:?}"
            );
            assert_eq!(strafe.sync, sync);
        }
    }
}

/// The times are those of `../shared/behaviour/runners.md`, which the demos also print.
#[test]
#[ignore = "needs the sample demos in ../shared"]
fn defrag_demos_have_their_times() {
    let run = |name: &str| {
        let demo = Demo::read(&sample(&format!("quake3/demos/{name}.dm_68"))).unwrap();
        demo.timed_runs.last().unwrap().clone()
    };
    let times = DEFRAG_DEMOS.map(|known| run(known.name).finish_ms);
    assert_eq!(times, [7416, 10600, 16912, 44048].map(Some));
    let checkpoints = run("vq3-un-dead029").checkpoints_ms;
    assert_eq!(checkpoints, [3560, 6208, 8888, 12576]);
}

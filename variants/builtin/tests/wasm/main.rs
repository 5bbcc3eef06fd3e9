//! The physics and the script host give the same bits as wasm. `.ci/wasm` builds the module.

mod replays;

use replays::{cell, rows};

/// The first tick and column on which a run leaves its recording.
fn divergence<'a>(recording: &'a str, run: &str) -> Option<(usize, &'a str)> {
    let (recorded, played) = (rows(recording), rows(run));
    assert_eq!(recorded.len(), played.len());
    (1..)
        .zip(recorded.iter().zip(&played))
        .find_map(|(tick, (recorded, played))| {
            // The inputs come first, and the state begins with `x`.
            let first_state = recorded.iter().position(|&(name, _)| name == "x").unwrap();
            let is_wrong = |&&(name, expected): &&(&str, &str)| {
                !cell(played, name).is_some_and(|actual| are_equal(expected, actual))
            };
            let (column, _) = recorded[first_state..].iter().find(is_wrong)?;
            Some((tick, *column))
        })
}

fn are_equal(expected: &str, actual: &str) -> bool {
    match (expected.parse::<f32>(), actual.parse::<f32>()) {
        (Ok(expected), Ok(actual)) => expected == actual,
        _ => expected == actual,
    }
}

#[test]
fn every_built_in_ruleset_has_a_replay() {
    let replays = replays::all();
    for name in strafekit_builtin::names() {
        let mut plain = replays.iter().filter(|replay| replay.script.is_none());
        assert!(plain.any(|replay| replay.ruleset == name), "{name}");
    }
}

#[test]
fn every_script_changes_its_replay() {
    let mut scripted = replays::all();
    scripted.retain(|replay| replay.script.is_some());
    assert!(!scripted.is_empty());
    let last_x = |run: String| cell(rows(&run).last().unwrap(), "x").unwrap().to_owned();
    for replay in scripted {
        let mut plain = replay.clone();
        (plain.script, plain.cvars) = (None, Vec::new());
        assert_ne!(last_x(replay.play()), last_x(plain.play()));
    }
}

mod under_node {
    use std::process::Command;

    use super::{cell, divergence, replays, rows};

    fn play(index: usize) -> String {
        let module = std::env::var_os("STRAFEKIT_WASM_MODULE").expect("`.ci/wasm` sets it");
        let output = Command::new("node")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/wasm/run.mjs"))
            .arg(module)
            .arg(index.to_string())
            .output()
            .expect("Node is installed");
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{complaint}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[test]
    #[ignore = "needs Node and the wasm module: run .ci/wasm"]
    fn every_replay_has_the_bits_of_its_recording_and_of_the_native_build() {
        for (index, replay) in replays::all().iter().enumerate() {
            let (wasm, native) = (play(index), replay.play());
            let name = (replay.ruleset, replay.script);
            if replay.cvars.is_empty() {
                assert_eq!(divergence(replay.recording, &wasm), None, "{name:?}");
            }
            assert_eq!(wasm.lines().count(), native.lines().count(), "{name:?}");
            for (tick, (wasm, native)) in wasm.lines().zip(native.lines()).enumerate() {
                assert_eq!(wasm, native, "{name:?}, tick {tick}");
            }
        }
    }

    #[test]
    #[ignore = "needs Node and the wasm module: run .ci/wasm"]
    fn a_recording_that_is_off_by_one_bit_on_its_last_tick_does_not_match() {
        let recording = replays::all()[0].recording;
        let ticks = rows(recording);
        let x = cell(ticks.last().unwrap(), "x").unwrap();
        let next_x = x.parse::<f32>().unwrap().next_up();
        let (earlier, last) = recording.trim_end().rsplit_once('\n').unwrap();
        let last = last.replacen(&format!(",{x},"), &format!(",{next_x},"), 1);
        let altered = format!("{earlier}\n{last}");
        assert_eq!(divergence(&altered, &play(0)), Some((ticks.len(), "x")));
    }
}

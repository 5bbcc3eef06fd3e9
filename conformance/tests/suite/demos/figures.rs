//! What an import says that the player did.

use strafekit_conformance::Given;
use strafekit_conformance::demo::{Demo, Feats};
use strafekit_core::Value;

use super::write::{self, Extras, LONG_JUMP, play};
use super::{FLOOR, Saved, VQ3, goldsrc_jump_with};

/// The tick of the jump in [`LONG_JUMP`].
const TAKEOFF: usize = 66;

fn feats(demo: &[u8]) -> Feats {
    Saved::new(demo, None).0.feats
}

/// A jump with the player 1,000 units further on from a tick.
fn teleported_on(first: usize) -> Feats {
    feats(&goldsrc_jump_with(|tick, frame| {
        let x = frame[9 + 104..].first_chunk_mut().unwrap();
        if tick >= first {
            *x = (f32::from_le_bytes(*x) + 1000.0).to_le_bytes();
        }
    }))
}

fn vq3_jump_with(extras: impl Fn(usize) -> Extras) -> Feats {
    let run = play(&format!("ruleset: vq3{LONG_JUMP}"));
    feats(&write::quake3_with(&run, VQ3, |_| true, extras))
}

#[test]
fn a_teleport_is_no_part_of_a_jump() {
    assert_eq!(teleported_on(TAKEOFF).jumps, []);
    let jump = teleported_on(TAKEOFF + 10).jumps[0];
    assert_eq!((jump.ticks, jump.lands), (10, false));
    assert!(teleported_on(usize::MAX).jumps[0].lands);
}

#[test]
fn a_quake_3_teleport_counts_however_near_it_is() {
    let feats = vq3_jump_with(|tick| Extras {
        has_teleported: tick >= TAKEOFF + 10,
        ..Extras::default()
    });
    assert_eq!(Vec::from_iter(&feats.tricks["teleport"]), [&(TAKEOFF + 10)]);
    assert_eq!(feats.jumps[0].ticks, 10);
}

#[test]
fn a_spectator_has_no_feats() {
    let feats = vq3_jump_with(|tick| Extras {
        is_watching: tick >= TAKEOFF + 10,
        has_teleported: tick >= TAKEOFF + 20,
        ..Extras::default()
    });
    assert_eq!((feats.jumps[0].ticks, feats.tricks.len()), (10, 0));
}

#[test]
fn a_jumps_top_speed_is_at_least_its_takeoff() {
    let run = play(
        "ruleset: vq3
input: [{ ticks: 60, hold: [forward] }, { ticks: 40, hold: [jump, back] }]",
    );
    let jump = feats(&write::quake3(&run, VQ3, |_| true)).jumps[0];
    assert_eq!((jump.takeoff_speed, jump.top_speed), (320.0, 320.0));
}

#[test]
fn a_push_in_mid_air_is_no_jump() {
    let feats = feats(&goldsrc_jump_with(|tick, frame| {
        if tick == TAKEOFF + 30 {
            frame[9 + 266] |= 2;
            frame[9 + 100..][..4].copy_from_slice(&600_f32.to_le_bytes());
        }
    }));
    assert_eq!(feats.jumps.len(), 1);
}

/// A run back and forth, with haste for so many ticks.
fn hasted_run(world: &str, ticks: usize, settings: &str) -> Vec<u8> {
    let run = play(&format!(
        "ruleset: vq3
cvars: {{ g_defrag: 1 }}
{world}
start: {{ powerups: {{ haste: {} }} }}
input:
  - {{ ticks: 3 }}
  - {{ repeat: 3, steps: [{{ ticks: 15, hold: [forward] }}, {{ ticks: 15, hold: [back] }}] }}",
        8 * ticks
    ));
    let extras = |tick| Extras {
        has_haste: tick <= ticks,
        ..Extras::default()
    };
    write::quake3_with(&run, settings, |_| true, extras)
}

#[test]
fn haste_is_no_g_speed() {
    for settings in [VQ3, &format!(r"{VQ3}\g_speed\320")] {
        for ticks in [70, 1000] {
            let demo = hasted_run("", ticks, settings);
            let cvars = Demo::read(&demo).unwrap().cvars;
            assert_eq!(cvars[0], ("g_defrag", Value::Flag(true)));
            assert!(cvars.iter().all(|cvar| cvar.0 != "g_speed"), "{cvars:?}");
            assert_eq!(Saved::new(&demo, FLOOR).given(Given::Mismatch), 0);
        }
    }
}

#[test]
fn haste_runs_out_on_a_compiled_map_too() {
    let world = "world: { map: q3_lab }";
    let demo = hasted_run(world, 50, &format!(r"{VQ3}\g_speed\320"));
    let given = [(Given::Start, 1), (Given::Outside, 1)];
    assert_eq!(Saved::new(&demo, Some(world)).0.agreement.given, given);
}

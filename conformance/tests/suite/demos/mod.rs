//! Importing demos that the tests write.

mod damage;
mod figures;
mod length;
mod samples;
mod write;

use std::fs;

use strafekit_conformance::demo::{Demo, Import, Surroundings};
use strafekit_conformance::{Case, Existing, Given, Place};
use strafekit_core::Value;
use tempfile::TempDir;

use self::write::{LONG_JUMP, play};
use crate::harness::{RUNNER, assert_says, judge_case};

const CPM: &str = r"\mapname\lab\defrag_vers\19131\df_promode\1";
const VQ3: &str = r"\mapname\lab\defrag_vers\19131\df_promode\0";
const FLOOR: Option<&str> = Some("ruleset: vq3");

fn goldsrc_jump() -> Vec<u8> {
    goldsrc_jump_with(|_, _| {})
}

fn goldsrc_jump_with(edit: impl Fn(usize, &mut [u8])) -> Vec<u8> {
    let run = play(&format!("ruleset: goldsrc-kz{LONG_JUMP}"));
    write::goldsrc(&run, "lab", edit)
}

fn cpm_jump(settings: &str) -> Vec<u8> {
    let run = play(&format!("ruleset: cpm{LONG_JUMP}"));
    write::quake3(&run, settings, |_| true)
}

/// A demo saved as a case, in a folder of its own.
struct Saved(
    Import,
    #[expect(dead_code, reason = "it keeps the folder")] TempDir,
);

impl Saved {
    /// `world` is the text of the case to take it from. The new case must pass.
    fn new(demo: &[u8], world: Option<&str>) -> Self {
        let folder = TempDir::new().unwrap();
        let world = world.map_or(Surroundings::Unknown, |text| {
            let path = folder.path().join("world.yaml");
            fs::write(&path, text).unwrap();
            Surroundings::Case(Place::on_disk(path))
        });
        let (demo, name) = (Demo::read(demo).unwrap(), folder.path().join("demo"));
        let import = demo.import(RUNNER.suite(), &world, &name).unwrap();
        import.save(Existing::Keep).unwrap();
        let saved = Self(import, folder);
        assert_eq!(saved.judge_with(""), "passed");
        saved
    }

    /// The verdict on the case, with more keys at its end.
    fn judge_with(&self, keys: &str) -> String {
        let text = fs::read_to_string(&self.0.case_path).unwrap() + keys;
        judge_case(Case::parse(&Place::on_disk(&self.0.case_path), &text))
    }

    fn given(&self, why: Given) -> usize {
        let found = self.0.agreement.given.iter().find(|it| it.0 == why);
        found.map_or(0, |it| it.1)
    }
}

#[test]
fn in_its_world_a_demo_replays_from_its_first_tick_to_its_last() {
    for (demo, margin) in [(goldsrc_jump(), 0.125), (cpm_jump(CPM), 0.0)] {
        let Saved(import, _) = Saved::new(&demo, FLOOR);
        assert_eq!(import.agreement.longest, 2..177);
        assert_eq!(import.agreement.inferred, 0);
        assert_eq!(import.comparison.velocity, margin);
        let jumps: Vec<_> = import.feats.jumps.iter().map(|jump| jump.tick).collect();
        assert_eq!(jumps, [66]);
    }
}

#[test]
fn without_a_world_only_the_flight_is_compared() {
    for demo in [goldsrc_jump(), cpm_jump(CPM)] {
        let saved = Saved::new(&demo, None);
        let (agreement, jump) = (&saved.0.agreement, saved.0.feats.jumps[0]);
        assert_eq!(agreement.longest, 67..66 + jump.ticks - 1);
        assert_eq!(agreement.reproduced, agreement.longest.len());
        assert_eq!(saved.given(Given::Mismatch), 0);
    }
}

#[test]
fn an_imported_case_fails_under_another_cvar() {
    for world in [None, FLOOR] {
        let saved = Saved::new(&goldsrc_jump(), world);
        assert_says(&saved.judge_with("cvars: { sv_gravity: 805 }"), "failed");
        assert_says(&saved.judge_with("cvars: { phys_air_cap: 31 }"), "failed");
    }
}

#[test]
fn ticks_played_under_other_rules_count_as_mismatches() {
    let saved = Saved::new(&cpm_jump(VQ3), None);
    assert!(saved.given(Given::Mismatch) >= 40);
    assert_eq!(saved.0.agreement.first_mismatch, Some(67));
    assert_eq!(saved.0.agreement.tried, saved.0.agreement.flight);
}

#[test]
fn a_key_is_weaker_only_on_the_tick_that_presses_or_releases_it() {
    let import = |steps: &str| {
        let run = play(&format!("ruleset: cpm\ninput: [{{ ticks: 3 }}, {steps}]"));
        let saved = Saved::new(&write::quake3(&run, CPM, |_| true), FLOOR);
        (saved.0.agreement.inferred, saved.given(Given::Mismatch))
    };
    assert_eq!(import("{ forward: 40 }, { forward: 127 }"), (1, 0));
    assert_eq!(
        import("{ forward: 127 }, { forward: 80 }, { forward: 127 }"),
        (0, 1)
    );
}

#[test]
fn a_rocket_jump_replays_with_its_shot() {
    let run = play(
        "ruleset: vq3
cvars: { g_defrag: 1 }
start: { weapon: rocket }
input: [{ ticks: 5, pitch: 80 }, { hold: [jump, attack] }, { ticks: 120 }]",
    );
    let demo = write::quake3(&run, VQ3, |_| true);
    let Saved(import, _) = Saved::new(&demo, FLOOR);
    assert_eq!(import.agreement.longest, 2..127);
    assert_eq!(import.feats.tricks["knockback"].len(), 1);
    assert_eq!(Saved::new(&demo, None).given(Given::Mismatch), 0);
}

#[test]
fn a_lost_snapshot_costs_the_tick_after_it() {
    let run = play(&format!("ruleset: cpm{LONG_JUMP}"));
    let saved = Saved::new(&write::quake3(&run, CPM, |tick| tick != 80), FLOOR);
    let given = [(Given::Start, 1), (Given::NoInput, 1)];
    assert_eq!(saved.0.agreement.given, given);
}

#[test]
fn the_ruleset_cvars_and_tick_length_come_from_the_demo() {
    let run = play(&format!(
        "ruleset: vq3\ncvars: {{ pmove_msec: 11 }}{LONG_JUMP}"
    ));
    let settings = format!(r"{VQ3}\defrag_obs\0\pmove_fixed\1\pmove_msec\11");
    let demo = Demo::read(&write::quake3(&run, &settings, |_| true)).unwrap();
    let on = Value::Flag(true);
    let cvars = [
        ("g_defrag", on),
        ("df_ob_KillOBs", on),
        ("pmove_msec", Value::Int(11)),
    ];
    assert_eq!((demo.ruleset, demo.tick_ms), ("vq3", 11));
    assert_eq!(demo.cvars, cvars);

    let set = |_, frame: &mut [u8]| frame[9 + 308..][..4].copy_from_slice(&100_f32.to_le_bytes());
    let demo = Demo::read(&goldsrc_jump_with(set)).unwrap();
    assert_eq!(demo.cvars, [("sv_airaccelerate", Value::Float(100.0))]);
}

#[test]
fn a_jump_straight_after_a_double_duck_is_a_count_jump() {
    let tricks = |wait: u32| {
        let run = play(&format!(
            "ruleset: goldsrc-kz
input: [{{ ticks: 3 }}, {{ hold: [duck] }}, {{ until: land }}, {{ ticks: {wait} }},
  {{ hold: [jump] }}, {{ ticks: 9 }}]"
        ));
        let Saved(import, _) = Saved::new(&write::goldsrc(&run, "lab", |_, _| {}), None);
        import.feats.tricks.into_keys().collect::<Vec<_>>()
    };
    assert_eq!(tricks(1), ["count_jump", "double_duck"]);
    assert_eq!(tricks(20), ["double_duck"]);
}

#[test]
fn a_half_life_demo_is_replayed_with_the_module_if_it_has_a_long_jump() {
    for has_module in [false, true] {
        let run = play(&format!(
            "ruleset: half-life
start: {{ long_jump: {has_module} }}
input:
- {{ ticks: 5 }}
- {{ ticks: 40, hold: [forward] }}
- {{ ticks: 5, hold: [forward, use] }}
- {{ hold: [forward, duck] }}
- {{ ticks: 100, hold: [forward, duck, jump] }}"
        ));
        let mut bytes = write::goldsrc(&run, "lab", |_, frame| {
            // Half-Life's `sv_stopspeed` and `sv_accelerate`.
            for (at, value) in [(292, 100_f32), (304, 10.0)] {
                frame[9 + at..][..4].copy_from_slice(&value.to_le_bytes());
            }
        });
        bytes[276..283].copy_from_slice(b"valve\0\0");
        let demo = Demo::read(&bytes).unwrap();
        assert_eq!((demo.ruleset, demo.warnings.len()), ("half-life", 0));
        let saved = Saved::new(&bytes, FLOOR);
        let case = fs::read_to_string(&saved.0.case_path).unwrap();
        assert_eq!(case.contains("long_jump: true"), has_module, "{case}");
        assert_eq!(saved.0.agreement.reproduced, run.ticks.len() - 1, "{case}");
    }
}

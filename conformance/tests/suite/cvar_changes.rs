//! Cvars that are set for one player, by a step, or by a mod.
//!
//! The expected values are arithmetic: from rest, a fall gains gravity times the time.

use strafekit_conformance::{Case, Job, Place, to_csv};
use strafekit_core::{Command, CvarChange, NoHooks, Value};

use crate::harness::{assert_says, judge, judge_case, trial};

/// Ten ticks of 8 ms take 80 ms, in which a gravity of 1000 gives 80 units a second.
const FALL: &str = "ruleset: vq3\ncvars: { g_gravity: 1000 }\n";
const HIGH_UP: &str = "start: { origin: [0, 0, 900], targets: [{ origin: [200, 0, 900] }] }\n";

fn case(text: &str, files: &[(&str, &str)]) -> strafekit_conformance::Result<Case> {
    let files = files.iter().copied().chain([("case.yaml", text)]);
    let folder = Place::in_memory(files.map(|(name, text)| (name, text.as_bytes().to_vec())));
    Case::parse(&folder.join("case.yaml"), text)
}

fn fall(steps: &str, expectation: &str) -> String {
    format!("{FALL}{HIGH_UP}input: [{steps}]\nexpect: [{expectation}]")
}

#[test]
fn a_step_changes_a_cvar_from_its_first_tick_on() {
    let steps = "{ ticks: 10 }, { set: { g_gravity: 500 }, ticks: 10 }, { ticks: 10 }";
    let text = fall(steps, "{ at: 11, vz: -84 }, { vz: -160, t1_vz: -160 }");
    assert_eq!(judge(&text), "passed");

    let goldsrc = "ruleset: [goldsrc-kz, half-life]\nstart: { origin: [0, 0, 900] }
input: [{ ticks: 10, msec: 10 }, { set: { SV_gravity: 200 }, ticks: 10 }]
expect: [{ at: 10, vz: -80 }, { vz: -100 }]";
    assert_eq!(judge(goldsrc), "passed");
}

#[test]
fn a_players_own_value_outranks_everyones_whichever_came_later() {
    let start = "start:\n  origin: [0, 0, 900]\n  targets:
  - { origin: [200, 0, 900], cvars: { g_gravity: 250 } }\n";
    let steps = "input: [{ ticks: 10 }, { set: { g_gravity: 500 }, ticks: 10 },
  { set: { g_gravity: 0 }, for_player: 0, ticks: 10 }]\n";
    let expect = "expect: [{ at: 10, vz: -80, t1_vz: -20 }, { vz: -120, t1_vz: -60 }]";
    assert_eq!(judge(&[FALL, start, steps, expect].concat()), "passed");
}

#[test]
fn the_keys_follow_the_servers_new_cap() {
    let text = "ruleset: goldsrc-kz\ncvars: { sv_maxspeed: 200 }
input: [{ hold: forward, ticks: 200 }, { set: { sv_maxspeed: 240 }, hold: forward, ticks: 200 }]
expect: [{ at: 200, vx: { above: 199.9, below: 200.1 } }, { vx: { above: 239.9, below: 240.1 } }]";
    assert_eq!(judge(text), "passed");
}

#[test]
fn a_wrong_change_is_refused_at_its_line_even_if_it_is_never_reached() {
    for (step, wanted) in [
        ("set: { g_gravty: 1 }", "did you mean `g_gravity`"),
        ("set: { g_gravity: heavy }", "g_gravity: expected"),
        ("set: { g_gravity: -1 }", "out of range"),
        ("set: { g_defrag: 1 }", "is read when the level begins"),
        (
            "set: { pmove_msec: 16 }, for_player: 1",
            "is the same for every player",
        ),
        ("set: { g_speed: 1 }, for_player: 2", "there is no player 2"),
        ("for_player: 1", "this step has none"),
    ] {
        let said = judge(&fall(&format!("{{ {step} }}"), "{ vx: 0 }"));
        assert_says(&said, "case.yaml:4");
        assert_says(&said, wanted);
    }
    let unreached = fall(
        "{ until: jump, ticks: 1 }, { set: { gravity: 1 } }",
        "{ vx: 0 }",
    );
    assert_says(&judge(&unreached), "unknown cvar `gravity`");
}

#[test]
fn a_recording_keeps_the_changes_and_fails_without_them() {
    let steps = "{ ticks: 2 }, { set: { g_gravity: 500, g_speed: 1 }, for_player: 1, ticks: 2 }";
    let jobs = Job::all_of("case", case(&fall(steps, "{ vx: 0 }"), &[]).unwrap());
    let csv = to_csv(&trial(&jobs[0]).run().unwrap());
    let cell = "g_gravity@1=500 g_speed@1=1";
    assert_says(csv.lines().nth(3).unwrap(), cell);

    let text = format!("{FALL}{HIGH_UP}recording: run.csv");
    let replay = |csv: &str| judge_case(case(&text, &[("run.csv", csv)]));
    assert_eq!(replay(&csv), "passed");
    assert_says(&replay(&csv.replace(cell, "")), "failed");
    assert_says(&replay(&csv.replace(cell, "g_gravity")), "run.csv:4");
}

#[test]
fn a_mod_changes_cvars_from_the_next_tick_and_those_above_it_read_them() {
    let light = r#"ruleset("light", "vq3");
        fn on_command() { if input.jump { set_player_cvar("g_gravity", 500); } }"#;
    let watcher = r#"cvar("sv_mark", 0, 0..=9, ""); variable("seen", 0.0, "");
        fn on_command() {
            player.seen = cvars.g_gravity + cvars.sv_mark;
            if input.attack { set_cvar("sv_mark", 7); }
        }"#;
    let text = format!(
        "ruleset: light.rhai\nmods: [watcher.rhai]\ncvars: {{ g_gravity: 1000 }}\n{HIGH_UP}
input: [{{ hold: jump }}, {{ hold: attack }}, {{}}, {{ set: {{ sv_mark: 2 }} }}]
expect:
- {{ at: 1, vz: -8, seen: 1000 }}
- {{ at: 2, vz: -12, t1_vz: -16, seen: 500 }}
- {{ at: 3, seen: 507 }}
- {{ at: 4, seen: 502 }}"
    );
    let files = [("light.rhai", light), ("watcher.rhai", watcher)];
    assert_eq!(judge_case(case(&text, &files)), "passed");
}

#[test]
fn a_mods_wrong_change_names_its_line() {
    for (line, wanted) in [
        (r#"set_cvar("g_gravty", 1);"#, "did you mean `g_gravity`"),
        (r#"set_cvar("g_gravity", -1);"#, "out of range"),
        (
            r#"set_player_cvar("g_defrag", true);"#,
            "the same for every player",
        ),
    ] {
        let text = format!("mods: [a.rhai]\n{}", fall("{}", "{ vx: 0 }"));
        let script = format!("\nfn on_command() {{ {line} }}");
        let said = judge_case(case(&text, &[("a.rhai", &script)]));
        assert_says(&said, "a.rhai:2");
        assert_says(&said, wanted);
    }
}

#[test]
fn restoring_takes_a_change_back_and_brings_it_again() {
    for (head, cvar) in [
        ("ruleset: vq3", "g_gravity"),
        ("ruleset: vq3\nmods: [air-jump]", "g_gravity"),
        ("ruleset: goldsrc-kz", "sv_gravity"),
        ("ruleset: half-life\nmods: [air-jump]", "sv_gravity"),
    ] {
        let text = format!(
            "{head}\nstart: {{ origin: [0, 0, 900] }}\ninput: [{{}}]\nexpect: [{{ vx: 0 }}]"
        );
        let jobs = Job::all_of("case", case(&text, &[]).unwrap());
        let (mut game, mut world) = trial(&jobs[0]).start().unwrap();
        let vz = game
            .columns()
            .iter()
            .position(|it| it.name == "vz")
            .unwrap();
        let before = game.fork();
        game.set_cvar(&CvarChange::new(cvar, Value::Int(0)))
            .unwrap();
        let after = game.fork();
        let command = Command {
            msec: 40,
            ..Command::default()
        };
        for (saved, falls) in [(&before, true), (&after, false), (&before, true)] {
            game.restore(&**saved).unwrap();
            game.tick(&mut *world, &[command], &mut NoHooks).unwrap();
            assert_eq!(game.read(vz).number().unwrap() < 0.0, falls, "{head}");
            assert_eq!(game.cvar_changes().is_empty(), falls, "{head}");
        }
    }
}

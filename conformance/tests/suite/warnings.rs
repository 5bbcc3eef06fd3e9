//! Checks that cannot fail, and input that does nothing.

use strafekit_conformance::{Case, Job, Options, Place, Runner, Scene, Snapshots};
use strafekit_core::{Start, Target, Vec3};

use crate::harness::{RUNNER, assert_says, judge, judge_case, recording};

/// The warnings about a case that passes.
#[track_caller]
fn warnings_among(files: &[(&str, &str)]) -> String {
    let case = Case::read(&Place::in_memory(files.iter().copied()).join("case.yaml")).unwrap();
    let outcome = RUNNER.judge(&Job::all_of("case", case)[0], Snapshots::Ignore);
    assert_eq!(outcome.verdict.reasons(), [""; 0], "{files:?}");
    Vec::from_iter(outcome.warnings.iter().map(ToString::to_string)).join("\n")
}

/// `second_line` is all that differs from a plain case.
#[track_caller]
fn warnings(ruleset: &str, second_line: &str) -> String {
    let usual = [("input", "[{ ticks: 2 }]"), ("expect", "[{ health: 100 }]")];
    let usual = usual
        .iter()
        .filter(|(key, _)| !second_line.starts_with(key));
    let usual: String = usual
        .map(|(key, value)| format!("{key}: {value}\n"))
        .collect();
    warnings_among(&[(
        "case.yaml",
        &format!("ruleset: {ruleset}\n{second_line}\n{usual}"),
    )])
}

const TELEPORTER: &str = "world: { objects: [{ class: trigger_teleport, box: [[64, 0, 0], [96, 32, 32]], target: far }, \
                          { class: target_position, targetname: far, origin: [900, 0, 64] }] }";

#[test]
fn what_has_no_effect_is_warned_of_at_its_line_and_its_neighbour_is_not() {
    let misspelt = TELEPORTER.replace("target: far", "target: fra");
    let fan = |flags| {
        format!(
            "world: {{ objects: [{{ class: func_rotating, box: [[64, 0, 0], [96, 32, 32]], spawnflags: {flags} }}] }}"
        )
    };
    #[rustfmt::skip]
    let rows = [
        ("vq3", "expect: [{ never: jumpbug }]", "`jumpbug` cannot happen here: vq3 has no such trick", "expect: [{ never: overbounce }]"),
        ("vq3", "expect: [{ count: { double_jump: 0 } }]", "`double_jump` cannot happen here", "expect: [{ count: { jump: 0 } }]"),
        ("cpm", "expect: [{ never: timer_finish }]", "`timer_finish` cannot happen here: the world has no target_stopTimer", "expect: [{ never: jump }]"),
        ("goldsrc-kz", "expect: [{ never: shot }]", "`shot` cannot happen here", "expect: [{ never: jumpbug }]"),
        ("vq3", "expect: [{ ticks: { water: [] } }]", "`water` cannot happen here: the world has no liquid", "expect: [{ ticks: { step: [] } }]"),
        ("vq3", "expect: [{ apex: { at_least: 0 } }]", "`apex` is always at least 0", "expect: [{ vz: { at_least: 0 } }]"),
        ("vq3", "expect: [{ x: 0, never: [] }]", "`never` lists nothing", "expect: [{ x: 0, never: [jump] }]"),
        ("vq3", "cvars:", "`cvars` is empty", "cvars: {}"),
        ("vq3", "cvars: { df_ob_KillOBs: 1 }", "`df_ob_KillOBs` has no effect while `g_defrag` is 0", "cvars: { df_ob_KillOBs: 1, g_defrag: 1 }"),
        ("cpm", "cvars: { g_quadfactor: 4 }", "`g_quadfactor` has no effect while `g_defrag` is 1", "cvars: { g_quadfactor: 3 }"),
        ("vq3", "cvars: { cm_noCurves: 1 }", "`cm_noCurves` has no effect without a compiled map", "cvars: { cm_noCurves: 0 }"),
        ("goldsrc-kz", "cvars: { sv_waterfriction: 2 }", "`sv_waterfriction` has no effect", "cvars: { sv_friction: 2 }"),
        ("vq3", "start: { origin: [0, 0, 0] }", "the player starts inside a solid", "start: { origin: [0, 0, 0], stuck: true }"),
        ("goldsrc-kz", "start: { origin: [0, 0, 24.125] }", "the player starts inside a solid", "start: { origin: [0, 0, 24.125], ducked: true }"),
        ("vq3", "start: { stuck: true }", "the start says `stuck`, but", "start: { stuck: false }"),
        ("vq3", "start: { targets: [{ origin: [99, 0, 0] }] }", "target 1 starts inside a solid", "start: { targets: [{ origin: [99, 0, 25] }] }"),
        ("vq3", &misspelt, "this trigger_teleport has no target: unknown targetname `fra`", TELEPORTER),
        ("vq3", "input: [{ hold: forward, forward: 64 }]", "holding `forward` does nothing", "input: [{ hold: right, forward: 64 }]"),
        ("vq3", "input: [{ select: rocket }]", "`select: rocket` does nothing", "input: [{ select: gauntlet }]"),
        ("vq3", "input: [{}, { ticks: 0, hold: jump }]", "this step lasts no tick", "input: [{}, { ticks: 0, yaw: 90 }]"),
        ("vq3", "input: [{ hold: [jump, duck] }]", "`jump` and `duck` cancel each other", "input: [{ hold: [forward, duck] }]"),
        ("goldsrc-kz", "input: [{ hold: [left, right] }]", "`left` and `right` cancel each other", "input: [{ hold: [jump, duck] }]"),
        ("vq3", "input: [{}, { repeat: 0, steps: [{}] }]", "these steps are repeated 0 times", "input: [{ repeat: 1, steps: [{}] }]"),
        ("vq3", "expect: [{ on_ground: { at_least: 0 } }]", "`on_ground` is always at least 0", "expect: [{ on_ground: { at_least: 1 } }]"),
        ("goldsrc-kz", &fan(32), "not simulated of this func_rotating: flag 32", &fan(1)),
    ];
    for (ruleset, line, warning, neighbour) in rows {
        assert_says(&warnings(ruleset, line), &format!("case.yaml:2: {warning}"));
        assert_eq!(warnings(ruleset, neighbour), "", "{neighbour}");
    }
}

#[test]
fn never_teleporting_means_nothing_without_a_teleporter_that_leads_somewhere() {
    let with = |world: &str| warnings("vq3", &format!("expect: [{{ never: teleport }}]\n{world}"));
    assert_eq!(with(TELEPORTER), "");
    assert_says(
        &with(&TELEPORTER.replace("target: far", "target: fra")),
        "case.yaml:2: `teleport` cannot happen here",
    );
}

#[test]
fn a_map_says_which_of_its_entities_are_left_out() {
    let with = |entities| {
        warnings(
            "goldsrc-kz",
            &format!("world: {{ map: kz_lab{entities} }}\nstart: {{ origin: [0, 0, 300] }}"),
        )
    };
    assert_says(
        &with(""),
        "case.yaml:2: the map's entities are left out (func_ladder, func_wall)",
    );
    assert_says(
        &with(", entities: [func_conveyor]"),
        "case.yaml:2: the map has no func_conveyor",
    );
    assert_eq!(
        [", entities: []", ", entities: [func_wall]"].map(with),
        ["", ""]
    );
}

#[test]
fn goldsrc_says_that_it_has_no_targets() {
    let runner = Runner::new(RUNNER.suite().clone(), Options::default()).unwrap();
    let mut start = Start::at(Vec3::Z * 64.0);
    start.targets.push(Target::new(Vec3::splat(200.0), 100));
    for (ruleset, said) in [
        ("vq3", &[][..]),
        ("goldsrc-kz", &["GoldSrc ignores the start's `targets`"]),
    ] {
        runner
            .plan_scene(ruleset, Scene::new(start.clone(), Vec::new()))
            .unwrap();
        assert_eq!(
            Vec::from_iter(runner.warnings().take().iter().map(|it| &*it.message)),
            said
        );
    }
}

#[test]
fn checks_that_are_indented_too_little_fail_the_case() {
    for word in [
        "max", "min", "change", "count", "ticks", "gaps", "happens", "never",
    ] {
        let case = format!("ruleset: vq3\ninput: [{{}}]\nexpect:\n  - {word}:\n    vz: 0");
        assert_says(
            &judge(&case),
            &format!("error: case.yaml:4: `{word}` is empty"),
        );
    }
}

#[test]
fn a_heading_that_is_nearly_a_columns_is_refused_or_warned_of() {
    let read = |extension| {
        std::fs::read_to_string(recording(&format!("vq3/movement/jump.{extension}"))).unwrap()
    };
    let (case, csv) = (read("yaml"), read("csv"));
    let with = |old: &str, new: &str| csv.replacen(old, new, 1);
    for (old, new) in [(",vz,", ",vs,"), (",px,", ",ps,")] {
        let files = Place::in_memory([("case.yaml", &*case), ("jump.csv", &with(old, new))]);
        assert_says(
            &judge_case(Case::read(&files.join("case.yaml"))),
            "error: jump.csv:1: unknown column",
        );
    }
    for (old, new, warning) in [
        (
            ",ammo,",
            ",ammi,",
            "jump.csv:1: `ammi` is no column, so it is not compared; did you mean `ammo`?",
        ),
        (
            ",health,",
            ",,",
            "jump.csv:1: column 18 has no heading, so it is not compared",
        ),
        (
            ",ducked,",
            ",duck,",
            "jump.csv:1: `duck` is an input of GoldSrc only, and is ignored",
        ),
        (
            ",z,",
            ",s,",
            "jump.csv:1: `s` is no column, so it is not compared; did you mean `z`?",
        ),
        (
            ",vz,",
            ",vel_z,",
            "jump.csv:1: `vel_z` is no column, so it is not compared; did you mean `vz`?",
        ),
        (",px,py,pz,", ",dx,dy,dz,", ""),
        (",health,", ",remarks,", ""),
    ] {
        assert_eq!(
            warnings_among(&[("case.yaml", &case), ("jump.csv", &with(old, new))]),
            warning
        );
    }
}

#[test]
fn the_shipped_suite_has_no_warnings() {
    let runner = Runner::new(RUNNER.suite().clone(), Options::default()).unwrap();
    let selection = runner.suite().select(&[]).unwrap();
    for job in selection.jobs.iter().filter(|job| job.case.is_authored()) {
        _ = runner.judge(job, Snapshots::Ignore);
    }
    assert_eq!(runner.warnings().take(), []);
    assert!(selection.stray_snapshots().unwrap().is_empty());
}

#[test]
fn a_brush_that_goldsrc_cannot_build_is_blamed_on_its_line() {
    let case = "ruleset: goldsrc-kz\ninput: [{}]\nexpect: [{ x: 0 }]\nworld:\n  brushes:\n  - box: [[0, 0, -8], [8, 8, 0]]\n  - { box: [[0, 0, 0], [8, 8, 8]], cut: [[0, 0, 1, -4]] }";
    assert_says(
        &judge(case),
        "case.yaml:7: the brush's planes leave nothing",
    );
}

#[test]
fn an_object_is_warned_of_for_each_key_flag_and_name_that_does_nothing() {
    const BOX: &str = "box: [[64, 0, 0], [96, 32, 32]]";
    #[rustfmt::skip]
    let rows = [
        ("cpm", format!("trigger_hurt, {BOX}, damage: 50"), "a trigger_hurt ignores `damage`"),
        ("cpm", format!("func_door, {BOX}, distance: 9, spawnflags: 33"), "a func_door ignores `distance`, flag 32"),
                ("cpm", format!("func_door, {BOX}, keys: {{ power: 4 }}"), "a func_door ignores `power`"),
        ("cpm", format!("func_train, {BOX}"), "this func_train needs a `target`"),
        ("cpm", "target_multimanager, target01: '0.5:gat'".into(), "this target_multimanager has no target: unknown targetname `gat`"),
        ("cpm", format!("trigger_teleport, {BOX}, target: GATE, spawnflags: 2"), ""),
        ("vq3", format!("trigger_teleport, {BOX}, target: gate, spawnflags: 2"), "a trigger_teleport ignores flag 2 without `g_defrag: 1`"),
        ("goldsrc-kz", format!("trigger_push, {BOX}, target: gate"), "a trigger_push ignores `target`"),
        ("goldsrc-kz", format!("trigger_once, {BOX}, target: GATE"), "this trigger_once has no target: unknown targetname `GATE`"),
        ("goldsrc-kz", format!("func_button, {BOX}, target: counter_start"), ""),
        ("goldsrc-kz", "multi_manager, target: gate".into(), "a multi_manager ignores `target`"),
        ("goldsrc-kz", "multi_manager, fires: { gat: 1 }".into(), "this multi_manager has no target: unknown targetname `gat`"),
        ("goldsrc-kz", "multi_manager, fires: { gate: 1, 'gate#2': 2 }".into(), ""),
    ];
    for (ruleset, object, warning) in rows {
        let door = "{ class: func_door, box: [[500, 0, 0], [508, 32, 32]], targetname: gate }";
        let said = warnings(
            ruleset,
            &format!("world: {{ objects: [{{ class: {object} }}, {door}] }}"),
        );
        match warning {
            "" => assert_eq!(said, ""),
            warning => assert_says(&said, &format!("case.yaml:2: {warning}")),
        }
    }
}

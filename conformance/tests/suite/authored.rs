//! Every kind of expectation can pass, and can fail.

use std::collections::BTreeSet;

use strafekit_conformance::{Case, Fit, Job, Place, Plan};

use crate::harness::{RUNNER, assert_says, judge};

/// A VQ3 jump on tick 3, which lands on tick 92, with a plasma shot on ticks 1, 14 and 26.
fn jump_expecting(expectation: &str) -> String {
    judge(&format!(
        "ruleset: vq3\nstart: {{ weapon: plasma }}\ninput:\n\
         - {{ ticks: 2, hold: attack }}\n- {{ ticks: 28, hold: [jump, attack] }}\n\
         - {{ until: land }}\nexpect:\n- {expectation}\n"
    ))
}

#[test]
fn each_expectation_passes_on_the_truth_and_fails_beside_it() {
    let pairs = [
        ("{ at: 3, vz: 264 }", "{ at: 3, vz: 264.00003 }"),
        ("{ at: jump, tick: 3 }", "{ at: jump + 1, tick: 3 }"),
        ("{ at: shot 2, tick: 14 }", "{ at: shot 3, tick: 14 }"),
        (
            "{ at: last shot, tick: 26 }",
            "{ at: last shot - 1, tick: 26 }",
        ),
        ("{ on_ground: true }", "{ on_ground: 0 }"),
        ("{ weapon: Plasma }", "{ weapon: { not: plasma } }"),
        ("{ apex: 48.5 ± 0.1 }", "{ apex: 48.4 +- 0.1 }"),
        (
            "{ at: apex, z: { about: 72.6, within: 0.1 } }",
            "{ at: apex, z: { below: 72 } }",
        ),
        (
            "{ at: 3, vz: { at_least: 264, at_most: 264 } }",
            "{ at: 3, vz: { above: 264 } }",
        ),
        (
            "{ from: jump, to: land - 1, on_ground: 0 }",
            "{ from: jump, to: land, on_ground: 0 }",
        ),
        (
            "{ from: jump + 1, to: jump + 5, duration: 5 }",
            "{ from: 4, to: 9, duration: 5 }",
        ),
        (
            "{ at: 2, origin: [0, 0, 24.125] }",
            "{ at: 3, origin: [0, 0, 24.125] }",
        ),
        (
            "{ at: shot, vector: [14, 0, 50] }",
            "{ at: shot 2, vector: [14, 0, 50] }",
        ),
        ("{ at: jump, amount: 270 }", "{ at: jump, amount: 264 }"),
        ("{ max: { vz: 264 } }", "{ min: { vz: 264 } }"),
        (
            "{ at: 4, change: { vz: -6 } }",
            "{ at: 3, change: { vz: -6 } }",
        ),
        ("{ happens: shot.plasma }", "{ happens: shot.rocket }"),
        ("{ from: 4, never: jump }", "{ from: 3, never: jump }"),
        ("{ count: { shot: 3, land: 1 } }", "{ count: { shot: 2 } }"),
        (
            "{ ticks: { shot: [1, 14, 26] } }",
            "{ ticks: { shot: [1, 14] } }",
        ),
        ("{ gaps: { shot: [13, 12] } }", "{ gaps: { shot: 13 } }"),
        ("{ gaps: { shot: 12.5 ± 0.5 } }", "{ gaps: { jump: 12 } }"),
        (
            "{ top_speed: 0, distance: 0 }",
            "{ top_speed: { above: 0 } }",
        ),
        ("{ px: { above: 0 } }", "{ px: none }"),
    ];
    for (truth, falsehood) in pairs {
        assert_eq!(jump_expecting(truth), "passed", "{truth}");
        let verdict = jump_expecting(falsehood);
        assert!(
            verdict.starts_with("failed: case.yaml:8: "),
            "{falsehood}: {verdict}"
        );
    }
}

#[test]
fn an_event_that_never_comes_fails() {
    assert_says(
        &jump_expecting("{ at: teleport, x: 0 }"),
        "failed: case.yaml:8: teleport never comes",
    );
    assert_says(&jump_expecting("{ at: 500, x: 0 }"), "tick 500 never comes");
    let waiting = "ruleset: vq3\ninput:\n- { until: jump, ticks: 9 }\nexpect: [{ x: 0 }]";
    assert_says(
        &judge(waiting),
        "failed: case.yaml:3: jump never comes in the 9 ticks",
    );
}

#[test]
fn a_check_that_could_not_fail_is_an_error() {
    for (expectation, refusal) in [
        ("{ at: jump }", "nothing to check"),
        ("{ never: [] }", "nothing to check"),
        ("{ never: jumpbgu }", "did you mean `jumpbug`?"),
        ("{ never: shot.rockit }", "did you mean `rocket`?"),
        ("{ never: t1_knockback }", "no target 1"),
        ("{ vz: {} }", "expected a value"),
        ("{ apx: 1 }", "did you mean `apex`?"),
        ("{ only: cpm, x: 0 }", "unknown ruleset of this case `cpm`"),
    ] {
        let verdict = jump_expecting(expectation);
        assert!(
            verdict.starts_with("error: case.yaml:8: "),
            "{expectation}: {verdict}"
        );
        assert_says(&verdict, refusal);
    }
    assert_says(
        &judge("ruleset: vq3\ninput: [{ ticks: 1 }]"),
        "nothing to check",
    );
    let one_sided = "ruleset: [vq3, cpm]\ninput: [{ ticks: 1 }]\nexpect: [{ only: vq3, x: 0 }]";
    assert_says(&judge(one_sided), "nothing to check under cpm");
}

#[test]
fn a_table_runs_every_row_and_names_the_one_that_fails() {
    let case = |second_gap| {
        judge(&format!(
            "ruleset: vq3\ntable:\n- {{ gun: rocket, gap: 100 }}\n- {{ gun: bfg, gap: {second_gap} }}\n\
             start: {{ weapon: $gun, ammo: {{ $gun: 9 }} }}\ninput: [{{ ticks: 110, hold: attack }}]\n\
             expect: [{{ gaps: {{ shot: $gap }} }}]"
        ))
    };
    assert_eq!(case("25"), "passed");
    assert_says(&case("26"), "(with gun bfg, gap 26)");
    assert_says(
        &case("25, spare: 1"),
        "error: case.yaml:4: nothing uses `$spare`",
    );
}

#[test]
fn looks_last_and_keys_do_not() {
    let case = "ruleset: [vq3, cpm, goldsrc-kz]\ninput:\n- { yaw: 45, ticks: 0 }\n\
                - { repeat: 3, steps: [{ ticks: 5, turn: 3 }] }\n\
                - { hold: forward, until: { y: { above: 64 } } }\n- { ticks: 200 }\n\
                expect: [{ x: 0 ± 0.01, y: { above: 64 }, speed: 0 }]";
    assert_eq!(judge(case), "passed");
}

#[test]
fn a_ramp_rises_the_way_that_it_says() {
    let case = |heading| {
        judge(&format!(
            "ruleset: vq3\nworld:\n  brushes:\n  - {{ box: [[-400, -400, 0], [400, 400, 600]], rises: {heading} }}\n\
             start: {{ origin: [0, 0, 400] }}\ninput: [{{ until: land }}]\n\
             expect: [{{ at: land, vector: [0, 0.6, 0.8] }}]"
        ))
    };
    assert_eq!(case("-y"), "passed");
    assert_says(&case("+y"), "expected 0.6, got -0.6");
}

#[test]
fn a_defrag_shooter_aims_at_the_timer_that_fires_it() {
    // The timer is straight above it, where its own direction is along x.
    let case = "ruleset: cpm\nstart: { clock: 1000 }\ninput: [{ ticks: 2 }]\nexpect: [{ px: 500, py: 0, pz: { above: 100 } }]\n\
        world: { objects: [{ class: func_timer, origin: [500, 0, 900], spawnflags: 1, wait: 10, random: 0, target: gun },\n\
        { class: shooter_rocket, origin: [500, 0, 100], spawnflags: 1, targetname: gun }] }";
    assert_eq!(judge(case), "passed");
}

#[test]
fn a_list_of_goldsrc_classes_spawns_no_other_brush_entity() {
    let case = "ruleset: goldsrc-kz\nworld: { map: kz_works, entities: func_button }\ninput: [{}]\nexpect: [{ x: 0 }]";
    let case = Case::read(&Place::in_memory([("case.yaml", case)]).join("case.yaml")).unwrap();
    let Ok(Plan::Ready(trials)) = RUNNER.plan(&Job::all_of("case", case)[0], Fit::SameRuleset)
    else {
        panic!("the case is not planned");
    };
    let with_brushes = trials[0].entities.iter().filter(|it| it.model().is_some());
    let classes = BTreeSet::from_iter(with_brushes.map(|it| it.class()));
    assert_eq!(classes, ["func_button"].into());
}

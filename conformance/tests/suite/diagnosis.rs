//! A failure names its likely cause, and only if one fits.

use std::sync::Arc;

use strafekit_conformance::{
    Case, Job, MutationTest, Options, Outcome, Place, Register, Runner, Snapshots, Verdict,
    built_in, json_report, junit_report, rank_causes, to_csv, write_site,
};
use strafekit_core::Ruleset;
use strafekit_mistakes::{mistakes, named};

use crate::harness::{RUNNER, assert_says, jobs, trial};

const JUMP: &str = "vq3/movement/jump";

/// A ruleset with the first form of each of these mistakes.
fn port(ruleset: &str, planted: &[&str]) -> Arc<dyn Ruleset> {
    planted
        .iter()
        .fold(built_in(ruleset).unwrap(), |port, name| {
            let mut forms = named(name).unwrap().forms.iter();
            forms.find_map(|form| form.over(Arc::clone(&port))).unwrap()
        })
}

fn runner(change: impl FnOnce(&mut Options)) -> Runner {
    let mut options = Options::default();
    change(&mut options);
    Runner::new(RUNNER.suite().clone(), options).unwrap()
}

fn outcomes(runner: &Runner, filter: &str, port: Arc<dyn Ruleset>) -> Vec<Outcome> {
    MutationTest::new(runner, &jobs(filter))
        .unwrap()
        .outcomes(port)
        .collect()
}

fn judge_with(cvar: &str, value: &str, filter: &str) -> Vec<Outcome> {
    let runner = runner(|options| options.sets.push((cvar.to_owned(), value.to_owned())));
    let judge = |job: &Job| runner.judge(job, Snapshots::Ignore);
    jobs(filter).iter().map(judge).collect()
}

fn causes(mut outcomes: Vec<Outcome>) -> Vec<String> {
    let ranked = rank_causes(&mut outcomes).into_iter();
    ranked.map(|(mistake, _)| mistake).collect()
}

#[test]
fn a_port_that_truncates_is_told_so_and_a_right_one_is_told_nothing() {
    let wrong = outcomes(&RUNNER, JUMP, port("vq3", &["snap-truncates"]));
    let lines = wrong[0].diagnosis.as_ref().unwrap().lines();
    assert_says(
        &lines[0],
        "likely cause: velocity is cut toward zero; the original rounds",
    );
    assert_says(&lines[1], "rule: After each tick the velocity is rounded");
    assert_eq!(outcomes(&RUNNER, JUMP, port("vq3", &[]))[0].diagnosis, None);
}

#[test]
fn another_gravity_is_no_known_mistake() {
    for (cvar, filter) in [
        ("g_gravity", "vq3/movement"),
        ("sv_gravity", "goldsrc-kz/landing"),
    ] {
        let mut outcomes = judge_with(cvar, "700", filter);
        assert_eq!(rank_causes(&mut outcomes), []);
        outcomes.retain(|outcome| outcome.verdict != Verdict::Passed);
        assert!(outcomes.len() > 10);
        for outcome in outcomes {
            assert_says(&outcome.diagnosis.unwrap().lines()[0], "cause unknown");
        }
    }
}

#[test]
fn a_mistake_that_fits_only_the_start_of_a_failure_is_not_named() {
    // This gravity happens to end one tick on the value that a tick of another length would.
    assert!(causes(judge_with("g_gravity", "700", "vq3/random/weapons-15")).is_empty());
}

#[test]
fn cpm_with_the_ground_acceleration_of_vq3_is_no_known_mistake() {
    let mut outcomes = judge_with("phys_ground_accel", "10", "cpm");
    assert!(outcomes.iter().filter(|it| it.diagnosis.is_some()).count() > 20);
    assert_eq!(rank_causes(&mut outcomes), []);
}

#[test]
fn a_port_with_two_mistakes_is_told_both_and_then_the_one_that_is_left() {
    let told = |planted| {
        let mut told = causes(outcomes(
            &RUNNER,
            "goldsrc-kz/movement",
            port("goldsrc-kz", planted),
        ));
        told.sort();
        told
    };
    let both = ["air-cap-twice", "no-edge-friction"];
    assert_eq!(told(&both), both);
    assert_eq!(told(&both[1..]), both[1..]);
}

#[test]
fn a_mistake_is_named_through_rounding_within_a_tolerance_and_under_resync() {
    for resync in [false, true] {
        let runner = runner(|options| {
            let loose = &mut options.comparison;
            (loose.position, loose.velocity, loose.resync) = (0.05, 0.05, resync);
        });
        let port = port("goldsrc-kz", &["wrong-precision", "friction-before-jump"]);
        let told = causes(outcomes(&runner, "goldsrc-kz/movement", port));
        assert_eq!(told[0], "friction-before-jump");
    }
}

#[test]
fn an_error_in_the_last_digit_is_put_down_to_precision() {
    let told = |speed| {
        causes(judge_with(
            "phys_jump_speed",
            speed,
            "goldsrc-kz/movement/jump",
        ))
    };
    assert_eq!(told("268.3282"), ["wrong-precision"]);
    assert!(told("268").is_empty());
}

#[test]
fn an_unmet_expectation_has_a_cause_too() {
    let outcomes = outcomes(
        &RUNNER,
        "quake3-movement/round-halves",
        port("cpm", &["snap-ties-away"]),
    );
    let diagnosis = outcomes[0].diagnosis.as_ref().unwrap();
    assert_eq!(diagnosis.likeliest().unwrap().mistake, "snap-ties-away");
}

#[test]
fn a_log_of_a_port_is_explained_like_the_port() {
    let mut logged = trial(&jobs(JUMP)[0]);
    logged.ruleset = port("vq3", &["no-velocity-snap"]);
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("jump.csv"),
        to_csv(&logged.run().unwrap()),
    )
    .unwrap();
    let case = folder.path().join("jump.yaml");
    std::fs::copy(crate::harness::recording("vq3/movement/jump.yaml"), &case).unwrap();
    let job = &Job::all_of("jump", Case::read(&Place::on_disk(&case)).unwrap())[0];
    assert_eq!(
        causes(vec![RUNNER.judge(job, Snapshots::Ignore)]),
        ["no-velocity-snap"]
    );
}

#[test]
fn every_report_has_the_cause() {
    let outcomes = judge_with("weapon_head_start_ms", "0", "quake3-weapons/projectiles");
    let cause = "the original gives it 50 ms of head start";
    let json: serde_json::Value = serde_json::from_str(&json_report(&outcomes)).unwrap();
    let mut cases = json["cases"].as_array().unwrap().iter();
    let first = &cases.find(|case| case["status"] == "failed").unwrap()["causes"][0];
    assert_eq!(first["mistake"], "missile-timing");
    assert_eq!(first["claims"][0], "q3.projectile.prestep");
    assert_says(&junit_report(&outcomes), cause);

    let folder = tempfile::tempdir().unwrap();
    write_site(folder.path(), &outcomes, &Register::default()).unwrap();
    let read = |path| std::fs::read_to_string(path).unwrap();
    assert_says(&read(folder.path().join("index.html")), cause);
    let mut pages = folder.path().join("cases").read_dir().unwrap();
    assert!(pages.any(|page| read(page.unwrap().path()).contains("claim: q3.projectile.prestep")));
}

#[test]
fn every_claim_that_a_mistake_cites_is_in_the_register() {
    let register = Register::read(RUNNER.suite()).unwrap();
    for id in mistakes().flat_map(|mistake| mistake.claims) {
        assert!(register.get(id).is_some(), "no claim {id}");
    }
}

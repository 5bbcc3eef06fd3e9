//! Logs as a running game writes them.

use std::process::Command;

use strafekit_conformance::{Case, Findings, Job, Outcome, Place, Snapshots, Verdict};

use super::{PYTHON, Plants, has_constants, mistakes, slips};
use crate::harness::{RUNNER, assert_says, folder};

const UNITY: &str = "log: { unit: 0.0254, axes: { forward: +z, right: +x, up: +y }, \
                     yaw: right, origin: feet, key: 1 }";

/// What `game.py` logs of the starter port with these faults.
fn log(faults: &[&str], arguments: &[&str]) -> String {
    let port = Plants::read("quake3").port(faults);
    let game = port.0.path().join("game.py");
    std::fs::copy(folder().join("tests/suite/planted/game.py"), &game).unwrap();
    let ran = Command::new(PYTHON)
        .arg(game)
        .args(arguments)
        .output()
        .unwrap();
    assert!(
        ran.status.success(),
        "{}",
        String::from_utf8_lossy(&ran.stderr)
    );
    String::from_utf8(ran.stdout).unwrap()
}

fn job(csv: &str, keys: &str) -> Job {
    let case = format!("ruleset: vq3\nrecording: log.csv\n{keys}");
    let files = Place::in_memory([("log.yaml", &*case), ("log.csv", csv)]);
    Job::all_of("log", Case::read(&files.join("log.yaml")).unwrap()).remove(0)
}

fn judge(csv: &str, keys: &str) -> Outcome {
    RUNNER.judge(&job(csv, keys), Snapshots::Ignore)
}

fn diagnose(csv: &str, keys: &str) -> Findings {
    RUNNER.diagnose_log(&job(csv, keys)).unwrap()
}

#[test]
fn a_right_log_at_16_ms_passes_unless_its_case_asks_for_ticks_of_8() {
    let csv = log(&[], &["16", "1"]);
    let outcome = judge(&csv, "");
    assert_eq!(outcome.verdict, Verdict::Passed);
    assert_says(
        &outcome.warnings[0].to_string(),
        "each is played as one tick",
    );
    assert_says(
        &outcome.looseness.join("\n"),
        "taken as 0: pitch, attack, select",
    );
    assert_eq!(
        judge(&csv, "cvars: { pmove_fixed: 1 }").verdict.word(),
        "failed"
    );
}

#[test]
fn a_right_log_passes_from_mid_run_in_metres_with_y_up_at_60_frames_a_second() {
    let csv = log(&[], &["16.667", "70", "unity"]);
    let outcome = judge(&csv, UNITY);
    assert_eq!(outcome.verdict, Verdict::Passed);
    assert_says(
        &outcome.looseness.join("\n"),
        "tick 70 is counted as tick 1",
    );
    let findings = diagnose(&csv, UNITY);
    assert!(findings.is_clean(), "{findings:#?}");
    let wrong = log(&["air-accel"], &["16.667", "70", "unity"]);
    assert_eq!(judge(&wrong, UNITY).verdict.word(), "failed");
}

#[test]
fn a_log_that_is_numbered_from_1_may_still_begin_in_mid_run() {
    let csv = log(&[], &["8", "70"]);
    let renumbered = csv.lines().enumerate().map(|(row, line)| match row {
        0 => format!("{line}\n"),
        _ => format!("{row},{}\n", line.split_once(',').unwrap().1),
    });
    let csv = String::from_iter(renumbered);
    assert_eq!(judge(&csv, "").verdict, Verdict::Passed);
    assert_eq!(
        judge(&csv, "start: { origin: [0, 0, 24.125] }")
            .verdict
            .word(),
        "failed"
    );
}

#[test]
fn a_log_is_diagnosed_in_terms_that_its_case_does_not_give() {
    let faults = ["friction", "jump", "no-snap", "gravity-first"];
    let findings = diagnose(&log(&faults, &["16.667", "20", "unity"]), "");
    let terms = ["axes", "key-strength", "origin", "unit", "yaw-sign"];
    assert_eq!(slips(&findings), terms.map(String::from).into());
    let constants = [("phys_friction", 4.0), ("phys_jump_speed", 301.5)];
    assert!(has_constants(&findings, &constants), "{findings:#?}");
    assert_eq!(
        mistakes(&findings),
        ["gravity-once", "no-velocity-snap"].into()
    );
}

#[test]
fn a_log_that_cannot_be_read_says_why() {
    let csv = "tick,msec,forward,x\n1,8,0,0\n";
    let refusal = |csv: &str, keys| judge(csv, keys).verdict.reasons().join("\n");
    assert_says(
        &refusal(&csv.replace("forward", "foward"), ""),
        "did you mean `forward`?",
    );
    assert_says(
        &refusal(&csv.replace(",8,", ",0.016,"), ""),
        "log.csv:2: msec: expected milliseconds",
    );
    assert_says(&refusal(csv, "log: { unit: 0 }"), "log.yaml:3: ");
    assert_says(
        &refusal(csv, "log: { axes: { forward: x, right: x, up: y } }"),
        "an axis each",
    );
    let error = RUNNER.diagnose_log(&job(csv, "")).unwrap_err();
    assert_says(
        &error.to_string(),
        "needs the columns x, y, z, vx, vy and vz",
    );
}

//! Recordings with ticks whose state is given.

use strafekit_conformance::{Case, Job, Outcome, Place, Snapshots, Verdict};

use crate::harness::{RUNNER, assert_says, trial};

/// Judges rows of `x`, `vx` and `given` for a player who coasts through the air, one unit a tick.
/// Returns the last x of a plain run too.
fn coast(rows: &[&str]) -> (Outcome, Option<f32>) {
    let folder = tempfile::TempDir::new().unwrap();
    let mut csv = "tick,msec,forward,right,up,pitch,yaw,jump,duck,use,x,vx,given\n".to_owned();
    for (row, tick) in rows.iter().zip(1..) {
        csv.push_str(&format!("{tick},10,0,0,0,0,0,0,0,0,{row}\n"));
    }
    std::fs::write(folder.path().join("log.csv"), csv).unwrap();
    let text = "ruleset: goldsrc-kz\nworld: { brushes: [] }\nrecording: log.csv";
    let case = Case::parse(&Place::on_disk(folder.path().join("case.yaml")), text);
    let job = Job::all_of("case", case.unwrap()).remove(0);
    let end = trial(&job).run().ok().map(|run| run.origin(rows.len()).x);
    (RUNNER.judge(&job, Snapshots::Ignore), end)
}

fn why_not(rows: &[&str]) -> String {
    coast(rows).0.verdict.reasons().join("\n")
}

#[test]
fn a_given_tick_sets_the_state_and_is_counted_in_the_looseness() {
    let (outcome, end) = coast(&["50,100,start", "51,100,", "900,100,outside", "901,100,"]);
    assert_eq!((outcome.verdict, end), (Verdict::Passed, Some(901.0)));
    assert_eq!(
        outcome.looseness[0],
        "2 of 4 ticks not compared but set from the recording (1 start, 1 outside)"
    );
}

#[test]
fn a_wrong_value_fails_on_a_compared_tick_and_a_given_one_on_the_next() {
    assert_says(&why_not(&["50,100,start", "52,100,"]), "tick 2, x");
    assert_says(&why_not(&["49,100,start", "51,100,"]), "tick 2, x");
}

#[test]
fn an_empty_cell_of_a_given_tick_sets_nothing_and_elsewhere_means_no_value() {
    assert_eq!(why_not(&["50,100,start", ",,no_input", "52,100,"]), "");
    assert_says(&why_not(&["50,100,start", ",,", "52,100,"]), "tick 2, x");
}

#[test]
fn a_recording_needs_a_compared_tick_and_known_reasons() {
    assert_says(&why_not(&["50,100,start"]), "nothing to check");
    assert_says(&why_not(&["50,100,strat"]), "did you mean `start`");
}

//! What the tests share.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use strafekit_conformance::{
    Case, Fit, Job, Options, Place, Plan, Runner, Snapshots, Suite, Trial, Verdict,
};

pub fn folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn recording(name: &str) -> PathBuf {
    folder().join("recordings").join(name)
}

pub static RUNNER: LazyLock<Runner> =
    LazyLock::new(|| Runner::new(Suite::in_folder(folder()), Options::default()).unwrap());

pub fn jobs(filter: &str) -> Vec<Job> {
    RUNNER.suite().select(&[filter.to_owned()]).unwrap().jobs
}

/// The recordings on other people's Quake 3 maps with all their entities, which do not ship.
pub fn whole_quake3_maps() -> Vec<Job> {
    let reference = folder().join("../../shared/reference");
    let cases = [
        "vq3/entities/map-fan.yaml",
        "vq3/entities/map-oa_dm5.yaml",
        "cpm/entities/map-de4th_run2.yaml",
    ];
    (cases.map(|case| jobs(&reference.join(case).display().to_string()))).concat()
}

pub fn trial(job: &Job) -> Trial {
    match RUNNER.plan(job, Fit::SameRuleset).unwrap() {
        Plan::Ready(mut trials) => trials.remove(0),
        Plan::Skipped(why) => panic!("{why}"),
    }
}

/// Judges a case without its snapshot, and says `passed`, `failed: WHY` or `error: WHY`.
pub fn judge_case(case: strafekit_conformance::Result<Case>) -> String {
    let verdicts = case.map(|case| {
        let jobs = Job::all_of("case", case).into_iter();
        let mut verdicts = jobs.map(|job| RUNNER.judge(&job, Snapshots::Ignore).verdict);
        verdicts.find(|verdict| *verdict != Verdict::Passed)
    });
    match verdicts.unwrap_or_else(|error| Some(Verdict::Broken(error))) {
        None => "passed".to_owned(),
        Some(verdict) => format!("{}: {}", verdict.word(), verdict.reasons().join("\n")),
    }
}

/// Judges text as the file `case.yaml`.
pub fn judge(text: &str) -> String {
    judge_case(Case::parse(&Place::on_disk("case.yaml"), text))
}

#[track_caller]
pub fn assert_says(found: &str, wanted: &str) {
    assert!(found.contains(wanted), "no `{wanted}` in: {found}");
}

//! Case files: read, prepared and, if they are short, played and judged.

#![no_main]

use std::sync::LazyLock;

use strafekit_conformance::{Case, Fit, Job, Options, Place, Runner, Snapshots, Suite, built_in};

static RUNNER: LazyLock<Runner> = LazyLock::new(|| {
    let suite = Suite::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    Runner::new(suite, Options::default()).expect("no options to refuse")
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(case) = Case::parse(&Place::on_disk("case.yaml"), text) else {
        return;
    };
    // A fuzzer must not get to choose a library to load.
    let mut names = case.rulesets.iter();
    if names.any(|name| built_in(&name.text).is_none()) {
        return;
    }
    for job in Job::all_of("case", case).iter().take(3) {
        // Long runs are allowed, and would only look like hangs.
        if text.contains("repeat") || text.len() > 2000 {
            _ = RUNNER.plan(job, Fit::SameRuleset);
        } else {
            _ = RUNNER.judge(job, Snapshots::Ignore);
        }
    }
});

//! `.hltas` scripts. One that is accepted must also be safe to play, and to write again.

#![no_main]

use strafekit_conformance::{Case, Fit, Hltas, Job, Options, Place, Plan, Runner, Suite};

/// A script with a longer frame count is only read, so that no input takes long.
const MOST_DIGITS: usize = 2;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let place = Place::in_memory([("a.hltas", bytes.to_vec())]).join("a.hltas");
    let Ok(case) = Case::read(&place) else {
        return;
    };
    let text = String::from_utf8_lossy(bytes);
    let mut counts = text.lines().filter_map(|line| line.split('|').nth(6));
    if counts.any(|count| count.len() > MOST_DIGITS) {
        return;
    }
    let runner = Runner::new(Suite::embedded(&[]), Options::default()).expect("a runner");
    if let Ok(Plan::Ready(trials)) = runner.plan(&Job::all_of("a", case)[0], Fit::SameRuleset)
        && let Ok(run) = trials[0].run()
    {
        Hltas::of(&trials[0], &run).expect("a script");
    }
});

//! Each detector fires on the recordings of its trick, and on no other recording of tricks.

use std::collections::BTreeSet;

use strafekit_conformance::Trick::{self, *};

use crate::harness::{jobs, trial};

/// The recordings, by their last word, on which a trick is seen among those that `filters` select.
fn seen(trick: Trick, filters: &[&str]) -> BTreeSet<String> {
    let recordings = filters.iter().flat_map(|filter| jobs(filter));
    let shows = |job: &_| {
        trial(job)
            .run()
            .unwrap()
            .ticks
            .iter()
            .any(|t| t.tricks.contains(&trick))
    };
    let last_word = |name: &str| name.rsplit('/').next().unwrap().to_owned();
    let recordings = recordings.filter(|job| !job.case.is_authored());
    recordings
        .filter(shows)
        .map(|job| last_word(&job.name))
        .collect()
}

#[track_caller]
fn fires_only_on(trick: Trick, filters: &[&str], names: &str) {
    let names: BTreeSet<_> = names.split_whitespace().map(str::to_owned).collect();
    assert_eq!(seen(trick, filters), names, "{trick}");
}

#[test]
fn goldsrc_tricks_are_told_from_their_controls() {
    let tricks = &["goldsrc-kz/tricks/"];
    fires_only_on(EdgeBug, tricks, "edgebug");
    fires_only_on(SlideBug, tricks, "slidebug");
    fires_only_on(DuckBug, tricks, "duckbug duckbug-scroll");
    fires_only_on(
        JumpBug,
        tricks,
        "jumpbug jumpbug-45 jumpbug-after-double-duck jumpbug-after-jump jumpbug-in-standup-bhop \
         jumpbug-jump-on-the-spot jumpbug-msec-11 jumpbug-scroll jumpbug-vertical",
    );
    fires_only_on(
        JunctionBraking,
        tricks,
        "junction-60-ducked junction-60-standing junction-80-standing",
    );
    fires_only_on(
        WallBug,
        tricks,
        "wallbug wallbug-facing wallbug-standing slide-jam slide-jam-surf",
    );
}

#[test]
fn goldsrc_landings_get_their_types() {
    let landings = &["goldsrc-kz/landing/type-", "goldsrc-kz/landing/bounce-"];
    fires_only_on(Type1Landing, landings, "type-1");
    fires_only_on(Type2Landing, landings, "type-2");
    fires_only_on(
        Type3Landing,
        landings,
        "type-3-fast type-3-slow type-3-vertical bounce-2000-control",
    );
    fires_only_on(Type4Landing, landings, "type-4 bounce-2000");
    fires_only_on(Bounce, landings, "type-4 bounce-2000");
}

#[test]
fn quake3_tricks_are_told_from_their_controls() {
    let overbounces = &["vq3/movement/overbounce-", "vq3/reports/overbounce-"];
    fires_only_on(
        Overbounce,
        overbounces,
        "overbounce-horizontal overbounce-vertical overbounce-fails-jump-315",
    );
    fires_only_on(CeilingBug, &["vq3/tricks/"], "ceiling-bug");
    fires_only_on(
        Groundboost,
        &["vq3/tricks/"],
        "groundboost groundboost-strafe",
    );
    fires_only_on(
        DoubleJump,
        &["cpm/jumps/"],
        "double-jump double-jump-last-tick low-ceiling-chain ramp-double-jump",
    );
}

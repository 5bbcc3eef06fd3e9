//! The ticks to show of an authored case that a port or a variant has failed.

use strafekit_core::Value;

use crate::format::{Comparison, is_near, shown};
use crate::play::{MOTION, Run};

/// How many ticks are shown before the first wrong one.
const LEAD_UP: usize = 2;
/// How many ticks are shown for their events.
const MOST_EVENTFUL: usize = 8;

/// A header, and the rows of the first and last ticks and of those with events. If the run leaves
/// the `original`, the ticks up to that are there too, with the original's row under them.
pub(super) fn excerpt(
    run: &Run,
    original: Option<&Run>,
    tolerance: Comparison,
) -> Vec<Vec<String>> {
    let last = run.ticks.len();
    let parting = original.and_then(|original| parting(run, original, tolerance));
    let is_eventful = |&tick: &usize| !run.ticks[tick - 1].events.is_empty();
    let mut ticks = Vec::from_iter((1..=last).filter(is_eventful).take(MOST_EVENTFUL));
    ticks.extend(
        parting
            .iter()
            .flat_map(|&(tick, _)| tick.saturating_sub(LEAD_UP)..=tick),
    );
    ticks.extend([1, last]);
    ticks.retain(|tick| (1..=last).contains(tick));
    ticks.sort_unstable();
    ticks.dedup();

    let wrong = parting
        .map(|(_, column)| column)
        .filter(|it| !MOTION.contains(it));
    let columns = MOTION.into_iter().chain(wrong);
    let columns = Vec::from_iter(columns.filter(|name| run.column(name).is_ok()));
    let row = |label: String, of: &Run, tick: usize| {
        let cells = columns.iter().map(|name| shown(of.value(tick, name)));
        let start = [label, of.held_keys(tick).join("+")].into_iter();
        Vec::from_iter(start.chain(cells).chain([of.ticks[tick - 1].describe()]))
    };
    let header = ["tick", "keys"].iter().chain(&columns).chain(&["events"]);
    let mut table = vec![Vec::from_iter(header.map(|&name| name.to_owned()))];
    for tick in ticks {
        table.push(row(tick.to_string(), run, tick));
        let here = original.filter(|_| parting.is_some_and(|(at, _)| at == tick));
        table.extend(here.map(|original| row("original".to_owned(), original, tick)));
    }
    table
}

/// The first tick on which two runs differ by more than the tolerance, and in which column.
pub(crate) fn parting<'a>(
    run: &'a Run,
    original: &Run,
    tolerance: Comparison,
) -> Option<(usize, &'a str)> {
    let names = run.columns.iter().map(|column| &*column.name).enumerate();
    let shared = names.filter_map(|(own, name)| Some((name, own, original.column(name).ok()?)));
    let shared = Vec::from_iter(shared);
    (1..=run.ticks.len().min(original.ticks.len())).find_map(|tick| {
        let (state, expected): (&[Value], _) = (run.state(tick), original.state(tick));
        let is_wrong = |&&(name, own, theirs): &&(&str, usize, usize)| {
            !is_near(expected[theirs], state[own], tolerance.margin(name))
        };
        shared.iter().find(is_wrong).map(|&(name, ..)| (tick, name))
    })
}

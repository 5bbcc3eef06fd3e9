//! How much of a demo a ruleset reproduces.

use std::ops::Range;

use super::replay::{Pass, Replay};
use crate::format::Given;

/// Counts of a demo's ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Agreement {
    /// All that the case has.
    pub ticks: usize,
    /// Those that were tried: with their input known and, without a world, in free flight.
    pub tried: usize,
    /// Those that match. They are the ones that the case compares.
    pub reproduced: usize,
    /// Those of them that match only with one key at a partial strength, which was searched for.
    pub inferred: usize,
    /// Those in free flight, judged by the demo alone.
    pub flight: usize,
    /// Those in free flight that match.
    pub flight_reproduced: usize,
    /// The longest run of ticks, from 1, that match with no correction between them.
    pub longest: Range<usize>,
    /// The first that was tried and does not match, from 1.
    pub first_mismatch: Option<usize>,
    /// Those that the case does not compare, for each reason that has any.
    pub given: Vec<(Given, usize)>,
}

impl Agreement {
    pub(super) fn of(replay: &Replay, pass: &Pass) -> Self {
        let given = &pass.given;
        let count = |wanted| given.iter().filter(|&&why| why == wanted).count();
        let flight = (0..given.len()).filter(|&index| replay.is_flight(index));
        let reasons = Given::ALL.iter().map(|&why| (why, count(Some(why))));
        Self {
            ticks: given.len(),
            tried: count(None) + count(Some(Given::Mismatch)),
            reproduced: count(None),
            inferred: pass.inferred,
            flight: flight.clone().count(),
            flight_reproduced: flight.filter(|&index| given[index].is_none()).count(),
            longest: longest_stretch(given),
            first_mismatch: (1..=given.len()).find(|tick| given[tick - 1] == Some(Given::Mismatch)),
            given: reasons.filter(|&(_, ticks)| ticks > 0).collect(),
        }
    }
}

fn longest_stretch(given: &[Option<Given>]) -> Range<usize> {
    let (mut longest, mut first) = (1..1, 1);
    for stretch in given.split(Option::is_some) {
        if stretch.len() > longest.len() {
            longest = first..first + stretch.len();
        }
        first += stretch.len() + 1;
    }
    longest
}

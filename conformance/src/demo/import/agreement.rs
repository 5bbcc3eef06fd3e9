//! How much of a demo a ruleset reproduces.

use std::ops::Range;

use super::Replay;
use crate::Given;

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
    /// Those in free flight, judged by the demo alone.
    pub flight: usize,
    /// Those in free flight that match.
    pub flight_reproduced: usize,
    /// The longest run of ticks, from 1, that match with no correction between them.
    pub longest: Range<usize>,
    /// Those that the case does not compare, by reason. None is 0.
    pub given: Vec<(Given, usize)>,
}

impl Agreement {
    pub(super) fn of(replay: &Replay, given: &[Option<Given>]) -> Self {
        let count = |wanted| given.iter().filter(|&&why| why == wanted).count();
        let flight = (0..given.len()).filter(|&index| replay.is_flight(index));
        let reasons = Given::ALL.iter().map(|&why| (why, count(Some(why))));
        Self {
            ticks: given.len(),
            tried: count(None) + count(Some(Given::Mismatch)),
            reproduced: count(None),
            flight: flight.clone().count(),
            flight_reproduced: flight.filter(|&index| given[index].is_none()).count(),
            longest: longest_stretch(given),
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

//! Finding a moment or a span in a run.

use std::ops::RangeInclusive;

use strafekit_core::Event;

use crate::format::authored::{Anchor, EventPattern};
use crate::format::{Moment, Span};
use crate::play::Run;
use crate::source::Result;

/// A [`Span`] found in a run.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub ticks: RangeInclusive<usize>,
    /// The event that an `at` names.
    pub event: Option<Event>,
}

impl Moment {
    /// Its tick, and its event if it names one. `None` if it never comes.
    fn find(&self, run: &Run, earliest: usize) -> Option<(usize, Option<Event>)> {
        let occurrences = |pattern| {
            let numbered = run.ticks.iter().zip(1_usize..);
            numbered.flat_map(move |(tick, number)| {
                EventPattern::each(pattern, tick).map(move |event| (number, Some(event)))
            })
        };
        let (tick, event) = match &self.anchor {
            Anchor::Tick(tick) => (*tick, None),
            Anchor::End => (run.ticks.len(), None),
            Anchor::Apex => (run.highest_tick(earliest)?, None),
            Anchor::Next(pattern) => occurrences(pattern).find(|&(tick, _)| tick >= earliest)?,
            Anchor::Numbered(pattern, number) => occurrences(pattern).nth(number - 1)?,
            Anchor::Last(pattern) => occurrences(pattern).last()?,
        };
        let tick = tick.checked_add_signed(self.offset)?;
        let in_run = (1..=run.ticks.len()).contains(&tick);
        in_run.then_some((tick, event))
    }
}

impl Span {
    /// Finds the span, or the moment of it that never comes.
    pub(crate) fn find(&self, run: &Run) -> Result<Result<Found, &Moment>> {
        self.patterns().try_for_each(|pattern| pattern.check(run))?;
        Ok(self.find_checked(run, self.moments()))
    }

    fn find_checked<'a>(
        &self,
        run: &Run,
        [from, to]: [Option<&'a Moment>; 2],
    ) -> Result<Found, &'a Moment> {
        let (first, event) = from.map_or(Ok((1, None)), |from| from.find(run, 1).ok_or(from))?;
        let last = match (self, to) {
            (Self::At(_), _) => first,
            (_, Some(to)) => {
                // From `land + 1` to `land + 25`, both mean the same landing.
                let unshifted = first.saturating_sub_signed(from.map_or(0, |from| from.offset));
                let last = to.find(run, unshifted).map(|(last, _)| last);
                last.filter(|&last| last >= first).ok_or(to)?
            }
            (_, None) => run.ticks.len(),
        };
        Ok(Found {
            ticks: first..=last,
            event: event.filter(|_| matches!(self, Self::At(_))),
        })
    }
}

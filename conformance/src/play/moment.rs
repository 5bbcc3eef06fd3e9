//! Finding a moment or a span in a run.

use std::ops::RangeInclusive;

use strafekit_core::Event;

use crate::format::authored::Anchor;
use crate::format::{Moment, Span};
use crate::play::Timeline;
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
    fn find(&self, timeline: &Timeline, earliest: usize) -> Option<(usize, Option<Event>)> {
        let run = timeline.run;
        let with_event = |&(tick, event): &(usize, Event)| (tick, Some(event));
        let (tick, event) = match &self.anchor {
            Anchor::Tick(tick) => (*tick, None),
            Anchor::End => (run.ticks.len(), None),
            Anchor::Apex => (run.highest_tick(earliest)?, None),
            Anchor::Next(pattern) => {
                let all = timeline.occurrences(pattern);
                with_event(all.get(all.partition_point(|&(tick, _)| tick < earliest))?)
            }
            Anchor::Numbered(pattern, number) => {
                with_event(timeline.occurrences(pattern).get(number - 1)?)
            }
            Anchor::Last(pattern) => with_event(timeline.occurrences(pattern).last()?),
        };
        let tick = tick.checked_add_signed(self.offset)?;
        let in_run = (1..=run.ticks.len()).contains(&tick);
        in_run.then_some((tick, event))
    }
}

impl Span {
    /// Finds the span, or the moment of it that never comes.
    pub(crate) fn find(&self, timeline: &Timeline) -> Result<Result<Found, &Moment>> {
        self.patterns()
            .try_for_each(|pattern| pattern.check(timeline.run))?;
        Ok(self.find_checked(timeline, self.moments()))
    }

    fn find_checked<'a>(
        &self,
        timeline: &Timeline,
        [from, to]: [Option<&'a Moment>; 2],
    ) -> Result<Found, &'a Moment> {
        let (first, event) =
            from.map_or(Ok((1, None)), |from| from.find(timeline, 1).ok_or(from))?;
        let last = match (self, to) {
            (Self::At(_), _) => first,
            (_, Some(to)) => {
                // From `land + 1` to `land + 25`, both mean the same landing.
                let unshifted = first.saturating_sub_signed(from.map_or(0, |from| from.offset));
                let last = to.find(timeline, unshifted).map(|(last, _)| last);
                last.filter(|&last| last >= first).ok_or(to)?
            }
            (_, None) => timeline.run.ticks.len(),
        };
        Ok(Found {
            ticks: first..=last,
            event: event.filter(|_| matches!(self, Self::At(_))),
        })
    }
}

//! When in a run something is looked at.

use std::fmt;
use std::ops::RangeInclusive;

use strafekit_core::Event;

use super::Signal;
use crate::{Error, Result, Run};

/// One tick of a run: `12`, `end`, `apex`, `jump`, `shot 2`, `last land` or `land + 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    anchor: Anchor,
    offset: isize,
    written: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Anchor {
    Tick(usize),
    End,
    Apex,
    /// The first occurrence; as the end of a range, the first from its start on.
    Next(Signal),
    Numbered(Signal, usize),
    Last(Signal),
}

impl Moment {
    /// Reads a moment.
    ///
    /// # Errors
    /// If it has none of those forms.
    pub fn parse(text: &str) -> Result<Self> {
        let written = text.trim().to_lowercase();
        let shifted = written.rfind(['+', '-']).and_then(|sign| {
            let offset = written[sign..].replace(' ', "").parse().ok()?;
            Some((&written[..sign], offset))
        });
        let (anchor, offset) = shifted.unwrap_or((&written, 0));
        let count = |word: &str| word.parse().ok().filter(|&number: &usize| number > 0);
        let is_name = |word: &str| word.starts_with(|first: char| first.is_alphabetic());
        let anchor = match *anchor.split_whitespace().collect::<Vec<_>>() {
            ["end"] => Some(Anchor::End),
            ["apex"] => Some(Anchor::Apex),
            [name] if is_name(name) => Some(Anchor::Next(Signal::parse(name))),
            [number] | ["tick", number] => count(number).map(Anchor::Tick),
            ["last", name] => Some(Anchor::Last(Signal::parse(name))),
            [name, number] => count(number).map(|n| Anchor::Numbered(Signal::parse(name), n)),
            _ => None,
        };
        let anchor = anchor.ok_or_else(|| {
            let forms = "a tick from 1, `end`, `apex`, or an event as in `jump`, `shot 2`, \
                         `last land` and `land + 1`";
            Error::new(format!("expected {forms}, got `{text}`"))
        })?;
        Ok(Self {
            anchor,
            offset,
            written,
        })
    }

    fn signal(&self) -> Option<&Signal> {
        match &self.anchor {
            Anchor::Next(signal) | Anchor::Numbered(signal, _) | Anchor::Last(signal) => {
                Some(signal)
            }
            Anchor::Tick(_) | Anchor::End | Anchor::Apex => None,
        }
    }

    /// Its tick, and its event if it names one. `None` if it never comes.
    fn find(&self, run: &Run, earliest: usize) -> Option<(usize, Option<Event>)> {
        let occurrences = |signal| {
            let numbered = run.ticks.iter().zip(1_usize..);
            numbered.flat_map(move |(tick, number)| {
                Signal::each(signal, tick).map(move |event| (number, Some(event)))
            })
        };
        let (tick, event) = match &self.anchor {
            Anchor::Tick(tick) => (*tick, None),
            Anchor::End => (run.ticks.len(), None),
            Anchor::Apex => (run.highest_tick(earliest)?, None),
            Anchor::Next(signal) => occurrences(signal).find(|&(tick, _)| tick >= earliest)?,
            Anchor::Numbered(signal, number) => occurrences(signal).nth(number - 1)?,
            Anchor::Last(signal) => occurrences(signal).last()?,
        };
        let tick = tick.checked_add_signed(self.offset)?;
        let in_run = (1..=run.ticks.len()).contains(&tick);
        in_run.then_some((tick, event))
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.anchor {
            Anchor::Tick(_) if !self.written.starts_with("tick") => {
                write!(f, "tick {}", self.written)
            }
            _ => f.write_str(&self.written),
        }
    }
}

/// The ticks that a measure or an expectation is about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Span {
    /// The whole run. A column is read at its end.
    #[default]
    Whole,
    /// One tick.
    At(Moment),
    /// From one tick to another, both included. They default to the first and the last.
    Between(Option<Moment>, Option<Moment>),
}

/// A [`Span`] found in a run.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub ticks: RangeInclusive<usize>,
    /// The event that an `at` names.
    pub event: Option<Event>,
}

impl Span {
    fn moments(&self) -> [Option<&Moment>; 2] {
        match self {
            Self::Whole => [None, None],
            Self::At(at) => [Some(at), None],
            Self::Between(from, to) => [from.as_ref(), to.as_ref()],
        }
    }

    pub(super) fn signals(&self) -> impl Iterator<Item = &Signal> {
        self.moments()
            .into_iter()
            .flatten()
            .filter_map(Moment::signal)
    }

    /// Finds the span, or the moment of it that never comes.
    pub(crate) fn find(&self, run: &Run) -> Result<Result<Found, &Moment>> {
        self.signals().try_for_each(|signal| signal.check(run))?;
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

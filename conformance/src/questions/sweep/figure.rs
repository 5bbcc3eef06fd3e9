//! What a sweep reads from each run, and which runs it keeps.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use strafekit_core::Value;

use super::axis::{Axis, finite};
use crate::format::authored::EventPattern;
use crate::format::{Measure, Moment, Span, Trick};
use crate::play::Run;
use crate::source::{Error, Result};

/// Something to read from a run: a [`Measure`] or an event, perhaps with `at MOMENT`, `from MOMENT`
/// or `to MOMENT`; `verdict`; or an axis's own value. An event stands for the tick on which it first
/// comes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    subject: String,
    span: Span,
    written: String,
}

/// A figure whose subject has been looked up.
pub(super) enum Reading {
    Axis(usize),
    Measure(Measure, Box<Span>),
    Verdict,
}

const VERDICT: &str = "verdict";

impl FromStr for Figure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let written = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let lower = written.to_lowercase();
        let (rest, to) = split_moment(&lower, " to ")?;
        let (rest, from) = split_moment(rest, " from ")?;
        let (subject, at) = split_moment(rest, " at ")?;
        let span = match (at, from, to) {
            (None, None, None) => Span::Whole,
            (Some(at), None, None) => Span::At(at),
            (None, from, to) => Span::Between(from, to),
            _ => return Err(Error::new("a figure has either `at`, or `from` and `to`")),
        };
        Ok(Self {
            subject: subject.trim_start_matches('$').to_owned(),
            span,
            written,
        })
    }
}

fn split_moment<'a>(text: &'a str, word: &str) -> Result<(&'a str, Option<Moment>)> {
    Ok(match text.split_once(word) {
        Some((before, moment)) => (before, Some(Moment::parse(moment)?)),
        None => (text, None),
    })
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written)
    }
}

impl Figure {
    /// Whether it only repeats that axis's value.
    #[must_use]
    pub fn is_axis(&self, axis: &Axis) -> bool {
        self.span == Span::Whole && axis.name().eq_ignore_ascii_case(&self.subject)
    }

    /// Looks the subject up among the axes, and then among what a run of the case has.
    pub(super) fn resolve(&self, sample: &Run, axes: &[Axis]) -> Result<Reading> {
        if let Some(axis) = axes.iter().position(|axis| self.is_axis(axis)) {
            return Ok(Reading::Axis(axis));
        }
        let (measure, is_whole) = (Measure::parse(&self.subject), self.span == Span::Whole);
        let is_event = EventPattern::parse(&self.subject).check(sample).is_ok();
        match measure.kind(sample) {
            _ if self.subject == VERDICT && is_whole => Ok(Reading::Verdict),
            Ok(_) => Ok(Reading::Measure(measure, self.span.clone().into())),
            Err(_) if is_event && is_whole => {
                let first = Span::At(Moment::parse(&self.subject)?);
                Ok(Reading::Measure(Measure::parse("tick"), first.into()))
            }
            Err(_) if is_event => Err(Error::new(format!(
                "`{self}`: for an event in a part of the run, use `count.{}`",
                self.subject
            ))),
            Err(error) if self.subject.contains('.') => Err(error),
            Err(_) => Err(self.unknown(sample, axes)),
        }
    }

    fn unknown(&self, sample: &Run, axes: &[Axis]) -> Error {
        const FIGURES: &[&str] = &[
            VERDICT,
            "apex",
            "top_speed",
            "distance",
            "duration",
            "speed",
            "speed_3d",
            "tick",
        ];
        let events = [strafekit_core::EventKind::NAMES, Trick::NAMES];
        let names = events.into_iter().chain([FIGURES]).flatten().copied();
        let names = names.chain(sample.columns.iter().map(|column| &*column.name));
        let names = names.chain(sample.custom_events.iter().map(String::as_str));
        let names = names.chain(axes.iter().map(Axis::name));
        Error::unknown("figure", &self.subject, names)
    }
}

/// What a run must show to be kept: `FIGURE`, which is there and not 0, or a comparison such as
/// `speed>400`, with one of `<`, `<=`, `=`, `!=`, `>=` and `>`.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    figure: Figure,
    /// How the figure may stand to `bound`.
    orders: &'static [Ordering],
    bound: f32,
}

/// Each sign stands before those that it contains.
const SIGNS: [(&str, &[Ordering]); 7] = {
    use Ordering::{Equal, Greater, Less};
    [
        ("!=", &[Less, Greater]),
        ("<=", &[Less, Equal]),
        (">=", &[Equal, Greater]),
        ("==", &[Equal]),
        ("<", &[Less]),
        (">", &[Greater]),
        ("=", &[Equal]),
    ]
};

impl FromStr for Condition {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let split = |&(sign, orders): &(&str, _)| Some((text.split_once(sign)?, orders));
        let not_zero = ((text, "0"), SIGNS[0].1);
        let ((figure, bound), orders) = SIGNS.iter().find_map(split).unwrap_or(not_zero);
        Ok(Self {
            figure: figure.parse()?,
            orders,
            bound: finite(bound)? as f32,
        })
    }
}

impl Condition {
    /// The figure that it tests.
    #[must_use]
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    pub(super) fn admits(&self, value: Value) -> bool {
        let number = value.number().map(|number| number as f32);
        let order = number.and_then(|number| number.partial_cmp(&self.bound));
        order.is_some_and(|order| self.orders.contains(&order))
    }
}

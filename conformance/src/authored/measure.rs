//! The figures that can be taken from a run.

use std::fmt;

use strafekit_core::{Kind, Value};

use super::moment::Found;
use super::{Signal, Span, Subject};
use crate::{Comparison, Error, Result, Run};

/// Something to measure: a column such as `vz`, a figure such as `apex`, or one of `max.COLUMN`,
/// `min.COLUMN`, `change.COLUMN` and `count.EVENT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measure(What);

#[derive(Clone, Debug, PartialEq, Eq)]
enum What {
    Column(String),
    Max(String),
    Min(String),
    Change(String),
    Count(Signal),
    Apex,
    TopSpeed,
    Distance,
    Duration,
    Amount,
    Vector(usize),
}

const FIGURES: [(&str, What); 8] = [
    ("apex", What::Apex),
    ("top_speed", What::TopSpeed),
    ("distance", What::Distance),
    ("duration", What::Duration),
    ("amount", What::Amount),
    ("vector_x", What::Vector(0)),
    ("vector_y", What::Vector(1)),
    ("vector_z", What::Vector(2)),
];

impl Measure {
    /// Reads a measure. Whether a run has its column or event shows when it is taken.
    #[must_use]
    pub fn parse(text: &str) -> Self {
        let text = text.trim().to_lowercase();
        Self(match text.split_once('.') {
            Some(("max", column)) => What::Max(column.to_owned()),
            Some(("min", column)) => What::Min(column.to_owned()),
            Some(("change", column)) => What::Change(column.to_owned()),
            Some(("count", signal)) => What::Count(Signal::parse(signal)),
            _ => match FIGURES.into_iter().find(|(name, _)| *name == text) {
                Some((_, figure)) => figure,
                None => What::Column(text),
            },
        })
    }

    /// Its value over a span of a run. [`Value::Absent`] if the span never comes.
    ///
    /// # Errors
    /// If the run has no such column or event.
    pub fn take(&self, run: &Run, span: &Span) -> Result<Value> {
        self.kind(run)?;
        match span.find(run)? {
            Ok(found) => self.take_found(run, &found),
            Err(_) => Ok(Value::Absent),
        }
    }

    /// Whether it has a value of its own on every tick.
    pub(crate) fn is_column(&self) -> bool {
        matches!(self.0, What::Column(_))
    }

    /// What it reads besides the first player's origin and velocity.
    pub(super) fn subject(&self) -> Option<Subject> {
        match &self.0 {
            What::Column(name) | What::Max(name) | What::Min(name) | What::Change(name) => {
                Some(Subject::Column(name.clone()))
            }
            What::Count(signal) => Some(signal.subject()),
            _ => None,
        }
    }

    /// The margin that a tolerance gives it: none, unless it is a position or a velocity.
    pub(crate) fn margin(&self, tolerance: &Comparison) -> f32 {
        match &self.0 {
            What::Column(name) | What::Max(name) | What::Min(name) | What::Change(name) => {
                tolerance.margin(name)
            }
            What::Apex | What::Distance => tolerance.position,
            What::TopSpeed => tolerance.velocity,
            _ => 0.0,
        }
    }

    /// Its type, if the run can have it at all.
    pub(crate) fn kind(&self, run: &Run) -> Result<Kind> {
        match &self.0 {
            What::Column(name) => {
                let other_keys: Vec<_> = super::expect::key_names().collect();
                Ok(run.gauge(name, &other_keys)?.kind(run))
            }
            What::Max(name) | What::Min(name) | What::Change(name) => {
                match run.gauge(name, &[])?.kind(run) {
                    Kind::Float => Ok(Kind::Float),
                    Kind::Int | Kind::Flag => Ok(Kind::Int),
                    _ => Err(Error::new(format!("`{name}` is not a number"))),
                }
            }
            What::Count(signal) => signal.check(run).map(|()| Kind::Int),
            What::Duration => Ok(Kind::Int),
            _ => Ok(Kind::Float),
        }
    }

    /// A change, an apex or a distance counts from the state just before the span's first tick.
    pub(crate) fn take_found(&self, run: &Run, found: &Found) -> Result<Value> {
        let (before, last) = (found.ticks.start() - 1, *found.ticks.end());
        let at = |name: &str, tick| Ok::<_, Error>(run.gauge(name, &[])?.read(run, tick).number());
        let extreme = |name: &str, pick: fn(f64, f64) -> f64| {
            let gauge = run.gauge(name, &[])?;
            let values = found.ticks.clone().map(|tick| gauge.read(run, tick));
            Ok::<_, Error>(values.filter_map(Value::number).reduce(pick))
        };
        let less = |a: Option<f64>, b: Option<f64>| Some(a? - b?);
        let change = |name| Ok::<_, Error>(less(at(name, last)?, at(name, before)?));
        let event = || {
            let refusal = format!("`{self}` is an event's: it needs `at:` with an event");
            found.event.ok_or_else(|| Error::new(refusal))
        };
        let number = match &self.0 {
            What::Column(name) => return Ok(run.gauge(name, &[])?.read(run, last)),
            What::Max(name) => extreme(name, f64::max)?,
            What::Min(name) => extreme(name, f64::min)?,
            What::Change(name) => change(name)?,
            What::Count(signal) => {
                let ticks = signal.ticks(run).filter(|tick| found.ticks.contains(tick));
                Some(ticks.count() as f64)
            }
            What::Apex => less(extreme("z", f64::max)?, at("z", before)?).map(|rise| rise.max(0.0)),
            What::TopSpeed => extreme("speed", f64::max)?,
            What::Distance => {
                let sides = change("x")?.zip(change("y")?);
                sides.map(|(x, y)| (x * x + y * y).sqrt())
            }
            What::Duration => Some((last - before) as f64),
            What::Amount => Some(event()?.amount.into()),
            What::Vector(axis) => Some(event()?.vector[*axis].into()),
        };
        Ok(match (number, self.kind(run)?) {
            (None, _) => Value::Absent,
            (Some(number), Kind::Int) => Value::Int(number as i32),
            (Some(number), _) => Value::Float(number as f32),
        })
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            What::Column(name) => f.write_str(name),
            What::Max(name) => write!(f, "max.{name}"),
            What::Min(name) => write!(f, "min.{name}"),
            What::Change(name) => write!(f, "change.{name}"),
            What::Count(signal) => write!(f, "count.{signal}"),
            what => {
                let mut names = FIGURES.into_iter().filter(|(_, figure)| figure == what);
                names.try_for_each(|(name, _)| f.write_str(name))
            }
        }
    }
}

//! Taking figures from a run.

use strafekit_core::{Event, Kind, Value};

use super::moment::Found;
use super::{JumpStats, Timeline};
use crate::format::authored::{MeasureKind, key_names};
use crate::format::{Measure, Span};
use crate::play::Run;
use crate::source::{Error, Result};

impl Run {
    /// A [`Measure`] of the whole run, or 0 if it has none of that name.
    #[must_use]
    pub fn figure(&self, name: &str) -> f32 {
        let value = Measure::parse(name).take(self, &Span::Whole).ok();
        value.and_then(Value::number).unwrap_or(0.0) as f32
    }

    /// A named field of an event. A vector's parts are `NAME_x`, `NAME_y` and `NAME_z`.
    fn event_field(&self, event: &Event, name: &str) -> Result<Value> {
        let fields = self.event_layouts.iter().find_map(|it| it.read(event));
        let none = || Error::new(format!("`{}` has no named fields", event.name()));
        let mut figures = Vec::new();
        for (field, value) in fields.ok_or_else(none)? {
            match value {
                Value::Vector(vector) => {
                    for (axis, part) in ['x', 'y', 'z'].into_iter().zip(vector.to_array()) {
                        figures.push((format!("{}_{axis}", field.name), Value::Float(part)));
                    }
                }
                _ => figures.push((field.name.to_string(), value)),
            }
        }
        let found = figures.iter().find(|(it, _)| it.eq_ignore_ascii_case(name));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let what = format!("field of {}", event.name());
            Error::unknown(&what, name, figures.iter().map(|(known, _)| known))
        })
    }
}

impl Measure {
    /// Its value over a span of a run. [`Value::Absent`] if the span never comes.
    ///
    /// # Errors
    /// If the run has no such column or event.
    pub fn take(&self, run: &Run, span: &Span) -> Result<Value> {
        self.kind(run)?;
        let timeline = Timeline::of(run);
        match span.find(&timeline)? {
            Ok(found) => self.take_found(&timeline, &found),
            Err(_) => Ok(Value::Absent),
        }
    }

    /// Its type, if the run can have it at all.
    pub(crate) fn kind(&self, run: &Run) -> Result<Kind> {
        match &self.0 {
            MeasureKind::Column(name) => {
                let other_keys: Vec<_> = key_names().collect();
                Ok(run.quantity(name, &other_keys)?.kind(run))
            }
            MeasureKind::Max(name) | MeasureKind::Min(name) | MeasureKind::Change(name) => {
                match run.quantity(name, &[])?.kind(run) {
                    Kind::Float => Ok(Kind::Float),
                    Kind::Int | Kind::Flag => Ok(Kind::Int),
                    _ => Err(Error::new(format!("`{name}` is not a number"))),
                }
            }
            MeasureKind::Count(pattern) => pattern.check(run).map(|()| Kind::Int),
            MeasureKind::Duration => Ok(Kind::Int),
            MeasureKind::Jump(name) => Ok(JumpStats::figure(None, name)?.0),
            _ => Ok(Kind::Float),
        }
    }

    /// A change, an apex or a distance counts from the state just before the span's first tick.
    pub(crate) fn take_found(&self, timeline: &Timeline, found: &Found) -> Result<Value> {
        let run = timeline.run;
        let (before, last) = (found.ticks.start() - 1, *found.ticks.end());
        let at =
            |name: &str, tick| Ok::<_, Error>(run.quantity(name, &[])?.read(run, tick).number());
        let extreme = |name: &str, pick: fn(f64, f64) -> f64| {
            let quantity = run.quantity(name, &[])?;
            let values = found.ticks.clone().map(|tick| quantity.read(run, tick));
            // `max` and `min` alone would pass over a value that is no number.
            let keep_nan = |a: f64, b: f64| {
                if (a + b).is_nan() {
                    f64::NAN
                } else {
                    pick(a, b)
                }
            };
            Ok::<_, Error>(values.filter_map(Value::number).reduce(keep_nan))
        };
        let less = |a: Option<f64>, b: Option<f64>| Some(a? - b?);
        let change = |name| Ok::<_, Error>(less(at(name, last)?, at(name, before)?));
        let event = || {
            let refusal = format!("`{self}` is an event's: it needs `at:` with an event");
            found.event.ok_or_else(|| Error::new(refusal))
        };
        let number = match &self.0 {
            MeasureKind::Column(name) => return Ok(run.quantity(name, &[])?.read(run, last)),
            MeasureKind::Jump(name) => {
                return Ok(JumpStats::figure(timeline.jump(&found.ticks), name)?.1);
            }
            MeasureKind::Max(name) => extreme(name, f64::max)?,
            MeasureKind::Min(name) => extreme(name, f64::min)?,
            MeasureKind::Change(name) => change(name)?,
            MeasureKind::Count(pattern) => Some(timeline.ticks(pattern, &found.ticks).len() as f64),
            MeasureKind::Apex => less(extreme("z", f64::max)?, at("z", before)?)
                .map(|rise| rise.clamp(0.0, f64::INFINITY)),
            MeasureKind::TopSpeed => extreme("speed", f64::max)?,
            MeasureKind::Distance => {
                let sides = change("x")?.zip(change("y")?);
                sides.map(|(x, y)| (x * x + y * y).sqrt())
            }
            MeasureKind::Duration => Some((last - before) as f64),
            MeasureKind::Amount => Some(event()?.amount.into()),
            MeasureKind::Vector(axis) => Some(event()?.vector[*axis].into()),
            MeasureKind::EventField(name) => run.event_field(&event()?, name)?.number(),
        };
        Ok(match (number, self.kind(run)?) {
            (None, _) => Value::Absent,
            (Some(number), Kind::Int) => Value::Int(number as i32),
            (Some(number), _) => Value::Float(number as f32),
        })
    }
}

//! The names of the figures that can be taken from a run.

use std::fmt;

use strafekit_core::EventKind;

use super::{EventPattern, Subject};
use crate::format::Comparison;

/// Something to measure: a column such as `vz`, a figure such as `apex`, or one of `max.COLUMN`,
/// `min.COLUMN`, `change.COLUMN`, `count.EVENT`, `event.FIELD` and `jump.FIGURE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measure(pub(crate) MeasureKind);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MeasureKind {
    Column(String),
    Max(String),
    Min(String),
    Change(String),
    Count(EventPattern),
    Apex,
    TopSpeed,
    Distance,
    Duration,
    Amount,
    Vector(usize),
    /// A named field of a mod's event, or an axis of one.
    EventField(String),
    /// One of a jump's statistics.
    Jump(String),
}

const FIGURES: [(&str, MeasureKind); 8] = [
    ("apex", MeasureKind::Apex),
    ("top_speed", MeasureKind::TopSpeed),
    ("distance", MeasureKind::Distance),
    ("duration", MeasureKind::Duration),
    ("amount", MeasureKind::Amount),
    ("vector_x", MeasureKind::Vector(0)),
    ("vector_y", MeasureKind::Vector(1)),
    ("vector_z", MeasureKind::Vector(2)),
];

impl Measure {
    /// Reads a measure. Whether a run has its column or event shows when it is taken.
    #[must_use]
    pub fn parse(text: &str) -> Self {
        let text = text.trim().to_lowercase();
        Self(match text.split_once('.') {
            Some(("max", column)) => MeasureKind::Max(column.to_owned()),
            Some(("min", column)) => MeasureKind::Min(column.to_owned()),
            Some(("change", column)) => MeasureKind::Change(column.to_owned()),
            Some(("count", pattern)) => MeasureKind::Count(EventPattern::parse(pattern)),
            // With a number, it is an item of a list that is called `event`.
            Some(("event", field)) if !field.starts_with(char::is_numeric) => {
                MeasureKind::EventField(field.to_owned())
            }
            Some(("jump", figure)) if !figure.starts_with(char::is_numeric) => {
                MeasureKind::Jump(figure.to_owned())
            }
            _ => match FIGURES.into_iter().find(|(name, _)| *name == text) {
                Some((_, figure)) => figure,
                None => MeasureKind::Column(text),
            },
        })
    }

    /// Whether it is never below 0, whatever the physics does.
    pub(crate) fn is_never_negative(&self) -> bool {
        use MeasureKind::*;
        match &self.0 {
            Column(name) | Max(name) | Min(name) => {
                ["speed", "speed_3d", "tick", "water_level", "projectiles"].contains(&&**name)
            }
            Count(_) | Apex | TopSpeed | Distance | Duration => true,
            Change(_) | Amount | Vector(_) | EventField(_) | Jump(_) => false,
        }
    }

    /// Whether it has a value of its own on every tick.
    pub(crate) fn is_column(&self) -> bool {
        matches!(self.0, MeasureKind::Column(_))
    }

    /// MeasureKind it reads besides the first player's origin and velocity.
    pub(super) fn subjects(&self) -> Vec<Subject> {
        match &self.0 {
            MeasureKind::Column(name)
            | MeasureKind::Max(name)
            | MeasureKind::Min(name)
            | MeasureKind::Change(name) => vec![Subject::Column(name.clone())],
            MeasureKind::Count(pattern) => pattern.subjects(),
            MeasureKind::Jump(_) => vec![
                Subject::Event(EventKind::Jump),
                Subject::Column("on_ground".into()),
                Subject::Column("ducked".into()),
            ],
            _ => Vec::new(),
        }
    }

    /// The margin that a tolerance gives it: none, unless it is a position or a velocity.
    pub(crate) fn margin(&self, tolerance: &Comparison) -> f32 {
        match &self.0 {
            MeasureKind::Column(name)
            | MeasureKind::Max(name)
            | MeasureKind::Min(name)
            | MeasureKind::Change(name) => tolerance.margin(name),
            MeasureKind::Apex | MeasureKind::Distance => tolerance.position,
            MeasureKind::TopSpeed => tolerance.velocity,
            _ => 0.0,
        }
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            MeasureKind::Column(name) => f.write_str(name),
            MeasureKind::Max(name) => write!(f, "max.{name}"),
            MeasureKind::Min(name) => write!(f, "min.{name}"),
            MeasureKind::Change(name) => write!(f, "change.{name}"),
            MeasureKind::Count(pattern) => write!(f, "count.{pattern}"),
            MeasureKind::EventField(name) => write!(f, "event.{name}"),
            MeasureKind::Jump(name) => write!(f, "jump.{name}"),
            what => {
                let mut names = FIGURES.into_iter().filter(|(_, figure)| figure == what);
                names.try_for_each(|(name, _)| f.write_str(name))
            }
        }
    }
}

//! A case's `compare`: how closely a run must match.

use serde::{Deserialize, Serialize};
use strafekit_core::{Field, Kind, Value};

use crate::source::Result;
use crate::source::yaml::{Key, Node, Shape, key};

/// How closely a recording must be matched. By default: every bit of every tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The margin on each axis of a position, in units.
    pub position: f32,
    /// The margin on each axis of a velocity, in units a second.
    pub velocity: f32,
    /// Every tick starts from the recorded state, so that one slip does not spoil the rest.
    pub resync: bool,
}

impl Comparison {
    #[rustfmt::skip]
    pub(crate) const KEYS: &[Key] = &[
        key("position", Shape::Number, "The margin on each axis of a position, in units."),
        key("velocity", Shape::Number, "The margin on each axis of a velocity, in units a second."),
        key("resync", Shape::Switch, "Starts every tick from the recorded state."),
    ];

    pub(crate) fn read(node: &Node) -> Result<Self> {
        let keys = node.keys(Self::KEYS)?;
        let margin = |name| match keys.value(name)? {
            Some(..0.0) => Err(keys.need(name)?.expected("a margin of 0 or more")),
            margin => Ok(margin.unwrap_or(0.0)),
        };
        Ok(Self {
            position: margin("position")?,
            velocity: margin("velocity")?,
            resync: keys.value("resync")?.unwrap_or(false),
        })
    }

    /// The looser of two comparisons, in each respect.
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            position: self.position.max(other.position),
            velocity: self.velocity.max(other.velocity),
            resync: self.resync || other.resync,
        }
    }

    /// Its margins in words, if it has any.
    pub(crate) fn margins(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.position > 0.0 {
            notes.push(format!("positions within {}", self.position));
        }
        if self.velocity > 0.0 {
            notes.push(format!("velocities within {}", self.velocity));
        }
        notes
    }

    /// Whether a column's value is near enough to the one expected.
    pub(crate) fn accepts(&self, column: &str, expected: Value, actual: Value) -> bool {
        is_near(expected, actual, self.margin(column))
    }

    /// Whether it has margins, and none of them applies to a column of floats.
    pub(crate) fn leaves_exact(&self, column: &Field) -> bool {
        let any = Self {
            position: 1.0,
            velocity: 1.0,
            ..*self
        };
        let is_loose = self.position > 0.0 || self.velocity > 0.0;
        is_loose && column.kind == Kind::Float && any.margin(&column.name) == 0.0
    }

    /// Positions and velocities are known by their names: `x`, `px`, `m1_x`; `vx`, `t1_vx`.
    pub(crate) fn margin(&self, column: &str) -> f32 {
        match column.rsplit('_').next().unwrap_or_default() {
            "x" | "y" | "z" | "px" | "py" | "pz" => self.position,
            "vx" | "vy" | "vz" => self.velocity,
            _ if ["fall_speed", "speed", "speed_3d"].contains(&column) => self.velocity,
            _ => 0.0,
        }
    }
}

pub(crate) fn is_near(expected: Value, actual: Value, margin: f32) -> bool {
    match (expected, actual) {
        (Value::Float(expected), Value::Float(actual)) => (expected - actual).abs() <= margin,
        _ => expected == actual,
    }
}

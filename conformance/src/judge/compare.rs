//! Following a recording tick by tick.

use serde::{Deserialize, Serialize};
use strafekit_core::{Field, Value};

use super::Divergence;
use crate::files::yaml::{Key, Node, Shape, key};
use crate::{Error, Evidence, Playback, Recording, Result};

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
    fn or(self, other: Self) -> Self {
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

    /// Every way in which following this recording proves less than an exact match of `columns`.
    pub(crate) fn looseness(&self, recording: &Recording, columns: &[Field]) -> Vec<String> {
        let mut notes = self.margins();
        if self.resync {
            notes.push("every tick restarted from the recorded state".to_owned());
        }
        notes.extend(recording.given_note());
        if !recording.ignored.is_empty() {
            notes.push(format!(
                "columns not compared: {}",
                recording.ignored.join(", ")
            ));
        }
        let unrecorded = (0..columns.len()).filter(|at| !recording.columns.contains(at));
        let unrecorded: Vec<_> = unrecorded.map(|at| &*columns[at].name).collect();
        if !unrecorded.is_empty() {
            notes.push(format!("columns not recorded: {}", unrecorded.join(", ")));
        }
        notes
    }

    /// Plays a recording's inputs up to the first value that differs, if any does. With `resync`
    /// it plays them all, and notes the later ticks that are wrong too.
    ///
    /// # Errors
    /// If the recording has no state to compare, or the simulation fails.
    pub fn follow(
        &self,
        recording: &Recording,
        playback: &mut Playback,
    ) -> Result<Option<Divergence>> {
        if recording.columns.is_empty() {
            return Err(Error::new(
                "the recording has no state column, so nothing to check",
            ));
        }
        if recording.given_ticks() == recording.commands.len() {
            return Err(Error::new(
                "every tick of the recording is `given`, so there is nothing to check",
            ));
        }
        let columns = playback.run.columns.iter();
        let margins: Vec<_> = columns.map(|column| self.margin(&column.name)).collect();
        let mut first: Option<Divergence> = None;
        for (&command, tick) in recording.commands.iter().zip(1..) {
            playback.step(command)?;
            if recording.given(tick).is_some() {
                playback.impose(recording.state(tick))?;
                continue;
            }
            let state = playback.run.state(tick);
            let wrong = |&(column, expected): &(usize, Value)| {
                !is_near(expected, state[column], margins[column])
            };
            let wrong: Vec<_> = recording.state(tick).filter(wrong).collect();
            match &mut first {
                _ if wrong.is_empty() => {}
                Some(first) => first.later_ticks.get_or_insert_default().push(tick),
                None => first = Some(Divergence::new(recording, &playback.run, &wrong)),
            }
            if self.resync {
                let known = recording
                    .state(tick)
                    .filter(|&(_, value)| value != Value::Absent);
                for (column, value) in known {
                    playback.overwrite(column, value)?;
                }
            } else if first.is_some() {
                return Ok(first);
            }
        }
        if let Some(first) = &mut first {
            first.later_ticks.get_or_insert_default();
        }
        Ok(first)
    }

    /// Whether a column's value is near enough to the one expected.
    pub(crate) fn accepts(&self, column: &str, expected: Value, actual: Value) -> bool {
        is_near(expected, actual, self.margin(column))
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

impl Evidence {
    /// Adds the looseness that the user asks for to the case's own.
    pub(crate) fn loosen(&mut self, asked: Comparison) {
        match self {
            Self::Recorded(_, own) => *own = own.or(asked),
            Self::Authored(program) => program.tolerance = asked,
        }
    }
}

fn is_near(expected: Value, actual: Value, margin: f32) -> bool {
    match (expected, actual) {
        (Value::Float(expected), Value::Float(actual)) => (expected - actual).abs() <= margin,
        _ => expected == actual,
    }
}

//! Following a recording tick by tick.

use strafekit_core::Value;

use super::Divergence;
use crate::files::yaml::{Key, Node, Shape, key};
use crate::{Error, Playback, Recording, Result};

/// How closely a recording must be matched. By default: every bit of every tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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

    /// Every way in which following this recording proves less than an exact match.
    pub(crate) fn looseness(&self, recording: &Recording) -> Vec<String> {
        let mut notes = Vec::new();
        if self.position > 0.0 {
            notes.push(format!("positions within {}", self.position));
        }
        if self.velocity > 0.0 {
            notes.push(format!("velocities within {}", self.velocity));
        }
        if self.resync {
            notes.push("every tick restarted from the recorded state".to_owned());
        }
        if !recording.ignored.is_empty() {
            notes.push(format!(
                "columns not compared: {}",
                recording.ignored.join(", ")
            ));
        }
        notes
    }

    /// Plays a recording's inputs up to the first value that differs, if any does.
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
        let columns = playback.run.columns.iter();
        let margins: Vec<_> = columns.map(|column| self.margin(&column.name)).collect();
        for (&command, tick) in recording.commands.iter().zip(1..) {
            playback.step(command)?;
            let state = playback.run.state(tick);
            let wrong = |&(column, expected): &(usize, Value)| {
                !is_near(expected, state[column], margins[column])
            };
            let wrong: Vec<_> = recording.state(tick).filter(wrong).collect();
            if !wrong.is_empty() {
                return Ok(Some(Divergence::new(recording, &playback.run, &wrong)));
            }
            if self.resync {
                let known = recording
                    .state(tick)
                    .filter(|&(_, value)| value != Value::Absent);
                for (column, value) in known {
                    playback.overwrite(column, value)?;
                }
            }
        }
        Ok(None)
    }

    /// Positions and velocities are known by their names: `x`, `px`, `m1_x`; `vx`, `t1_vx`.
    fn margin(&self, column: &str) -> f32 {
        match column.rsplit('_').next().unwrap_or_default() {
            "x" | "y" | "z" | "px" | "py" | "pz" => self.position,
            "vx" | "vy" | "vz" => self.velocity,
            _ if column == "fall_speed" => self.velocity,
            _ => 0.0,
        }
    }
}

fn is_near(expected: Value, actual: Value, margin: f32) -> bool {
    match (expected, actual) {
        (Value::Float(expected), Value::Float(actual)) => (expected - actual).abs() <= margin,
        _ => expected == actual,
    }
}

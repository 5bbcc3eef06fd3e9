//! The first place where a run leaves its recording, with enough round it to see why.

use std::fmt;

use serde::{Deserialize, Serialize};
use strafekit_core::Value;

use crate::format::{InputColumn, Recording, shown};
use crate::play::{MOTION, Playback};

/// How many matching ticks are shown before the wrong one.
const LEAD_UP: usize = 3;

/// The first value on which a run leaves its recording.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Divergence {
    /// The tick, from 1.
    pub tick: usize,
    /// The first wrong column of that tick.
    pub field: String,
    /// Its recorded value.
    pub expected: String,
    /// The run's value.
    pub actual: String,
    /// The other columns that are wrong on that tick.
    pub also: Vec<String>,
    /// A table of the ticks up to it: a header, the run's rows, and last the recorded row.
    pub lead_up: Vec<Vec<String>>,
    /// The later ticks that are wrong too. Only a resynchronised run can tell.
    pub later_ticks: Option<Vec<usize>>,
    /// Why the recording itself may be at fault.
    pub doubt: Option<String>,
    /// The bits of [`size`](Self::size), since a float is not `Eq`.
    #[serde(default)]
    size_bits: u64,
}

impl Divergence {
    /// `wrong` holds the columns that differ on the run's last tick, with their recorded values.
    pub(super) fn new(
        recording: &Recording,
        playback: &Playback,
        wrong: &[(usize, Value)],
    ) -> Self {
        let (run, tick) = (&playback.run, playback.played());
        let name = |column: usize| run.columns[column].name.to_string();
        let (column, expected) = wrong[0];
        let actual = playback.state()[column];
        let error = |&(column, expected): &(usize, Value)| {
            let numbers = expected.number().zip(playback.state()[column].number());
            numbers.map_or(1.0, |(expected, actual)| (expected - actual).abs())
        };
        Self {
size_bits: wrong.iter().map(error).sum::<f64>().to_bits(),
            tick,
            field: name(column),
            expected: shown(expected),
            actual: shown(actual),
            also: wrong[1..].iter().map(|&(column, _)| name(column)).collect(),
            lead_up: lead_up(recording, playback, column),
            later_ticks: None,
            doubt: rounding(recording, expected, actual).map(|how| {
                format!("every number in the recording has at most {how}: a spreadsheet may have rounded the floats")
            }),
        }
    }

    /// The sum of the errors on its tick. A wrong value that is no number counts as 1.
    pub(super) fn size(&self) -> f64 {
        f64::from_bits(self.size_bits)
    }
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (tick, field) = (self.tick, &self.field);
        write!(
            f,
            "tick {tick}, {field}: expected {}, got {}",
            self.expected, self.actual
        )
    }
}

fn lead_up(recording: &Recording, playback: &Playback, wrong: usize) -> Vec<Vec<String>> {
    let (run, forgotten) = (&playback.run, playback.forgotten());
    let last = run.ticks.len();
    let inputs = InputColumn::all(run.engine);
    let is_shown = |&at: &usize| at == wrong || MOTION.contains(&&*run.columns[at].name);
    let columns: Vec<_> = (0..run.columns.len()).filter(is_shown).collect();

    let mut header = vec!["tick".to_owned()];
    header.extend(inputs.iter().map(|input| input.name.to_owned()));
    header.extend(columns.iter().map(|&at| run.columns[at].name.to_string()));
    let mut table = vec![header];
    for tick in last.saturating_sub(LEAD_UP).max(1)..=last {
        let command = &run.ticks[tick - 1].command;
        let mut row = vec![(forgotten + tick).to_string()];
        row.extend(inputs.iter().map(|input| input.get(command).to_string()));
        row.extend(columns.iter().map(|&at| run.state(tick)[at].to_string()));
        table.push(row);
    }
    let recorded = |&at: &usize| {
        let cell = recording
            .state(forgotten + last)
            .find(|&(column, _)| column == at);
        cell.map(|(_, value)| value.to_string()).unwrap_or_default()
    };
    let mut row = vec![String::new(); 1 + inputs.len()];
    row[0] = "expected".to_owned();
    row.extend(columns.iter().map(recorded));
    table.push(row);
    table
}

/// A way of rounding that turns the run's value into the recorded one, and that every number in
/// the recording has been through.
fn rounding(recording: &Recording, expected: Value, actual: Value) -> Option<String> {
    type Rounder = fn(f32, usize) -> String;
    const WAYS: [(&str, Rounder); 2] = [
        ("decimals", |number, places| format!("{number:.places$}")),
        ("digits", |number, digits| {
            format!("{number:.*e}", digits - 1)
        }),
    ];
    let (Value::Float(expected), Value::Float(actual)) = (expected, actual) else {
        return None;
    };
    let mut tries = WAYS
        .iter()
        .flat_map(|way| (1..=7).map(move |count| (way, count)));
    let ((unit, _), count) = tries.find(|&((_, round), count)| {
        let rounded = |number| round(number, count).parse::<f32>().ok();
        rounded(actual) == Some(expected)
            && recording
                .floats()
                .all(|number| rounded(number) == Some(number))
    })?;
    Some(format!("{count} {unit}"))
}

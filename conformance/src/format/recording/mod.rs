//! Recordings: a tick's input and the state after it, one CSV row a tick.

mod cells;
mod controls;
mod cvar_changes;
mod digits;
mod given;
mod headings;
mod inputs;
mod layout;
mod log_format;
mod read;
mod sheet;
mod write;

use std::collections::BTreeMap;

use strafekit_core::{Command, CvarChange, ModInput, Value};

pub(crate) use given::GIVEN;
pub use given::Given;
pub(crate) use inputs::InputColumn;
pub(crate) use log_format::LogFormat;
pub(crate) use read::Reader;
pub(crate) use write::{TickInput, csv_table};

use self::cells::Cells;
use crate::format::Comparison;
use crate::source::{Error, Result, limits};

/// What an original engine did, as far as a simulation has the same columns.
#[derive(Clone, Debug)]
pub struct Recording {
    /// The input of each tick.
    pub commands: Vec<Command>,
    /// For each state column that it has, that column's position in the simulation.
    pub columns: Vec<usize>,
    /// The headings that are neither input nor a column of the simulation.
    pub ignored: Vec<String>,
    /// What may be wrong with its header.
    pub(crate) warnings: Vec<Error>,
    /// The values of each of the `columns`.
    cells: Vec<Cells>,
    /// For each tick, why it is not compared.
    given: Vec<Option<Given>>,
    /// The mods' buttons and commands, by the ticks that have any.
    mod_inputs: BTreeMap<usize, Vec<ModInput>>,
    /// The changes of cvars, by the ticks that they come before.
    cvar_changes: BTreeMap<usize, Vec<CvarChange>>,
    /// The inputs that it has no column for, and that are 0 throughout.
    unlogged: Vec<&'static str>,
    /// The number in its first row, which is tick 1 everywhere else.
    first_tick: usize,
    /// For each frame that is no whole number of milliseconds, its length over its command's.
    stretches: BTreeMap<usize, f32>,
    /// The steps in which its positions and velocities are written.
    pub(crate) resolution: Comparison,
}

impl Recording {
    /// The state after a tick, from 1, as pairs of a simulation's column and its value.
    pub fn state(&self, tick: usize) -> impl Iterator<Item = (usize, Value)> {
        assert!(tick <= self.given.len(), "the recording has no tick {tick}");
        let values = self.cells.iter().map(move |cells| cells.get(tick));
        self.columns.iter().copied().zip(values)
    }

    /// All the input of a tick, from 1.
    pub(crate) fn input(&self, tick: usize) -> TickInput<'_> {
        TickInput {
            command: self.commands[tick - 1],
            mod_inputs: self.mod_inputs.get(&tick).map_or(&[], Vec::as_slice),
            cvar_changes: self.cvar_changes.get(&tick).map_or(&[], Vec::as_slice),
            stretch: self.stretches.get(&tick).copied().unwrap_or(1.0),
        }
    }

    pub(crate) fn has_fractional_frames(&self) -> bool {
        !self.stretches.is_empty()
    }

    /// What has been assumed in reading it.
    pub(crate) fn log_notes(&self) -> Vec<String> {
        let (unlogged, first) = (self.unlogged.join(", "), self.first_tick);
        let notes = [
            (!unlogged.is_empty())
                .then(|| format!("inputs not recorded, and taken as 0: {unlogged}")),
            (first != 1).then(|| format!("the recording's tick {first} is counted as tick 1")),
            (self.has_fractional_frames()).then(|| {
                "each move lasts its frame, where the original's last whole milliseconds".to_owned()
            }),
        ];
        notes.into_iter().flatten().collect()
    }

    /// Every number with a fraction, in any column.
    pub(crate) fn floats(&self) -> impl Iterator<Item = f32> {
        self.cells.iter().flat_map(Cells::floats)
    }
}

/// Refuses a run or a recording that would be too long to keep.
pub(crate) fn check_length(ticks: usize, columns: usize) -> Result<()> {
    if ticks > limits::TICKS {
        return Err(Error::limit("ticks", limits::TICKS));
    }
    if ticks * columns > limits::CELLS {
        let most = format!("{} (ticks times columns)", limits::CELLS);
        return Err(Error::limit("cells", most));
    }
    Ok(())
}

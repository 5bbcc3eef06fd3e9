//! Writes the recording format.

use std::fmt::Write;

use strafekit_core::{Command, Control, CvarChange, Engine, ModInput, Value};

use super::{InputColumn, controls, cvar_changes};

/// All that a row says was done in its tick.
#[derive(Clone, Copy)]
pub(crate) struct TickInput<'a> {
    pub command: Command,
    pub mod_inputs: &'a [ModInput],
    pub cvar_changes: &'a [CvarChange],
    /// How many times its command's length its move lasts. Only a log has another than 1.
    pub stretch: f32,
}

impl From<Command> for TickInput<'_> {
    fn from(command: Command) -> Self {
        Self {
            command,
            mod_inputs: &[],
            cvar_changes: &[],
            stretch: 1.0,
        }
    }
}

/// A row for each tick: its number, its command, its use of the `controls`, its changes of cvars if
/// any tick has one, and its cells under the `headings`.
pub(crate) fn csv_table<'a, Cells: IntoIterator<Item = Value>>(
    engine: Engine,
    controls: &'a [Control],
    headings: impl IntoIterator<Item = &'a str>,
    ticks: impl Iterator<Item = (TickInput<'a>, Cells)> + Clone,
) -> String {
    let changes_cvars = ticks.clone().any(|(it, _)| !it.cvar_changes.is_empty());
    let inputs = InputColumn::all(engine);
    let names = inputs.iter().map(|input| input.name);
    let names = names
        .chain(controls.iter().map(|it| &*it.name))
        .chain(changes_cvars.then_some(cvar_changes::HEADING))
        .chain(headings);
    let mut csv = names.fold("tick".to_owned(), |header, name| header + "," + name);
    for ((given, cells), number) in ticks.zip(1..) {
        _ = write!(csv, "\n{number}");
        let inputs = inputs.iter().map(|input| cell(input.get(&given.command)));
        let used = controls
            .iter()
            .map(|it| controls::cell(it, given.mod_inputs));
        let used = used.chain(changes_cvars.then(|| cvar_changes::cell(given.cvar_changes)));
        for text in inputs.chain(used).chain(cells.into_iter().map(cell)) {
            _ = write!(csv, ",{text}");
        }
    }
    csv + "\n"
}

/// Of two shortest decimals that are equally near, recordings have the even one and Rust prints
/// the greater. Both are the same `f32`, but a `diff` would not know.
fn cell(value: Value) -> String {
    let shortest = value.to_string();
    let (Value::Float(number), Some((_, decimals))) = (value, shortest.split_once('.')) else {
        return shortest;
    };
    let to_even = format!("{number:.*}", decimals.len());
    if to_even.parse() == Ok(number) {
        to_even
    } else {
        shortest
    }
}

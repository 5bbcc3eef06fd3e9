//! Writes the recording format.

use std::fmt::Write;

use strafekit_core::{Command, Engine, Value};

use super::InputColumn;

/// A row for each tick: its number, its command, and its cells under the `headings`.
pub(crate) fn csv_table<'a, Cells: IntoIterator<Item = Value>>(
    engine: Engine,
    headings: impl IntoIterator<Item = &'a str>,
    ticks: impl IntoIterator<Item = (Command, Cells)>,
) -> String {
    let inputs = InputColumn::all(engine);
    let names = inputs.iter().map(|input| input.name).chain(headings);
    let mut csv = names.fold("tick".to_owned(), |header, name| header + "," + name);
    for ((command, cells), number) in ticks.into_iter().zip(1..) {
        _ = write!(csv, "\n{number}");
        for value in inputs.iter().map(|input| input.get(&command)).chain(cells) {
            _ = write!(csv, ",{}", cell(value));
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

//! Writes the recording format.

use std::fmt::Write;

use strafekit_core::{Command, Control, Engine, ModInput, Value};

use super::{InputColumn, controls};

/// A row for each tick: its number, its command, its use of the `controls`, and its cells
/// under the `headings`.
pub(crate) fn csv_table<'a, Cells: IntoIterator<Item = Value>>(
    engine: Engine,
    controls: &'a [Control],
    headings: impl IntoIterator<Item = &'a str>,
    ticks: impl IntoIterator<Item = (Command, &'a [ModInput], Cells)>,
) -> String {
    let inputs = InputColumn::all(engine);
    let names = inputs.iter().map(|input| input.name);
    let names = names
        .chain(controls.iter().map(|it| &*it.name))
        .chain(headings);
    let mut csv = names.fold("tick".to_owned(), |header, name| header + "," + name);
    for ((command, given, cells), number) in ticks.into_iter().zip(1..) {
        _ = write!(csv, "\n{number}");
        let inputs = inputs.iter().map(|input| cell(input.get(&command)));
        let used = controls.iter().map(|it| controls::cell(it, given));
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

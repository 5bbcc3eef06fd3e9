//! Writes a run in the recording format.

use std::fmt::Write;

use strafekit_core::Value;

use super::InputColumn;
use crate::Run;

/// A run as a recording, with every state column.
#[must_use]
pub fn to_csv(run: &Run) -> String {
    let inputs = InputColumn::all(run.engine);
    let input_names = inputs.iter().map(|input| input.name);
    let names = input_names.chain(run.columns.iter().map(|column| &*column.name));
    let mut csv = names.fold("tick".to_owned(), |header, name| header + "," + name);
    for (index, tick) in run.ticks.iter().enumerate() {
        let input = inputs.iter().map(|input| input.get(&tick.command));
        _ = write!(csv, "\n{}", index + 1);
        for value in input.chain(tick.state.iter().copied()) {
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

//! One column of a recording, stored compactly.

use strafekit_core::Value;

/// A column's value after each tick. The last cell holds for all later ticks, so a column that
/// never changes takes one.
#[derive(Clone, Debug, Default)]
pub(super) struct Cells {
    cells: Vec<Cell>,
    /// The names and vectors, which are too large for a cell.
    large: Vec<Value>,
}

/// A [`Value`] in a third of its size.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Cell {
    Absent,
    /// Its bits, which tell -0 from 0.
    Float(u32),
    Int(i32),
    Flag(bool),
    /// Its position among the large values.
    Large(u32),
}

impl Cells {
    /// Adds the value after a tick, from 1, which is later than any so far.
    pub fn push(&mut self, tick: usize, value: Value) {
        let cell = match value {
            Value::Absent => Cell::Absent,
            Value::Float(number) => Cell::Float(number.to_bits()),
            Value::Int(number) => Cell::Int(number),
            Value::Flag(on) => Cell::Flag(on),
            Value::Vector(_) | Value::Name(_) => {
                if self.large.last() != Some(&value) {
                    self.large.push(value);
                }
                Cell::Large(self.large.len() as u32 - 1)
            }
        };
        match self.cells.last() {
            Some(&last) if last == cell => return,
            Some(&last) => self.cells.resize(tick - 1, last),
            None => {}
        }
        self.cells.push(cell);
    }

    /// The value after a tick, from 1.
    pub fn get(&self, tick: usize) -> Value {
        match self.cells[tick.min(self.cells.len()) - 1] {
            Cell::Absent => Value::Absent,
            Cell::Float(bits) => Value::Float(f32::from_bits(bits)),
            Cell::Int(number) => Value::Int(number),
            Cell::Flag(on) => Value::Flag(on),
            Cell::Large(at) => self.large[at as usize],
        }
    }

    /// Every number with a fraction, at least once.
    pub fn floats(&self) -> impl Iterator<Item = f32> {
        self.cells.iter().filter_map(|cell| match *cell {
            Cell::Float(bits) => Some(f32::from_bits(bits)),
            _ => None,
        })
    }
}

//! What can be read after any tick: a column, or a value that follows from the columns.

use strafekit_core::{Kind, Value};

use crate::play::Run;
use crate::source::{Error, Result};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Quantity {
    Column(usize),
    Tick,
    Speed,
    Speed3d,
}

const DERIVED: [(&str, Quantity); 3] = [
    ("tick", Quantity::Tick),
    ("speed", Quantity::Speed),
    ("speed_3d", Quantity::Speed3d),
];

impl Run {
    /// Looks up a quantity. `other_words` could have been meant too, and are offered for a misspelling.
    pub(crate) fn quantity(&self, name: &str, other_words: &[&str]) -> Result<Quantity> {
        let columns = self.columns.iter().enumerate();
        let columns = columns.map(|(at, column)| (&*column.name, Quantity::Column(at)));
        let all = DERIVED.into_iter().chain(columns);
        let found = all
            .clone()
            .find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, quantity)| quantity).ok_or_else(|| {
            let names = all.map(|(name, _)| name).chain(other_words.iter().copied());
            Error::unknown("column", name, names)
        })
    }
}

impl Quantity {
    pub fn kind(self, run: &Run) -> Kind {
        match self {
            Self::Column(column) => run.columns[column].kind,
            Self::Tick => Kind::Int,
            Self::Speed | Self::Speed3d => Kind::Float,
        }
    }

    pub fn read(self, run: &Run, tick: usize) -> Value {
        match self {
            Self::Column(column) => run.state(tick)[column],
            Self::Tick => Value::Int(tick as i32),
            Self::Speed => Value::Float(run.speed(tick)),
            Self::Speed3d => Value::Float(run.velocity(tick).length()),
        }
    }
}

//! What can be read after any tick: a column, or a value that follows from the columns.

use strafekit_core::{Kind, Value};

use crate::{Error, Result, Run};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Gauge {
    Column(usize),
    Tick,
    Speed,
    Speed3d,
}

const DERIVED: [(&str, Gauge); 3] = [
    ("tick", Gauge::Tick),
    ("speed", Gauge::Speed),
    ("speed_3d", Gauge::Speed3d),
];

impl Run {
    /// Looks up a gauge. `other_words` could have been meant too, and are offered for a slip.
    pub(crate) fn gauge(&self, name: &str, other_words: &[&str]) -> Result<Gauge> {
        let columns = self.columns.iter().enumerate();
        let columns = columns.map(|(at, column)| (&*column.name, Gauge::Column(at)));
        let all = DERIVED.into_iter().chain(columns);
        let found = all
            .clone()
            .find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, gauge)| gauge).ok_or_else(|| {
            let names = all.map(|(name, _)| name).chain(other_words.iter().copied());
            Error::unknown("column", name, names)
        })
    }
}

impl Gauge {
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

//! What a baseline knows of one job, and how a line says it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// An error may grow by this share and be the same. A port's arithmetic can differ between
/// machines, and a baseline holds only four digits.
const SLACK: f32 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Entry {
    /// It passes, with so many columns of its recording compared.
    Passes(usize),
    /// It fails in these ways. With none it may fail in any way, as in format 1.
    Fails(Vec<Miss>),
    /// The port crashes, hangs or answers nonsense.
    Crashes,
}

/// Where a failure begins, and how large it is there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Miss {
    /// The row of the case's table, from 1. It is 0 if there is no table.
    pub row: usize,
    pub at: Where,
    /// The distance from what was expected, if it is finite.
    pub by: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Where {
    /// The first tick that leaves the recording.
    Tick(usize),
    /// The run as a whole, so that later expectations were not checked.
    Input,
    /// It was not played, or not to its end.
    Skipped,
    /// An expectation, from 1, whose moment never comes.
    Expectation(usize),
    /// An expectation and one of its checks, both from 1.
    Check(usize, usize),
    /// The snapshot, with a hash of the page that it has become.
    Snapshot(u32),
}

impl Miss {
    pub fn new(at: Where, by: f64) -> Self {
        let by = Some(by as f32).filter(|by| by.is_finite());
        Self { row: 0, at, by }
    }

    /// Whether another miss, one of `all`, is this one or a milder form of it.
    pub fn covers(&self, other: &Self, all: &[Self]) -> bool {
        let is_no_larger = self
            .by
            .is_none_or(|most| other.by.is_some_and(|by| by <= most * (1.0 + SLACK)));
        self.row == other.row
            && match (self.at, other.at) {
                (Where::Input, Where::Input) => true,
                // A run that now ends has come to expectations which it never reached before.
                (Where::Input, now) => now != Where::Skipped && !all.contains(self),
                (Where::Tick(listed), Where::Tick(now)) if listed < now => true,
                (Where::Expectation(listed), Where::Check(now, _)) => listed == now,
                (listed, now) => listed == now && is_no_larger,
            }
    }

    fn parse(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split_whitespace().collect();
        let (row, words) = match &*words {
            ["row", row, rest @ ..] => (row.parse().ok()?, rest),
            all => (0, all),
        };
        let (by, words) = match words {
            [rest @ .., "by", by] => (Some(by.parse().ok().filter(|by: &f32| *by >= 0.0)?), rest),
            all => (None, all),
        };
        let at = match words {
            ["tick", tick] => Where::Tick(tick.parse().ok()?),
            ["input"] => Where::Input,
            ["skip"] => Where::Skipped,
            ["expectation", number] => match number.split_once('.') {
                Some((number, check)) => Where::Check(number.parse().ok()?, check.parse().ok()?),
                None => Where::Expectation(number.parse().ok()?),
            },
            ["snapshot", hash] => Where::Snapshot(u32::from_str_radix(hash, 16).ok()?),
            _ => return None,
        };
        Some(Self { row, at, by })
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.row > 0 {
            write!(f, "row {} ", self.row)?;
        }
        match self.at {
            Where::Tick(tick) => write!(f, "tick {tick}"),
            Where::Input => write!(f, "input"),
            Where::Skipped => write!(f, "skip"),
            Where::Expectation(number) => write!(f, "expectation {number}"),
            Where::Check(number, check) => write!(f, "expectation {number}.{check}"),
            Where::Snapshot(hash) => write!(f, "snapshot {hash:08x}"),
        }?;
        let to_four_digits = |by: f32| format!("{by:.3e}").parse().unwrap_or(by);
        self.by
            .map_or(Ok(()), |by| write!(f, " by {}", to_four_digits(by)))
    }
}

impl Entry {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        match *text.split_whitespace().collect::<Vec<_>>() {
            ["passes"] => Some(Self::Passes(0)),
            ["passes", "on", columns, "columns"] => columns.parse().ok().map(Self::Passes),
            ["crashes"] => Some(Self::Crashes),
            ["fails"] => Some(Self::Fails(Vec::new())),
            ["fails", "at", ref misses @ ..] => {
                let misses = misses.join(" ");
                misses
                    .split(',')
                    .map(Miss::parse)
                    .collect::<Option<_>>()
                    .map(Self::Fails)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Passes(0) => write!(f, "passes"),
            Self::Passes(columns) => write!(f, "passes on {columns} columns"),
            Self::Crashes => write!(f, "crashes"),
            Self::Fails(misses) if misses.is_empty() => write!(f, "fails"),
            Self::Fails(misses) => {
                let misses: Vec<_> = misses.iter().map(Miss::to_string).collect();
                write!(f, "fails at {}", misses.join(", "))
            }
        }
    }
}

//! All that a page shows of one job in the viewer.

use serde::{Deserialize, Serialize};

use super::{Replay, Scenery};

/// The runs of a job, to be watched.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replays {
    /// One for each row of its table, or the only one.
    pub runs: Vec<RowReplay>,
    /// Those of their worlds that no other job has brought.
    pub sceneries: Vec<Scenery>,
    /// What is not shown, and why.
    pub notes: Vec<String>,
}

/// The run of a case, or of one row of its table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RowReplay {
    /// The row's values in words, or nothing without a table.
    pub row: String,
    /// It has failed, or its part of the snapshot has changed.
    pub has_failed: bool,
    /// The run, with any ghost.
    pub replay: Replay,
}

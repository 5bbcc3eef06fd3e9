//! Verdicts: a run against its recording, its expectations and its snapshot.

mod baseline;
mod causes;
mod charts;
mod divergence;
mod expectations;
mod outcome;
mod recording;
mod snapshot;
mod trace;
mod trials;
mod unreported;
mod vacuous;

pub use baseline::Standing;
pub use causes::{Diagnosis, Suspect, rank_causes};
pub use divergence::Divergence;
pub(crate) use expectations::{MOST_UNMET, Played, unmet};
pub use outcome::{Failure, Outcome, Verdict};
pub(crate) use recording::HORIZON;
pub use snapshot::{Pending, SnapshotChange, Snapshots};
pub(crate) use trace::parting;
pub(crate) use trials::{FailedRun, Judge};

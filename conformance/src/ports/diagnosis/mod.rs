//! From a failure to its likely cause: the known mistakes that do what the port did.
//!
//! Nothing here sees the port itself, only an [`Observation`] of it.

mod candidates;
mod observation;
mod replay;

use candidates::Candidates;
use observation::Observation;

use crate::format::Job;
use crate::judge::{Diagnosis, FailedRun};
use crate::play::{Options, Trial};

/// Diagnoses whoever is to blame for a failure. If the options change nothing, the run is the
/// original's own, so that can only be the game which a recording is a log of.
pub(crate) fn diagnose(
    job: &Job,
    options: &Options,
    trial: &Trial,
    failed: FailedRun,
) -> Option<Diagnosis> {
    let candidates = Candidates::of(job)?;
    let observation = match failed {
        FailedRun::Unmet(..) if options.change_nothing() => return None,
        FailedRun::Unmet(run, tolerance) => Observation::of_run(run, tolerance),
        FailedRun::Diverged {
            playback,
            recording,
            divergence,
            comparison,
        } => match (options.change_nothing(), &divergence.doubt) {
            (false, _) => Observation::of_port(playback, recording, divergence.tick, comparison),
            (true, None) => {
                Observation::of_log(recording, &playback.run, divergence.tick, comparison)
            }
            (true, Some(_)) => return None,
        },
    };
    candidates.diagnose(trial, &observation)
}

//! From what a port does to what is wrong with it.
//!
//! [`diagnose_port`] puts probes to a port (`probing`), and finds the least change to the original
//! that reproduces its answers (`fitting`). [`diagnose`] is the quick look that follows one failed
//! case: it tries each known mistake by itself (`candidates`).

mod candidates;
mod case_text;
mod constants;
mod declared;
mod digits;
mod explanation;
mod findings;
mod fitting;
mod gap;
mod live_port;
mod log;
mod observation;
mod probing;
mod replay;

pub use findings::{Feel, Findings, FoundMistake, Slip, SlipKind, Unexplained, WrongConstant};
pub(crate) use live_port::diagnose_port;
pub(crate) use log::diagnose_log;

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

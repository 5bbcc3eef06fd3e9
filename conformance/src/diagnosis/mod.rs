//! From a failure to its likely cause: the known mistakes that do what the port did.
//!
//! Nothing here sees the port itself, only its [`Conduct`].

mod conduct;
mod exam;
mod findings;
mod lineup;
mod page;
mod replay;

pub(crate) use conduct::Conduct;
pub use exam::Exam;
pub use findings::{Diagnosis, Suspect, rank_causes};
pub use page::mistakes_page;

use crate::{Comparison, Divergence, Job, Outcome, Playback, Recording, Runner, Trial};
use lineup::Lineup;

impl Outcome {
    /// Diagnoses a trial that has failed, unless an earlier one of the job has its cause.
    pub(crate) fn explain(
        &mut self,
        job: &Job,
        trial: &Trial,
        conduct: impl FnOnce() -> Option<Conduct>,
    ) {
        if self.diagnosis.is_none() {
            self.diagnosis = Lineup::of(job).and_then(|it| it.diagnose(trial, &conduct()?));
        }
    }
}

impl Runner {
    /// The conduct of whoever is to blame where a run leaves a recording. If the run is an
    /// unchanged ruleset's, that is the game which was recorded.
    pub(crate) fn conduct(
        &self,
        playback: &mut Playback,
        recording: &Recording,
        divergence: &Divergence,
        comparison: Comparison,
    ) -> Option<Conduct> {
        let first = divergence.tick;
        if !self.options().change_nothing() {
            return Some(Conduct::of_port(playback, recording, first, comparison));
        }
        let is_as_logged = divergence.doubt.is_none();
        is_as_logged.then(|| Conduct::of_log(recording, &playback.run, first, comparison))
    }
}

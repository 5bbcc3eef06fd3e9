//! Asking what is wrong with a port.

use super::Runner;
use crate::format::Job;
use crate::play::Fit;
use crate::ports::{Findings, diagnose_log, diagnose_port};
use crate::source::{Error, Result};

impl Runner {
    /// Puts short probes to the options' adapter or variant, and says all that is wrong with it.
    ///
    /// # Errors
    /// If the options name neither, the variant is no port of a built-in ruleset, or the port
    /// breaks down time and again.
    pub fn diagnose(&self) -> Result<Findings> {
        diagnose_port(&self.planner, self.adapter.as_deref())
    }

    /// Says what is wrong with the game that wrote a job's recording, as far as that shows it.
    ///
    /// # Errors
    /// If the job is not one recording under a built-in ruleset, or that lacks the player's motion.
    pub fn diagnose_log(&self, job: &Job) -> Result<Findings> {
        let findings = match <[_; 1]>::try_from(self.plan(job, Fit::SameRuleset)?.into_trials()?) {
            Ok([trial]) => diagnose_log(&self.planner, trial),
            Err(_) => Err(Error::new("a log has no `table`")),
        };
        findings.map_err(|error| error.in_file(&job.case.place))
    }
}

//! The one case that an argument names.

use std::sync::Arc;

use super::Runner;
use crate::format::{Job, Selection};
use crate::play::{Fit, Plan, Trial};
use crate::source::{Error, Result};

impl Selection {
    /// How many of its jobs are not the shipped suite's. They come first.
    #[must_use]
    #[doc(hidden)]
    pub fn own_jobs(&self) -> usize {
        let shipped: usize = self.shipped.iter().map(|&(_, jobs)| jobs).sum();
        self.jobs.len().saturating_sub(shipped)
    }

    /// The jobs of the one case that `argument` has selected. The user's own case goes before
    /// shipped ones of a like name.
    ///
    /// # Errors
    /// If it cannot be read, or there are several.
    #[doc(hidden)]
    pub fn into_one_case(mut self, argument: &str) -> Result<Vec<Job>> {
        if let own @ 1.. = self.own_jobs() {
            self.jobs.truncate(own);
        }
        if let Some((_, error)) = self.unreadable.pop() {
            return Err(error);
        }
        let jobs = self.jobs;
        match (jobs.iter()).find(|job| !Arc::ptr_eq(&job.case, &jobs[0].case)) {
            Some(other) => Err(Error::new(format!(
                "`{argument}` finds more than one case, such as {} and {}",
                jobs[0].name, other.name
            ))),
            None => Ok(jobs),
        }
    }
}

impl Runner {
    /// Of the jobs of a case, the variant's or else the first, with a trial for each row.
    ///
    /// # Errors
    /// If none can run with the options.
    #[doc(hidden)]
    pub fn plan_one_of(&self, jobs: &[Job], argument: &str) -> Result<(Job, Vec<Trial>)> {
        let mut refusal = String::new();
        for fit in [Fit::SameRuleset, Fit::SameGame] {
            self.check_sets(jobs, fit)?;
            for job in jobs {
                match self.plan(job, fit)? {
                    Plan::Ready(trials) => return Ok((job.clone(), trials)),
                    Plan::Skipped(why) => refusal = why,
                }
            }
        }
        Err(Error::new(format!(
            "{argument} cannot run with these options: {refusal}"
        )))
    }
}

//! The one judge: it plays a job's trials, and gives the job its outcome.

use std::sync::Arc;

use super::snapshot::Page;
use super::unreported::unreported;
use crate::format::authored::Authored;
use crate::format::{Comparison, Evidence, Job, Recording, check_length};
use crate::judge::{Diagnosis, Divergence, Failure, Outcome, Snapshots, Verdict, unmet};
use crate::play::{Options, Plan, Playback, Run, Trial};
use crate::source::{Error, Place, Result};

/// How to judge one job.
pub(crate) struct Judge<'a> {
    pub job: &'a Job,
    /// Those under which its trials were planned.
    pub options: &'a Options,
    /// They count only if the options change nothing.
    pub snapshots: Snapshots,
    /// No further row of a table is checked after so many failures.
    pub most_failures: usize,
    /// Looks for the cause of a failure.
    pub diagnose: &'a dyn Fn(&Trial, FailedRun) -> Option<Diagnosis>,
}

/// A run that has just gone wrong.
pub(crate) enum FailedRun<'a> {
    /// It has left a recording, and can be played further.
    Diverged {
        playback: &'a mut Playback,
        recording: &'a Recording,
        divergence: &'a Divergence,
        comparison: Comparison,
    },
    /// It has ended, and misses an expectation by more than that tolerance.
    Unmet(&'a Run, Comparison),
}

impl Judge<'_> {
    pub fn outcome(&self, plan: Result<Plan>) -> Outcome {
        let mut outcome = Outcome::of(self.job, Verdict::Passed);
        let verdict = plan.and_then(|plan| match plan {
            Plan::Ready(trials) => self.verdict(&trials, &mut outcome),
            Plan::Skipped(why) => Ok(Verdict::Skipped(why)),
        });
        outcome.verdict = match verdict {
            Ok(verdict) => verdict,
            Err(error) if error.unsupported && !self.options.change_nothing() => {
                Verdict::Skipped(error.message)
            }
            Err(error) => Verdict::Broken(error.in_file(&self.job.case.place)),
        };
        outcome
    }

    /// Whatever there is to say besides the verdict goes into `outcome`.
    fn verdict(&self, trials: &[Trial], outcome: &mut Outcome) -> Result<Verdict> {
        let job = self.job;
        let has_snapshot = job.case.is_authored() && self.options.change_nothing();
        let mut page =
            (has_snapshot && self.snapshots != Snapshots::Ignore).then(|| Page::new(job));
        let (mut failures, mut ticks) = (Vec::new(), 0);
        for trial in trials {
            let has_enough = failures.len() >= self.most_failures;
            if has_enough && page.is_none() {
                break;
            }
            // A run that breaks after it has left its recording has still failed, charts or none.
            if self.options.charts
                && let Ok(run) = trial.run()
            {
                outcome
                    .charts
                    .extend(trial.charts(&run, &job.ruleset.text)?);
            }
            match &trial.scene.evidence {
                Evidence::Recorded(place, comparison) => {
                    failures.extend(self.follow(trial, place, *comparison, outcome)?);
                }
                Evidence::Authored(authored) => {
                    if self.options.variant.is_some()
                        && let Some(why) = unreported(trial, authored, &job.ruleset.text)?
                    {
                        return Ok(Verdict::Skipped(why));
                    }
                    let run = trial.run()?;
                    ticks += run.ticks.len();
                    check_length(ticks, 0)?;
                    if !has_enough {
                        failures.extend(self.check(trial, authored, &run, outcome)?);
                    }
                    page.iter_mut().for_each(|page| page.add(trial, &run));
                }
            }
        }
        if let Some(page) = page {
            failures.extend(self.snapshots.compare(job, &page)?.map(Failure::Snapshot));
        }
        Ok(match failures.as_slice() {
            [] => Verdict::Passed,
            _ => Verdict::Failed(failures),
        })
    }

    fn follow(
        &self,
        trial: &Trial,
        place: &Place,
        comparison: Comparison,
        outcome: &mut Outcome,
    ) -> Result<Option<Failure>> {
        let playback = &mut trial.begin()?;
        let columns = &playback.run.columns;
        let read = || Recording::read(place, trial.engine(), columns).map(Arc::new);
        let recording = &*trial.recording.clone().map_or_else(read, Ok)?;
        outcome.note(comparison.looseness(recording, columns));
        let divergence = comparison.follow(recording, playback);
        let divergence = divergence.map_err(|error| error.in_file(place))?;
        if let (Some(divergence), None) = (&divergence, &outcome.diagnosis) {
            let failed = FailedRun::Diverged {
                playback,
                recording,
                divergence,
                comparison,
            };
            outcome.diagnosis = (self.diagnose)(trial, failed);
        }
        Ok(divergence.map(Failure::Diverged))
    }

    fn check(
        &self,
        trial: &Trial,
        authored: &Authored,
        run: &Run,
        outcome: &mut Outcome,
    ) -> Result<Vec<Failure>> {
        outcome.note(authored.tolerance.margins());
        let unmet = unmet(self.job, authored, run)?;
        if !unmet.is_empty() && outcome.diagnosis.is_none() {
            outcome.diagnosis = (self.diagnose)(trial, FailedRun::Unmet(run, authored.tolerance));
        }
        let in_row = |mut unmet: Error| {
            unmet
                .message
                .extend(trial.scene.row.iter().map(|row| format!(" (with {row})")));
            Failure::Unmet(unmet)
        };
        Ok(unmet.into_iter().map(in_row).collect())
    }
}

//! The one judge: it plays a job's trials, and gives the job its outcome.

use std::sync::Arc;

use super::expectations::{Played, unmet};
use super::snapshot::SnapshotCheck;
use super::unreported::unreported;
use super::{Diagnosis, Divergence, Failure, Outcome, Snapshots, Verdict, vacuous};
use crate::format::authored::Authored;
use crate::format::hltas::Script;
use crate::format::{Comparison, Evidence, Job, Miss, Recording, Where, check_length};
use crate::play::{Options, Playback, Row, Run, Trial};
use crate::source::{Error, JobWarnings, Place, Result};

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

/// What the rows of a job have come to so far.
struct Findings {
    outcome: Outcome,
    failures: Vec<Failure>,
    warnings: JobWarnings,
    snapshot: Option<SnapshotCheck>,
    /// The row that is being played, from 1, or 0 without a table.
    row: usize,
    /// Of all rows together.
    ticks: usize,
}

impl Findings {
    fn fail(&mut self, failure: Failure, miss: Miss) {
        self.failures.push(failure);
        self.miss(miss);
    }

    fn miss(&mut self, miss: Miss) {
        self.outcome.misses.push(Miss {
            row: self.row,
            ..miss
        });
    }
}

impl Judge<'_> {
    /// `warnings` are those from planning the rows.
    pub fn outcome(&self, rows: Result<Vec<Row>>, warnings: JobWarnings) -> Outcome {
        let mut findings = Findings {
            outcome: Outcome::of(self.job, Verdict::Passed),
            failures: Vec::new(),
            warnings,
            snapshot: None,
            row: 0,
            ticks: 0,
        };
        let skipped = rows.and_then(|rows| self.play_rows(&rows, &mut findings));
        let verdict = match skipped {
            Err(error) if self.is_skip(&error) => Verdict::Skipped(error.message),
            Err(error) => Verdict::Broken(error.in_file(&self.job.case.place)),
            // A failure stands, whatever else was skipped.
            Ok(skipped) if !findings.failures.is_empty() => {
                let skipped = skipped.map(|why| format!("skipped in part: {why}"));
                findings.outcome.note(Vec::from_iter(skipped));
                Verdict::Failed(findings.failures)
            }
            Ok(skipped) => skipped.map_or(Verdict::Passed, Verdict::Skipped),
        };
        Outcome {
            verdict,
            warnings: findings.warnings.0,
            ..findings.outcome
        }
    }

    /// A case's own ruleset may not decline it.
    fn is_skip(&self, error: &Error) -> bool {
        error.unsupported && !self.options.change_nothing()
    }

    /// Returns why a row was skipped, if any was.
    fn play_rows(&self, rows: &[Row], findings: &mut Findings) -> Result<Option<String>> {
        let has_snapshot = self.job.case.is_authored() && self.options.change_nothing();
        if has_snapshot && self.snapshots != Snapshots::Ignore {
            findings.snapshot = Some(SnapshotCheck::open(self.job, self.snapshots)?);
        }
        if findings.snapshot.is_none() && Script::is_at(&self.job.case.place) {
            return Err(Error::new(
                "a script by itself has only its snapshot to check, which does not apply here; \
                 name it under `hltas` in a case with an `expect`",
            ));
        }
        let mut skipped = None;
        for (row, number) in rows.iter().zip(1..) {
            if findings.failures.len() >= self.most_failures && findings.snapshot.is_none() {
                break;
            }
            findings.row = if rows.len() > 1 { number } else { 0 };
            let why = match row.as_ref().map(|trial| self.play_row(trial, findings)) {
                Ok(Ok(())) => continue,
                Ok(Err(error)) if !self.is_skip(&error) => return Err(error),
                Ok(Err(declined)) => declined.message,
                Err(why) => why.clone(),
            };
            findings.miss(Miss::new(Where::Skipped, f64::NAN));
            skipped.get_or_insert(why);
        }
        if let Some(snapshot) = findings.snapshot.take() {
            findings.row = 0;
            findings.outcome.note(snapshot.looseness());
            if let Some(change) = snapshot.finish(self.job)? {
                let miss = Miss::new(Where::Snapshot(change.hash()), f64::NAN);
                findings.fail(Failure::Snapshot(change), miss);
            }
        }
        Ok(skipped)
    }

    fn play_row(&self, trial: &Trial, findings: &mut Findings) -> Result<()> {
        // A run that breaks after it has left its recording has still failed, charts or none.
        match self.options.charts.then(|| trial.run()) {
            Some(Ok(run)) => {
                let charts = trial.charts(&run, &self.job.ruleset.text)?;
                findings.outcome.charts.extend(charts);
            }
            Some(Err(why))
                if !why.unsupported && !why.in_ruleset && !self.job.case.is_authored() =>
            {
                let warning = Error::new(format!("it has no charts: {}", why.message));
                findings
                    .warnings
                    .push(warning.in_file(&self.job.case.place));
            }
            _ => {}
        }
        match &trial.scene.evidence {
            Evidence::Recorded(place, comparison) => {
                self.follow(trial, place, *comparison, findings)
            }
            Evidence::Authored(authored) => self.check(trial, authored, findings),
        }
    }

    fn follow(
        &self,
        trial: &Trial,
        place: &Place,
        comparison: Comparison,
        findings: &mut Findings,
    ) -> Result<()> {
        let playback = &mut trial.begin()?;
        let columns = &playback.run.columns;
        let read = || trial.read_recording(place, columns).map(Arc::new);
        let recording = &*trial.recording.clone().map_or_else(read, Ok)?;
        for warning in &recording.warnings {
            findings.warnings.push(warning.clone().in_file(place));
        }
        findings
            .outcome
            .note(comparison.looseness(recording, columns));
        findings.outcome.compared_columns = recording.columns.len();
        playback.keep_recent(recording.columns.iter().copied());
        let followed = comparison.follow(recording, playback);
        let Some(divergence) = followed.map_err(|error| error.in_file(place))? else {
            return Ok(());
        };
        if findings.outcome.diagnosis.is_none() {
            let divergence = &divergence;
            let failed = FailedRun::Diverged {
                playback,
                recording,
                divergence,
                comparison,
            };
            findings.outcome.diagnosis = (self.diagnose)(trial, failed);
        }
        let miss = Miss::new(Where::Tick(divergence.tick), divergence.size());
        findings.fail(Failure::Diverged(divergence), miss);
        match playback.refusal.take() {
            Some(declined) if declined.unsupported && comparison.resync => return Err(declined),
            Some(why) if !why.unsupported => {
                let warning = Error::new(format!("after its first wrong tick: {}", why.headline()));
                findings
                    .warnings
                    .push(warning.in_file(&self.job.case.place));
            }
            _ => {}
        }
        Ok(())
    }

    fn check(&self, trial: &Trial, authored: &Authored, findings: &mut Findings) -> Result<()> {
        if self.options.variant.is_some()
            && let Some(why) = unreported(trial, authored, &self.job.ruleset.text)?
        {
            return Err(strafekit_core::Error::Unsupported(why).into());
        }
        let mut playback = trial.begin()?;
        let ended = trial.play(&mut playback);
        let run = &playback.run;
        let played = match &ended {
            Ok(()) => Played::All,
            Err(error) if self.is_skip(error) && !run.ticks.is_empty() => Played::Start,
            Err(_) => return ended,
        };
        findings.ticks += run.ticks.len();
        check_length(findings.ticks, 0)?;
        findings
            .snapshot
            .iter_mut()
            .for_each(|it| it.add(trial, run));
        if findings.failures.len() >= self.most_failures {
            return ended;
        }

        findings.outcome.note(authored.tolerance.margins());
        let unmet = unmet(self.job, authored, run, played)?;
        vacuous::check(self.job, authored, trial, run, &mut findings.warnings);
        if !unmet.is_empty() && findings.outcome.diagnosis.is_none() {
            let failed = FailedRun::Unmet(run, authored.tolerance);
            findings.outcome.diagnosis = (self.diagnose)(trial, failed);
        }
        let is_ported = self.options.adapter.is_some() || self.options.variant.is_some();
        if !unmet.is_empty() && is_ported && findings.outcome.trace.is_empty() {
            let original = trial.original.as_deref();
            findings.outcome.trace = super::trace::excerpt(run, original, authored.tolerance);
        }
        let is_lost = unmet
            .first()
            .is_some_and(|(_, miss)| miss.at == Where::Input);
        for (index, (mut why, miss)) in unmet.into_iter().enumerate() {
            // The rest may fail for that reason alone, so only a baseline hears of them.
            if is_lost && index > 0 {
                findings.miss(miss);
                continue;
            }
            why.message
                .extend(trial.scene.row.iter().map(|row| format!(" (with {row})")));
            findings.fail(Failure::Unmet(why), miss);
        }
        ended
    }
}

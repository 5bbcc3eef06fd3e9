//! Verdicts: a run against its recording, its expectations and its snapshot.

mod compare;
mod divergence;
mod lacks;

use serde::{Deserialize, Serialize};

pub use compare::Comparison;
pub use divergence::Divergence;

use crate::diagnosis::Conduct;
use crate::{
    Chart, Diagnosis, Error, Evidence, Fit, Job, Plan, Recording, Result, Runner, SnapshotChange,
    Snapshots, Standing, Trial, snapshot,
};

/// How one job went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The job's name, which also reruns it.
    pub name: String,
    /// Its ruleset, or nothing if the case cannot be read.
    pub ruleset: String,
    /// Its case's title.
    pub title: String,
    /// The claims that its case shows.
    pub claims: Vec<String>,
    /// Whether it passed.
    pub verdict: Verdict,
    /// Every way in which it was judged less than exactly and in full.
    pub looseness: Vec<String>,
    /// Its runs over what was expected of them, if the options ask for charts.
    pub charts: Vec<Chart>,
    /// Why it failed, if it can be compared with a built-in ruleset.
    pub diagnosis: Option<Diagnosis>,
    /// What a [`Baseline`](crate::Baseline) makes of it, if there is one and that is of note.
    pub standing: Option<Standing>,
}

/// Whether a job passed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Verdict {
    /// It did.
    Passed,
    /// It ran, and went wrong in these ways.
    Failed(Vec<Failure>),
    /// The options do not apply to it, for this reason.
    Skipped(String),
    /// It could not run.
    Broken(Error),
}

/// One way in which a run went wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Failure {
    /// It left its recording.
    Diverged(Divergence),
    /// An expectation does not hold. The error has its line.
    Unmet(Error),
    /// Its snapshot is changed or missing.
    Snapshot(SnapshotChange),
}

impl std::fmt::Display for Failure {
    /// Says what went wrong, on one line.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Diverged(divergence) => divergence.fmt(f),
            Self::Unmet(error) => error.fmt(f),
            Self::Snapshot(change) => change.fmt(f),
        }
    }
}

impl Outcome {
    /// A job's outcome, judged exactly.
    #[must_use]
    pub fn of(job: &Job, verdict: Verdict) -> Self {
        Self {
            name: job.name.clone(),
            ruleset: job.ruleset_label(),
            title: job.case.title.clone(),
            claims: job.case.claims.iter().map(|id| id.text.clone()).collect(),
            verdict,
            looseness: Vec::new(),
            charts: Vec::new(),
            diagnosis: None,
            standing: None,
        }
    }

    /// Adds to its looseness. The rows of a table say the same things, and each stands once.
    fn note(&mut self, looseness: Vec<String>) {
        for note in looseness {
            if !self.looseness.contains(&note) {
                self.looseness.push(note);
            }
        }
    }

    /// The outcome of a case file that cannot be read.
    #[must_use]
    pub fn unreadable(name: &str, error: Error) -> Self {
        Self {
            name: name.to_owned(),
            ruleset: String::new(),
            title: String::new(),
            claims: Vec::new(),
            verdict: Verdict::Broken(error),
            looseness: Vec::new(),
            charts: Vec::new(),
            diagnosis: None,
            standing: None,
        }
    }
}

impl Runner {
    /// Runs a job and judges it. Its snapshot counts only if the options change nothing.
    #[must_use]
    pub fn judge(&self, job: &Job, snapshots: Snapshots) -> Outcome {
        let mut outcome = Outcome::of(job, Verdict::Passed);
        let broken = |error: Error| match error.unsupported && !self.options().change_nothing() {
            true => Verdict::Skipped(error.message),
            false => Verdict::Broken(error.in_file(&job.case.place)),
        };
        outcome.verdict = self
            .verdict(job, snapshots, &mut outcome)
            .unwrap_or_else(broken);
        outcome
    }

    /// Whatever there is to say besides the verdict goes into `outcome`.
    fn verdict(&self, job: &Job, snapshots: Snapshots, outcome: &mut Outcome) -> Result<Verdict> {
        self.check_claims(&job.case)?;
        let trials = match self.plan(job, Fit::SameRuleset)? {
            Plan::Ready(trials) => trials,
            Plan::Skipped(why) => return Ok(Verdict::Skipped(why)),
        };
        let rulesets: Vec<_> = job.case.rulesets.iter().map(|name| &*name.text).collect();
        let mut failures = Vec::new();
        let mut ticks = 0;
        let mut page = snapshot::Page::new(job);
        for trial in &trials {
            // A run that breaks after it has left its recording has still failed, charts or none.
            if self.options().charts
                && let Ok(run) = trial.run()
            {
                let charts = trial.charts(&run, &job.ruleset.text)?;
                outcome.charts.extend(charts);
            }
            match &trial.scene.evidence {
                Evidence::Recorded(place, comparison) => {
                    let mut playback = trial.begin()?;
                    let recording = Recording::read(place, trial.engine(), &playback.run.columns)?;
                    outcome.note(comparison.looseness(&recording, &playback.run.columns));
                    let compared = comparison.follow(&recording, &mut playback);
                    let divergence = compared.map_err(|error| error.in_file(place))?;
                    if let Some(divergence) = divergence {
                        outcome.explain(job, trial, || {
                            self.conduct(&mut playback, &recording, &divergence, *comparison)
                        });
                        failures.push(Failure::Diverged(divergence));
                    }
                }
                Evidence::Authored(program) => {
                    if self.options().variant.is_some()
                        && let Some(lack) = trial.lack(program, &job.ruleset.text)?
                    {
                        return Ok(Verdict::Skipped(lack));
                    }
                    outcome.note(program.tolerance.margins());
                    let run = trial.run()?;
                    ticks += run.ticks.len();
                    crate::run::check_length(ticks, 0)?;
                    if failures.len() < crate::authored::MOST_UNMET {
                        let unmet = program.unmet(&run, &job.ruleset.text, &rulesets)?;
                        if !unmet.is_empty() && !self.options().change_nothing() {
                            outcome.explain(job, trial, || {
                                Some(Conduct::of_run(&run, program.tolerance))
                            });
                        }
                        failures.extend(unmet.into_iter().map(|error| in_row(error, trial)));
                    }
                    page.add(trial, &run);
                }
            }
        }
        if job.case.is_authored() && self.options().change_nothing() {
            failures.extend(snapshots.judge(job, &page)?.map(Failure::Snapshot));
        }
        Ok(match failures.as_slice() {
            [] => Verdict::Passed,
            _ => Verdict::Failed(failures),
        })
    }
}

fn in_row(mut unmet: Error, trial: &Trial) -> Failure {
    if let Some(row) = &trial.scene.row {
        unmet.message = format!("{} (with {row})", unmet.message);
    }
    Failure::Unmet(unmet)
}

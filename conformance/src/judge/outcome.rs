//! How a job went.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::format::{Chart, Job, Miss, Where};
use crate::judge::{Diagnosis, Divergence, SnapshotChange, Standing};
use crate::play::view::Replays;
use crate::source::{Error, Result};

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
    /// How it is worse than its entry in the baseline, if it is.
    #[serde(default)]
    pub regression: Option<String>,
    /// What in its case is accepted, but probably does not do what was meant.
    #[serde(default)]
    pub warnings: Vec<Error>,
    /// If a port or a variant has failed an expectation: a table of the telling ticks of that run.
    #[serde(default)]
    pub trace: Vec<Vec<String>>,
    /// Its runs for the viewer, if it was judged for a page.
    #[serde(default)]
    #[doc(hidden)]
    pub replays: Replays,
    /// Where each of its failures begins.
    #[serde(default)]
    pub(super) misses: Vec<Miss>,
    /// How many columns of its recording were compared.
    #[serde(default)]
    pub(super) compared_columns: usize,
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
            ruleset: job.ruleset_label(),
            title: job.case.title.clone(),
            claims: job.case.claims.iter().map(|id| id.text.clone()).collect(),
            ..Self::named(&job.name, verdict)
        }
    }

    /// Each note of its [`looseness`](Self::looseness), after the kind of looseness that it is.
    pub(crate) fn caveats(&self) -> Vec<String> {
        let caveat = |note: &String| format!("{}: {note}", Self::kind_of_looseness(note));
        self.looseness.iter().map(caveat).collect()
    }

    /// `compared in part` for a note about columns that one side lacks, which takes nothing from
    /// the match of the others, and `not exact` for any other.
    #[must_use]
    pub fn kind_of_looseness(note: &str) -> &'static str {
        if note.starts_with("columns ") {
            "compared in part"
        } else {
            "not exact"
        }
    }

    /// The rows of its table that have failed or changed, from 0. Without a table, 0 is the case.
    pub(crate) fn failed_rows(&self) -> BTreeSet<usize> {
        let is_of_a_run = |miss: &&Miss| !matches!(miss.at, Where::Skipped | Where::Snapshot(_));
        let misses = self.misses.iter().filter(is_of_a_run);
        let mut rows = BTreeSet::from_iter(misses.map(|miss| miss.row.saturating_sub(1)));
        if let Verdict::Failed(failures) = &self.verdict
            && let [Failure::Snapshot(change)] = failures.as_slice()
        {
            rows.extend(change.changed_rows());
        }
        rows
    }

    /// Adds to its looseness. The rows of a table say the same things, and each stands once.
    pub(crate) fn note(&mut self, looseness: Vec<String>) {
        for note in looseness {
            if !self.looseness.contains(&note) {
                self.looseness.push(note);
            }
        }
    }

    /// The outcome of a case file that cannot be read.
    #[must_use]
    pub fn unreadable(name: &str, error: Error) -> Self {
        Self::named(name, Verdict::Broken(error))
    }

    fn named(name: &str, verdict: Verdict) -> Self {
        Self {
            name: name.to_owned(),
            ruleset: String::new(),
            title: String::new(),
            claims: Vec::new(),
            verdict,
            looseness: Vec::new(),
            charts: Vec::new(),
            diagnosis: None,
            standing: None,
            regression: None,
            warnings: Vec::new(),
            trace: Vec::new(),
            replays: Replays::default(),
            misses: Vec::new(),
            compared_columns: 0,
        }
    }
}

impl Verdict {
    /// One word: `passed`, `failed`, `skipped`, or `error` for a job that could not run.
    #[must_use]
    pub fn word(&self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed(_) => "failed",
            Self::Skipped(_) => "skipped",
            Self::Broken(_) => "error",
        }
    }

    /// Nothing if the job passed, and otherwise the first reason why not.
    pub(crate) fn into_result(self) -> Result<()> {
        match self {
            Self::Broken(error) => Err(error),
            other => other
                .reasons()
                .first()
                .map_or(Ok(()), |why| Err(Error::new(why))),
        }
    }

    /// Why the job did not pass, a line for each reason.
    #[must_use]
    pub fn reasons(&self) -> Vec<String> {
        match self {
            Self::Passed => Vec::new(),
            Self::Failed(failures) => failures.iter().map(ToString::to_string).collect(),
            Self::Skipped(why) => vec![why.clone()],
            Self::Broken(error) => vec![error.to_string()],
        }
    }
}

//! Plays jobs once more, for the viewer in a report or a review.

use std::collections::HashSet;
use std::sync::{Mutex, OnceLock, PoisonError};

use super::Difference;
use super::replay::Shown;
use crate::format::{Evidence, Job, shown};
use crate::judge::{Failure, Outcome, Snapshots, Verdict, parting};
use crate::play::view::{Parting, Replay, Replays, RowReplay, Scenery};
use crate::play::{Fit, Row, Run, Trial};
use crate::runner::Runner;
use crate::source::{Error, JobWarnings, Result};

/// How many rows of a table are shown. Those that fail are chosen first.
const MOST_ROWS: usize = 40;

/// Makes the [`Replays`] of one report. It serves all threads, and draws each world only once.
#[derive(Default)]
pub struct Replayer {
    /// The names of the sceneries that it has handed out.
    drawn: Mutex<HashSet<String>>,
    /// Plays cases as they are written.
    plain: OnceLock<Result<Runner>>,
}

impl Replayer {
    /// Judges a job, and gives the outcome its replays.
    #[must_use]
    pub fn judge(&self, runner: &Runner, job: &Job, snapshots: Snapshots) -> Outcome {
        let mut outcome = runner.judge(job, snapshots);
        let is_shown = match outcome.verdict {
            Verdict::Skipped(_) => false,
            // A port that has hung would be waited for again.
            Verdict::Broken(_) => runner.options().adapter.is_none(),
            _ => true,
        };
        // If the job cannot be planned, its verdict says why.
        if is_shown && let Ok(rows) = rows_of(runner, job) {
            self.add_rows(runner, job, &rows, &mut outcome);
        }
        outcome
    }

    /// A run of a trial, with the run before some change as its ghost.
    #[must_use]
    pub fn change(&self, trial: &Trial, before: &Run, after: &Run) -> Replays {
        let mut replays = Replays::default();
        let replay = Replay::of_pair(trial, ("after", after), ("before", before));
        self.add(&mut replays, trial, replay, false);
        replays
    }

    fn add_rows(&self, runner: &Runner, job: &Job, rows: &[Row], outcome: &mut Outcome) {
        let failed = outcome.failed_rows();
        let mut chosen = Vec::from_iter(0..rows.len());
        if rows.len() > MOST_ROWS {
            chosen.sort_by_key(|index| !failed.contains(index));
            chosen.truncate(MOST_ROWS);
            chosen.sort_unstable();
            let note = format!("Only {MOST_ROWS} of the {} rows are shown.", rows.len());
            outcome.replays.notes.push(note);
        }
        let as_written = self.rows_as_written(runner, job).unwrap_or_else(|why| {
            let note = format!("There is no ghost: {why}");
            outcome.replays.notes.push(note);
            Vec::new()
        });
        let misses_an_expectation = matches!(&outcome.verdict, Verdict::Failed(failures)
            if failures.iter().any(|it| matches!(it, Failure::Unmet(_))));
        for index in chosen {
            let Ok(trial) = &rows[index] else { continue };
            let has_failed = failed.contains(&index);
            let replay = Shown::play(trial).and_then(|mut played| {
                let ending = played.error.iter();
                let ending = ending.map(|why| format!("The run ends early: {}", why.headline()));
                outcome.replays.notes.extend(ending);
                // The viewer does not draw what was expected.
                if has_failed && misses_an_expectation && outcome.charts.is_empty() {
                    outcome.charts = trial.charts(&played.run, &job.ruleset.text)?;
                }
                match (&trial.original, as_written.get(index)) {
                    (Some(original), _) => beside(trial, &played.run, ("the original", original)),
                    (None, Some(Ok(plain))) => {
                        beside(trial, &played.run, ("as written", &Shown::play(plain)?.run))
                    }
                    _ => played.replay(trial),
                }
            });
            self.add(&mut outcome.replays, trial, replay, has_failed);
        }
        outcome.replays.notes.dedup();
    }

    /// None, unless the job has no other ghost and the options change it.
    fn rows_as_written(&self, runner: &Runner, job: &Job) -> Result<Vec<Row>> {
        let options = runner.options();
        if options.change_nothing() || options.adapter.is_some() || !job.case.is_authored() {
            return Ok(Vec::new());
        }
        let plain = self.plain.get_or_init(|| runner.without_options());
        rows_of(plain.as_ref().map_err(Error::clone)?, job)
    }

    fn add(&self, replays: &mut Replays, trial: &Trial, replay: Result<Replay>, has_failed: bool) {
        let replay = match replay {
            Ok(replay) => replay,
            Err(why) => return replays.notes.push(format!("A run is not shown: {why}")),
        };
        if self.is_first_to_need(&replay.scenery) {
            match Scenery::of(trial) {
                Ok(scenery) => replays.sceneries.push(scenery),
                Err(why) => replays.notes.push(format!("The world is not drawn: {why}")),
            }
        }
        replays.runs.push(RowReplay {
            row: trial.scene.row.clone().unwrap_or_default(),
            has_failed,
            replay,
        });
    }

    fn is_first_to_need(&self, scenery: &str) -> bool {
        let mut drawn = self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
        drawn.insert(scenery.to_owned())
    }
}

/// The judge has given the warnings already.
fn rows_of(runner: &Runner, job: &Job) -> Result<Vec<Row>> {
    runner.rows(job, Fit::SameRuleset, &mut JobWarnings::default())
}

/// A run with a named ghost, unless they are the same. They part where they first differ by more
/// than the case's tolerance, or else where they first differ at all.
fn beside(trial: &Trial, run: &Run, ghost: (&str, &Run)) -> Result<Replay> {
    let (own, original) = (("this run", run), ghost.1);
    if Difference::between(original, run).is_none() {
        return Replay::of_run(trial, run);
    }
    if let Evidence::Authored(authored) = &trial.scene.evidence
        && let Some((tick, column)) = parting(run, original, authored.tolerance)
    {
        let [expected, actual] = [original, run].map(|it| shown(it.value(tick, column)));
        let text = format!("{column} {expected} → {actual}");
        return Replay::new(trial, &[own, ghost], Some(Parting { tick, text }));
    }
    Replay::of_pair(trial, own, ghost)
}

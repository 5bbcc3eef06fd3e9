//! A case, a demo or an attempt that is being watched.

use serde_json::{Value as Json, json};
use strafekit_core::ControlKind;

use super::attempt::{Attempt, Input};
use super::loader::Loader;
use super::opening::Showing;
use super::saving::Draft;
use crate::format::Job;
use crate::judge::Snapshots;
use crate::play::view::Replay;
use crate::play::{Environment, Options, Run, Trial};
use crate::questions::replay::Shown;
use crate::runner::Runner;
use crate::source::Result;

pub(super) struct Watching {
    pub trial: Trial,
    pub run: Run,
    /// For the page.
    pub message: Json,
    /// The attempt, and how many of its ticks come before the run's first.
    pub attempt: Option<(Attempt, usize)>,
}

impl Watching {
    /// The ghost is the recording if the run leaves that, and otherwise the case as it is written
    /// if the options change it. `row` counts from 0.
    pub fn of_case(
        showing: Showing,
        name: &str,
        row: usize,
        environment: &Environment,
    ) -> Result<Self> {
        let Showing {
            job,
            trial,
            runner,
            mut notes,
            ..
        } = showing;
        let mut shown = Shown::play(&trial)?;
        let outcome = job.as_ref().map(|job| runner.judge(job, Snapshots::Check));
        let mut reasons = outcome
            .as_ref()
            .map_or(Vec::new(), |it| it.verdict.reasons());
        reasons.extend(
            shown
                .error
                .iter()
                .filter(|_| reasons.is_empty())
                .map(ToString::to_string)
                .collect::<Vec<_>>(),
        );
        let is_changed = !runner.options().change_nothing() && !shown.leaves_recording();
        let as_written = job.filter(|job| is_changed && job.case.is_authored());
        let replay = match as_written.map(|job| run_as_written(&job, row, &runner, environment)) {
            Some(Ok(before)) => {
                Replay::of_pair(&trial, ("this run", &shown.run), ("as written", &before))?
            }
            Some(Err(why)) => {
                notes.push(format!("There is no ghost: {why}"));
                shown.replay(&trial)?
            }
            None => shown.replay(&trial)?,
        };
        let message = json!({
            "is": "replay",
            "packed": replay.packed,
            "name": name,
            "title": showing.title,
            "verdict": outcome.map(|it| it.verdict.word()),
            "reasons": reasons,
            "notes": notes,
            "rows": showing.rows,
            "row": row + 1,
        });
        Ok(Self {
            trial,
            run: shown.run,
            message,
            attempt: None,
        })
    }

    pub fn of_attempt(attempt: &Attempt, loader: &Loader) -> Result<Self> {
        let draft = Draft::of(attempt, loader)?;
        let changed = "A script has changed since, so this is not the way that it went.";
        let message = json!({
            "is": "replay",
            "packed": Replay::of_run(&draft.trial, &draft.run)?.packed,
            "name": attempt.head.ruleset,
            "title": "Your attempt",
            "verdict": null,
            "reasons": [],
            "notes": Vec::from_iter((!draft.is_faithful).then_some(changed)),
            "rows": [],
            "row": 1,
        });
        Ok(Self {
            trial: draft.trial,
            run: draft.run,
            message,
            attempt: Some((attempt.clone(), draft.skipped)),
        })
    }

    /// The inputs that lead to a tick from the start of a game.
    pub fn inputs_up_to(&self, tick: usize) -> Vec<Input> {
        if let Some((attempt, skipped)) = &self.attempt {
            return attempt.inputs[..skipped + tick].to_vec();
        }
        let controls = &self.trial.ruleset.description().controls;
        let is_button = |name: &str| {
            (controls.iter()).any(|it| it.name == name && it.kind == ControlKind::Button)
        };
        let ticks = self.run.ticks[..tick].iter();
        ticks.map(|tick| Input::of_tick(tick, is_button)).collect()
    }
}

fn run_as_written(
    job: &Job,
    row: usize,
    changed: &Runner,
    environment: &Environment,
) -> Result<Run> {
    let suite = changed.suite().clone();
    let runner = Runner::in_environment(suite, Options::default(), environment.clone())?;
    let (_, trials) = runner.plan_one_of(std::slice::from_ref(job), &job.name)?;
    Ok(Shown::play(&trials[row])?.run)
}

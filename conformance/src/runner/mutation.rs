//! Mutation testing: judging many rulesets by the same cases, which are read only once.

use crate::source::JobWarnings;
use std::sync::Arc;

use rayon::prelude::*;
use strafekit_core::Ruleset;

use crate::format::{Evidence, Job};
use crate::judge::{Judge, Outcome, Snapshots};
use crate::play::{Fit, Options, Plan, Trial};
use crate::ports::diagnose;
use crate::runner::Runner;
use crate::source::Result;

/// Cases with their worlds built and their recordings read, for rulesets that have the columns of
/// a built-in one.
pub struct MutationTest {
    jobs: Vec<(Job, Vec<Trial>)>,
}

impl MutationTest {
    /// Prepares those jobs that have no mods.
    ///
    /// # Errors
    /// If a job cannot be planned, or its recording cannot be read.
    pub fn new(runner: &Runner, jobs: &[Job]) -> Result<Self> {
        let plain = jobs.par_iter().filter(|job| job.case.mods.is_empty());
        let prepared = plain.filter_map(|job| prepare(runner, job).transpose());
        let mut jobs: Vec<_> = prepared.collect::<Result<_>>()?;
        jobs.sort_by_key(|(_, trials)| trials.iter().map(expected_ticks).sum::<usize>());
        Ok(Self { jobs })
    }

    /// Judges a ruleset by the cases for the one that it claims to be, without their snapshots.
    /// The quickest come first, and each is played only when its outcome is asked for.
    pub fn outcomes(&self, mutant: Arc<dyn Ruleset>) -> impl Iterator<Item = Outcome> {
        let name = mutant.description().name.clone();
        let options = Options {
            variant: Some(name.clone()),
            ..Options::default()
        };
        let jobs = self.jobs.iter();
        let jobs = jobs.filter(move |(job, _)| job.ruleset.text.eq_ignore_ascii_case(&name));
        jobs.map(move |(job, trials)| {
            let mutated = |trial: &Trial| Trial {
                ruleset: Arc::clone(&mutant),
                ..trial.clone()
            };
            let judge = Judge {
                job,
                options: &options,
                snapshots: Snapshots::Ignore,
                most_failures: 1,
                diagnose: &|trial, failed| diagnose(job, &options, trial, failed),
            };
            let rows = trials.iter().map(mutated).map(Ok).collect();
            judge.outcome(Ok(rows), JobWarnings::default())
        })
    }

    /// The released name of [`outcomes`](Self::outcomes).
    #[deprecated = "use `outcomes`"]
    pub fn sit(&self, port: Arc<dyn Ruleset>) -> impl Iterator<Item = Outcome> {
        self.outcomes(port)
    }
}

fn prepare(runner: &Runner, job: &Job) -> Result<Option<(Job, Vec<Trial>)>> {
    let Plan::Ready(mut trials) = runner.plan(job, Fit::SameRuleset)? else {
        return Ok(None);
    };
    for trial in &mut trials {
        if let Evidence::Recorded(place, _) = &trial.scene.evidence {
            let recording = trial.read_recording(place, &trial.begin()?.run.columns)?;
            trial.recording = Some(recording.into());
        }
    }
    Ok(Some((job.clone(), trials)))
}

/// An authored run's length is not known before it is played.
fn expected_ticks(trial: &Trial) -> usize {
    const USUAL: usize = 150;
    trial
        .recording
        .as_ref()
        .map_or(USUAL, |it| it.commands.len())
}

//! Putting many rulesets to the same cases, which are read only once.

use std::sync::Arc;

use rayon::prelude::*;
use strafekit_core::Ruleset;

use super::Conduct;
use crate::{
    Evidence, Failure, Fit, Job, Outcome, Plan, Recording, Result, Runner, Trial, Verdict,
};

/// Cases with their worlds built and their recordings read, for rulesets that have the columns of
/// a built-in one.
pub struct Exam {
    papers: Vec<Paper>,
}

struct Paper {
    job: Job,
    trials: Vec<(Trial, Option<Recording>)>,
}

impl Exam {
    /// Prepares those jobs that have no mods.
    ///
    /// # Errors
    /// If a job cannot be planned, or its recording cannot be read.
    pub fn new(runner: &Runner, jobs: &[Job]) -> Result<Self> {
        let plain = jobs.par_iter().filter(|job| job.case.mods.is_empty());
        let papers = plain.filter_map(|job| Paper::new(runner, job).transpose());
        let mut papers: Vec<_> = papers.collect::<Result<_>>()?;
        papers.sort_by_key(Paper::ticks);
        Ok(Self { papers })
    }

    /// Judges a ruleset by the cases for the one that it claims to be, without their snapshots.
    /// The quickest come first, and each is played only when its outcome is asked for.
    pub fn sit(&self, port: Arc<dyn Ruleset>) -> impl Iterator<Item = Outcome> {
        self.papers.iter().filter_map(move |paper| {
            let is_for_port =
                (paper.job.ruleset.text).eq_ignore_ascii_case(&port.description().name);
            is_for_port.then(|| paper.outcome(&port))
        })
    }
}

impl Paper {
    fn new(runner: &Runner, job: &Job) -> Result<Option<Self>> {
        let Plan::Ready(trials) = runner.plan(job, Fit::SameRuleset)? else {
            return Ok(None);
        };
        let with_recording = |trial: Trial| {
            let Evidence::Recorded(place, _) = &trial.scene.evidence else {
                return Ok((trial, None));
            };
            let recording = Recording::read(place, trial.engine(), &trial.begin()?.run.columns)?;
            Ok((trial, Some(recording)))
        };
        Ok(Some(Self {
            job: job.clone(),
            trials: trials
                .into_iter()
                .map(with_recording)
                .collect::<Result<_>>()?,
        }))
    }

    /// About how many ticks it has. An authored run's length is not known before it is played.
    fn ticks(&self) -> usize {
        const USUAL: usize = 150;
        let recordings = self.trials.iter().map(|(_, recording)| recording.as_ref());
        recordings
            .map(|it| it.map_or(USUAL, |it| it.commands.len()))
            .sum()
    }

    fn outcome(&self, port: &Arc<dyn Ruleset>) -> Outcome {
        let mut outcome = Outcome::of(&self.job, Verdict::Passed);
        outcome.verdict = (self.verdict(port, &mut outcome)).unwrap_or_else(Verdict::Broken);
        outcome
    }

    /// Stops at the first trial that fails.
    fn verdict(&self, port: &Arc<dyn Ruleset>, outcome: &mut Outcome) -> Result<Verdict> {
        for (trial, recording) in &self.trials {
            let mut trial = trial.clone();
            trial.ruleset = Arc::clone(port);
            if let Some((failure, conduct)) = self.failure(&trial, recording.as_ref())? {
                outcome.explain(&self.job, &trial, || Some(conduct));
                return Ok(Verdict::Failed(vec![failure]));
            }
        }
        Ok(Verdict::Passed)
    }

    fn failure(
        &self,
        trial: &Trial,
        recording: Option<&Recording>,
    ) -> Result<Option<(Failure, Conduct)>> {
        Ok(match (&trial.scene.evidence, recording) {
            (&Evidence::Recorded(_, comparison), Some(recording)) => {
                let mut port = trial.begin()?;
                comparison.follow(recording, &mut port)?.map(|wrong| {
                    let conduct = Conduct::of_port(&mut port, recording, wrong.tick, comparison);
                    (Failure::Diverged(wrong), conduct)
                })
            }
            (Evidence::Authored(program), _) => {
                let run = trial.run()?;
                let rulesets = self.job.case.rulesets.iter().map(|name| &*name.text);
                let rulesets: Vec<_> = rulesets.collect();
                let unmet = program.unmet(&run, &self.job.ruleset.text, &rulesets)?;
                let first = unmet.into_iter().next();
                first.map(|it| (Failure::Unmet(it), Conduct::of_run(&run, program.tolerance)))
            }
            _ => None,
        })
    }
}

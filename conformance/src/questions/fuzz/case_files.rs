//! A case and its recording as text, and what a port makes of them.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use strafekit_core::Engine;

use super::events::{WrongEvent, first_unmet};
use super::reference::is_loose;
use crate::format::authored::input_text;
use crate::format::{Case, Evidence, Job, Scene};
use crate::judge::{Divergence, Played, unmet};
use crate::play::{Run, Trial};
use crate::runner::Runner;
use crate::source::{Error, Existing, Place, Result, write_whole};

/// A case whose recording is the original ruleset's own output.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseFiles {
    pub(super) ruleset: String,
    /// The case's YAML, up to its `recording`.
    pub(super) setting: String,
    pub(super) recording: String,
}

/// How a port fares on a case.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Judgement {
    /// It does what the original does.
    Agrees,
    /// It does not play the case, for this reason.
    Declines(String),
    /// It does something else.
    Fails(Fault),
}

/// What is wrong with a port's run.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fault {
    /// A value is not the original's.
    Differs(Box<Divergence>),
    /// Every value is the original's, but an event is not.
    Misreports(Box<WrongEvent>),
    /// The port crashed, hung or answered nonsense.
    BreaksDown(Error),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Differs(divergence) => divergence.fmt(f),
            Self::Misreports(event) => event.fmt(f),
            Self::BreaksDown(error) => error.fmt(f),
        }
    }
}

impl CaseFiles {
    /// Judges a runner's port or variant on the case, as `conform` would.
    ///
    /// # Errors
    /// If the case cannot be planned. What the port does is no error.
    pub fn judge(&self, runner: &Runner) -> Result<Judgement> {
        let engine = runner.ruleset(&self.ruleset)?.description().engine;
        let trial = match runner.plan_generated(&self.ruleset, self.scene(engine)?)? {
            Ok(trial) => trial,
            Err(why) => return Ok(Judgement::Declines(why)),
        };
        Ok(match self.fault(runner, &trial) {
            Ok(None) => Judgement::Agrees,
            Ok(Some(fault)) => Judgement::Fails(fault),
            Err(error) if error.unsupported => Judgement::Declines(error.message),
            Err(error) => Judgement::Fails(Fault::BreaksDown(error)),
        })
    }

    fn fault(&self, runner: &Runner, trial: &Trial) -> Result<Option<Fault>> {
        let Evidence::Recorded(place, comparison) = &trial.scene.evidence else {
            return Err(Error::new("the case has no recording"));
        };
        let mut playback = trial.begin()?;
        let recording = trial.read_recording(place, &playback.run.columns)?;
        Ok(match comparison.follow(&recording, &mut playback)? {
            Some(divergence) => Some(Fault::Differs(divergence.into())),
            // Rounding decides whether a move that ends on a plane has hit it.
            None if is_loose(*comparison) => None,
            None => (self.wrong_event(runner, trial, &playback.run)?)
                .map(|it| Fault::Misreports(it.into())),
        })
    }

    /// The first wrong event of a run, if the port also fails an authored case for it.
    fn wrong_event(&self, runner: &Runner, trial: &Trial, run: &Run) -> Result<Option<WrongEvent>> {
        let Some(ruleset) = strafekit_builtin::named(&self.ruleset) else {
            return Ok(None);
        };
        let original = Trial {
            ruleset,
            ..trial.clone()
        };
        let reports = |kind| trial.ruleset.reports(kind);
        let Some(unmet) = first_unmet(&original.run()?, run, reports) else {
            return Ok(None);
        };
        let commands = Vec::from_iter(run.ticks[..unmet.tick].iter().map(|it| it.command));
        let input = input_text(&commands, trial.scene.start.weapon, run.engine);
        let evidence = format!("{input}expect:\n  - {}\n", unmet.expectation);
        let failure = self.failure(runner, &evidence, run.engine)?;
        Ok(failure.map(|error| WrongEvent {
            tick: unmet.tick,
            name: unmet.kind.name().to_owned(),
            message: error.message,
            evidence,
        }))
    }

    /// How the port fails the authored case that has this `input` and `expect`, if it does.
    fn failure(&self, runner: &Runner, evidence: &str, engine: Engine) -> Result<Option<Error>> {
        let case = self.parse(&format!("{}{evidence}", self.setting))?;
        let scene = case.scenes(engine)?.remove(0);
        let Ok(trial) = runner.plan_generated(&self.ruleset, scene)? else {
            return Ok(None);
        };
        // Declared differences put a recording in the place of the expectation.
        let Evidence::Authored(authored) = &trial.scene.evidence else {
            return Ok(None);
        };
        let job = Job::all_of("fuzz", case).remove(0);
        let failures = unmet(&job, authored, &trial.run()?, Played::All)?;
        Ok(failures.into_iter().next().map(|(error, _)| error))
    }

    pub(super) fn scene(&self, engine: Engine) -> Result<Scene> {
        Ok(self
            .parse(&self.case_text("case"))?
            .scenes(engine)?
            .remove(0))
    }

    fn parse(&self, text: &str) -> Result<Case> {
        let folder = Place::in_memory([("case.csv", &*self.recording)]);
        Case::parse(&folder.join("case.yaml"), text)
    }

    fn case_text(&self, name: &str) -> String {
        format!("{}recording: {name}.csv\n", self.setting)
    }

    /// Writes the case that shows a fault, with its recording if it needs one, and returns its path.
    /// No file is replaced: if `name` is taken by anything but these same files, a number is added to it.
    pub(super) fn save(&self, fault: &Fault, folder: &Path, name: &str) -> Result<PathBuf> {
        let is_there = |path: &Path| path.symlink_metadata().is_ok();
        let mut number = 1;
        loop {
            let name = match number {
                1 => name.to_owned(),
                _ => format!("{name}-{number}"),
            };
            let case = folder.join(format!("{name}.yaml"));
            let files = match fault {
                Fault::Misreports(event) => {
                    vec![(case.clone(), format!("{}{}", self.setting, event.evidence))]
                }
                _ => vec![
                    (case.with_extension("csv"), self.recording.clone()),
                    (case.clone(), self.case_text(&name)),
                ],
            };
            let is_same = |(path, text): &(PathBuf, String)| {
                path.is_file() && std::fs::read(path).is_ok_and(|old| old == text.as_bytes())
            };
            if files.iter().all(is_same) {
                return Ok(case);
            }
            if !files.iter().any(|(path, _)| is_there(path)) {
                for (path, text) in &files {
                    write_whole(path, text.as_bytes(), Existing::Keep)?;
                }
                return Ok(case);
            }
            number += 1;
        }
    }
}

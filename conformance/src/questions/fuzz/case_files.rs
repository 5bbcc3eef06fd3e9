//! A case and its recording as text, and what a port makes of them.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use strafekit_core::Engine;

use crate::format::{Case, Evidence, Scene};
use crate::judge::Divergence;
use crate::play::Trial;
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
    /// The port crashed, hung or answered nonsense.
    BreaksDown(Error),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Differs(divergence) => divergence.fmt(f),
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
        Ok(match follow(&trial) {
            Ok(None) => Judgement::Agrees,
            Ok(Some(divergence)) => Judgement::Fails(Fault::Differs(divergence.into())),
            Err(error) if error.unsupported => Judgement::Declines(error.message),
            Err(error) => Judgement::Fails(Fault::BreaksDown(error)),
        })
    }

    pub(super) fn scene(&self, engine: Engine) -> Result<Scene> {
        let folder = Place::in_memory([("case.csv", &*self.recording)]);
        let case = Case::parse(&folder.join("case.yaml"), &self.case_text("case"))?;
        Ok(case.scenes(engine)?.remove(0))
    }

    fn case_text(&self, name: &str) -> String {
        format!("{}recording: {name}.csv\n", self.setting)
    }

    /// Writes both files, and returns the case's path. No file is replaced: if `name` is taken by
    /// anything but these same files, a number is added to it.
    pub(super) fn save(&self, folder: &Path, name: &str) -> Result<PathBuf> {
        let is_there = |path: &Path| path.symlink_metadata().is_ok();
        let mut number = 1;
        loop {
            let name = match number {
                1 => name.to_owned(),
                _ => format!("{name}-{number}"),
            };
            let case = folder.join(format!("{name}.yaml"));
            let files = [
                (case.with_extension("csv"), self.recording.clone()),
                (case.clone(), self.case_text(&name)),
            ];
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

fn follow(trial: &Trial) -> Result<Option<Divergence>> {
    let Evidence::Recorded(place, comparison) = &trial.scene.evidence else {
        return Err(Error::new("the case has no recording"));
    };
    let mut playback = trial.begin()?;
    let recording = trial.read_recording(place, &playback.run.columns)?;
    comparison.follow(&recording, &mut playback)
}

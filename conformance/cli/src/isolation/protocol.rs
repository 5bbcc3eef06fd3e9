//! What a parent and its child say to each other: JSON, one message a line.

use std::ffi::OsString;

use serde::{Deserialize, Serialize};
use strafekit_conformance::fuzz::CaseFiles;
use strafekit_conformance::playground::{Journal, Opening};
use strafekit_conformance::{Case, Error, Fit, Job, Options, Place, Result, Snapshots, Suite};

use crate::output::Text;

/// A child's first argument. Its second is how many seconds a call into a library may take.
pub(super) const CHILD_FLAG: &str = "--isolated-child";

/// Begins each line of a child's own. Any other on its standard output is a library's.
pub(super) const MARK: &str = "\u{1}strafekit\u{1}";

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    /// Load the library at this path, and say whether that worked.
    Load(OsString),
    /// Refuse options that are wrong for all of these jobs.
    CheckOptions(Options, Task, Vec<JobId>),
    /// Do one job.
    Job(Options, Task, JobId),
    /// Say what the variant can be fuzzed with.
    FuzzScope(Options),
    /// Judge the variant on a case that `fuzz` has made up.
    FuzzCase(Options, CaseFiles),
    /// Open a playground, and go on from that journal.
    OpenPlayground(Opening, Journal),
    /// Answer a message of its page.
    Play(String),
    /// Run the command that has these arguments, and answer with its status.
    Command(Vec<OsString>),
}

/// What to do with a job.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Task {
    Judge(Snapshots),
    /// The same, with replays for a page.
    JudgeAndReplay(Snapshots),
    Diff,
    DiffAndReplay,
}

impl Task {
    pub(super) fn fit(self) -> Fit {
        match self {
            Self::Judge(_) | Self::JudgeAndReplay(_) => Fit::SameRuleset,
            Self::Diff | Self::DiffAndReplay => Fit::SameGame,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    /// It is about to look at this path, which `--watch` must then follow.
    Read(OsString),
    /// A part of the command's results.
    Print(Text),
    Warning(Error),
    /// A call into a library has not returned for this many seconds.
    Hung(f32),
    Answer(Result<serde_json::Value>),
}

/// All that a child needs to find a job.
#[derive(Serialize, Deserialize)]
pub(super) struct JobId {
    name: String,
    ruleset: String,
    file: File,
}

#[derive(Serialize, Deserialize)]
enum File {
    OnDisk(OsString),
    Embedded(String),
}

impl JobId {
    pub fn of(job: &Job) -> Self {
        let place = &job.case.place;
        Self {
            name: job.name.clone(),
            ruleset: job.ruleset.text.clone(),
            file: match place.disk_path() {
                Some(path) => File::OnDisk(path.into()),
                None => File::Embedded(place.to_string()),
            },
        }
    }

    pub fn job(self, suite: &Suite) -> Result<Job> {
        let place = match &self.file {
            File::OnDisk(path) => Place::on_disk(path).observed_like(suite.root()),
            File::Embedded(path) => suite.root().join(path),
        };
        let mut jobs = Job::all_of(&self.name, Case::read(&place)?).into_iter();
        let job = jobs.find(|job| job.ruleset.text == self.ruleset);
        let mut job = job.ok_or_else(|| Error::new("the case was changed during the run"))?;
        job.name = self.name;
        Ok(job)
    }
}

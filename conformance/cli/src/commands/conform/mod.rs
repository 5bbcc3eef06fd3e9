//! `conform`: run cases and judge them.

mod failures;
mod grades;
mod text;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};
use strafekit_conformance::{
    Case, Error, Job, Options, Outcome, Place, Register, Replayer, Result, Runner, Selection,
    Snapshots, Standing, Verdict,
};
use strafekit_conformance::{json_report, junit_report, rank_causes, write_site_with_viewer};

pub(super) use grades::margins;

use crate::isolation::{self, Task};
use crate::options::{Changes, quoted};
use crate::port_choice::seconds;
use crate::reporting::viewer_files;
use crate::watch::Watch;
use crate::{Host, Status, output};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ conform                             The whole suite
  $ conform vq3/movement/jump           One case
  $ conform cpm q3.knockback            A ruleset's cases, and those of some claims
  $ conform .                           Your own cases, in this folder
  $ conform --variant cpm --mod air-jump
  $ conform --adapter \"python3 port.py\" --tolerance 0.01 --baseline known.txt")]
pub struct Conform {
    /// Case files and folders, or filters on the shipped suite: a part of a name, a ruleset or a claim
    #[arg(value_name = "PATH|FILTER")]
    cases: Vec<String>,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    watch: Watch,
    /// Judge a port that this command starts, such as "python3 port.py", or one that connects to
    /// tcp:PORT; `new adapter` writes one
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["variant", "mods"])]
    adapter: Option<String>,
    /// Give up on a port or library that hangs for this long [default: 10, or 5 for a library]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    grades: grades::Grades,
    /// How to write the results
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write the results as a site, where each case can be watched in 3D
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    /// For people
    #[default]
    Text,
    /// For programs
    Json,
    /// For CI servers
    Junit,
}

impl Conform {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        self.watch.run(host, |host| self.once(host))
    }

    fn once(&self, host: &mut Host) -> Result<Status> {
        let mut options = self.changes.options();
        options.adapter.clone_from(&self.adapter);
        options.timeout = self.timeout;

        self.grades.apply(&mut options);
        let baseline = self.grades.read_baseline(&host.suite)?;

        let selection = match self.format {
            Format::Text => host.select_quietly(&self.cases)?,
            Format::Json | Format::Junit => host.select(&self.cases)?,
        };
        self.warn_of_unused(host, &options, &selection);

        let unreadable = selection.unreadable.iter();
        let unreadable = unreadable.map(|(name, error)| Outcome::unreadable(name, error.clone()));
        let mut outcomes: Vec<_> = unreadable.collect();
        let judge = match self.html {
            Some(_) => judge_and_replay_all,
            None => judge_all,
        };
        outcomes.extend(judge(host, &options, &selection.jobs, snapshots())?);
        refuse_all_skipped(&outcomes)?;
        rank_causes(&mut outcomes);
        if let Some(baseline) = baseline {
            let folders = (!self.cases.is_empty()).then_some(&*selection.whole_folders);
            self.grades
                .hold_to(host, baseline, &mut outcomes, folders)?;
        }

        for stray in selection.stray_snapshots()? {
            host.warnings
                .push(Error::new(format!("no case owns the snapshot {stray}")));
        }
        let warnings = host.print_warnings();
        match self.format {
            Format::Text => text::report(host, self, &selection, &outcomes, warnings),
            Format::Json => host.out.file(&json_report(&outcomes)),
            Format::Junit => host.out.file(&junit_report(&outcomes)),
        }
        if let Some(folder) = &self.html {
            let register = Register::read(&host.suite)?;
            write_site_with_viewer(folder, &outcomes, &register, &viewer_files())?;
            output::remark(format!("wrote {}", folder.join("index.html").display()));
        }
        Ok(outcomes.iter().map(status).max().unwrap_or(Status::Success))
    }

    /// Options that bear on none of the cases, and cases of the user's that are not among them.
    fn warn_of_unused(&self, host: &Host, options: &Options, selection: &Selection) {
        let warn = |message: &str| host.warnings.push(Error::new(message));
        let jobs = &selection.jobs;
        let has_library =
            options.library().is_some() || jobs.iter().any(|it| it.library().is_some());
        if self.timeout.is_some() && self.adapter.is_none() && !has_library {
            warn("--timeout has no effect without an adapter or a library");
        }
        if options.comparison.resync && jobs.iter().all(|job| job.case.is_authored()) {
            warn("--resync has no effect, since none of these cases has a recording");
        }
        if self.cases.is_empty() && has_case_here() {
            warn(&format!(
                "the cases in this folder are not run, only the shipped ones; `{} conform .` runs them",
                host.program
            ));
        }
    }

    /// How `diagnose` is given whatever has failed, if that is a port or a game's log.
    fn port_to_diagnose(&self, selection: &Selection, outcomes: &[Outcome]) -> Option<String> {
        let is_news = |it: &&Outcome| {
            status(it) == Status::Failure && matches!(it.verdict, Verdict::Failed(_))
        };
        let mut failed = outcomes.iter().filter(is_news).peekable();
        failed.peek()?;
        let variant = self.changes.variant.as_ref();
        match (
            &self.adapter,
            variant.filter(|it| it.contains(['.', '/', '\\'])),
        ) {
            (Some(command), _) => Some(format!("--adapter {}", quoted(command))),
            (_, Some(file)) => Some(format!("--variant {}", quoted(file))),
            _ if !self.changes.options().change_nothing() => None,
            _ => {
                let is_log = |job: &&Job| !job.case.is_authored() && job.case.rulesets.len() == 1;
                let log = |it: &Outcome| {
                    selection
                        .jobs
                        .iter()
                        .filter(is_log)
                        .find(|job| job.name == it.name)
                };
                let job = failed.filter(|it| it.diagnosis.is_some()).find_map(log)?;
                Some(quoted(&job.case.place.to_string()))
            }
        }
    }

    /// The options that bear on one case's verdict, as they would be typed.
    fn as_typed(&self) -> String {
        let adapter = self
            .adapter
            .iter()
            .map(|command| format!(" --adapter {}", quoted(command)));
        let timeout = self
            .timeout
            .iter()
            .map(|limit| format!(" --timeout {}", limit.as_secs_f64()));
        let others = [self.changes.as_typed(), self.grades.as_typed()];
        adapter.chain(timeout).chain(others).collect()
    }
}

/// Judges jobs on all cores, and gives their outcomes in order.
pub(super) fn judge_all(
    host: &Host,
    options: &Options,
    jobs: &[Job],
    snapshots: Snapshots,
) -> Result<Vec<Outcome>> {
    let judge = |runner: &Runner, job: &Job| Ok(runner.judge(job, snapshots));
    let outcomes = isolation::each_job(host, options, jobs, Task::Judge(snapshots), judge)?;
    Ok(with_errors_as_verdicts(jobs, outcomes))
}

/// The same, where each outcome has its runs for the viewer.
pub(super) fn judge_and_replay_all(
    host: &Host,
    options: &Options,
    jobs: &[Job],
    snapshots: Snapshots,
) -> Result<Vec<Outcome>> {
    let (replayer, task) = (Replayer::default(), Task::JudgeAndReplay(snapshots));
    let judge = |runner: &Runner, job: &Job| Ok(replayer.judge(runner, job, snapshots));
    let outcomes = isolation::each_job(host, options, jobs, task, judge)?;
    Ok(with_errors_as_verdicts(jobs, outcomes))
}

fn with_errors_as_verdicts(jobs: &[Job], outcomes: Vec<Result<Outcome>>) -> Vec<Outcome> {
    let or_broken = |(job, outcome): (_, Result<_>)| {
        outcome.unwrap_or_else(|error| Outcome::of(job, Verdict::Broken(error)))
    };
    jobs.iter().zip(outcomes).map(or_broken).collect()
}

pub(super) fn status(outcome: &Outcome) -> Status {
    match (&outcome.verdict, outcome.standing) {
        (_, Some(Standing::KnownFailure)) => Status::Success,
        (Verdict::Failed(_), _) | (_, Some(Standing::NewPass)) => Status::Failure,
        (Verdict::Passed | Verdict::Skipped(_), Some(Standing::NewFailure)) => Status::Failure,
        (Verdict::Passed | Verdict::Skipped(_), _) => Status::Success,
        _ => Status::Trouble,
    }
}

/// Nobody reviews under CI, so nothing is left there for review.
fn snapshots() -> Snapshots {
    let is_on = |value: String| !["", "0", "false"].contains(&&*value.to_lowercase());
    match std::env::var("CI").is_ok_and(is_on) {
        true => Snapshots::Check,
        false => Snapshots::Propose,
    }
}

fn refuse_all_skipped(outcomes: &[Outcome]) -> Result<()> {
    let mut reasons = outcomes.iter().map(|outcome| match &outcome.verdict {
        Verdict::Skipped(why) => Some((&outcome.name, why)),
        _ => None,
    });
    match reasons.next().flatten() {
        Some((name, why)) if reasons.all(|reason| reason.is_some()) => Err(Error::new(format!(
            "every case was skipped, so nothing was checked ({name}: {why})"
        ))),
        _ => Ok(()),
    }
}

fn has_case_here() -> bool {
    let files = std::fs::read_dir(".").into_iter().flatten().flatten();
    let is_yaml = |path: &PathBuf| {
        path.extension()
            .is_some_and(|it| it == "yaml" || it == "yml")
    };
    files
        .map(|file| file.path())
        .filter(is_yaml)
        .any(|path| Case::read(&Place::on_disk(path)).is_ok())
}

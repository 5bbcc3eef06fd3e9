//! `diff`: what does this change?

mod git;
mod old;

use std::collections::HashMap;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use strafekit_conformance::{
    Difference, Differences, Error, Fit, Job, MovedCase, Options, Plan, Replayer, Result, Run,
    Runner, Selection, Trial, write_differences,
};

use crate::isolation::{self, Task};
use crate::options::{Changes, quoted};
use crate::output::{self, FAINT, PLAIN, STRONG};
use crate::port_choice::PortChoice;
use crate::reporting::viewer_files;
use crate::watch::Watch;
use crate::{Host, Status};
use old::OldVersion;

/// More changed files than this are only counted.
const MOST_NAMED: usize = 10;

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ diff --set g_gravity=400
  $ diff vq3 --variant cpm
  $ diff goldsrc-kz/movement --mod auto-hop --set sv_autohop=1
  $ diff vq3/movement --adapter \"python3 port.py\"
  $ diff my-cases --against HEAD --html report
  $ diff vq3/movement --mod glide.rhai --against old/glide.rhai")]
pub struct Diff {
    /// Case files and folders, or filters on the shipped suite
    #[arg(value_name = "PATH|FILTER")]
    cases: Vec<String>,
    /// Compare with an old version: a file, a folder or a git revision. The other options then
    /// apply to both
    #[arg(long, value_name = "PATH|REVISION", conflicts_with = "adapter")]
    against: Option<String>,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    port: PortChoice,
    #[command(flatten)]
    watch: Watch,
    /// How to write the cases that move
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write pages into this folder, where each case's two runs can be watched in 3D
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
}

#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) enum Effect {
    Same,
    Moved(Box<MovedCase>),
    Skipped(String),
}

impl Diff {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        self.watch.run(host, |host| self.once(host))
    }

    fn once(&self, host: &mut Host) -> Result<Status> {
        let options = self.port.with(&self.changes).options();
        if let Some(against) = &self.against {
            return self.compare_versions(host, against, &options);
        }
        if options.change_nothing() {
            return Err(Error::new(
                "say what to try: --set, --exec, --variant, --mod, --adapter or --against",
            ));
        }
        let plain = Changes::default().runner(host)?;
        let selection = host.select(&self.cases)?;
        let (task, replayer) = self.task();
        let here = |changed: &Runner, job: &Job| effect(job, &plain, changed, replayer.as_ref());
        let effects = isolation::each_job(host, &options, &selection.jobs, task, here)?;
        self.report(host, selection, effects)
    }

    /// Runs are kept only for pages.
    fn task(&self) -> (Task, Option<Replayer>) {
        match self.html {
            Some(_) => (Task::DiffAndReplay, Some(Replayer::default())),
            None => (Task::Diff, None),
        }
    }

    /// If either version has a library, a child runs the whole command.
    fn compare_versions(
        &self,
        host: &mut Host,
        against: &str,
        options: &Options,
    ) -> Result<Status> {
        let jobs = host.suite.select(&self.cases)?.jobs;
        let old = OldVersion::find(against, &self.cases, &jobs, options, &host.suite)?;
        let library = |_: &Host| {
            let of_job = |job: &Job| job.library().or_else(|| old.job(job).ok()??.library());
            let variant = options.library_in(&old.suite);
            variant.or_else(|| jobs.iter().find_map(of_job))
        };
        isolation::command_with(host, options, library, |host| {
            let selection = host.select(&self.cases)?;
            // The new version's faults come first, since the old one may only share them.
            host.runner(options.clone())?;
            let environment = host.quiet_environment();
            let runner = Runner::in_environment(old.suite.clone(), options.clone(), environment);
            let runner = runner.map_err(in_old_version)?;
            let (task, replayer) = self.task();
            let here = |new: &Runner, job: &Job| match old.job(job).map_err(in_old_version)? {
                Some(was) => compare(
                    (&was, &runner),
                    (job, new),
                    in_old_version,
                    replayer.as_ref(),
                ),
                None => Ok(Effect::Skipped("the old case lacks its ruleset".to_owned())),
            };
            let effects = isolation::each_job(host, options, &selection.jobs, task, here)?;
            match Vec::from_iter(old.changed_files()).as_slice() {
                [] => host.warnings.push(Error::new(format!(
                    "no file that these cases read differs in {against}. What it lacks is the same \
                     in both versions, and so is whatever is built into this program"
                ))),
                files if files.len() > MOST_NAMED => {
                    output::remark(format!("changed: {} files", files.len()));
                }
                files => output::remark(format!("changed: {}", files.join(", "))),
            }
            self.report(host, selection, effects)
        })
    }

    fn report(
        &self,
        host: &mut Host,
        selection: Selection,
        effects: Vec<Result<Effect>>,
    ) -> Result<Status> {
        let (_, mut errors): (Vec<_>, Vec<_>) = selection.unreadable.into_iter().unzip();
        let (mut moved, mut same, mut skipped) = (Vec::new(), 0, Vec::new());
        for (job, effect) in selection.jobs.iter().zip(effects) {
            match effect {
                Ok(Effect::Moved(case)) => moved.push(*case),
                Ok(Effect::Same) => same += 1,
                Ok(Effect::Skipped(why)) => skipped.push(why),
                Err(error) if error.is_unsupported() => skipped.push(error.message),
                Err(error) => {
                    output::remark(format!("{} could not run", job.name));
                    errors.push(error.in_file(&job.case.place));
                }
            }
        }
        if let (Some(why), 0) = (skipped.first(), moved.len() + same + errors.len()) {
            return Err(Error::new(format!("every case was skipped: {why}")));
        }
        moved.sort_by(|a, b| b.difference.drift.total_cmp(&a.difference.drift));
        errors.dedup();
        errors.iter().for_each(output::error);
        self.print(host, &moved, same, skipped.len());
        if let Some(folder) = &self.html {
            let against = self
                .against
                .iter()
                .map(|it| format!(" --against {}", quoted(it)));
            let options: String = against
                .chain([self.port.with(&self.changes).as_typed()])
                .collect();
            let found = Differences {
                options: options.trim_start(),
                tally: &tally(moved.len(), same, skipped.len()),
                errors: &errors,
                moved: &moved,
            };
            write_differences(folder, &found, &viewer_files())?;
            output::remark(format!("wrote {}", folder.join("index.html").display()));
        }
        Ok(errors.first().map_or(Status::Success, |_| Status::Trouble))
    }

    fn print(&self, host: &mut Host, moved: &[MovedCase], same: usize, skipped: usize) {
        if let Format::Json = self.format {
            let case = |it: &MovedCase| serde_json::json!({ "name": it.name, "difference": it.difference });
            let moved: Vec<_> = moved.iter().map(case).collect();
            let report =
                serde_json::json!({ "moved": moved, "unchanged": same, "skipped": skipped });
            return host.out.file(&format!("{report:#}\n"));
        }
        for MovedCase {
            name, difference, ..
        } in moved
        {
            let when = format!(": from tick {} ({})", difference.tick, difference.first);
            let apart = format!(", up to {:.1} units apart", difference.drift);
            host.out
                .parts(&[(STRONG, name), (PLAIN, &when), (FAINT, &apart)]);
            let figures: Vec<_> = difference.figures.iter().map(ToString::to_string).collect();
            if !figures.is_empty() {
                host.out.line(format!("  {}", figures.join(", ")));
            }
        }
        host.out.line(tally(moved.len(), same, skipped));
    }
}

fn tally(moved: usize, same: usize, skipped: usize) -> String {
    match skipped {
        0 => format!("{moved} moved, {same} unchanged"),
        _ => format!("{moved} moved, {same} unchanged, {skipped} skipped"),
    }
}

fn in_old_version(mut error: Error) -> Error {
    error.message.insert_str(0, "in the old version: ");
    error
}

/// What the options change about a job.
pub(crate) fn effect(
    job: &Job,
    plain: &Runner,
    changed: &Runner,
    replayer: Option<&Replayer>,
) -> Result<Effect> {
    compare((job, plain), (job, changed), |error| error, replayer)
}

/// Of a case with a table, the row that moves most stands for all. `mark_old` is given each error
/// that only the first of the two has.
fn compare(
    (old_job, old_runner): (&Job, &Runner),
    (job, runner): (&Job, &Runner),
    mark_old: fn(Error) -> Error,
    replayer: Option<&Replayer>,
) -> Result<Effect> {
    // A port is of one ruleset, and would differ from any other for that reason alone.
    let fit = match runner.options().adapter {
        Some(_) => Fit::SameRuleset,
        None => Fit::SameGame,
    };
    let after = runner.plan(job, fit)?;
    let before = old_runner.plan(old_job, Fit::SameGame).map_err(mark_old)?;
    let (before, after) = match (before, after) {
        (Plan::Ready(before), Plan::Ready(after)) => (before, after),
        (_, Plan::Skipped(why)) => return Ok(Effect::Skipped(why)),
        (Plan::Skipped(why), _) => return Ok(Effect::Skipped(mark_old(Error::new(why)).message)),
    };
    let pairs = paired(&before, &after);
    if pairs.is_empty() {
        return Ok(Effect::Skipped("the tables share no row".to_owned()));
    }
    if before.len() != after.len() {
        let why = "the tables differ in length, so only the rows that both have are compared";
        runner
            .warnings()
            .push(Error::new(why).in_file(&job.case.place));
    }
    let mut most: Option<(Difference, &Trial, [Run; 2])> = None;
    for (old, new) in pairs {
        let (after, before) = (new.run()?, old.run().map_err(mark_old)?);
        if let Some(difference) = Difference::between(&before, &after)
            && most
                .as_ref()
                .is_none_or(|(most, ..)| difference.drift >= most.drift)
        {
            most = Some((difference, new, [before, after]));
        }
    }
    let Some((difference, trial, [before, after])) = most else {
        return Ok(Effect::Same);
    };
    let replays = replayer.map(|it| it.change(trial, &before, &after));
    Ok(Effect::Moved(Box::new(MovedCase {
        name: job.name.clone(),
        title: job.case.title.clone(),
        difference,
        replays: replays.unwrap_or_default(),
    })))
}

/// The rows of two tables that belong together: in order, or by their values if one has more.
fn paired<'a>(before: &'a [Trial], after: &'a [Trial]) -> Vec<(&'a Trial, &'a Trial)> {
    if before.len() == after.len() {
        return before.iter().zip(after).collect();
    }
    let rows: HashMap<_, _> = before.iter().map(|old| (&old.scene.row, old)).collect();
    let pair = |new: &'a Trial| Some((*rows.get(&new.scene.row)?, new));
    after.iter().filter_map(pair).collect()
}

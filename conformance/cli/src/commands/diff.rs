//! `diff`: what does this change?

use clap::{Args, ValueEnum};
use strafekit_conformance::{Difference, Error, Fit, Job, Plan, Result, Runner};

use crate::isolation::{self, Task};
use crate::options::Changes;
use crate::output::{self, FAINT, PLAIN, STRONG};
use crate::watch::Watch;
use crate::{Host, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ diff --set g_gravity=400
  $ diff vq3 --variant cpm
  $ diff goldsrc-kz/movement --mod auto-hop --set sv_autohop=1")]
pub struct Diff {
    /// Case files and folders, or filters on the shipped suite
    #[arg(value_name = "PATH|FILTER")]
    cases: Vec<String>,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    watch: Watch,
    /// How to write the cases that move
    #[arg(long, value_enum, default_value_t)]
    format: Format,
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
    Moved(Difference),
    Skipped(String),
}

impl Diff {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        self.watch.run(host, |host| self.once(host))
    }

    fn once(&self, host: &mut Host) -> Result<Status> {
        let (plain, options) = (Changes::default().runner(host)?, self.changes.options());
        if options.change_nothing() {
            return Err(Error::new(
                "say what to try: --set, --exec, --variant or --mod",
            ));
        }
        let selection = host.select(&self.cases)?;
        let here = |changed: &Runner, job: &Job| effect(job, &plain, changed);
        let effects = isolation::each_job(host, &options, &selection.jobs, Task::Diff, here)?;

        let (_, mut errors): (Vec<_>, Vec<_>) = selection.unreadable.into_iter().unzip();
        let (mut moved, mut same, mut skipped) = (Vec::new(), 0, Vec::new());
        for (job, effect) in selection.jobs.iter().zip(effects) {
            match effect {
                Ok(Effect::Moved(difference)) => moved.push((&*job.name, difference)),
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
        moved.sort_by(|(_, a), (_, b)| b.drift.total_cmp(&a.drift));
        errors.dedup();
        errors.iter().for_each(output::error);
        self.print(host, &moved, same, skipped.len());
        Ok(errors.first().map_or(Status::Success, |_| Status::Trouble))
    }

    fn print(&self, host: &mut Host, moved: &[(&str, Difference)], same: usize, skipped: usize) {
        if let Format::Json = self.format {
            let case = |(name, difference): &(&str, Difference)| serde_json::json!({ "name": name, "difference": difference });
            let moved: Vec<_> = moved.iter().map(case).collect();
            let report =
                serde_json::json!({ "moved": moved, "unchanged": same, "skipped": skipped });
            return host.out.file(&format!("{report:#}\n"));
        }
        for (name, difference) in moved {
            let when = format!(": from tick {} ({})", difference.tick, difference.first);
            let apart = format!(", up to {:.1} units apart", difference.drift);
            host.out
                .parts(&[(STRONG, name), (PLAIN, &when), (FAINT, &apart)]);
            let figures: Vec<_> = difference.figures.iter().map(ToString::to_string).collect();
            if !figures.is_empty() {
                host.out.line(format!("  {}", figures.join(", ")));
            }
        }
        let skipped = (skipped > 0).then(|| format!(", {skipped} skipped"));
        host.out.line(format!(
            "{} moved, {same} unchanged{}",
            moved.len(),
            skipped.unwrap_or_default()
        ));
    }
}

/// Of a case with a table, the row that moves most stands for all.
pub(crate) fn effect(job: &Job, plain: &Runner, changed: &Runner) -> Result<Effect> {
    let (before, after) = match (
        plain.plan(job, Fit::SameGame)?,
        changed.plan(job, Fit::SameGame)?,
    ) {
        (Plan::Ready(before), Plan::Ready(after)) => (before, after),
        (Plan::Skipped(why), _) | (_, Plan::Skipped(why)) => return Ok(Effect::Skipped(why)),
    };
    let mut differences = Vec::new();
    for (before, after) in before.iter().zip(&after) {
        differences.extend(Difference::between(&before.run()?, &after.run()?));
    }
    let most = differences
        .into_iter()
        .max_by(|a, b| a.drift.total_cmp(&b.drift));
    Ok(most.map_or(Effect::Same, Effect::Moved))
}

//! `diagnose`: what is wrong with this port?

mod json;
mod text;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgGroup, Args, ValueEnum};
use strafekit_conformance::{
    Case, Comparison, Error, Existing, Findings, Job, Options, Place, Result, write_whole,
};

use super::answer::{offer_force, replace_if};
use super::conform::margins;
use crate::port_choice::seconds;
use crate::{Host, Status, isolation, output};

#[derive(Args)]
#[command(group = ArgGroup::new("port").required(true), after_help = "\
Examples:
  $ diagnose --adapter \"python3 port.py\"
  $ diagnose --variant ./libmy_port.so --format json
  $ diagnose my-log.yaml

Exit status: 0 nothing is wrong, 1 something is, 2 could not run.")]
pub struct Diagnose {
    /// Diagnose the game that wrote this case's recording
    #[arg(value_name = "LOG.yaml", group = "port", conflicts_with_all = ["timeout", "save"])]
    log: Option<String>,
    /// Diagnose the port that this command starts, such as "python3 port.py", or one that connects
    /// to tcp:PORT
    #[arg(long, value_name = "COMMAND", group = "port")]
    adapter: Option<String>,
    /// Diagnose a library, or a .rhai ruleset
    #[arg(long, value_name = "FILE", group = "port")]
    variant: Option<String>,
    /// Give up on a port or library that hangs for this long [default: 10, or 5 for a library]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Overlook errors of one tick within these margins, in units and units a second
    #[arg(long, value_name = "POSITION[,VELOCITY]", value_parser = margins, allow_negative_numbers = true)]
    tolerance: Option<Comparison>,
    /// How to write the findings
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Write the shortest case that remains unexplained to this file
    #[arg(long, value_name = "FILE.yaml")]
    save: Option<PathBuf>,
    /// Replace that file if it is there already
    #[arg(long, requires = "save")]
    force: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    /// For people
    #[default]
    Text,
    /// For programs
    Json,
}

impl Diagnose {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let mut options = Options::default();
        options.adapter.clone_from(&self.adapter);
        options.variant.clone_from(&self.variant);
        options.timeout = self.timeout;
        options.comparison = self.tolerance.unwrap_or_default();
        let here = |host: &mut Host| {
            let runner = host.runner(options.clone())?;
            let findings = match &self.log {
                Some(log) => runner.diagnose_log(&log_job(log)?)?,
                None => runner.diagnose()?,
            };
            self.report(host, &findings)
        };
        isolation::command(host, &options, |_| Vec::new(), here)
    }

    fn report(&self, host: &mut Host, findings: &Findings) -> Result<Status> {
        host.print_warnings();
        match self.format {
            Format::Text => text::report(&mut host.out, findings),
            Format::Json => host.out.file(&json::report(findings)),
        }
        match (&self.save, &findings.unexplained.case) {
            (Some(path), Some(case)) => {
                let existing = replace_if(self.force, Existing::Keep);
                write_whole(path, case.as_bytes(), existing).map_err(offer_force)?;
                output::remark(format!("wrote {}", path.display()));
            }
            (Some(_), None) => output::remark("there is no unexplained case to save"),
            (None, _) => {}
        }
        Ok(match findings.is_clean() {
            true => Status::Success,
            false => Status::Failure,
        })
    }
}

fn log_job(file: &str) -> Result<Job> {
    let place = Place::typed(file);
    if Path::new(file)
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("csv"))
    {
        let advice = "name a case that has the log as its `recording`, and a `ruleset`";
        return Err(Error::new(advice).in_file(file));
    }
    match <[_; 1]>::try_from(Job::all_of(file, Case::read(&place)?)) {
        Ok([job]) if job.library().is_none() => Ok(job),
        _ => Err(Error::new("a log's case has one built-in ruleset").in_file(file)),
    }
}

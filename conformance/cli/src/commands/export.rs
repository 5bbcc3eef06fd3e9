//! `export`: write cases as plain JSON and CSV.

use super::answer::replace_if;
use std::path::PathBuf;

use clap::Args;
use strafekit_conformance::{Existing, Result};

use crate::options::Changes;
use crate::output::{self, counted};
use crate::{Host, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ export suite                  The whole suite, into the folder suite
  $ export suite vq3/movement     One topic")]
pub struct Export {
    /// The folder to write into
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Case files and folders, or filters on the shipped suite
    #[arg(value_name = "PATH|FILTER")]
    cases: Vec<String>,
    /// Replace files of the same names
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        Changes::default().isolated(host, Some(&self.cases), |host| self.run_here(host))
    }

    fn run_here(&self, host: &mut Host) -> Result<Status> {
        let runner = Changes::default().runner(host)?;
        let selection = host.select(&self.cases)?;
        let (_, mut errors): (Vec<_>, Vec<_>) = selection.unreadable.into_iter().unzip();
        let mut export = strafekit_conformance::Export::default();
        let bar = output::progress(selection.jobs.len());
        let jobs = bar.wrap_iter(selection.jobs.iter());
        errors.extend(jobs.filter_map(|job| export.add(&runner, job).err()));
        errors.iter().for_each(output::error);
        let existing = replace_if(self.force, Existing::Keep);
        let cases = counted(export.write(&self.folder, existing)?, "case");
        host.out.line(format!(
            "wrote {cases}, listed in {}",
            self.folder.join("index.csv").display()
        ));
        Ok(errors.first().map_or(Status::Success, |_| Status::Trouble))
    }
}

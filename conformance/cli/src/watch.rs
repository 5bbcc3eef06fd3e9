//! `--watch`: run a command again whenever a file that it read is saved.

use std::thread::sleep;
use std::time::Duration;

use clap::Args;
use strafekit_conformance::{Place, Result, Watched};

use crate::{Host, Status, isolation, output};

/// Looking works on every file system and with editors that save by renaming. Events do not.
const LOOK_EVERY: Duration = Duration::from_millis(150);
/// An editor may take several steps to save.
const SETTLE: Duration = Duration::from_millis(50);

#[derive(Args)]
pub(crate) struct Watch {
    /// Run again whenever a case, recording, map, script or library involved is saved
    #[arg(long)]
    watch: bool,
}

impl Watch {
    /// Runs a command once, or until the user interrupts it. An error ends only that one run.
    pub fn run(
        &self,
        host: &mut Host,
        command: impl Fn(&mut Host) -> Result<Status>,
    ) -> Result<Status> {
        if !self.watch || isolation::is_child() {
            return command(host);
        }
        loop {
            let (outcome, watched) = Watched::during(|| command(host));
            let outcome = isolation::leave(host, outcome);
            if host.out.is_closed() {
                return outcome;
            }
            host.out.finish()?;
            if let Err(error) = outcome {
                output::complain("error", error);
            }
            output::remark("watching for changes; Ctrl-C stops");
            let changed = loop {
                sleep(LOOK_EVERY);
                if let Some(path) = watched.changed() {
                    break Place::on_disk(path);
                }
            };
            sleep(SETTLE);
            output::remark(format!("\n{changed} changed"));
        }
    }
}

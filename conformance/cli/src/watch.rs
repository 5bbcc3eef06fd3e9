//! `--watch`: run a command again whenever a file that it read is saved.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::sleep;
use std::time::Duration;

use clap::Args;
use strafekit_conformance::{Place, Result, Suite, Watched};

use crate::isolation::Role;
use crate::{Host, Status, output};

/// Polling works on every file system and with editors that save by renaming. Events do not.
const POLL: Duration = Duration::from_millis(150);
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
        if !self.watch || matches!(host.role, Role::Child(_)) {
            return command(host);
        }
        loop {
            let watched = Arc::new(Mutex::new(Watched::default()));
            let noted = Arc::clone(&watched);
            let note = move |path: &Path| {
                noted
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .note(path)
            };
            host.suite = Suite::at(host.suite.root().clone().observed(note));
            let outcome = command(host);
            let watched =
                std::mem::take(&mut *watched.lock().unwrap_or_else(PoisonError::into_inner));
            host.print_warnings();
            if host.out.is_closed() {
                return outcome;
            }
            host.out.finish()?;
            if let Err(error) = outcome {
                output::error(error);
            }
            output::remark("watching for changes; Ctrl-C stops");
            let changed = loop {
                sleep(POLL);
                if let Some(path) = watched.changed() {
                    break Place::on_disk(path);
                }
            };
            sleep(SETTLE);
            output::remark(format!("\n{changed} changed"));
        }
    }
}

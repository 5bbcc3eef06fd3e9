//! `review`: accept or reject changed snapshots.

use std::io::{self, Write};

use clap::Args;
use strafekit_conformance::{Error, Pending, Result};

use crate::output::{self, STRONG};
use crate::{Host, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ review                 Go through the snapshots that `conform` proposed
  $ review .               Those of your own cases, in this folder
  $ review --accept cpm    Accept CPM's without asking")]
pub struct Review {
    /// Case files and folders, or filters on the shipped suite
    #[arg(value_name = "PATH|FILTER")]
    cases: Vec<String>,
    /// Accept every change without asking
    #[arg(long, conflicts_with = "reject")]
    accept: bool,
    /// Reject every change without asking
    #[arg(long)]
    reject: bool,
}

#[derive(Clone, Copy)]
enum Decision {
    Accept,
    Reject,
    Skip,
    Quit,
}

impl Review {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let mut status = Status::Success;
        let pending = self.pending(host, &mut status)?;
        if pending.is_empty() {
            host.out.line("no snapshot is waiting for review");
            return Ok(status);
        }
        let total = pending.len();
        let (mut accepted, mut rejected) = (0, 0);
        for ((name, proposal), number) in pending.into_iter().zip(1..) {
            host.out.styled(
                STRONG,
                format!("{name} ({number} of {total}): {}", proposal.change),
            );
            host.out.diff(&proposal.change.diff());
            match self.decide()? {
                Decision::Accept => proposal.accept().map(|()| accepted += 1)?,
                Decision::Reject => proposal.reject().map(|()| rejected += 1)?,
                Decision::Skip => {}
                Decision::Quit => break,
            }
        }
        let skipped = total - accepted - rejected;
        host.out.line(format!(
            "{accepted} accepted, {rejected} rejected, {skipped} skipped"
        ));
        Ok(status)
    }

    fn pending(&self, host: &Host, status: &mut Status) -> Result<Vec<(String, Pending)>> {
        // The suite inside a binary has no proposals, so there the user's own are meant.
        let selection = match (self.cases.as_slice(), host.suite.root().disk_path()) {
            ([], None) => host.suite.select(&[".".to_owned()]).unwrap_or_default(),
            (cases, _) => host.suite.select(cases)?,
        };
        let mut pending = Vec::new();
        let (_, mut errors): (Vec<_>, Vec<_>) = selection.unreadable.into_iter().unzip();
        for job in &selection.jobs {
            match Pending::of(job) {
                Ok(proposal) => pending.extend(proposal.map(|found| (job.name.clone(), found))),
                Err(error) => errors.push(error),
            }
        }
        for error in errors {
            output::error(error);
            *status = Status::Trouble;
        }
        Ok(pending)
    }

    fn decide(&self) -> Result<Decision> {
        if self.accept || self.reject {
            return Ok(if self.accept {
                Decision::Accept
            } else {
                Decision::Reject
            });
        }
        loop {
            _ = write!(io::stderr(), "[a]ccept, [r]eject, [s]kip or [q]uit? ");
            let mut answer = String::new();
            if io::stdin().read_line(&mut answer)? == 0 {
                _ = writeln!(io::stderr());
                return Err(Error::new(
                    "nobody answered; a script can use --accept or --reject",
                ));
            }
            match answer.trim().to_lowercase().as_str() {
                "a" | "accept" => return Ok(Decision::Accept),
                "r" | "reject" => return Ok(Decision::Reject),
                "s" | "skip" => return Ok(Decision::Skip),
                "q" | "quit" => return Ok(Decision::Quit),
                _ => {}
            }
        }
    }
}

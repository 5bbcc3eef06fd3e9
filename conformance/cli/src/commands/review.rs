//! `review`: accept or reject changed snapshots.

use std::io::{self, Write};

use clap::Args;
use strafekit_conformance::{
    Error, Failure, Job, Options, Outcome, Pending, Result, Selection, Snapshots, Verdict,
};

use super::conform::judge_all;
use crate::output::{self, BAD, NOTE, STRONG, counted};
use crate::{Host, Output, Status};

const PROMPT: &str = "[a]ccept, [r]eject, [s]kip, accept [all], [q]uit or [h]elp? ";
const HELP: &str = "\
a, y  accept: the new page (+) becomes the snapshot
r, n  reject: the new page is deleted, and the case fails until the change is undone
s     skip: it waits for the next review
all   accept this one and all that are left, without asking again
q     quit: this one and all that are left wait for the next review";

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ review                 Go through the snapshots that `conform` proposed
  $ review .               Those of your own cases, in this folder
  $ review --accept cpm    Accept CPM's without asking
  $ review --upgrade .     Bring unchanged snapshots up to the newest format")]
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
    /// Rewrite the snapshots of an older format that still hold, in the newest
    #[arg(long, conflicts_with_all = ["accept", "reject"])]
    upgrade: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Decision {
    Accept,
    AcceptAll,
    Reject,
    RejectAll,
    Skip,
    Quit,
}

impl Review {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        // The suite inside a binary has no proposals, so there the user's own are meant.
        let selection = match (self.cases.as_slice(), host.suite.root().disk_path()) {
            ([], None) => host.select(&[".".to_owned()]).unwrap_or_default(),
            (cases, _) => host.select(cases)?,
        };
        let mut errors: Vec<_> = selection.unreadable.iter().map(|it| it.1.clone()).collect();
        let mut pending = Vec::new();
        for job in &selection.jobs {
            match Pending::of(job) {
                Ok(proposal) => pending.extend(proposal.map(|it| (job.clone(), it))),
                Err(error) => errors.push(error),
            }
        }
        errors.iter().for_each(output::error);
        let status = match (self.upgrade, pending.is_empty()) {
            (true, _) => upgrade(host, &selection.jobs)?,
            (false, false) => self.go_through(host, pending, &selection)?,
            (false, true) => {
                host.out.line("no snapshot is waiting for review");
                Status::Success
            }
        };
        Ok(errors.first().map_or(status, |_| Status::Trouble))
    }

    fn go_through(
        &self,
        host: &mut Host,
        pending: Vec<(Job, Pending)>,
        selection: &Selection,
    ) -> Result<Status> {
        let (jobs, proposals): (Vec<_>, Vec<_>) = pending.into_iter().unzip();
        let outcomes = judge_all(host, &Options::default(), &jobs, Snapshots::Check)?;
        let recordings = failing_recordings(host, selection)?;
        host.print_warnings();

        let mut decision = match (self.accept, self.reject) {
            (true, _) => Decision::AcceptAll,
            (_, true) => Decision::RejectAll,
            _ => Decision::Skip,
        };
        let (total, mut status) = (proposals.len(), Status::Success);
        let (mut accepted, mut rejected) = (0, 0);
        for ((proposal, outcome), number) in proposals.into_iter().zip(&outcomes).zip(1..) {
            let heading = format!(
                "{} ({number} of {total}): {}",
                outcome.name, proposal.change
            );
            host.out.styled(STRONG, heading);
            host.out.diff(&proposal.change.diff());
            print_doubts(&mut host.out, &proposal, outcome, &recordings);
            if ![Decision::AcceptAll, Decision::RejectAll].contains(&decision) {
                decision = ask()?;
            }
            let done = match decision {
                Decision::Accept | Decision::AcceptAll => proposal.accept().map(|()| accepted += 1),
                Decision::Reject | Decision::RejectAll => proposal.reject().map(|()| rejected += 1),
                Decision::Skip => Ok(()),
                Decision::Quit => break,
            };
            if let Err(error) = done {
                output::error(error);
                status = Status::Trouble;
            }
        }
        let skipped = total - accepted - rejected;
        host.out.line(format!(
            "{accepted} accepted, {rejected} rejected, {skipped} skipped"
        ));
        Ok(status)
    }
}

/// The recorded cases among those selected that do not pass.
fn failing_recordings(host: &Host, selection: &Selection) -> Result<Vec<Outcome>> {
    let recorded = selection.jobs.iter().filter(|job| !job.case.is_authored());
    let recorded: Vec<_> = recorded.cloned().collect();
    let mut outcomes = judge_all(host, &Options::default(), &recorded, Snapshots::Ignore)?;
    outcomes.retain(|outcome| outcome.verdict != Verdict::Passed);
    Ok(outcomes)
}

/// A snapshot only shows a change. What else fails says that the change is wrong.
fn print_doubts(out: &mut Output, proposal: &Pending, now: &Outcome, recordings: &[Outcome]) {
    let mut is_current = false;
    match &now.verdict {
        Verdict::Broken(error) => {
            return out.styled(BAD, format!("  the case cannot run: {error}"));
        }
        Verdict::Failed(failures) => {
            for failure in failures {
                match failure {
                    Failure::Snapshot(change) => is_current = change.new == proposal.change.new,
                    Failure::Unmet(_) => {
                        out.styled(BAD, format!("  an expectation fails too: {failure}"))
                    }
                    _ => out.styled(BAD, format!("  its recording fails too: {failure}")),
                }
            }
        }
        _ => {}
    }
    let mut alike = recordings
        .iter()
        .filter(|it| it.ruleset == now.ruleset && it.name != now.name);
    if let Some(first) = alike.next() {
        let (count, ruleset) = (counted(1 + alike.count(), "recording"), &now.ruleset);
        out.styled(
            BAD,
            format!("  {ruleset} fails {count} too, such as {}", first.name),
        );
    }
    if !is_current {
        out.styled(
            NOTE,
            "  the case no longer gives this page; `conform` proposes the present one",
        );
    }
}

fn ask() -> Result<Decision> {
    loop {
        _ = write!(io::stderr(), "{PROMPT}");
        let mut answer = String::new();
        if io::stdin().read_line(&mut answer)? == 0 {
            _ = writeln!(io::stderr());
            return Err(Error::new(
                "nobody answered; a script can use --accept or --reject",
            ));
        }
        match answer.trim().to_lowercase().as_str() {
            "a" | "accept" | "y" | "yes" => return Ok(Decision::Accept),
            "all" | "accept all" => return Ok(Decision::AcceptAll),
            "r" | "reject" | "n" | "no" => return Ok(Decision::Reject),
            "s" | "skip" => return Ok(Decision::Skip),
            "q" | "quit" => return Ok(Decision::Quit),
            _ => output::remark(HELP),
        }
    }
}

fn upgrade(host: &mut Host, jobs: &[Job]) -> Result<Status> {
    let on_disk = |job: &&Job| job.case.is_authored() && job.snapshot().disk_path().is_some();
    let jobs: Vec<_> = jobs.iter().filter(on_disk).cloned().collect();
    let read = |job: &Job| {
        job.snapshot()
            .bytes(strafekit_conformance::limits::TEXT_BYTES)
            .ok()
    };
    let before: Vec<_> = jobs.iter().map(read).collect();
    let outcomes = judge_all(host, &Options::default(), &jobs, Snapshots::Upgrade)?;
    let upgraded = jobs
        .iter()
        .zip(before)
        .filter(|(job, before)| read(job) != *before)
        .count();
    for outcome in outcomes.iter().filter(|it| it.verdict != Verdict::Passed) {
        output::error(format!(
            "{}: {}",
            outcome.name,
            outcome.verdict.reasons().join("; ")
        ));
    }
    host.out
        .line(format!("{} upgraded", counted(upgraded, "snapshot")));
    Ok(outcomes
        .iter()
        .map(super::conform::status)
        .max()
        .unwrap_or(Status::Success))
}

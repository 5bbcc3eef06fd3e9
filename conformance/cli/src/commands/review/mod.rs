//! `review`: accept or reject changed snapshots.

mod doubts;
mod web;

use std::io::{self, Write};

use clap::Args;
use strafekit_conformance::{
    Error, Job, Options, Outcome, Pending, Result, Selection, Snapshots, Verdict,
};

use super::conform::{judge_all, judge_and_replay_all};
use crate::output::{self, BAD, NOTE, STRONG, counted};
use crate::serving::Serving;
use crate::{Host, Status};
use doubts::{Doubt, doubts};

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
  $ review --web           In the browser, each beside its run in 3D
  $ review --accept cpm    Accept CPM's without asking
  $ review --upgrade .     Bring unchanged snapshots up to the newest format")]
#[command(mut_arg("no_open", |it| it.requires("web")))]
#[command(mut_arg("port", |it| it.requires("web")))]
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
    /// Review in the browser, where each change stands beside its run
    #[arg(long, conflicts_with_all = ["accept", "reject", "upgrade"])]
    web: bool,
    #[command(flatten)]
    serving: Serving,
}

/// A proposed snapshot, with all that a reviewer is told of it.
struct Change {
    proposal: Pending,
    /// How its case goes at present.
    outcome: Outcome,
    doubts: Vec<Doubt>,
}

/// What has become of the changes so far.
#[derive(Clone, Copy, Default)]
struct Decided {
    accepted: usize,
    rejected: usize,
    /// A decision could not be carried out.
    had_trouble: bool,
}

impl Decided {
    fn accept(&mut self, proposal: &Pending) -> Result<()> {
        let done = proposal.clone().accept();
        self.had_trouble |= done.is_err();
        done.map(|()| self.accepted += 1)
    }

    fn reject(&mut self, proposal: &Pending) -> Result<()> {
        let done = proposal.clone().reject();
        self.had_trouble |= done.is_err();
        done.map(|()| self.rejected += 1)
    }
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
        let judge = match self.web {
            true => judge_and_replay_all,
            false => judge_all,
        };
        let outcomes = judge(host, &Options::default(), &jobs, Snapshots::Check)?;
        let recordings = failing_recordings(host, selection)?;
        host.print_warnings();

        let change = |(proposal, outcome)| Change {
            doubts: doubts(&proposal, &outcome, &recordings),
            proposal,
            outcome,
        };
        let changes = Vec::from_iter(proposals.into_iter().zip(outcomes).map(change));
        let Decided {
            accepted,
            rejected,
            had_trouble,
        } = match self.web {
            true => web::review(host, &self.serving, changes)?,
            false => self.in_terminal(host, &changes)?,
        };
        let skipped = jobs.len() - accepted - rejected;
        host.out.line(format!(
            "{accepted} accepted, {rejected} rejected, {skipped} skipped"
        ));
        Ok(match had_trouble {
            true => Status::Trouble,
            false => Status::Success,
        })
    }

    fn in_terminal(&self, host: &mut Host, changes: &[Change]) -> Result<Decided> {
        let mut decision = match (self.accept, self.reject) {
            (true, _) => Decision::AcceptAll,
            (_, true) => Decision::RejectAll,
            _ => Decision::Skip,
        };
        let (total, mut decided) = (changes.len(), Decided::default());
        for (change, number) in changes.iter().zip(1..) {
            let (name, proposal) = (&change.outcome.name, &change.proposal);
            let heading = format!("{name} ({number} of {total}): {}", proposal.change);
            host.out.styled(STRONG, heading);
            host.out.diff(&proposal.change.diff());
            for doubt in &change.doubts {
                let style = if doubt.is_failure { BAD } else { NOTE };
                host.out.styled(style, format!("  {}", doubt.text));
            }
            if ![Decision::AcceptAll, Decision::RejectAll].contains(&decision) {
                decision = ask()?;
            }
            let done = match decision {
                Decision::Accept | Decision::AcceptAll => decided.accept(proposal),
                Decision::Reject | Decision::RejectAll => decided.reject(proposal),
                Decision::Skip => Ok(()),
                Decision::Quit => break,
            };
            done.unwrap_or_else(output::error);
        }
        Ok(decided)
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

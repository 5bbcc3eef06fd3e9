//! The report for people: what went wrong, where, and what to type next.

use std::collections::BTreeMap;

use strafekit_conformance::{Divergence, Failure, Outcome, Tally, Verdict};

use super::Conform;
use crate::options::quoted;
use crate::output::{self, BAD, FAINT, GOOD, NOTE, PLAIN, STRONG, counted};
use crate::{Host, Output};

pub(super) fn report(host: &mut Host, command: &Conform, outcomes: &[Outcome]) {
    let mut proposed = 0;
    for outcome in outcomes {
        match &outcome.verdict {
            Verdict::Failed(failures) => {
                failed(&mut host.out, outcome, failures);
                let (name, changes) = (quoted(&outcome.name), command.changes.as_typed());
                let rerun = format!("  rerun: {} conform {name}{changes}\n", host.program);
                host.out.styled(FAINT, rerun);
                let is_proposal =
                    |f: &&Failure| matches!(f, Failure::Snapshot(new) if new.proposed);
                proposed += failures.iter().filter(is_proposal).count();
            }
            Verdict::Broken(error) => {
                output::complain("error", error);
                host.out.parts(&[
                    (BAD, "FAIL "),
                    (STRONG, &outcome.name),
                    (PLAIN, ": could not run\n"),
                ]);
            }
            _ => {}
        }
    }
    looseness(&mut host.out, outcomes);
    if proposed > 0 {
        let cases: String = command
            .cases
            .iter()
            .map(|case| format!(" {}", quoted(case)))
            .collect();
        let snapshots = counted(proposed, "snapshot");
        host.out.styled(
            NOTE,
            format!("{snapshots} to review: {} review{cases}", host.program),
        );
    }
    let tally: Tally = outcomes.iter().collect();
    host.out
        .styled(if tally.failed == 0 { GOOD } else { BAD }, tally);
}

fn failed(out: &mut Output, outcome: &Outcome, failures: &[Failure]) {
    for (index, failure) in failures.iter().enumerate() {
        match index {
            0 => out.parts(&[
                (BAD, "FAIL "),
                (STRONG, &outcome.name),
                (PLAIN, &format!(": {failure}")),
            ]),
            _ => out.line(format!("  and {failure}")),
        }
        match failure {
            Failure::Diverged(divergence) => diverged(out, divergence),
            Failure::Snapshot(change) if change.old.is_some() => out.diff(&change.diff()),
            _ => {}
        }
    }
    if !outcome.title.is_empty() {
        out.line(format!("  case: {}", outcome.title));
    }
    if !outcome.claims.is_empty() {
        out.line(format!("  claims: {}", outcome.claims.join(", ")));
    }
}

fn diverged(out: &mut Output, divergence: &Divergence) {
    out.table(4, &divergence.lead_up);
    if !divergence.also.is_empty() {
        out.line(format!(
            "  also wrong on that tick: {}",
            divergence.also.join(", ")
        ));
    }
    if let Some(doubt) = &divergence.doubt {
        out.styled(NOTE, format!("  note: {doubt}"));
    }
}

/// A pass that proves less than an exact match says so.
fn looseness(out: &mut Output, outcomes: &[Outcome]) {
    let mut cases = BTreeMap::<_, Vec<_>>::new();
    for outcome in outcomes {
        for note in &outcome.looseness {
            cases.entry(note).or_default().push(&outcome.name);
        }
    }
    for (note, names) in cases {
        let which = match *names {
            [only] => only.clone(),
            _ => counted(names.len(), "case"),
        };
        out.styled(NOTE, format!("not exact, in {which}: {note}"));
    }
}

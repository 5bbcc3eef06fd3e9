//! Failures for people: what went wrong, where, why, and what to type next.

use strafekit_conformance::{Cluster, Divergence, Failure, Grouping, Outcome, Verdict};

use crate::Output;
use crate::output::{BAD, FAINT, NOTE, PLAIN, STRONG, counted};

/// From this many failures of one kind, only the first is shown in full.
const MANY: usize = 4;

/// `rerun` gives the command that runs one case again.
pub(super) fn print(out: &mut Output, cluster: &Cluster, rerun: &dyn Fn(&Outcome) -> String) {
    let (count, more) = (cluster.outcomes.len(), cluster.outcomes.len() - 1);
    let (in_full, heading) = match cluster.grouping {
        Grouping::NoSnapshot if count > 1 => (
            0,
            format!("{} with no snapshot yet:", counted(count, "case")),
        ),
        _ if count < MANY => (count, String::new()),
        Grouping::Cause(name) => (
            1,
            format!("{more} more with the same likely cause ({name}):"),
        ),
        Grouping::Field(name) => (1, format!("{more} more in which {name} goes wrong first:")),
        _ => (count, String::new()),
    };
    let (shown, listed) = cluster.outcomes.split_at(in_full);
    for outcome in shown {
        headline(out, outcome);
        details(out, outcome);
        out.styled(FAINT, format!("  rerun: {}\n", rerun(outcome)));
    }
    if !listed.is_empty() {
        out.styled(FAINT, heading);
        listed.iter().for_each(|outcome| headline(out, outcome));
        out.line("");
    }
}

fn headline(out: &mut Output, outcome: &Outcome) {
    let reasons = outcome.verdict.reasons();
    let reason = format!(": {}", reasons.first().map_or("", String::as_str));
    out.parts(&[(BAD, "FAIL "), (STRONG, &outcome.name), (PLAIN, &reason)]);
}

fn details(out: &mut Output, outcome: &Outcome) {
    let Verdict::Failed(failures) = &outcome.verdict else {
        return;
    };
    for (index, failure) in failures.iter().enumerate() {
        if index > 0 {
            out.line(format!("  and {failure}"));
        }
        match failure {
            Failure::Diverged(divergence) => diverged(out, divergence),
            Failure::Snapshot(change) if change.old.is_some() => out.diff(&change.diff()),
            _ => {}
        }
    }
    if !outcome.trace.is_empty() {
        out.table(4, &outcome.trace);
    }
    for line in outcome
        .diagnosis
        .iter()
        .flat_map(|diagnosis| diagnosis.lines())
    {
        out.styled(NOTE, format!("  {line}"));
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
    if let Some(ticks) = &divergence.later_ticks {
        out.line(format!("  {}", later_ticks(ticks)));
    }
    if let Some(doubt) = &divergence.doubt {
        out.styled(NOTE, format!("  note: {doubt}"));
    }
}

/// As in `5 later ticks wrong too: 7 to 10, 31`.
fn later_ticks(ticks: &[usize]) -> String {
    const MOST_RUNS: usize = 8;
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    let mut runs: Vec<_> = ticks.chunk_by(|a, b| a + 1 == *b).map(run).collect();
    if runs.len() > MOST_RUNS {
        runs.splice(MOST_RUNS.., ["...".to_owned()]);
    }
    match ticks.len() {
        0 => "every later tick is right".to_owned(),
        count => format!(
            "{} wrong too: {}",
            counted(count, "later tick"),
            runs.join(", ")
        ),
    }
}

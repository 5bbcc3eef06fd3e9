//! The report for people: the failures, and then a summary that ends in the count.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use strafekit_conformance::{Cluster, Failure, Grouping, Outcome, Standing, Tally, Verdict};
use strafekit_conformance::{Score, Selection, clusters, scorecard};

use super::{Conform, failures};
use crate::options::quoted;
use crate::output::{self, BAD, FAINT, GOOD, NOTE, PLAIN, STRONG, counted};
use crate::{Host, Output, Status};

pub(super) fn report(
    host: &mut Host,
    command: &Conform,
    selection: &Selection,
    outcomes: &[Outcome],
    warnings: usize,
) {
    let (program, out) = (host.program, &mut host.out);
    let news = outcomes
        .iter()
        .filter(|it| it.standing != Some(Standing::KnownFailure));
    let clusters = clusters(news.clone());
    let rerun = |outcome: &Outcome| {
        format!(
            "{program} conform {}{}",
            quoted(&outcome.name),
            command.as_typed()
        )
    };
    for cluster in &clusters {
        failures::print(out, cluster, &rerun);
    }
    errors(out, news.clone());
    regressions(out, news);

    let tally: Tally = outcomes.iter().collect();
    scores(out, &scorecard(outcomes), tally);
    skips(out, outcomes);
    looseness(out, outcomes);
    causes(out, &clusters);
    if let Some(port) = command.port_to_diagnose(selection, outcomes) {
        out.styled(
            NOTE,
            format!("for all that is wrong at once: {program} diagnose {port}"),
        );
    }
    if let Some(file) = &command.grades.baseline {
        standings(out, file, outcomes);
    }
    proposals(out, outcomes, program, &command.cases);
    shipped(out, selection);
    if warnings > 0 {
        out.styled(NOTE, format!("{}, above", counted(warnings, "warning")));
    }
    let is_well = outcomes
        .iter()
        .all(|outcome| super::status(outcome) == Status::Success);
    out.styled(if is_well { GOOD } else { BAD }, tally);
}

/// A broken script or port gives many cases the same error, which is printed once.
fn errors<'a>(out: &mut Output, outcomes: impl Iterator<Item = &'a Outcome>) {
    let mut printed = HashSet::new();
    for outcome in outcomes {
        if let Verdict::Broken(error) = &outcome.verdict {
            let is_new = printed.insert(error.to_string());
            if is_new {
                output::error(error);
            }
            let what = if is_new {
                ": could not run\n"
            } else {
                ": could not run, as above"
            };
            out.parts(&[(BAD, "FAIL "), (STRONG, &outcome.name), (PLAIN, what)]);
        }
    }
}

/// What fails a run only because of its baseline.
fn regressions<'a>(out: &mut Output, outcomes: impl Iterator<Item = &'a Outcome>) {
    let mut has_any = false;
    for outcome in outcomes {
        let (word, what) = match (&outcome.regression, outcome.standing) {
            (Some(regression), _) => ("WORSE ", &**regression),
            (_, Some(Standing::NewPass)) => ("NEW PASS ", "the baseline lists it as failing"),
            _ => continue,
        };
        out.parts(&[
            (BAD, word),
            (STRONG, &outcome.name),
            (PLAIN, ": "),
            (PLAIN, what),
        ]);
        has_any = true;
    }
    if has_any {
        out.line("");
    }
}

/// A name can select shipped cases where the user's own were meant.
fn shipped(out: &mut Output, selection: &Selection) {
    let part = |(filter, jobs): &(String, usize)| match filter.as_str() {
        "" => counted(*jobs, "case"),
        filter => format!("{} for `{filter}`", counted(*jobs, "case")),
    };
    let parts: Vec<_> = selection.shipped.iter().map(part).collect();
    if !parts.is_empty() {
        out.styled(
            FAINT,
            format!("from the shipped suite: {}", parts.join(", ")),
        );
    }
}

/// A run in which all passed needs only a line for each ruleset.
fn scores(out: &mut Output, scores: &[Score], all: Tally) {
    if scores.len() < 2 {
        return;
    }
    if all.failed + all.skipped == 0 {
        for topics in scores.chunk_by(|a, b| a.ruleset == b.ruleset) {
            let passed = counted(topics.iter().map(|score| score.tally.passed).sum(), "case");
            let (ruleset, topics) = (&topics[0].ruleset, counted(topics.len(), "topic"));
            out.styled(FAINT, format!("{ruleset}: {passed} in {topics}"));
        }
        return;
    }
    let row = |score: &Score| {
        let counts = [score.tally.passed, score.tally.failed, score.tally.skipped];
        let cells = counts.map(|count| {
            if count == 0 {
                String::new()
            } else {
                count.to_string()
            }
        });
        [&[score.ruleset.clone(), score.topic.clone()][..], &cells].concat()
    };
    let header = ["ruleset", "topic", "passed", "failed", "skipped"].map(String::from);
    let rows: Vec<_> = [header.to_vec()]
        .into_iter()
        .chain(scores.iter().map(row))
        .collect();
    out.table(0, &rows);
    out.line("");
}

/// Each note with the cases that it is about, the commonest first: a name, or how many.
fn by_note<'a>(
    notes: impl Iterator<Item = (&'a String, &'a Outcome)>,
) -> Vec<(&'a String, String)> {
    let mut cases = BTreeMap::<_, Vec<_>>::new();
    for (note, outcome) in notes {
        cases.entry(note).or_default().push(&outcome.name);
    }
    let mut cases = Vec::from_iter(cases);
    cases.sort_by_key(|(_, names)| Reverse(names.len()));
    let which = |names: Vec<&String>| match *names {
        [only] => only.clone(),
        _ => counted(names.len(), "case"),
    };
    cases
        .into_iter()
        .map(|(note, names)| (note, which(names)))
        .collect()
}

fn skips(out: &mut Output, outcomes: &[Outcome]) {
    const MOST_REASONS: usize = 12;
    let reasons = by_note(
        outcomes
            .iter()
            .filter_map(|outcome| match &outcome.verdict {
                Verdict::Skipped(why) => Some((why, outcome)),
                _ => None,
            }),
    );
    for (why, which) in reasons.iter().take(MOST_REASONS) {
        out.styled(FAINT, format!("skipped {which}: {why}"));
    }
    if let Some(others @ 1..) = reasons.len().checked_sub(MOST_REASONS) {
        let others = counted(others, "other reason");
        out.styled(
            FAINT,
            format!("skipped for {others}, which --format json gives"),
        );
    }
}

/// A pass that proves less than an exact match says so.
fn looseness(out: &mut Output, outcomes: &[Outcome]) {
    let notes = outcomes
        .iter()
        .flat_map(|it| it.looseness.iter().map(move |note| (note, it)));
    for (note, which) in by_note(notes) {
        let how = Outcome::kind_of_looseness(note);
        out.styled(NOTE, format!("{how}, in {which}: {note}"));
    }
}

/// After many failures, their causes have scrolled away.
fn causes(out: &mut Output, clusters: &[Cluster]) {
    if clusters
        .iter()
        .map(|cluster| cluster.outcomes.len())
        .sum::<usize>()
        < 2
    {
        return;
    }
    for cluster in clusters {
        let diagnosis = cluster.outcomes[0].diagnosis.as_ref();
        if let (Grouping::Cause(name), Some(suspect)) =
            (cluster.grouping, diagnosis.and_then(|it| it.likeliest()))
        {
            let failures = counted(cluster.outcomes.len(), "failure");
            out.styled(
                NOTE,
                format!("likely cause of {failures}: {} ({name})", suspect.cause),
            );
        }
    }
}

fn standings(out: &mut Output, file: &str, outcomes: &[Outcome]) {
    let count = |standing| {
        outcomes
            .iter()
            .filter(|it| it.standing == Some(standing))
            .count()
    };
    let [known, failures, passes] = [
        Standing::KnownFailure,
        Standing::NewFailure,
        Standing::NewPass,
    ]
    .map(count);
    let advice = if failures + passes > 0 {
        "; --write-baseline accepts the change"
    } else {
        ""
    };
    let (known, failures) = (
        counted(known, "known failure"),
        counted(failures, "new failure"),
    );
    let passes = format!(
        "{passes} new {}",
        if passes == 1 { "pass" } else { "passes" }
    );
    out.styled(
        NOTE,
        format!("baseline {file}: {known}, {failures}, {passes}{advice}"),
    );
}

fn proposals(out: &mut Output, outcomes: &[Outcome], program: &str, cases: &[String]) {
    let is_proposal = |failure: &Failure| matches!(failure, Failure::Snapshot(new) if new.proposed);
    let has_one = |outcome: &&Outcome| matches!(&outcome.verdict, Verdict::Failed(all) if all.iter().any(is_proposal));
    let proposed = outcomes.iter().filter(has_one).count();
    if proposed > 0 {
        let cases: String = cases
            .iter()
            .map(|case| format!(" {}", quoted(case)))
            .collect();
        let snapshots = counted(proposed, "snapshot");
        out.styled(
            NOTE,
            format!("{snapshots} to review: {program} review{cases}"),
        );
    }
}

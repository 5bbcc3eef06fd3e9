//! The report for CI servers.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::escaped;
use crate::judge::{Diagnosis, Outcome, Standing, Verdict};

/// Outcomes as JUnit XML, with a test suite for each ruleset.
#[must_use]
pub fn junit_report(outcomes: &[Outcome]) -> String {
    let mut suites = BTreeMap::<_, Vec<_>>::new();
    for outcome in outcomes {
        suites.entry(&outcome.ruleset).or_default().push(outcome);
    }
    let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    _ = writeln!(
        xml,
        "<testsuites name=\"strafekit\" {}>",
        counts(outcomes.iter())
    );
    for (ruleset, outcomes) in suites {
        let name = escaped(if ruleset.is_empty() {
            "unreadable"
        } else {
            ruleset
        });
        let counts = counts(outcomes.iter().copied());
        _ = writeln!(xml, "  <testsuite name=\"{name}\" {counts}>");
        for outcome in outcomes {
            let (case, body) = (escaped(&outcome.name), body(outcome));
            _ = writeln!(
                xml,
                "    <testcase classname=\"{name}\" name=\"{case}\">{body}</testcase>"
            );
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn counts<'a>(outcomes: impl Iterator<Item = &'a Outcome> + Clone) -> String {
    let count = |word| {
        outcomes
            .clone()
            .filter(|one| element(one) == Some(word))
            .count()
    };
    let [failures, errors, skipped] = ["failure", "error", "skipped"].map(count);
    let tests = outcomes.count();
    format!("tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\" skipped=\"{skipped}\"")
}

/// Under a baseline, a CI server must go red exactly when the run does.
fn element(outcome: &Outcome) -> Option<&'static str> {
    match (&outcome.verdict, outcome.standing) {
        (Verdict::Skipped(_), _) | (_, Some(Standing::KnownFailure)) => Some("skipped"),
        (Verdict::Failed(_), _) | (_, Some(Standing::NewPass)) => Some("failure"),
        (Verdict::Broken(_), _) => Some("error"),
        (Verdict::Passed, _) => None,
    }
}

fn body(outcome: &Outcome) -> String {
    let mut reasons = outcome.verdict.reasons();
    match outcome.standing {
        Some(Standing::KnownFailure) => reasons.insert(0, "a known failure".to_owned()),
        Some(Standing::NewPass) => reasons.push("the baseline lists it as failing".to_owned()),
        _ => {}
    }
    let causes: Vec<_> = outcome
        .diagnosis
        .iter()
        .flat_map(Diagnosis::lines)
        .collect();
    let mut body = String::new();
    if let (Some(element), Some(first)) = (element(outcome), reasons.first()) {
        let details = [std::slice::from_ref(&outcome.title), &reasons, &causes]
            .concat()
            .join("\n");
        let (first, details) = (escaped(first), escaped(details.trim()));
        _ = write!(body, "<{element} message=\"{first}\">{details}</{element}>");
    }
    if !outcome.looseness.is_empty() {
        let notes = escaped(&outcome.looseness.join("; "));
        _ = write!(body, "<system-out>not exact: {notes}</system-out>");
    }
    body
}

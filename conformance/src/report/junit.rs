//! The report for CI servers.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::escaped;
use crate::{Outcome, Verdict};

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
            .filter(|one| one.verdict.word() == word)
            .count()
    };
    let [failures, errors, skipped] = ["failed", "error", "skipped"].map(count);
    let tests = outcomes.count();
    format!("tests=\"{tests}\" failures=\"{failures}\" errors=\"{errors}\" skipped=\"{skipped}\"")
}

fn body(outcome: &Outcome) -> String {
    let element = match outcome.verdict {
        Verdict::Passed => None,
        Verdict::Failed(_) => Some("failure"),
        Verdict::Skipped(_) => Some("skipped"),
        Verdict::Broken(_) => Some("error"),
    };
    let reasons = outcome.verdict.reasons();
    let mut body = String::new();
    if let (Some(element), Some(first)) = (element, reasons.first()) {
        let details = [std::slice::from_ref(&outcome.title), &reasons]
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

//! The report for programs.

use crate::source::Error;
use serde_json::{Value, json};

use super::Tally;
use crate::judge::{Failure, Outcome, Verdict};

/// The version of the report's layout. Keys may be added without changing it.
const FORMAT: u32 = 1;

/// Outcomes as one JSON document.
#[must_use]
pub fn json_report(outcomes: &[Outcome]) -> String {
    let tally: Tally = outcomes.iter().collect();
    let cases: Vec<_> = outcomes.iter().map(case).collect();
    let report = json!({
        "version": FORMAT,
        "passed": tally.passed,
        "failed": tally.failed,
        "skipped": tally.skipped,
        "cases": cases,
    });
    format!("{report:#}\n")
}

fn case(outcome: &Outcome) -> Value {
    let failures = match &outcome.verdict {
        Verdict::Failed(failures) => failures.iter().map(failure).collect(),
        _ => Vec::new(),
    };
    json!({
        "name": outcome.name,
        "ruleset": outcome.ruleset,
        "title": outcome.title,
        "claims": outcome.claims,
        "status": outcome.verdict.word(),
        "message": outcome.verdict.reasons().first(),
        "failures": failures,
        "causes": outcome.diagnosis.as_ref().map(|diagnosis| &diagnosis.suspects),
        "looseness": outcome.looseness,
        "baseline": outcome.standing,
    "regression": outcome.regression,
    "warnings": outcome.warnings.iter().map(warning).collect::<Value>(),
    })
}

fn failure(failure: &Failure) -> Value {
    let mut fields = match failure {
        Failure::Diverged(divergence) => json!({
            "kind": "recording",
            "tick": divergence.tick,
            "field": divergence.field,
            "expected": divergence.expected,
            "actual": divergence.actual,
        }),
        Failure::Unmet(error) => {
            json!({ "kind": "expectation", "file": error.file, "line": error.line })
        }
        Failure::Snapshot(change) => {
            json!({ "kind": "snapshot", "file": change.file, "old": change.old, "new": change.new })
        }
    };
    fields["message"] = failure.to_string().into();
    fields
}

fn warning(warning: &Error) -> Value {
    json!({ "file": warning.file, "line": warning.line, "message": warning.message })
}

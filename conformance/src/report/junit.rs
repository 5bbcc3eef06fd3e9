//! The report for CI servers.

use std::collections::BTreeMap;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use crate::judge::{Diagnosis, Outcome, Standing, Verdict};
use crate::source::printable;

/// Outcomes as JUnit XML, with a test suite for each ruleset.
#[must_use]
pub fn junit_report(outcomes: &[Outcome]) -> String {
    let mut suites = BTreeMap::new();
    for outcome in outcomes {
        let name = match outcome.ruleset.as_str() {
            "" => "unreadable".to_owned(),
            ruleset => printable(ruleset),
        };
        let suite = suites.entry(&outcome.ruleset);
        let suite = suite.or_insert_with(|| TestSuite::new(&name));
        suite.add_test_case(test_case(outcome, &name));
    }
    let mut report = Report::new("strafekit");
    report.add_test_suites(suites.into_values());
    let xml = report.to_string().expect("a string takes any text");
    // quick-junit counts the skipped tests on the root element too, which Jenkins' schema forbids.
    xml.replacen(&format!(" skipped=\"{}\"", report.skipped), "", 1)
}

fn test_case(outcome: &Outcome, suite: &str) -> TestCase {
    let mut lines = outcome.verdict.reasons();
    match outcome.standing {
        Some(Standing::KnownFailure) => lines.insert(0, "a known failure".to_owned()),
        Some(Standing::NewPass) => lines.push("the baseline lists it as failing".to_owned()),
        _ => {}
    }
    lines.splice(..0, outcome.regression.clone());
    let mut status = status(outcome);
    if let Some(first) = lines.first() {
        status.set_message(printable(first));
        lines.insert(0, outcome.title.clone());
        lines.extend(outcome.diagnosis.iter().flat_map(Diagnosis::lines));
        status.set_description(printable(lines.join("\n").trim()));
    }
    let mut case = TestCase::new(printable(&outcome.name), status);
    case.set_classname(suite);
    if !outcome.looseness.is_empty() {
        case.set_system_out(printable(&outcome.caveats().join("\n")));
    }
    if !outcome.warnings.is_empty() {
        let warnings = outcome.warnings.iter().map(|it| format!("warning: {it}\n"));
        case.set_system_err(printable(&warnings.collect::<String>()));
    }
    case
}

/// Under a baseline, a CI server must go red exactly when the run does.
fn status(outcome: &Outcome) -> TestCaseStatus {
    match (&outcome.verdict, outcome.standing) {
        (Verdict::Skipped(_) | Verdict::Passed, Some(Standing::NewFailure)) => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
        (Verdict::Skipped(_), _) | (_, Some(Standing::KnownFailure)) => TestCaseStatus::skipped(),
        (Verdict::Failed(_), _) | (_, Some(Standing::NewPass)) => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
        (Verdict::Broken(_), _) => TestCaseStatus::non_success(NonSuccessKind::Error),
        (Verdict::Passed, _) => TestCaseStatus::success(),
    }
}

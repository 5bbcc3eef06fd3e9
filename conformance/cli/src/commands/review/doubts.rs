//! A snapshot only shows a change. What else fails says that the change is wrong.

use strafekit_conformance::{Failure, Outcome, Pending, Verdict};

use crate::output::counted;

/// A reason not to accept a proposal.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Doubt {
    pub text: String,
    /// Something fails. Otherwise the proposal is only out of date.
    pub is_failure: bool,
}

/// `now` is how the proposal's case goes at present, and `recordings` are those that fail.
pub(super) fn doubts(proposal: &Pending, now: &Outcome, recordings: &[Outcome]) -> Vec<Doubt> {
    let failing = |text| Doubt {
        text,
        is_failure: true,
    };
    let failures = match &now.verdict {
        Verdict::Broken(error) => return vec![failing(format!("the case cannot run: {error}"))],
        Verdict::Failed(failures) => failures.as_slice(),
        _ => &[],
    };
    let (mut doubts, mut is_current) = (Vec::new(), false);
    for failure in failures {
        match failure {
            Failure::Snapshot(change) => is_current = change.new == proposal.change.new,
            Failure::Unmet(_) => {
                doubts.push(failing(format!("an expectation fails too: {failure}")));
            }
            _ => doubts.push(failing(format!("its recording fails too: {failure}"))),
        }
    }
    let mut alike = recordings
        .iter()
        .filter(|it| it.ruleset == now.ruleset && it.name != now.name);
    if let Some(first) = alike.next() {
        let (count, ruleset) = (counted(1 + alike.count(), "recording"), &now.ruleset);
        let text = format!("{ruleset} fails {count} too, such as {}", first.name);
        doubts.push(failing(text));
    }
    if !is_current {
        doubts.push(Doubt {
            text: "the case no longer gives this page; `conform` proposes the present one".into(),
            is_failure: false,
        });
    }
    doubts
}

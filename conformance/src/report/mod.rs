//! Outcomes for programs and for browsers. Text from a case stays text in every one.

mod charts;
mod json;
mod junit;
mod site;

pub(crate) use charts::Sample;
pub use json::json_report;
pub use junit::junit_report;
pub use site::write_site;

use crate::{Outcome, Verdict};

/// How many jobs ended each way. One that could not run counts as failed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// Those that passed.
    pub passed: usize,
    /// Those that did not.
    pub failed: usize,
    /// Those that the options do not apply to.
    pub skipped: usize,
}

impl<'a> FromIterator<&'a Outcome> for Tally {
    fn from_iter<I: IntoIterator<Item = &'a Outcome>>(outcomes: I) -> Self {
        let mut tally = Self::default();
        for outcome in outcomes {
            match outcome.verdict {
                Verdict::Passed => tally.passed += 1,
                Verdict::Skipped(_) => tally.skipped += 1,
                Verdict::Failed(_) | Verdict::Broken(_) => tally.failed += 1,
            }
        }
        tally
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} passed, {} failed", self.passed, self.failed)?;
        match self.skipped {
            0 => Ok(()),
            skipped => write!(f, ", {skipped} skipped"),
        }
    }
}

impl Verdict {
    /// One word: `passed`, `failed`, `skipped`, or `error` for a job that could not run.
    #[must_use]
    pub fn word(&self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed(_) => "failed",
            Self::Skipped(_) => "skipped",
            Self::Broken(_) => "error",
        }
    }

    /// Why the job did not pass, a line for each reason.
    #[must_use]
    pub fn reasons(&self) -> Vec<String> {
        match self {
            Self::Passed => Vec::new(),
            Self::Failed(failures) => failures.iter().map(ToString::to_string).collect(),
            Self::Skipped(why) => vec![why.clone()],
            Self::Broken(error) => vec![error.to_string()],
        }
    }
}

/// Text without the control characters that XML cannot hold.
pub(crate) fn printable(text: &str) -> String {
    let is_unfit = |letter: char| {
        (letter.is_control() && letter != '\n') || matches!(letter, '\u{FFFE}' | '\u{FFFF}')
    };
    text.replace(is_unfit, "\u{FFFD}")
}

/// Text as it is written in HTML and XML, in an element or in an attribute.
fn escaped(text: &str) -> String {
    let entities = [
        ("&", "&amp;"),
        ("<", "&lt;"),
        (">", "&gt;"),
        ("\"", "&quot;"),
        ("'", "&#39;"),
    ];
    let escape = |text: String, (sign, entity)| text.replace(sign, entity);
    entities.into_iter().fold(printable(text), escape)
}

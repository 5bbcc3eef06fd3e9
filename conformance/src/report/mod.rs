//! Outcomes for programs and for browsers. Text from a case stays text in every one.

mod export;
mod hltas;
mod json;
mod junit;
mod manual;
mod plot;
mod scorecard;
mod site;

pub use self::hltas::Hltas;
pub use export::Export;
pub use json::json_report;
pub use junit::junit_report;
pub use manual::{events_page, mistakes_page, script_api_page, script_definitions};

pub use scorecard::{Cluster, Grouping, Score, clusters, scorecard};
pub use site::{
    Differences, MovedCase, ViewerFiles, write_differences, write_site, write_site_with_viewer,
};

use crate::judge::{Outcome, Verdict};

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

//! A case under one of its rulesets.

use std::sync::Arc;

use super::{Case, Written};

/// A case under one of its rulesets: the unit that passes or fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Job {
    /// What selects exactly this job on the command line.
    pub name: String,
    /// Its case.
    pub case: Arc<Case>,
    /// Its ruleset, as the case writes it.
    pub ruleset: Written,
}

impl Job {
    /// Each job of a case of that name.
    #[must_use]
    pub fn all_of(name: &str, case: Case) -> Vec<Self> {
        let case = Arc::new(case);
        let job = |ruleset: &Written| {
            let mut job = Self {
                name: name.to_owned(),
                case: Arc::clone(&case),
                ruleset: ruleset.clone(),
            };
            if case.rulesets.len() > 1 {
                job.name = format!("{name}@{}", job.ruleset_label());
            }
            job
        };
        case.rulesets.iter().map(job).collect()
    }

    /// Its ruleset as one harmless word: `vq3`, or `my-rules` for `../my-rules.rhai`.
    #[must_use]
    pub(crate) fn ruleset_label(&self) -> String {
        let file = self.ruleset.text.rsplit(['/', '\\']).next();
        let stem = file
            .and_then(|file| file.split('.').next())
            .unwrap_or_default();
        let harmless = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
        stem.to_lowercase().replace(|letter| !harmless(letter), "_")
    }

    pub(super) fn matches(&self, filter: &str) -> bool {
        self.name.to_lowercase().contains(filter)
            || self.ruleset_label() == filter
            || self
                .case
                .claims
                .iter()
                .any(|id| id.text.starts_with(filter) && filter.contains('.'))
    }
}

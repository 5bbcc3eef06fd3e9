//! Holding outcomes against a baseline, so that a run fails only when something changes.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::format::{Baseline, file_of};
use crate::judge::{Outcome, Verdict};
use crate::source::{Place, Result};

/// What a baseline makes of an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// It fails, and is listed.
    KnownFailure,
    /// It fails, and is not listed.
    NewFailure,
    /// It passes, and is listed as failing.
    NewPass,
}

impl Baseline {
    /// Gives each outcome its standing. A case file that cannot be read is never excused.
    pub fn judge(&self, outcomes: &mut [Outcome]) {
        let listed = self.entries_of(outcomes);
        for (outcome, entry) in outcomes.iter_mut().zip(listed) {
            outcome.standing = match (&outcome.verdict, entry) {
                (Verdict::Passed, Some(_)) => Some(Standing::NewPass),
                _ if !fails(outcome) => None,
                (_, Some(_)) => Some(Standing::KnownFailure),
                (_, None) => Some(Standing::NewFailure),
            };
        }
    }

    /// The entries whose cases are gone. A run can tell only of what it had in full: those
    /// `folders`, or with `None` the shipped suite.
    #[must_use]
    pub fn strays(&self, outcomes: &[Outcome], folders: Option<&[Place]>) -> Vec<String> {
        let found: HashSet<_> = self.entries_of(outcomes).into_iter().flatten().collect();
        let paths = folders
            .into_iter()
            .flatten()
            .map(|folder| self.relative_path(folder.path()).to_lowercase());
        let paths: Vec<_> = paths.collect();
        let was_sought = |entry: &str| {
            let Some(file) = file_of(entry) else {
                return folders.is_none();
            };
            let lower_case = PathBuf::from(file.to_lowercase());
            let mut below = paths
                .iter()
                .filter_map(|folder| lower_case.strip_prefix(folder).ok());
            // A search passes over hidden folders, so a file that is still there is no stray.
            below.any(|below| !below.starts_with("..")) && !self.folder().join(file).exists()
        };
        let strays = self
            .entries
            .keys()
            .filter(|entry| !found.contains(*entry) && was_sought(entry));
        strays.cloned().collect()
    }

    /// Lists the outcomes that fail, drops those that pass and the `strays`, and writes the file.
    /// The entries of cases that did not run stay. Returns how many entries there are.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn update(&mut self, outcomes: &[Outcome], strays: &[String]) -> Result<usize> {
        for (outcome, entry) in outcomes.iter().zip(self.entries_of(outcomes)) {
            if fails(outcome) || outcome.verdict == Verdict::Passed {
                let comments = entry.and_then(|entry| self.entries.remove(&entry));
                if fails(outcome) {
                    self.entries
                        .insert(self.name_of(outcome), comments.unwrap_or_default());
                }
            }
        }
        self.entries.retain(|entry, _| !strays.contains(entry));
        self.save()?;
        Ok(self.entries.len())
    }

    /// The entry for each outcome. Letter case counts only between two cases that differ by it.
    fn entries_of(&self, outcomes: &[Outcome]) -> Vec<Option<String>> {
        let names: Vec<_> = outcomes
            .iter()
            .map(|outcome| self.name_of(outcome))
            .collect();
        let exact: HashSet<_> = names.iter().collect();
        let others = self.entries.keys().filter(|entry| !exact.contains(entry));
        let others: HashMap<_, _> = others.map(|entry| (entry.to_lowercase(), entry)).collect();
        let entry = |name: &String| match self.entries.contains_key(name) {
            true => Some(name.clone()),
            false => others.get(&name.to_lowercase()).map(|&entry| entry.clone()),
        };
        names.iter().map(entry).collect()
    }

    fn name_of(&self, outcome: &Outcome) -> String {
        match file_of(&outcome.name) {
            Some(file) => format!(
                "{}{}",
                self.relative_path(Path::new(file)),
                &outcome.name[file.len()..]
            ),
            None => outcome.name.clone(),
        }
    }
}

fn fails(outcome: &Outcome) -> bool {
    matches!(outcome.verdict, Verdict::Failed(_) | Verdict::Broken(_))
        && !outcome.ruleset.is_empty()
}

//! Holding outcomes against a baseline, so that a run fails only when something changes.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Outcome, Verdict};
use crate::format::{Baseline, Entry, Line, Miss, Suite, file_of};
use crate::source::{Error, Place, Result};

/// What a baseline makes of an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// It fails, and no worse than is listed.
    KnownFailure,
    /// It fails and is not listed, or it does worse than is listed: see [`Outcome::regression`].
    NewFailure,
    /// It passes, and is listed as failing.
    NewPass,
}

impl Baseline {
    /// Gives each outcome its standing. A case that is itself at fault is never excused.
    pub fn judge(&self, outcomes: &mut [Outcome]) {
        let (names, counted) = (self.names_listed(outcomes), self.counted(outcomes));
        for ((outcome, name), is_counted) in outcomes.iter_mut().zip(names).zip(counted) {
            let listed = name
                .filter(|_| is_counted)
                .map(|name| &self.lines[&name].entry);
            let now = entry_of(outcome);
            let regression = listed.filter(|listed| !is_as_good(now.as_ref(), listed));
            outcome.regression = regression.map(|listed| {
                let now = now
                    .as_ref()
                    .map_or("does not run".to_owned(), Entry::to_string);
                format!("the baseline says that it {listed}, and it {now}")
            });
            outcome.standing = match (&outcome.verdict, listed) {
                _ if regression.is_some() => Some(Standing::NewFailure),
                (Verdict::Passed, Some(Entry::Passes(_)) | None) | (Verdict::Skipped(_), _) => None,
                (Verdict::Passed, Some(_)) => Some(Standing::NewPass),
                (_, Some(_)) => Some(Standing::KnownFailure),
                (_, None) => (!outcome.ruleset.is_empty()).then_some(Standing::NewFailure),
            };
        }
    }

    /// Whether each outcome can be held against its entry. One baseline may serve the ports of
    /// several rulesets, so a ruleset whose every case was skipped is left out, as long as
    /// something that is listed did run.
    fn counted(&self, outcomes: &[Outcome]) -> Vec<bool> {
        let ran = |outcome: &Outcome| !matches!(outcome.verdict, Verdict::Skipped(_));
        let rulesets: HashSet<_> = outcomes
            .iter()
            .filter(|it| ran(it))
            .map(|it| &it.ruleset)
            .collect();
        let mut listed = outcomes.iter().zip(self.names_listed(outcomes));
        let none_ran = !listed.any(|(outcome, name)| name.is_some() && ran(outcome));
        outcomes
            .iter()
            .map(|it| none_ran || rulesets.contains(&it.ruleset))
            .collect()
    }

    /// The entries whose cases are gone. A run can tell only of what it had in full: those
    /// `folders`, or with `None` the shipped suite.
    #[must_use]
    pub fn strays(&self, outcomes: &[Outcome], folders: Option<&[Place]>) -> Vec<String> {
        let found: HashSet<_> = self.names_listed(outcomes).into_iter().flatten().collect();
        let paths = folders
            .into_iter()
            .flatten()
            .map(|folder| self.relative_path(folder.path()).to_lowercase());
        let paths: Vec<_> = paths.collect();
        let read = outcomes
            .iter()
            .filter(|it| !it.ruleset.is_empty())
            .map(|it| self.name_of(it));
        let read: HashSet<_> = read
            .filter_map(|name| Some(file_of(&name)?.to_owned()))
            .collect();
        let was_sought = |entry: &str| {
            let Some(file) = file_of(entry) else {
                return folders.is_none();
            };
            let lower_case = PathBuf::from(file.to_lowercase());
            let mut below = paths
                .iter()
                .filter_map(|folder| lower_case.strip_prefix(folder).ok());
            // A search passes over hidden folders, so a file that is still there is no stray,
            // unless it was read and has lost that ruleset.
            below.any(|below| !below.starts_with(".."))
                && (read.contains(file) || !self.folder().join(file).exists())
        };
        let strays = self
            .lines
            .keys()
            .filter(|entry| !found.contains(*entry) && was_sought(entry));
        strays.cloned().collect()
    }

    /// A warning for each of the `strays`, and for each other entry that names no case at all,
    /// which shows whatever was run. One more tells of entries that would excuse any failure.
    #[must_use]
    pub fn warnings(&self, outcomes: &[Outcome], strays: &[String], suite: &Suite) -> Vec<Error> {
        let files = suite.case_files().unwrap_or_default();
        let shipped: HashSet<_> = files.iter().map(|(name, _)| name.as_str()).collect();
        let is_unknown = |name: &str| {
            let case = name.rsplit_once('@').map_or(name, |(case, _)| case);
            file_of(name).is_none() && !shipped.contains(&*case.to_lowercase())
        };
        let gone = self
            .lines
            .keys()
            .filter(|name| strays.contains(name) || is_unknown(name));
        gone.map(|name| {
            self.blame(
                name,
                Error::new(format!("there is no case {name} any more")),
            )
        })
        .chain(self.vague_entries(outcomes))
        .collect()
    }

    fn vague_entries(&self, outcomes: &[Outcome]) -> Option<Error> {
        let listed = outcomes.iter().zip(self.names_listed(outcomes));
        let failed = listed.filter(|(it, _)| matches!(it.verdict, Verdict::Failed(_)));
        let mut vague =
            failed
                .filter_map(|(_, name)| name)
                .filter(|name| match &self.lines[name].entry {
                    Entry::Fails(misses) => misses.is_empty() && !self.is_outdated(),
                    entry => *entry == Entry::Crashes,
                });
        let first = vague.next()?;
        let others = match vague.count() {
            0 => String::new(),
            more => format!(" and {more} more"),
        };
        let why = format!("{first}{others} may fail in any way; --write-baseline records how");
        Some(self.blame(&first, Error::new(why)))
    }

    /// Lists how each outcome went, drops the `strays` and what is now skipped, and writes the
    /// file in the newest format. The entries of other cases stay. Returns how many of all the
    /// entries are known failures.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn update(&mut self, outcomes: &[Outcome], strays: &[String]) -> Result<usize> {
        self.rewrite(|baseline| {
            baseline.lines.retain(|name, _| !strays.contains(name));
            baseline.record(outcomes);
        })?;
        let entries = self.lines.values().map(|line| &line.entry);
        Ok(entries.filter(|it| !matches!(it, Entry::Passes(_))).count())
    }

    fn record(&mut self, outcomes: &[Outcome]) {
        let (names, counted) = (self.names_listed(outcomes), self.counted(outcomes));
        for ((outcome, name), is_counted) in outcomes.iter().zip(names).zip(counted) {
            let entry = entry_of(outcome);
            if entry.is_none() && !(is_counted && matches!(outcome.verdict, Verdict::Skipped(_))) {
                continue;
            }
            let old = name.and_then(|name| self.lines.remove(&name));
            let comments = old.map(|old| old.comments).unwrap_or_default();
            if let Some(entry) = entry {
                self.lines.insert(
                    self.name_of(outcome),
                    Line {
                        entry,
                        comments,
                        number: 0,
                    },
                );
            }
        }
    }

    /// The name under which each outcome is listed. Letter case counts only between two cases that differ by it.
    fn names_listed(&self, outcomes: &[Outcome]) -> Vec<Option<String>> {
        let names: Vec<_> = outcomes
            .iter()
            .map(|outcome| self.name_of(outcome))
            .collect();
        let exact: HashSet<_> = names.iter().collect();
        let others = self.lines.keys().filter(|entry| !exact.contains(entry));
        let others: HashMap<_, _> = others.map(|entry| (entry.to_lowercase(), entry)).collect();
        let entry = |name: &String| match self.lines.contains_key(name) {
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

/// How a baseline would list an outcome. A skip and a faulty case have no entry.
fn entry_of(outcome: &Outcome) -> Option<Entry> {
    match &outcome.verdict {
        Verdict::Passed => Some(Entry::Passes(outcome.compared_columns)),
        Verdict::Failed(_) => Some(Entry::Fails(outcome.misses.clone())),
        Verdict::Broken(error) => error.in_ruleset.then_some(Entry::Crashes),
        Verdict::Skipped(_) => None,
    }
}

fn is_as_good(now: Option<&Entry>, listed: &Entry) -> bool {
    match (now, listed) {
        (None, _) => false,
        (Some(Entry::Passes(now)), Entry::Passes(before)) => now >= before,
        (Some(Entry::Passes(_)), _) | (Some(_), Entry::Crashes) => true,
        (Some(Entry::Fails(now)), Entry::Fails(before)) => {
            let is_known = |miss: &Miss| before.iter().any(|known| known.covers(miss, now));
            before.is_empty() || now.iter().all(is_known)
        }
        (Some(_), _) => false,
    }
}

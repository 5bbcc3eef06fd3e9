//! Snapshots: what an authored case did last time, in insta's format.

mod check;
mod hash;
mod page;
mod pending;

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub(super) use check::SnapshotCheck;
pub use pending::Pending;

use crate::format::hltas::Script;
use crate::format::{Job, Selection};
use crate::source::yaml::quoted;
use crate::source::{Error, Place, Result, limits};

/// The folder beside a case that holds its snapshots.
const FOLDER: &str = "snapshots";

/// What to do about snapshots when a job is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Snapshots {
    /// Leave them out of the verdict.
    Ignore,
    /// Fail on a changed or missing one, and write nothing.
    Check,
    /// Fail as well, and leave the new page as a `.snap.new` for review.
    Propose,
    /// Write a missing one as accepted. A changed one is proposed.
    Create,
    /// As [`Check`](Self::Check), but one of an older format that still holds is rewritten in the
    /// newest.
    Upgrade,
}

/// A snapshot that is changed or missing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SnapshotChange {
    /// Its file.
    pub file: String,
    /// The accepted page, if there is one.
    pub old: Option<String>,
    /// The page as it is now.
    pub new: String,
    /// The new page was left for review.
    pub proposed: bool,
}

impl SnapshotChange {
    /// Tells this new page from another.
    pub(super) fn hash(&self) -> u32 {
        hash::Fnv::default().with(&self.new).0 as u32
    }

    /// The rows of the case's table, from 0, whose paragraph the accepted page lacks.
    pub(super) fn changed_rows(&self) -> Vec<usize> {
        let old = self.old.as_deref().unwrap_or_default();
        let old: HashSet<_> = old.split("\n\n").collect();
        let after_title = self.new.split("\n\n").skip(1).enumerate();
        let changed = after_title.filter(|(_, paragraph)| !old.contains(paragraph));
        changed.map(|(row, _)| row).collect()
    }

    /// The change as the lines of a diff, each with its mark: `-`, `+` or a space.
    #[must_use]
    pub fn diff(&self) -> Vec<(char, String)> {
        const CONTEXT: usize = 2;
        self.diff_with_context(CONTEXT)
    }

    /// The same with every line of both pages.
    #[must_use]
    #[doc(hidden)]
    pub fn whole_diff(&self) -> Vec<(char, String)> {
        self.diff_with_context(self.new.lines().count())
    }

    fn diff_with_context(&self, context: usize) -> Vec<(char, String)> {
        let old = self.old.as_ref().map(|old| format!("{old}\n"));
        let (old, new) = (old.unwrap_or_default(), format!("{}\n", self.new));
        let diff = similar::TextDiff::from_lines(&old, &new);
        let mut lines = Vec::new();
        for group in diff.grouped_ops(context) {
            if !lines.is_empty() {
                lines.push((' ', "...".to_owned()));
            }
            for change in group.iter().flat_map(|op| diff.iter_changes(op)) {
                let mark = change.tag().to_string().parse().unwrap_or(' ');
                lines.push((mark, change.value().trim_end().to_owned()));
            }
        }
        lines
    }
}

impl fmt::Display for SnapshotChange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let state = self.old.as_ref().map_or("is missing", |_| "has changed");
        write!(f, "the snapshot {} {state}", self.file)
    }
}

impl Job {
    /// Where its snapshot lives, if it is an authored case's.
    #[must_use]
    pub fn snapshot(&self) -> Place {
        let case = &self.case.place;
        // A script often has the name of the case that plays it.
        let stem = match Script::is_at(case) {
            true => case.path().file_name(),
            false => case.path().file_stem(),
        };
        let stem = stem.unwrap_or_default().display();
        let file = format!("{stem}@{}.snap", self.ruleset_label()).replace('\\', "_");
        case.folder().join(FOLDER).join(&file)
    }
}

impl Selection {
    /// The snapshots, in folders that are selected whole, that no case owns.
    ///
    /// # Errors
    /// If such a folder cannot be listed.
    pub fn stray_snapshots(&self) -> Result<Vec<Place>> {
        // Which snapshots an unreadable case owns is unknown.
        if !self.unreadable.is_empty() {
            return Ok(Vec::new());
        }
        let authored = self.jobs.iter().filter(|job| job.case.is_authored());
        let owned: HashSet<_> = authored.map(|job| job.snapshot().identity()).collect();
        let mut strays = Vec::new();
        for folder in &self.whole_folders {
            strays.extend(folder.files_below()?.into_iter().filter(|file| {
                let path = file.path();
                path.extension()
                    .is_some_and(|extension| extension == "snap")
                    && path.parent().is_some_and(|folder| folder.ends_with(FOLDER))
                    && !owned.contains(&file.identity())
                    && !belongs_to_a_script(file)
            }));
        }
        Ok(strays)
    }
}

/// A folder's scripts are not selected with its cases, but may have been run by name.
fn belongs_to_a_script(snapshot: &Place) -> bool {
    let name = snapshot
        .path()
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let owner = name
        .rsplit_once('@')
        .map(|(owner, _)| snapshot.folder().folder().join(owner));
    owner.is_some_and(|owner| Script::is_at(&owner) && owner.exists())
}

fn proposal_of(snapshot: &Path) -> PathBuf {
    snapshot.with_extension("snap.new")
}

fn with_header(case: &Place, page: &str) -> String {
    let name = case.path().file_name().unwrap_or_default().display();
    let source = quoted(&format!("../{name}"));
    format!("---\nsource: {source}\n---\n{page}\n")
}

/// The page in a snapshot file, if there is such a file.
fn read(place: &Place) -> Result<Option<String>> {
    if !place.exists() {
        return Ok(None);
    }
    let text = place.text(limits::TEXT_BYTES)?;
    // insta reads only from disk, and prints advice unless the very first line is `---`.
    let bytes = place.bytes(limits::TEXT_BYTES)?;
    let is_plain = bytes.starts_with(b"---\n") || bytes.starts_with(b"---\r\n");
    let by_insta = place.disk_path().filter(|_| is_plain).and_then(|path| {
        let snapshot = insta::Snapshot::from_file(path).ok()?;
        Some(snapshot.as_text()?.to_string())
    });
    let after_header = text
        .strip_prefix("---\n")
        .and_then(|rest| rest.split_once("\n---\n"));
    let page = by_insta.or_else(|| Some(after_header?.1.to_owned()));
    let no_snapshot = || Error::new("this is no snapshot; delete it to have a new one proposed");
    let page = page.ok_or_else(no_snapshot).and_then(|page| {
        page::Format::of(&page)?;
        Ok(page.trim_end().to_owned())
    });
    page.map(Some).map_err(|error| error.in_file(place))
}

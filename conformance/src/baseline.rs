//! Baselines: the failures that are known, so that a run fails only when something changes.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{Error, Existing, Outcome, Place, Result, Verdict, limits, write_whole};

/// The newest version of the format.
const FORMAT: u32 = 1;
/// How the first line begins. The version follows.
const HEADER: &str = "strafekit baseline";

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

/// A file of the jobs that are known to fail, a line each.
///
/// A shipped case stands under its name. Any other stands under its path from the baseline's
/// folder, so that it does not matter where a run starts.
#[derive(Clone, Debug)]
pub struct Baseline {
    path: PathBuf,
    /// Each entry, with the comments above it.
    entries: BTreeMap<String, String>,
    /// The comments below the last entry.
    closing_words: String,
}

impl Baseline {
    /// Reads a file. If it `may_be_new`, one that is missing or empty has no entries.
    ///
    /// # Errors
    /// If it cannot be read, is no baseline, or is of a newer format.
    pub fn read(place: &Place, may_be_new: bool) -> Result<Self> {
        let text = match (place.exists(), may_be_new) {
            (true, _) => place.text(limits::TEXT_BYTES)?,
            (false, true) => "".into(),
            (false, false) => {
                return Err(
                    Error::new("there is no such baseline; --write-baseline makes one")
                        .in_file(place),
                );
            }
        };
        let is_new = may_be_new && text.trim().is_empty();
        Self::parse(place, &if is_new { header().into() } else { text })
    }

    /// Reads text as if it were the baseline at `place`.
    ///
    /// # Errors
    /// If it is no baseline, or is of a newer format.
    pub fn parse(place: &Place, text: &str) -> Result<Self> {
        let mut lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty());
        let (number, first) = lines.next().unwrap_or((1, ""));
        let refuse = |why: String, number: usize| Error::new(why).on_line(number).in_file(place);
        match version(first) {
            Some(FORMAT) => {}
            Some(newer @ FORMAT..) => {
                return Err(refuse(
                    format!(
                        "this is baseline format {newer}, and this strafekit reads up to {FORMAT}"
                    ),
                    number,
                ));
            }
            _ => {
                return Err(refuse(
                    format!("this is no baseline: one begins `{HEADER} {FORMAT}`"),
                    number,
                ));
            }
        }
        let mut entries = BTreeMap::<_, String>::new();
        let mut comments = String::new();
        for (number, line) in lines {
            let name = match line.as_bytes() {
                [b'#', ..] => {
                    comments.extend([line, "\n"]);
                    continue;
                }
                [b'"', ..] => serde_json::from_str(line)
                    .map_err(|_| refuse("this name's quotes are damaged".to_owned(), number))?,
                _ => {
                    let (name, remark) = line.split_at(line.find(" #").unwrap_or(line.len()));
                    if !remark.is_empty() {
                        comments.extend([remark.trim(), "\n"]);
                    }
                    name.trim_end().replace('\\', "/")
                }
            };
            entries
                .entry(name)
                .or_default()
                .push_str(&std::mem::take(&mut comments));
        }
        Ok(Self {
            path: place.path().to_owned(),
            entries,
            closing_words: comments,
        })
    }

    /// Whether a file is a baseline of any version, whatever it is called.
    pub(crate) fn is_at(place: &Place) -> bool {
        let text = place.text(limits::TEXT_BYTES);
        text.is_ok_and(|text| version(text.trim_start()).is_some())
    }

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
            .map(|folder| self.way_to(folder.path()).to_lowercase());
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
        let mut text = header();
        for (name, comments) in &self.entries {
            text.extend([comments, &written(name), "\n"]);
        }
        text.push_str(&self.closing_words);
        write_whole(&self.path, text.as_bytes(), Existing::Replace)?;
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
                self.way_to(Path::new(file)),
                &outcome.name[file.len()..]
            ),
            None => outcome.name.clone(),
        }
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The path from the baseline's folder to a file or folder, written with `/`.
    fn way_to(&self, path: &Path) -> String {
        let [from, to] = [self.folder(), path].map(steps_from_the_root);
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let up = from[shared..].iter().map(|_| "..");
        let way: Vec<_> = up.chain(to[shared..].iter().map(String::as_str)).collect();
        way.join("/")
    }
}

fn header() -> String {
    format!("{HEADER} {FORMAT}: the cases that are known to fail\n")
}

fn version(first_line: &str) -> Option<u32> {
    let (start, rest) = first_line.split_at_checked(HEADER.len())?;
    let digits = rest
        .trim_start()
        .split(|letter: char| !letter.is_ascii_digit())
        .next()?;
    digits
        .parse()
        .ok()
        .filter(|_| start.eq_ignore_ascii_case(HEADER))
}

fn fails(outcome: &Outcome) -> bool {
    matches!(outcome.verdict, Verdict::Failed(_) | Verdict::Broken(_))
        && !outcome.ruleset.is_empty()
}

/// A name as a line. One that would be misread is quoted as in JSON.
fn written(name: &str) -> String {
    let is_odd = |letter: char| letter.is_control() || letter == '\\';
    match name.starts_with(['#', '"'])
        || name.trim() != name
        || name.contains(is_odd)
        || name.contains(" #")
    {
        true => serde_json::Value::from(name).to_string(),
        false => name.to_owned(),
    }
}

/// The case file in a job's name, unless the name is a shipped case's.
pub(crate) fn file_of(name: &str) -> Option<&str> {
    let without_ruleset = name.rsplit_once('@').map(|(file, _)| file);
    let is_file = |file: &&str| crate::suite::is_case_file(Path::new(file));
    Some(name)
        .filter(is_file)
        .or(without_ruleset.filter(is_file))
}

fn steps_from_the_root(path: &Path) -> Vec<String> {
    let mut steps = Vec::new();
    for part in std::env::current_dir()
        .unwrap_or_default()
        .join(path)
        .components()
    {
        match part {
            Component::ParentDir => _ = steps.pop(),
            part => steps.push(part.as_os_str().to_string_lossy().into_owned()),
        }
    }
    steps
}

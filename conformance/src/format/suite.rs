//! Finding cases: the shipped ones by name, and anyone's by path.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;

use crate::format::{Baseline, Case, Written};
use crate::source::{EmbeddedFiles, Error, Place, Result};

/// The folders of a suite that hold cases. A case's name is its path below one of them.
const CASE_FOLDERS: [&str; 2] = ["recordings", "cases"];

/// The shipped cases, recordings, maps and claims.
#[derive(Clone, Debug)]
pub struct Suite {
    root: Place,
}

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

/// What some paths and filters select.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Selection {
    /// The jobs, in order.
    pub jobs: Vec<Job>,
    /// The case files that cannot be read: each one's name, and why.
    pub unreadable: Vec<(String, Error)>,
    /// The folders of which every case is selected.
    pub whole_folders: Vec<Place>,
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

    fn matches(&self, filter: &str) -> bool {
        self.name.to_lowercase().contains(filter)
            || self.ruleset_label() == filter
            || self
                .case
                .claims
                .iter()
                .any(|id| id.text.starts_with(filter) && filter.contains('.'))
    }
}

impl Suite {
    /// The suite in a folder that holds `recordings/`, `cases/` and `claims/`.
    pub fn in_folder(folder: impl AsRef<Path>) -> Self {
        Self::at(Place::on_disk(folder.as_ref()))
    }

    /// The suite in such a folder, wherever that is. Whatever is selected or loaded through the
    /// suite has the folder's [observer](Place::observed).
    #[must_use]
    pub fn at(root: Place) -> Self {
        Self { root }
    }

    /// The suite that a binary carries.
    #[must_use]
    pub fn embedded(files: EmbeddedFiles) -> Self {
        Self::at(Place::embedded(files))
    }

    /// The folder that holds it.
    #[must_use]
    pub fn root(&self) -> &Place {
        &self.root
    }

    /// A path as a user typed it.
    pub(crate) fn typed(&self, path: &str) -> Place {
        Place::typed(path).observed_like(&self.root)
    }

    /// A shipped map by its bare name, such as `kz_lab`.
    #[must_use]
    pub fn map(&self, name: &str) -> Option<Place> {
        let stem = name.to_lowercase();
        let stem = stem.strip_suffix(".bsp").unwrap_or(&stem);
        let place = self.root.join(&format!("recordings/maps/{stem}.bsp"));
        (!name.contains(['/', '\\']) && place.exists()).then_some(place)
    }

    /// Selects cases. An argument is a file or folder if there is one of that name. Otherwise it
    /// is a shipped case's name, or a filter: a part of a name, a ruleset, or a claim's id. With
    /// no argument, the whole suite is selected.
    ///
    /// # Errors
    /// If an argument finds no case.
    pub fn select(&self, arguments: &[String]) -> Result<Selection> {
        let mut all = Selection::default();
        if arguments.is_empty() {
            all = read(self.case_files()?);
            all.whole_folders.push(self.root.clone());
        }
        for argument in arguments {
            let found = self.select_one(argument)?;
            all.jobs.extend(found.jobs);
            all.unreadable.extend(found.unreadable);
            all.whole_folders.extend(found.whole_folders);
        }
        let mut seen = HashSet::new();
        let identity = |job: &Job| (job.case.place.identity(), job.ruleset.text.to_lowercase());
        all.jobs.retain(|job| seen.insert(identity(job)));
        Ok(all)
    }

    fn select_one(&self, argument: &str) -> Result<Selection> {
        let place = self.typed(argument);
        if place.exists() {
            return select_path(&place);
        }
        let (stem, ruleset) = argument.rsplit_once('@').unwrap_or((argument, ""));
        let of_that_ruleset = |mut found: Selection| {
            let is_wanted = |job: &Job| job.ruleset_label().eq_ignore_ascii_case(ruleset);
            found
                .jobs
                .retain(|job| ruleset.is_empty() || is_wanted(job));
            found
        };
        let filter = stem.to_lowercase().replace('\\', "/");
        let shipped = self.case_files()?;
        let found = if self.typed(stem).exists() {
            select_path(&self.typed(stem))?
        } else if let Some(exact) = shipped.iter().find(|(name, _)| *name == filter) {
            read(vec![exact.clone()])
        } else {
            let mut found = read(shipped.clone());
            found.jobs.retain(|job| job.matches(&filter));
            found.unreadable.retain(|(name, _)| name.contains(&filter));
            found
        };
        match of_that_ruleset(found) {
            found if found.jobs.len() + found.unreadable.len() > 0 => Ok(found),
            _ if is_case_file(Path::new(stem)) || stem.starts_with(['.', '/']) => {
                Err(Error::new("there is no such file or folder").in_file(argument))
            }
            _ => {
                let names = shipped.iter().map(|(name, _)| name);
                Err(Error::unknown("case, path or filter", argument, names))
            }
        }
    }

    /// Every shipped case's name and file.
    fn case_files(&self) -> Result<Vec<(String, Place)>> {
        let mut named = Vec::new();
        let folders = CASE_FOLDERS.map(|folder| self.root.join(folder));
        for folder in folders.iter().filter(|folder| folder.exists()) {
            for place in folder.files_below()? {
                let below = place.path().strip_prefix(folder.path());
                if let Some(below) = below.ok().filter(|below| is_case_file(below)) {
                    let name = below.with_extension("").display().to_string();
                    named.push((name.replace('\\', "/"), place));
                }
            }
        }
        Ok(named)
    }
}

fn select_path(place: &Place) -> Result<Selection> {
    if !place.path().is_dir() {
        return Ok(read(vec![(place.to_string(), place.clone())]));
    }
    let files = place.files_below()?.into_iter();
    let cases = files.filter(|file| is_case_file(file.path()));
    let cases: Vec<_> = cases.map(|file| (file.to_string(), file)).collect();
    let mut found = read(cases);
    let is_baseline = |name: &str| Baseline::is_at(&Place::on_disk(name));
    found.unreadable.retain(|(name, _)| !is_baseline(name));
    if found.jobs.is_empty() && found.unreadable.is_empty() {
        let none = Error::new("there is no case (a .yaml or .yml file) in this folder");
        return Err(none.in_file(place.path().display()));
    }
    found.whole_folders.push(place.clone());
    Ok(found)
}

/// YAML of the project's other kinds is told apart by a second extension.
pub(crate) fn is_case_file(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let stem = name.strip_suffix(".yaml").or(name.strip_suffix(".yml"));
    stem.is_some_and(|stem| !stem.ends_with(".claims"))
}

fn read(files: Vec<(String, Place)>) -> Selection {
    let read_one = |(name, place): (String, Place)| (name, Case::read(&place));
    let cases: Vec<_> = files.into_par_iter().map(read_one).collect();
    let mut selection = Selection::default();
    for (name, case) in cases {
        match case {
            Ok(case) => selection.jobs.extend(Job::all_of(&name, case)),
            Err(error) => selection.unreadable.push((name, error)),
        }
    }
    selection
}

/// The case file in a job's name, unless the name is a shipped case's.
pub(crate) fn file_of(name: &str) -> Option<&str> {
    let without_ruleset = name.rsplit_once('@').map(|(file, _)| file);
    let is_file = |file: &&str| is_case_file(Path::new(file));
    Some(name)
        .filter(is_file)
        .or(without_ruleset.filter(is_file))
}

//! Finding cases: the shipped ones by name, and anyone's by path.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::hltas::Script;
use super::suite::is_case_file;
use super::{Baseline, Case, Job, Suite};
use crate::source::{Error, Place, Result};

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
    /// Each argument that was no path, with how many of the shipped suite's jobs it selects.
    /// With no argument at all, there is one that is empty.
    pub shipped: Vec<(String, usize)>,
    /// Where an argument may not have selected what was meant.
    pub warnings: Vec<Error>,
}

impl Selection {
    fn len(&self) -> usize {
        self.jobs.len() + self.unreadable.len()
    }

    fn add(&mut self, more: Self) {
        self.jobs.extend(more.jobs);
        self.unreadable.extend(more.unreadable);
        self.whole_folders.extend(more.whole_folders);
        self.shipped.extend(more.shipped);
        self.warnings.extend(more.warnings);
    }

    /// Only the jobs of that ruleset, if one is named.
    fn under(mut self, ruleset: &str) -> Self {
        let is_wanted = |job: &Job| job.ruleset_label().eq_ignore_ascii_case(ruleset);
        if !ruleset.is_empty() {
            self.jobs.retain(is_wanted);
            self.whole_folders.clear();
        }
        self
    }
}

impl Suite {
    /// Selects cases. An argument is a file or folder if there is one of that name. Otherwise it
    /// is a shipped case's name, or a filter: a part of a name, a ruleset, or a claim's id. It
    /// also selects a case file that it names but for the extension. With no argument, the whole
    /// suite is selected.
    ///
    /// # Errors
    /// If an argument finds no case.
    pub fn select(&self, arguments: &[String]) -> Result<Selection> {
        let mut all = Selection::default();
        if arguments.is_empty() {
            all = read(self.case_files()?);
            all.whole_folders = self.case_folders();
            all.shipped.push((String::new(), all.len()));
        }
        for argument in arguments {
            all.add(self.select_one(argument)?);
        }
        let mut seen = HashSet::new();
        let identity = |job: &Job| (job.case.place.identity(), job.ruleset.text.to_lowercase());
        all.jobs.retain(|job| seen.insert(identity(job)));
        Ok(all)
    }

    fn select_one(&self, argument: &str) -> Result<Selection> {
        // As from a shell's variable that is not set.
        if argument.is_empty() {
            let why = Error::new("an argument is empty, so it selects the whole shipped suite");
            let mut all = self.select(&[])?;
            all.warnings.push(why);
            return Ok(all);
        }
        if self.typed(argument).exists() {
            return select_path(&self.typed(argument));
        }
        let (stem, ruleset) = argument.rsplit_once('@').unwrap_or((argument, ""));
        let found = match self.typed(stem) {
            place if place.exists() => select_path(&place)?.under(ruleset),
            _ => self.select_by_name(stem, ruleset)?,
        };
        if found.len() > 0 {
            return Ok(found);
        }
        let is_script = Script::is_at(&self.typed(stem));
        if is_case_file(Path::new(stem)) || is_script || stem.starts_with(['.', '/']) {
            return Err(Error::new("there is no such file or folder").in_file(argument));
        }
        let names = self.case_files()?.into_iter().map(|(name, _)| name);
        Err(Error::unknown("case, path or filter", argument, names))
    }

    /// The user's own case of that name, and then the shipped ones that it selects.
    fn select_by_name(&self, name: &str, ruleset: &str) -> Result<Selection> {
        let own = self.own_cases(name).into_iter();
        let own: Vec<_> = own.map(|file| (file.to_string(), file)).collect();
        let shipped = self.select_shipped(name)?.under(ruleset);
        let mut found = read(own.clone()).under(ruleset);
        if shipped.len() == 0 {
            return Ok(found);
        }
        let is_shipped = |file: &Place| {
            shipped
                .jobs
                .iter()
                .any(|job| job.case.place.identity() == file.identity())
        };
        for (file, _) in own.iter().filter(|(_, file)| !is_shipped(file)) {
            let both = format!(
                "`{name}` names both this case and shipped ones; `{file}` selects it alone"
            );
            found.warnings.push(Error::new(both).in_file(file));
        }
        if name.ends_with(['/', '\\']) {
            let instead =
                "there is no such folder, so this selects the shipped cases whose names hold it";
            found.warnings.push(Error::new(instead).in_file(name));
        }
        found.shipped.push((name.to_owned(), shipped.len()));
        found.add(shipped);
        Ok(found)
    }

    /// The case files that have a name but for the extension, in any letter case.
    fn own_cases(&self, name: &str) -> Vec<Place> {
        let typed = self.typed(name);
        let (folder, stem) = (typed.folder(), typed.path().file_name().unwrap_or_default());
        let listed = std::fs::read_dir(Path::new(".").join(folder.path()))
            .into_iter()
            .flatten();
        let files = listed
            .flatten()
            .map(|entry| PathBuf::from(entry.file_name()));
        let is_named = |file: &PathBuf| {
            is_case_file(file)
                && file
                    .file_stem()
                    .is_some_and(|it| it.eq_ignore_ascii_case(stem))
        };
        let files: BTreeSet<_> = files.filter(is_named).collect();
        files
            .iter()
            .map(|file| folder.join(&file.to_string_lossy()))
            .collect()
    }

    fn select_shipped(&self, filter: &str) -> Result<Selection> {
        let filter = filter.to_lowercase().replace('\\', "/");
        let files = self.case_files()?;
        if let Some(exact) = files.iter().find(|(name, _)| *name == filter) {
            return Ok(read(vec![exact.clone()]));
        }
        let mut found = read(files);
        found.jobs.retain(|job| job.matches(&filter));
        found.unreadable.retain(|(name, _)| name.contains(&filter));
        Ok(found)
    }
}

fn select_path(place: &Place) -> Result<Selection> {
    if !place.path().is_dir() {
        return Ok(read(vec![(place.to_string(), place.clone())]));
    }
    let files = place.files_below()?.into_iter();
    let (cases, others): (Vec<_>, Vec<_>) = files.partition(|file| is_case_file(file.path()));
    let mut found = read(cases.into_iter().map(|it| (it.to_string(), it)).collect());
    let is_baseline = |name: &str| Baseline::is_at(&Place::on_disk(name));
    found.unreadable.retain(|(name, _)| !is_baseline(name));
    let misnamed = others.iter().filter(|file| is_misnamed_case(file.path()));
    let not_run =
        |file| Error::new("this is not run: a case's name ends in .yaml or .yml").in_file(file);
    found.warnings.extend(misnamed.map(not_run));
    if found.len() == 0 {
        let none = Error::new("there is no case (a .yaml or .yml file) in this folder");
        return Err(found
            .warnings
            .pop()
            .unwrap_or(none.in_file(place.path().display())));
    }
    found.whole_folders.push(place.clone());
    Ok(found)
}

/// Notepad adds `.txt` to a name, and fingers swap letters.
fn is_misnamed_case(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    match &*extension.to_lowercase() {
        "txt" => is_case_file(&path.with_extension("")),
        other => ["yalm", "ymal", "yam", "ylm"].contains(&other),
    }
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

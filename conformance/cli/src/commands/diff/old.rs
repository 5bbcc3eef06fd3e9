//! The old version that `--against` names: a file, a folder or a git revision.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use strafekit_conformance::{Case, Error, Job, Options, Overlay, Place, Result, Suite, limits};
use tempfile::TempDir;

use super::git::Revision;

pub(super) struct OldVersion {
    /// Whatever is loaded through it is of the old version.
    pub suite: Suite,
    overlay: Overlay,
    /// The paths that have been looked at through the suite.
    read: Arc<Mutex<BTreeSet<PathBuf>>>,
    /// Holds a revision's files.
    _scratch: Option<TempDir>,
}

impl OldVersion {
    /// `cases` are the arguments that have selected `jobs`.
    pub fn find(
        against: &str,
        cases: &[String],
        jobs: &[Job],
        options: &Options,
        suite: &Suite,
    ) -> Result<Self> {
        let typed = Place::typed(against);
        let (overlay, scratch) = match typed.disk_path().filter(|path| path.exists()) {
            Some(old) if old.is_dir() => (of_folder(old, cases), None),
            Some(old) => (of_file(old, jobs, options)?, None),
            None => {
                let revision = Revision::find(against).map_err(|why| {
                    Error::new(format!("`{against}` is no file or folder, and {why}"))
                })?;
                let scratch = TempDir::with_prefix("strafekit-")?;
                let files = revision.write_changed(&std::path::absolute(scratch.path())?)?;
                (
                    Overlay::default().with(&revision.top, &files),
                    Some(scratch),
                )
            }
        };

        let read = Arc::new(Mutex::new(BTreeSet::new()));
        let (noted, root) = (Arc::clone(&read), suite.root().clone());
        let scratch_path = scratch.as_ref().map(|it| it.path().canonicalize());
        let scratch_path = scratch_path.transpose()?;
        let note = move |path: &Path| {
            // `--watch` would take the removal of a scratch file for a change.
            if !scratch_path.iter().any(|it| path.starts_with(it)) {
                _ = Place::on_disk(path).observed_like(&root).exists();
                let mut noted = noted.lock().unwrap_or_else(PoisonError::into_inner);
                noted.insert(path.to_owned());
            }
        };
        Ok(Self {
            suite: Suite::at(suite.root().clone().observed(note).overlaid(&overlay)),
            overlay,
            read,
            _scratch: scratch,
        })
    }

    /// A job as it was, unless its case did not have that ruleset.
    pub fn job(&self, job: &Job) -> Result<Option<Job>> {
        let place = job.case.place.clone().observed_like(self.suite.root());
        let mut jobs = Job::all_of(&job.name, Case::read(&place.overlaid(&self.overlay))?);
        // A case that has gone from one ruleset to another is compared across them.
        if jobs.len() > 1 || job.case.rulesets.len() > 1 {
            jobs.retain(|old| old.ruleset.text.eq_ignore_ascii_case(&job.ruleset.text));
        }
        Ok(jobs.pop())
    }

    /// Those of the files read so far that differ between the versions.
    pub fn changed_files(&self) -> BTreeSet<String> {
        let bytes = |path: &Path| Place::on_disk(path).bytes(limits::RECORDING_BYTES).ok();
        let differs = |path: &&PathBuf| {
            let old = self.overlay.file_for(path);
            old.is_some_and(|old| bytes(&old) != bytes(path))
        };
        let read = self.read.lock().unwrap_or_else(PoisonError::into_inner);
        let changed = read.iter().filter(differs);
        changed
            .map(|path| Place::on_disk(path).to_string())
            .collect()
    }
}

/// A folder is a copy of the current one, or else of the one folder of cases that is named.
fn of_folder(old: &Path, cases: &[String]) -> Overlay {
    let named = match cases {
        [only] => Some(Path::new(only)).filter(|path| path.is_dir()),
        _ => None,
    };
    let is_inside_old = |folder: &&Path| folder.is_relative() && old.join(folder).is_dir();
    let new = named.filter(|folder| !is_inside_old(folder));
    Overlay::default().with(new.unwrap_or(Path::new(".")), old)
}

/// A file stands for the one of its kind that the options or the cases name. Among several, it
/// stands for the one of its name, or else for the options'.
fn of_file(old: &Path, jobs: &[Job], options: &Options) -> Result<Overlay> {
    let typed = options.variant.iter().chain(&options.mods);
    let typed = typed.chain(&options.configs).map(|it| Place::typed(it));
    let typed = files_like(old, typed);
    let written = jobs.iter().flat_map(|job| {
        let names = job.case.mods.iter().chain([&job.ruleset]);
        let files = names.map(|name| job.case.place.folder().join(&name.text));
        files.chain([job.case.place.clone()])
    });
    let all = &typed | &files_like(old, written);
    let mut namesakes = all.clone();
    namesakes.retain(|file| file.file_name() == old.file_name());
    let Some(new) = [&namesakes, &typed, &all]
        .into_iter()
        .find_map(|files| files.first().filter(|_| files.len() == 1))
    else {
        let names: Vec<_> = all
            .iter()
            .map(|it| Place::on_disk(it).to_string())
            .collect();
        let why = match &*names {
            [first, second, rest @ ..] => {
                let more = if rest.is_empty() { "" } else { ", or another" };
                format!(
                    "this could be the old {first} or the old {second}{more}; give it the name of the one that it stands for"
                )
            }
            _ => format!(
                "no `.{}` file is played that this could be the old version of; name its new version too: as a case, or with --mod, --variant or --exec",
                kind(old)
            ),
        };
        return Err(Error::new(why).in_file(old.display()));
    };
    let overlay = Overlay::default().with(new, old);
    // An old case goes with the mods, maps and recordings beside it.
    Ok(match (new.parent(), old.parent()) {
        (Some(new_folder), Some(old_folder)) if kind(old) == "yaml" => {
            overlay.with(new_folder, old_folder)
        }
        _ => overlay,
    })
}

/// The files on disk that are of the same kind as `old`, each once.
fn files_like(old: &Path, places: impl Iterator<Item = Place>) -> BTreeSet<PathBuf> {
    let file = |place: Place| {
        let path = place.disk_path().filter(|path| kind(path) == kind(old))?;
        path.canonicalize().ok().filter(|path| path.is_file())
    };
    places.filter_map(file).collect()
}

fn kind(file: &Path) -> String {
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    extension.to_lowercase().replace("yml", "yaml")
}

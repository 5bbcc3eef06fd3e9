//! Learns which files some work depends on by seeing what it reads, so no list can go stale.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

/// What a run writes itself. Watching those would start the next run.
const OUTPUTS: [&str; 3] = ["new", "html", "svg"];

/// For the whole process, since the work spreads over threads.
static WATCHING: Mutex<Option<Watched>> = Mutex::new(None);

/// The files and folders that some work looked at, as they were when it did.
#[derive(Debug, Default)]
pub struct Watched(BTreeMap<PathBuf, Stamp>);

#[derive(Debug, PartialEq, Eq)]
enum Stamp {
    Missing,
    /// Its length, and when it was saved.
    File(u64, Option<SystemTime>),
    /// The cases and further folders in it. An editor's scratch files do not count.
    Folder(Vec<OsString>),
}

impl Watched {
    /// Does some work, and gives whatever any [`Place`](crate::Place) looked at meanwhile.
    pub fn during<T>(work: impl FnOnce() -> T) -> (T, Self) {
        *watching() = Some(Self::default());
        let result = work();
        (result, watching().take().unwrap_or_default())
    }

    /// One that has been saved, made or removed since.
    #[must_use]
    pub fn changed(&self) -> Option<&Path> {
        let changed = self.0.iter().find(|(path, old)| Stamp::of(path) != **old);
        changed.map(|(path, _)| path.as_path())
    }
}

fn watching() -> MutexGuard<'static, Option<Watched>> {
    WATCHING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Notes a path before it is read, so that a save in the middle of the work counts.
pub(super) fn note(path: &Path) {
    if let Some(Watched(stamps)) = &mut *watching()
        && !has_extension(path, &OUTPUTS)
    {
        let stamp = || Stamp::of(path);
        stamps.entry(path.to_owned()).or_insert_with(stamp);
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|one| own.eq_ignore_ascii_case(one))
}

impl Stamp {
    fn of(path: &Path) -> Self {
        match fs::metadata(path) {
            Err(_) => Self::Missing,
            Ok(about) if !about.is_dir() => Self::File(about.len(), about.modified().ok()),
            Ok(_) => {
                let entries = fs::read_dir(path).into_iter().flatten().flatten();
                let cases = entries.filter(may_hold_cases);
                let mut names: Vec<_> = cases.map(|entry| entry.file_name()).collect();
                names.sort();
                Self::Folder(names)
            }
        }
    }
}

fn may_hold_cases(entry: &fs::DirEntry) -> bool {
    let (name, is_folder) = (
        entry.file_name(),
        entry.file_type().is_ok_and(|kind| kind.is_dir()),
    );
    !name.as_encoded_bytes().starts_with(b".")
        && (is_folder && name != "snapshots" || has_extension(name.as_ref(), &["yaml", "yml"]))
}

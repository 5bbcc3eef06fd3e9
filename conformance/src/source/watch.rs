//! Learns which files some work depends on by seeing what it reads, so no list can go stale.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use std::time::SystemTime;

/// What a run writes itself. Watching those would start the next run.
const OUTPUTS: [&str; 3] = ["new", "html", "svg"];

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
    /// Notes a path as it is now, unless it is noted already. An [observer](super::Place::observed)
    /// does so before the file is read, so that a save in the middle of the work counts.
    pub fn note(&mut self, path: &Path) {
        if !has_extension(path, &OUTPUTS) {
            let stamp = || Stamp::of(path);
            self.0.entry(path.to_owned()).or_insert_with(stamp);
        }
    }

    /// Notes each of its paths as it is now.
    pub(crate) fn note_again(&mut self) {
        for (path, stamp) in &mut self.0 {
            *stamp = Stamp::of(path);
        }
    }

    /// One that has been saved, made or removed since.
    #[must_use]
    pub fn changed(&self) -> Option<&Path> {
        let changed = self.0.iter().find(|(path, old)| Stamp::of(path) != **old);
        changed.map(|(path, _)| path.as_path())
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
    let name = PathBuf::from(entry.file_name());
    let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
    !super::disk::is_hidden(&name)
        && (is_folder && name != Path::new("snapshots") || has_extension(&name, &["yaml", "yml"]))
}

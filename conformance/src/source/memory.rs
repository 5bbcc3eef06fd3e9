//! A folder of files in memory: those that a binary carries, or that a program supplies.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

pub(super) struct Memory {
    /// Tells its files from those of the same paths elsewhere.
    pub name: String,
    pub files: BTreeMap<PathBuf, Cow<'static, [u8]>>,
}

impl Memory {
    /// The file at that path, or the files below that folder.
    pub fn below(&self, path: &Path) -> impl Iterator<Item = &PathBuf> {
        let later = self.files.range(path.to_owned()..).map(|(file, _)| file);
        later.take_while(move |file| file.starts_with(path))
    }
}

/// A path as [`Memory`] holds it: relative, and without `.` or `..`.
pub(super) fn normalised(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir => _ = plain.pop(),
            _ => {}
        }
    }
    plain
}

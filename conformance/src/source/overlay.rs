//! Other versions of some files on disk, to be read in their place.

use std::path::{Path, PathBuf};

/// Files and folders, each with another that stands for it. What that lacks is read as it is.
#[derive(Clone, Debug, Default)]
pub struct Overlay(Vec<(PathBuf, PathBuf)>);

impl Overlay {
    /// The overlay with one more pair. Earlier pairs go first.
    #[must_use]
    pub fn with(mut self, path: &Path, other: &Path) -> Self {
        self.0.push((resolved(path), resolved(other)));
        self
    }

    /// The files that would stand for a path, whether or not they are there.
    pub(super) fn candidates(&self, path: &Path) -> impl Iterator<Item = PathBuf> {
        let path = resolved(path);
        self.0.iter().filter_map(move |(covered, other)| {
            let below = path.strip_prefix(covered).ok()?;
            Some(other.components().chain(below.components()).collect())
        })
    }

    /// The file that stands for a path, if one does.
    #[must_use]
    pub fn file_for(&self, path: &Path) -> Option<PathBuf> {
        self.candidates(path).find(|file| file.is_file())
    }
}

/// A path from the root, without links or `..` as far as it exists. A file that only the other
/// version has does not.
fn resolved(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let resolve = |start: &Path| {
        let (rest, start) = (path.strip_prefix(start).ok()?, start.canonicalize().ok()?);
        Some(start.components().chain(rest.components()).collect())
    };
    path.ancestors().find_map(resolve).unwrap_or(path.clone())
}

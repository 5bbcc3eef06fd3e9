//! Where a file is: on disk, or inside the binary.

use std::borrow::Cow;
use std::fmt;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use super::{text, watch};
use crate::{Error, Result};

/// Files that a binary carries: each one's path, written with `/`, and its bytes.
pub type EmbeddedFiles = &'static [(&'static str, &'static [u8])];

/// A file or folder, on disk or inside the binary.
#[derive(Clone)]
pub struct Place {
    path: PathBuf,
    embedded: Option<EmbeddedFiles>,
}

impl Place {
    /// A path on disk.
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            embedded: None,
        }
    }

    /// A path as a user typed it. Backslashes separate folders, unless a file has them in its name.
    #[must_use]
    pub fn typed(path: &str) -> Self {
        match Path::new(path) {
            literal if literal.exists() => Self::on_disk(literal),
            _ => Self::on_disk(path.replace('\\', "/")),
        }
    }

    /// The folder that holds all of `files`.
    #[must_use]
    pub fn embedded(files: EmbeddedFiles) -> Self {
        Self {
            path: PathBuf::new(),
            embedded: Some(files),
        }
    }

    /// Its path on disk, or `None` inside the binary.
    #[must_use]
    pub fn disk_path(&self) -> Option<&Path> {
        self.embedded.is_none().then_some(&self.path)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Something in this folder. Either slash separates folders.
    #[must_use]
    pub fn join(&self, relative: &str) -> Self {
        let path = self.path.join(relative.replace('\\', "/"));
        self.at(match self.embedded {
            Some(_) => without_dots(&path),
            None => path,
        })
    }

    /// The folder that holds this file.
    #[must_use]
    pub fn folder(&self) -> Self {
        self.at(self.path.parent().map(Path::to_owned).unwrap_or_default())
    }

    fn at(&self, path: PathBuf) -> Self {
        Self { path, ..*self }
    }

    /// The same for every way of writing one file's path.
    pub(crate) fn identity(&self) -> PathBuf {
        let canonical = self.disk_path().and_then(|path| path.canonicalize().ok());
        canonical.unwrap_or_else(|| self.path.clone())
    }

    /// Whether there is such a file or folder.
    #[must_use]
    pub fn exists(&self) -> bool {
        match self.embedded {
            Some(files) => files.iter().any(|(path, _)| self.holds(path)),
            None => {
                watch::note(&self.path);
                self.path.exists()
            }
        }
    }

    fn holds(&self, embedded_path: &str) -> bool {
        Path::new(embedded_path).starts_with(&self.path)
    }

    /// The file's bytes.
    ///
    /// # Errors
    /// If it cannot be read, or is longer than `most_bytes`.
    pub fn bytes(&self, most_bytes: u64) -> Result<Cow<'static, [u8]>> {
        let read = match self.embedded {
            Some(files) => {
                let found = files.iter().find(|(path, _)| Path::new(path) == self.path);
                let bytes = found.map(|&(_, bytes)| Cow::Borrowed(bytes));
                bytes.ok_or_else(|| Error::new("no such file in the shipped suite"))
            }
            None => read_at_most(&self.path, most_bytes).map(Cow::Owned),
        };
        read.map_err(|error| error.in_file(self))
    }

    /// The file's text, from UTF-8 or UTF-16, with plain line ends and no byte order mark.
    ///
    /// # Errors
    /// As for [`bytes`](Self::bytes), or if it is no text.
    pub fn text(&self, most_bytes: u64) -> Result<Cow<'static, str>> {
        text::decode(self.bytes(most_bytes)?).map_err(|error| error.in_file(self))
    }

    /// Every file below this folder, in order of path. Hidden files and build folders are left out.
    pub(crate) fn files_below(&self) -> Result<Vec<Self>> {
        let mut paths = Vec::new();
        match self.embedded {
            Some(files) => {
                let below = files.iter().filter(|(path, _)| self.holds(path));
                paths.extend(below.map(|(path, _)| PathBuf::from(path)));
            }
            None => walk(&self.path, &mut Vec::new(), &mut paths)?,
        }
        paths.sort();
        Ok(paths.into_iter().map(|path| self.at(path)).collect())
    }
}

impl fmt::Display for Place {
    /// Writes the shortest path that leads there from the current folder.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let here = std::env::current_dir().unwrap_or_default();
        let path = self.path.strip_prefix(here).unwrap_or(&self.path);
        path.strip_prefix(".").unwrap_or(path).display().fmt(f)
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(f)
    }
}

/// The way from a folder to a file, both canonical. On another drive it is the file's own path.
pub(crate) fn relative(file: &Path, folder: &Path) -> PathBuf {
    let pairs = file.components().zip(folder.components());
    let shared = pairs.take_while(|(a, b)| a == b).count();
    let up = match folder.components().count() - shared {
        _ if shared == 0 => return file.to_owned(),
        0 => vec![Component::CurDir],
        levels => vec![Component::ParentDir; levels],
    };
    let down = file.components().skip(shared);
    up.into_iter().chain(down).collect()
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
}

fn read_at_most(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let too_long = || Error::limit("file size", format!("{} MB", most_bytes >> 20));
    watch::note(path);
    let about = fs::metadata(path)?;
    if about.len() > most_bytes {
        return Err(too_long());
    }
    // A device may never end, and a pipe never begin.
    if !about.is_file() && !about.is_dir() {
        let limit = too_long().message;
        let refusal = format!("not a regular file: a device or pipe counts as {limit}");
        return Err(Error::new(refusal));
    }
    let mut bytes = Vec::with_capacity(about.len() as usize + 1);
    let file = File::open(path)?;
    file.take(most_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(too_long());
    }
    Ok(bytes)
}

/// `visited` holds the folders seen so far, so that a link cannot lead round in a circle.
fn walk(folder: &Path, visited: &mut Vec<PathBuf>, files: &mut Vec<PathBuf>) -> Result<()> {
    let blame = |error| Error::from(error).in_file(folder.display());
    let identity = folder.canonicalize().map_err(blame)?;
    let is_build_folder = folder.join("CACHEDIR.TAG").exists();
    if visited.contains(&identity) || (is_build_folder && !visited.is_empty()) {
        return Ok(());
    }
    visited.push(identity);
    watch::note(folder);
    for entry in fs::read_dir(folder).map_err(blame)? {
        let entry = entry.map_err(blame)?;
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        match entry.path() {
            path if path.is_dir() => walk(&path, visited, files)?,
            path => files.push(path),
        }
    }
    Ok(())
}

//! Reading files and folders on disk.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{Error, Result};

/// A file's bytes, to be read a part at a time.
pub(crate) trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

pub(super) fn open(path: &Path, most_bytes: u64) -> Result<File> {
    let about = fs::metadata(path)?;
    if about.len() > most_bytes {
        return Err(too_long(most_bytes));
    }
    // A device may never end, and a pipe never begin.
    if !about.is_file() && !about.is_dir() {
        let limit = too_long(most_bytes).message;
        let refusal = format!("not a regular file: a device or pipe counts as {limit}");
        return Err(Error::new(refusal));
    }
    Ok(File::open(path)?)
}

pub(super) fn read(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let file = open(path, most_bytes)?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most_bytes) as usize + 1);
    file.take(most_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most_bytes {
        return Err(too_long(most_bytes));
    }
    Ok(bytes)
}

/// Every file below a folder, but for hidden files and build folders. `enter` is told of each
/// folder that is listed.
pub(super) fn files_below(folder: &Path, enter: impl Fn(&Path)) -> Result<Vec<PathBuf>> {
    // Several links may lead to one folder.
    let mut listed = HashSet::new();
    let is_wanted = |entry: &DirEntry| {
        let path = entry.path();
        let is_folder = entry.file_type().is_dir();
        let is_build_folder = is_folder && path.join("CACHEDIR.TAG").exists();
        (entry.depth() == 0 || !(is_hidden(path) || is_build_folder))
            && (!is_folder || listed.insert(path.canonicalize().unwrap_or(path.into())))
    };
    let mut files = Vec::new();
    let walk = WalkDir::new(folder).follow_links(true).into_iter();
    for entry in walk.filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => enter(entry.path()),
            Ok(entry) => files.push(entry.into_path()),
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => match error.path().unwrap_or(folder) {
                // An editor's lock on a file is a hidden link that leads nowhere.
                path if is_hidden(path) => {}
                // Any other broken link is reported by whoever wants to read it.
                path if path.is_symlink() && !path.is_dir() => files.push(path.into()),
                path => return Err(Error::new(&error).in_file(path.display())),
            },
        }
    }
    Ok(files)
}

pub(super) fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

pub(super) fn too_long(most_bytes: u64) -> Error {
    Error::limit("file size", format!("{} MB", most_bytes >> 20))
}

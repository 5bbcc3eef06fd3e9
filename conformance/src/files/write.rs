//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::{Error, Result};

/// What to do about a file that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Leave it alone, and fail.
    Keep,
    /// Replace it.
    Replace,
}

/// Writes a file, and the folders that lead to it, so that nobody ever sees a part of it: not
/// after Ctrl-C, a full disk or two runs at once.
///
/// # Errors
/// If it cannot be written, or exists and is to be kept.
pub fn write_whole(path: &Path, bytes: &[u8], existing: Existing) -> Result<()> {
    write_and_rename(path, bytes, existing).map_err(|error| {
        let error = match error.kind() {
            io::ErrorKind::AlreadyExists => Error::new("exists already, and is left as it is"),
            _ => error.into(),
        };
        error.in_file(path.display())
    })
}

fn write_and_rename(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    let folder = path.parent().filter(|folder| folder != &Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made by hand, because a temporary file's own permissions would keep other users out.
    let create = |draft: &Path| fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(folder, create)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_data()?;
    match existing {
        Existing::Keep => draft.persist_noclobber(path)?,
        Existing::Replace => draft.persist(path)?,
    };
    Ok(())
}

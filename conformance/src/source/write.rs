//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::source::{Error, Result};

/// What to do about a file that is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Existing {
    /// Leave it alone, and fail.
    Keep,
    /// Replace it.
    Replace,
    /// Replace it if it is a report or a chart that strafekit wrote. Otherwise leave it, and fail.
    ReplaceOurs,
}

/// Stands near the top of every report and chart, so that a later one knows it may take its place.
pub(crate) const OUR_MARK: &str = "Written by strafekit.";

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
        Existing::Replace => draft.persist(path)?,
        Existing::ReplaceOurs if is_ours(path) => draft.persist(path)?,
        Existing::Keep | Existing::ReplaceOurs => draft.persist_noclobber(path)?,
    };
    Ok(())
}

fn is_ours(path: &Path) -> bool {
    const TOP_BYTES: u64 = 128;
    let mut top = Vec::new();
    let read = |file: fs::File| file.take(TOP_BYTES).read_to_end(&mut top);
    path.is_file()
        && fs::File::open(path).and_then(read).is_ok()
        && String::from_utf8_lossy(&top).contains(OUR_MARK)
}

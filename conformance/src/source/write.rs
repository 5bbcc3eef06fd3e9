//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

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
/// after Ctrl-C, a full disk or two runs at once. A file that is replaced keeps its permissions,
/// and a symbolic link to it stays a link.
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

/// The file that a path leads to through any symbolic links, even if it is not there yet.
pub(super) fn behind_links(path: &Path) -> PathBuf {
    /// As many as Linux follows. More are a loop.
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

fn write_and_rename(path: &Path, bytes: &[u8], existing: Existing) -> io::Result<()> {
    let replaces = match existing {
        Existing::Keep => false,
        Existing::Replace => true,
        Existing::ReplaceOurs => is_ours(path),
    };
    let path = &if replaces {
        behind_links(path)
    } else {
        path.to_owned()
    };
    let folder = path.parent().filter(|folder| folder != &Path::new(""));
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Made by hand, because a temporary file's own permissions would keep other users out.
    let create = |draft: &Path| fs::File::create_new(draft);
    let mut draft = tempfile::Builder::new().make_in(folder, create)?;
    if let Some(old) = path.metadata().ok().filter(|old| replaces && old.is_file()) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_data()?;
    match replaces {
        true => draft.persist(path)?,
        false => draft.persist_noclobber(path)?,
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

//! Taking turns with other processes at a file that each reads, changes and writes.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::write::behind_links;
use super::{Error, Result};

/// Held until it is dropped. The file itself is replaced on every write, so the lock is on a
/// hidden one beside it.
pub(crate) struct Lock {
    path: PathBuf,
    _held: Handle,
}

impl Lock {
    /// Waits for any other process that has this file.
    pub fn on(file: &Path) -> Result<Self> {
        Self::wait(&behind_links(file)).map_err(|error| Error::from(error).in_file(file.display()))
    }

    fn wait(file: &Path) -> io::Result<Self> {
        let name = file.file_name().unwrap_or_default().display();
        let path = file.with_file_name(format!(".{name}.lock"));
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        loop {
            let opened = File::options()
                .append(true)
                .create(true)
                .read(true)
                .open(&path)?;
            opened.lock()?;
            // Its last holder has deleted it, so a third process may have locked a new one.
            let held = Handle::from_file(opened)?;
            if Handle::from_path(&path).is_ok_and(|named| named == held) {
                return Ok(Self { path, _held: held });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

//! Proposed snapshots, waiting for a reviewer.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{proposal_of, read};
use crate::format::Job;
use crate::judge::SnapshotChange;
use crate::source::{Error, Place, Result};

/// A `.snap.new` file.
#[derive(Clone, Debug)]
pub struct Pending {
    /// What accepting it would change.
    pub change: SnapshotChange,
    snapshot: PathBuf,
}

impl Pending {
    /// A job's proposed snapshot, if it has one.
    ///
    /// # Errors
    /// If that or the accepted one cannot be read.
    pub fn of(job: &Job) -> Result<Option<Self>> {
        let place = job.snapshot();
        let Some(snapshot) = place.disk_path() else {
            return Ok(None);
        };
        let Some(new) = read(&Place::on_disk(proposal_of(snapshot)))? else {
            return Ok(None);
        };
        let change = SnapshotChange {
            file: place.to_string(),
            old: read(&place)?,
            new,
            proposed: true,
        };
        let snapshot = snapshot.to_owned();
        Ok(Some(Self { change, snapshot }))
    }

    /// Makes it the snapshot.
    ///
    /// # Errors
    /// If it cannot be renamed.
    pub fn accept(self) -> Result<()> {
        let renamed = fs::rename(proposal_of(&self.snapshot), &self.snapshot);
        renamed.map_err(|error| Error::from(error).in_file(self.change.file))
    }

    /// Deletes it, and keeps the snapshot as it was.
    ///
    /// # Errors
    /// If it cannot be deleted.
    pub fn reject(self) -> Result<()> {
        remove(&proposal_of(&self.snapshot))
    }
}

pub(super) fn remove(proposal: &Path) -> Result<()> {
    match fs::remove_file(proposal) {
        // A read-only folder refuses before it looks, so ask whether there is anything to remove.
        Err(error) if error.kind() != io::ErrorKind::NotFound && proposal.exists() => {
            Err(Error::from(error).in_file(proposal.display()))
        }
        _ => Ok(()),
    }
}

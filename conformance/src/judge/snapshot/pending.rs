//! Proposed snapshots, waiting for a reviewer.

use crate::source::{Existing, write_whole};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{proposal_of, read, with_header};
use crate::format::Job;
use crate::judge::SnapshotChange;
use crate::source::{Error, Place, Result};

/// A `.snap.new` file.
#[derive(Clone, Debug)]
pub struct Pending {
    /// What accepting it would change.
    pub change: SnapshotChange,
    snapshot: PathBuf,
    /// The whole file to be written, with its header.
    file: String,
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
        let (snapshot, file) = (
            snapshot.to_owned(),
            with_header(&job.case.place, &change.new),
        );
        Ok(Some(Self {
            change,
            snapshot,
            file,
        }))
    }

    /// Makes the page of its [`change`](Self::change) the snapshot.
    ///
    /// # Errors
    /// If that is no longer the change that is waiting, or the snapshot cannot be written.
    pub fn accept(self) -> Result<()> {
        self.refuse_if_replaced()?;
        let existing = self
            .change
            .old
            .as_ref()
            .map_or(Existing::Keep, |_| Existing::Replace);
        write_whole(&self.snapshot, self.file.as_bytes(), existing)?;
        remove(&proposal_of(&self.snapshot))
    }

    /// Deletes it, and keeps the snapshot as it was.
    ///
    /// # Errors
    /// If another change is waiting by now, or it cannot be deleted.
    pub fn reject(self) -> Result<()> {
        let proposal = proposal_of(&self.snapshot);
        if proposal.exists() {
            self.refuse_if_replaced()?;
        }
        remove(&proposal)
    }

    /// A run in another terminal, or under `--watch`, can write while the reviewer reads.
    fn refuse_if_replaced(&self) -> Result<()> {
        let new = read(&Place::on_disk(proposal_of(&self.snapshot)))?;
        let old = read(&Place::on_disk(&self.snapshot))?;
        if new.as_ref() == Some(&self.change.new) && old == self.change.old {
            return Ok(());
        }
        let refusal =
            Error::new("this has changed since it was shown, so it is left for the next review");
        Err(refusal.in_file(&self.change.file))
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

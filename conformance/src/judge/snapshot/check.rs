//! Holding a job's runs against its snapshot.

use super::page::{Format, Page};
use super::{SnapshotChange, Snapshots, pending, proposal_of, read, with_header};
use crate::format::Job;
use crate::play::{Run, Trial};
use crate::source::{Error, Existing, Place, Result, write_whole};

pub(in crate::judge) struct SnapshotCheck {
    mode: Snapshots,
    accepted: Option<String>,
    page: Page,
    /// The same runs in the accepted page's format, if that is an older one.
    old_page: Option<Page>,
}

impl SnapshotCheck {
    pub fn open(job: &Job, mode: Snapshots) -> Result<Self> {
        if let Some(case) = job.case.place.disk_path()
            && case.extension().is_some_and(|it| it == "yml")
            && let twin = Place::on_disk(case.with_extension("yaml"))
            && twin.exists()
        {
            let refusal = format!("it would share its snapshots with {twin}; rename one");
            return Err(Error::new(refusal));
        }
        let accepted = read(&job.snapshot())?;
        let format = accepted.as_deref().map(Format::of).transpose()?;
        let older = format.filter(|&format| format != Format::NEWEST);
        Ok(Self {
            mode,
            accepted,
            page: Page::new(job, Format::NEWEST),
            old_page: older.map(|format| Page::new(job, format)),
        })
    }

    /// Adds the run of the case, or of one row of its table.
    pub fn add(&mut self, trial: &Trial, run: &Run) {
        for page in self.old_page.iter_mut().chain([&mut self.page]) {
            page.add(trial, run);
        }
    }

    /// What an accepted page of an older format cannot notice.
    pub fn looseness(&self) -> Vec<String> {
        let page = self
            .old_page
            .as_ref()
            .filter(|_| self.mode != Snapshots::Upgrade);
        let note = |page: &Page| {
            format!(
                "columns not in a format 1 snapshot, until `review --upgrade`: {}",
                page.left_out.join(", ")
            )
        };
        Vec::from_iter(page.filter(|it| !it.left_out.is_empty()).map(note))
    }

    pub fn finish(self, job: &Job) -> Result<Option<SnapshotChange>> {
        let (place, new) = (job.snapshot(), self.page.text());
        let is_same = self.accepted == Some(self.old_page.as_ref().map_or(new.clone(), Page::text));
        let file = with_header(&job.case.place, &new);
        let write = |path, existing| write_whole(path, file.as_bytes(), existing);
        let mut proposed = false;
        match (place.disk_path(), self.mode) {
            (Some(path), Snapshots::Upgrade) if is_same && self.old_page.is_some() => {
                write(path, Existing::Replace)?
            }
            (Some(path), Snapshots::Create) if self.accepted.is_none() => {
                return write(path, Existing::Keep).map(|()| None);
            }
            (Some(path), Snapshots::Create | Snapshots::Propose) => {
                // One that the case no longer makes must not be accepted by mistake, and a link
                // in its place must not choose where the new one is written.
                let proposal = proposal_of(path);
                if is_same || proposal.is_symlink() {
                    pending::remove(&proposal)?;
                }
                proposed = !is_same;
                if proposed {
                    write_whole(&proposal, file.as_bytes(), Existing::Replace)?;
                }
            }
            _ => {}
        }
        Ok((!is_same).then(|| SnapshotChange {
            file: place.to_string(),
            old: self.accepted,
            new,
            proposed,
        }))
    }
}

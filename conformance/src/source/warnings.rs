//! Input that is accepted, but probably does not do what its author meant.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use super::Error;
use super::yaml::Location;

/// Collects warnings from any thread, each once. A clone adds to the same collection.
#[derive(Clone, Debug, Default)]
pub struct Warnings(Arc<Mutex<BTreeSet<Warning>>>);

/// A file, a line and a message, which is also the order in which to read them.
type Warning = (Option<String>, Option<usize>, String);

impl Warnings {
    /// Adds a warning, unless it is there already.
    pub fn push(&self, warning: Error) {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.insert((warning.file, warning.line, warning.message));
    }

    /// Removes the warnings so far, and gives them in order of file and line.
    #[must_use]
    pub fn take(&self) -> Vec<Error> {
        let all = std::mem::take(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner));
        let error = |(file, line, message): Warning| Error {
            file,
            line,
            ..Error::new(message)
        };
        all.into_iter().map(error).collect()
    }
}

/// The warnings about one job.
#[derive(Default)]
pub(crate) struct JobWarnings(pub Vec<Error>);

impl JobWarnings {
    /// More would help nobody, and finding each one's line reads the file again.
    const MOST: usize = 20;

    pub fn at(&mut self, location: &Location, message: impl std::fmt::Display) {
        if self.0.len() < Self::MOST {
            self.push(location.error(message));
        }
    }

    /// The rows of a table give the same warnings, and each stands once.
    pub fn push(&mut self, warning: Error) {
        if self.0.len() < Self::MOST && !self.0.contains(&warning) {
            self.0.push(warning);
        }
    }
}

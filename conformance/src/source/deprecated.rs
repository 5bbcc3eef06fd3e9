//! A released function that works on the whole process, and the global that it needs.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Watched;

static WATCHING: Mutex<Option<Watched>> = Mutex::new(None);

fn watching() -> MutexGuard<'static, Option<Watched>> {
    WATCHING.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Watched {
    /// Does some work, and gives whatever any [`Place`](super::Place) looked at meanwhile.
    #[deprecated = "call `Watched::note` from the observer of `Place::observed`"]
    pub fn during<T>(work: impl FnOnce() -> T) -> (T, Self) {
        *watching() = Some(Self::default());
        let result = work();
        (result, watching().take().unwrap_or_default())
    }
}

pub(super) fn note(path: &Path) {
    watching().iter_mut().for_each(|watched| watched.note(path));
}

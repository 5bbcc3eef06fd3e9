//! Errors and panics where they cannot be returned: in a function that the other side calls.

use std::any::Any;
use std::cell::OnceCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use strafekit_core::Error;

/// Runs `work` so that no panic leaves it. One that reached C would abort the process.
#[inline(always)]
pub fn contain<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| Err(panicked(panic)))
}

#[cold]
fn panicked(panic: Box<dyn Any + Send>) -> Error {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let text = formatted.or(panic.downcast_ref::<&str>().copied());
    Error::Ruleset(format!("panicked: {}", text.unwrap_or("no reason given")))
}

/// The first thing that went wrong, kept until there is a way to report it.
#[derive(Clone, Default)]
pub struct Fault(OnceCell<Error>);

impl Fault {
    #[cold]
    pub fn keep(&self, error: Error) {
        _ = self.0.set(error);
    }

    /// The result of `work`, or `None` with its error or panic kept.
    #[inline(always)]
    pub fn guard<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Option<T> {
        contain(work).map_err(|error| self.keep(error)).ok()
    }

    #[inline(always)]
    pub fn get(&self) -> Option<&Error> {
        self.0.get()
    }

    #[inline(always)]
    pub fn check(&self) -> Result<(), Error> {
        self.get().map_or(Ok(()), |error| Err(error.clone()))
    }
}

//! The host's side: a library as a [`Ruleset`].
//!
//! A library's counts, null pointers, kinds and numbers are checked. Whether a pointer is valid
//! cannot be checked, so a safety comment that says "as the header asks" trusts the library on that.

mod declaration;
mod file;
mod game;
pub mod process;
mod services;
mod site;

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use strafekit_core::{Description, Error, EventKind, Ruleset, Setup, Simulation, World};

use declaration::Declaration;
use game::Game;
use process::Watchdog;

/// A ruleset from a dynamic library. Each of its errors names the library.
#[derive(Clone)]
pub struct Library(Arc<Declaration>);

impl Library {
    /// Loads a library, which then stays in memory until the process ends.
    ///
    /// This runs the file's code inside the process, so it takes the same trust as running a
    /// program. A library that crashes, exits or hangs takes the process along, which is why
    /// `strafekit` loads one only in a child.
    ///
    /// # Errors
    /// If the file is not a complete library, lacks the entry symbol, has another ABI version, or
    /// declares something impossible.
    pub fn load(path: &Path) -> Result<Self, Error> {
        process::PROCESS_WIDE.load(path)
    }

    /// # Safety
    /// `table` is null, or is as the header asks and is never freed.
    pub(crate) unsafe fn from_table(
        name: String,
        table: *const crate::abi::Ruleset,
        watchdog: &Watchdog,
    ) -> Result<Self, Error> {
        // SAFETY: the caller's promise.
        let declaration = unsafe { Declaration::read(&name, table, watchdog) };
        let declaration = declaration.map_err(|error| blame(&name, &error))?;
        Ok(Self(Arc::new(declaration)))
    }
}

impl Ruleset for Library {
    fn description(&self) -> &Description {
        &self.0.description
    }

    fn custom_events(&self) -> &[String] {
        &self.0.custom_events
    }

    fn reports(&self, kind: EventKind) -> bool {
        self.0.kinds.contains(&kind)
    }

    fn start(&self, world: &mut dyn World, setup: &Setup) -> Result<Box<dyn Simulation>, Error> {
        let game = Game::create(Arc::clone(&self.0), world, setup);
        Ok(Box::new(game.map_err(|error| blame(&self.0.name, &error))?))
    }
}

/// Puts the library's name before an error.
#[cold]
fn blame(library: &str, error: &Error) -> Error {
    let text = format!("library {library}: {error}");
    match error {
        Error::Unsupported(_) => Error::Unsupported(text),
        _ => Error::Ruleset(text),
    }
}

/// Something that a library did wrong.
#[cold]
fn wrong(what: impl Display) -> Error {
    Error::Ruleset(what.to_string())
}

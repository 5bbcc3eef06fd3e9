//! The table from names and paths to rulesets.

mod library;
mod scripts;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use strafekit_core::Ruleset;

use crate::{Error, Place, Result, Suite};
pub use library::load_libraries_with;
use scripts::Scripts;
pub use scripts::{on_script_print, script_api_page, script_definitions};

/// The names of the built-in rulesets.
pub const BUILT_IN: [&str; 3] = ["vq3", "cpm", "goldsrc-kz"];

pub use strafekit_builtin::named as built_in;

/// A ruleset or mod, as a case or an option names it.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// A built-in or shipped one.
    Named(String),
    /// A script or a library.
    File(Place),
}

impl Source {
    /// As typed on the command line.
    pub fn typed(text: &str) -> Self {
        Self::name_or(text, || Place::typed(text))
    }

    /// As written in a case in that folder.
    pub fn beside(folder: &Place, text: &str) -> Self {
        Self::name_or(text, || folder.join(text))
    }

    fn name_or(text: &str, file: impl FnOnce() -> Place) -> Self {
        if text.contains(['.', '/', '\\']) {
            Self::File(file())
        } else {
            Self::Named(text.to_lowercase())
        }
    }

    /// The same for every way of writing one source.
    fn identity(&self) -> PathBuf {
        match self {
            Self::Named(name) => name.into(),
            Self::File(place) => place.identity(),
        }
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

/// A ruleset with its mods, or why those do not go with it.
#[derive(Clone)]
pub(crate) enum Loaded {
    Ready(Arc<dyn Ruleset>),
    Unfit(Error),
}

/// The rulesets loaded so far.
pub(crate) struct Rulesets {
    scripts: Scripts,
    bases: Mutex<HashMap<PathBuf, Result<Arc<dyn Ruleset>>>>,
}

impl Rulesets {
    pub fn new(suite: &Suite) -> Self {
        Self {
            scripts: Scripts::beside(suite),
            bases: Mutex::default(),
        }
    }

    pub fn load(&self, source: &Source) -> Result<Arc<dyn Ruleset>> {
        let mut bases = self.bases.lock().unwrap_or_else(PoisonError::into_inner);
        let load = || match source {
            Source::Named(name) => built_in(name).map_or_else(|| self.scripts.ruleset(source), Ok),
            Source::File(place) if scripts::is_script(place) => self.scripts.ruleset(source),
            Source::File(place) => library::load(place),
        };
        bases.entry(source.identity()).or_insert_with(load).clone()
    }

    /// Refuses a mod that does not exist, or is wrong whatever it is loaded over.
    pub fn check_mod(&self, source: &Source) -> Result<()> {
        self.scripts.load_mod(source).map(drop)
    }

    /// Refuses mods that clash, or name something that neither `base` nor a built-in ruleset has.
    pub fn check_mods(&self, mods: &[Source], base: Option<&dyn Ruleset>) -> Result<()> {
        self.scripts.load_mods(mods, base).map(drop)
    }

    /// A ruleset with mods over it, in that order.
    pub fn with_mods(&self, base: Arc<dyn Ruleset>, mods: &[Source]) -> Result<Loaded> {
        match mods {
            [] => Ok(Loaded::Ready(base)),
            _ => self.scripts.stack(base, mods),
        }
    }
}

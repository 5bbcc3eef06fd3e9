//! The table from names and paths to rulesets.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use strafekit_core::Ruleset;

use crate::{Error, Place, Result};

/// The names of the built-in rulesets.
pub const BUILT_IN: [&str; 3] = ["vq3", "cpm", "goldsrc-kz"];

/// The built-in ruleset of that name, in any letter case.
#[must_use]
pub fn built_in(name: &str) -> Option<Arc<dyn Ruleset>> {
    Some(match name.to_lowercase().as_str() {
        "vq3" => Arc::new(strafekit_vq3::ruleset()),
        "cpm" => Arc::new(strafekit_cpm::ruleset()),
        "goldsrc-kz" => Arc::new(strafekit_goldsrc_kz::ruleset()),
        _ => return None,
    })
}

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
#[derive(Default)]
pub(crate) struct Rulesets {
    bases: Mutex<HashMap<PathBuf, Result<Arc<dyn Ruleset>>>>,
}

impl Rulesets {
    pub fn load(&self, source: &Source) -> Result<Arc<dyn Ruleset>> {
        let mut bases = self.bases.lock().unwrap_or_else(PoisonError::into_inner);
        let load = || match source {
            Source::Named(name) => {
                built_in(name).ok_or_else(|| Error::unknown("ruleset", name, BUILT_IN))
            }
            Source::File(place) => Err(Error::unknown("ruleset", &place.to_string(), BUILT_IN)),
        };
        bases.entry(source.identity()).or_insert_with(load).clone()
    }

    /// Refuses a mod that does not exist, or is wrong whatever it is loaded over.
    pub fn check_mod(&self, source: &Source) -> Result<()> {
        let name = source.identity().display().to_string();
        Err(Error::unknown("mod", &name, [""; 0]))
    }

    /// A ruleset with mods over it, in that order.
    pub fn with_mods(&self, base: Arc<dyn Ruleset>, mods: &[Source]) -> Result<Loaded> {
        mods.iter().try_for_each(|source| self.check_mod(source))?;
        Ok(Loaded::Ready(base))
    }
}

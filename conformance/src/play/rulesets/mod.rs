//! Loads rulesets and mods, by name or path, and keeps them.

mod scripts;
mod source;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use strafekit_builtin::named as built_in;
use strafekit_core::Ruleset;
use strafekit_sdk::Library;
use strafekit_sdk::process::Watchdog;

use super::deprecated::LOADER;
use scripts::Scripts;
pub(crate) use scripts::{describe_built_in, unknown_cvar};
pub(crate) use source::Source;

use crate::format::Suite;
use crate::play::Environment;
use crate::source::{Error, Place, Result};

/// A ruleset with its mods, or why those do not go with it.
#[derive(Clone)]
pub(crate) enum Loaded {
    Ready(Arc<dyn Ruleset>),
    Unfit(Error),
}

/// A ruleset with the mods that a port names, and where those are.
pub(crate) fn with_mods(
    suite: &Suite,
    environment: &Environment,
    base: Arc<dyn Ruleset>,
    mods: &[String],
) -> Result<(Arc<dyn Ruleset>, Vec<Source>)> {
    let sources = Vec::from_iter(mods.iter().map(|text| Source::typed_in(suite, text)));
    match Rulesets::new(suite, environment).with_mods(base, &sources)? {
        Loaded::Ready(ruleset) => Ok((ruleset, sources)),
        Loaded::Unfit(why) => Err(why),
    }
}

/// The rulesets loaded so far.
pub(crate) struct Rulesets {
    pub scripts: Scripts,
    watchdog: Option<Watchdog>,
    bases: Mutex<HashMap<PathBuf, Result<Arc<dyn Ruleset>>>>,
}

impl Rulesets {
    pub fn new(suite: &Suite, environment: &Environment) -> Self {
        Self {
            scripts: Scripts::new(suite, environment),
            watchdog: environment.watchdog.clone(),
            bases: Mutex::default(),
        }
    }

    pub fn load(&self, source: &Source) -> Result<Arc<dyn Ruleset>> {
        let mut bases = self.bases.lock().unwrap_or_else(PoisonError::into_inner);
        let load = || self.load_anew(source);
        bases.entry(source.identity()).or_insert_with(load).clone()
    }

    fn load_anew(&self, source: &Source) -> Result<Arc<dyn Ruleset>> {
        let (scripts, base) = self.scripts.down_to_base(source)?;
        let base = match &base {
            Source::Named(name) => built_in(name)
                .ok_or_else(|| Error::unknown("ruleset", name, strafekit_builtin::names())),
            Source::File(library) => self.load_library(library),
        };
        match scripts
            .iter()
            .find(|it| *it.role() != strafekit_scripts::Role::Mod)
        {
            None => base,
            Some(lowest) => {
                let base = base.map_err(|error| error.in_file(lowest.file()))?;
                self.scripts.lay(&scripts, base)
            }
        }
    }

    /// The library comes into this process, and takes the process along if it crashes.
    fn load_library(&self, place: &Place) -> Result<Arc<dyn Ruleset>> {
        if place.disk_path().is_none() || !place.exists() {
            return Err(Error::new(format!("there is no library at {place}")));
        }
        let path = &*place.path_to_read();
        let library = match (&self.watchdog, LOADER.get()) {
            (Some(watchdog), _) => watchdog.load(path),
            (None, Some(loader)) => return loader(path),
            (None, None) => Library::load(path),
        };
        Ok(Arc::new(library.map_err(Error::new)?))
    }

    /// A ruleset with mods over it, in that order.
    pub fn with_mods(&self, base: Arc<dyn Ruleset>, mods: &[Source]) -> Result<Loaded> {
        match mods {
            [] => Ok(Loaded::Ready(base)),
            _ => self.scripts.stack(base, mods),
        }
    }
}

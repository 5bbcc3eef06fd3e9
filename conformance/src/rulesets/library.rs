//! Rulesets that are dynamic libraries.

use std::path::Path;
use std::sync::{Arc, OnceLock};

use strafekit_core::Ruleset;
use strafekit_sdk::Library;

use crate::{Error, Place, Result};

type Loader = fn(&Path) -> Result<Arc<dyn Ruleset>>;

static LOADER: OnceLock<Loader> = OnceLock::new();

/// Says how this process turns the path of a library into a ruleset. Only the first call counts.
///
/// Without it a library is loaded into the process, and takes the process along if it crashes.
pub fn load_libraries_with(loader: Loader) {
    _ = LOADER.set(loader);
}

pub(super) fn load(place: &Place) -> Result<Arc<dyn Ruleset>> {
    let Some(path) = place.disk_path().filter(|_| place.exists()) else {
        return Err(Error::new(format!("there is no library at {place}")));
    };
    match LOADER.get() {
        Some(loader) => loader(path),
        None => Ok(Arc::new(Library::load(path)?)),
    }
}

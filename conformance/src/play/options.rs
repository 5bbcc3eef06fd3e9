//! What the user, and the program around, decide for every case.

use std::time::Duration;

use strafekit_sdk::process::Watchdog;

use crate::format::{Comparison, Suite};
use crate::play::Source;
use crate::source::Place;
use crate::source::Warnings;

/// What the user changes about every case.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Options {
    /// The implementation to use in place of each case's own: a name or a path.
    pub variant: Option<String>,
    /// The command that starts a port, which then takes the place of a variant.
    pub adapter: Option<String>,
    /// How long to wait for a port that may have hung. By default, 10 seconds.
    pub timeout: Option<Duration>,
    /// Mods to load after each case's own: names or paths.
    pub mods: Vec<String>,
    /// The paths of `.cfg` files, whose cvars are set in order: over each case's own, and under
    /// those of `sets`.
    #[serde(default)]
    pub configs: Vec<String>,
    /// Cvars to set over each case's own: each name and value.
    pub sets: Vec<(String, String)>,
    /// Every outcome is to carry charts of its runs.
    pub charts: bool,
    /// How loosely to judge, where a case is not looser by itself.
    pub comparison: Comparison,
}

impl Options {
    /// Whether every case runs exactly as it is written.
    #[must_use]
    pub fn change_nothing(&self) -> bool {
        self.variant.is_none()
            && self.adapter.is_none()
            && self.mods.is_empty()
            && self.configs.is_empty()
            && self.sets.is_empty()
    }

    /// The dynamic library that the variant is or stands on.
    #[must_use]
    pub fn library(&self) -> Option<Place> {
        Source::typed(self.variant.as_ref()?).into_library()
    }

    /// The same, with files as they are read through a suite.
    #[must_use]
    #[doc(hidden)]
    pub fn library_in(&self, suite: &Suite) -> Option<Place> {
        Source::typed_in(suite, self.variant.as_ref()?).into_library()
    }
}

/// What the program around provides: for scripts, libraries and warnings.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Environment {
    /// Takes the lines that scripts print, and word that a port is awaited. Without it they go nowhere.
    pub print: Option<fn(&str)>,
    /// Watches every call into a library.
    pub watchdog: Option<Watchdog>,
    /// Takes the warnings about whatever is loaded, planned or judged.
    pub warnings: Warnings,
}

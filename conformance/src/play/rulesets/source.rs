//! The name or path of a ruleset or mod.

use std::path::PathBuf;

use super::Scripts;
use crate::format::{Job, Suite};
use crate::source::Place;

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

    /// As typed on the command line, with the observer of the suite.
    pub fn typed_in(suite: &Suite, text: &str) -> Self {
        Self::name_or(text, || suite.typed(text))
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

    /// Says so if it has given a shipped script or ruleset where the user's own in `folder` may
    /// have been meant. It must have loaded.
    pub fn doubt(&self, folder: &Place) -> Option<String> {
        match self {
            Self::Named(name) => {
                let own = Some(folder.join(&format!("{name}.rhai"))).filter(Place::exists)?;
                Some(format!(
                    "`{name}` is the one that ships; write `{name}.rhai` for {own}"
                ))
            }
            Self::File(place) if place.exists() => None,
            Self::File(place) => Some(format!(
                "there is no {place}, so the shipped script of that name is used"
            )),
        }
    }

    /// As a ruleset, whether it is neither built in nor a dynamic library, which any file but a
    /// script is taken to be.
    pub(super) fn is_script(&self) -> bool {
        match self {
            Self::Named(name) => !strafekit_builtin::names().any(|it| it == name),
            Self::File(place) => {
                let extension = place.path().extension().unwrap_or_default();
                extension.eq_ignore_ascii_case("rhai")
            }
        }
    }

    /// The dynamic library that this ruleset is or stands on. None is loaded to find out.
    pub fn into_library(self) -> Option<Place> {
        if let Self::Named(_) = self {
            return None;
        }
        match Scripts::default().down_to_base(&self).ok()? {
            (_, Self::File(library)) => Some(library),
            (_, Self::Named(_)) => None,
        }
    }

    /// The same for every way of writing one source.
    pub(super) fn identity(&self) -> PathBuf {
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

impl Job {
    /// The dynamic library that its ruleset is or stands on.
    #[must_use]
    pub fn library(&self) -> Option<Place> {
        Source::beside(&self.case.place.folder(), &self.ruleset.text).into_library()
    }
}

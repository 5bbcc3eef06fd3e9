//! The name or path of a ruleset or mod.

use std::path::PathBuf;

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

    /// Its file, if that is a dynamic library, as any but a script is taken to be.
    pub fn into_library(self) -> Option<Place> {
        let is_script = |place: &Place| {
            let extension = place.path().extension().unwrap_or_default();
            extension.eq_ignore_ascii_case("rhai")
        };
        match self {
            Self::File(place) if !is_script(&place) => Some(place),
            _ => None,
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
    /// Its ruleset's file, if that is a dynamic library.
    #[must_use]
    pub fn library(&self) -> Option<Place> {
        Source::beside(&self.case.place.folder(), &self.ruleset.text).into_library()
    }
}

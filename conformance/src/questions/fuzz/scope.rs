//! What a port may be asked to play.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strafekit_core::Ruleset;

use crate::ports::Feature;
use crate::runner::Runner;
use crate::source::{Error, Result};

/// What a port or a variant says that it can do.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scope {
    ruleset: String,
    features: Vec<String>,
    cvars: Vec<String>,
    /// It is given brushes, where a variant is given the suite's collision.
    pub(super) has_own_collision: bool,
}

impl Scope {
    /// That of a runner's port, or else of its variant.
    ///
    /// # Errors
    /// If the runner has neither, or its variant implements no built-in ruleset.
    pub fn of(runner: &Runner) -> Result<Self> {
        let (port, options) = (runner.port(), runner.options());
        let named = options.variant.as_ref().or(options.adapter.as_ref());
        let named = named.ok_or_else(|| Error::new("there is no port and no variant to fuzz"))?;
        let ruleset = runner.ruleset(named)?;
        let description = ruleset.description();
        let features = Feature::ALL.iter();
        let features = features.filter(|&&it| port.is_none_or(|port| port.has(it)));
        let cvars = description.cvars.iter().map(|cvar| cvar.name.clone());
        let cvars = cvars.filter(|name| port.is_none_or(|port| port.obeys(name)));
        let scope = Self {
            ruleset: description.name.clone(),
            features: features.map(|it| it.name().to_owned()).collect(),
            cvars: cvars.collect(),
            has_own_collision: port.is_some(),
        };
        scope.original().map_err(|error| error.in_file(named))?;
        Ok(scope)
    }

    /// The name of the built-in ruleset that it is held to.
    #[must_use]
    pub fn ruleset(&self) -> &str {
        &self.ruleset
    }

    pub(super) fn original(&self) -> Result<Arc<dyn Ruleset>> {
        strafekit_builtin::named(&self.ruleset).ok_or_else(|| {
            let known = Vec::from_iter(strafekit_builtin::names()).join(", ");
            Error::new(format!(
                "its ruleset is `{}`, so there is no original to compare it with; those are {known}",
                self.ruleset
            ))
        })
    }

    pub(super) fn has(&self, feature: Feature) -> bool {
        self.features.iter().any(|it| it == feature.name())
    }

    pub(super) fn obeys(&self, cvar: &str) -> bool {
        self.cvars.iter().any(|it| it == cvar)
    }
}

//! What a diagnosis asks of a port, beyond playing cases.

use std::sync::Arc;

use super::{Adapter, Needs, PortSpace};
use crate::format::Suite;
use crate::play::Trial;
use crate::source::Result;

impl Adapter {
    /// How it says that it measures space.
    pub fn space(&self) -> PortSpace {
        self.declared.space
    }

    /// Whether it declares all that a trial of the original needs, but for a cvar that it can do without.
    pub fn can_play(&self, trial: &Trial, needless: Option<&str>) -> Result<bool> {
        let mut needs = Needs::of(trial, &trial.run()?, &trial.ruleset.description().name);
        needs.cvars.retain(|it| Some(&**it) != needless);
        Ok(self.declared.lacks(&needs).is_none())
    }

    /// Hands it a trial whatever it lacks, and takes it to measure space in that way.
    pub fn take_over_in(&self, space: PortSpace, trial: &mut Trial, suite: &Suite) -> Result<()> {
        let run = trial.begin()?.run;
        trial.ruleset = Arc::new(self.bind(space, "diagnose", trial, &run, suite)?);
        Ok(())
    }
}

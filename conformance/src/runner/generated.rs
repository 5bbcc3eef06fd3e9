//! Cases that the program makes up, of which nobody is to be warned.

use super::Runner;
use crate::format::Scene;
use crate::play::Row;
use crate::ports::Adapter;
use crate::source::Result;

impl Runner {
    /// The port that the options name, if they name one.
    pub(crate) fn port(&self) -> Option<&Adapter> {
        self.adapter.as_deref()
    }

    /// As [`plan_scene`](Self::plan_scene), with no look for parts that have no effect.
    pub(crate) fn plan_generated(&self, ruleset: &str, scene: Scene) -> Result<Row> {
        let loaded = self.ruleset(ruleset)?;
        let row = self.planner.row(&loaded, &*loaded, scene)?;
        match &self.adapter {
            Some(port) => port.take_over(row, "fuzz", ruleset, self.suite()),
            None => Ok(row),
        }
    }
}

//! What a case asks of a port that differs on purpose: what the original does with those differences.

use strafekit_core::{Typed, Value};

use super::Adapter;
use crate::format::{Evidence, GIVEN, LogFormat, csv_table};
use crate::play::{Run, Trial};
use crate::source::{Place, Result};

impl Adapter {
    /// Puts a recording of the reference's `run` in place of a trial's own evidence, unless the
    /// declared differences change nothing in it.
    pub(super) fn restate(&self, trial: &mut Trial, run: &Run) -> Result<()> {
        if self.declared.differences.is_empty() || self.is_as_in_original(trial, run) {
            return Ok(());
        }
        let (recorded, comparison) = match &trial.scene.evidence {
            Evidence::Recorded(place, comparison) => (
                Some(trial.read_recording(place, &run.columns)?),
                *comparison,
            ),
            Evidence::Authored(authored) => (None, authored.tolerance),
        };
        let is_compared = |at: &usize| match &recorded {
            Some(recording) => recording.columns.contains(at),
            None => !comparison.leaves_exact(&run.columns[*at]),
        };
        let columns = (0..run.columns.len()).filter(|&at| self.reports(&run.columns[at]));
        let columns = columns.filter(is_compared);
        let columns = Vec::from_iter(columns);
        let headings = columns.iter().map(|&at| &*run.columns[at].name);
        let rows = run.ticks.iter().zip(1..).map(|(tick, number)| {
            let given = recorded.as_ref().and_then(|it| it.given(number));
            let given = given.map_or(Value::Absent, Typed::to_value);
            (
                tick.input(),
                columns.iter().map(|&at| tick.state[at]).chain([given]),
            )
        });
        let csv = csv_table(run.engine, &run.controls, headings.chain([GIVEN]), rows);
        let name = "the original with the declared differences";
        trial.scene.evidence =
            Evidence::Recorded(Place::in_memory([(name, &*csv)]).join(name), comparison);
        (trial.scene.log, trial.recording) = (LogFormat::ORIGINAL, None);
        Ok(())
    }

    fn is_as_in_original(&self, trial: &Trial, run: &Run) -> bool {
        let Some(ruleset) = strafekit_builtin::named(&trial.ruleset.description().name) else {
            return false;
        };
        let Ok(original) = (Trial {
            ruleset,
            ..trial.clone()
        })
        .run() else {
            return false;
        };
        let is_same = |tick: usize| {
            let mut columns = original.columns.iter().zip(original.state(tick));
            original.ticks[tick - 1].events == run.ticks[tick - 1].events
                && columns.all(|(column, &value)| run.value(tick, &column.name) == value)
        };
        original.ticks.len() == run.ticks.len() && (1..=run.ticks.len()).all(is_same)
    }
}

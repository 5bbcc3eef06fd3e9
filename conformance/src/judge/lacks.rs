//! What an authored case reads that a variant does not report.

use strafekit_core::EventKind;

use crate::authored::Subject;
use crate::{Program, Result, Trial, Trick, built_in};

impl Trial {
    /// Why a variant cannot be judged on a program, under a case's ruleset of that name. Without
    /// this, `never` would pass on an event that the variant has no word for.
    pub(super) fn lack(&self, program: &Program, ruleset: &str) -> Result<Option<String>> {
        let own = self.begin()?.run;
        // A name that the original lacks too is a slip in the case, and no excuse.
        let original = built_in(&self.ruleset.description().name).and_then(|ruleset| {
            let mut trial = self.clone();
            (trial.ruleset, trial.cvars) = (ruleset, Vec::new());
            trial.begin().ok()
        });
        let column = |name: &str| {
            let is_real = original.as_ref()?.run.column(name).is_ok();
            (is_real && own.column(name).is_err()).then(|| format!("the column `{name}`"))
        };
        let event = |&kind: &EventKind| {
            (!self.ruleset.reports(kind)).then(|| format!("the event `{kind}`"))
        };
        let lacking = |subject: &Subject| match subject {
            Subject::Column(name) => column(name),
            Subject::Event(name) => match Trick::from_name(name).map(Trick::evidence) {
                Some((events, columns)) => {
                    let first = events.iter().find_map(event);
                    first.or_else(|| columns.iter().copied().find_map(column))
                }
                None => event(&EventKind::from_name(name)?),
            },
        };
        let lack = program.subjects(ruleset).iter().find_map(lacking);
        Ok(lack.map(|what| format!("the variant does not report {what}")))
    }
}

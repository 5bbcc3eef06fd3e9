//! What an authored case reads that a variant does not report.

use strafekit_core::EventKind;

use crate::format::Trick;
use crate::format::authored::{Authored, Subject};
use crate::play::Trial;
use crate::source::Result;

/// Why a variant cannot be judged on an authored case, under a case's ruleset of that name. Without
/// this, `never` would pass on an event that the variant has no word for.
pub(super) fn unreported(
    trial: &Trial,
    authored: &Authored,
    ruleset: &str,
) -> Result<Option<String>> {
    let own = trial.begin()?.run;
    // A name that the original lacks too is a misspelling, and no excuse.
    let original =
        strafekit_builtin::named(&trial.ruleset.description().name).and_then(|ruleset| {
            let mut trial = trial.clone();
            (trial.ruleset, trial.cvars) = (ruleset, Vec::new());
            trial.begin().ok()
        });
    let column = |name: &str| {
        let is_real = original.as_ref()?.run.column(name).is_ok();
        (is_real && own.column(name).is_err()).then(|| format!("the column `{name}`"))
    };
    let event =
        |&kind: &EventKind| (!trial.ruleset.reports(kind)).then(|| format!("the event `{kind}`"));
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
    let lack = authored.subjects(ruleset).iter().find_map(lacking);
    Ok(lack.map(|what| format!("the variant does not report {what}")))
}

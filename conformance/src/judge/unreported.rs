//! What an authored case reads that a variant does not report.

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
    let is_real = |name: &str| {
        original
            .as_ref()
            .is_some_and(|it| it.run.column(name).is_ok())
    };
    let lacking = |subject: Subject| match subject {
        Subject::Column(name) if is_real(&name) && own.column(&name).is_err() => {
            Some(format!("the column `{name}`"))
        }
        Subject::Event(kind) if !trial.ruleset.reports(kind) => Some(format!("the event `{kind}`")),
        _ => None,
    };
    let lack = authored.reads(ruleset).into_iter().find_map(lacking);
    Ok(lack.map(|what| format!("the variant does not report {what}")))
}

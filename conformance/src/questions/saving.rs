//! Saving an answer as a case.

use std::path::Path;
use std::{fs, io};

use crate::format::{Case, Job, profile};
use crate::judge::Snapshots;
use crate::play::{Source, Trial};
use crate::runner::Runner;
use crate::source::yaml::quoted;
use crate::source::{Error, Existing, Place, Result, relative, write_whole};

/// Writes a case with its snapshot, once it has been seen to pass, and returns where the snapshot
/// is. `text` is given the lines that name the ruleset, mods and cvars of the trial.
pub(super) fn save_case(
    runner: &Runner,
    trial: &Trial,
    path: &Path,
    existing: Existing,
    text: impl FnOnce(String) -> String,
) -> Result<Place> {
    let blame = |error: io::Error| Error::from(error).in_file(path.display());
    let absolute = std::path::absolute(path).map_err(blame)?;
    let folder = absolute.parent().unwrap_or(&absolute);
    fs::create_dir_all(folder).map_err(blame)?;
    let text = text(rules(runner, trial, &folder.canonicalize().map_err(blame)?));

    let case = Case::parse(&Place::on_disk(path), &text)?;
    let job = Job::all_of(&path.display().to_string(), case).remove(0);
    let plain = runner.without_options()?;
    let judge = |snapshots| plain.judge(&job, snapshots).verdict.into_result();
    judge(Snapshots::Ignore)?;
    let snapshot = job.snapshot();
    if snapshot.exists() && existing != Existing::Replace && !path.exists() {
        return Err(Error::new("exists already, so nothing was written").in_file(&snapshot));
    }
    write_whole(path, text.as_bytes(), existing)?;
    if snapshot.exists() {
        fs::remove_file(snapshot.path()).map_err(|e| Error::from(e).in_file(&snapshot))?;
    }
    judge(Snapshots::Create)?;
    Ok(snapshot)
}

/// The `ruleset`, `mods` and `cvars` of a case in that folder.
fn rules(runner: &Runner, trial: &Trial, folder: &Path) -> String {
    let options = runner.options();
    let usual = profile(trial.engine()).ruleset;
    let ruleset = reference(options.variant.as_deref().unwrap_or(usual), folder);
    let mods = Vec::from_iter(options.mods.iter().map(|it| reference(it, folder)));
    let cvars = trial.cvars.iter();
    let cvars = Vec::from_iter(cvars.map(|(name, value)| format!("{name}: {value}")));
    let mut lines = vec![format!("ruleset: {ruleset}")];
    if !mods.is_empty() {
        lines.push(format!("mods: [{}]", mods.join(", ")));
    }
    if !cvars.is_empty() {
        lines.push(format!("cvars: {{ {} }}", cvars.join(", ")));
    }
    lines.join("\n")
}

/// A ruleset or mod from the command line, as a case in that folder names it.
fn reference(typed: &str, folder: &Path) -> String {
    match Source::typed(typed) {
        Source::Named(name) => name,
        Source::File(place) => quoted(&relative(&place.identity(), folder)),
    }
}

//! A yes, written as a case that replays it.

use std::fmt::Write;
use std::path::Path;
use std::{fs, io};

use strafekit_core::Vec3;

use super::bot::Step;
use super::{Answer, Question, Success, Survey, ledge};
use crate::format::{Case, Job};
use crate::judge::Snapshots;
use crate::play::Source;
use crate::source::{Error, Existing, Place, Result, relative, write_whole};

/// How long a saved case goes on after its trick, to show what comes of it, in ticks.
const TICKS_AFTER: u32 = 10;

impl Survey<'_> {
    /// Writes a yes as a case with its snapshot, once that case has been seen to pass. It has the
    /// variant, mods and cvars in it. Returns where the snapshot is.
    ///
    /// # Errors
    /// If the answer is no yes, or a file cannot be written, or exists and is to be kept.
    pub fn save(&self, answer: &Answer, path: &Path, existing: Existing) -> Result<Place> {
        let blame = |error: io::Error| Error::from(error).in_file(path.display());
        let no_yes = || Error::new("only a way that works can be saved");
        let success = answer.success().ok_or_else(no_yes)?;
        let absolute = std::path::absolute(path).map_err(blame)?;
        let folder = absolute.parent().unwrap_or(&absolute);
        fs::create_dir_all(folder).map_err(blame)?;
        let text = self.case_text(answer, success, &folder.canonicalize().map_err(blame)?);

        let case = Case::parse(&Place::on_disk(path), &text)?;
        let job = Job::all_of(&path.display().to_string(), case).remove(0);
        let plain = self.runner.without_options()?;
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

    fn case_text(&self, answer: &Answer, success: &Success, folder: &Path) -> String {
        let Answer { way, height, .. } = *answer;
        let mut text = format!("title: {} from {height} units, by {way}\n", success.trick);
        text += &self.rules_text(folder);
        text += "world:\n  brushes:\n";
        for [min, max] in ledge::boxes(height) {
            _ = writeln!(text, "    - box: [{}, {}]", list(min), list(max));
        }
        let origin = ledge::origin(self.question.engine(), height);
        _ = writeln!(text, "start: {{ origin: {} }}\ninput:", list(origin));
        for (index, step) in success.steps.iter().enumerate() {
            let msec = self.pace.msec.filter(|_| index == 0);
            let keys = self.step_text(step, msec);
            _ = writeln!(text, "  - {keys:<44} # {}", step.purpose);
        }
        let outcome = match (self.question, answer.landing) {
            (Question::JumpBug, _) => "never: fall_damage".to_owned(),
            (Question::Fall, Some(landing)) if landing.damage > 0 => {
                "count: { fall_damage: 1 }".to_owned()
            }
            (Question::Fall, _) => "never: fall_damage".to_owned(),
            (Question::Overbounce, _) => "vz: { above: 0 }".to_owned(),
        };
        let tick: u32 = success.steps.iter().map(|step| step.ticks).sum();
        let trick = success.trick;
        _ = writeln!(text, "  - {{ ticks: {TICKS_AFTER} }}\nexpect:");
        _ = writeln!(text, "  - {{ at: {tick}, happens: {trick}, {outcome} }}");
        text
    }

    fn rules_text(&self, folder: &Path) -> String {
        let options = self.runner.options();
        let variant = options.variant.as_deref();
        let ruleset = reference(variant.unwrap_or(self.question.ruleset()), folder);
        let mut text = format!("ruleset: {ruleset}\n");
        if !options.mods.is_empty() {
            let mods = options.mods.iter().map(|name| reference(name, folder));
            _ = writeln!(text, "mods: [{}]", mods.collect::<Vec<_>>().join(", "));
        }
        if !self.ledge.trial.cvars.is_empty() {
            let cvars = self.ledge.trial.cvars.iter();
            let cvars = cvars.map(|(name, value)| format!("{name}: {value}"));
            _ = writeln!(
                text,
                "cvars: {{ {} }}",
                cvars.collect::<Vec<_>>().join(", ")
            );
        }
        text
    }

    fn step_text(&self, step: &Step, msec: Option<u32>) -> String {
        let (keys, full) = (step.keys, self.ledge.forward.forward);
        let is_analog = keys.forward != 0.0 && keys.forward.abs() != full;
        let held = [
            (keys.forward > 0.0 && !is_analog, "forward"),
            (keys.forward < 0.0 && !is_analog, "back"),
            (keys.jump, "jump"),
            (keys.duck, "duck"),
        ];
        let held = held.iter().filter_map(|&(down, name)| down.then_some(name));
        let held = held.collect::<Vec<_>>().join(", ");
        let parts = [
            Some(format!("ticks: {}", step.ticks)),
            (!held.is_empty()).then(|| format!("hold: [{held}]")),
            is_analog.then(|| format!("forward: {}", keys.forward)),
            msec.map(|msec| format!("msec: {msec}")),
        ];
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        format!("{{ {} }}", parts.join(", "))
    }
}

fn list(vector: Vec3) -> String {
    format!("[{}, {}, {}]", vector.x, vector.y, vector.z)
}

/// A ruleset or mod from the command line, as a case in that folder names it.
fn reference(typed: &str, folder: &Path) -> String {
    match Source::typed(typed) {
        Source::Named(name) => name,
        Source::File(place) => {
            let path = relative(&place.identity(), folder);
            // JSON's quoting is valid YAML, whatever the path holds.
            let path = path
                .to_string_lossy()
                .replace(std::path::MAIN_SEPARATOR, "/");
            serde_json::Value::from(path).to_string()
        }
    }
}

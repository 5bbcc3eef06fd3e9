//! A yes, written as a case that replays it.

use std::path::Path;

use askama::Template;

use super::bot::Step;
use super::{Answer, Question, Success, Survey, ledge};
use crate::questions::saving::save_case;
use crate::source::{Error, Existing, Place, Result};

/// How long a saved case goes on after its trick, to show what comes of it, in ticks.
const TICKS_AFTER: u32 = 10;

impl Survey<'_> {
    /// Writes a yes as a case with its snapshot, once that case has been seen to pass. It has the
    /// variant, mods and cvars in it. Returns where the snapshot is.
    ///
    /// # Errors
    /// If the answer is no yes, or a file cannot be written, or exists and is to be kept.
    pub fn save(&self, answer: &Answer, path: &Path, existing: Existing) -> Result<Place> {
        let no_yes = || Error::new("only a way that works can be saved");
        let success = answer.success().ok_or_else(no_yes)?;
        let text = |rules| {
            let proof = Proof {
                survey: self,
                answer,
                success,
                rules,
            };
            proof.to_string()
        };
        save_case(self.runner, &self.ledge.trial, path, existing, text)
    }
}

#[derive(Template)]
#[template(path = "proof.yaml", whitespace = "preserve", escape = "none")]
struct Proof<'a> {
    survey: &'a Survey<'a>,
    answer: &'a Answer,
    success: &'a Success,
    rules: String,
}

impl Proof<'_> {
    fn last_tick(&self) -> u32 {
        self.success.steps.iter().map(|step| step.ticks).sum()
    }

    /// What the trick achieves, as an expectation.
    fn outcome(&self) -> &str {
        match (self.survey.question, self.answer.landing) {
            (Question::Fall, Some(landing)) if landing.damage > 0 => "count: { fall_damage: 1 }",
            (Question::JumpBug | Question::Fall, _) => "never: fall_damage",
            (Question::Overbounce, _) => "vz: { above: 0 }",
        }
    }

    fn step_text(&self, step: &Step, is_first: bool) -> String {
        let (keys, full) = (step.keys, self.survey.ledge.forward.forward);
        let is_analog = keys.forward != 0.0 && keys.forward.abs() != full;
        let held = [
            (keys.forward > 0.0 && !is_analog, "forward"),
            (keys.forward < 0.0 && !is_analog, "back"),
            (keys.jump, "jump"),
            (keys.duck, "duck"),
        ];
        let held = held.iter().filter_map(|&(down, name)| down.then_some(name));
        let held = held.collect::<Vec<_>>().join(", ");
        let msec = self.survey.pace.msec.filter(|_| is_first);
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

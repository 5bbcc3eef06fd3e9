//! A yes, written as a case that replays it.

use std::path::Path;

use askama::Template;

use super::bot::{STEEPEST_PITCH, Step};
use super::site::clear_x;
use super::{Answer, Question, Survey, Way};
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
        if !answer.works() {
            return Err(Error::new("only a way that works can be saved"));
        }
        let text = |rules| {
            let proof = Proof {
                survey: self,
                answer,
                steps: answer.steps(),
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
    steps: &'a [Step],
    rules: String,
}

impl Proof<'_> {
    fn last_tick(&self) -> u32 {
        self.steps.iter().map(|step| step.ticks).sum()
    }

    fn title(&self) -> String {
        let height = self.answer.height;
        match (self.survey.question, self.answer.success()) {
            (Question::Ledge, _) => format!("onto a ledge of {height} units"),
            (_, Some(success)) => format!("{} from {height} units", success.trick),
            (_, None) => format!("a fall of {height} units"),
        }
    }

    fn start(&self) -> String {
        let site = self.answer.site;
        let [x, y, z] = site.origin(self.survey.ledge.trial.engine()).to_array();
        let parts = [
            Some(format!("origin: [{x}, {y}, {z}]")),
            (site.speed != 0.0).then(|| format!("velocity: [{}, 0, 0]", site.speed)),
            (self.answer.way == Way::RocketJump).then(|| "weapon: rocket".to_owned()),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }

    /// The trick and what it achieves, as an expectation.
    fn outcome(&self) -> String {
        let is_hurt = self
            .answer
            .landing
            .is_some_and(|landing| landing.damage > 0);
        let result = match self.survey.question {
            Question::Fall if is_hurt => "count: { fall_damage: 1 }",
            Question::JumpBug | Question::Fall | Question::EdgeBug => "never: fall_damage",
            Question::Overbounce => "vz: { above: 0 }",
            Question::Ledge => &format!(
                "x: {{ above: {} }}",
                clear_x(self.survey.ledge.trial.engine())
            ),
        };
        match self.answer.success() {
            Some(success) => format!("happens: {}, {result}", success.trick),
            None => format!("on_ground: true, {result}"),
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
            (keys.fires, "attack"),
        ];
        let held = held.iter().filter_map(|&(down, name)| down.then_some(name));
        let held = held.collect::<Vec<_>>().join(", ");
        let msec = self.survey.pace.msec.filter(|_| is_first);
        let parts = [
            Some(format!("ticks: {}", step.ticks)),
            (!held.is_empty()).then(|| format!("hold: [{held}]")),
            is_analog.then(|| format!("forward: {}", keys.forward)),
            (self.answer.way == Way::RocketJump)
                .then(|| format!("pitch: {}", if keys.fires { STEEPEST_PITCH } else { 0.0 })),
            msec.map(|msec| format!("msec: {msec}")),
        ];
        let parts: Vec<_> = parts.into_iter().flatten().collect();
        format!("{{ {} }}", parts.join(", "))
    }
}

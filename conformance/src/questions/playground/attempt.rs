//! What the player has done, as data that outlives a game and the process that plays it.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::head::{CaseHead, Pairs, Stance};
use super::loader::Rules;
use crate::play::Tick;
use crate::source::yaml::scalar;

/// How many attempts are kept besides the present one.
const EARLIER_ATTEMPTS: usize = 4;

/// What the player does in one tick. It is written as one step of a case.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Input {
    pub msec: i32,
    pub pitch: f32,
    pub yaw: f32,
    /// The keys, and the mods' buttons.
    pub hold: Vec<String>,
    pub select: Option<String>,
    /// A mod's command, with its arguments.
    pub command: Option<String>,
    /// Forward, right and up, in place of keys.
    pub moves: Option<[f32; 3]>,
    /// The cvars that change before it.
    pub set: Pairs,
}

impl Input {
    /// As a case has it after the step `before`, lasting so many ticks.
    pub fn step(&self, before: Option<&Self>, ticks: usize) -> String {
        let mut keys = Vec::new();
        keys.extend((ticks > 1).then(|| format!("ticks: {ticks}")));
        if !self.hold.is_empty() {
            let held = Vec::from_iter(self.hold.iter().map(|it| scalar(it)));
            keys.push(format!("hold: [{}]", held.join(", ")));
        }
        if let Some([forward, right, up]) = self.moves {
            keys.push(format!("forward: {forward}, right: {right}, up: {up}"));
        }
        let lasting = |it: &Self| [it.pitch, it.yaw, it.msec as f32];
        // A cvar can change the length of a tick.
        let before = before.filter(|_| self.set.is_empty()).map(lasting);
        for (at, name) in ["pitch", "yaw", "msec"].into_iter().enumerate() {
            let value = lasting(self)[at];
            let is_new = before.is_none_or(|before| before[at].to_bits() != value.to_bits());
            keys.extend(is_new.then(|| format!("{name}: {value}")));
        }
        keys.extend(
            self.select
                .iter()
                .map(|it| format!("select: {}", scalar(it))),
        );
        keys.extend(
            self.command
                .iter()
                .map(|it| format!("command: {}", scalar(it))),
        );
        if !self.set.is_empty() {
            let pair =
                |(name, value): &(String, String)| [name, value].map(|it| scalar(it)).join(": ");
            let pairs = Vec::from_iter(self.set.iter().map(pair));
            keys.push(format!("set: {{ {} }}", pairs.join(", ")));
        }
        match keys.is_empty() {
            true => "{ ticks: 1 }".to_owned(),
            false => format!("{{ {} }}", keys.join(", ")),
        }
    }

    /// The input of a tick that has been played. A step has room for only one of a mod's commands.
    pub fn of_tick(tick: &Tick, is_button: impl Fn(&str) -> bool) -> Self {
        let given = tick.command;
        let keys = [
            (given.jump, "jump"),
            (given.duck, "duck"),
            (given.attack, "attack"),
            (given.using, "use"),
        ];
        let keys = keys.iter().filter(|it| it.0).map(|it| it.1.to_owned());
        let (buttons, commands): (Vec<_>, Vec<_>) =
            tick.mod_inputs.iter().partition(|it| is_button(&it.name));
        let changes = tick.cvar_changes.iter();
        Self {
            msec: given.msec,
            pitch: given.pitch,
            yaw: given.yaw,
            hold: keys
                .chain(buttons.iter().map(|it| it.name.clone()))
                .collect(),
            select: (given.select != Default::default()).then(|| given.select.to_string()),
            command: commands.first().map(ToString::to_string),
            moves: Some([given.forward, given.right, given.up]),
            set: changes
                .map(|it| (it.name.clone(), it.value.to_string()))
                .collect(),
        }
    }

    /// Whether a step of several ticks would do on each what this does.
    fn can_last(&self) -> bool {
        self.command.is_none() && self.select.is_none()
    }
}

/// The key `input` of a case, with a step for each stretch of like ticks.
pub(super) fn input_text(inputs: &[Input]) -> String {
    let (mut text, mut before) = (String::from("input:\n"), None);
    for same in inputs.chunk_by(|a, b| a == b && a.can_last()) {
        _ = writeln!(text, "  - {}", same[0].step(before, same.len()));
        before = same.first();
    }
    text
}

/// A game from its start, or from a return to the saved position, up to the next.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Attempt {
    pub head: CaseHead,
    /// Every tick from the start of the game.
    pub inputs: Vec<Input>,
    /// How many of them only lead up to the saved position.
    pub lead_up: usize,
    pub result: Reached,
}

/// What an attempt has come to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Reached {
    pub stance: Stance,
    /// A hash of the player's origin and velocity after every tick.
    pub path: u64,
    /// The greatest level speed since the lead-up, in units a second.
    pub top_speed: f32,
    /// The tricks since then, each once.
    pub tricks: Vec<String>,
}

impl Attempt {
    pub fn own_inputs(&self) -> &[Input] {
        &self.inputs[self.lead_up..]
    }

    /// Whether the player has pressed nothing, and gone nowhere.
    pub fn is_idle(&self) -> bool {
        let is_idle = |input: &Input| input.hold.is_empty() && input.command.is_none();
        self.own_inputs().iter().all(is_idle) && self.result.top_speed == 0.0
    }
}

/// All that a session must not lose. If its process dies, another can go on from a copy.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Journal {
    pub(super) rules: Option<Rules>,
    /// The newest, which is the one being played, comes first.
    pub(super) attempts: Vec<Attempt>,
    pub(super) saved_position: Option<Stance>,
    /// Counts the times that the player was put somewhere, so that late input can be told apart.
    pub(super) epoch: u32,
}

/// A change to a [`Journal`].
#[derive(Debug, Serialize, Deserialize)]
pub struct JournalEntry(pub(super) Change);

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum Change {
    Rules(Rules),
    Begin(Box<Attempt>),
    Ticks(Vec<Input>, Reached),
    SavePosition(Stance),
}

impl Journal {
    /// Brings it up to date.
    pub fn apply(&mut self, entry: &JournalEntry) {
        match &entry.0 {
            Change::Rules(rules) => self.rules = Some(rules.clone()),
            Change::Begin(attempt) => {
                self.attempts.retain(|earlier| !earlier.is_idle());
                self.attempts.truncate(EARLIER_ATTEMPTS);
                self.attempts.insert(0, (**attempt).clone());
                self.epoch += 1;
            }
            Change::Ticks(inputs, result) => {
                if let Some(attempt) = self.attempts.first_mut() {
                    attempt.inputs.extend_from_slice(inputs);
                    attempt.result = result.clone();
                }
            }
            Change::SavePosition(stance) => self.saved_position = Some(stance.clone()),
        }
    }
}

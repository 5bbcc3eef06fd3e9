//! A crossing, written as a case that replays it.

use std::path::Path;

use askama::Template;
use strafekit_core::{Command, Vec3};

use super::crossing::FOOTING;
use super::{Crossing, Survey};
use crate::format::{Profile, profile};
use crate::play::Run;
use crate::questions::saving::save_case;
use crate::source::{Existing, Place, Result};

impl Survey<'_> {
    /// Writes a crossing as a case with its snapshot, once that case has been seen to pass. It has
    /// the variant, mods and cvars in it. Returns where the snapshot is.
    ///
    /// # Errors
    /// If a file cannot be written, or exists and is to be kept.
    pub fn save(&self, crossing: &Crossing, path: &Path, existing: Existing) -> Result<Place> {
        let run = self.replay(crossing)?;
        let usual = self.rules.keyboard().forward();
        let text = |rules| {
            let steps = steps(crossing, &run, usual);
            let engine = profile(run.engine);
            Proof {
                crossing,
                engine,
                rules,
                steps,
            }
            .to_string()
        };
        save_case(self.runner, &self.rules, path, existing, text)
    }
}

#[derive(Template)]
#[template(path = "crossing.yaml", whitespace = "preserve", escape = "none")]
struct Proof<'a> {
    crossing: &'a Crossing,
    engine: &'a Profile,
    rules: String,
    /// The lines of its input.
    steps: Vec<String>,
}

impl Proof<'_> {
    /// The x beyond which the player's box is over the far block.
    fn across_x(&self) -> f32 {
        self.crossing.width - self.engine.half_width
    }

    /// The z of a player who lands on it.
    fn across_z(&self) -> f32 {
        let ducked = self.crossing.commands.last().is_some_and(|it| it.duck);
        self.crossing.blocks.height() + self.engine.rest_height(ducked)
    }
}

fn corners([min, max]: &[Vec3; 2]) -> String {
    format!("[{min}, {max}]")
}

/// A step for each stretch of like ticks. `usual` has the view and tick length of a new case.
fn steps(crossing: &Crossing, run: &Run, usual: Command) -> Vec<String> {
    let (take_off, landing) = (crossing.take_off_tick - 1, crossing.landing_tick);
    let parts = [
        ("up to the take-off", &crossing.commands[..take_off]),
        ("the flight", &crossing.commands[take_off..landing]),
        ("on the far block", &crossing.commands[landing..]),
    ];
    let (mut lines, mut before, mut tick) = (Vec::new(), usual, 1);
    for (purpose, commands) in parts {
        lines.push(format!("# {purpose}"));
        for stretch in commands.chunk_by(Command::eq) {
            let (command, mut held) = (stretch[0], run.held_keys(tick));
            let is_partial = command.up != 0.0 && command.up != usual.forward;
            held.retain(|&key| key != "jump" || !is_partial);
            let keys = [
                (!held.is_empty()).then(|| format!("hold: [{}]", held.join(", "))),
                is_partial.then(|| format!("up: {}", command.up)),
                (command.yaw != before.yaw).then(|| format!("yaw: {}", command.yaw)),
                (command.pitch != before.pitch).then(|| format!("pitch: {}", command.pitch)),
                (command.msec != before.msec).then(|| format!("msec: {}", command.msec)),
                (stretch.len() > 1 || held.is_empty()).then(|| format!("ticks: {}", stretch.len())),
            ];
            let keys = Vec::from_iter(keys.into_iter().flatten());
            lines.push(format!("- {{ {} }}", keys.join(", ")));
            (before, tick) = (command, tick + stretch.len());
        }
    }
    lines
}

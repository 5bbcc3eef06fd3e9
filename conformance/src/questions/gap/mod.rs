//! Whether a gap can be cleared, found by jumping it.
//!
//! A [`Survey`] searches for each [`Technique`] and [`Skill`] in three stages. It makes run-ups
//! that end at the edge, flies from them with nothing in the way, and then plays the best from
//! its start over the real [`Blocks`]. Only that last stage gives a [`Crossing`].

mod attempt;
mod beam;
mod bisect;
mod blocks;
mod chart;
mod crossing;
mod figures;
mod flight;
mod player;
mod proof;
mod run_up;
mod search;
mod take_off;
mod technique;

use strafekit_core::{Engine, Vec3};

pub use blocks::{Blocks, check_width};
pub use crossing::Crossing;
pub use figures::Figures;
pub use technique::{Skill, Technique};

use attempt::{AirJumps, Conditions};
use flight::Miss;
use search::Search;

use super::tick_length::with_tick_length;
use crate::format::authored::Authored;
use crate::format::{Evidence, Scene, profile};
use crate::play::{HIGH_JUMP_DEPTH, Run, Trial};
use crate::runner::Runner;
use crate::source::{Error, Result};

/// What one player can do with one technique.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// How the gap was tried.
    pub technique: Technique,
    /// By whom.
    pub skill: Skill,
    /// What it was tried over. A high jump has a deep pit, whatever was asked.
    pub blocks: Blocks,
    /// The jump over the widest gap, or why none was found over any.
    pub widest: Result<Crossing, &'static str>,
    /// The jump with the fewest strafes over the width that was asked about, if one was found.
    pub asked: Option<Crossing>,
    /// The least take-off speed at which the best flight reaches that width, in units a second.
    /// There is none if a jump cannot keep so much, nor off a ladder.
    pub speed_needed: Option<f32>,
}

/// Two blocks under one set of rules, to be asked about any width. It serves all threads.
pub struct Survey<'a> {
    runner: &'a Runner,
    /// The ruleset, mods and cvars.
    rules: Trial,
    blocks: Blocks,
    msec: i32,
}

impl<'a> Survey<'a> {
    /// Prepares a question under the runner's variant, mods and cvars. Without a variant it is
    /// about `goldsrc-kz`. `msec` is the tick length, if it is not the game's usual one.
    ///
    /// # Errors
    /// If a mod, a cvar or the tick length does not fit the ruleset.
    pub fn new(runner: &'a Runner, blocks: Blocks, msec: Option<u32>) -> Result<Self> {
        let ruleset = runner.ruleset(profile(Engine::GoldSrc).ruleset)?;
        let description = ruleset.description();
        super::usual_hull::check(description)?;
        let engine = profile(description.engine);
        let start = description.start_at(Vec3::Z * engine.standing_height);
        let mut scene = Scene::new(start, Vec::new());
        if let Some(msec) = msec {
            scene = with_tick_length(scene, runner, description.engine, msec)?;
        }
        let rules = runner
            .plan_scene(engine.ruleset, scene)?
            .into_trials()?
            .remove(0);
        Ok(Self {
            runner,
            msec: msec
                .map_or(rules.keyboard().forward().msec, u32::cast_signed)
                .max(1),
            rules,
            blocks,
        })
    }

    /// The name of the ruleset that answers.
    #[must_use]
    pub fn ruleset(&self) -> &str {
        &self.rules.ruleset.description().name
    }

    /// The tick length, in milliseconds.
    #[must_use]
    pub fn msec(&self) -> i32 {
        self.msec
    }

    /// The techniques that apply to its game and its blocks.
    #[must_use]
    pub fn techniques(&self) -> Vec<Technique> {
        let all = Technique::ALL.iter().copied();
        all.filter(|&it| self.check(it).is_ok()).collect()
    }

    fn check(&self, technique: Technique) -> Result<()> {
        if technique.engine() != self.rules.engine() {
            let (game, ruleset) = (profile(technique.engine()), self.ruleset());
            return Err(Error::new(format!(
                "`{technique}` is a technique for {}, and {ruleset} is another game",
                game.ruleset
            )));
        }
        if technique == Technique::Long && self.blocks.is_deep() {
            return Err(Error::new(format!(
                "the floor is {HIGH_JUMP_DEPTH} or more below the take-off, so `long` is `high`; ask for that, or give a shallower --pit, which counts from the lower block"
            )));
        }
        Ok(())
    }

    /// Finds the widest gap, and tries one of that `width` if it is given.
    ///
    /// # Errors
    /// If the width is negative or over the limit, the technique is not one of
    /// [`techniques`](Self::techniques), or the ruleset fails.
    pub fn ask(&self, technique: Technique, skill: Skill, width: Option<f32>) -> Result<Answer> {
        self.check(technique)?;
        width.map(check_width).transpose()?;
        let blocks = self.blocks.fitted_to(technique);
        let (mut search, best) = Search::for_best(Conditions {
            rules: &self.rules,
            engine: profile(self.rules.engine()),
            blocks,
            technique,
            skill,
            air_jumps: AirJumps::Late,
            msec: self.msec,
            strength: self.rules.keyboard().strength(),
        })?;
        let mut answer = Answer {
            technique,
            skill,
            blocks,
            widest: Err("no landing was found"),
            asked: None,
            speed_needed: None,
        };
        let Some(best) = best else {
            answer.widest = Err(match search.miss {
                Some(Miss::TooLow) => "the far block is too high",
                Some(Miss::Endless) => "the flight is not over in 30 s",
                None => "the player does not get to a take-off",
            });
            return Ok(answer);
        };
        answer.widest = search.widest(&best)?.map_or(answer.widest, Ok);
        if let Some(width) = width {
            if let Some(crossing) = search.cross(&best, width)? {
                let fewer = search.with_fewer_strafes(width, self.figures(&crossing)?.strafes)?;
                answer.asked = fewer.or(Some(crossing));
            }
            answer.speed_needed = search.speed_needed(&best, width, answer.asked.is_some())?;
        }
        Ok(answer)
    }

    fn replay(&self, crossing: &Crossing) -> Result<Run> {
        let mut trial = (crossing.blocks).trial(&self.rules, crossing.width, crossing.origin)?;
        trial.scene.evidence = Evidence::Authored(Authored::of_commands(crossing.commands.clone()));
        trial.run()
    }
}

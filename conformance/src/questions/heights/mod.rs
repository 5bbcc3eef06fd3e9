//! Whether a trick works from a ledge of some height, found by playing it.
//!
//! A [`Survey`] builds the ledge, leaves it in one [`Way`] and tries the trick on every tick of the
//! fall. No try is ruled out beforehand, so the [`Answer`] holds under any mod or cvar.

mod answer;
mod bot;
mod chart;
mod climb;
mod edgebug;
mod fall;
mod ledge;
mod proof;
mod question;
mod site;
mod way;

use std::ops::RangeInclusive;

use rayon::prelude::*;

pub use answer::{Answer, Finding, Landing, Success};
pub use climb::Posture;
pub use question::Question;
pub use way::Way;

use bot::{Bot, Stop};
use ledge::Ledge;
use site::Site;

use crate::runner::Runner;
use crate::source::{Error, Result, limits};

/// How far from a height the search for one that works goes, in units.
pub const NEAREST_REACH: u32 = 200;

/// The player's timing and speed.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Pace {
    /// The tick length in milliseconds, if it is not the game's usual one.
    pub msec: Option<u32>,
    /// The ticks on the ground before each bunny hop, beyond the one that a perfect hop takes.
    pub late_ticks: u32,
    /// For an EdgeBug: the speed at which the player leaves, if it is not the running speed.
    pub speed: Option<f32>,
}

/// One question under one set of rules, to be asked of any height. It serves all threads.
pub struct Survey<'a> {
    runner: &'a Runner,
    question: Question,
    pace: Pace,
    ledge: Ledge,
}

impl<'a> Survey<'a> {
    /// Prepares a question under the runner's variant, mods and cvars.
    ///
    /// # Errors
    /// If the variant is of the other game, or a mod, a cvar or the tick length does not fit it.
    pub fn new(runner: &'a Runner, question: Question, pace: Pace) -> Result<Self> {
        Ok(Self {
            runner,
            question,
            pace,
            ledge: Ledge::new(runner, question, pace.msec)?,
        })
    }

    /// The name of the ruleset that answers.
    #[must_use]
    pub fn ruleset(&self) -> &str {
        &self.ledge.trial.ruleset.description().name
    }

    /// The tick length, in milliseconds.
    #[must_use]
    pub fn msec(&self) -> i32 {
        self.ledge.forward.msec
    }

    /// The ways of leaving a ledge that it knows for its question and game, walking first.
    #[must_use]
    pub fn ways(&self) -> &'static [Way] {
        self.question.ways_in(self.ledge.trial.engine())
    }

    /// Leaves a ledge of that height, and tries the trick. Below 0, the landing is above the
    /// take-off. For [`Question::Ledge`], it tries to get onto a ledge of that height.
    ///
    /// # Errors
    /// If the height is over the limit, the way is not the game's, or the ruleset fails.
    pub fn ask(&self, way: Way, height: f32) -> Result<Answer> {
        self.check_way(way)?;
        match self.question {
            Question::Ledge if height <= 0.0 => {
                Err(Error::new("a ledge to get onto is higher than 0"))
            }
            Question::Ledge => check_height(height).and_then(|()| self.climb_somehow(way, height)),
            Question::EdgeBug => check_height(height).and_then(|()| self.try_edgebug(way, height)),
            _ => check_drop(height).and_then(|()| self.fall(way, Site::new(height))),
        }
    }

    /// Whether a trick works too for a player who rests so many units higher on the ledge. In Quake
    /// 3, one who has landed there can rest up to 0.25 higher than one who starts there.
    ///
    /// # Errors
    /// If the ruleset fails.
    pub fn holds_from_higher(&self, answer: &Answer, rest: f32) -> Result<bool> {
        let site = Site {
            rest,
            ..answer.site
        };
        Ok(answer.works() && self.fall(answer.way, site)?.works())
    }

    fn check_way(&self, way: Way) -> Result<()> {
        let why = match way {
            _ if self.ways().contains(&way) => return Ok(()),
            Way::RocketJump => "`rocket-jump` is a way for `ledge` in Quake 3 only".to_owned(),
            _ if self.question == Question::EdgeBug => {
                format!("`{way}` is done on the spot, and an EdgeBug is asked of a player who runs")
            }
            _ => format!("`{way}` is a way for GoldSrc only"),
        };
        Err(Error::new(why))
    }

    fn fall(&self, way: Way, site: Site) -> Result<Answer> {
        self.play(Answer::untried(way, site.drop, site), |mut bot, answer| {
            way.leave(&mut bot, site, self.question, self.pace.late_ticks)?;
            fall::play(self.question, bot, answer)
        })
    }

    /// Has a bot fill an answer in, at that answer's site.
    fn play(
        &self,
        mut answer: Answer,
        play: impl FnOnce(Bot, &mut Answer) -> Result<(), Stop>,
    ) -> Result<Answer> {
        let trial = self.ledge.at(answer.site)?;
        match play(Bot::new(&trial, self.ledge.forward)?, &mut answer) {
            Ok(()) => {}
            Err(Stop::NoFall) => answer.finding = Finding::NoFall,
            Err(Stop::OutOfReach) => answer.finding = Finding::OutOfReach,
            Err(Stop::GaveUp(why)) => answer.finding = Finding::NotFound(why),
            Err(Stop::Failed(error)) => return Err(error),
        }
        Ok(answer)
    }

    /// The nearest whole heights below and above an answer's from which its way works, as far as
    /// [`NEAREST_REACH`].
    ///
    /// # Errors
    /// If the ruleset fails.
    pub fn nearest(&self, answer: &Answer) -> Result<[Option<f32>; 2]> {
        let first_that_works = |from: f32, direction: f32| {
            let distances = 1..=NEAREST_REACH;
            let heights = distances.map(|distance| from + direction * distance as f32);
            for height in heights.take_while(|&height| is_beside(answer, height)) {
                if self.ask(answer.way, height)?.success().is_some() {
                    return Ok(Some(height));
                }
            }
            Ok::<_, Error>(None)
        };
        let (below, above) = rayon::join(
            || first_that_works(answer.height.ceil(), -1.0),
            || first_that_works(answer.height.floor(), 1.0),
        );
        Ok([below?, above?])
    }

    /// The heights around an answer's from which the very same inputs work, to a thousandth of a
    /// unit. The distance to the nearer end is the trick's margin.
    ///
    /// # Errors
    /// If the ruleset fails.
    pub fn window(&self, answer: &Answer) -> Result<Option<RangeInclusive<f32>>> {
        const FIRST_STEP: f32 = 0.125;
        const PRECISION: f32 = 1.0 / 1024.0;
        let Some(success) = answer.success() else {
            return Ok(None);
        };
        let works = |height| -> Result<bool> {
            let site = Site {
                drop: height,
                ..answer.site
            };
            Ok(is_beside(answer, height) && self.replays(success, site)?)
        };
        let end = |direction: f32| {
            let (mut reached, mut step) = (answer.height, FIRST_STEP);
            while works(reached + direction * step)? {
                reached += direction * step;
                step *= 2.0;
            }
            while step > PRECISION {
                step /= 2.0;
                if works(reached + direction * step)? {
                    reached += direction * step;
                }
            }
            Ok(reached)
        };
        let ends = [-1.0, 1.0].into_par_iter().map(end);
        let ends = ends.collect::<Result<Vec<_>>>()?;
        Ok(Some(ends[0]..=ends[1]))
    }

    fn replays(&self, success: &Success, site: Site) -> Result<bool> {
        let mut playback = self.ledge.at(site)?.begin()?;
        for step in &success.steps {
            let command = step
                .keys
                .command(self.ledge.forward, self.ledge.trial.engine());
            (0..step.ticks).try_for_each(|_| playback.step(command))?;
        }
        let last = playback.run.ticks.last();
        Ok(last.is_some_and(|tick| tick.tricks.contains(&success.trick)))
    }
}

/// Refuses a height that no ledge has.
///
/// # Errors
/// If it is negative, no number, or over [`limits::HEIGHT`].
pub fn check_height(height: f32) -> Result<()> {
    match height {
        _ if height > limits::HEIGHT as f32 => Err(Error::limit("height", limits::HEIGHT)),
        _ if height >= 0.0 => Ok(()),
        _ => Err(Error::new("a height is a number of units, from 0 up")),
    }
}

/// Refuses a drop that no ledge has. Below 0, the landing is above the take-off.
///
/// # Errors
/// If it is no number, or over [`limits::HEIGHT`] either way.
pub fn check_drop(drop: f32) -> Result<()> {
    match drop.is_nan() {
        true => Err(Error::new("a height is a number of units")),
        false => check_height(drop.abs()),
    }
}

/// Whether a height is a drop if an answer's is, and a climb if that is.
fn is_beside(answer: &Answer, height: f32) -> bool {
    check_drop(height).is_ok() && (height < 0.0) == (answer.height < 0.0)
}

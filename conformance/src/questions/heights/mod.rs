//! Whether a trick works from a ledge of some height, found by playing it.
//!
//! A [`Survey`] builds the ledge, leaves it in one [`Way`] and tries the trick on every tick of the
//! fall. No try is ruled out beforehand, so the [`Answer`] holds under any mod or cvar.

mod bot;
mod chart;
mod fall;
mod ledge;
mod proof;
mod way;

use std::ops::RangeInclusive;

use rayon::prelude::*;
use strafekit_core::{Engine, named};

pub use way::Way;

use bot::{Bot, Step, Stop};
use ledge::Ledge;

use crate::format::{Trick, profile};
use crate::runner::Runner;
use crate::source::{Error, Result, limits};

/// How far from a height the search for one that works goes, in units.
pub const NEAREST_REACH: u32 = 200;

named! {
    /// What is asked about a height.
    #[non_exhaustive]
    pub enum Question {
        /// GoldSrc: can standing up and jumping on one tick avoid the landing?
        JumpBug = "jumpbug",
        /// GoldSrc: what are the landing's type, speed and damage?
        Fall = "fall",
        /// Quake 3: does the fall bounce back?
        Overbounce = "overbounce",
    }
}

impl Question {
    fn engine(self) -> Engine {
        match self {
            Self::JumpBug | Self::Fall => Engine::GoldSrc,
            Self::Overbounce => Engine::Quake3,
        }
    }

    /// The ruleset that it is about, unless a variant is given.
    fn ruleset(self) -> &'static str {
        profile(self.engine()).ruleset
    }

    /// The ways of leaving a ledge in its game, walking off first.
    #[must_use]
    pub fn ways(self) -> &'static [Way] {
        match profile(self.engine()).has_duck_jumps {
            true => Way::ALL,
            false => &[Way::Walk, Way::Jump],
        }
    }
}

/// The player's timing.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Pace {
    /// The tick length in milliseconds, if it is not the game's usual one.
    pub msec: Option<u32>,
    /// The ticks on the ground before each bunny hop, beyond the one that a perfect hop takes.
    pub late_ticks: u32,
}

/// What came of leaving one ledge in one way.
///
/// Ticks count from the first whole tick in the air.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// How the ledge was left.
    pub way: Way,
    /// From the floor's top to the ledge's top, in units.
    pub height: f32,
    /// Whether it works.
    pub finding: Finding,
    /// The fall standing, with no trick, if there is one and it ends.
    pub landing: Option<Landing>,
    /// What a JumpBug costs if the player is still ducked on landing.
    pub ducked_damage: Option<i32>,
}

/// Whether a trick works.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Finding {
    /// It does. For a plain fall, the player lands.
    Works(Success),
    /// The whole fall was tried, and it does not.
    Impossible,
    /// The player steps down without leaving the ground.
    NoFall,
    /// The search could not be finished, for this reason.
    NotFound(&'static str),
}

/// A trick that its detector has seen, and the inputs that lead to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Success {
    /// The trick, or the kind of landing.
    pub trick: Trick,
    /// The first tick on which it can be done.
    pub tick: u32,
    /// Every input, up to and including that tick.
    steps: Vec<Step>,
}

/// The end of a fall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Landing {
    /// The tick that ends on the ground.
    pub tick: u32,
    /// GoldSrc: 1 if the player is pulled onto the floor, and 2 if the move hits it.
    pub kind: Option<u8>,
    /// The falling speed, in units a second.
    pub speed: f32,
    /// The health that it costs, which can be more than the player has.
    pub damage: i32,
}

impl Answer {
    /// The trick, if it works.
    #[must_use]
    pub fn success(&self) -> Option<&Success> {
        match &self.finding {
            Finding::Works(success) => Some(success),
            _ => None,
        }
    }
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

    /// Leaves a ledge of that height, and tries the trick.
    ///
    /// # Errors
    /// If the height is negative or over the limit, the way is not the game's, or the ruleset fails.
    pub fn ask(&self, way: Way, height: f32) -> Result<Answer> {
        check_height(height)?;
        if !self.question.ways().contains(&way) {
            return Err(Error::new(format!("`{way}` is a way for GoldSrc only")));
        }
        let mut answer = Answer {
            way,
            height,
            finding: Finding::Impossible,
            landing: None,
            ducked_damage: None,
        };
        let trial = self.ledge.at(height)?;
        let mut bot = Bot::new(&trial, self.ledge.forward)?;
        let played = way.leave(&mut bot, self.question, self.pace.late_ticks);
        match played.and_then(|()| fall::play(self.question, bot, &mut answer)) {
            Ok(()) => {}
            Err(Stop::NoFall) => answer.finding = Finding::NoFall,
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
            for height in heights.take_while(|&height| check_height(height).is_ok()) {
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
            Ok(check_height(height).is_ok() && self.replays(success, height)?)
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

    fn replays(&self, success: &Success, height: f32) -> Result<bool> {
        let mut playback = self.ledge.at(height)?.begin()?;
        for step in &success.steps {
            let command = step
                .keys
                .command(self.ledge.forward, self.question.engine());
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

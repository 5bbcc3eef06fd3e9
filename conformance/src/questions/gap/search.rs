//! Choosing among approaches and ways of strafing.

use std::collections::HashMap;
use std::rc::Rc;

use super::attempt::{AirJumps, Attempt, Conditions};
use super::bisect::{boundary, whole_boundary};
use super::crossing::Crossing;
use super::flight::{Flight, FlightPlan, Miss, Style};
use super::take_off::{APPROACHES, TakeOff};
use super::technique::{Skill, Technique, human};
use crate::format::authored::Side;
use crate::play::strafing::{Pattern, SWINGS};
use crate::source::Result;

/// The values of [`Style::Free`] that are worth trying, in milliseconds.
const STRAIGHT_MS: [u32; 7] = [10, 30, 60, 120, 240, 480, u32::MAX];
/// How finely the speed that a gap needs is found, in units a second.
const SPEED_PRECISION: f32 = 0.05;

/// How many strafes a flight has, and on which side they begin.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Strafes {
    None,
    Counted(u32, Side),
    Any,
}

/// A place in the search: which approach, and which of a style's shapes.
type Choice = [usize; 2];

impl Strafes {
    fn shapes(self) -> usize {
        match self {
            Self::None => 1,
            Self::Counted(..) => SWINGS.len(),
            Self::Any => STRAIGHT_MS.len(),
        }
    }

    fn style(self, shape: usize) -> Style {
        match self {
            Self::None => Style::Straight,
            Self::Counted(strafes, first) => Style::Counted(Pattern {
                strafes,
                first,
                swing: SWINGS[shape],
            }),
            Self::Any => Style::Free {
                straight_ms: STRAIGHT_MS[shape],
            },
        }
    }
}

/// A take-off from which a flight gets as high as the far block.
struct Approach {
    take_off: TakeOff,
    /// A straight flight from there.
    straight: Flight,
}

/// An approach, and a flight from it.
#[derive(Clone)]
pub(super) struct Jump {
    approach: Rc<Approach>,
    style: Style,
    flight: Rc<Flight>,
    /// How much farther it reaches than its style alone does, by a beam search, in units.
    searched_gain: f32,
}

pub(super) struct Search<'a> {
    attempt: Attempt<'a>,
    approaches: HashMap<usize, Option<Rc<Approach>>>,
    jumps: HashMap<(Strafes, Choice), Option<Jump>>,
    /// The best choice for the last count of strafes, which is a good guess for the next.
    counted_guess: Choice,
    /// Why the flight from the last take-off led to no block, if it did not.
    pub miss: Option<Miss>,
}

impl<'a> Search<'a> {
    /// Finds the jump that reaches farthest. The search can then be asked more about it.
    pub fn for_best(conditions: Conditions<'a>) -> Result<(Self, Option<Jump>)> {
        let mut search = Self::new(conditions)?;
        let best = search.best()?;
        if search.attempt.has_speed_cap() && best.as_ref().is_some_and(|it| it.flight.has_air_jumps)
        {
            let mut other = Self::new(Conditions {
                air_jumps: AirJumps::AtApex,
                ..conditions
            })?;
            let sooner = other.best()?;
            if reach(&sooner) > reach(&best) {
                return Ok((other, sooner));
            }
        }
        Ok((search, best))
    }

    fn new(conditions: Conditions<'a>) -> Result<Self> {
        Ok(Self {
            attempt: Attempt::new(conditions)?,
            approaches: HashMap::new(),
            jumps: HashMap::new(),
            counted_guess: [3, 4],
            miss: None,
        })
    }

    fn best(&mut self) -> Result<Option<Jump>> {
        let straight = self.best_with(0)?;
        let strafed = match self.attempt.conditions.skill {
            Skill::NoStrafes => None,
            Skill::Human => self.best_counted()?,
            Skill::Perfect => self.best_free()?,
        };
        Ok(farther(straight, strafed))
    }

    pub fn widest(&self, jump: &Jump) -> Result<Option<Crossing>> {
        (self.attempt.conditions).widest(&jump.approach.take_off, &jump.flight)
    }

    pub fn cross(&self, jump: &Jump, width: f32) -> Result<Option<Crossing>> {
        (self.attempt.conditions).cross(&jump.approach.take_off, &jump.flight, width)
    }

    /// A crossing with as few strafes as can be found, if that is fewer than `enough`.
    pub fn with_fewer_strafes(&mut self, width: f32, enough: u32) -> Result<Option<Crossing>> {
        /// How far a flight's reach may be short of what it crosses, in units.
        const DOUBT: f32 = 0.5;
        let mut cross_with = |strafes| match self.best_with(strafes)? {
            Some(jump) if jump.flight.reach + DOUBT > width => self.cross(&jump, width),
            _ => Ok(None),
        };
        let (mut too_few, mut strafes) = (0, 0);
        while strafes < enough {
            if let Some(crossing) = cross_with(strafes)? {
                return Ok(Some(
                    whole_boundary((strafes, crossing), too_few, cross_with)?.1,
                ));
            }
            too_few = strafes;
            strafes = (2 * strafes).min(enough - 1).max(strafes + 1);
        }
        Ok(None)
    }

    /// The least speed at the take-off with which a jump reaches so far, if it can have that.
    /// `clears` says whether it does at its own speed.
    pub fn speed_needed(&mut self, jump: &Jump, width: f32, clears: bool) -> Result<Option<f32>> {
        // A ladder sets the speed, whatever came before.
        if self.attempt.conditions.technique == Technique::Ladder {
            return Ok(None);
        }
        let (own, most) = (jump.approach.take_off.speed, self.attempt.speed_cap);
        let mut reaches = |speed| {
            let plan = jump.approach.plan(jump.style);
            let flight = self.attempt.fly(FlightPlan {
                speed: Some(speed),
                ..plan
            })?;
            Ok(flight.is_ok_and(|flight| flight.reach + jump.searched_gain >= width))
        };
        let (enough, too_little) = match clears {
            true => (own, 0.0),
            false if own < most && reaches(most)? => (most, own),
            false => return Ok(None),
        };
        boundary(enough, too_little, SPEED_PRECISION, reaches).map(Some)
    }

    /// The best jump with any command on any tick.
    fn best_free(&mut self) -> Result<Option<Jump>> {
        let Some((_, mut jump)) = self.climb(Strafes::Any, [0, 2])? else {
            return Ok(None);
        };
        if self.attempt.conditions.engine.rounds_velocity {
            let searched = self.attempt.fly(jump.approach.plan(Style::Searched))?.ok();
            if let Some(flight) = searched.filter(|it| it.reach > jump.flight.reach) {
                jump.searched_gain = flight.reach - jump.flight.reach;
                jump.flight = Rc::new(flight);
            }
        }
        Ok(Some(jump))
    }

    /// The best jump with as many strafes as a human can make, or with fewer while that pays.
    fn best_counted(&mut self) -> Result<Option<Jump>> {
        let Some(approach) = self.approach(0)? else {
            return Ok(None);
        };
        let milliseconds =
            approach.straight.commands.len() as u32 * self.attempt.conditions.msec.cast_unsigned();
        let mut strafes = (milliseconds / human::STRAFE_MS).max(1);
        let mut best = self.best_with(strafes)?;
        while strafes > 1 {
            strafes = strafes * 2 / 3;
            let fewer = self.best_with(strafes)?;
            if reach(&fewer) <= reach(&best) {
                break;
            }
            best = fewer;
        }
        Ok(best)
    }

    /// The best jump with so many strafes.
    fn best_with(&mut self, strafes: u32) -> Result<Option<Jump>> {
        if strafes == 0 {
            return match self.attempt.conditions.technique {
                Technique::Ladder => Ok(self.climb(Strafes::None, [0, 0])?.map(|it| it.1)),
                _ => self.jump(Strafes::None, [0, 0]),
            };
        }
        let Some((choice, left)) =
            self.climb(Strafes::Counted(strafes, Side::Left), self.counted_guess)?
        else {
            return Ok(None);
        };
        self.counted_guess = choice;
        // A hop can leave a human's view better placed for the other side.
        let right = match self.attempt.conditions.skill {
            Skill::Human => self.climb(Strafes::Counted(strafes, Side::Right), [0, choice[1]])?,
            _ => None,
        };
        Ok(farther(Some(left), right.map(|it| it.1)))
    }

    /// Goes from a choice to a better neighbour, for as long as there is one.
    fn climb(&mut self, strafes: Strafes, mut choice: Choice) -> Result<Option<(Choice, Jump)>> {
        let mut best = self.jump(strafes, choice)?;
        // Only the first approach is sure to be as high and as straight as any.
        if best.is_none() {
            choice[0] = 0;
            best = self.jump(strafes, choice)?;
        }
        let sizes = [APPROACHES, strafes.shapes()];
        let mut has_moved = best.is_some();
        while std::mem::take(&mut has_moved) {
            for (axis, step) in [(1, 1), (1, -1), (0, 1), (0, -1), (0, 2)] {
                let mut next = choice;
                next[axis] = choice[axis].wrapping_add_signed(step);
                if next[axis] >= sizes[axis] {
                    continue;
                }
                let neighbour = self.jump(strafes, next)?;
                if reach(&neighbour) > reach(&best) {
                    (choice, best, has_moved) = (next, neighbour, true);
                }
            }
        }
        Ok(best.map(|jump| (choice, jump)))
    }

    fn jump(&mut self, strafes: Strafes, choice: Choice) -> Result<Option<Jump>> {
        if let Some(known) = self.jumps.get(&(strafes, choice)) {
            return Ok(known.clone());
        }
        let Some(approach) = self.approach(choice[0])? else {
            return Ok(None);
        };
        let style = strafes.style(choice[1]);
        let flight = self.attempt.fly(approach.plan(style))?.ok().map(Rc::new);
        let jump = flight.map(|flight| Jump {
            approach,
            style,
            flight,
            searched_gain: 0.0,
        });
        self.jumps.insert((strafes, choice), jump.clone());
        Ok(jump)
    }

    fn approach(&mut self, index: usize) -> Result<Option<Rc<Approach>>> {
        if let Some(known) = self.approaches.get(&index) {
            return Ok(known.clone());
        }
        let approach = match self.attempt.take_off(index)? {
            Some(take_off) => self.approach_from(take_off)?.map(Rc::new),
            None => None,
        };
        self.approaches.insert(index, approach.clone());
        Ok(approach)
    }

    fn approach_from(&mut self, take_off: TakeOff) -> Result<Option<Approach>> {
        let plan = FlightPlan {
            take_off: &take_off,
            style: Style::Straight,
            straight: None,
            speed: None,
        };
        let flown = self.attempt.fly(plan)?;
        self.miss = flown.as_ref().err().copied();
        Ok(flown.ok().map(|straight| Approach { take_off, straight }))
    }
}

impl Approach {
    fn plan(&self, style: Style) -> FlightPlan<'_> {
        FlightPlan {
            take_off: &self.take_off,
            style,
            straight: Some(&self.straight.commands),
            speed: None,
        }
    }
}

fn reach(jump: &Option<Jump>) -> f32 {
    jump.as_ref().map_or(f32::MIN, |jump| jump.flight.reach)
}

/// Of equals, the first.
fn farther(one: Option<Jump>, other: Option<Jump>) -> Option<Jump> {
    if reach(&other) > reach(&one) {
        other
    } else {
        one
    }
}

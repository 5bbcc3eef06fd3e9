//! A given number of strafes in a given time.
//!
//! The most gain turns the player so fast that a long strafe would lead far off course. So each
//! strafe gains what it can while turning no further than to a set angle from the aim.

use strafekit_core::{Command, Vec3};

use super::angles::{direction, heading, speed, wrapped};
use super::rehearsal::Rehearsal;
use super::strafer::Strafer;
use crate::format::authored::Side;
use crate::source::Result;

/// The swings that are worth trying, in degrees.
pub(crate) const SWINGS: [f32; 10] = [3.0, 6.0, 10.0, 14.0, 18.0, 23.0, 29.0, 37.0, 47.0, 60.0];
/// The first strafe lasts at least and at most this many times as long as the others.
const FIRST_LENGTH: (f32, f32) = (0.25, 3.0);
/// A strafe that has already swung far enough still turns at this share of the usual rate.
const SLOWEST_TURN: f32 = 0.25;
/// What turning too far costs, for each unit a second sideways. It outweighs any gain.
const OVERTURN_COST: f32 = 4.0;

/// The shape of some strafes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern {
    pub strafes: u32,
    /// The side of the first.
    pub first: Side,
    /// How far past the aim each turns the player, in degrees.
    pub swing: f32,
}

/// A pattern that is being played.
#[derive(Clone, Debug)]
pub(crate) struct Zigzag {
    pattern: Pattern,
    /// In degrees.
    aim: f32,
    ticks: u32,
    /// The length of the first strafe, where the others have 1.
    first_length: f32,
    played: u32,
    /// Which strafe this is, from 0.
    strafe: u32,
}

impl Zigzag {
    /// Spreads a pattern over so many ticks, for a player who has that velocity.
    pub fn new(mut pattern: Pattern, aim: f32, ticks: u32, velocity: Vec3) -> Self {
        pattern.strafes = pattern.strafes.min(ticks).max(1);
        let to_turn = pattern.swing - pattern.first.sign() * astray(velocity, aim);
        let (shortest, longest) = FIRST_LENGTH;
        Self {
            pattern,
            aim,
            ticks: ticks.max(1),
            first_length: (to_turn / (2.0 * pattern.swing)).clamp(shortest, longest),
            played: 0,
            strafe: 0,
        }
    }

    /// The next tick's strafe. If the time runs out, the last one goes on.
    pub fn steer(
        &mut self,
        strafer: &mut Strafer,
        game: &mut Rehearsal,
        command: Command,
    ) -> Result<Command> {
        let velocity = game.motion().velocity;
        let (side, turn) = self.next_turn(velocity);
        let moving = self.aim + astray(velocity, self.aim);
        let too_far = direction(moving + side.sign() * (turn + 90.0));
        let score = |it: Vec3| speed(it) - OVERTURN_COST * it.dot(too_far).max(0.0);
        // A player at rest sets out along the view.
        let yaw = if speed(velocity) == 0.0 {
            self.aim
        } else {
            command.yaw
        };
        strafer.usual(game, Command { yaw, ..command }, side, &score)
    }

    /// The next tick's side, and the most that it may turn the player, in degrees.
    fn next_turn(&mut self, velocity: Vec3) -> (Side, f32) {
        let Pattern {
            strafes,
            first,
            swing,
        } = self.pattern;
        if self.played >= self.end_of_strafe() && self.strafe + 1 < strafes {
            self.strafe += 1;
        }
        let side = if self.strafe.is_multiple_of(2) {
            first
        } else {
            first.opposite()
        };
        let ticks_left = self.end_of_strafe().saturating_sub(self.played).max(1);
        self.played += 1;
        let to_turn = swing - side.sign() * astray(velocity, self.aim);
        let usual = 2.0 * swing * strafes as f32 / self.ticks as f32;
        let turn = (to_turn / ticks_left as f32).max(usual * SLOWEST_TURN);
        (side, turn.min(90.0))
    }

    /// How many ticks have been played when this strafe ends. It leaves one for each later strafe.
    fn end_of_strafe(&self) -> u32 {
        let later = self.pattern.strafes - 1 - self.strafe;
        let done = self.first_length + self.strafe as f32;
        let end = (self.ticks as f32 * done / (done + later as f32)).round() as u32;
        end.min(self.ticks - later)
    }
}

/// How far left of an aim a velocity points, in degrees.
fn astray(velocity: Vec3, aim: f32) -> f32 {
    match speed(velocity) {
        0.0 => 0.0,
        _ => wrapped(heading(velocity) - aim),
    }
}

//! One tick's best strafe.

use strafekit_core::{Command, Engine, Vec3};

use super::angles::{ANGLE_STEP, direction, heading, sendable, speed, wrapped};
use super::peak;
use super::rehearsal::{Motion, Rehearsal};
use crate::format::authored::Side;
use crate::format::profile;
use crate::source::Result;

/// Below this speed a player has no heading to turn from, in units a second.
const STANDING_STILL: f32 = 1.0;
/// A heading this near to the aim is as good as on it, in degrees. One tick can turn so far.
const ON_COURSE: f32 = 6.0;
/// A player whose best wish is this near to the velocity is too slow to turn by strafing, in degrees.
const NO_STRAFE: f32 = 15.0;
/// Where the keys make no difference to the rounding, they are compared once in so many ticks.
const TICKS_BETWEEN_KEYS: u32 = 32;
/// Keys must score this much more than the usual ones to replace them, in units a second.
const CLEARLY_BETTER: f32 = 0.01;

/// A thorough search also tries so many turns of so many degrees to each side of its best yaw.
const NUDGES: i32 = 20;
const NUDGE: f32 = 0.04;

/// A client's move values.
#[derive(Clone, Copy, Debug)]
pub(crate) struct KeyStrength {
    /// Of a key that is held alone.
    pub single: f32,
    /// Of each of two keys.
    pub paired: f32,
}

/// The move keys of a strafe. Any others are one of these under another view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKeys {
    Side,
    Diagonal,
    Forward,
}

impl MoveKeys {
    const ALL: [Self; 3] = [Self::Side, Self::Diagonal, Self::Forward];

    /// The angle from the view to the wish, in degrees.
    pub fn angle(self) -> f32 {
        match self {
            Self::Side => 90.0,
            Self::Diagonal => 45.0,
            Self::Forward => 0.0,
        }
    }

    /// A command with these keys held.
    pub fn held(self, side: Side, strength: KeyStrength, command: Command) -> Command {
        let (forward, right) = match self {
            Self::Side => (0.0, -side.sign() * strength.single),
            Self::Diagonal => (strength.paired, -side.sign() * strength.paired),
            Self::Forward => (strength.single, 0.0),
        };
        Command {
            forward,
            right,
            ..command
        }
    }
}

/// How good a horizontal velocity is, in units a second.
pub(crate) type Score<'a> = &'a dyn Fn(Vec3) -> f32;

/// Chooses the move keys and yaw of one tick after another. It remembers its last choices, which
/// makes the next ones quick to find.
///
/// Each method takes a command that has everything else, with the view as it is, and returns it
/// with keys and angles that a client can send.
#[derive(Clone)]
pub(crate) struct Strafer {
    engine: Engine,
    strength: KeyStrength,
    /// How finely angles are searched, in degrees.
    pub precision: f32,
    /// The speed along the wish at the last best angle, in the air and on the ground, for each
    /// set of keys. Unlike the angle, it changes little as the speed grows.
    last_reached: [[Option<f32>; MoveKeys::ALL.len()]; 2],
    /// The keys that were best, whether that was on the ground, and for how many more ticks.
    chosen: Option<(MoveKeys, bool, u32)>,
}

impl Strafer {
    pub fn new(engine: Engine, strength: KeyStrength) -> Self {
        Self {
            engine,
            strength,
            precision: ANGLE_STEP,
            last_reached: Default::default(),
            chosen: None,
        }
    }

    /// The strafe with the most gain, on the side that turns the player toward a yaw. One who is
    /// too slow for that just heads there.
    pub fn toward(&mut self, game: &mut Rehearsal, command: Command, yaw: f32) -> Result<Command> {
        let velocity = game.motion().velocity;
        if speed(velocity) < STANDING_STILL {
            return Ok(self.run(Command { yaw, ..command }));
        }
        let best = self.circle(game, command, side_toward(velocity, yaw))?;
        let wish = best.yaw + heading(Vec3::new(best.forward, -best.right, 0.0));
        let from_velocity = |yaw: f32| wrapped(yaw - heading(velocity)).abs();
        match from_velocity(wish) < NO_STRAFE && from_velocity(yaw) > ON_COURSE {
            true => Ok(self.run(Command { yaw, ..command })),
            false => Ok(best),
        }
    }

    /// The strafe with the most gain to one side.
    pub fn circle(&mut self, game: &mut Rehearsal, command: Command, to: Side) -> Result<Command> {
        self.best(game, command, &[to], &speed)
    }

    /// Forward alone, with no turn.
    pub fn run(&self, command: Command) -> Command {
        let command = MoveKeys::Forward.held(Side::Left, self.strength, command);
        looking(command, command.yaw)
    }

    /// The strafe that scores best, with any keys.
    pub fn best(
        &mut self,
        game: &mut Rehearsal,
        command: Command,
        sides: &[Side],
        score: Score,
    ) -> Result<Command> {
        let walks = self.walks(game.motion(), &command);
        let kept = self.chosen.filter(|&(_, walked, ticks_left)| {
            walked == walks && ticks_left > 0 && !profile(self.engine).rounds_velocity
        });
        let first = kept.map_or(self.usual_keys(walks), |(keys, ..)| keys);
        let others = MoveKeys::ALL.into_iter();
        let others = others.filter(|&keys| keys != first && kept.is_none());
        let mut best = (first, command, f32::MIN);
        for keys in [first].into_iter().chain(others) {
            for &side in sides {
                let (found, scored) =
                    self.search(game, command, side, keys, &mut |_, it| score(it))?;
                let lead = if keys == best.0 { 0.0 } else { CLEARLY_BETTER };
                if scored > best.2 + lead {
                    best = (keys, found, scored);
                }
            }
        }
        let ticks_left = kept.map_or(TICKS_BETWEEN_KEYS, |(.., ticks_left)| ticks_left - 1);
        self.chosen = Some((best.0, walks, ticks_left));
        Ok(best.1)
    }

    /// The strafe that scores best with the keys that the game's players use.
    pub fn usual(
        &mut self,
        game: &mut Rehearsal,
        command: Command,
        side: Side,
        score: Score,
    ) -> Result<Command> {
        let keys = self.usual_keys(self.walks(game.motion(), &command));
        Ok(self
            .search(game, command, side, keys, &mut |_, it| score(it))?
            .0)
    }

    /// Shows `take` every strafe that is tried in a search for the most gain to either side, with
    /// the horizontal velocity that it leads to.
    pub fn try_all(
        &mut self,
        game: &mut Rehearsal,
        command: Command,
        take: &mut dyn FnMut(Command, Vec3),
    ) -> Result<()> {
        // On the ground all keys gain alike, and so much that the least turn can change the rounding.
        let (all_keys, nudges) = match self.walks(game.motion(), &command) {
            true => (&[MoveKeys::Diagonal][..], NUDGES),
            false => (&MoveKeys::ALL[..], 0),
        };
        for (&keys, side) in all_keys
            .iter()
            .flat_map(|it| Side::BOTH.map(|side| (it, side)))
        {
            let (best, _) = self.search(game, command, side, keys, &mut |tried, velocity| {
                take(tried, velocity);
                speed(velocity)
            })?;
            for nudge in (1..=nudges).flat_map(|it| [it, -it]) {
                let tried = looking(best, best.yaw + nudge as f32 * NUDGE);
                take(tried, game.velocity_after(tried)?);
            }
        }
        Ok(())
    }

    fn usual_keys(&self, walks: bool) -> MoveKeys {
        match walks || profile(self.engine).air_strafes_hold_forward {
            true => MoveKeys::Diagonal,
            false => MoveKeys::Side,
        }
    }

    /// Whether the tick is likely to be spent on the ground.
    fn walks(&self, motion: Motion, command: &Command) -> bool {
        let (jumps, _) = (profile(self.engine).pressed)(command);
        motion.on_ground && !jumps
    }

    /// The best yaw for some keys, and its score.
    pub(super) fn search(
        &mut self,
        game: &mut Rehearsal,
        command: Command,
        side: Side,
        keys: MoveKeys,
        score: &mut dyn FnMut(Command, Vec3) -> f32,
    ) -> Result<(Command, f32)> {
        let motion = game.motion();
        let (moving, has_speed) = (heading(motion.velocity), speed(motion.velocity));
        let from = if has_speed < STANDING_STILL {
            command.yaw
        } else {
            moving
        };
        let held = keys.held(side, self.strength, command);
        let at = |angle: f32| looking(held, from + side.sign() * (angle - keys.angle()));
        let score_at = |angle| {
            let tried = at(angle);
            Ok(score(tried, game.velocity_after(tried)?))
        };

        let walks = self.walks(motion, &command);
        let reached = &mut self.last_reached[usize::from(walks)][keys as usize];
        let cosine = reached.map(|it| (it / has_speed.max(STANDING_STILL)).clamp(-1.0, 1.0));
        let guess = cosine.map(|cosine| libm::acosf(cosine).to_degrees());
        let peak = match profile(self.engine).rounds_velocity {
            true => peak::scan(guess, score_at)?,
            false => peak::climb(guess, self.precision, score_at)?,
        };
        *reached = Some(has_speed * direction(peak.angle).x);
        Ok((at(peak.angle), peak.score))
    }
}

/// The side on which a strafe turns a velocity toward a yaw.
pub(crate) fn side_toward(velocity: Vec3, yaw: f32) -> Side {
    match wrapped(yaw - heading(velocity)) >= 0.0 {
        true => Side::Left,
        false => Side::Right,
    }
}

fn looking(command: Command, yaw: f32) -> Command {
    Command {
        pitch: sendable(command.pitch),
        yaw: sendable(yaw),
        ..command
    }
}

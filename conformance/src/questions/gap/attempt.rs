//! One technique by one player, and what every stage of its search needs to know.

use strafekit_core::{Command, Simulation, Value, Vec3, World, vec3};

use super::beam::Line;
use super::bisect::boundary;
use super::blocks::{Blocks, LENGTH};
use super::player::Player;
use super::technique::{Skill, Technique, human};
use crate::format::Profile;
use crate::play::Trial;
use crate::play::strafing::angles::speed;
use crate::play::strafing::{KeyStrength, Rehearsal};
use crate::source::{Result, limits};

/// The longest climb, hop or flight, in milliseconds.
pub(super) const LONGEST_MS: u32 = 30_000;
/// No take-off is tried at more than this, in units a second.
const FASTEST: f32 = 4000.0;
/// How far below a cap on bunny hopping a player stays, in units a second.
const CAP_MARGIN: f32 = 0.05;

/// When a mod's jumps in the air are used.
#[derive(Clone, Copy)]
pub(super) enum AirJumps {
    /// Halfway down to the landing, which makes the flight longest.
    Late,
    /// At the top, where a cap on bunny hopping takes least.
    AtApex,
}

/// What does not change while a jump is searched for.
#[derive(Clone, Copy)]
pub(super) struct Conditions<'a> {
    /// The ruleset, mods and cvars.
    pub rules: &'a Trial,
    pub engine: &'static Profile,
    pub blocks: Blocks,
    pub technique: Technique,
    pub skill: Skill,
    pub air_jumps: AirJumps,
    pub msec: i32,
    pub strength: KeyStrength,
}

impl Conditions<'_> {
    /// How many ticks a time takes: at least one.
    pub fn ticks(&self, milliseconds: u32) -> u32 {
        (milliseconds / self.msec.cast_unsigned()).max(1)
    }

    /// The length of a tick, in seconds.
    pub fn dt(&self) -> f32 {
        self.msec as f32 / 1000.0
    }

    /// How many ticks the player is ducked before that is needed, the one that needs it included.
    pub fn duck_ticks(&self) -> u32 {
        match self.skill {
            Skill::Human => self.ticks(human::DUCK_MS),
            _ => 1,
        }
    }

    /// The lowest z of the origin from which the player still gets onto the far block: by pulling
    /// up the feet, or by stepping up.
    pub fn lowest_arrival(&self) -> f32 {
        let step = self.engine.air_step_cvar.and_then(|it| self.rules.cvar(it));
        let step = step.and_then(Value::number).unwrap_or(0.0) as f32;
        self.blocks.height() + self.engine.ducked_height - step
    }

    /// A command with no keys.
    pub fn idle(&self) -> Command {
        Command {
            msec: self.msec,
            ..Command::default()
        }
    }
}

/// A world in which to try jumps. Its far block is as far off as one can be.
pub(super) struct Attempt<'a> {
    pub conditions: Conditions<'a>,
    world: Box<dyn World + Send>,
    /// A player at rest, in the middle of the near block.
    start: Box<dyn Simulation>,
    /// The most speed that a jump keeps, in units a second.
    pub speed_cap: f32,
    /// Perfect prestrafes that end in various headings, once a beam search has found them.
    pub prestrafes: Vec<Line>,
}

impl<'a> Attempt<'a> {
    pub fn new(conditions: Conditions<'a>) -> Result<Self> {
        let middle = vec3(-LENGTH / 2.0, 0.0, conditions.engine.standing_height);
        let (blocks, width) = (conditions.blocks, limits::GAP_WIDTH as f32);
        let (start, world) = blocks.trial(conditions.rules, width, middle)?.start()?;
        let mut attempt = Self {
            conditions,
            world,
            start,
            speed_cap: FASTEST,
            prestrafes: Vec::new(),
        };
        attempt.speed_cap = attempt.find_speed_cap()? - CAP_MARGIN;
        Ok(attempt)
    }

    /// A player at rest in the middle of the near block, far from any edge.
    pub fn player(&mut self) -> Result<Player<'_>> {
        let game = Rehearsal::new(&*self.start, &mut *self.world)?;
        Ok(Player::new(self.conditions, game, self.conditions.idle()))
    }

    /// A player at rest elsewhere.
    pub fn player_at(&mut self, origin: Vec3) -> Result<Player<'_>> {
        let mut player = self.player()?;
        player.game.place(origin, Vec3::ZERO)?;
        Ok(player)
    }

    /// A player who goes on from a state, having last sent that command.
    pub fn resume(&mut self, state: &dyn Simulation, last: Command) -> Result<Player<'_>> {
        let game = Rehearsal::new(state, &mut *self.world)?;
        Ok(Player::new(self.conditions, game, last))
    }

    /// Whether a jump that is too fast is slowed.
    pub fn has_speed_cap(&self) -> bool {
        self.speed_cap < FASTEST - 1.0
    }

    fn find_speed_cap(&mut self) -> Result<f32> {
        /// A loss that is more than rounding, in units a second.
        const SLOWED: f32 = 1.0;
        let mut player = self.player()?;
        let origin = player.play(player.keys(false, false))?.origin;
        let jump = player.keys(true, false);
        boundary(0.0, FASTEST, 0.001, |tried| {
            player.game.place(origin, Vec3::X * tried)?;
            Ok(speed(player.game.velocity_after(jump)?) > tried - SLOWED)
        })
    }
}

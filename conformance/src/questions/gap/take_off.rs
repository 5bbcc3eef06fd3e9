//! Getting to the take-off: a run-up that ends at the edge, or a climb.

use strafekit_core::{Command, Simulation, Vec3, vec3};

use super::attempt::{Attempt, LONGEST_MS};
use super::bisect::boundary;
use super::blocks::LADDER_THICKNESS;
use super::player::Player;
use super::technique::Technique;
use crate::format::authored::Side;
use crate::play::strafing::MoveKeys;
use crate::play::strafing::angles::{sendable, speed};
use crate::source::Result;

/// How many approaches there are to choose from.
pub(super) const APPROACHES: usize = 10;
/// The headings at which a run-up ends, in degrees. A first strafe to the left undoes them, and
/// one that comes in at a slant gets nearer to an edge that brakes.
const HEADINGS: [f32; APPROACHES] = [
    0.0, -3.0, -6.0, -10.0, -15.0, -21.0, -28.0, -37.0, -47.0, -58.0,
];
/// The pitches of a climb, in degrees. Looking up trades speed along the wall for height.
const PITCHES: [f32; APPROACHES] = [
    -89.0, -80.0, -71.0, -62.0, -53.0, -44.0, -35.0, -26.0, -14.0, 0.0,
];
/// A climber looks along the wall, which is then on the right.
const CLIMB_YAW: f32 = -90.0;
/// How much of a climber's box is in the ladder, in units.
const LADDER_GRIP: f32 = 0.05;
/// The stretch in which the last good take-off is sought, in units from where the box leaves the
/// block. An edge brakes from no further back than this.
const EDGE_ZONE: (f32, f32) = (-40.0, 1.0);
/// How finely it is sought, in units.
const EDGE_PRECISION: f32 = 0.004;

/// A start, and the commands that lead from there to the tick before the flight.
pub(super) struct TakeOff {
    pub origin: Vec3,
    pub commands: Vec<Command>,
    /// The z of the origin after them, and the horizontal speed.
    pub height: f32,
    pub speed: f32,
    /// The game after them.
    pub state: Box<dyn Simulation>,
}

impl TakeOff {
    fn of(origin: Vec3, player: Player) -> Self {
        Self {
            origin,
            height: player.motion().origin.z,
            speed: speed(player.motion().velocity),
            state: player.game.simulation().fork(),
            commands: player.commands,
        }
    }
}

impl Attempt<'_> {
    /// One of the [`APPROACHES`], if the player can make it.
    pub fn take_off(&mut self, approach: usize) -> Result<Option<TakeOff>> {
        match self.conditions.technique {
            Technique::Ladder => self.climb(PITCHES[approach]),
            _ => self.run_to_edge(HEADINGS[approach]),
        }
    }

    /// Moves a run-up's start forward for as long as it still ends on the block at full speed.
    fn run_to_edge(&mut self, yaw: f32) -> Result<Option<TakeOff>> {
        /// A loss that is more than rounding, in units a second.
        const BRAKED: f32 = 0.01;
        let Some(run_up) = self.run_up(yaw)? else {
            return Ok(None);
        };
        let engine = self.conditions.engine;
        let mut ending_at = |past_edge: f32| -> Result<Option<TakeOff>> {
            let x = engine.half_width + past_edge - run_up.travel.x;
            let origin = vec3(x, -run_up.travel.y.round(), engine.standing_height);
            let mut player = self.player_at(origin)?;
            player.play_all(&run_up.commands)?;
            let end = player.motion();
            let is_whole = end.on_ground
                && end.origin.z > 0.0
                && end.origin.x < engine.half_width + EDGE_ZONE.1
                && speed(end.velocity) > speed(run_up.velocity) - BRAKED;
            Ok(is_whole.then(|| TakeOff::of(origin, player)))
        };
        let (early, late) = EDGE_ZONE;
        let last = boundary(early, late, EDGE_PRECISION, |it| {
            Ok(ending_at(it)?.is_some())
        })?;
        // A far block changes GoldSrc's tree, and with it the rounding.
        ending_at(last - EDGE_PRECISION)
    }

    /// Climbs from the floor with both keys, until the ladder no longer holds the player.
    fn climb(&mut self, pitch: f32) -> Result<Option<TakeOff>> {
        let conditions = self.conditions;
        let x = LADDER_THICKNESS + conditions.engine.half_width - LADDER_GRIP;
        let origin = vec3(
            x,
            0.0,
            conditions.blocks.floor() + conditions.engine.standing_height,
        );
        let mut player = self.player_at(origin)?;
        let mut climb =
            MoveKeys::Diagonal.held(Side::Right, conditions.strength, conditions.idle());
        (climb.pitch, climb.yaw) = (sendable(pitch), CLIMB_YAW);
        for _ in 0..conditions.ticks(LONGEST_MS) {
            player.play(climb)?;
            // A ladder stops one who lets go of the keys.
            let let_go = player.game.motion_after(conditions.idle())?;
            if let_go.velocity != Vec3::ZERO {
                return Ok((!let_go.on_ground).then(|| TakeOff::of(origin, player)));
            }
        }
        Ok(None)
    }
}

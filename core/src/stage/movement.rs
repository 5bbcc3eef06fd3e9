//! The values of the stages that move a player. Speeds are in units a second.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::{Event, EventKind, named};

named! {
    /// When in a tick the ground is looked for.
    pub enum Moment {
        /// Before the move.
        BeforeMove = "before_move",
        /// GoldSrc: on finishing a duck on the ground.
        Duck = "duck",
        /// GoldSrc: on standing up.
        StandUp = "stand_up",
        /// After the move.
        AfterMove = "after_move",
    }
}

named! {
    /// What the player moves on or through.
    pub enum Medium {
        /// Walkable ground.
        Ground = "ground",
        /// The air, or a slope too steep to stand on.
        Air = "air",
        /// A liquid, at least waist deep.
        Water = "water",
        /// Quake 3's flight powerup.
        Flight = "flight",
    }
}

named! {
    /// Which part of a tick's gravity acts.
    pub enum Share {
        /// Quake 3: all of it.
        Whole = "whole",
        /// GoldSrc: the half before the move.
        FirstHalf = "first_half",
        /// GoldSrc: the half after the move, or after a jump.
        SecondHalf = "second_half",
    }
}

named! {
    /// Why a slide can go no further.
    #[non_exhaustive]
    pub enum JamReason {
        /// The player is inside something.
        Solid = "solid",
        /// The planes that it has met leave no way out.
        Corner = "corner",
        /// GoldSrc: it would turn back on itself.
        Reversed = "reversed",
        /// GoldSrc: none of its tries got anywhere.
        NoProgress = "no_progress",
    }
}

stage_values! {
    /// The beginning of a player's life.
    #[derive(Serialize, Deserialize)]
    pub struct Spawn {
        /// It is the life that the game began with, and no respawn.
        #[read_only]
        pub first: bool,
    }

    /// The directions that the keys stand for.
    pub struct View {
        /// Where the player looks.
        pub forward: Vec3,
        /// The player's right.
        pub right: Vec3,
    }

    /// How deep the player is in a liquid.
    pub struct Water {
        /// 0 dry, 1 feet, 2 waist, 3 eyes.
        pub level: i32,
    }

    /// The wish to duck.
    pub struct Duck {
        /// Duck is held.
        pub held: bool,
    }

    /// A change between the standing hull and the ducked one.
    pub struct HullChange {
        /// The new hull is the ducked one.
        pub ducks: bool,
        /// How far the origin rises. GoldSrc: -18 or 18 on the ground. Otherwise 0.
        pub lift: f32,
    }

    /// A probe for the ground.
    pub struct GroundProbe {
        /// When in the tick this is.
        #[read_only]
        pub moment: Moment,
        /// How far below the feet a floor still counts, in units.
        pub reach: f32,
        /// The least z of a normal that can be stood on.
        pub walkable: f32,
    }

    /// An arrival on walkable ground.
    pub struct Landing {
        /// The downward speed at the start of the tick.
        pub fall_speed: f32,
        /// The ground's normal. A change acts only where DeFRaG forbids an overbounce.
        #[read_only]
        pub normal: Vec3,
    }

    /// The passing of one tick.
    pub struct Timers {
        /// What the timers lose, in milliseconds.
        pub msec: i32,
        /// How long the move lasts, in seconds.
        pub dt: f32,
    }

    /// The decision to jump.
    pub struct JumpInput {
        /// Jump is held.
        pub held: bool,
        /// Jump is held, and was not on the tick before.
        pub fresh: bool,
        /// The player jumps. Left alone, it follows a change of `held` or `fresh` on the ground.
        pub jumps: bool,
    }

    /// A jump.
    pub struct Jump {
        /// The velocity that the jump leaves. The player's is still the one from before.
        pub launch: Vec3,
        /// What Counter-Strike's stamina has multiplied the launch's z by. Otherwise 1.
        #[read_only]
        pub stamina_factor: f32,
    }

    /// One tick's friction.
    pub struct Friction {
        /// What the player moves on or through.
        #[read_only]
        pub medium: Medium,
        /// The share of its speed that the ground takes in a second. 0 in the air and on slick.
        pub rate: f32,
        /// Below this speed the ground brakes as it would at this speed.
        pub stop_speed: f32,
        /// GoldSrc: multiplies the rate near a drop. Otherwise 1.
        pub edge_factor: f32,
        /// The share that a liquid takes in a second; in Quake 3, for each level of depth.
        pub water_rate: f32,
    }

    /// One tick's acceleration.
    pub struct Accelerate {
        /// What the player moves on or through.
        #[read_only]
        pub medium: Medium,
        /// Where the keys point, at length 1, or zero.
        pub direction: Vec3,
        /// The speed that the keys ask for.
        pub wish_speed: f32,
        /// The speed along the direction at which gains stop, if it is below the wish speed.
        pub cap: f32,
        /// How many times the wish speed can be gained in a second.
        pub rate: f32,
        /// What Counter-Strike's stamina has just multiplied a walker's level velocity by. Otherwise 1.
        #[read_only]
        pub stamina_factor: f32,
        /// The player's velocity before the ruleset or a mod changed it at this stage.
        #[read_only]
        pub prior_velocity: Vec3,
    }

    /// A chance to turn in the air.
    pub struct Steer {
        /// Where the keys point, at length 1, or zero.
        #[read_only]
        pub direction: Vec3,
    }

    /// The turn of a walker's velocity along the ground.
    pub struct FollowGround {
        /// The ground's normal.
        #[read_only]
        pub normal: Vec3,
        /// The velocity after the turn, as fast as before it.
        pub turned: Vec3,
    }

    /// The pull of gravity.
    pub struct Gravity {
        /// Which part of the tick's pull this is.
        #[read_only]
        pub share: Share,
        /// The pull, in units a second squared. GoldSrc multiplies it by the player's gravity scale.
        pub pull: f32,
    }

    /// A move that slides along what it hits.
    pub struct Slide {
        /// What it hits costs no speed, as while a Quake 3 timer runs.
        pub keeps_velocity: bool,
    }

    /// One sweep of a slide.
    pub struct SlideTry {
        /// Which try this is, from 1.
        #[read_only]
        pub attempt: i32,
        /// How much of the move's time is still to be spent, in seconds.
        pub time_left: f32,
    }

    /// The end of a slide that is stuck.
    pub struct Jam {
        /// Why it is stuck.
        #[read_only]
        pub reason: JamReason,
        /// The normal of the last surface that it met, or zero in solid.
        #[read_only]
        pub normal: Vec3,
        /// The velocity that is left: zero, or in solid in Quake 3 the level part.
        pub remaining: Vec3,
    }

    /// A slide's meeting with a surface.
    pub struct Contact {
        /// The surface's normal.
        pub normal: Vec3,
    }

    /// The line where two planes meet.
    pub struct Crease {
        /// Along the line. GoldSrc leaves it shorter than 1, which is what brakes in a junction.
        pub direction: Vec3,
    }

    /// A second try at a blocked move.
    pub struct Step {
        /// The step is tried. Quake 3 refuses while the player rises far above the floor.
        pub steps: bool,
        /// How high it may go, in units.
        pub height: f32,
    }

    /// The end of a step.
    pub struct StepDown {
        /// The normal of what it came down on.
        #[read_only]
        pub normal: Vec3,
        /// The velocity after meeting that surface.
        pub clipped: Vec3,
        /// The step queues no sound. Quake 3 keeps only a command's last two sounds, shots and
        /// falls, so a step can displace a shot.
        #[read_only(GoldSrc)]
        pub silent: bool,
    }

    /// The rounding of the velocity.
    pub struct Snap {
        /// The velocity in whole units a second, halves to even.
        pub rounded: Vec3,
    }

    /// A finished move.
    pub struct Moved {
        /// The origin at the start of the tick.
        #[read_only]
        pub from: Vec3,
        /// The velocity at the start of the tick.
        #[read_only]
        pub old_velocity: Vec3,
    }

    /// The cost of a landing.
    pub struct FallDamage {
        /// The downward speed that the engine judges by.
        pub fall_speed: f32,
        /// The damage, before armor. Left alone, it follows a change of `fall_speed`.
        pub amount: i32,
    }

    /// A trip through a teleporter.
    pub struct Teleport {
        /// The origin on arrival.
        pub destination: Vec3,
        /// The velocity on arrival.
        pub launch: Vec3,
        /// The view on arrival, in degrees below the horizon.
        pub pitch: f32,
        /// The view on arrival, in degrees anticlockwise from +x.
        pub yaw: f32,
        /// GoldSrc: the base velocity on arrival, which is zero.
        #[read_only(Quake3)]
        pub base_velocity: Vec3,
        /// The teleporter's place in the list of entities, from 0. For a mod's teleport it is -1.
        #[read_only]
        pub entity: i32,
    }
}

impl Jump {
    /// A jump that nothing has weakened.
    #[inline(always)]
    pub(crate) fn at(launch: Vec3) -> Self {
        let stamina_factor = 1.0;
        Self {
            launch,
            stamina_factor,
        }
    }
}

impl Jam {
    /// The event of this jam, for a player who had the velocity `before` it.
    pub(crate) fn event(self, before: Vec3) -> Event {
        let event = Event::new(EventKind::Jam).with_label(self.reason.name());
        let lost = (before - self.remaining).length();
        event.with_amount(lost).with_vector(self.normal)
    }
}

impl JumpInput {
    /// Whether the player jumps, once the rules and hooks have made these values of `offered`.
    #[inline(always)]
    pub(crate) fn decision(self, offered: Self, can_jump: bool) -> bool {
        if self.jumps != offered.jumps {
            self.jumps
        } else if self.fresh != offered.fresh {
            self.fresh && can_jump
        } else if self.held != offered.held {
            self.held && can_jump
        } else {
            self.jumps
        }
    }
}

impl FallDamage {
    /// Whether the amount is to be worked out again, since only the speed differs from `offered`.
    #[inline(always)]
    pub(crate) fn is_outdated(self, offered: Self) -> bool {
        self.amount == offered.amount && self.fall_speed.to_bits() != offered.fall_speed.to_bits()
    }
}

//! The state of a player that lasts from tick to tick.

use glam::{Vec3, vec3};
use serde::{Deserialize, Serialize};

use super::entities::Slot;
use crate::{Bounds, Contents, Start, named, record};

/// The standing player's box, about the origin.
pub(super) const STANDING: Bounds = Bounds::new(vec3(-16.0, -16.0, -36.0), vec3(16.0, 16.0, 36.0));
/// The ducked player's box, about the origin.
pub(super) const DUCKED: Bounds = Bounds::new(vec3(-16.0, -16.0, -18.0), vec3(16.0, 16.0, 18.0));
/// How far the origin moves between the two boxes if the feet stay put, in units.
pub(super) const DUCK_DROP: f32 = STANDING.max.z - DUCKED.max.z;
/// What the duck timer starts from, in milliseconds.
pub(super) const DUCK_TIMER_MS: i32 = 1000;
/// How long a duck on the ground takes, in milliseconds.
pub(super) const DUCK_TAKES_MS: i32 = 400;

/// A ducked player's eyes above the origin, in units.
const DUCKED_EYES: f32 = 12.0;

named! {
    /// What a player's feet are in.
    #[derive(Serialize, Deserialize)]
    pub enum Liquid {
        /// They are dry.
        None = "none",
        /// Water, the only liquid that breaks a fall.
        Water = "water",
        /// Slime.
        Slime = "slime",
        /// Lava.
        Lava = "lava",
        /// Anything else that the engine swims in, such as sky.
        Other = "other",
    }
}

impl Liquid {
    #[inline]
    pub(super) fn of(contents: Contents) -> Self {
        match contents {
            _ if contents.contains(Contents::WATER) => Self::Water,
            _ if contents.contains(Contents::SLIME) => Self::Slime,
            _ if contents.contains(Contents::LAVA) => Self::Lava,
            _ if contents.contains(Contents::OTHER_LIQUID) => Self::Other,
            _ => Self::None,
        }
    }
}

record! {
    /// A GoldSrc player.
    #[non_exhaustive]
    #[derive(Serialize, Deserialize)]
    pub struct Player {
        /// The centre of the box. At rest it is 36.03125 above a floor, or 18.03125 ducked.
        pub origin: Vec3,
        /// In units a second.
        pub velocity: Vec3,
        /// The last ground probe found walkable ground, and no jump has followed.
        pub on_ground: bool,
        /// The ducked hull is in use.
        pub ducked: bool,
        /// At 0 or less the player is dead, and gives no input.
        pub health: i32,
        /// A duck has begun and is not finished.
        pub in_duck: bool,
        /// Counts down from 1000 when a duck begins. Standing up clears it.
        pub duck_ms: i32,
        /// The downward speed from before the move, which fall damage goes by. 0 on the ground.
        pub fall_speed: f32,
        /// 0 dry, 1 feet, 2 waist, 3 eyes.
        pub water_level: i32,
        /// The time left of a jump out of water, in milliseconds.
        pub water_jump_ms: i32,
        /// The last move was a climb.
        pub on_ladder: bool,
        /// The normal that the last ground probe met, steep or not. Zero if it met nothing.
        pub ground_normal: Vec3,
        /// What the feet are in.
        pub liquid: Liquid,
        /// The eyes' height above the origin, in units.
        pub eye_height: f32,
        /// Degrees below the horizon: the last command's, or a teleporter's since.
        pub pitch: f32,
        /// Degrees anticlockwise from +x: the last command's, or a teleporter's since.
        pub yaw: f32,
        /// Jump was held in the last command, so holding it now is no fresh press.
        pub jump_held: bool,
        /// Duck was held in the last command, so holding it now is no fresh press.
        pub duck_held: bool,
        /// The player's own speed cap, which the weapon sets. With 0 only the server's applies.
        pub max_speed: f32,
        /// Multiplies gravity. 0 counts as 1.
        pub gravity_scale: f32,
        /// Multiplies friction and acceleration. Below 1, walls bounce.
        pub friction_scale: f32,
        /// What a conveyor, push or current adds to a move. When that ends, the velocity takes it over.
        pub base_velocity: Vec3,
        /// Loses no health.
        pub god: bool,
    }
    unlisted {
        /// Multiplies the speed cap. It is for the rules to set.
        pub speed_cap_scale: f32,
        /// The eyes' height above the origin when standing, in units.
        standing_eyes: f32,
        /// A conveyor or push has set the base velocity since the last command.
        pub(super) base_velocity_renewed: bool,
        /// The body that the player last stood on, unless that was the world.
        pub(super) ground_body: Option<Slot>,
        /// No tick has run yet.
        pub(super) is_new: bool,
        /// Use was held in the last command.
        pub(super) use_held: bool,
        /// By how much `health` was rounded up. Only a `trigger_hurt` that heals leaves a fraction.
        health_shortfall: f32,
        /// The horizontal velocity of a jump out of water.
        pub(super) water_jump_velocity: Vec3,
        /// Which offset is tried next to get out of solid.
        pub(super) next_nudge: u8,
        /// The time until it may be tried, in milliseconds.
        pub(super) nudge_wait_ms: i32,
    }
}

impl Player {
    /// The player before the first tick: airborne, dry, and with no timer running.
    pub(super) fn new(start: &Start, standing_eyes: f32) -> Self {
        let mut player = Self {
            origin: start.origin,
            velocity: start.velocity,
            on_ground: false,
            ducked: start.ducked,
            health: start.health,
            in_duck: false,
            duck_ms: 0,
            fall_speed: 0.0,
            water_level: 0,
            water_jump_ms: 0,
            on_ladder: false,
            ground_normal: Vec3::ZERO,
            liquid: Liquid::None,
            eye_height: 0.0,
            pitch: 0.0,
            yaw: 0.0,
            jump_held: false,
            duck_held: start.ducked,
            max_speed: start.max_speed,
            gravity_scale: 1.0,
            friction_scale: 1.0,
            base_velocity: Vec3::ZERO,
            god: start.god,
            speed_cap_scale: 1.0,
            standing_eyes,
            base_velocity_renewed: false,
            ground_body: None,
            is_new: true,
            use_held: false,
            health_shortfall: 0.0,
            water_jump_velocity: Vec3::ZERO,
            next_nudge: 0,
            nudge_wait_ms: 0,
        };
        player.place_eyes();
        player
    }

    /// The player's present box, about the origin.
    #[inline]
    #[must_use]
    pub fn shape(&self) -> Bounds {
        if self.ducked { DUCKED } else { STANDING }
    }

    /// From the origin down to the feet, in units.
    #[inline]
    pub(super) fn half_height(&self) -> f32 {
        self.shape().max.z
    }

    /// The entity that the player stands on, if any.
    #[inline]
    pub(super) fn standing_on(&self) -> Option<Slot> {
        self.ground_body.filter(|_| self.on_ground)
    }

    pub(super) fn exact_health(&self) -> f32 {
        self.health as f32 - self.health_shortfall
    }

    pub(super) fn set_exact_health(&mut self, health: f32) {
        (self.health, self.health_shortfall) = (health.ceil() as i32, health.ceil() - health);
    }

    /// Puts the eyes where the posture has them. During a duck they ease down.
    pub(super) fn place_eyes(&mut self) {
        self.eye_height = if self.ducked {
            DUCKED_EYES
        } else if self.in_duck {
            let elapsed = (1.0 - f64::from(self.duck_ms) / f64::from(DUCK_TIMER_MS)) as f32;
            let progress = (DUCK_TIMER_MS as f32 / DUCK_TAKES_MS as f32) * elapsed;
            let square = progress * progress;
            let eased = 3.0 * square - (2.0 * square) * progress;
            (DUCKED_EYES - DUCK_DROP) * eased + self.standing_eyes * (1.0 - eased)
        } else {
            self.standing_eyes
        };
    }

    /// Takes what the rules decide of a body from a player of those rules.
    pub(super) fn take_build_of(&mut self, other: &Self) {
        (self.standing_eyes, self.speed_cap_scale) = (other.standing_eyes, other.speed_cap_scale);
        self.place_eyes();
    }
}

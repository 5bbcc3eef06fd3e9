//! The engine's cvars.

use super::Player;
use crate::cvars;

cvars! {
    /// GoldSrc's cvars, with Counter-Strike's defaults. The `phys_` ones are constants in the
    /// original.
    #[non_exhaustive]
    pub struct Settings {
        /// Gravity, in units a second squared.
        pub gravity: f32 = 800.0, "sv_gravity", -1e6..=1e6;
        /// How many times the wish speed can be gained in a second, on the ground and in water.
        pub accelerate: f32 = 5.0, "sv_accelerate", -1e6..=1e6;
        /// How many times the wish speed can be gained in a second in the air.
        pub air_accelerate: f32 = 10.0, "sv_airaccelerate", -1e6..=1e6;
        /// The share of its speed that the ground or a liquid takes in a second.
        pub friction: f32 = 4.0, "sv_friction", -1e6..=1e6;
        /// Multiplies friction when there is a drop just ahead.
        pub edge_friction: f32 = 2.0, "edgefriction", -1e6..=1e6;
        /// Below this speed the ground brakes as it would at this speed.
        pub stop_speed: f32 = 75.0, "sv_stopspeed", 0.0..=1e6;
        /// The highest step that can be walked up, in units.
        pub step_height: f32 = 18.0, "sv_stepsize", 0.0..=1e6;
        /// The limit of each component of the velocity.
        pub max_velocity: f32 = 2000.0, "sv_maxvelocity", 0.0..=1e6;
        /// The server's cap on the wish speed. The player's own applies if it is lower.
        pub max_speed: f32 = 320.0, "sv_maxspeed", 0.0..=1e6;
        /// How much walls throw back a player whose friction scale is below 1.
        pub bounce: f32 = 1.0, "sv_bounce", 0.0..=1e6;
        /// Has no effect, as in the original: swimming uses sv_accelerate.
        pub water_accelerate: f32 = 10.0, "sv_wateraccelerate", 0.0..=1e6;
        /// Has no effect, as in the original: swimming uses sv_friction.
        pub water_friction: f32 = 1.0, "sv_waterfriction", 0.0..=1e6;
        /// The upward speed of a jump. The default rises 45 units under a gravity of 800.
        pub jump_speed: f32 = 268.328_16, "phys_jump_speed", 0.0..=1e6;
        /// The speed along the wish direction at which gains in the air stop.
        pub air_cap: f32 = 30.0, "phys_air_cap", 0.0..=1e6;
        /// Multiplies the keys while the player ducks.
        pub duck_scale: f32 = 0.333, "phys_duck_scale", 0.0..=10.0;
        /// How far below the feet a floor still counts as ground, in units.
        pub ground_reach: f32 = 2.0, "phys_ground_reach", 0.0..=1e3;
        /// The least z of a normal that can be stood on.
        pub walkable: f32 = 0.7, "phys_walkable", 0.01..=1.0;
        /// Rising faster than this, the player is airborne whatever is underfoot.
        pub lift_off_speed: f32 = 180.0, "phys_lift_off_speed", 0.0..=1e6;
        /// The speed that one key gives on a ladder.
        pub climb_speed: f32 = 200.0, "phys_climb_speed", 0.0..=1e6;
        /// The speed of a jump off a ladder.
        pub ladder_jump_speed: f32 = 270.0, "phys_ladder_jump_speed", 0.0..=1e6;
        /// The upward speed of a jump out of water.
        pub water_jump_speed: f32 = 225.0, "phys_water_jump_speed", 0.0..=1e6;
        /// The fastest fall that does not hurt.
        pub safe_fall_speed: f32 = 500.0, "phys_safe_fall_speed", 0.0..=1e6;
        /// Multiplies fall damage. Counter-Strike's is otherwise 1 for every 6 units a second too many.
        pub fall_damage_scale: f32 = 1.25, "phys_fall_damage_scale", 0.0..=1e3;
    }
}

impl Settings {
    /// The most that a player's keys can ask for: the lower of the server's cap and the player's,
    /// as the rules scale it.
    #[inline]
    #[must_use]
    pub fn speed_cap(&self, player: &Player) -> f32 {
        let lower = if player.max_speed != 0.0 && player.max_speed < self.max_speed {
            player.max_speed
        } else {
            self.max_speed
        };
        lower * player.speed_cap_scale
    }
}

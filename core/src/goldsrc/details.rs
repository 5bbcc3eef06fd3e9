//! The differences between GoldSrc's games that no stage reaches.

use glam::Vec3;

/// What a GoldSrc game compiles into its movement, beyond its cvars and stages. Most of it is the
/// order of a few products, which decides their last bit.
///
/// A game gives its own as [`Rules::GOLDSRC`](crate::Rules::GOLDSRC). That is a constant, so a tick
/// pays nothing for the choice. Each formula gets its values after the hooks have changed them.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Details {
    /// A standing player's eyes above the origin, in units.
    pub eye_height: f32,
    /// A player who is stuck in solid may duck to get free.
    pub ducks_when_stuck: bool,
    /// A jump from a `func_train` takes the train's velocity along.
    pub jumps_with_trains: bool,
    /// Between two commands a ducked player counts as standing, and so blocks a mover as one.
    pub ducks_tall_in_frame: bool,
    /// The fields of the rules' memory that are columns, after the player's own. With `None` every
    /// field is one, and they come before `fall_speed`.
    pub last_columns: Option<&'static [&'static str]>,
    /// The keys of a player who is ducked, or on the way down.
    pub duck_keys: fn(keys: Vec3, scale: f32, ducked: bool) -> Vec3,
    /// Whether a surface is too steep to stand on.
    pub is_steep: fn(normal_z: f32, walkable: f32) -> bool,
    /// The vertical velocity after the half of gravity that comes before the move.
    pub first_gravity: fn(vz: f32, pull: f32, scale: f32, dt: f32) -> f32,
    /// The same after the half that follows a move or a jump.
    pub second_gravity: fn(vz: f32, pull: f32, scale: f32, dt: f32) -> f32,
    /// The speed that the ground takes.
    pub ground_loss: fn(rate: f32, speed: f32, dt: f32) -> f32,
    /// The speed that a liquid takes.
    pub water_loss: fn(rate: f32, friction_scale: f32, speed: f32, dt: f32) -> f32,
    /// The most speed that a swimmer gains.
    pub water_gain: fn(rate: f32, friction_scale: f32, wish_speed: f32, dt: f32) -> f32,
    /// How many times its speed into a wall a player loses. Above 1, the wall throws it back.
    pub wall_clip: fn(bounce: f32, friction_scale: f32) -> f32,
    /// What a fall costs that is so much faster than the safe speed, before the cvar's scale.
    pub fall_damage: fn(excess: f32) -> f32,
}

impl Details {
    /// Those of rules that give none. Like the defaults of the cvars, they are Counter-Strike's.
    pub const DEFAULT: Self = Self {
        eye_height: 17.0,
        ducks_when_stuck: false,
        jumps_with_trains: true,
        ducks_tall_in_frame: true,
        last_columns: None,
        duck_keys: |keys, scale, _| keys * scale,
        is_steep: |normal_z, walkable| normal_z < walkable,
        first_gravity: |vz, pull, scale, dt| vz - scale * pull * 0.5 * dt,
        second_gravity: |vz, pull, scale, dt| vz - pull * dt * scale * 0.5,
        ground_loss: |rate, speed, dt| rate * (speed * dt),
        water_loss: |rate, scale, speed, dt| rate * scale * dt * speed,
        water_gain: |rate, scale, wish_speed, dt| rate * scale * dt * wish_speed,
        wall_clip: |bounce, scale| (1.0 + f64::from(bounce) * (1.0 - f64::from(scale))) as f32,
        fall_damage: |excess| excess * (100.0 / 600.0),
    };
}

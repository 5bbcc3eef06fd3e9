//! Half-Life movement, as its 25th anniversary SDK has it, exact to the bit.
//!
//! This crate is the list of what differs from GoldSrc's defaults, which are Counter-Strike's.
//!
//! ```
//! use strafekit_half_life::{Brush, Collider, Command, Map, Server, start_at, vec3};
//!
//! let floor = Brush::cuboid(vec3(-512.0, -512.0, -64.0), vec3(512.0, 512.0, 0.0));
//! let mut world = Collider::new(Map::from_brushes(&[floor], &[])?);
//! let mut server = Server::starting(&mut world, &start_at(vec3(0.0, 0.0, 36.03125)))?;
//!
//! let run = Command { msec: 10, forward: 400.0, ..Command::default() };
//! for _ in 0..100 {
//!     server.tick(&mut world, &[run])?;
//! }
//! assert_eq!(server.player().velocity.x, 320.0);
//! # Ok::<(), strafekit_half_life::Error>(())
//! ```

use strafekit_core::goldsrc::{self, Details, GoldSrc, overspeed_scale};
use strafekit_core::math::{as_typed, flat, unit};
use strafekit_core::stage::{
    Cause, Damage, Duck, FallDamage, Gravity, GroundProbe, Jump, Moment, Moved, Timers, View,
};
use strafekit_core::{Conventions, Rules, Ruleset, cvars, record};

pub use strafekit_core::goldsrc::{Axes, Collider, Liquid, Map, Player, Settings};
pub use strafekit_core::{
    Bounds, Brush, Command, Contents, Engine, Entity, Error, Event, EventKind, Level, Mesh, Model,
    Plane, Setup, Start, Surface, Sweep, Trace, Value, Vec3, World, check_world, vec3,
};

/// A held key's move value, in units a second. The speed cap scales it down.
const HELD_KEY: f32 = 400.0;
/// A long jump needs more speed than this, in units a second.
const LONG_JUMP_RUN_UP: f32 = 50.0;
/// Multiplies `hl_long_jump_speed`. The two round apart.
const LONG_JUMP_BOOST: f64 = 1.6;
/// A fall that is this much faster than the safe speed costs 100 health, in units a second.
const FATAL_FALL_EXCESS: f32 = 444.0;
/// What any harmful fall costs without `mp_falldamage`.
const FLAT_FALL_DAMAGE: f32 = 10.0;

/// The punch's pitch after a long jump and after damage, in degrees.
const LONG_JUMP_PUNCH: f32 = -5.0;
const DAMAGE_PUNCH: f32 = -2.0;
/// A landing from this speed on rolls the view, by so many degrees for each unit a second.
const ROLL_FALL_SPEED: f32 = 350.0;
const ROLL_PER_SPEED: f64 = 0.013;
/// In a second the punch loses this many degrees, and this share of itself.
const PUNCH_DECAY: f64 = 10.0;
const PUNCH_DECAY_SHARE: f64 = 0.5;

cvars! {
    /// The rules of Half-Life. Speeds are in units a second.
    #[non_exhaustive]
    pub struct HalfLife {
        /// A jump at more than this many times the speed cap is slowed. 0 turns that off.
        pub overspeed_threshold: f32 = 1.7, "phys_overspeed_threshold", 0.0..=1e3;
        /// The share of that threshold speed which such a jump keeps.
        pub overspeed_factor: f32 = 0.65, "phys_overspeed_factor", 0.0..=10.0;
        /// Multiplies the speed cap while use is held on the ground.
        pub use_scale: f32 = 1.0 / 3.0, "hl_use_scale", 0.0..=10.0;
        /// A long jump with a level view leaves at 1.6 times this speed.
        pub long_jump_speed: f32 = 350.0, "hl_long_jump_speed", 0.0..=1e6;
        /// The upward speed of a long jump. The default rises 56 units under a gravity of 800.
        pub long_jump_up_speed: f32 = 299.332_58, "hl_long_jump_up_speed", 0.0..=1e6;
        /// Fall damage goes by the speed, as in single player. With 0, a deathmatch's is a flat 10.
        pub fall_damage_by_speed: bool = true, "mp_falldamage";
        /// With 0 the game is single player, where a func_friction acts only while it is touched.
        pub deathmatch: bool = true, "deathmatch";
    }
}

record! {
    /// What Half-Life remembers of a player.
    #[derive(Default)]
    #[non_exhaustive]
    pub struct Memory {
        /// The view's kick from a long jump or damage, in degrees. It adds to the command's pitch.
        pub punch_pitch: f32,
        /// The view's roll from a hard landing, in degrees. It slows the decay of the pitch.
        pub punch_roll: f32,
        /// Has the long jump module.
        pub long_jump: bool,
    }
    unlisted {
        /// Where the player looks in this command, punch included.
        forward: Vec3,
        /// The fall speed that the roll goes by. Unlike the player's, it outlasts a swim or a climb.
        roll_fall_speed: f32,
        /// This command has looked for the ground, and is not stuck.
        has_probed: bool,
        /// This command walks or flies.
        is_dry_move: bool,
    }
}

type Turn<'a> = strafekit_core::Turn<'a, GoldSrc, HalfLife>;

impl Rules<GoldSrc> for HalfLife {
    const NAME: &str = "half-life";
    type Memory = Memory;

    const CONVENTIONS: Conventions = {
        let mut conventions = Conventions::DEFAULT;
        conventions.max_speed = 0.0;
        conventions.held_key = Some(HELD_KEY);
        conventions.has_long_jump = true;
        conventions
    };

    const GOLDSRC: Details = {
        let mut details = Details::DEFAULT;
        details.eye_height = 28.0;
        details.ducks_when_stuck = true;
        details.jumps_with_trains = false;
        details.ducks_tall_in_frame = false;
        details.last_columns = Some(&["punch_pitch", "punch_roll"]);
        // A duck on its way down is at full speed, and so is a double duck.
        details.duck_keys = |keys, scale, ducked| match ducked {
            true => (keys.as_dvec3() * as_typed(scale)).as_vec3(),
            false => keys,
        };
        // The original compares with the `f64` 0.7, which is just above the `f32` one.
        details.is_steep = |normal_z, walkable| normal_z <= walkable;
        details.first_gravity = |vz, pull, scale, dt| {
            (f64::from(vz) - f64::from(scale * pull) * 0.5 * f64::from(dt)) as f32
        };
        details.second_gravity = |vz, pull, scale, dt| vz - scale * pull * dt * 0.5;
        details.ground_loss = |rate, speed, dt| speed * rate * dt;
        details.water_loss = |rate, scale, speed, dt| dt * speed * rate * scale;
        details.water_gain = |rate, scale, wish_speed, dt| rate * wish_speed * dt * scale;
        details.wall_clip = |bounce, scale| 1.0 + bounce * (1.0 - scale);
        details.fall_damage = |excess| excess * 100.0 / FATAL_FALL_EXCESS;
        details
    };

    fn settings() -> Settings {
        let mut settings = Settings::default();
        settings.accelerate = 10.0;
        settings.stop_speed = 100.0;
        settings.safe_fall_speed = 580.0;
        settings.fall_damage_scale = 1.0;
        settings
    }

    fn first_memory(start: &Start) -> Memory {
        Memory {
            long_jump: start.long_jump,
            ..Memory::default()
        }
    }

    /// Use on the ground lowers the speed cap for the whole command, so a jump with it is slowed.
    #[inline]
    fn timers(&self, _: &mut Timers, turn: &mut Turn) {
        let is_slowed = turn.command.using && turn.player.on_ground;
        turn.player.speed_cap_scale = if is_slowed { self.use_scale } else { 1.0 };
    }

    /// The punch decays, and what is left of it tilts the view.
    #[inline]
    fn view(&self, view: &mut View, turn: &mut Turn) {
        let memory = &mut *turn.memory;
        memory.decay_punch(turn.dt);
        if memory.punch_pitch != 0.0 {
            let pitch = turn.command.pitch + memory.punch_pitch;
            view.forward = Axes::new(pitch, turn.command.yaw).forward;
        }
        memory.forward = view.forward;
    }

    #[inline]
    fn ground_probe(&self, probe: &mut GroundProbe, turn: &mut Turn) {
        turn.memory.has_probed |= probe.moment == Moment::BeforeMove;
    }

    /// This stage comes straight after the first ground probe, whose answer the roll depends on.
    #[inline]
    fn duck(&self, _: &mut Duck, turn: &mut Turn) {
        if std::mem::take(&mut turn.memory.has_probed) && !turn.player.on_ground {
            turn.memory.roll_fall_speed = -turn.player.velocity.z;
        }
    }

    /// Only a dry move has gravity.
    #[inline]
    fn gravity(&self, _: &mut Gravity, turn: &mut Turn) {
        turn.memory.is_dry_move = true;
    }

    /// A jump that is too fast is slowed. With the module, one just after a duck is a long jump.
    fn jump(&self, jump: &mut Jump, turn: &mut Turn) {
        let player = &*turn.player;
        let threshold = self.overspeed_threshold * turn.settings.speed_cap(player);
        let kept = overspeed_scale(player.velocity, threshold, self.overspeed_factor);
        jump.launch *= vec3(kept, kept, 1.0);

        let is_ducking = (player.ducked || player.in_duck) && player.duck_held;
        let is_running = (player.velocity * kept).length() > LONG_JUMP_RUN_UP;
        if turn.memory.long_jump && is_ducking && player.duck_ms > 0 && is_running {
            // The axis is not made level first, so looking up or down shortens the jump.
            let ahead = flat(turn.memory.forward) * self.long_jump_speed;
            let ahead = (ahead.as_dvec3() * LONG_JUMP_BOOST).as_vec3();
            jump.launch = ahead.with_z(self.long_jump_up_speed);
            turn.memory.punch_pitch = LONG_JUMP_PUNCH;
        }
    }

    /// A hard landing rolls the view.
    #[inline]
    fn moved(&self, _: &mut Moved, turn: &mut Turn) {
        let memory = &mut *turn.memory;
        if std::mem::take(&mut memory.is_dry_move) && turn.player.on_ground {
            let fall_speed = std::mem::take(&mut memory.roll_fall_speed);
            if fall_speed >= ROLL_FALL_SPEED {
                memory.punch_roll = (f64::from(fall_speed) * ROLL_PER_SPEED) as f32;
            }
        }
        if !self.deathmatch && !turn.player.on_ladder {
            turn.player.friction_scale = 1.0;
        }
    }

    /// A fall beyond the safe speed levels the view, even if it costs nothing.
    fn fall_damage(&self, fall: &mut FallDamage, turn: &mut Turn) {
        let excess = fall.fall_speed - turn.settings.safe_fall_speed;
        if excess <= 0.0 || turn.player.liquid == Liquid::Water {
            return;
        }
        if self.deathmatch && !self.fall_damage_by_speed {
            fall.amount = (FLAT_FALL_DAMAGE * turn.settings.fall_damage_scale) as i32;
        }
        turn.memory.punch_pitch = 0.0;
    }

    /// Any other damage kicks the view up.
    fn damage(&self, damage: &mut Damage, turn: &mut Turn) {
        if damage.cause != Cause::Fall && !turn.player.god {
            turn.memory.punch_pitch = DAMAGE_PUNCH;
        }
    }
}

impl Memory {
    /// Pitch and roll shrink together, as one vector.
    #[inline]
    fn decay_punch(&mut self, dt: f32) {
        let punch = vec3(self.punch_pitch, 0.0, self.punch_roll);
        if punch == Vec3::ZERO {
            return;
        }
        let size = f64::from(punch.length());
        let left = (size - (PUNCH_DECAY + size * PUNCH_DECAY_SHARE) * f64::from(dt)) as f32;
        let punch = unit(punch) * left.max(0.0);
        (self.punch_pitch, self.punch_roll) = (punch.x, punch.z);
    }
}

/// A game of one player.
pub type Server = goldsrc::Server<HalfLife>;

/// Everything of a [`Server`] that lasts from one tick to the next.
pub type State = goldsrc::State<Memory>;

/// A healthy player at rest, with no speed cap but the server's. [`Start::at`] would give the 250
/// of Counter-Strike's knife.
#[must_use]
pub fn start_at(origin: Vec3) -> Start {
    HalfLife::CONVENTIONS.start_at(origin)
}

/// The `half-life` ruleset, for tools.
#[must_use]
pub fn ruleset() -> impl Ruleset {
    goldsrc::ruleset::<HalfLife>()
}

//! CPM as DeFRaG 1.91 plays it with `df_promode 1`, exact to the bit.
//!
//! This crate is the list of what differs from VQ3. [`Server`] is used just as VQ3's is.

use strafekit_core::math::{flat, unit};
use strafekit_core::quake3::{self, Quake3};
use strafekit_core::stage::{
    Accelerate, Cause, ItemReach, Jump, Knockback, Medium, Steer, Step, StepDown, Timers,
};
use strafekit_core::{Rules, Ruleset, cvars, record};

pub use strafekit_core::quake3::{Axes, Collider, Map, Player, Projectile, Settings, WeaponState};
pub use strafekit_core::{
    Bounds, Brush, Command, Contents, Engine, Entity, Error, Event, EventKind, Level, Mesh, Model,
    Plane, Setup, Start, Surface, Sweep, Target, Trace, Value, Vec3, Weapon, World, check_world,
    vec3,
};

cvars! {
    /// The rules of CPM. Speeds are in units a second.
    #[non_exhaustive]
    pub struct Cpm {
        /// Acceleration in the air against the motion.
        pub air_stop_accel: f32 = 2.5, "cpm_air_stop_accel", 0.0..=1e4;
        /// Acceleration in the air with a side key alone.
        pub strafe_accel: f32 = 70.0, "cpm_strafe_accel", 0.0..=1e4;
        /// The most wish speed in the air with a side key alone.
        pub strafe_speed: f32 = 30.0, "cpm_strafe_speed", 0.0..=1e5;
        /// How strongly forward or back alone steers in the air.
        pub air_control: f32 = 4800.0, "cpm_air_control", 0.0..=1e6;
        /// A jump adds to upward speed instead of replacing it.
        pub ramp_jump: bool = true, "cpm_ramp_jump";
        /// How soon after a jump the next is a double jump, in milliseconds.
        pub double_jump_ms: i32 = 400, "cpm_double_jump_ms", 0.0..=6e4;
        /// The upward speed that a double jump adds.
        pub double_jump_speed: f32 = 100.0, "cpm_double_jump_speed", 0.0..=1e5;
        /// The most upward speed at which a player who has just jumped still takes a step.
        pub step_rise_speed: f32 = 370.0, "cpm_step_rise_speed", 0.0..=1e5;
        /// Multiplies the level part of the push from the splash of one's own rocket.
        pub rocket_boost: f32 = 1.2, "cpm_rocket_boost", 0.0..=100.0;
        /// How far above an item a player can take it, in units.
        pub item_reach: f32 = 66.0, "cpm_item_reach", 0.0..=68.0;
    }
}

record! {
    /// What CPM remembers of each player.
    #[derive(Default)]
    #[non_exhaustive]
    pub struct Memory {
        /// What is left of the time for a double jump, in milliseconds. It can end below 0.
        pub jump_timer_ms: i32,
        /// The last jump was a double jump, and its timer has not run out.
        pub double_jump_flag: bool,
    }
}

type Turn<'a> = strafekit_core::Turn<'a, Quake3, Cpm>;

impl Rules<Quake3> for Cpm {
    const NAME: &str = "cpm";
    type Memory = Memory;

    fn settings() -> Settings {
        let mut settings = Settings::default();
        settings.defrag = true;
        settings.cpm_entities = true;
        settings.ground_accel = 15.0;
        settings.slick_accel = 15.0;
        settings.water_friction = 0.5;
        settings.water_accel = 5.0;
        settings.swim_factor = 0.54;
        settings.wade_factor = 0.585;
        settings.drop_ms = 0;
        settings.raise_ms = 0;
        settings.rocket_speed = 1000.0;
        settings
    }

    /// In the air a player brakes harder, and a side key alone turns sharply.
    #[inline]
    fn accelerate(&self, wish: &mut Accelerate, turn: &mut Turn) {
        if wish.medium != Medium::Air {
            return;
        }
        if turn.command.forward == 0.0 && turn.command.right != 0.0 {
            wish.rate = self.strafe_accel;
            wish.wish_speed = wish.wish_speed.min(self.strafe_speed);
        } else if turn.player.velocity.dot(wish.direction) < 0.0 {
            wish.rate = self.air_stop_accel;
        }
    }

    /// Forward or back alone bends the flight toward the view, at no cost in speed.
    #[inline]
    fn steer(&self, steer: &mut Steer, turn: &mut Turn) {
        if turn.command.forward == 0.0 || turn.command.right != 0.0 {
            return;
        }
        let velocity = turn.player.velocity;
        let (speed, mut heading) = (flat(velocity).length(), unit(flat(velocity)));
        let alignment = heading.dot(steer.direction);
        if alignment > 0.0 {
            let pull = ((self.air_control * alignment) * alignment) * turn.dt;
            heading = unit(flat(heading * speed + steer.direction * pull));
        }
        // Even with no turn, this can change the low bits.
        turn.player.velocity = (heading * speed).with_z(velocity.z);
    }

    /// The double-jump flag outlives the timer by one tick.
    #[inline]
    fn timers(&self, timers: &mut Timers, turn: &mut Turn) {
        let memory = &mut *turn.memory;
        if memory.jump_timer_ms > 0 {
            memory.jump_timer_ms = memory.jump_timer_ms.saturating_sub(timers.msec);
        } else {
            memory.double_jump_flag = false;
        }
    }

    /// A jump keeps upward speed, and is stronger soon after another.
    fn jump(&self, jump: &mut Jump, turn: &mut Turn) {
        if self.ramp_jump && turn.player.velocity.z > 0.0 {
            jump.launch.z += turn.player.velocity.z;
        }
        if turn.memory.jump_timer_ms > 0 {
            jump.launch.z += self.double_jump_speed;
            turn.memory.double_jump_flag = true;
        }
        turn.memory.jump_timer_ms = self.double_jump_ms;
    }

    /// A player who has just jumped can step up while rising.
    fn step(&self, step: &mut Step, turn: &mut Turn) {
        let has_just_jumped = turn.memory.jump_timer_ms > 0;
        step.steps |= has_just_jumped && turn.player.velocity.z <= self.step_rise_speed;
    }

    /// A double jump keeps its climb on a stair, where a plain one loses it.
    fn step_down(&self, down: &mut StepDown, turn: &mut Turn) {
        if turn.memory.double_jump_flag {
            down.clipped.z = turn.player.velocity.z;
            down.silent = true;
        }
    }

    /// The splash of one's own rocket pushes harder sideways, at any angle.
    fn knockback(&self, push: &mut Knockback, _: &mut Turn) {
        if push.own && push.fired_by == Weapon::Rocket && push.cause == Cause::Splash {
            push.direction *= vec3(self.rocket_boost, self.rocket_boost, 1.0);
        }
    }

    /// Items can be taken from higher above them.
    fn item_reach(&self, reach: &mut ItemReach, _: &mut Turn) {
        reach.high.z = self.item_reach;
    }
}

/// A CPM game in progress.
pub type Server = quake3::Server<Cpm>;

/// A CPM game at one moment.
pub type State = quake3::State<Memory>;

/// CPM, for tools that choose a ruleset at run time.
#[must_use]
pub fn ruleset() -> impl Ruleset {
    quake3::ruleset::<Cpm>()
}

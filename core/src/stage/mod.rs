//! The stages of a tick, and the values that each works with.
//!
//! At every stage the mechanics first work out the original engine's values. The ruleset's
//! [`Rules`] and then any [`Hooks`](crate::Hooks) may change those values or skip
//! the stage. Only then is it carried out. A stage can come up several times in a tick, or not at
//! all, and each game has those that apply to it.
//!
//! A few values only inform, and the mechanics do not take them back: see
//! [`Stage::is_read_only`]. A few are worked out from others, as a blast's `amount` is from its
//! `splash_radius`. Such a result follows a change of its sources, unless it was changed as well.

/// Declares the struct of each stage's values: a record that has a default and can gain fields.
///
/// `#[read_only]` marks a value that neither engine takes back, and `#[read_only(GoldSrc)]` one
/// that only GoldSrc does not.
macro_rules! stage_values {
    ($($(#[$doc:meta])* pub struct $name:ident {$(
        $(#[doc = $help:literal])+ $(#[read_only $(($engine:ident))?])? pub $field:ident: $type:ty,
    )+})+) => {$(
        crate::record! {
            $(#[$doc])*
            #[derive(Default)]
            #[non_exhaustive]
            pub struct $name { $($(#[doc = $help])+ pub $field: $type,)+ }
        }

        impl $name {
            pub(super) const READ_ONLY: &[super::ReadOnly] =
                &[$($((stringify!($field), &[$(crate::Engine::$engine)?]),)?)+];
        }
    )+};
}

mod combat;
mod entities;
mod frame;
mod movement;

pub use combat::*;
pub use entities::*;
pub use frame::*;
pub use movement::*;

use crate::{Command, Engine, Field, Mechanics, Record, Rules, Turn};

/// A value's name, and the engines in which it is read-only. An empty list stands for all.
type ReadOnly = (&'static str, &'static [Engine]);

impl Command {
    const READ_ONLY: &[ReadOnly] = &[
        ("attack", &[Engine::GoldSrc]),
        ("using", &[Engine::Quake3]),
        ("select", &[Engine::GoldSrc]),
    ];
}

/// Passes the list of stages to a macro. `Stage`, `Values` and the methods of `Rules` are all
/// generated from it. A stage's position is its bit in a [`StageSet`], so a new one goes last.
macro_rules! with_stages {
    ($user:ident) => {
        $user! {
            /// The player's input, before anything reads it. Skipping leaves out the whole move.
            command: Command,
            /// The view's axes are about to be used.
            view: View,
            /// The water level has been measured. Skipping keeps the old one.
            water: Water,
            /// The duck button is about to act. Skipping keeps the posture.
            duck: Duck,
            /// The player is about to change hulls. Skipping keeps the old one.
            hull_change: HullChange,
            /// The ground is about to be looked for. Skipping keeps the last answer.
            ground_probe: GroundProbe,
            /// A probe has found walkable ground after air. Skipping leaves out the landing's
            /// effects.
            landing: Landing,
            /// The timers are about to run, once a tick. Skipping stops the engine's own timers.
            timers: Timers,
            /// Decides whether to jump, on every tick out of deep water and off ladders, in the air too.
            jump_input: JumpInput,
            /// A jump is about to be made.
            jump: Jump,
            /// Friction is about to slow the player.
            friction: Friction,
            /// The keys are about to accelerate the player.
            accelerate: Accelerate,
            /// Follows acceleration in the air. The originals do nothing here.
            steer: Steer,
            /// A walker's velocity is about to be turned along the ground.
            follow_ground: FollowGround,
            /// Gravity is about to act.
            gravity: Gravity,
            /// The player is about to move, sliding along whatever is in the way. Skipping leaves
            /// the player in place.
            slide: Slide,
            /// A slide has hit a surface. Skipping leaves the velocity undeflected.
            contact: Contact,
            /// A slide is caught between two planes, and is about to follow their crease.
            crease: Crease,
            /// A move was blocked, and may be tried again one step higher.
            step: Step,
            /// A step has come down on a surface. Skipping leaves the velocity as it is.
            step_down: StepDown,
            /// Time is about to be added to the weapon's timer. Skipping adds nothing.
            weapon_timing: WeaponTiming,
            /// The velocity is about to be rounded.
            snap: Snap,
            /// The player's move is over, once a tick.
            moved: Moved,
            /// A landing is about to cost health, or would be if it were harder.
            fall_damage: FallDamage,
            /// A shot is about to take effect. Skipping wastes it.
            fire: Fire,
            /// A shot's starting point has been worked out.
            muzzle: Muzzle,
            /// A projectile is about to be made.
            launch: Launch,
            /// An item is near enough to be tested. Skipping leaves it.
            item_reach: ItemReach,
            /// A teleporter is about to act.
            teleport: Teleport,
            /// One of this player's projectiles is about to move. Skipping makes it wait a frame.
            projectile_move: ProjectileMove,
            /// One of this player's projectiles is about to explode. Skipping leaves out the blast.
            impact: Impact,
            /// A blast has reached this player.
            splash: Splash,
            /// A hit is about to push this player.
            knockback: Knockback,
            /// This player is about to lose health and armor.
            damage: Damage,
            /// This player has come back to life, before the spawn point fires its targets. A
            /// script's variables are as it left them. Skipping starts no timer.
            respawn: Respawn,
            /// A jump pad or a mod is about to set the player's velocity. In GoldSrc, of a map's
            /// pushes only one that acts once does so.
            throw: Throw,
            /// The player is in a trigger, has run into or stands on a solid entity, or has reached
            /// an item. It comes on every such tick. Skipping keeps the entity from responding.
            touch: Touch,
            /// GoldSrc's `use` has found a button or a door, locked or not, or a touch is about to
            /// press a Quake 3 button. Skipping keeps it from responding.
            r#use: Use,
            /// A slide is about to sweep along the player's velocity, which it does up to four
            /// times. Skipping ends the slide there.
            slide_try: SlideTry,
            /// A slide can go no further, and is about to lose its velocity. Skipping keeps the
            /// player's, and reports no jam.
            jam: Jam,
            /// One of this player's grenades has hit a surface. Skipping makes it explode there.
            bounce: Bounce,
            /// The player's first command is about to be read, or the first after a respawn.
            spawn: Spawn,
            /// Every player and entity has moved. It comes once a tick for each player, to hooks only.
            frame_end: FrameEnd,
            /// An event of this player's has been reported. Each comes in order as the tick ends, to
            /// hooks only.
            event: Happening,
        }
    };
}
pub(crate) use with_stages;

macro_rules! declare_stages {
    ($($(#[doc = $help:literal])+ $method:ident: $values:ident,)+) => {
        /// A stage of a tick.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        #[non_exhaustive]
        pub enum Stage { $($(#[doc = $help])+ $values,)+ }

        impl Stage {
            /// Every stage of either game.
            pub const ALL: &[Self] = &[$(Self::$values),+];

            /// Its name as a hook.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    // Its method has a raw name, since this is a keyword.
                    Self::Use => "use",
                    _ => [$(stringify!($method)),+][self as usize],
                }
            }

            /// When it comes up, and what skipping it does.
            #[must_use]
            pub const fn help(self) -> &'static str {
                [$(concat!($($help),+)),+][self as usize].trim_ascii()
            }

            /// The values that it works with.
            #[must_use]
            pub const fn fields(self) -> &'static [Field] {
                [$($values::FIELDS),+][self as usize]
            }

            /// Whether that engine ignores a change to the value of this name.
            #[must_use]
            pub fn is_read_only(self, value: &str, engine: Engine) -> bool {
                let marked = [$($values::READ_ONLY),+][self as usize];
                marked.iter().any(|&(name, engines)| {
                    name == value && (engines.is_empty() || engines.contains(&engine))
                })
            }

            /// Calls `visit` with zeroed values of this stage, for a caller that fills them in
            /// by position.
            pub fn with_blank_values<T>(self, visit: impl FnOnce(Values<'_>) -> T) -> T {
                match self {
                    $(Self::$values => visit(Values::$values(&mut $values::default())),)+
                }
            }
        }

        /// The values of whichever stage a hook is called for.
        #[derive(Debug)]
        #[non_exhaustive]
        pub enum Values<'a> { $($(#[doc = $help])+ $values(&'a mut $values),)+ }

        impl Values<'_> {
            /// The stage that they belong to.
            #[must_use]
            pub fn stage(&self) -> Stage {
                match self { $(Self::$values(_) => Stage::$values,)+ }
            }

            /// The same values, to hand on and have back afterwards.
            pub fn reborrow(&mut self) -> Values<'_> {
                match self { $(Self::$values(values) => Values::$values(values),)+ }
            }

            /// The same values, by position.
            pub fn record(&mut self) -> &mut dyn Record {
                match self { $(Self::$values(values) => *values,)+ }
            }
        }

        $(impl StageValues for $values {
            const STAGE: Stage = Stage::$values;

            #[inline(always)]
            fn apply_rules<M: Mechanics, R: Rules<M>>(
                &mut self,
                rules: &R,
                turn: &mut Turn<'_, M, R>,
            ) {
                rules.$method(self, turn);
            }

            fn as_values(&mut self) -> Values<'_> {
                Values::$values(self)
            }
        })+
    };
}
with_stages!(declare_stages);

impl Stage {
    /// Whether the mechanics do anything here that a hook could skip.
    #[must_use]
    pub const fn can_be_skipped(self) -> bool {
        !matches!(
            self,
            Self::View | Self::Steer | Self::Moved | Self::Spawn | Self::FrameEnd | Self::Happening
        )
    }
}

/// Ties a stage's values to its method of [`Rules`] and its variant of [`Values`].
pub(crate) trait StageValues: Copy {
    const STAGE: Stage;

    fn apply_rules<M: Mechanics, R: Rules<M>>(&mut self, rules: &R, turn: &mut Turn<'_, M, R>);

    fn as_values(&mut self) -> Values<'_>;
}

/// A set of stages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct StageSet(u64);

impl StageSet {
    /// No stage at all.
    pub const NONE: Self = Self(0);

    /// Whether the stage is in the set.
    #[inline]
    #[must_use]
    pub const fn contains(self, stage: Stage) -> bool {
        self.0 & (1 << stage as u8) != 0
    }

    /// The stages of both sets.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The set with one bit for each stage, in the order of [`Stage::ALL`].
    #[must_use]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// The set that has those [`bits`](Self::bits).
    #[must_use]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

impl FromIterator<Stage> for StageSet {
    fn from_iter<I: IntoIterator<Item = Stage>>(stages: I) -> Self {
        let bits = stages.into_iter().map(|stage| 1 << stage as u8);
        Self(bits.fold(0, |all, bit| all | bit))
    }
}

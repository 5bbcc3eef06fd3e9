//! The ways to cross a gap, and who tries them.

use strafekit_core::{Engine, named};

named! {
    /// A way to cross a gap.
    #[non_exhaustive]
    pub enum Technique {
        /// GoldSrc: run up and jump.
        Long = "long",
        /// GoldSrc: the same over a pit so deep that its edge brakes.
        High = "high",
        /// GoldSrc: tap duck, and jump on landing.
        Count = "count",
        /// GoldSrc: jump, and jump again on landing.
        Bhop = "bhop",
        /// GoldSrc: the same, landing ducked and standing up with the second jump.
        StandUpBhop = "standup-bhop",
        /// GoldSrc: climb a ladder on the near block's face, and fly off its top.
        Ladder = "ladder",
        /// Quake 3: run up in a curve and jump.
        Circle = "circle",
        /// Quake 3: a circle jump, and a second jump on landing.
        Strafe = "strafe",
    }
}

impl Technique {
    /// The engine whose players use it.
    #[must_use]
    pub fn engine(self) -> Engine {
        match self {
            Self::Circle | Self::Strafe => Engine::Quake3,
            _ => Engine::GoldSrc,
        }
    }

    /// Whether it takes just one jump from a standing start on the near block.
    #[must_use]
    pub fn has_one_jump(self) -> bool {
        matches!(self, Self::Long | Self::High | Self::Count | Self::Circle)
    }

    /// How the player leaves the ground before the jump that crosses the gap.
    pub(super) fn hop(self) -> Option<Hop> {
        match self {
            Self::Count => Some(Hop::DoubleDuck),
            Self::Bhop | Self::Strafe => Some(Hop::Jump),
            Self::StandUpBhop => Some(Hop::JumpAndDuck),
            Self::Long | Self::High | Self::Ladder | Self::Circle => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hop {
    DoubleDuck,
    Jump,
    JumpAndDuck,
}

named! {
    /// How well the player strafes.
    #[non_exhaustive]
    pub enum Skill {
        /// Never turns, on the ground or in the air.
        NoStrafes = "no-strafes",
        /// Strafes as well as the best players do.
        Human = "human",
        /// Sends the best command on every tick.
        Perfect = "perfect",
    }
}

impl Skill {
    /// What holds such a player back, where the name does not say.
    #[must_use]
    pub fn limits(self) -> Option<String> {
        (self == Self::Human).then(|| {
            format!(
                "at most a strafe in {} ms and {} degrees a second in the air, as fitted to kz's long jump record",
                human::STRAFE_MS,
                human::TURN_RATE
            )
        })
    }
}

/// The limits of a strong human. `docs/gaps.md` holds them against the records.
pub(super) mod human {
    /// In the air the view turns no faster than this, in degrees a second.
    pub const TURN_RATE: f32 = 340.0;
    /// A flight has no more than one strafe in so many milliseconds.
    pub const STRAFE_MS: u32 = 90;
    /// The prestrafe is one curve, which ends after so many milliseconds or so many degrees.
    pub const PRESTRAFE_MS: u32 = 300;
    pub const PRESTRAFE_TURN: f32 = 90.0;
    /// A hop before the jump has one strafe in so many milliseconds, which swings so many degrees
    /// to either side.
    pub const HOP_STRAFE_MS: u32 = 200;
    pub const HOP_SWING: f32 = 40.0;
    /// Duck goes down so many milliseconds before it is needed.
    pub const DUCK_MS: u32 = 50;
}

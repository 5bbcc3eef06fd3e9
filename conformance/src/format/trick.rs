//! The tricks that a case can name.

use strafekit_core::{EventKind, named};

named! {
    /// A trick, or a kind of landing, that a player has just completed.
    #[non_exhaustive]
    pub enum Trick {
        /// GoldSrc: a move ends within 2 units of a level floor, and the player is pulled down.
        Type1Landing = "type1_landing",
        /// GoldSrc: a move hits a level floor, and ends on it.
        Type2Landing = "type2_landing",
        /// GoldSrc: the player is pulled down onto a walkable slope.
        Type3Landing = "type3_landing",
        /// GoldSrc: a move hits a walkable slope, and ends on it.
        Type4Landing = "type4_landing",
        /// GoldSrc: a type 4 landing turns the fall into speed that carries the player off again.
        Bounce = "bounce",
        /// GoldSrc: a fall is stopped by the edge of a floor, and the tick ends in the air.
        EdgeBug = "edgebug",
        /// GoldSrc: a falling player stands up onto the ground and jumps, within one tick.
        JumpBug = "jumpbug",
        /// GoldSrc: a falling player stands up onto the ground and leaves it without a jump.
        DuckBug = "duckbug",
        /// GoldSrc: a fall is stopped by a floor, and the tick ends on a slide beside it.
        SlideBug = "slidebug",
        /// GoldSrc: following the crease between two planes costs speed.
        JunctionBraking = "junction_braking",
        /// GoldSrc: one oblique plane, hit again and again, stops the player in the air.
        WallBug = "wallbug",
        /// Quake 3: the speed of a fall is turned along the ground, or straight back up.
        Overbounce = "overbounce",
        /// Quake 3: a blast on the ceiling pushes a ducked player upward.
        CeilingBug = "ceiling_bug",
        /// Quake 3: a landing renews the timer of a knockback, and the ground stays slick.
        Groundboost = "groundboost",
        /// CPM: a jump soon after another is boosted.
        DoubleJump = "double_jump",
    }
}

impl Trick {
    /// The events and the columns that it is read from, besides origin and velocity.
    pub(crate) fn evidence(self) -> (&'static [EventKind], &'static [&'static str]) {
        use EventKind::*;
        match self {
            Self::Bounce => (&[Land, Contact, LeaveGround, Jump], &["on_ground"]),
            Self::JumpBug | Self::DuckBug | Self::Overbounce => (&[Land, Jump], &["on_ground"]),
            Self::JunctionBraking => (&[Crease], &[]),
            Self::WallBug => (&[Jam, Contact], &["on_ground"]),
            Self::CeilingBug => (&[Knockback, Explosion], &["ducked"]),
            Self::Groundboost => (&[Land], &["knockback_flag", "landing_flag"]),
            Self::DoubleJump => (&[Jump], &["jump_timer_ms"]),
            Self::Type1Landing
            | Self::Type2Landing
            | Self::Type3Landing
            | Self::Type4Landing
            | Self::EdgeBug
            | Self::SlideBug => (&[Land, Contact], &["on_ground"]),
        }
    }
}

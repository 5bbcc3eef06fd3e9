//! What can be asked, and of which game.

use strafekit_core::{Engine, named};

use super::Way;
use crate::format::profile;

named! {
    /// What is asked about a height.
    #[non_exhaustive]
    pub enum Question {
        /// GoldSrc: can standing up and jumping on one tick avoid the landing?
        JumpBug = "jumpbug",
        /// What are the landing's speed and damage, and in GoldSrc its type?
        Fall = "fall",
        /// Quake 3: does the fall bounce back?
        Overbounce = "overbounce",
        /// GoldSrc: where must the floor end for a running fall to graze its edge?
        EdgeBug = "edgebug",
        /// How high a ledge does each kind of jump get onto?
        Ledge = "ledge",
    }
}

impl Question {
    /// The games that it can be asked of. Without a variant it is the first.
    pub(super) fn engines(self) -> &'static [Engine] {
        match self {
            Self::JumpBug | Self::EdgeBug => &[Engine::GoldSrc],
            Self::Overbounce => &[Engine::Quake3],
            Self::Fall | Self::Ledge => &[Engine::GoldSrc, Engine::Quake3],
        }
    }

    /// The ways of leaving a ledge in its usual game, walking off first.
    #[must_use]
    pub fn ways(self) -> &'static [Way] {
        self.ways_in(self.engines()[0])
    }

    pub(super) fn ways_in(self, engine: Engine) -> &'static [Way] {
        match (self, profile(engine).has_duck_jumps) {
            (Self::Ledge, false) => &[Way::Walk, Way::Jump, Way::RocketJump],
            (Self::EdgeBug, _) | (_, false) => &[Way::Walk, Way::Jump],
            (_, true) => &Way::ALL[..Way::RocketJump as usize],
        }
    }
}

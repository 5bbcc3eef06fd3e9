//! Jump statistics, as the plugins of kz servers give them.

mod figure;
mod flight;
mod meter;
mod sample;
mod site;

use strafekit_core::{Vec3, named};

pub(crate) use flight::HIGH_JUMP_DEPTH;
pub use meter::JumpMeter;
pub use sample::JumpSample;
pub(crate) use site::JumpSite;

use super::Run;

named! {
    /// What led up to a jump. After 0.4 s on the ground, nothing did.
    #[non_exhaustive]
    pub enum JumpType {
        /// From a run on the ground.
        Long = "long",
        /// GoldSrc: a long jump over a pit that is deep enough for edge friction.
        High = "high",
        /// GoldSrc: after a double duck.
        Count = "count",
        /// GoldSrc: after two double ducks.
        DoubleCount = "double_count",
        /// GoldSrc: after three or more double ducks.
        MultiCount = "multi_count",
        /// GoldSrc: after a fall off a ledge, or with more speed than a run-up gives.
        Weird = "weird",
        /// GoldSrc: after another jump.
        Bhop = "bhop",
        /// GoldSrc: a bunny hop that leaves as fast as one does after landing ducked.
        StandupBhop = "standup_bhop",
        /// GoldSrc: off a ladder, without the jump key.
        Ladder = "ladder",
        /// Quake 3: from a turning run on the ground.
        Circle = "circle",
        /// Quake 3: after another jump or a fall.
        Strafe = "strafe",
    }
}

named! {
    /// How a jump ended.
    #[non_exhaustive]
    pub enum Landing {
        /// The feet came down as high as they left.
        Level = "level",
        /// They came down higher.
        Above = "above",
        /// They fell past that level. In GoldSrc, the jump is measured up to there.
        Below = "below",
        /// A teleport, a death, a ladder, water or the end of the run came first.
        CutShort = "cut_short",
    }
}

/// One jump. Speeds are horizontal, in units a second, and lengths are in units.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct JumpStats {
    /// What led up to it.
    pub kind: JumpType,
    /// The tick on which it was made, from 1.
    pub tick: usize,
    /// How many ticks it lasted, that one and the landing's included.
    pub ticks: usize,
    /// How it ended.
    pub landing: Landing,
    /// The origin just before it.
    pub takeoff: Vec3,
    /// The origin to which it is measured, which is usually inside its last tick.
    pub touchdown: Vec3,
    /// From take-off to touchdown, on the level. In GoldSrc the player's width is added, or for a
    /// ladder jump the ladder's thickness.
    pub distance: f32,
    /// How far the origin rose at most.
    pub height: f32,
    /// How much higher the feet were at its end than at its start.
    pub rise: f32,
    /// The speed just before it.
    pub prestrafe: f32,
    /// The highest speed before the landing's tick.
    pub top_speed: f32,
    /// The percentage of its ticks on which the speed rose, rounded down.
    pub sync: u8,
    /// Its strafes, in order.
    pub strafes: Vec<StrafeStats>,
    /// From the back of the player's box to the edge that was jumped from, along x or y.
    pub edge: Option<f32>,
    /// From that edge to the face of the far block.
    pub block: Option<f32>,
    /// Whether a hit or a jump pad pushed the player on the way.
    pub is_boosted: bool,
}

/// One strafe, which lasts until the next begins.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct StrafeStats {
    /// How many ticks it lasted.
    pub ticks: usize,
    /// How much it raised the jump's top speed.
    pub gain: f32,
    /// The sum of its falls in speed from tick to tick.
    pub loss: f32,
    /// The percentage of its ticks on which the speed rose, rounded down.
    pub sync: u8,
}

impl Run {
    /// The first player's jumps, in order.
    #[must_use]
    pub fn jumps(&self) -> Vec<JumpStats> {
        let samples = (0..=self.ticks.len()).map(|tick| JumpSample::of(self, tick));
        JumpMeter::at(self.engine, self.jump_site.clone()).measure(samples)
    }
}

//! What came of one try.

use std::ops::RangeInclusive;

use super::bot::{Bot, Step};
use super::site::Site;
use super::{Posture, Way};
use crate::format::Trick;

/// What came of leaving one ledge in one way.
///
/// Ticks count from the first whole tick in the air.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// How the ledge was left.
    pub way: Way,
    /// From the floor's top to the ledge's top, in units. Below 0, the floor is the higher.
    pub height: f32,
    /// Whether it works.
    pub finding: Finding,
    /// The fall standing, with no trick, if there is one and it ends.
    pub landing: Option<Landing>,
    /// What a JumpBug costs if the player is still ducked on landing.
    pub ducked_damage: Option<i32>,
    /// For an EdgeBug: how far from the ledge's edge the floor can end, in units.
    pub edge_window: Option<RangeInclusive<f32>>,
    /// For a climb: what the player did in the air.
    pub posture: Posture,
    pub(super) site: Site,
    /// Every input, if the player arrives without a trick.
    arrival: Vec<Step>,
}

/// Whether a trick works.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Finding {
    /// It does. For a plain fall, the player lands.
    Works(Success),
    /// The whole fall was tried, and it does not.
    Impossible,
    /// The player steps down without leaving the ground.
    NoFall,
    /// The search could not be finished, for this reason.
    NotFound(&'static str),
    /// The player gets there, and no trick is asked for: up a ledge, or down in Quake 3.
    Arrives,
    /// The floor is above the take-off, and the player does not get that high.
    OutOfReach,
}

/// A trick that its detector has seen, and the inputs that lead to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Success {
    /// The trick, or the kind of landing.
    pub trick: Trick,
    /// The first tick on which it can be done.
    pub tick: u32,
    /// Every input, up to and including that tick.
    pub(super) steps: Vec<Step>,
}

/// The end of a fall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Landing {
    /// The tick that ends on the ground.
    pub tick: u32,
    /// GoldSrc: 1 if the player is pulled onto the floor, and 2 if the move hits it.
    pub kind: Option<u8>,
    /// The falling speed, in units a second.
    pub speed: f32,
    /// The health that it costs, which can be more than the player has.
    pub damage: i32,
}

impl Answer {
    pub(super) fn untried(way: Way, height: f32, site: Site) -> Self {
        Self {
            way,
            height,
            finding: Finding::Impossible,
            landing: None,
            ducked_damage: None,
            edge_window: None,
            posture: Posture::Kept,
            site,
            arrival: Vec::new(),
        }
    }

    pub(super) fn arrive(&mut self, bot: Bot) {
        (self.finding, self.arrival) = (Finding::Arrives, bot.into_steps());
    }

    /// Whether it is a yes, with inputs that were played.
    #[must_use]
    pub fn works(&self) -> bool {
        matches!(self.finding, Finding::Works(_) | Finding::Arrives)
    }

    /// Those inputs.
    pub(super) fn steps(&self) -> &[Step] {
        self.success()
            .map_or(&self.arrival, |success| &success.steps)
    }

    /// The trick, if it works.
    #[must_use]
    pub fn success(&self) -> Option<&Success> {
        match &self.finding {
            Finding::Works(success) => Some(success),
            _ => None,
        }
    }
}

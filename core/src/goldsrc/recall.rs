//! Answers that are asked for twice. A command begins by classifying the position that the one
//! before has just classified.

use glam::Vec3;

use super::Player;

/// A place and posture, to the bit, with one more number that an answer depends on.
///
/// The default is a question that is never asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Question {
    origin: [u32; 3],
    ducked: Option<bool>,
    detail: u32,
}

impl Question {
    #[inline]
    pub fn new(player: &Player, detail: f32) -> Self {
        Self {
            origin: player.origin.to_array().map(f32::to_bits),
            ducked: Some(player.ducked),
            detail: detail.to_bits(),
        }
    }
}

/// What is below a player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Footing {
    /// The normal of what the probe hit, or zero.
    pub normal: Vec3,
    /// Where the origin would rest on it.
    pub rest: Vec3,
    /// The velocity at which it carries a player along.
    pub belt: Vec3,
    /// The player is outside everything solid.
    pub fits: bool,
}

/// How a player is in a liquid.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Depth {
    pub level: i32,
    pub liquid: super::Liquid,
    /// Where the world's current flows, or zero.
    pub flow: Vec3,
}

/// The last answer of each kind. They hold for as long as the same bodies take part.
#[derive(Debug, Default)]
pub(super) struct Recall {
    pub footing: (Question, Footing),
    pub depth: (Question, Depth),
}

//! How far a value may be from a model's, and still be the same.

use crate::format::Comparison;
use crate::ports::diagnosis::probing::Grain;

/// The share of a position and of a velocity that a tick's rounding can add up to.
const POSITION_ROUNDING: f32 = 3e-7;
const VELOCITY_ROUNDING: f32 = 4e-6;
/// The margin for a height on the ground, where a collision has had its say, in units.
const ON_GROUND: f32 = 5e-4;
/// The margin for any other number, such as an angle or a timer.
const OTHER_NUMBER: f32 = 0.02;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quantity {
    /// The player's, on that axis.
    Position(usize),
    Velocity(usize),
    Other,
}

impl Quantity {
    pub fn of(column: &str) -> Self {
        let axis = |names: [&str; 3]| names.iter().position(|&name| name == column);
        match (axis(["x", "y", "z"]), axis(["vx", "vy", "vz"])) {
            (Some(axis), _) => Self::Position(axis),
            (_, Some(axis)) => Self::Velocity(axis),
            _ => Self::Other,
        }
    }
}

/// What rounding can account for in one tick.
pub(super) struct Margins {
    pub grain: Grain,
    /// What the user allows for, as in a log with few digits.
    pub asked: Comparison,
    pub is_aloft: bool,
    /// On the fastest axis.
    pub speed: f32,
    pub seconds: f32,
}

impl Margins {
    pub fn of(&self, column: &str, number: f32) -> f32 {
        let (position, velocity) = match self.grain {
            Grain::Exact => ((2e-6 + number.abs() * 1e-3).min(5e-5), 0.005),
            Grain::Fine => (5e-5, 0.005),
            Grain::Coarse => (2e-3, 0.02),
        };
        let velocity = velocity + self.speed * VELOCITY_ROUNDING;
        let travel = self.speed * VELOCITY_ROUNDING * self.seconds;
        let position = position + number.abs() * POSITION_ROUNDING + travel;
        let own = match Quantity::of(column) {
            Quantity::Position(2) if !self.is_aloft => position.max(ON_GROUND),
            Quantity::Position(_) => position,
            Quantity::Velocity(_) => velocity,
            Quantity::Other => OTHER_NUMBER + number.abs() * VELOCITY_ROUNDING,
        };
        own.max(self.asked.margin(column))
    }
}

//! A game's own units and axes, and the way between them and a map's.

use strafekit_core::Vec3;

use crate::{Error, Result};

/// A direction along one of a game's axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Axis {
    X,
    Y,
    Z,
    MinusX,
    MinusY,
    MinusZ,
}

impl Axis {
    pub(crate) const ALL: [Self; 6] = [
        Self::X,
        Self::Y,
        Self::Z,
        Self::MinusX,
        Self::MinusY,
        Self::MinusZ,
    ];

    fn index(self) -> usize {
        self as usize % 3
    }

    fn sign(self) -> f32 {
        if (self as usize) < 3 { 1.0 } else { -1.0 }
    }
}

/// How a game measures: which way is forward, right and up, and how long its unit is.
///
/// The physics itself always runs in map units, so a space changes no bit of it. A Quake 3 player
/// is 56 map units tall, and a GoldSrc player 72.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub(crate) forward: Axis,
    pub(crate) right: Axis,
    pub(crate) up: Axis,
    pub(crate) scale: f32,
}

/// A Quake 3 player is then 1.75 m tall. Being a power of two, it converts without rounding.
const UNITS_PER_METRE: f32 = 32.0;

impl Space {
    /// A map's own: x is forward, y left and z up, in map units.
    pub const MAP: Self = Self::of(Axis::X, Axis::MinusY, Axis::Z, 1.0);
    /// Godot's, Bevy's and OpenGL's: -z is forward, x right and y up, in metres of 32 map units.
    pub const GODOT: Self = Self::of(Axis::MinusZ, Axis::X, Axis::Y, UNITS_PER_METRE);
    /// Unity's: z is forward, x right and y up, in metres of 32 map units.
    pub const UNITY: Self = Self::of(Axis::Z, Axis::X, Axis::Y, UNITS_PER_METRE);
    /// Unreal's: x is forward, y right and z up, in centimetres of such metres.
    pub const UNREAL: Self = Self::of(Axis::X, Axis::Y, Axis::Z, UNITS_PER_METRE / 100.0);

    const fn of(forward: Axis, right: Axis, up: Axis, scale: f32) -> Self {
        Self {
            forward,
            right,
            up,
            scale,
        }
    }

    /// The space in which a player with a yaw of 0 has those directions, and whose unit is `scale`
    /// map units long.
    ///
    /// # Errors
    /// If two directions share an axis, or the scale is not a number above 0.
    pub fn new(forward: Axis, right: Axis, up: Axis, scale: f32) -> Result<Self> {
        let [first, second, third] = [forward, right, up].map(Axis::index);
        if first == second || first == third || second == third {
            let reason = "forward, right and up must lie along three different axes";
            return Err(Error::Value(reason.to_owned()));
        }
        if !(scale.is_normal() && scale > 0.0) {
            return Err(Error::Value(format!(
                "the scale must be above 0, and is {scale}"
            )));
        }
        Ok(Self::of(forward, right, up, scale))
    }

    /// Where each of a map's axes is in the game's arrays, and its sign there.
    fn map_axes(self) -> [(usize, f32); 3] {
        let Self {
            forward, right, up, ..
        } = self;
        [
            (forward.index(), forward.sign()),
            (right.index(), -right.sign()),
            (up.index(), up.sign()),
        ]
    }

    /// A position or velocity in map units.
    #[must_use]
    pub fn to_map(self, vector: [f32; 3]) -> [f32; 3] {
        (self.direction_in(vector) * self.scale).to_array()
    }

    /// A position or velocity from map units.
    #[must_use]
    pub fn from_map(self, vector: [f32; 3]) -> [f32; 3] {
        self.vector_out(vector.into())
    }

    /// A vector that the game has given, in map units. `what` names it in the error.
    pub(crate) fn vector_in(self, what: &str, vector: [f32; 3]) -> Result<Vec3> {
        let refusal = || Error::Value(format!("{what} must be finite, and is {vector:?}"));
        Some(Vec3::from(self.to_map(vector)))
            .filter(|it| it.is_finite())
            .ok_or_else(refusal)
    }

    pub(crate) fn vector_out(self, vector: Vec3) -> [f32; 3] {
        self.direction_out(vector / self.scale)
    }

    pub(crate) fn direction_in(self, direction: [f32; 3]) -> Vec3 {
        // Adding 0 turns -0 into 0, so that a flipped axis leaves no trace in a state's bytes.
        self.map_axes()
            .map(|(index, sign)| direction[index] * sign + 0.0)
            .into()
    }

    pub(crate) fn direction_out(self, direction: Vec3) -> [f32; 3] {
        let mut own = [0.0; 3];
        for ((index, sign), part) in self.map_axes().into_iter().zip(direction.to_array()) {
            own[index] = part * sign + 0.0;
        }
        own
    }
}

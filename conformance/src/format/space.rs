//! A port's or a log's axes, unit and sense of turning, and the way between those and the original's.

use strafekit_core::Vec3;

use crate::source::{Error, Result};

/// A vector in a port's own terms. It stays in `f64`, so that converting it costs no `f32` bit.
pub(crate) type Triple = [f64; 3];

/// One of a port's axes, one way or the other, such as `-z`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Direction {
    axis: usize,
    sign: f64,
}

impl Direction {
    pub fn parse(text: &str) -> Option<Self> {
        let (sign, letter) = match text.strip_prefix('-') {
            Some(letter) => (-1.0, letter),
            None => (1.0, text.strip_prefix('+').unwrap_or(text)),
        };
        let is_it = |name: &&str| name.eq_ignore_ascii_case(letter);
        let axis = ["x", "y", "z"].iter().position(is_it)?;
        Some(Self { axis, sign })
    }
}

impl std::fmt::Display for Direction {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let sign = if self.sign > 0.0 { '+' } else { '-' };
        write!(f, "{sign}{}", ['x', 'y', 'z'][self.axis])
    }
}

/// How a port measures space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PortSpace {
    /// Where the original's +x, +y and +z point.
    axes: [Direction; 3],
    /// The length of one map unit, in the port's units.
    pub unit: f64,
    /// 1 if a greater yaw looks further left, and -1 if further right.
    pub yaw_sign: f32,
    /// 1 if a greater pitch looks further down, and -1 if further up.
    pub pitch_sign: f32,
}

impl PortSpace {
    /// The original engines' own: x forward, y left and z up, in map units.
    pub const ORIGINAL: Self = Self {
        axes: [
            Direction { axis: 0, sign: 1.0 },
            Direction { axis: 1, sign: 1.0 },
            Direction { axis: 2, sign: 1.0 },
        ],
        unit: 1.0,
        yaw_sign: 1.0,
        pitch_sign: 1.0,
    };

    /// Takes the directions of a player whose yaw is 0. Naming all three settles the handedness.
    pub fn orient(&mut self, [forward, right, up]: [Direction; 3]) -> Result<()> {
        if forward.axis == right.axis || forward.axis == up.axis || right.axis == up.axis {
            return Err(Error::new("forward, right and up need an axis each"));
        }
        let left = Direction {
            sign: -right.sign,
            ..right
        };
        self.axes = [forward, left, up];
        Ok(())
    }

    /// The space of a port whose player was seen, through this one, to have these directions.
    pub fn turned(mut self, forward: Vec3, right: Vec3, up: Vec3) -> Result<Self> {
        let directions = [forward, right, up].map(|seen| {
            let triple = self.direction_out(seen);
            let axis = triple.iter().position(|&part| part != 0.0).unwrap_or(0);
            let sign = triple[axis];
            Direction { axis, sign }
        });
        self.orient(directions)?;
        Ok(self)
    }

    /// The letter of the port's axis that lies along one of the original's, and what turns a length
    /// on it into map units.
    pub fn source_of(&self, axis: usize) -> (char, f64) {
        let Direction { axis, sign } = self.axes[axis];
        (['x', 'y', 'z'][axis], sign / self.unit)
    }

    /// Its axes, as the JSON of a declaration.
    pub fn axes_as_declared(&self) -> String {
        let [forward, left, up] = self.axes;
        let right = Direction {
            sign: -left.sign,
            ..left
        };
        format!(r#"{{"forward": "{forward}", "right": "{right}", "up": "{up}"}}"#)
    }

    /// A normal, or another vector without a length, for the port.
    pub fn direction_out(&self, vector: Vec3) -> Triple {
        let mut triple = [0.0; 3];
        for (to, part) in self.axes.iter().zip(vector.to_array()) {
            // Adding 0 turns -0 into 0.
            triple[to.axis] = f64::from(part) * to.sign + 0.0;
        }
        triple
    }

    /// A position or a velocity, for the port.
    pub fn vector_out(&self, vector: Vec3) -> Triple {
        self.direction_out(vector).map(|part| part * self.unit)
    }

    /// The port's normal, or another vector without a length.
    pub fn direction_in(&self, triple: Triple) -> Vec3 {
        Vec3::from(self.axes.map(|from| (triple[from.axis] * from.sign) as f32))
    }

    /// The port's position or velocity.
    pub fn vector_in(&self, triple: Triple) -> Vec3 {
        self.direction_in(triple.map(|part| part / self.unit))
    }
}

#[cfg(test)]
mod tests {
    use strafekit_core::vec3;

    use super::*;

    fn space(directions: [&str; 3], unit: f64) -> Result<PortSpace> {
        let mut space = PortSpace {
            unit,
            ..PortSpace::ORIGINAL
        };
        space.orient(directions.map(|text| Direction::parse(text).unwrap()))?;
        Ok(space)
    }

    #[test]
    fn a_point_ahead_to_the_left_and_above_is_so_in_either_handedness() {
        let point = vec3(2.0, 4.0, 6.0);
        let right_handed = space(["-z", "+x", "+y"], 0.5).unwrap();
        let left_handed = space(["z", "x", "y"], 0.5).unwrap();
        assert_eq!(right_handed.vector_out(point), [-2.0, 3.0, -1.0]);
        assert_eq!(left_handed.vector_out(point), [-2.0, 3.0, 1.0]);
        assert_eq!(left_handed.direction_out(Vec3::Z), [0.0, 1.0, 0.0]);
        assert_eq!(space(["+x", "-y", "+z"], 1.0), Ok(PortSpace::ORIGINAL));
        assert!(space(["+x", "-x", "+z"], 1.0).is_err());
    }

    #[test]
    fn the_way_to_metres_and_back_changes_no_bit() {
        let metres = space(["-z", "+x", "+y"], 0.0254).unwrap();
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..2000 {
            let point = Vec3::from([(); 3].map(|()| (random.f32() - 0.5) * 16384.0));
            assert_eq!(metres.vector_in(metres.vector_out(point)), point);
        }
    }
}

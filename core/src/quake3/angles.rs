//! View angles, and the directions that they stand for.

use std::f64::consts::TAU;

use glam::{Vec3, vec3};

use crate::math::sin_cos;

/// The game's own factor, folded in `f64` and rounded once.
const RADIANS_PER_DEGREE: f32 = 0.017_453_292;

/// An angle in 65536ths of a turn, from half a turn one way to just under half a turn the other.
pub type Short = i16;

/// The short nearest to a command's angle.
#[inline]
pub fn nearest_short(degrees: f32) -> Short {
    // Adding 1.5 * 2^52 leaves no room for a fraction, so the sum's low bits are the rounded
    // number, already wrapped.
    const WHOLE: f64 = 6_755_399_441_055_744.0;
    (f64::from(degrees) * (65536.0 / 360.0) + WHOLE).to_bits() as Short
}

/// The short that the game makes of a map's angle.
pub fn truncated_short(degrees: f32) -> Short {
    ((degrees * 65536.0) / 360.0) as i32 as Short
}

/// A short as a number from 0 to 65535.
pub fn unsigned(short: Short) -> i32 {
    short.cast_unsigned().into()
}

#[inline]
pub fn degrees(short: Short) -> f32 {
    f32::from(short) * (360.0 / 65536.0)
}

/// The three directions of a view, each at length 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    /// Where the player looks.
    pub forward: Vec3,
    /// The player's right.
    pub right: Vec3,
    /// The top of the view.
    pub up: Vec3,
}

impl Axes {
    /// The axes of angles in degrees. Positive pitch looks down.
    #[must_use]
    pub fn new(pitch: f32, yaw: f32, roll: f32) -> Self {
        Self::from_sines([pitch, yaw, roll].map(sin_cos_degrees))
    }

    /// The axes of a turned model as collision has them, which finds radians in `f64`.
    pub(super) fn of_model(angles: Vec3) -> Self {
        let radians = |degrees: f32| (f64::from(degrees) * (TAU / 360.0)) as f32;
        Self::from_sines(angles.to_array().map(radians).map(sin_cos))
    }

    /// A vector as its parts along forward, left and up.
    pub(super) fn to_local(self, vector: Vec3) -> Vec3 {
        let left = -self.right;
        vec3(
            self.forward.dot(vector),
            left.dot(vector),
            self.up.dot(vector),
        )
    }

    /// The vector that has these parts along forward, left and up.
    pub(super) fn to_world(self, parts: Vec3) -> Vec3 {
        (self.forward * parts.x - self.right * parts.y) + self.up * parts.z
    }

    #[inline]
    fn from_sines([(sp, cp), (sy, cy), (sr, cr)]: [(f32, f32); 3]) -> Self {
        let (lean, tilt) = (-sr * sp, cr * sp);
        Self {
            forward: vec3(cp * cy, cp * sy, -sp),
            right: vec3(lean * cy + cr * sy, lean * sy - cr * cy, -sr * cp),
            up: vec3(tilt * cy + sr * sy, tilt * sy - sr * cy, cr * cp),
        }
    }
}

#[inline]
fn sin_cos_degrees(degrees: f32) -> (f32, f32) {
    sin_cos(degrees * RADIANS_PER_DEGREE)
}

/// The last sines that were taken. Most ticks leave the pitch alone, and nearly all the roll.
#[derive(Clone, Copy, Debug)]
pub struct AxesCache {
    angle_bits: [u32; 3],
    sines: [(f32, f32); 3],
}

impl Default for AxesCache {
    fn default() -> Self {
        Self {
            angle_bits: [0; 3],
            sines: [(0.0, 1.0); 3],
        }
    }
}

impl AxesCache {
    /// The same as [`Axes::new`].
    #[inline(always)]
    pub fn axes(&mut self, angles: [f32; 3]) -> Axes {
        for (axis, angle) in angles.into_iter().enumerate() {
            if self.angle_bits[axis] != angle.to_bits() {
                self.angle_bits[axis] = angle.to_bits();
                self.sines[axis] = sin_cos_degrees(angle);
            }
        }
        Axes::from_sines(self.sines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_survives_the_trip_through_degrees() {
        for short in Short::MIN..=Short::MAX {
            assert_eq!(nearest_short(degrees(short)), short);
        }
        assert_eq!(degrees(nearest_short(270.0)), -90.0);
    }
}

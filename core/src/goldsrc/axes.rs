//! From angles to directions.

use glam::{Vec3, vec3};

use crate::math::sin_cos;

/// The three directions of a view or of a turned entity, each of length 1 to within rounding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    /// Straight ahead.
    pub forward: Vec3,
    /// To the right.
    pub right: Vec3,
    /// Overhead.
    pub up: Vec3,
}

impl Axes {
    /// The axes of a player's view, from degrees. Positive pitch looks down.
    ///
    /// A yaw above 180 has 360 subtracted first, which changes its rounding.
    #[inline(always)]
    #[must_use]
    pub fn new(pitch: f32, yaw: f32) -> Self {
        let (sp, cp) = sin_cos_degrees(pitch);
        let (sy, cy) = sin_cos_degrees(if yaw > 180.0 { yaw - 360.0 } else { yaw });
        Self {
            forward: vec3(cp * cy, cp * sy, -sp),
            right: vec3(sy, -cy, 0.0),
            up: vec3(sp * cy, sp * sy, cp),
        }
    }

    /// The axes of an entity whose `angles` are pitch, yaw and roll.
    pub(super) fn of_entity(angles: Vec3) -> Self {
        let [(sp, cp), (sy, cy), (sr, cr)] = angles.to_array().map(sin_cos_degrees);
        let (srp, crp) = (sr * sp, cr * sp);
        Self {
            forward: vec3(cp * cy, cp * sy, -sp),
            right: vec3(cr * sy - srp * cy, -srp * sy - cr * cy, -sr * cp),
            up: vec3(crp * cy + sr * sy, crp * sy - sr * cy, cr * cp),
        }
    }

    /// Converts a vector from world space to the space of an entity with these axes.
    pub(super) fn world_to_local(&self, vector: Vec3) -> Vec3 {
        Vec3::from([self.forward, -self.right, self.up].map(|axis| axis.dot(vector)))
    }

    /// The reverse of [`world_to_local`](Self::world_to_local).
    pub(super) fn local_to_world(&self, vector: Vec3) -> Vec3 {
        self.forward * vector.x - self.right * vector.y + self.up * vector.z
    }
}

#[inline]
fn sin_cos_degrees(degrees: f32) -> (f32, f32) {
    sin_cos((f64::from(degrees) * (std::f64::consts::PI / 180.0)) as f32)
}

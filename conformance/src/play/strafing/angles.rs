//! Angles in degrees, with the same bits on every platform.

use strafekit_core::Vec3;
use strafekit_core::math::sin_cos;

/// The least turn that a client can send, in degrees: both games have 16 bits for an angle.
pub(crate) const ANGLE_STEP: f32 = 360.0 / 65536.0;

/// The same angle, above -180 and up to 180.
pub(crate) fn wrapped(degrees: f32) -> f32 {
    match degrees - 360.0 * (degrees / 360.0).round() {
        -180.0 => 180.0,
        within => within,
    }
}

/// The nearest angle that a client can send.
pub(crate) fn sendable(degrees: f32) -> f32 {
    wrapped((degrees / ANGLE_STEP).round() * ANGLE_STEP)
}

/// The yaw of a vector.
pub(crate) fn heading(vector: Vec3) -> f32 {
    libm::atan2f(vector.y, vector.x).to_degrees()
}

/// The level vector of length 1 that has this yaw.
pub(crate) fn direction(yaw: f32) -> Vec3 {
    let (sine, cosine) = sin_cos(yaw.to_radians());
    Vec3::new(cosine, sine, 0.0)
}

/// The horizontal length of a velocity.
pub(crate) fn speed(velocity: Vec3) -> f32 {
    (velocity.x * velocity.x + velocity.y * velocity.y).sqrt()
}

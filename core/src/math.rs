//! Arithmetic that both engines share, spelt out where the bits depend on it.

use glam::Vec3;

/// `vector` at length 1, by one reciprocal and three products. Zero stays as it is.
#[inline]
#[must_use]
pub fn unit(vector: Vec3) -> Vec3 {
    let square = vector.length_squared();
    if square == 0.0 {
        vector
    } else {
        vector * (1.0 / square.sqrt())
    }
}

/// `vector` without its vertical part.
#[inline]
#[must_use]
pub fn flat(vector: Vec3) -> Vec3 {
    vector.with_z(0.0)
}

/// Sine and cosine, taken in `f64` and rounded once, with the same bits on every platform.
#[inline]
#[must_use]
pub fn sin_cos(radians: f32) -> (f32, f32) {
    let (sine, cosine) = libm::sincos(f64::from(radians));
    (sine as f32, cosine as f32)
}

/// A cvar as the decimal that was typed for it, to six places. Where an original multiplies by the
/// `f64` 0.8, that is not the `f32` 0.8 widened.
#[inline]
#[must_use]
pub fn as_typed(number: f32) -> f64 {
    const MILLIONTHS: f64 = 1e6;
    (f64::from(number) * MILLIONTHS).round() / MILLIONTHS
}

/// Whether nothing has changed a vector. Unlike `==`, this compiles to nothing where nothing could.
#[inline(always)]
pub(crate) fn same_bits(a: Vec3, b: Vec3) -> bool {
    a.to_array().map(f32::to_bits) == b.to_array().map(f32::to_bits)
}

//! Arithmetic that both engines share, spelt out where the bits depend on it.

use glam::Vec3;

use crate::sines::quick_sin_cos;

/// `vector` at length 1, by one reciprocal and three products. Zero stays as it is.
#[inline]
#[must_use]
pub fn unit(vector: Vec3) -> Vec3 {
    let square = vector.length_squared();
    if square == 0.0 {
        std::hint::cold_path();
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
    quick_sin_cos(radians).unwrap_or_else(|| plain_sin_cos(radians))
}

#[cold]
pub(crate) fn plain_sin_cos(radians: f32) -> (f32, f32) {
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

/// Copies a vector that has only just been written, one number at a time.
///
/// A processor hands a recent store straight to a load, but only if the load lies within that one
/// store. Otherwise the load waits until everything before it is done. The compiler merges the
/// three numbers of a `Vec3` into wider loads and stores, differently in each function, and so
/// causes such waits. It cannot merge loads that it does not know to be neighbours.
#[inline(always)]
pub(crate) fn piecewise(vector: &Vec3) -> Vec3 {
    let hidden = std::hint::black_box(vector);
    Vec3::new(hidden.x, vector.y, hidden.z)
}

/// The bits of two numbers in one word, to compare both at once.
#[inline(always)]
pub(crate) fn packed(low: f32, high: f32) -> u64 {
    u64::from(low.to_bits()) | u64::from(high.to_bits()) << 32
}

/// Whether nothing has changed a vector. Unlike `==`, this compiles to nothing where nothing could.
#[inline(always)]
pub(crate) fn same_bits(a: Vec3, b: Vec3) -> bool {
    a.to_array().map(f32::to_bits) == b.to_array().map(f32::to_bits)
}

//! A quick way to the sine and cosine that `libm` gives, once they are rounded to `f32`.
//!
//! An angle is a whole number of steps, whose sine and cosine are in a table, and a small rest, for
//! which three terms of each series are enough. The sum formulas then give an estimate that is far
//! finer than an `f32`. If everything within [`TOLERANCE`] of it rounds to one `f32`, so does
//! `libm`'s answer. Otherwise, as near a zero of either function, there is no quick answer.

use std::f64::consts::TAU;

use glam::{DVec2, dvec2};

/// The steps in a turn, one for each value of a byte.
const STEPS: usize = 256;
/// One step, in radians.
const STEP: f64 = TAU / STEPS as f64;
/// The largest angle that is estimated, in radians. Taking the steps off rounds more as it grows.
const MAX_ANGLE: f32 = 16.0;
/// Ten times the most by which an estimate differs from `libm`.
const TOLERANCE: f64 = 1e-13;

/// The sine and cosine of each step. The second half of the turn is taken as negative angles.
static TABLE: [DVec2; STEPS] = {
    let mut table = [DVec2::ZERO; STEPS];
    let mut step = 0;
    while step < STEPS {
        table[step] = by_series(step as i8 as f64 * STEP);
        step += 1;
    }
    table
};

/// The sine and cosine of at most half a turn, by their Taylor series.
const fn by_series(radians: f64) -> DVec2 {
    const TERMS: u32 = 16;
    let (mut sine, mut cosine, mut term) = (1.0, 1.0, TERMS);
    while term > 0 {
        let power = 2.0 * term as f64;
        sine = 1.0 - sine * radians * radians / (power * (power + 1.0));
        cosine = 1.0 - cosine * radians * radians / (power * (power - 1.0));
        term -= 1;
    }
    dvec2(sine * radians, cosine)
}

/// The rounded sine and cosine, unless the estimate leaves a doubt about them.
#[inline]
pub(crate) fn quick_sin_cos(radians: f32) -> Option<(f32, f32)> {
    let estimate = estimate(radians.into());
    let [low, high] = [estimate - TOLERANCE, estimate + TOLERANCE].map(|it| it.as_vec2());
    (radians.abs() <= MAX_ANGLE && low == high).then_some((low.x, low.y))
}

#[inline]
fn estimate(radians: f64) -> DVec2 {
    // Adding 1.5 * 2^52 leaves no room for a fraction, so the sum's low bits are the nearest step.
    const WHOLE: f64 = 6_755_399_441_055_744.0;
    let steps = radians * (1.0 / STEP) + WHOLE;
    let rest = radians - (steps - WHOLE) * STEP;
    let square = rest * rest;
    let rest_sine = rest + (rest * square) * (square * (1.0 / 120.0) - 1.0 / 6.0);
    let rest_cosine = 1.0 + square * (square * (1.0 / 24.0) - 0.5);

    let step = steps.to_bits() as usize;
    let [here, quarter_turn_on] = [0, STEPS / 4].map(|by| TABLE[step.wrapping_add(by) % STEPS]);
    here * rest_cosine + quarter_turn_on * rest_sine
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{plain_sin_cos, sin_cos};

    fn angles() -> impl Iterator<Item = f32> {
        let mut random = fastrand::Rng::with_seed(1);
        let shorts = (-65536..65536).map(|short| (f64::from(short) * TAU / 65536.0) as f32);
        shorts.chain((0..500_000).map(move |_| (random.f32() * 2.0 - 1.0) * MAX_ANGLE))
    }

    #[test]
    fn an_estimate_is_well_within_the_tolerance() {
        for radians in angles().map(f64::from) {
            let error = estimate(radians) - DVec2::from(libm::sincos(radians));
            assert!(error.abs().max_element() < TOLERANCE / 10.0, "{radians}");
        }
    }

    #[test]
    fn nearly_every_angle_has_a_quick_answer() {
        let doubtful = angles().filter(|&it| quick_sin_cos(it).is_none());
        assert!(doubtful.count() < angles().count() / 1000);
    }

    #[test]
    fn any_angle_gets_the_bits_of_libm() {
        let mut random = fastrand::Rng::with_seed(2);
        let any = (0..200_000).map(|_| f32::from_bits(random.u32(..)));
        let bits = |(sine, cosine): (f32, f32)| (sine.to_bits(), cosine.to_bits());
        for radians in angles().chain(any).chain([-0.0]).filter(|it| !it.is_nan()) {
            let plain = plain_sin_cos(radians);
            assert_eq!(bits(sin_cos(radians)), bits(plain), "{radians}");
        }
    }
}

//! How a script's seconds and degrees become a command's, and back.

const YAW_STEPS: f64 = 65536.0;
/// The least turn that a client can send, in degrees.
pub(crate) const YAW_STEP: f64 = 360.0 / YAW_STEPS;
/// Short enough to be cut to 0 ms. With 0 itself, the game would run at its own pace.
const ZERO_MS_SECONDS: f32 = 1e-10;

/// A yaw as the client sends it: cut to 16 bits, from 0 up to 360.
pub(crate) fn cut_yaw(degrees: f64) -> f32 {
    ((degrees / YAW_STEP).trunc().rem_euclid(YAW_STEPS) * YAW_STEP) as f32 + 0.0
}

/// What to write so that it is cut to the nearest yaw that can be sent.
pub(crate) fn written_yaw(degrees: f32) -> f32 {
    let steps = (f64::from(degrees) / YAW_STEP).round_ties_even();
    ((steps.rem_euclid(YAW_STEPS) + 0.5) * YAW_STEP) as f32
}

/// A frame's length in milliseconds, of which a command holds the whole ones.
pub(super) fn milliseconds(seconds: f32) -> f64 {
    f64::from(seconds) * 1000.0
}

/// The seconds that are cut to `msec`. The `f32` nearest to 0.01 is below it, and would give 9.
pub(crate) fn written_seconds(msec: i32) -> f32 {
    match msec as f32 / 1000.0 {
        0.0 => ZERO_MS_SECONDS,
        seconds if milliseconds(seconds) < f64::from(msec) => seconds.next_up(),
        seconds => seconds,
    }
}

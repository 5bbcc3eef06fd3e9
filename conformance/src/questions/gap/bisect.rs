//! Finding where a test stops holding.

use crate::source::Result;

/// The last value that passes on the way from one that does to one that fails, to within
/// `precision`. Either of the two may be the greater, and neither is tried.
pub(super) fn boundary(
    mut passing: f32,
    mut failing: f32,
    precision: f32,
    mut passes: impl FnMut(f32) -> Result<bool>,
) -> Result<f32> {
    loop {
        let middle = passing.midpoint(failing);
        if (failing - passing).abs() <= precision || middle == passing || middle == failing {
            return Ok(passing);
        }
        match passes(middle)? {
            true => passing = middle,
            false => failing = middle,
        }
    }
}

/// The same among whole numbers, with what the test gave for it. The test gives `None` to fail.
pub(super) fn whole_boundary<T>(
    mut passing: (u32, T),
    mut failing: u32,
    mut test: impl FnMut(u32) -> Result<Option<T>>,
) -> Result<(u32, T)> {
    while passing.0.abs_diff(failing) > 1 {
        let middle = passing.0.midpoint(failing);
        match test(middle)? {
            Some(found) => passing = (middle, found),
            None => failing = middle,
        }
    }
    Ok(passing)
}

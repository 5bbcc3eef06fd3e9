//! How round a number is, since the rounder of two is likelier to be the one that a person typed.

/// A number is rounded to no more digits than this.
pub(super) const MOST_DIGITS: usize = 5;
/// A number with more digits than this is seldom one that a person has typed.
pub(super) const FEW_DIGITS: usize = 3;

/// The nearest number that has so few significant digits when it is multiplied by `unit`.
pub(super) fn rounded(number: f32, digits: usize, unit: f64) -> f32 {
    let (scaled, decimals) = (f64::from(number) * unit, digits - 1);
    (format!("{scaled:.decimals$e}").parse().unwrap_or(scaled) / unit) as f32
}

/// How many digits it takes to write a number, in the original's units or in another.
pub(super) fn digits(number: f32, unit: f64) -> usize {
    let is_enough = |&digits: &usize| {
        let is_exact =
            |&unit: &f64| (rounded(number, digits, unit) - number).abs() <= number.abs() * 1e-6;
        [unit, 1.0].iter().any(is_exact)
    };
    match number {
        0.0 => 0,
        _ => (1..=MOST_DIGITS).find(is_enough).unwrap_or(MOST_DIGITS + 1),
    }
}

//! Of the values that fit, the one that a person would have typed.

use super::model::Model;
use super::tune::{Guess, ROUNDNESS, Tuning};

/// A number is rounded to no more digits than this.
const MOST_DIGITS: usize = 5;

impl Tuning<'_> {
    /// The model with the roundest value that fits as well.
    pub fn round(&self, model: &Model) -> Model {
        let start = self.guess(model.clone());
        let alone = self
            .without_partner(model)
            .filter(|it| it.loss <= start.loss + ROUNDNESS);
        self.roundest(alone.unwrap_or(start)).model
    }

    /// Of the values that fit about as well, the one that a person would have written.
    pub fn roundest(&self, best: Guess) -> Guess {
        let base = &self.data.base;
        let unit = match self.constant() {
            Some(constant) if !constant.has_length => 1.0,
            _ => self.data.unit,
        };
        let value = best.model.get(base, self.change);
        let right_factor = self.with_right_factor(&best.model);
        let mut guesses =
            Vec::from_iter(right_factor.map(|it| self.guess(self.set(&best.model, it))));
        for digits in 1..=MOST_DIGITS {
            let mut values = vec![rounded(value, digits, unit), rounded(value, digits, 1.0)];
            values.dedup();
            for value in values {
                let model = self.set(&best.model, value);
                let others = self.partner().into_iter().flat_map(|partner| {
                    let other = model.get(base, partner);
                    [digits, digits + 1]
                        .map(|it| model.with(base, partner, rounded(other, it, 1.0)))
                });
                guesses.extend(others.chain([model.clone()]).map(|it| self.guess(it)));
            }
        }
        guesses.push(best);
        let least = guesses.iter().map(|it| it.loss).fold(f32::MAX, f32::min);
        let first = guesses.iter().position(|it| it.loss <= least + ROUNDNESS);
        guesses.swap_remove(first.unwrap_or(0))
    }
}

/// The nearest number that has so few significant digits when it is multiplied by `unit`.
fn rounded(number: f32, digits: usize, unit: f64) -> f32 {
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

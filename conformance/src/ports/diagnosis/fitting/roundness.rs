//! Of the values that fit, the one that a person would have typed.

use super::model::Model;
use super::tune::{Guess, ROUNDNESS, Tuning, plainest};
use crate::ports::diagnosis::digits::{MOST_DIGITS, rounded};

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
        plainest(guesses, best)
    }
}

//! Measuring one constant, or the size of one mistake, with the rest of a model as it is.

use std::convert::Infallible;

use super::fit::{Data, agreeing, loss};
use super::model::{Change, Model};
use super::sample::Reading;
use super::solve::{Equation, joint_steps, steps};
use crate::ports::diagnosis::constants::{Constant, Effect};
use crate::ports::diagnosis::probing::Boundary;

/// How far a value is moved to see what follows it, as a share of it.
const NUDGE: f32 = 0.04;
/// Enough samples to measure a number on.
pub(super) const MOST_SAMPLES: usize = 40;
/// A number is rounded to no more digits than this.
const MOST_DIGITS: usize = 5;
const MOST_STEPS: usize = 5;
/// So many values are tried on each side of one that nearly fits, this share of it apart.
const FINE_STEPS: i8 = 5;
const FINE_STEP: f32 = 0.001;
/// A rounder value may fit so much worse, which is less than one miss.
const ROUNDNESS: f32 = 0.3;
/// A new value must turn so many misses into agreement.
const LEAST_GAIN: usize = 2;

/// A model, and how it reads the samples that are being fitted.
#[derive(Clone)]
struct Guess {
    model: Model,
    readings: Vec<Reading>,
    loss: f32,
}

/// The measuring of one number on some samples.
pub(super) struct Tuning<'a> {
    pub data: &'a Data,
    pub change: Change,
    pub samples: &'a [usize],
}

impl Tuning<'_> {
    /// The model with a better value, if there is one.
    pub fn improve(&self, model: &Model) -> Option<Model> {
        let start = self.guess(model.clone());
        let plain = self
            .constant()
            .map(|it| self.guess(self.restored(model, it)));
        let is_changed = model.has(self.change);
        let plain = plain.filter(|it| it.loss <= start.loss + ROUNDNESS);
        let first = plain.clone().unwrap_or_else(|| start.clone());
        let best = match first.readings.iter().all(|it| it.agrees()) {
            true => None,
            false => Some(self.descend(first.clone())),
        };
        let is_better = |it: &Guess| {
            it.loss < first.loss && agreeing(&it.readings) >= agreeing(&first.readings) + LEAST_GAIN
        };
        let chosen =
            (best.filter(is_better).map(|it| self.roundest(it))).or(plain.filter(|_| is_changed));
        chosen.map(|it| it.model)
    }

    /// The model with the roundest value that fits as well.
    pub fn round(&self, model: &Model) -> Model {
        let start = self.guess(model.clone());
        let alone = self
            .without_partner(model)
            .filter(|it| it.loss <= start.loss + ROUNDNESS);
        self.roundest(alone.unwrap_or(start)).model
    }

    /// The best that it can do with its partner at the original's value, if that has another.
    fn without_partner(&self, model: &Model) -> Option<Guess> {
        let partner = self.partner().filter(|&it| model.has(it))?;
        Some(self.follow_slopes(self.guess(model.without(partner))))
    }

    fn constant(&self) -> Option<&'static Constant> {
        match self.change {
            Change::Constant(constant) => Some(constant),
            Change::Mistake(_) => None,
        }
    }

    fn partner(&self) -> Option<Change> {
        self.constant()?.partner.map(Change::Constant)
    }

    fn guess(&self, model: Model) -> Guess {
        let built = model.build(&self.data.base);
        let samples = self.samples.iter().map(|&at| &self.data.samples[at]);
        let readings: Vec<_> = samples.flat_map(|it| it.read(&built)).collect();
        Guess {
            loss: loss(&readings),
            model,
            readings,
        }
    }

    fn restored(&self, model: &Model, constant: &Constant) -> Model {
        let model = self.set(model, self.data.base.value(constant).unwrap_or(0.0));
        self.partner().map_or(model.clone(), |it| model.without(it))
    }

    /// Its product with its factor stays, since that has been measured already.
    fn set(&self, model: &Model, value: f32) -> Model {
        let base = &self.data.base;
        let changed = model.with(base, self.change, value);
        let old = model.get(base, self.change);
        match self
            .constant()
            .and_then(|it| it.factor)
            .map(Change::Constant)
        {
            Some(factor) if value > 0.0 && old > 0.0 => {
                changed.with(base, factor, model.get(base, factor) * (old / value))
            }
            _ => changed,
        }
    }

    fn best_of(&self, best: Guess, models: impl IntoIterator<Item = Model>) -> Guess {
        let guesses = models.into_iter().map(|model| self.guess(model));
        guesses.fold(best, |best, it| if it.loss < best.loss { it } else { best })
    }

    fn descend(&self, start: Guess) -> Guess {
        let at = |value: f32| self.set(&start.model, value);
        // A plain clamp keeps all of its threshold, and so makes no step at which to find it.
        let clamp = self
            .product(&start.model)
            .filter(|_| self.is_threshold())
            .map(at);
        // A port's boundary is measured already, even if what follows it is not the original's.
        if let Some(value) = self.matching_boundary(&start.model) {
            let best = self.best_of(self.roundest(self.guess(at(value))), clamp);
            return self.follow_slopes(best);
        }
        let leads = match self.constant().map(|it| it.effect) {
            // The outcome is flat until a value is near, so no slope leads there.
            Some(Effect::Limit) => self.limit_speeds(),
            _ => Vec::new(),
        };

        let leads = Vec::from_iter(leads.into_iter().map(at).chain(clamp));
        // These are simpler. A port may lack the rule altogether, and then any small enough value fits.
        let mut boundaries = self.data.boundaries.iter();
        let has_boundary = boundaries.any(|it| Some(it.0.constant) == self.constant());
        let absent = self
            .constant()
            .filter(|_| !has_boundary)
            .map(|_| self.guess(at(0.0)));
        let alone = self.without_partner(&start.model);
        let right_factor = self
            .with_right_factor(&start.model)
            .map(|it| self.guess(at(it)));
        let best = self.follow_slopes(self.best_of(start, leads));
        let mut simpler = absent.into_iter().chain(alone).chain(right_factor);
        simpler
            .find(|it| it.loss <= best.loss + ROUNDNESS)
            .unwrap_or(best)
    }

    /// The value with which its factor would be the original's.
    fn with_right_factor(&self, model: &Model) -> Option<f32> {
        Some(self.product(model)? / self.data.base.value(self.constant()?.factor?)?)
    }

    /// With its factor, if it has one.
    fn product(&self, model: &Model) -> Option<f32> {
        let (base, factor) = (&self.data.base, self.constant()?.factor?);
        Some(model.get(base, self.change) * model.get(base, Change::Constant(factor)))
    }

    fn is_threshold(&self) -> bool {
        self.constant()
            .is_some_and(|it| it.effect == Effect::Threshold)
    }

    fn follow_slopes(&self, mut best: Guess) -> Guess {
        let first_loss = best.loss;
        for _ in 0..MOST_STEPS {
            let (before, next) = (best.loss, self.next_models(&best));
            best = self.best_of(best, next);
            if best.loss > before - 0.01 {
                break;
            }
        }
        // Whole numbers, such as health, give only rough slopes.
        let misses = best.readings.len() - agreeing(&best.readings);
        if misses > 0 && (misses <= 2 || best.loss < first_loss / 2.0) {
            let value = best.model.get(&self.data.base, self.change);
            let near =
                (-FINE_STEPS..=FINE_STEPS).map(|step| value * (1.0 + step as f32 * FINE_STEP));
            let near = Vec::from_iter(near.map(|it| self.set(&best.model, it)));
            best = self.best_of(best, near);
        }
        best
    }

    /// The value with which a model changes its outcome just where the port does.
    pub fn matching_boundary(&self, model: &Model) -> Option<f32> {
        let mut boundaries = self.data.boundaries.iter();
        let (boundary, trial) = boundaries.find(|it| Some(it.0.constant) == self.constant())?;
        let Ok(value) = Boundary::locate::<Infallible>(boundary.range, |value| {
            let run = self.set(model, value).build(&self.data.base).run(trial);
            Ok(run.ok().map(|run| (boundary.test)(&run)))
        });
        value
    }

    /// The port's level speeds after the ticks that may have ended at a limit: those that changed
    /// the speed least, and those in which a gain began or ended.
    fn limit_speeds(&self) -> Vec<f32> {
        const MOST_OF_EACH: usize = 8;
        let (mut steady, mut bends) = (Vec::new(), Vec::new());
        for &at in self.samples {
            let speeds = Vec::from_iter(self.data.samples[at].level_speeds());
            steady.extend(speeds.windows(2).map(|it| ((it[1] - it[0]).abs(), it[1])));
            let bend = |it: &[f32]| -(it[2] - 2.0 * it[1] + it[0]).abs();
            bends.extend(
                speeds
                    .windows(3)
                    .flat_map(|it| [(bend(it), it[1]), (bend(it), it[2])]),
            );
        }
        let likeliest = |mut ranked: Vec<(f32, f32)>| {
            ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut distinct: Vec<f32> = Vec::new();
            for (_, speed) in ranked.into_iter().filter(|it| it.1 > 1.0) {
                if distinct.len() < MOST_OF_EACH
                    && distinct.iter().all(|it| (it / speed - 1.0).abs() > 0.015)
                {
                    distinct.push(speed);
                }
            }
            distinct
        };
        [likeliest(steady), likeliest(bends)].concat()
    }

    /// Where the slopes of the errors lead.
    fn next_models(&self, from: &Guess) -> Vec<Model> {
        let (base, model) = (&self.data.base, &from.model);
        let nudge = |change| (model.get(base, change).abs() * NUDGE).max(0.002);
        let (value, own_nudge) = (model.get(base, self.change), nudge(self.change));
        let nudged = self.guess(self.set(model, value + own_nudge));
        let beside = self.partner().map(|it| {
            let nudged = model.with(base, it, model.get(base, it) + nudge(it));
            (it, self.guess(nudged))
        });
        let equation = |(at, reading): (usize, &Reading)| {
            let slope = |guess: &Guess| reading.smooth - guess.readings[at].smooth;
            let slopes = [
                slope(&nudged),
                beside.as_ref().map_or(0.0, |it| slope(&it.1)),
            ];
            let error = reading.smooth;
            (slopes[0].abs() > 0.5).then_some(Equation { error, slopes })
        };
        let equations: Vec<_> = from
            .readings
            .iter()
            .enumerate()
            .filter_map(equation)
            .collect();
        let moved = |step: f32| self.set(model, value + step * own_nudge);
        let mut own_steps = steps(&equations);
        // A velocity that was rounded to the right number can still mislead.
        let missed = from.readings.iter().enumerate().filter(|it| !it.1.agrees());
        let missed = Vec::from_iter(missed.filter_map(equation));
        if missed.len() < equations.len() {
            own_steps.extend(steps(&missed));
        }
        let mut models: Vec<_> = own_steps.into_iter().map(moved).collect();
        if let Some(partner) = self.partner() {
            models.extend(joint_steps(&equations).into_iter().map(|[own, other]| {
                moved(own).with(
                    base,
                    partner,
                    model.get(base, partner) + other * nudge(partner),
                )
            }));
        }
        models
    }

    /// Of the values that fit about as well, the one that a person would have written.
    fn roundest(&self, best: Guess) -> Guess {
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

//! Measuring one constant, or the size of one mistake, with the rest of a model as it is.

use super::fit::{Data, agreeing, loss};
use super::model::{Change, Model};
use super::sample::Reading;
use super::solve::{Equation, joint_steps, steps};
use crate::ports::diagnosis::constants::{Constant, Effect};

/// How far a value is moved to see what follows it, as a share of it.
const NUDGE: f32 = 0.04;
/// Enough samples to measure a number on.
pub(super) const MOST_SAMPLES: usize = 40;
const MOST_STEPS: usize = 5;
/// So many values are tried on each side of one that nearly fits, this share of it apart.
const FINE_STEPS: i8 = 5;
const FINE_STEP: f32 = 0.001;
/// A rounder value may fit so much worse, which is less than one miss.
pub(super) const ROUNDNESS: f32 = 0.3;
/// A new value must turn so many misses into agreement.
const LEAST_GAIN: usize = 2;

/// A model, and how it reads the samples that are being fitted.
#[derive(Clone)]
pub(super) struct Guess {
    pub model: Model,
    readings: Vec<Reading>,
    pub loss: f32,
}

/// The first of some guesses that fits about as well as any, or else the last resort.
pub(super) fn plainest(mut guesses: Vec<Guess>, last_resort: Guess) -> Guess {
    guesses.push(last_resort);
    let least = guesses.iter().map(|it| it.loss).fold(f32::MAX, f32::min);
    let first = guesses.iter().position(|it| it.loss <= least + ROUNDNESS);
    guesses.swap_remove(first.unwrap_or(0))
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

    /// The best that it can do with its partner at the original's value, if that has another.
    pub fn without_partner(&self, model: &Model) -> Option<Guess> {
        let partner = self.partner().filter(|&it| model.has(it))?;
        Some(self.follow_slopes(self.guess(model.without(partner))))
    }

    pub fn constant(&self) -> Option<&'static Constant> {
        match self.change {
            Change::Constant(constant) => Some(constant),
            Change::Mistake(_) => None,
        }
    }

    pub fn partner(&self) -> Option<Change> {
        self.constant()?.partner.map(Change::Constant)
    }

    pub fn guess(&self, model: Model) -> Guess {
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
    pub fn set(&self, model: &Model, value: f32) -> Model {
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
        let model = start.model.clone();
        let at = |value: f32| self.set(&model, value);
        let leads = Vec::from_iter(self.leads(&model).into_iter().map(at));
        // A port's boundary is measured already, even if what follows it is not the original's.
        if let Some(value) = self.matching_boundary(&model) {
            let on_boundary = self.roundest(self.guess(at(value)));
            return self.follow_slopes(self.best_of(on_boundary, leads));
        }
        let best = self.follow_slopes(self.best_of(start, leads));
        // A port may lack the rule altogether, and then any small enough value fits.
        let may_be_absent = self.constant().is_some() && self.boundary().is_none();
        let absent = may_be_absent.then(|| self.guess(at(0.0)));
        let right_factor = self.with_right_factor(&model).map(|it| self.guess(at(it)));
        let mut simpler = [absent, self.without_partner(&model), right_factor];
        // A limit that is below every probe's speed looks like 0, but its product still shows.
        if self.constant().is_some_and(|it| it.effect == Effect::Limit) {
            simpler.reverse();
        }
        plainest(simpler.into_iter().flatten().collect(), best)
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
}

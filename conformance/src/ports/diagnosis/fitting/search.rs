//! The search for the model that explains the most with the fewest changes.

use rayon::prelude::*;

use super::model::{Base, Change, Made, Model};
use super::sample::{Reading, Sample};
use super::tune::Tuning;
use crate::play::Trial;
use crate::ports::diagnosis::constants::{self, Constant};
use crate::ports::diagnosis::probing::Boundary;

/// What each change costs, in misses. Of two that do the same, the one with a name wins.
const CONSTANT_COST: f32 = 2.0;
const MISTAKE_COST: f32 = 1.5;
/// Each round takes every mistake that helps, so few are needed.
const MOST_ROUNDS: usize = 6;

/// All that is known of a port.
pub(crate) struct Data {
    pub base: Base,
    pub samples: Vec<Sample>,
    /// Each with its probe as a trial.
    pub boundaries: Vec<(Boundary, Trial)>,
    /// The length of a map unit in the port, whose author writes round numbers in its units.
    pub unit: f64,
}

/// A model, and how it reads each sample.
#[derive(Clone)]
pub(crate) struct Fit {
    pub model: Model,
    pub readings: Vec<Vec<Reading>>,
    losses: Vec<f32>,
}

pub(super) fn loss(readings: &[Reading]) -> f32 {
    readings.iter().map(|it| it.loss()).sum()
}

pub(super) fn agreeing(readings: &[Reading]) -> usize {
    readings.iter().filter(|it| it.agrees()).count()
}

impl Fit {
    fn cost(&self) -> f32 {
        let Model {
            constants,
            mistakes,
        } = &self.model;
        let changes = constants.len() as f32 * CONSTANT_COST + mistakes.len() as f32 * MISTAKE_COST;
        self.losses.iter().sum::<f32>() + changes
    }

    /// How many values it does not reproduce.
    pub fn misses(&self) -> usize {
        self.readings.iter().map(|it| it.len() - agreeing(it)).sum()
    }

    /// Whether it reproduces nine in ten values of a sample.
    pub fn mostly_explains(&self, sample: usize) -> bool {
        agreeing(&self.readings[sample]) * 10 >= self.readings[sample].len() * 9
    }

    /// The samples in which something is missed.
    pub(super) fn unexplained(&self) -> Vec<usize> {
        let is_missed = |&at: &usize| self.readings[at].iter().any(|it| !it.agrees());
        (0..self.readings.len()).filter(is_missed).collect()
    }
}

impl Data {
    pub fn fit(&self, model: Model) -> Fit {
        let built = model.build(&self.base);
        let readings: Vec<_> = self.samples.iter().map(|it| it.read(&built)).collect();
        Fit {
            model,
            losses: readings.iter().map(|it| loss(it)).collect(),
            readings,
        }
    }

    /// The original with the constants that fit best, and no mistakes.
    pub fn constants_alone(&self) -> Fit {
        self.calibrate(self.fit(Model::default()), None)
    }

    /// Goes on from a fit to the best one in which every change is borne out.
    pub fn explain(&self, start: Fit) -> Fit {
        let mut candidates = self.base.possible_mistakes();
        // Forms that differ only in their usual size are one form here.
        candidates.dedup_by(|a, b| a.mistake.name == b.mistake.name && a.is_time() && b.is_time());
        let found = self.search(start, &candidates);
        let borne_out = self.borne_out(found.clone());
        // A mistake that only came near may have stood in the way of the true one.
        let has =
            |fit: &Fit, made: &Made| fit.model.changes().contains(&Change::Mistake(made.place));
        let count = candidates.len();
        candidates.retain(|made| has(&borne_out, made) || !has(&found, made));
        match candidates.len() < count {
            true => self.borne_out(self.search(borne_out, &candidates)),
            false => borne_out,
        }
    }

    fn search(&self, mut best: Fit, candidates: &[Made]) -> Fit {
        for _ in 0..MOST_ROUNDS {
            let before = best.cost();
            let promise = |made: &Made| Some((self.adding(&best, *made)?.cost(), *made));
            let mut promising: Vec<_> = candidates.par_iter().filter_map(promise).collect();
            promising.sort_by(|a, b| a.0.total_cmp(&b.0));
            for (_, made) in promising {
                best = self.adding(&best, made).unwrap_or(best);
            }
            best = self.calibrate(self.trimmed(best), None);
            if best.cost() > before - 0.5 {
                break;
            }
        }
        if best.misses() > 0 {
            best = self.sidestep(&best, candidates).unwrap_or(best);
        }
        self.rounded(best)
    }

    /// The fit with the roundest constants that do as well. A factor is left uneven by the
    /// constant that it is a factor of.
    fn rounded(&self, mut fit: Fit) -> Fit {
        for (constant, _) in fit.model.constants.clone() {
            let tuning = Tuning {
                data: self,
                change: Change::Constant(constant),
                samples: &match self.probes_of(constant) {
                    own if own.is_empty() => thinned(self.touched_by(&fit, constant)),
                    own => own,
                },
            };
            let rounder = self.fit(tuning.round(&fit.model));
            if rounder.misses() <= fit.misses() {
                fit = rounder;
            }
        }
        fit
    }

    /// The fit with one more mistake, or with another form of one, if that is better.
    fn adding(&self, fit: &Fit, made: Made) -> Option<Fit> {
        let is_made = fit.model.changes().contains(&Change::Mistake(made.place));
        let mut models = fit.model.with_form(made);
        match (is_made, made.form.amount) {
            (true, None) => return None,
            (true, Some(_)) => models = vec![fit.model.clone()],
            // Two sizes of one mistake would fit what neither is the cause of.
            (false, Some(_)) if !models.is_empty() => {}
            (false, _) => models.push(fit.model.making(made)),
        }
        // Every constant that was measured with the wrong tick length is off by as much.
        if made.is_time() {
            models.push(Model {
                mistakes: models[0].mistakes.clone(),
                constants: Vec::new(),
            });
        }
        let fits = models
            .into_iter()
            .filter_map(|model| self.trying(fit, model, made));
        let best = fits.min_by(|a, b| a.cost().total_cmp(&b.cost()));
        best.filter(|it| it.cost() < fit.cost() - 0.1)
    }

    /// A better fit by way of another form of a mistake that does as well, since one form can
    /// overwrite what would show a further mistake.
    fn sidestep(&self, fit: &Fit, candidates: &[Made]) -> Option<Fit> {
        let models = candidates
            .iter()
            .flat_map(|&made| fit.model.with_form(made));
        let others = models.map(|model| self.fit(model));
        let mut as_good =
            others.filter(|it| it.misses() <= fit.misses() && it.losses != fit.losses);
        as_good.find_map(|other| {
            let next = candidates
                .par_iter()
                .filter_map(|&made| self.adding(&other, made));
            let best = next.min_by(|a, b| a.cost().total_cmp(&b.cost()));
            best.filter(|it| it.misses() < fit.misses() && it.cost() < fit.cost())
        })
    }

    fn trying(&self, fit: &Fit, mut model: Model, made: Made) -> Option<Fit> {
        let (built, unexplained) = (model.build(&self.base), fit.unexplained());
        let touches = |&at: &usize| {
            let mut pairs = self.samples[at]
                .read(&built)
                .into_iter()
                .zip(&fit.readings[at]);
            pairs.any(|(new, old)| !old.agrees() && (new.error - old.error).abs() > 1.0)
        };
        if made.form.amount.is_some() {
            let tuning = Tuning {
                data: self,
                change: Change::Mistake(made.place),
                samples: &thinned(unexplained),
            };
            model = tuning.improve(&model).unwrap_or(model);
        } else if !unexplained.iter().any(touches) && !self.may_stand_for_a_change(fit, &model) {
            return None;
        }
        Some(self.calibrate(self.fit(model), Some(fit)))
    }

    /// Whether a new model holds a cvar that the fit has as a constant.
    fn may_stand_for_a_change(&self, fit: &Fit, model: &Model) -> bool {
        let mut cvars = fit
            .model
            .constants
            .iter()
            .filter_map(|it| self.base.cvar(it.0));
        cvars.any(|cvar| model.holds(cvar))
    }

    /// The fit without the mistakes that later ones have made needless.
    fn trimmed(&self, mut best: Fit) -> Fit {
        for made in best.model.mistakes.clone() {
            let model = best.model.without(Change::Mistake(made.place));
            let simpler = self.calibrate(self.fit(model), Some(&best));
            if simpler.cost() < best.cost() {
                best = simpler;
            }
        }
        best
    }

    /// Measures the constants. After an `earlier` fit, it takes only those whose probes read otherwise.
    fn calibrate(&self, mut fit: Fit, earlier: Option<&Fit>) -> Fit {
        let factors = constants::ALL.iter().map(|it| [Some(*it), it.factor]);
        for constant in factors.flatten().flatten() {
            let change = Change::Constant(constant);
            let is_changed = fit.model.changes().contains(&change);
            let Some(cvar) = self.base.cvar(constant) else {
                continue;
            };
            if fit.model.holds(cvar) {
                fit.model = fit.model.without(change);
                continue;
            }
            let samples = match self.probes_of(constant) {
                own if !own.is_empty() => own,
                _ if earlier.is_none() || is_changed => thinned(self.touched_by(&fit, constant)),
                _ => continue,
            };
            let is_open = |&at: &usize| {
                let has_moved = earlier.is_none_or(|it| it.losses[at] != fit.losses[at]);
                has_moved && (is_changed || fit.readings[at].iter().any(|it| !it.agrees()))
            };
            let tuning = Tuning {
                data: self,
                change,
                samples: &samples,
            };
            if samples.iter().any(is_open)
                && let Some(model) = tuning.improve(&fit.model)
            {
                fit = self.fit(model);
            }
        }
        fit
    }

    /// The samples that isolate a constant.
    pub fn probes_of(&self, constant: &'static Constant) -> Vec<usize> {
        let measures = |&at: &usize| self.samples[at].measures.contains(&constant);
        (0..self.samples.len()).filter(measures).collect()
    }

    /// The samples in which a constant that has no probes may show.
    fn touched_by(&self, fit: &Fit, constant: &'static Constant) -> Vec<usize> {
        let change = Change::Constant(constant);
        let samples = match fit.model.changes().contains(&change) {
            true => (0..self.samples.len()).collect(),
            false => fit.unexplained(),
        };
        let halved = fit.model.get(&self.base, change) / 2.0;
        let halved = fit.model.with(&self.base, change, halved).build(&self.base);
        let differs = |&at: &usize| loss(&self.samples[at].read(&halved)) != fit.losses[at];
        samples.into_iter().filter(differs).collect()
    }
}

/// Enough of some samples to measure a number on.
fn thinned(samples: Vec<usize>) -> Vec<usize> {
    const MOST: usize = 40;
    let stride = samples.len().div_ceil(MOST).max(1);
    samples.into_iter().step_by(stride).collect()
}

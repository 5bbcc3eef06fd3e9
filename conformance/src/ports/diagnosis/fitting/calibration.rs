//! Measuring all the constants, with a model's mistakes as they are.

use strafekit_mistakes::Dimension;

use super::fit::{Data, Fit, loss, thinned};
use super::model::{Change, Made, Model};
use super::tune::{MOST_SAMPLES, Tuning};
use crate::ports::diagnosis::constants;

impl Data {
    /// The original with the constants that fit best. Its only mistake is a tick of another length,
    /// since every constant is measured by that.
    pub fn constants_alone(&self) -> Fit {
        let mut possible = self.base.distinct_mistakes().into_iter();
        let fixed_step = possible.find(|it| it.measures(Dimension::Time));
        let mistakes = (fixed_step.zip(self.tick_ms)).map(|(made, amount)| Made { amount, ..made });
        let model = Model {
            mistakes: Vec::from_iter(mistakes),
            constants: Vec::new(),
        };
        self.calibrate(self.fit(model), None)
    }

    /// Measures the constants. After an `earlier` fit, it takes only those whose probes read otherwise.
    pub(super) fn calibrate(&self, fit: Fit, earlier: Option<&Fit>) -> Fit {
        self.calibrate_all_but(&[], fit, earlier)
    }

    pub(super) fn calibrate_all_but(
        &self,
        refuted: &[Change],
        mut fit: Fit,
        earlier: Option<&Fit>,
    ) -> Fit {
        let factors = constants::ALL.iter().map(|it| [Some(*it), it.factor]);
        for constant in factors.flatten().flatten() {
            let change = Change::Constant(constant);
            let is_changed = fit.model.has(change);
            let Some(cvar) = self.base.cvar(constant) else {
                continue;
            };
            if fit.model.holds(cvar) || refuted.contains(&change) {
                continue;
            }
            let samples = match self.probes_of(constant) {
                own if !own.is_empty() => own,
                _ if earlier.is_none() || is_changed => self.touched_by(&fit, change),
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
                // What suits a constant's own probes may be contradicted by all the others.
                let tuned = self.fit(model);
                if tuned.cost < fit.cost || tuned.misses() <= fit.misses() {
                    fit = tuned;
                }
            }
        }
        fit
    }

    /// The fit with the roundest numbers that do as well. A factor is left uneven by the
    /// constant that it is a factor of.
    pub(super) fn rounded(&self, mut fit: Fit) -> Fit {
        let numbers = fit.model.changes().into_iter();
        for change in Vec::from_iter(numbers.filter(|&it| fit.model.get(&self.base, it) != 0.0)) {
            let own = match change {
                Change::Constant(constant) => self.probes_of(constant),
                Change::Mistake(_) => Vec::new(),
            };
            let tuning = Tuning {
                data: self,
                change,
                samples: &if own.is_empty() {
                    self.touched_by(&fit, change)
                } else {
                    own
                },
            };
            let rounder = self.fit(tuning.round(&fit.model));
            if rounder.misses() <= fit.misses() {
                fit = rounder;
            }
        }
        fit
    }

    /// Some samples in which a number that has no probes may show.
    fn touched_by(&self, fit: &Fit, change: Change) -> Vec<usize> {
        let samples = match fit.model.has(change) {
            true => (0..self.samples.len()).collect(),
            false => fit.unexplained(),
        };
        let lower = fit.model.get(&self.base, change) * 0.9;
        let lower = fit.model.with(&self.base, change, lower).build(&self.base);
        let differs = |&at: &usize| loss(&self.samples[at].read(&lower)) != fit.losses[at];
        thinned(samples.into_iter().filter(differs).collect(), MOST_SAMPLES)
    }
}

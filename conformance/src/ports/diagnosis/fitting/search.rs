//! The search for the model that explains the most with the fewest changes.

use rayon::prelude::*;
use strafekit_mistakes::Dimension;

use super::fit::{Data, Fit, cheapest, thinned};
use super::model::{Change, Made, Model};
use super::tune::{MOST_SAMPLES, Tuning};

/// Each round takes every mistake that helps, so few are needed.
const MOST_ROUNDS: usize = 6;
/// How often the search goes on without the changes that were not borne out.
const MOST_RESTARTS: usize = 2;

impl Data {
    /// Goes on from a fit to the best one in which every change is borne out.
    pub fn explain(&self, mut fit: Fit) -> Fit {
        let mut candidates = self.base.distinct_mistakes();
        let mut sound: Option<Fit> = None;
        for restart in 0..=MOST_RESTARTS {
            let mut found = self.search(fit, &candidates);
            if restart == 0 && found.misses() > 0 {
                found = self.sidestep(&found, &candidates).unwrap_or(found);
            }
            let found = self.rounded(self.in_plainest_forms(found, &candidates));
            fit = self.borne_out(found.clone());
            sound = cheapest(sound.into_iter().chain([fit.clone()]));
            // A change that only came near may have stood in the way of a true one.
            let count = candidates.len();
            candidates.retain(|it| fit.model.has(it.change()) || !found.model.has(it.change()));
            let lost_constant = fit.model.constants.len() < found.model.constants.len();
            if candidates.len() == count && !(restart == 0 && lost_constant) {
                break;
            }
        }
        sound.unwrap_or(fit)
    }

    fn search(&self, mut best: Fit, candidates: &[Made]) -> Fit {
        for _ in 0..MOST_ROUNDS {
            let before = best.clone();
            best = self.exchanged(self.extended(best, candidates), candidates);
            if best.misses() == 0 || !best.beats(&before) {
                break;
            }
        }
        best
    }

    /// The fit with every mistake that helps, the most promising first, and no needless one.
    fn extended(&self, mut best: Fit, candidates: &[Made]) -> Fit {
        let promise = |made: &Made| Some((self.adding(&best, *made)?.cost, *made));
        let mut promising: Vec<_> = candidates.par_iter().filter_map(promise).collect();
        promising.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, made) in promising {
            best = self.adding(&best, made).unwrap_or(best);
        }
        self.calibrate(self.trimmed(best), None)
    }

    /// The fit with one more mistake, or with another form of one, if that is better.
    fn adding(&self, fit: &Fit, made: Made) -> Option<Fit> {
        let mut models = match (fit.model.has(made.change()), made.form.amount) {
            (true, None) => return None,
            (true, Some(_)) => vec![fit.model.clone()],
            (false, _) => fit.model.ways_to_make(made),
        };
        // Every constant that was measured with the wrong tick length is off by as much.
        if made.measures(Dimension::Time) {
            models.push(Model {
                mistakes: models[0].mistakes.clone(),
                constants: Vec::new(),
            });
        }
        let fits = models.into_iter();
        cheapest(fits.filter_map(|model| self.trying(fit, model, made))).filter(|it| it.beats(fit))
    }

    /// A better fit by way of another form of a mistake that does as well, since one form can
    /// overwrite what would show a further mistake.
    fn sidestep(&self, fit: &Fit, candidates: &[Made]) -> Option<Fit> {
        const MOST_TRIED: usize = 2;
        let models = candidates
            .iter()
            .flat_map(|&made| fit.model.with_form(made));
        let others = models.map(|model| self.fit(model));
        let as_good = others.filter(|it| it.misses() <= fit.misses() && it.losses != fit.losses);
        as_good.take(MOST_TRIED).find_map(|other| {
            let next = candidates.par_iter();
            let next: Vec<_> = next.filter_map(|&made| self.adding(&other, made)).collect();
            cheapest(next).filter(|it| it.misses() < fit.misses() && it.beats(fit))
        })
    }

    /// The fit of a model with a new mistake, unless that changes nothing which is unexplained.
    fn trying(&self, fit: &Fit, mut model: Model, made: Made) -> Option<Fit> {
        let unexplained = fit.unexplained();
        if made.form.amount.is_some() {
            let tuning = Tuning {
                data: self,
                change: made.change(),
                samples: &thinned(unexplained.clone(), MOST_SAMPLES),
            };
            model = tuning.improve(&model).unwrap_or(model);
        }
        let built = model.build(&self.base);
        let touches = |&at: &usize| {
            let new = self.samples[at].read(&built);
            let mut pairs = new.iter().zip(&fit.readings[at]);
            pairs.any(|(new, old)| !old.agrees() && new.differs_from(*old))
        };
        let may_help = unexplained.iter().any(touches);
        may_help.then(|| self.calibrate(self.fit(model), Some(fit)))
    }

    /// The fit without the mistakes that later ones have made needless.
    fn trimmed(&self, mut best: Fit) -> Fit {
        for made in best.model.mistakes.clone() {
            let simpler = self.fit_without(&best, made.change());
            if simpler.cost < best.cost {
                best = simpler;
            }
        }
        best
    }

    /// The best that the other changes of a fit can do, with their constants measured again.
    pub(super) fn fit_without(&self, fit: &Fit, change: Change) -> Fit {
        self.calibrate(self.fit(fit.model.without(change)), Some(fit))
    }
}

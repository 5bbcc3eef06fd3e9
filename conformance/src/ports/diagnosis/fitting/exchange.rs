//! Other explanations of what a fit explains already.
//!
//! Two mistakes can look alike, a mistake can look like a constant, and one form of a mistake can
//! do the work of another form and a second mistake.

use rayon::prelude::*;

use super::fit::{Data, Fit, agreeing, cheapest, thinned};
use super::model::{Change, Made, Model};

/// On so many of the samples that need a change, a stand-in is tried first.
const FIRST_SAMPLES: usize = 6;

impl Data {
    /// The fit with a cheaper stand-in for each change that has one.
    pub(super) fn exchanged(&self, mut best: Fit, candidates: &[Made]) -> Fit {
        for change in best.model.changes() {
            if best.model.has(change) {
                let stand_ins = self.stand_ins(&best, change, candidates).into_iter();
                // Of two mistakes that do the same, the catalogue has the commoner first.
                let is_preferred = |(made, other): &(Made, Fit)| {
                    let is_commoner =
                        matches!(change, Change::Mistake(place) if made.place < place);
                    other.beats(&best) || (is_commoner && !best.beats(other))
                };
                best = cheapest(stand_ins.filter(is_preferred).map(|it| it.1)).unwrap_or(best);
            }
        }
        best
    }

    /// The fit with the form of a mistake that leaves the fewest and roundest constants.
    pub(super) fn in_plainest_forms(&self, best: Fit, candidates: &[Made]) -> Fit {
        if best.model.constants.is_empty() {
            return best;
        }
        let forms = Vec::from_iter(candidates.iter().flat_map(|&it| best.model.with_form(it)));
        let refit = |model: Model| self.calibrate(self.fit(model), Some(&best));
        let cheaper = cheapest(forms.into_par_iter().map(refit).collect::<Vec<_>>());
        match cheaper.filter(|it| it.beats(&best)) {
            Some(plainer) => self.exchanged(plainer, candidates),
            None => best,
        }
    }

    /// Each mistake of a fit with the other mistakes that would explain just as much in its place.
    pub fn look_alikes(&self, fit: &Fit) -> Vec<(Made, Vec<&'static str>)> {
        let mut candidates = self.base.distinct_mistakes();
        candidates.retain(|it| !fit.model.makes(it.mistake));
        let with_others = fit.model.mistakes.iter().map(|&made| {
            let stand_ins = self.stand_ins(fit, made.change(), &candidates).into_iter();
            let as_good = stand_ins.filter(|(_, other)| other.misses() <= fit.misses());
            let mut names = Vec::from_iter(as_good.map(|(other, _)| other.mistake.name));
            names.dedup();
            (made, names)
        });
        with_others.filter(|it| !it.1.is_empty()).collect()
    }

    /// The mistakes that seem to do a change's work, each with the fit that has it instead.
    fn stand_ins(&self, fit: &Fit, change: Change, candidates: &[Made]) -> Vec<(Made, Fit)> {
        let without = self.fit(fit.model.without(change));
        let right = |fit: &Fit, at: usize| agreeing(&fit.readings[at]);
        let needing = (0..self.samples.len()).filter(|&at| right(&without, at) < right(fit, at));
        let needing = thinned(needing.collect(), FIRST_SAMPLES);
        let does_the_work = |model: &Model| {
            let built = model.build(&self.base);
            let is_as_good =
                |&at: &usize| agreeing(&self.samples[at].read(&built)) >= right(fit, at);
            !needing.is_empty() && needing.iter().all(is_as_good)
        };
        let fits = |&made: &Made| {
            let models = without.model.ways_to_make(made).into_iter();
            let fits = models.filter(does_the_work).map(|it| self.fit(it));
            cheapest(fits).map(|it| (made, it))
        };
        let others = candidates
            .par_iter()
            .filter(|it| !fit.model.has(it.change()));
        others.filter_map(fits).collect()
    }
}

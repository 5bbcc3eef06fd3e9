//! Whether a change to a model is a cause, or only comes near one.
//!
//! Each change has a strength, and is borne out from 1 on.

use super::evidence::Evidence;
use super::fit::{Data, Fit};
use super::model::{Change, Made, Model};

use crate::ports::diagnosis::constants::{Constant, Effect, VELOCITY_LIMIT};
use crate::ports::diagnosis::probing::Grain;

/// Fewer ticks than this can agree by chance.
const LEAST_SUPPORT: f32 = 1.5;
/// So many are needed if a size was fitted to them, or if none is wholly mended.
const FIRM_SUPPORT: f32 = 3.0;
const AMPLE_SUPPORT: f32 = 6.0;

/// A change must get this share of the ticks that it affects right.
const USUAL_SHARE: f32 = 0.6;
/// A mistake acts among other faults, which may be unknown. With more than ample support, less is asked.
const MISTAKE_SHARE: f32 = 0.3;
/// A constant's probes are plain, unless it is a threshold, whose probes end in collisions.
const CONSTANT_SHARE: f32 = 0.85;
/// A mistake that would by itself show in many ticks is not believed on a smaller share of them.
const LEAST_SHARE_OF_REACH: f32 = 0.1;

/// A mistake must mend so many ticks for each that it spoils, since the port may have another form of it.
const MISTAKE_MENDS_PER_SPOILT: f32 = 3.0;
/// An error that is so many times smaller than those which a mistake mends is such a matter of form.
const FAR_SMALLER: f32 = 30.0;
/// A constant has no forms. It spoils a tick only where rounding tips a collision.
const CONSTANT_MENDS_PER_SPOILT: f32 = 20.0;
/// One that acts in as many ticks as gravity does also meets every unknown fault, and some cancel it out.
const VAST_SUPPORT: f32 = 400.0;
const MENDS_PER_SPOILT_IF_VAST: f32 = 8.0;

/// A tick depends on a constant if this share of its value changes it.
const OTHER_VALUE: f32 = 0.75;

fn weakest(ratios: &[f32]) -> f32 {
    ratios.iter().copied().fold(f32::MAX, f32::min)
}

fn weakest_failing(strengths: impl Iterator<Item = (f32, Change)>) -> Option<Change> {
    let failing = strengths.filter(|it| it.0 < 1.0);
    failing.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

impl Data {
    /// The fit without each change that the samples do not bear out, the weakest going first.
    pub(super) fn borne_out(&self, mut fit: Fit) -> Fit {
        let original = self.fit(Model::default());
        let mut refuted = Vec::new();
        loop {
            let constants = fit.model.constants.iter();
            let constants =
                constants.map(|it| (self.constant_strength(&fit, it.0), Change::Constant(it.0)));
            let mistakes = fit.model.mistakes.iter();
            let mistakes =
                mistakes.map(|it| (self.mistake_strength(&fit, &original, it), it.change()));
            // A constant that only comes near can hide the work of a true mistake.
            let Some(change) = weakest_failing(constants).or_else(|| weakest_failing(mistakes))
            else {
                return fit;
            };
            let without = self.fit(fit.model.without(change));
            let is_first_time = !refuted.contains(&change);
            refuted.push(change);
            fit = match change {
                // The later constants were measured beside it.
                Change::Constant(_) if is_first_time => {
                    self.calibrate_all_but(&refuted, without, Some(&fit))
                }
                _ => without,
            };
        }
    }

    /// The probes that isolate a constant must support it, and no others contradict it.
    fn constant_strength(&self, fit: &Fit, constant: &'static Constant) -> f32 {
        let (change, probes) = (Change::Constant(constant), self.probes_of(constant));
        let against = |model| {
            self.evidence(fit, &self.fit(model), None)
                .for_a_fitted_number()
        };
        let all = against(fit.model.without(change));
        let own = all.clone().within(&probes);
        if !own.is_repeated() || self.is_doubtful(fit, constant) {
            return 0.0;
        }
        let other = fit.model.get(&self.base, change) * OTHER_VALUE;
        let dependent = against(fit.model.with(&self.base, change, other)).within(&probes);
        let share = match constant.effect {
            Effect::Threshold => own.share() / USUAL_SHARE,
            // A port may apply it after the move, and then only the velocity is put right.
            _ if constant == &VELOCITY_LIMIT => own.share() / USUAL_SHARE,
            _ => own.share().min(dependent.share()) / CONSTANT_SHARE,
        };
        let may_spoil = match all.support() {
            support @ VAST_SUPPORT.. => support / MENDS_PER_SPOILT_IF_VAST,
            support => 1.0 + support / CONSTANT_MENDS_PER_SPOILT,
        };
        weakest(&[
            own.support() / LEAST_SUPPORT,
            share,
            may_spoil / all.spoilt_by_more_than(0.0),
        ])
    }

    fn mistake_strength(&self, fit: &Fit, original: &Fit, made: &Made) -> f32 {
        // A mistake gets no credit for undoing a constant that was fitted to suit it.
        let without = match self.fit_without(fit, made.change()) {
            other if other.model.constants.len() <= fit.model.constants.len() => other,
            _ => self.fit(fit.model.without(made.change())),
        };
        let reach = self.reach(fit, made);
        // Where it would do nothing by itself, it can only be undoing another mistake.
        let mut evidence = self
            .evidence(fit, &without, Some(original))
            .supported_within(&reach.samples());
        if made.form.amount.is_some() {
            evidence = evidence.for_a_fitted_number();
            if !evidence.is_repeated() {
                return 0.0;
            }
        }
        // How halves are rounded says nothing while most other numbers are wrong.
        let samples = evidence.samples();
        let about_rounding = samples
            .iter()
            .filter(|&&at| self.samples[at].grain == Grain::Exact);
        if about_rounding.count() * 2 >= samples.len() && fit.misses_much() {
            return 0.0;
        }
        let (support, mended) = (evidence.support(), evidence.usual_size_mended());
        // A log isolates nothing, so any fault that is left may be at work in the same ticks.
        let is_log = self.samples.len() == 1;
        let least = match (made.form.amount, mended) {
            (None, Some(_)) if fit.misses() == 0 => 1.0,
            _ if fit.misses() == 0 => FIRM_SUPPORT,
            _ if is_log => AMPLE_SUPPORT,
            (None, Some(_)) => {
                (reach.ticks() * LEAST_SHARE_OF_REACH).clamp(LEAST_SUPPORT, AMPLE_SUPPORT)
            }
            _ => (reach.ticks() * LEAST_SHARE_OF_REACH).clamp(FIRM_SUPPORT, AMPLE_SUPPORT),
        };
        let share = match support > AMPLE_SUPPORT && !is_log {
            true => MISTAKE_SHARE,
            false => USUAL_SHARE,
        };
        let spoilt = evidence.spoilt_by_more_than(mended.unwrap_or(0.0) / FAR_SMALLER);
        // One size that suits many ticks is no chance, wherever in a tick the port applies it.
        let mends_per_spoilt = match made.form.amount {
            Some(_) if support >= AMPLE_SUPPORT => MISTAKE_MENDS_PER_SPOILT / 2.0,
            _ => MISTAKE_MENDS_PER_SPOILT,
        };
        weakest(&[
            support / least,
            evidence.share() / share,
            support / mends_per_spoilt / spoilt,
        ])
    }

    /// What a mistake does as the only one, among a fit's constants.
    fn reach(&self, fit: &Fit, made: &Made) -> Evidence {
        let plain = Model {
            constants: fit.model.constants.clone(),
            mistakes: Vec::new(),
        };
        self.evidence(&self.fit(plain.making(*made)), &self.fit(plain), None)
    }
}

//! The ways in which a constant's value can fit its probes, and yet be the trace of another fault.

use super::fit::{Data, Fit, agreeing};
use super::model::Change;
use super::tune::Tuning;
use crate::ports::diagnosis::constants::{
    self, AIR_ACCELERATION, Constant, Effect, OVERCLIP, RUN_SPEED, VELOCITY_LIMIT,
};
use crate::ports::diagnosis::digits::{FEW_DIGITS, digits};

/// A constant that is within this share of the original's is easily a trace of some other fault.
const SLIGHT: f32 = 0.01;
/// The same for a number that nobody would have typed.
const SLIGHT_IF_UNEVEN: f32 = 0.02;

/// A threshold must be within this share of where the port was seen to change.
const NEAR_BOUNDARY: f32 = 0.03;

/// A constant that a fit has changed.
struct Measured<'a> {
    data: &'a Data,
    fit: &'a Fit,
    constant: &'static Constant,
    value: f32,
    original: f32,
    /// The samples that isolate it.
    probes: Vec<usize>,
}

impl Data {
    pub(super) fn is_doubtful(&self, fit: &Fit, constant: &'static Constant) -> bool {
        let value = fit.model.get(&self.base, Change::Constant(constant));
        let measured = Measured {
            data: self,
            fit,
            constant,
            value,
            original: self.base.value(constant).unwrap_or(value),
            probes: self.probes_of(constant),
        };
        measured.is_slight()
            || value <= constant.least
            || measured.only_seems_absent()
            || measured.is_unseen_limit()
            || measured.is_off_its_boundary()
            || measured.has_no_boundary()
            || measured.is_known_only_as_a_product()
            || measured.may_be_the_run_speed()
    }

    /// Whether a constant would fit as well if it were far greater, as a limit that a port lacks.
    pub fn has_no_upper_end(&self, fit: &Fit, constant: &'static Constant) -> bool {
        let change = Change::Constant(constant);
        let value = fit.model.get(&self.base, change);
        let greater = self.fit(fit.model.with(&self.base, change, value * 4.0));
        greater.model.get(&self.base, change) > value && greater.misses() <= fit.misses()
    }

    /// About the greatest value that suits a constant's probes as well as 0 does, if it is at 0.
    pub fn hidden_below(&self, fit: &Fit, constant: &'static Constant) -> Option<f32> {
        const SHARES: [f32; 5] = [0.8, 0.5, 0.25, 0.1, 0.03];
        let (change, probes) = (Change::Constant(constant), self.probes_of(constant));
        let original = self.base.value(constant)?;
        let right =
            |fit: &Fit| -> usize { probes.iter().map(|&at| agreeing(&fit.readings[at])).sum() };
        let is_hidden = |&value: &f32| {
            right(&self.fit(fit.model.with(&self.base, change, value))) >= right(fit)
        };
        let is_absent = fit.model.get(&self.base, change) == 0.0;
        let mut values = SHARES.into_iter().map(|share| original * share);
        values.find(|value| is_absent && is_hidden(value))
    }
}

impl Measured<'_> {
    /// A little drag takes a little off every speed.
    fn is_slight(&self) -> bool {
        let difference = (self.value - self.original).abs();
        // Only what is over 1 of the overclip has an effect.
        let size = self.original.abs() - f32::from(self.constant == &OVERCLIP);
        let unexplained = self.fit.unexplained();
        let has_other_cause =
            self.fit.misses_much() || self.probes.iter().any(|at| unexplained.contains(at));
        let is_uneven = !unexplained.is_empty() && digits(self.value, self.data.unit) > FEW_DIGITS;
        difference < self.constant.blur
            || (difference < size * SLIGHT && has_other_cause)
            || (difference < size * SLIGHT_IF_UNEVEN && is_uneven)
    }

    /// A rule seems to be absent if the port never gets as far as that rule.
    fn only_seems_absent(&self) -> bool {
        let missed = self
            .probes
            .iter()
            .filter(|&&at| !self.fit.mostly_explains(at));
        self.value == 0.0 && missed.count() * 4 > self.probes.len()
    }

    /// A cap on the whole speed can hide the limit on each axis.
    fn is_unseen_limit(&self) -> bool {
        let is_raised = self.constant == &VELOCITY_LIMIT && self.value > self.original;
        is_raised
            && self
                .data
                .samples
                .iter()
                .all(|it| it.fastest_axis() <= self.original)
    }

    fn is_off_its_boundary(&self) -> bool {
        let tuning = Tuning {
            data: self.data,
            change: Change::Constant(self.constant),
            samples: &self.probes,
        };
        let boundary = tuning.matching_boundary(&self.fit.model);
        boundary.is_some_and(|it| (self.value / it - 1.0).abs() > NEAR_BOUNDARY)
    }

    /// A threshold that the port was not seen to cross is known only to lie between two probes.
    fn has_no_boundary(&self) -> bool {
        let mut seen = self.data.boundaries.iter().map(|it| it.0.constant);
        let needs_one = self.constant.effect == Effect::Threshold
            && self.constant.factor.is_none()
            && !self.probes.is_empty();
        needs_one
            && !seen.any(|it| it == self.constant)
            && self.value != 0.0
            && !self.data.has_no_upper_end(self.fit, self.constant)
    }

    /// A key's gain in the air goes by the run speed too, which a fault on the ground can hide.
    fn may_be_the_run_speed(&self) -> bool {
        let (base, speed) = (&self.data.base, Change::Constant(&RUN_SPEED));
        let model = &self.fit.model;
        self.constant == &AIR_ACCELERATION && !model.has(speed) && {
            let other = model.get(base, speed) * self.value / self.original;
            let other = (model.without(Change::Constant(self.constant))).with(base, speed, other);
            self.data.fit(other).misses() <= self.fit.misses()
        }
    }

    /// It is the factor of a constant that has not been found.
    fn is_known_only_as_a_product(&self) -> bool {
        let is_missed =
            |&&at: &&usize| self.data.samples[at].misses_level_velocity(&self.fit.readings[at]);
        let mut multiplied = constants::ALL
            .iter()
            .filter(|it| it.factor == Some(self.constant));
        multiplied.any(|it| {
            let probes = self.data.probes_of(it);
            probes.iter().filter(is_missed).count() * 4 > probes.len()
        })
    }
}

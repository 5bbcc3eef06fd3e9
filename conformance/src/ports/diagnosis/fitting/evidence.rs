//! Whether a change to a model is a cause, or only comes near one.
//!
//! Evidence is counted in ticks, since a number that is fitted can put all of one tick's values right.

use std::collections::BTreeSet;
use std::ops::Range;

use super::fit::{Data, Fit};
use super::model::{Change, Made, Model};
use super::sample::{Reading, Sample};
use super::tune::Tuning;
use crate::ports::diagnosis::constants::{Constant, VELOCITY_LIMIT};

/// What a tick counts for if an unknown fault leaves some of it wrong.
const PARTLY: f32 = 0.75;
/// A velocity in whole numbers soon agrees by chance, unless it was out by this many margins.
const BEYOND_ROUNDING: f32 = 500.0;
/// Fewer ticks than this can agree by chance.
const LEAST_MENDED: f32 = 1.5;
/// A size that is fitted makes any one tick agree, and may suit the next.
const LEAST_MENDED_BY_AMOUNT: f32 = 3.0;
/// Of the ticks that it affects, a change must get this share right.
const USUAL_SHARE: f32 = 0.6;
/// A mistake acts among other faults, which may be unknown. If it mends many ticks, less is asked.
const LOWER_SHARE: f32 = 0.3;
const MANY_MENDED: f32 = 6.0;
/// A mistake that would by itself show in many ticks is not believed on a smaller share of them.
const LEAST_SHARE_OF_REACH: f32 = 0.1;
/// A mistake must mend so many ticks for each that it spoils, since the port may have another form of it.
const MENDED_PER_SPOILT: f32 = 3.0;
/// An error that is so many times smaller than those which a mistake mends is such a matter of form.
const FAR_SMALLER: f32 = 30.0;
/// A constant has no forms. It spoils a tick only where rounding tips a collision.
const MENDED_PER_SPOILT_BY_CONSTANT: f32 = 20.0;
/// A constant that is within this share of the original's is easily a trace of some other fault.
const SLIGHT: f32 = 0.01;

/// A threshold must be within this share of where the port was seen to change.
const NEAR_BOUNDARY: f32 = 0.03;

/// What a change does to one tick. A size is that of the greatest error, in margins.
#[derive(Clone, Copy)]
enum Effect {
    Mends {
        size: f32,
    },
    /// It puts the whole of a velocity or of a position right, but not all that it affects.
    PartlyMends,
    LeavesWrong,
    Spoils {
        size: f32,
    },
}

/// The effects of a change, each with its sample.
struct Evidence(Vec<(usize, Effect)>);

impl Effect {
    fn of(
        sample: &Sample,
        tick: Range<usize>,
        with: &[Reading],
        without: &[Reading],
    ) -> Option<Self> {
        let is_affected = |&at: &usize| {
            let are_both_right = with[at].agrees() && without[at].agrees();
            !are_both_right && (with[at].differs_from(without[at]))
        };
        let affected = Vec::from_iter(tick.filter(is_affected));
        let size = |readings: &[Reading], places: &[usize]| {
            let errors = places.iter().map(|&at| readings[at].error.abs());
            errors.fold(0.0, f32::max)
        };
        let mut vectors = affected.chunk_by(|&a, &b| sample.is_same_vector(a, b));
        let is_motion = |places: &[usize]| places.iter().any(|&at| sample.is_motion(at));
        let is_put_right = |vector: &[usize]| {
            let is_rounded = vector
                .iter()
                .all(|&at| sample.number(at).is_some_and(|it| it.fract() == 0.0));
            let may_be_chance = is_rounded && size(without, vector) < BEYOND_ROUNDING;
            is_motion(vector) && size(with, vector) <= 1.0 && !may_be_chance
        };
        Some(match (size(with, &affected), size(without, &affected)) {
            _ if affected.is_empty() => return None,
            (..=1.0, size) => Self::Mends { size },
            (size, ..=1.0) if is_motion(&affected) => Self::Spoils { size },
            _ if vectors.any(is_put_right) => Self::PartlyMends,
            _ => Self::LeavesWrong,
        })
    }

    fn support(self) -> f32 {
        match self {
            Self::Mends { .. } => 1.0,
            Self::PartlyMends => PARTLY,
            _ => 0.0,
        }
    }
}

impl Evidence {
    fn within(&self, samples: &[usize]) -> Self {
        let is_within = |it: &(usize, Effect)| samples.is_empty() || samples.contains(&it.0);
        Self(self.0.iter().copied().filter(is_within).collect())
    }

    fn support(&self) -> f32 {
        self.0.iter().map(|it| it.1.support()).sum()
    }

    fn share(&self) -> f32 {
        self.support() / self.0.len().max(1) as f32
    }

    /// Whether more than one sample supports the change, if it shows in more than one.
    fn is_repeated(&self) -> bool {
        let supporting = self.0.iter().filter(|it| it.1.support() > 0.0);
        let count = BTreeSet::from_iter(supporting.map(|it| it.0)).len();
        count
            >= BTreeSet::from_iter(self.0.iter().map(|it| it.0))
                .len()
                .min(2)
    }

    fn spoilt_by_more_than(&self, least: f32) -> f32 {
        let is_spoilt = |it: &&(_, Effect)| matches!(it.1, Effect::Spoils { size } if size > least);
        self.0.iter().filter(is_spoilt).count() as f32
    }

    fn usual_size_mended(&self) -> f32 {
        let mut sizes = Vec::from_iter(self.0.iter().filter_map(|it| match it.1 {
            Effect::Mends { size } => Some(size),
            _ => None,
        }));
        sizes.sort_by(f32::total_cmp);
        sizes.get(sizes.len() / 2).copied().unwrap_or(0.0)
    }
}

fn weakest<const N: usize>(ratios: [f32; N]) -> f32 {
    ratios.into_iter().fold(f32::MAX, f32::min)
}

fn weakest_failing(strengths: impl Iterator<Item = (f32, Change)>) -> Option<Change> {
    let failing = strengths.filter(|it| it.0 < 1.0);
    failing.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

impl Data {
    /// The fit without each change that the samples do not bear out, the weakest going first.
    pub(super) fn borne_out(&self, mut fit: Fit) -> Fit {
        let original = self.fit(Model::default());
        loop {
            let constants = fit.model.constants.iter();
            let constants =
                constants.map(|it| (self.constant_strength(&fit, it.0), Change::Constant(it.0)));
            let mistakes = fit.model.mistakes.iter();
            let mistakes =
                mistakes.map(|it| (self.mistake_strength(&fit, &original, it), it.change()));
            // A constant that only comes near can hide the work of a true mistake.
            match weakest_failing(constants).or_else(|| weakest_failing(mistakes)) {
                Some(change) => fit = self.fit(fit.model.without(change)),
                None => return fit,
            }
        }
    }

    /// It is borne out from 1 on. The probes that isolate it must support it, and no others contradict it.
    fn constant_strength(&self, fit: &Fit, constant: &'static Constant) -> f32 {
        let without = self.fit(fit.model.without(Change::Constant(constant)));
        let all = self.evidence(fit, &without, None);
        let own = all.within(&self.probes_of(constant));
        if self.is_doubtful(fit, constant) || !own.is_repeated() {
            return 0.0;
        }
        let may_spoil = 1.0 + all.support() / MENDED_PER_SPOILT_BY_CONSTANT;
        weakest([
            own.support() / LEAST_MENDED,
            own.share() / USUAL_SHARE,
            may_spoil / all.spoilt_by_more_than(0.0),
        ])
    }

    /// It is borne out from 1 on.
    fn mistake_strength(&self, fit: &Fit, original: &Fit, made: &Made) -> f32 {
        // A mistake gets no credit for undoing a constant that was fitted to suit it.
        let without = match self.fit_without(fit, made.change()) {
            other if other.model.constants.len() <= fit.model.constants.len() => other,
            _ => self.fit(fit.model.without(made.change())),
        };
        let evidence = self.evidence(fit, &without, Some(original));
        let support = evidence.support();
        let least = match made.form.amount {
            Some(_) if !evidence.is_repeated() => return 0.0,
            Some(_) => LEAST_MENDED_BY_AMOUNT,
            None if fit.misses() == 0 => 1.0,
            None => LEAST_MENDED,
        };
        let alone = self.fit(Model::default().making(*made));
        let usual_reach = self.evidence(&alone, original, None).0.len() as f32;
        let least = match fit.misses() {
            0 => least,
            _ => least.max((usual_reach * LEAST_SHARE_OF_REACH).min(MANY_MENDED)),
        };
        let share = if support < MANY_MENDED {
            USUAL_SHARE
        } else {
            LOWER_SHARE
        };
        let spoilt = evidence.spoilt_by_more_than(evidence.usual_size_mended() / FAR_SMALLER);
        weakest([
            support / least,
            evidence.share() / share,
            support / MENDED_PER_SPOILT / spoilt.max(f32::MIN_POSITIVE),
        ])
    }

    /// Whether an unknown fault is the likelier cause of a constant's value. A little drag takes a
    /// little off every speed, and a player who is stuck seems to have none.
    fn is_doubtful(&self, fit: &Fit, constant: &'static Constant) -> bool {
        let value = fit.model.get(&self.base, Change::Constant(constant));
        let original = self.base.value(constant).unwrap_or(value);
        let (own, unexplained) = (self.probes_of(constant), fit.unexplained());
        let is_slight = (value - original).abs() < (original.abs() * SLIGHT).max(constant.blur);
        let is_any_missed = own.iter().any(|at| unexplained.contains(at));
        let is_much_missed = unexplained.len() * 4 > self.samples.len();
        let is_mostly_explained = || own.iter().all(|&at| fit.mostly_explains(at));
        // A cap on the whole speed can hide the limit on each axis.
        let is_unseen = constant == &VELOCITY_LIMIT
            && value > original
            && self.samples.iter().all(|it| it.fastest_axis() <= original);
        let tuning = Tuning {
            data: self,
            change: Change::Constant(constant),
            samples: &own,
        };
        let is_elsewhere = tuning
            .matching_boundary(&fit.model)
            .is_some_and(|it| (value / it - 1.0).abs() > NEAR_BOUNDARY);
        is_unseen
            || is_elsewhere
            || (is_slight && (is_any_missed || is_much_missed || constant.blur > 0.0))
            || (value == 0.0 && !is_mostly_explained())
    }

    /// Where the port does as the `original`, a change can only be undoing another.
    fn evidence(&self, with: &Fit, without: &Fit, original: Option<&Fit>) -> Evidence {
        let mut effects = Vec::new();
        for (at, sample) in self.samples.iter().enumerate() {
            for places in sample.ticks() {
                let agrees = |fit: &Fit| {
                    fit.readings[at][places.clone()]
                        .iter()
                        .all(|it| it.agrees())
                };
                let is_as_original = || original.is_some_and(agrees);
                let effect = Effect::of(
                    sample,
                    places.clone(),
                    &with.readings[at],
                    &without.readings[at],
                );
                let telling = effect.filter(|it| it.support() == 0.0 || !is_as_original());
                effects.extend(telling.map(|it| (at, it)));
            }
        }
        Evidence(effects)
    }

    /// Whether a constant would fit as well if it were far greater, as a limit that a port lacks.
    pub fn has_no_upper_end(&self, fit: &Fit, constant: &'static Constant) -> bool {
        let change = Change::Constant(constant);
        let value = fit.model.get(&self.base, change);
        let greater = self.fit(fit.model.with(&self.base, change, value * 4.0));
        greater.model.get(&self.base, change) > value && greater.misses() <= fit.misses()
    }
}

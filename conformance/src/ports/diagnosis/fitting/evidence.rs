//! What a change to a model does to each tick.
//!
//! Evidence is counted in ticks, since a number that is fitted can put all of one tick's values right.

use std::collections::BTreeSet;
use std::ops::Range;

use super::fit::{Data, Fit};
use super::sample::{Reading, Sample};

/// What a tick counts for if an unknown fault leaves some of it wrong.
const PARTLY: f32 = 0.75;
/// A velocity in whole numbers soon agrees by chance, unless it was out by this many margins.
const BEYOND_ROUNDING: f32 = 500.0;
/// An error is nearly mended if no more than this share of it is left.
const NEARLY: f32 = 0.125;

/// What a change does to one tick. A size is that of the greatest error, in margins.
#[derive(Clone, Copy)]
enum Effect {
    Mends {
        size: f32,
    },
    /// It puts the whole of a velocity or of a position right, but not all that it affects.
    PartlyMends,
    NearlyMends,
    LeavesWrong,
    Spoils {
        size: f32,
    },
}

impl Effect {
    fn of(
        sample: &Sample,
        tick: Range<usize>,
        with: &[Reading],
        without: &[Reading],
    ) -> Option<Self> {
        let is_affected = |&at: &usize| {
            let are_both_right = with[at].agrees() && without[at].agrees();
            !are_both_right && with[at].differs_from(without[at])
        };
        let affected = Vec::from_iter(tick.filter(is_affected));
        let size = |readings: &[Reading], places: &[usize]| {
            let errors = places.iter().map(|&at| readings[at].error.abs());
            errors.fold(0.0, f32::max)
        };
        let is_motion = |places: &[usize]| places.iter().any(|&at| sample.is_motion(at));
        let is_put_right = |vector: &[usize]| {
            let is_whole = |&at: &usize| sample.number(at).is_some_and(|it| it.fract() == 0.0);
            let may_be_chance =
                vector.iter().all(is_whole) && size(without, vector) < BEYOND_ROUNDING;
            is_motion(vector) && size(with, vector) <= 1.0 && !may_be_chance
        };
        let mut vectors = affected.chunk_by(|&a, &b| sample.is_same_vector(a, b));
        Some(match (size(with, &affected), size(without, &affected)) {
            _ if affected.is_empty() => return None,
            (..=1.0, size) => Self::Mends { size },
            (size, ..=1.0) if is_motion(&affected) => Self::Spoils { size },
            _ if vectors.any(is_put_right) => Self::PartlyMends,
            (left, size) if left <= size * NEARLY => Self::NearlyMends,
            _ => Self::LeavesWrong,
        })
    }

    fn support(self) -> f32 {
        match self {
            Self::Mends { .. } => 1.0,
            Self::PartlyMends | Self::NearlyMends => PARTLY,
            Self::LeavesWrong | Self::Spoils { .. } => 0.0,
        }
    }
}

/// The effects of a change, each with its sample.
#[derive(Clone)]
pub(super) struct Evidence(Vec<(usize, Effect)>);

impl Data {
    /// Where the port does as the `original`, a change can only be undoing another, and gets no credit.
    pub(super) fn evidence(&self, with: &Fit, without: &Fit, original: Option<&Fit>) -> Evidence {
        let mut effects = Vec::new();
        for (at, sample) in self.samples.iter().enumerate() {
            for tick in sample.ticks() {
                let agrees =
                    |fit: &Fit| fit.readings[at][tick.clone()].iter().all(|it| it.agrees());
                let effect = Effect::of(
                    sample,
                    tick.clone(),
                    &with.readings[at],
                    &without.readings[at],
                );
                let telling =
                    effect.filter(|it| it.support() == 0.0 || !original.is_some_and(agrees));
                effects.extend(telling.map(|it| (at, it)));
            }
        }
        Evidence(effects)
    }
}

impl Evidence {
    /// That in some samples, or in all if there are none.
    pub fn within(mut self, samples: &[usize]) -> Self {
        self.0
            .retain(|it| samples.is_empty() || samples.contains(&it.0));
        self
    }

    /// The same, without the support that other samples give.
    pub fn supported_within(mut self, samples: &BTreeSet<usize>) -> Self {
        self.0
            .retain(|it| it.1.support() == 0.0 || samples.contains(&it.0));
        self
    }

    pub fn samples(&self) -> BTreeSet<usize> {
        self.0.iter().map(|it| it.0).collect()
    }

    /// A number that is fitted comes near anything, so that says nothing of it.
    pub fn for_a_fitted_number(mut self) -> Self {
        for (_, effect) in &mut self.0 {
            if let Effect::NearlyMends = effect {
                *effect = Effect::LeavesWrong;
            }
        }
        self
    }

    pub fn ticks(&self) -> f32 {
        self.0.len() as f32
    }

    /// How many ticks speak for the change.
    pub fn support(&self) -> f32 {
        self.0.iter().map(|it| it.1.support()).sum()
    }

    pub fn share(&self) -> f32 {
        match self.0.is_empty() {
            true => 1.0,
            false => self.support() / self.ticks(),
        }
    }

    /// Whether more than one sample supports the change, if it shows in more than one.
    pub fn is_repeated(&self) -> bool {
        let supporting = self.0.iter().filter(|it| it.1.support() > 0.0);
        let count = BTreeSet::from_iter(supporting.map(|it| it.0)).len();
        count >= self.samples().len().min(2)
    }

    /// How many ticks it spoils by more than so many margins.
    pub fn spoilt_by_more_than(&self, least: f32) -> f32 {
        let is_spoilt = |it: &&(_, Effect)| matches!(it.1, Effect::Spoils { size } if size > least);
        self.0.iter().filter(is_spoilt).count() as f32
    }

    /// The median error of the ticks that it wholly mends, if there are any.
    pub fn usual_size_mended(&self) -> Option<f32> {
        let mut sizes = Vec::from_iter(self.0.iter().filter_map(|it| match it.1 {
            Effect::Mends { size } => Some(size),
            _ => None,
        }));
        sizes.sort_by(f32::total_cmp);
        sizes.get(sizes.len() / 2).copied()
    }
}

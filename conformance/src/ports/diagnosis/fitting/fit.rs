//! A model beside all that a port did, and what it costs as an explanation.

use super::model::{Base, Change, Model};
use super::sample::{Reading, Sample};
use crate::play::Trial;
use crate::ports::diagnosis::constants::Constant;
use crate::ports::diagnosis::digits::digits;
use crate::ports::diagnosis::probing::Boundary;

/// What each change costs, in misses. Of two that do the same, the one with a name wins.
const CONSTANT_COST: f32 = 2.0;
const MISTAKE_COST: f32 = 1.5;
/// Of two numbers that do the same, the one that a person would have written wins.
const DIGIT_COST: f32 = 0.1;
/// Costs that are nearer than this are the same.
const SAME_COST: f32 = 0.05;

/// All that is known of a port.
pub(crate) struct Data {
    pub base: Base,
    pub samples: Vec<Sample>,
    /// Each with its probe as a trial.
    pub boundaries: Vec<(Boundary, Trial)>,
    /// The length of a map unit in the port, whose author writes round numbers in its units.
    pub unit: f64,
    /// The gap above the floor that the samples have, in units, if it is not the original's.
    pub gap: Option<f32>,
    /// How long a tick was seen to last, in milliseconds, if that is not the command's time.
    pub tick_ms: Option<f32>,
}

/// A model, and how it reads each sample.
#[derive(Clone)]
pub(crate) struct Fit {
    pub model: Model,
    pub readings: Vec<Vec<Reading>>,
    pub(super) losses: Vec<f32>,
    /// The losses, and the cost of each change.
    pub(super) cost: f32,
}

pub(super) fn loss(readings: &[Reading]) -> f32 {
    readings.iter().map(|it| it.loss()).sum()
}

pub(super) fn agreeing(readings: &[Reading]) -> usize {
    readings.iter().filter(|it| it.agrees()).count()
}

pub(super) fn cheapest(fits: impl IntoIterator<Item = Fit>) -> Option<Fit> {
    fits.into_iter().min_by(|a, b| a.cost.total_cmp(&b.cost))
}

impl Fit {
    pub(super) fn beats(&self, other: &Self) -> bool {
        self.cost < other.cost - SAME_COST
    }

    /// How many values it does not reproduce.
    pub fn misses(&self) -> usize {
        self.readings.iter().map(|it| it.len() - agreeing(it)).sum()
    }

    /// Whether it reproduces nine in ten values of a sample.
    pub fn mostly_explains(&self, sample: usize) -> bool {
        agreeing(&self.readings[sample]) * 10 >= self.readings[sample].len() * 9
    }

    /// Whether something is missed in over a quarter of the samples.
    pub(super) fn misses_much(&self) -> bool {
        self.unexplained().len() * 4 > self.readings.len()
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
        let losses: Vec<_> = readings.iter().map(|it| loss(it)).collect();
        let changes = model.changes().into_iter();
        let changes: f32 = changes.map(|it| self.cost_of(&model, it)).sum();
        Fit {
            model,
            cost: losses.iter().sum::<f32>() + changes,
            losses,
            readings,
        }
    }

    fn cost_of(&self, model: &Model, change: Change) -> f32 {
        let digits = digits(model.get(&self.base, change), self.unit);
        let own = match change {
            Change::Constant(_) => CONSTANT_COST,
            Change::Mistake(_) => MISTAKE_COST,
        };
        own + digits as f32 * DIGIT_COST
    }

    /// The samples that isolate a constant.
    pub fn probes_of(&self, constant: &'static Constant) -> Vec<usize> {
        let measures = |&at: &usize| self.samples[at].measures.contains(&constant);
        (0..self.samples.len()).filter(measures).collect()
    }
}

/// So many of some samples at most, spread evenly.
pub(super) fn thinned(samples: Vec<usize>, most: usize) -> Vec<usize> {
    let stride = samples.len().div_ceil(most).max(1);
    samples.into_iter().step_by(stride).collect()
}

//! Whether a change to a model is a cause, or only comes near one.

use super::model::{Change, Model};
use super::sample::Reading;
use super::search::{Data, Fit, agreeing};
use crate::ports::diagnosis::constants::Constant;
use crate::ports::diagnosis::probing::Grain;

/// Fewer values than this can agree by chance.
const LEAST_MENDED: usize = 2;
/// A size that is fitted makes any one tick agree, so it must mend this many values.
const LEAST_MENDED_BY_AMOUNT: usize = 6;
/// Of the values that it affects, a change must get this share right.
const USUAL_SHARE: f32 = 0.6;
/// A mistake acts among other faults, which may be unknown. If it mends many values, less is asked.
const LOWER_SHARE: f32 = 0.3;
const MANY_MENDED: usize = 16;
/// A change must mend so many values for each position or velocity that it spoils.
const MENDED_PER_SPOILT: usize = 8;

/// What becomes of the values that a change affects.
#[derive(Default)]
struct Evidence {
    mended: usize,
    spoilt: usize,
    still_wrong: usize,
}

impl Evidence {
    /// It is borne out from 1 on.
    fn strength(&self, least_mended: usize, least_share: f32) -> f32 {
        let mended = self.mended as f32;
        let share = mended / (self.mended + self.spoilt + self.still_wrong).max(1) as f32;
        let against_spoilt = (mended + 0.5) / (self.spoilt * MENDED_PER_SPOILT) as f32;
        let ratios = [
            mended / least_mended as f32,
            share / least_share,
            against_spoilt,
        ];
        ratios.into_iter().fold(f32::MAX, f32::min)
    }
}

/// How far a port's last digits are from the original's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rounding {
    Same,
    /// A rule that is written in another way does this much.
    SometimesOther,
    OftenOther,
}

impl Data {
    /// The fit without each change that the samples do not bear out, the weakest going first.
    pub(super) fn borne_out(&self, mut fit: Fit) -> Fit {
        let original = self.fit(Model::default());
        loop {
            let changes = fit.model.changes().into_iter();
            let strengths = changes.map(|change| (self.strength(&fit, &original, change), change));
            match strengths.min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((strength, change)) if strength < 1.0 => {
                    fit = self.fit(fit.model.without(change));
                }
                _ => return fit,
            }
        }
    }

    fn strength(&self, fit: &Fit, original: &Fit, change: Change) -> f32 {
        if matches!(change, Change::Constant(constant) if self.is_doubtful(fit, constant)) {
            return 0.0;
        }
        let evidence = self.evidence(fit, original, change);
        let mut mistakes = fit.model.mistakes.iter();
        match mistakes.find(|it| Change::Mistake(it.place) == change) {
            None => evidence.strength(LEAST_MENDED, USUAL_SHARE),
            Some(_) if evidence.mended >= MANY_MENDED => {
                evidence.strength(MANY_MENDED, LOWER_SHARE)
            }
            Some(made) if made.form.amount.is_some() => {
                evidence.strength(LEAST_MENDED_BY_AMOUNT, USUAL_SHARE)
            }
            Some(_) => evidence.strength(LEAST_MENDED, USUAL_SHARE),
        }
    }

    /// Whether an unknown fault is the likelier cause of a constant's value. A little drag takes a
    /// little off every speed, and a player who is stuck seems to have none.
    fn is_doubtful(&self, fit: &Fit, constant: &'static Constant) -> bool {
        const SLIGHT: f32 = 0.005;
        let value = fit.model.get(&self.base, Change::Constant(constant));
        let original = self.base.value(constant).unwrap_or(value);
        let is_slight = (value - original).abs() < original.abs() * SLIGHT;
        let own = self.probes_of(constant).into_iter();
        let own = Vec::from_iter(own.flat_map(|at| fit.readings[at].iter().copied()));
        (is_slight && fit.unexplained().len() * 4 > self.samples.len())
            || (value == 0.0 && agreeing(&own) * 20 < own.len() * 19)
    }

    /// A constant is judged by the probes that isolate it, if there are any.
    fn evidence(&self, fit: &Fit, original: &Fit, change: Change) -> Evidence {
        let own = match change {
            Change::Constant(constant) => self.probes_of(constant),
            Change::Mistake(_) => Vec::new(),
        };
        let without = fit.model.without(change).build(&self.base);
        let mut evidence = Evidence::default();
        let samples = self.samples.iter().enumerate();
        for (at, sample) in samples.filter(|(at, _)| own.is_empty() || own.contains(at)) {
            let pairs = fit.readings[at].iter().zip(sample.read(&without));
            for (place, (with, without)) in pairs.enumerate() {
                // Where the port does as the original, a mistake can only be undoing another.
                let is_telling = !own.is_empty() || !original.readings[at][place].agrees();
                let is_affected = (with.error - without.error).abs() > 1.0;
                match (with.agrees(), without.agrees()) {
                    (true, false) if is_telling => evidence.mended += 1,
                    (false, true) if sample.is_motion(place) => evidence.spoilt += 1,
                    (false, false) if is_affected => evidence.still_wrong += 1,
                    _ => {}
                }
            }
        }
        evidence
    }

    /// Whether a constant would fit as well if it were far greater, as a limit that a port lacks.
    pub fn has_no_upper_end(&self, fit: &Fit, constant: &'static Constant) -> bool {
        let change = Change::Constant(constant);
        let value = fit.model.get(&self.base, change);
        let greater = self.fit(fit.model.with(&self.base, change, value * 4.0));
        value > 0.0 && greater.misses() <= fit.misses()
    }

    /// How the port rounds beside the original, where nothing else sets them apart.
    pub fn rounding(&self, fit: &Fit) -> Rounding {
        const OFTEN: f32 = 0.15;
        let original = self.fit(Model::default());
        let (mut compared, mut differing) = (0, 0);
        let samples = self
            .samples
            .iter()
            .zip(fit.readings.iter().zip(&original.readings));
        for (sample, (ours, original)) in samples.filter(|it| it.0.grain == Grain::Fine) {
            let is_untouched = |&(place, it): &(usize, &Reading)| {
                sample.is_motion(place) && it.agrees() && it.predicted == original[place].predicted
            };
            for (place, reading) in ours.iter().enumerate().filter(is_untouched) {
                if let Some(port) = sample.number(place).filter(|it| it.fract() != 0.0) {
                    compared += 1;
                    differing += usize::from(port != reading.predicted);
                }
            }
        }
        match differing {
            0 => Rounding::Same,
            _ if (differing as f32) < compared as f32 * OFTEN => Rounding::SometimesOther,
            _ => Rounding::OftenOther,
        }
    }
}

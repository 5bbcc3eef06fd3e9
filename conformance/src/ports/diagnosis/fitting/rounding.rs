//! Whether a port's last digits are the original's.

use super::fit::{Data, Fit};
use super::model::Model;
use super::sample::Reading;
use crate::ports::diagnosis::probing::Grain;

/// How far a port's last digits are from the original's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rounding {
    Same,
    /// A rule that is written in another way does this much.
    SometimesOther,
    OftenOther,
}

impl Data {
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

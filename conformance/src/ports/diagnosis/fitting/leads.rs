//! Values that no slope leads to, since the outcome is flat until one is near.

use std::convert::Infallible;

use strafekit_mistakes::Dimension;

use super::model::{Change, Model};
use super::tune::Tuning;
use crate::play::Trial;
use crate::ports::diagnosis::constants::Effect;
use crate::ports::diagnosis::probing::Boundary;

impl Tuning<'_> {
    pub fn leads(&self, model: &Model) -> Vec<f32> {
        match self.constant().map(|it| it.effect) {
            Some(Effect::Limit) => self.limit_speeds(),
            // A plain clamp keeps all of its threshold, and so makes no step at which to find it.
            Some(Effect::Threshold) => Vec::from_iter(self.product(model)),
            Some(Effect::Gradual) => Vec::new(),
            None => {
                let mut own = model
                    .mistakes
                    .iter()
                    .filter(|it| it.change() == self.change);
                let is_gap = own.any(|it| it.measures(Dimension::Length));
                Vec::from_iter(self.data.gap.filter(|_| is_gap))
            }
        }
    }

    /// Where the port was seen to change its outcome, if the constant decides that.
    pub fn boundary(&self) -> Option<&(Boundary, Trial)> {
        let mut boundaries = self.data.boundaries.iter();
        boundaries.find(|it| Some(it.0.constant) == self.constant())
    }

    /// The value with which its factor would be the original's.
    pub fn with_right_factor(&self, model: &Model) -> Option<f32> {
        Some(self.product(model)? / self.data.base.value(self.constant()?.factor?)?)
    }

    /// With its factor, if it has one.
    fn product(&self, model: &Model) -> Option<f32> {
        let (base, factor) = (&self.data.base, self.constant()?.factor?);
        Some(model.get(base, self.change) * model.get(base, Change::Constant(factor)))
    }

    /// The value with which a model changes its outcome just where the port does.
    pub fn matching_boundary(&self, model: &Model) -> Option<f32> {
        let (boundary, trial) = self.boundary()?;
        let Ok(value) = Boundary::locate::<Infallible>(boundary.range, |value| {
            let run = self.set(model, value).build(&self.data.base).run(trial);
            Ok(run.ok().map(|run| (boundary.test)(&run)))
        });
        value
    }

    /// The port's level speeds after the ticks that may have ended at a limit: those that changed
    /// the speed least, and those in which a gain began or ended.
    fn limit_speeds(&self) -> Vec<f32> {
        const MOST_OF_EACH: usize = 8;
        let (mut steady, mut bends) = (Vec::new(), Vec::new());
        for &at in self.samples {
            let speeds = Vec::from_iter(self.data.samples[at].level_speeds());
            steady.extend(speeds.windows(2).map(|it| ((it[1] - it[0]).abs(), it[1])));
            let bend = |it: &[f32]| -(it[2] - 2.0 * it[1] + it[0]).abs();
            bends.extend(
                speeds
                    .windows(3)
                    .flat_map(|it| [(bend(it), it[1]), (bend(it), it[2])]),
            );
        }
        let likeliest = |mut ranked: Vec<(f32, f32)>| {
            ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut distinct: Vec<f32> = Vec::new();
            for (_, speed) in ranked.into_iter().filter(|it| it.1 > 1.0) {
                if distinct.len() < MOST_OF_EACH
                    && distinct.iter().all(|it| (it / speed - 1.0).abs() > 0.015)
                {
                    distinct.push(speed);
                }
            }
            distinct
        };
        [likeliest(steady), likeliest(bends)].concat()
    }
}

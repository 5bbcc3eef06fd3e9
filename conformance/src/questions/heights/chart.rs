//! A range of heights, drawn.

use super::{Answer, Question, Survey};
use crate::format::{Chart, Mark};

/// The stretch over which a share is taken grows by this much for every 100 units of height, since
/// the heights that work thin out. It is what GoldSrc's fastest fall covers in a tick of 10 ms, so
/// a stretch holds whole periods of the pattern there.
const STRETCH_STEP: usize = 20;
const LONGEST_STRETCH: usize = 200;

impl Survey<'_> {
    /// The share of heights that work, or for a plain fall its damage. Each of `ways` holds one
    /// way's answers for a range of whole heights.
    #[must_use]
    pub fn chart(&self, ways: &[Vec<Answer>]) -> Chart {
        let title = format!("{}: {}, {} ms", self.question, self.ruleset(), self.msec());
        let (label, figure): (_, fn(&[Answer], usize) -> f64) = match self.question {
            Question::Fall => ("damage", damage),
            _ => ("% of nearby heights that work", percent_around),
        };
        let chart = Chart::new(&title, "height in units", label);
        ways.iter().fold(chart, |chart, answers| {
            let name = answers.first().map_or("", |answer| answer.way.name());
            let point = |(at, answer): (_, &Answer)| (answer.height.into(), figure(answers, at));
            chart.with(name, Mark::Line, answers.iter().enumerate().map(point))
        })
    }
}

fn damage(answers: &[Answer], at: usize) -> f64 {
    let landing = answers[at].landing;
    landing.map_or(f64::NAN, |landing| landing.damage.into())
}

/// At the ends of the range the stretch is moved inward, so that it keeps its length.
fn percent_around(answers: &[Answer], at: usize) -> f64 {
    let hundreds = answers[at].height.abs() as usize / 100;
    let length = (STRETCH_STEP * (hundreds + 1)).min(LONGEST_STRETCH.min(answers.len()));
    let first = at.saturating_sub(length / 2).min(answers.len() - length);
    let working = answers[first..first + length].iter();
    let working = working.filter(|answer| answer.works()).count();
    100.0 * working as f64 / length as f64
}

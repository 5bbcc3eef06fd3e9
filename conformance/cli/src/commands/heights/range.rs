//! A range of heights: a row for each, or a list of those that work.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use strafekit_conformance::Result;
use strafekit_conformance::heights::{Answer, Finding, Question, Survey, Way};

use super::{Heights, LANDING_COLUMNS, cell, landing_cells};
use crate::Host;
use crate::output::{self, counted};

/// How wide a list of heights is printed, in letters.
const LIST_WIDTH: usize = 96;

impl Heights {
    /// Returns the answers way by way, each from the lowest height up.
    pub(super) fn range(
        &self,
        host: &mut Host,
        survey: &Survey,
        heights: &RangeInclusive<u32>,
    ) -> Result<Vec<Answer>> {
        let ways = self.ways();
        let bar = output::progress(ways.len() * heights.clone().count());
        let ask_all = |&way| {
            let heights = heights.clone().into_par_iter();
            let answers = heights.map(|height| survey.ask(way, height as f32));
            answers.inspect(|_| bar.inc(1)).collect()
        };
        let answers: Vec<Vec<_>> = ways.iter().map(ask_all).collect::<Result<_>>()?;
        drop(bar);

        let span = format!("{} to {}", heights.start(), heights.end());
        self.heading(host, survey, &span);
        if self.output.is_text() && self.question != Question::Fall {
            answers.iter().for_each(|answers| list(host, answers));
        } else {
            self.output.table(host, &self.table(&answers))?;
        }
        answers.iter().for_each(|answers| warn_of_unknowns(answers));
        self.output
            .draw(host, || Ok(vec![survey.chart(&answers)]))?;
        Ok(answers.into_iter().flatten().collect())
    }

    /// A row for each height, with the columns of each way in turn.
    fn table(&self, ways: &[Vec<Answer>]) -> Vec<Vec<String>> {
        let mut table = vec![vec!["height".to_owned()]];
        table.extend(ways[0].iter().map(|answer| vec![answer.height.to_string()]));
        for (index, answers) in ways.iter().enumerate() {
            table[0].extend(self.header(answers[0].way, index == 0));
            for (row, answer) in table[1..].iter_mut().zip(answers) {
                row.extend(self.cells(answer));
            }
        }
        table
    }

    fn header(&self, way: Way, is_first: bool) -> Vec<String> {
        let names = match self.question {
            Question::JumpBug => [&["jumpbug", "jumpbug_tick"][..], &LANDING_COLUMNS].concat(),
            Question::Fall => LANDING_COLUMNS.to_vec(),
            _ => return vec![way.to_string()],
        };
        let prefix = cell((!is_first).then(|| format!("{way}.")));
        names.iter().map(|name| format!("{prefix}{name}")).collect()
    }

    fn cells(&self, answer: &Answer) -> Vec<String> {
        let works = cell(match answer.finding {
            Finding::Works(_) => Some(1),
            Finding::Impossible | Finding::NoFall => Some(0),
            _ => None,
        });
        let tick = cell(answer.success().map(|success| success.tick));
        match self.question {
            Question::JumpBug => [&[works, tick][..], &landing_cells(answer)].concat(),
            Question::Fall => landing_cells(answer).into(),
            _ => vec![works],
        }
    }
}

/// Prints the heights from which one way works, with neighbours joined as in `2..27`.
fn list(host: &mut Host, answers: &[Answer]) {
    let working = answers.iter().filter(|answer| answer.success().is_some());
    let working: Vec<_> = working.map(|answer| answer.height as u32).collect();
    let (way, count) = (answers[0].way, working.len());
    let percent = 100.0 * count as f64 / answers.len() as f64;
    let all = counted(answers.len(), "height");
    host.out
        .line(format!("{way}: {count} of {all} ({percent:.1}%)"));
    let mut line = String::new();
    for stretch in working.chunk_by(|low, high| low + 1 == *high) {
        let word = match stretch {
            [first, .., last] => format!(" {first}..{last}"),
            _ => format!(" {}", stretch[0]),
        };
        if line.len() + word.len() > LIST_WIDTH {
            host.out.line(format!(" {}", std::mem::take(&mut line)));
        }
        line += &word;
    }
    if !line.is_empty() {
        host.out.line(format!(" {line}"));
    }
}

fn warn_of_unknowns(answers: &[Answer]) {
    let mut unknown = answers.iter().filter_map(|answer| match answer.finding {
        Finding::NotFound(why) => Some((answer, why)),
        _ => None,
    });
    if let Some((first, why)) = unknown.next() {
        let (way, height) = (first.way, first.height);
        let heights = counted(1 + unknown.count(), "height");
        let warning = format!("{way}: not found for {heights}; from {height}, {why}");
        output::warning(warning);
    }
}

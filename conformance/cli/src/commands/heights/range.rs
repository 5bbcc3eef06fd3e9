//! A range of heights: a row for each, or a list of those that work.

use std::ops::RangeInclusive;

use rayon::prelude::*;
use strafekit_conformance::Result;
use strafekit_conformance::heights::{Answer, Finding, Question, Survey, Way};

use super::{Heights, LANDING_COLUMNS, cell, edge_cells, landing_cells};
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
        heights: &RangeInclusive<i32>,
    ) -> Result<Vec<Answer>> {
        let ways = self.ways(survey);
        let bar = output::progress(ways.len() * heights.clone().count());
        let ask_all = |&way| {
            let heights = heights.clone().into_par_iter();
            let answers = heights.map(|height| survey.ask(way, height as f32));
            answers.inspect(|_| bar.inc(1)).collect()
        };
        let answers: Vec<Vec<_>> = ways.iter().map(ask_all).collect::<Result<_>>()?;
        drop(bar);

        let span = format!("{} to {}", heights.start(), heights.end());
        self.heading(host, survey, &self.subject(&span));
        let from_higher = |rest| {
            let holds = |answer| survey.holds_from_higher(answer, rest);
            Result::<Vec<Vec<_>>>::from_iter(
                answers
                    .iter()
                    .map(|of_way| of_way.par_iter().map(holds).collect()),
            )
        };
        let holding = self
            .rest()
            .map(from_higher)
            .transpose()?
            .unwrap_or_default();
        if self.output.is_text() && ![Question::Fall, Question::EdgeBug].contains(&self.question) {
            for (index, answers) in answers.iter().enumerate() {
                let way = answers[0].way;
                list(host, way.name(), answers, answers.iter().map(Answer::works));
                if let Some((holds, rest)) = holding.get(index).zip(self.rest()) {
                    let label = format!("{way}, even if the player rests {rest} higher");
                    list(host, &label, answers, holds.iter().copied());
                }
            }
        } else {
            self.output.table(host, &self.table(&answers, &holding))?;
        }
        answers.iter().for_each(|answers| warn_of_unknowns(answers));
        self.output
            .draw(host, || Ok(vec![survey.chart(&answers)]))?;
        Ok(answers.into_iter().flatten().collect())
    }

    /// A row for each height, with the columns of each way in turn. Then comes whether each way holds
    /// for a player who rests higher, if that is asked.
    fn table(&self, ways: &[Vec<Answer>], holding: &[Vec<bool>]) -> Vec<Vec<String>> {
        let mut table = vec![vec!["height".to_owned()]];
        table.extend(ways[0].iter().map(|answer| vec![answer.height.to_string()]));
        for (index, answers) in ways.iter().enumerate() {
            table[0].extend(self.header(answers[0].way, index == 0));
            for (row, answer) in table[1..].iter_mut().zip(answers) {
                row.extend(self.cells(answer));
            }
        }
        for (answers, holds) in ways.iter().zip(holding) {
            table[0].push(format!("{}.if_higher", answers[0].way));
            for (row, &holds) in table[1..].iter_mut().zip(holds) {
                row.push(u8::from(holds).to_string());
            }
        }
        table
    }

    fn header(&self, way: Way, is_first: bool) -> Vec<String> {
        let names = match self.question {
            Question::JumpBug => [&["jumpbug", "jumpbug_tick"][..], &LANDING_COLUMNS].concat(),
            Question::Fall => LANDING_COLUMNS.to_vec(),
            Question::EdgeBug => vec!["edgebug", "edgebug_tick", "window", "edge_from", "edge_to"],
            _ => return vec![way.to_string()],
        };
        let prefix = cell((!is_first).then(|| format!("{way}.")));
        names.iter().map(|name| format!("{prefix}{name}")).collect()
    }

    fn cells(&self, answer: &Answer) -> Vec<String> {
        let works = cell(match answer.finding {
            Finding::NotFound(_) => None,
            _ => Some(u8::from(answer.works())),
        });
        let tick = cell(answer.success().map(|success| success.tick));
        match self.question {
            Question::JumpBug => [&[works, tick][..], &landing_cells(answer)].concat(),
            Question::Fall => landing_cells(answer).into(),
            Question::EdgeBug => [&[works, tick][..], &edge_cells(answer)].concat(),
            _ => vec![works],
        }
    }
}

/// Prints the heights of the answers that are `chosen`, with neighbours joined as in `2..27`.
fn list(host: &mut Host, label: &str, answers: &[Answer], chosen: impl Iterator<Item = bool>) {
    let working = answers
        .iter()
        .zip(chosen)
        .filter(|&(_, is_chosen)| is_chosen);
    let working: Vec<_> = working.map(|(answer, _)| answer.height as i32).collect();
    let count = working.len();
    let percent = 100.0 * count as f64 / answers.len() as f64;
    let all = counted(answers.len(), "height");
    host.out
        .line(format!("{label}: {count} of {all} ({percent:.1}%)"));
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

//! One height: a row for each way of leaving.

use rayon::prelude::*;
use strafekit_conformance::Result;
use strafekit_conformance::heights::{Answer, Finding, NEAREST_REACH, Question, Survey};

use super::{Heights, LANDING_COLUMNS, cell, edge_cells, landing_cells, ledge, note};
use crate::{Host, output};

const TRICK_COLUMNS: [&str; 9] = [
    "answer",
    "tick",
    "margin",
    "works_from",
    "works_to",
    "miss_damage",
    "if_ducked",
    "next_lower",
    "next_higher",
];

const EDGE_COLUMNS: [&str; 8] = [
    "answer",
    "tick",
    "window",
    "edge_from",
    "edge_to",
    "miss_damage",
    "next_lower",
    "next_higher",
];

impl Heights {
    pub(super) fn one(&self, host: &mut Host, survey: &Survey, height: f32) -> Result<Vec<Answer>> {
        let ways = self.ways(survey);
        let bar = output::progress(ways.len());
        let ask = |way| {
            let answer = survey.ask(way, height)?;
            let row = self.row(survey, &answer)?;
            bar.inc(1);
            Ok((answer, row))
        };
        let asked: Vec<Result<_>> = ways.into_par_iter().map(ask).collect();
        drop(bar);
        let (answers, rows): (Vec<_>, Vec<_>) = asked.into_iter().collect::<Result<_>>()?;

        let columns = match self.question {
            Question::Fall => &LANDING_COLUMNS[..],
            Question::EdgeBug => &EDGE_COLUMNS,
            Question::Ledge => &["answer", "ducking_in_the_air"],
            _ => &TRICK_COLUMNS,
        };
        let header = ["way"]
            .iter()
            .chain(columns)
            .chain(self.rest().map(|_| &"if_higher"))
            .chain(&["note"]);
        let mut table = vec![header.map(|&name| name.to_owned()).collect()];
        table.extend(rows);
        self.heading(host, survey, &self.subject(&height.to_string()));
        self.output.sparse_table(host, &table)?;
        if self.question != Question::Fall && !answers.iter().any(Answer::works) {
            let caveat = "not found: no way above works, but one that was not tried may";
            self.output.remark(host, caveat);
        }
        Ok(answers)
    }

    fn row(&self, survey: &Survey, answer: &Answer) -> Result<Vec<String>> {
        let (mut row, mut note) = (vec![answer.way.to_string()], note(answer));
        match self.question {
            Question::Fall => row.extend(landing_cells(answer)),
            Question::Ledge => row.extend(ledge::cells(answer)),
            _ => {
                let (verdict, nearest) = match answer.finding {
                    Finding::Works(_) => ("yes", [None; 2]),
                    Finding::NotFound(_) => ("not found", [None; 2]),
                    _ => ("impossible", survey.nearest(answer)?),
                };
                if matches!(answer.finding, Finding::Impossible) {
                    note = unfound(answer.height, nearest);
                }
                row.extend([verdict.into(), cell(answer.success().map(|yes| yes.tick))]);
                let damage = cell(answer.landing.map(|landing| landing.damage));
                if self.question == Question::EdgeBug {
                    row.extend(edge_cells(answer).into_iter().chain([damage]));
                } else {
                    row.extend(window_cells(survey, answer)?);
                    row.extend([damage, cell(answer.ducked_damage)]);
                }
                row.extend(nearest.map(cell));
            }
        }
        if let Some(rest) = self.rest() {
            let holds = if survey.holds_from_higher(answer, rest)? {
                "holds"
            } else {
                "lost"
            };
            row.push(cell(answer.works().then_some(holds)));
        }
        row.push(note);
        Ok(row)
    }
}

/// The margin, and the lowest and highest ledge from which the same inputs work.
fn window_cells(survey: &Survey, answer: &Answer) -> Result<[String; 3]> {
    let cells = survey.window(answer)?.map(|window| {
        let (lowest, highest) = window.into_inner();
        let (below, above) = (answer.height - lowest, highest - answer.height);
        // At 0 it is the heights that end, and not the trick.
        let margin = if lowest != 0.0 {
            below.min(above)
        } else {
            above
        };
        [margin, lowest, highest].map(|units| format!("{units:.2}"))
    });
    Ok(cells.unwrap_or_default())
}

/// Says why a nearest height is missing. Below a low ledge, every height has been tried.
fn unfound(height: f32, [lower, higher]: [Option<f32>; 2]) -> String {
    let side = match (lower.is_none() && height > NEAREST_REACH as f32, higher) {
        (true, None) => "",
        (true, Some(_)) => "lower ",
        (false, None) => "higher ",
        (false, Some(_)) => return String::new(),
    };
    format!("no {side}height found within {NEAREST_REACH} units")
}

//! One height: a row for each way of leaving.

use rayon::prelude::*;
use strafekit_conformance::Result;
use strafekit_conformance::heights::{Answer, Finding, NEAREST_REACH, Question, Survey};

use super::{Heights, LANDING_COLUMNS, cell, landing_cells};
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

impl Heights {
    pub(super) fn one(&self, host: &mut Host, survey: &Survey, height: f32) -> Result<Vec<Answer>> {
        let ways = self.ways();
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
            _ => &TRICK_COLUMNS,
        };
        let header = ["way"].iter().chain(columns).chain(&["note"]);
        let mut table = vec![header.map(|&name| name.to_owned()).collect()];
        table.extend(rows);
        self.heading(host, survey, &height.to_string());
        self.output.sparse_table(host, &table)?;
        if self.question != Question::Fall && answers.iter().all(|one| one.success().is_none()) {
            let caveat = "not found: no way above works, but one that was not tried may";
            self.output.remark(host, caveat);
        }
        Ok(answers)
    }

    fn row(&self, survey: &Survey, answer: &Answer) -> Result<Vec<String>> {
        let mut note = match answer.finding {
            Finding::NoFall => "the player stays on the ground".to_owned(),
            Finding::NotFound(why) => why.to_owned(),
            _ => String::new(),
        };
        let mut row = vec![answer.way.to_string()];
        if self.question == Question::Fall {
            row.extend(landing_cells(answer));
        } else {
            let (verdict, nearest) = match answer.finding {
                Finding::Works(_) => ("yes", [None; 2]),
                Finding::Impossible | Finding::NoFall => ("impossible", survey.nearest(answer)?),
                _ => ("not found", [None; 2]),
            };
            if matches!(answer.finding, Finding::Impossible) {
                note = unfound(answer.height, nearest);
            }
            row.extend([verdict.into(), cell(answer.success().map(|yes| yes.tick))]);
            row.extend(window_cells(survey, answer)?);
            let damage = answer.landing.map(|landing| landing.damage);
            row.extend([damage, answer.ducked_damage].map(cell));
            row.extend(nearest.map(cell));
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
        let margin = if lowest > 0.0 {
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

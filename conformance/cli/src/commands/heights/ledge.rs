//! `heights ledge`: how high a ledge each kind of jump gets onto.

use rayon::prelude::*;
use strafekit_conformance::Result;
use strafekit_conformance::heights::{Answer, Finding, Posture, Survey};

use super::{Heights, cell, note};
use crate::Host;

impl Heights {
    /// Returns the climbs, the highest first.
    pub(super) fn highest(&self, host: &mut Host, survey: &Survey) -> Result<Vec<Answer>> {
        let climbs = |&way| {
            let postures = survey.postures().iter();
            Result::<Vec<_>>::from_iter(postures.map(|&posture| survey.highest(way, posture)))
        };
        let ways = self.ways(survey);
        let climbs: Vec<_> = ways.par_iter().map(climbs).collect::<Result<_>>()?;

        let columns = ["highest", "ducking_in_the_air"]
            .into_iter()
            .take(survey.postures().len());
        let header = ["way"].into_iter().chain(columns).chain(["note"]);
        let mut table = vec![Vec::from_iter(header.map(str::to_owned))];
        for (way, answers) in ways.iter().zip(&climbs) {
            let height = |answer: &Option<Answer>| {
                let reached = answer.as_ref().filter(|it| it.works());
                cell(reached.map(|it| format!("{:.2}", it.height)))
            };
            let why = cell(answers.iter().flatten().next().map(note));
            let cells = [way.to_string()]
                .into_iter()
                .chain(answers.iter().map(height));
            table.push(cells.chain([why]).collect());
        }
        self.heading(host, survey, "the highest ledge, in units");
        self.output.sparse_table(host, &table)?;
        let mut answers = Vec::from_iter(climbs.into_iter().flatten().flatten());
        answers.sort_by(|a, b| b.height.total_cmp(&a.height));
        Ok(answers)
    }
}

/// Whether a way gets onto one ledge, and if it must duck to.
pub(super) fn cells(answer: &Answer) -> [String; 2] {
    let verdict = match answer.finding {
        Finding::Arrives => "yes",
        _ => "not found",
    };
    let ducks = answer.works() && answer.posture == Posture::Ducking;
    [verdict.to_owned(), cell(ducks.then_some("yes"))]
}

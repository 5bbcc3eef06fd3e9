//! `gap`: whether a gap can be cleared, and how.

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use strafekit_conformance::gap::{Answer, Blocks, Crossing, Skill, Survey, Technique, check_width};
use strafekit_conformance::{Existing, Result};

use super::answer::{AnswerOutput, cell, offer_force, one_of};
use super::tick_length::TickLength;
use crate::options::Changes;
use crate::output::{self, STRONG};
use crate::{Host, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ gap
  $ gap 250 --case block.yaml --plot block.svg
  $ gap 230 --height 16 --pit 128 --set sv_airaccelerate=100
  $ gap 240 --technique bhop --skill human
  $ gap 480 --variant cpm")]
pub struct Gap {
    /// Units from face to face [default: find the widest]
    #[arg(value_parser = width, allow_negative_numbers = true)]
    width: Option<f32>,
    /// How much higher the far block's top is, or lower if negative
    #[arg(
        long,
        value_name = "UNITS",
        default_value_t = 0.0,
        allow_negative_numbers = true
    )]
    height: f32,
    /// How far the floor is below the lower block's top [default: 64]
    #[arg(long, value_name = "UNITS", allow_negative_numbers = true)]
    pit: Option<f32>,
    /// Try this technique; repeats [default: all of the game's]
    #[arg(long = "technique", value_name = "NAME")]
    #[arg(value_parser = one_of(Technique::ALL, Technique::name, Technique::help))]
    #[arg(ignore_case = true, value_delimiter = ',')]
    techniques: Vec<Technique>,
    /// Answer for this player; repeats [default: all three]
    #[arg(long = "skill", value_name = "NAME")]
    #[arg(value_parser = one_of(Skill::ALL, Skill::name, Skill::help))]
    #[arg(ignore_case = true, value_delimiter = ',')]
    skills: Vec<Skill>,
    #[command(flatten)]
    tick: TickLength,
    /// Save a jump as a case: the first that works with one jump, or of those asked for
    #[arg(long, value_name = "FILE")]
    case: Option<PathBuf>,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    output: AnswerOutput,
}

fn width(text: &str) -> Result<f32> {
    let width = text.trim().parse().unwrap_or(f32::NAN) + 0.0;
    check_width(width).map(|()| width)
}

const WIDEST_COLUMNS: [&str; 7] = [
    "widest",
    "distance",
    "prestrafe",
    "top_speed",
    "sync",
    "strafes",
    "damage",
];
const WIDTH_COLUMNS: [&str; 6] = [
    "answer",
    "margin",
    "speed_needed",
    "speed_reached",
    "fewest_strafes",
    "damage",
];

impl Gap {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        self.changes
            .isolated(host, None, |host| self.run_here(host))
    }

    fn run_here(&self, host: &mut Host) -> Result<Status> {
        let blocks = Blocks::new(self.height, self.pit)?;
        let runner = self.changes.runner(host)?;
        let survey = Survey::new(&runner, blocks, self.tick.msec())?;
        let techniques = asked(&self.techniques, Technique::ALL, &survey.techniques());
        let skills = asked(&self.skills, Skill::ALL, Skill::ALL);
        let pairs = techniques
            .iter()
            .flat_map(|&it| skills.iter().map(move |&skill| (it, skill)));
        let pairs: Vec<_> = pairs.collect();

        let bar = output::progress(pairs.len());
        let ask = |(technique, skill)| {
            let answer = survey.ask(technique, skill, self.width)?;
            let row = self.row(&survey, blocks, &answer)?;
            bar.inc(1);
            Ok((answer, row))
        };
        let asked: Vec<Result<_>> = pairs.into_par_iter().with_max_len(1).map(ask).collect();
        drop(bar);
        let (answers, rows): (Vec<_>, Vec<_>) = asked.into_iter().collect::<Result<_>>()?;

        self.heading(host, &survey, blocks);
        let columns = self.width.map_or(&WIDEST_COLUMNS[..], |_| &WIDTH_COLUMNS);
        let header = ["technique", "skill"]
            .iter()
            .chain(columns)
            .chain(&["note"]);
        let mut table = vec![header.map(|&name| name.to_owned()).collect()];
        table.extend(rows);
        self.output.sparse_table(host, &table)?;
        for skill in skills.iter().filter(|_| self.output.is_text()) {
            if let Some(limits) = skill.limits() {
                host.out.line(format!("{skill}: {limits}"));
            }
        }
        if answers.iter().all(|answer| self.crossing(answer).is_none()) {
            let caveat = "not found: no jump above works, but one that was not tried may";
            self.output.remark(host, caveat);
        }
        self.write_files(host, &survey, blocks, &answers)
    }

    fn heading(&self, host: &mut Host, survey: &Survey, blocks: Blocks) {
        if !self.output.is_text() {
            return;
        }
        let gap = self.width.map_or("the widest gaps".to_owned(), |it| {
            format!("a gap of {it} units")
        });
        let far_block = match blocks.height() {
            0.0 => "level".to_owned(),
            up if up > 0.0 => format!("{up} up"),
            down => format!("{} down", -down),
        };
        let (pit, ruleset, msec) = (blocks.pit(), survey.ruleset(), survey.msec());
        let heading =
            format!("{gap}, {far_block}, over a pit {pit} deep ({ruleset}, {msec} ms ticks)");
        host.out.styled(STRONG, heading);
    }

    /// The jump that answers the question, if one was found.
    fn crossing<'a>(&self, answer: &'a Answer) -> Option<&'a Crossing> {
        match self.width {
            Some(_) => answer.asked.as_ref(),
            None => answer.widest.as_ref().ok(),
        }
    }

    fn row(&self, survey: &Survey, blocks: Blocks, answer: &Answer) -> Result<Vec<String>> {
        let figures = |it: Option<&Crossing>| it.map(|it| survey.figures(it)).transpose();
        let widest = answer.widest.as_ref().ok();
        let (best, shown) = (figures(widest)?, figures(self.crossing(answer))?);
        let tenths = |speed: Option<f32>| cell(speed.map(|it| format!("{it:.1}")));
        let hundredths = |units: Option<f32>| cell(units.map(|it| format!("{it:.2}")));
        let jumps = best.as_ref().map_or(&[][..], |it| &it.jumps);
        let only_jump = jumps.first().filter(|_| jumps.len() == 1);
        let prestrafe = tenths(jumps.first().map(|it| it.prestrafe));
        let mut row = vec![answer.technique.to_string(), answer.skill.to_string()];
        match self.width {
            None => row.extend([
                hundredths(widest.map(Crossing::width)),
                hundredths(only_jump.map(|it| it.distance)),
                prestrafe,
                tenths(jumps.iter().map(|it| it.top_speed).reduce(f32::max)),
                cell(only_jump.map(|it| it.sync)),
            ]),
            Some(width) => row.extend([
                answer
                    .asked
                    .as_ref()
                    .map_or("not found", |_| "yes")
                    .to_owned(),
                hundredths(
                    widest
                        .map(|it| it.width() - width)
                        .filter(|&it| it < 0.0 || answer.asked.is_some()),
                ),
                tenths(answer.speed_needed),
                prestrafe,
            ]),
        }
        row.push(cell(shown.as_ref().map(|it| it.strafes)));
        row.push(cell(shown.map(|it| it.damage).filter(|&it| it > 0)));
        row.push(self.note(blocks, answer));
        Ok(row)
    }

    fn note(&self, blocks: Blocks, answer: &Answer) -> String {
        let is_narrower = |widest: &Crossing| self.width.is_some_and(|it| it <= widest.width());
        match &answer.widest {
            Err(why) => (*why).to_owned(),
            Ok(widest) if answer.asked.is_none() && is_narrower(widest) => {
                format!("too narrow for this jump, which clears {}", widest.width())
            }
            Ok(_) if answer.blocks.pit() != blocks.pit() => {
                format!("if the pit is {} deep", answer.blocks.pit())
            }
            Ok(_) if answer.technique == Technique::High && self.techniques.is_empty() => {
                "a long jump over so deep a pit".to_owned()
            }
            Ok(_) => String::new(),
        }
    }

    /// Writes the case and the plot, if they are asked for.
    fn write_files(
        &self,
        host: &mut Host,
        survey: &Survey,
        blocks: Blocks,
        answers: &[Answer],
    ) -> Result<Status> {
        let Some(first_file) = self.case.as_ref().or(self.output.plot.as_ref()) else {
            return Ok(Status::Success);
        };
        let works = |it: &&Answer| self.crossing(it).is_some();
        let is_eligible = |it: &&Answer| {
            let is_plain = it.technique.has_one_jump() || self.case.is_none();
            !self.techniques.is_empty() || (is_plain && it.blocks.pit() == blocks.pit())
        };
        let mut eligible = answers.iter().filter(works).filter(is_eligible);
        let Some(mut answer) = eligible.next() else {
            let name = first_file.display();
            output::error(match answers.iter().find(works) {
                Some(Answer { technique, .. }) => format!(
                    "no single jump was found, so {name} was not written; try --technique {technique}"
                ),
                None => format!("no jump was found, so {name} was not written"),
            });
            return Ok(Status::Failure);
        };
        // A given gap is shown with the least skill that it takes, and the widest with the most.
        if self.width.is_none() {
            answer = eligible
                .rfind(|it| it.technique == answer.technique)
                .unwrap_or(answer);
        }
        let Some(crossing) = self.crossing(answer) else {
            return Ok(Status::Failure);
        };
        self.output.draw(host, || survey.charts(crossing))?;
        if let Some(path) = &self.case {
            let saved = survey.save(crossing, path, self.output.existing(Existing::Keep));
            let snapshot = saved.map_err(offer_force)?;
            let what = format!(
                "{}, {}, over {}",
                answer.technique,
                answer.skill,
                crossing.width()
            );
            self.output
                .tell_saved(host, &path.display().to_string(), &what, &snapshot);
        }
        Ok(Status::Success)
    }
}

/// Those of `all` that were asked for, each once and in order, or else the `usual` ones.
fn asked<T: Copy + PartialEq>(given: &[T], all: &[T], usual: &[T]) -> Vec<T> {
    match given {
        [] => usual.to_vec(),
        _ => all
            .iter()
            .copied()
            .filter(|it| given.contains(it))
            .collect(),
    }
}

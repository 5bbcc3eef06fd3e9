//! `heights`: from which ledges a trick works.

mod one;
mod range;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use strafekit_conformance::heights::{Answer, Finding, Pace, Question, Survey, Way, check_height};
use strafekit_conformance::{Error, Existing, Result};

use super::answer::{AnswerOutput, cell, offer_force, one_of};
use super::tick_length::TickLength;
use crate::options::Changes;
use crate::output::{self, STRONG};
use crate::{Host, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ heights jumpbug 400
  $ heights jumpbug 400 --case drop.yaml
  $ heights jumpbug 1..3000 --format csv --plot share.svg
  $ heights fall 603 --fps 125
  $ heights overbounce 1..2000 --variant cpm")]
pub struct Heights {
    /// What to ask
    #[arg(value_name = "TRICK", ignore_case = true)]
    #[arg(value_parser = one_of(Question::ALL, Question::name, Question::help))]
    question: Question,
    /// Units from brush top to brush top; a range is of whole units and includes both ends
    #[arg(value_name = "HEIGHT|FROM..TO", value_parser = Asked::parse, allow_hyphen_values = true)]
    asked: Asked,
    /// Leave the ledge this way; repeats [default: every way, but for a GoldSrc range `walk`]
    #[arg(
        long = "way",
        value_name = "WAY",
        ignore_case = true,
        value_delimiter = ','
    )]
    #[arg(value_parser = one_of(Way::ALL, Way::name, Way::help))]
    ways: Vec<Way>,
    #[command(flatten)]
    tick: TickLength,
    /// The ticks on the ground before each bunny hop
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=200))]
    fog: u32,
    /// Save the first way that works as a case, with its snapshot
    #[arg(long, value_name = "FILE")]
    case: Option<PathBuf>,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    output: AnswerOutput,
}

#[derive(Clone)]
enum Asked {
    One(f32),
    Range(RangeInclusive<u32>),
}

impl Asked {
    fn parse(text: &str) -> Result<Self> {
        let height = |text: &str| {
            let height = text.trim().parse().unwrap_or(f32::NAN) + 0.0;
            check_height(height).map(|()| height)
        };
        let Some((from, to)) = text.split_once("..") else {
            return height(text).map(Self::One);
        };
        match (height(from)?, height(to)?) {
            (from, to) if from > to => Err(Error::new("the lower height comes first")),
            (from, to) if from.fract() + to.fract() > 0.0 => {
                Err(Error::new("a range is of whole units"))
            }
            (from, to) => Ok(Self::Range(from as u32..=to as u32)),
        }
    }
}

impl Heights {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        self.changes
            .isolated(host, None, |host| self.run_here(host))
    }

    fn run_here(&self, host: &mut Host) -> Result<Status> {
        if self.output.plot.is_some() && matches!(self.asked, Asked::One(_)) {
            return Err(Error::new("--plot needs a range of heights, as in 1..3000"));
        }
        let ways = self.ways();
        if self.fog > 1 && !ways.iter().any(|way| way.name().contains("bhop")) {
            output::warning("--fog has no effect, since none of these ways is a bunny hop");
        }
        let runner = self.changes.runner(host)?;
        let mut pace = Pace::default();
        (pace.msec, pace.late_ticks) = (self.tick.msec(), self.fog - 1);
        let survey = Survey::new(&runner, self.question, pace)?;
        let answers = match &self.asked {
            Asked::One(height) => self.one(host, &survey, *height)?,
            Asked::Range(heights) => self.range(host, &survey, heights)?,
        };
        self.save(host, &survey, &answers)
    }

    /// The ways that were asked for, each once, or else the usual ones.
    fn ways(&self) -> Vec<Way> {
        let usual = match (&self.asked, self.question) {
            (Asked::One(_), _) | (_, Question::Overbounce) => self.question.ways(),
            _ => &[Way::Walk],
        };
        let asked = |way: &Way| self.ways.contains(way);
        match self.ways.is_empty() {
            true => usual.to_vec(),
            false => Way::ALL.iter().copied().filter(asked).collect(),
        }
    }

    fn heading(&self, host: &mut Host, survey: &Survey, heights: &str) {
        if self.output.is_text() {
            let (question, ruleset, msec) = (self.question, survey.ruleset(), survey.msec());
            let heading = format!("{question} from {heights} units ({ruleset}, {msec} ms ticks)");
            host.out.styled(STRONG, heading);
        }
    }

    fn save(&self, host: &mut Host, survey: &Survey, answers: &[Answer]) -> Result<Status> {
        let Some(path) = &self.case else {
            return Ok(Status::Success);
        };
        let name = path.display().to_string();
        let Some(answer) = answers.iter().find(|answer| answer.success().is_some()) else {
            output::error(format!("no way works, so {name} was not written"));
            return Ok(Status::Failure);
        };
        let saved = survey.save(answer, path, self.output.existing(Existing::Keep));
        let snapshot = saved.map_err(offer_force)?;
        let what = format!("{} from {}", answer.way, answer.height);
        self.output.tell_saved(host, &name, &what, &snapshot);
        Ok(Status::Success)
    }
}

/// What describes the fall standing, with no trick.
const LANDING_COLUMNS: [&str; 4] = ["landing_tick", "landing_type", "fall_speed", "damage"];

fn landing_cells(answer: &Answer) -> [String; 4] {
    match (answer.landing, &answer.finding) {
        (Some(landing), _) => [
            landing.tick.to_string(),
            cell(landing.kind),
            landing.speed.to_string(),
            landing.damage.to_string(),
        ],
        (None, Finding::NoFall) => ["", "", "0", "0"].map(str::to_owned),
        (None, _) => Default::default(),
    }
}

//! `heights`: from which ledges a trick works.

mod ledge;
mod one;
mod range;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use strafekit_conformance::heights::{Answer, Finding, Pace, Question, Survey, Way, check_drop};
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
  $ heights fall 400 --variant vq3
  $ heights edgebug 400 --speed 300
  $ heights ledge --variant cpm
  $ heights overbounce -40..2000 --variant cpm")]
pub struct Heights {
    /// What to ask
    #[arg(value_name = "TRICK", ignore_case = true)]
    #[arg(value_parser = one_of(Question::ALL, Question::name, Question::help))]
    question: Question,
    /// Units from brush top to brush top; below 0 the landing is above the take-off. A range is of
    /// whole units and includes both ends. `ledge` needs none
    #[arg(value_name = "HEIGHT|FROM..TO", value_parser = Asked::parse, allow_hyphen_values = true)]
    asked: Option<Asked>,
    /// Leave the ledge this way; repeats [default: every way, but for a range of falls `walk`]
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
    /// For `edgebug`: the level speed in the air [default: the running speed]
    #[arg(long, value_name = "UNITS_A_SECOND", value_parser = speed)]
    speed: Option<f32>,
    /// For `overbounce`: say which answers hold for a player who rests this much higher [default:
    /// 0.1 in text]
    #[arg(long, value_name = "UNITS", value_parser = rest)]
    rest: Option<f32>,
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
    Range(RangeInclusive<i32>),
}

impl Asked {
    fn parse(text: &str) -> Result<Self> {
        let height = |text: &str| {
            let height = text.trim().parse().unwrap_or(f32::NAN) + 0.0;
            check_drop(height).map(|()| height)
        };
        let Some((from, to)) = text.split_once("..") else {
            return height(text).map(Self::One);
        };
        match (height(from)?, height(to)?) {
            (from, to) if from > to => Err(Error::new("the lower height comes first")),
            (from, to) if from.fract() != 0.0 || to.fract() != 0.0 => {
                Err(Error::new("a range is of whole units"))
            }
            (from, to) => Ok(Self::Range(from as i32..=to as i32)),
        }
    }
}

fn speed(text: &str) -> Result<f32, &'static str> {
    let speed = text.parse().ok().filter(|it| (1.0..=2000.0).contains(it));
    speed.ok_or("expected a speed from 1 to 2000")
}

fn rest(text: &str) -> Result<f32, &'static str> {
    let rest = text.parse().ok().filter(|it| (0.0..0.25).contains(it));
    rest.ok_or("expected a number from 0 to below 0.25, above which a player is in the air")
}

impl Heights {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        self.changes
            .isolated(host, None, |host| self.run_here(host))
    }

    fn run_here(&self, host: &mut Host) -> Result<Status> {
        if self.output.plot.is_some() && !matches!(self.asked, Some(Asked::Range(_))) {
            return Err(Error::new("--plot needs a range of heights, as in 1..3000"));
        }
        let runner = self.changes.runner(host)?;
        let mut pace = Pace::default();
        (pace.msec, pace.late_ticks, pace.speed) = (self.tick.msec(), self.fog - 1, self.speed);
        let survey = Survey::new(&runner, self.question, pace)?;
        self.warn_of_unused(&survey);
        let answers = match (&self.asked, self.question) {
            (Some(Asked::One(height)), _) => self.one(host, &survey, *height)?,
            (Some(Asked::Range(heights)), _) => self.range(host, &survey, heights)?,
            (None, Question::Ledge) => self.highest(host, &survey)?,
            (None, question) => {
                return Err(Error::new(format!(
                    "give a height or a range, as in `heights {question} 400`"
                )));
            }
        };
        self.save(host, &survey, &answers)
    }

    fn warn_of_unused(&self, survey: &Survey) {
        if self.fog > 1
            && !self
                .ways(survey)
                .iter()
                .any(|way| way.name().contains("bhop"))
        {
            output::warning("--fog has no effect, since none of these ways is a bunny hop");
        }
        if self.speed.is_some() && self.question != Question::EdgeBug {
            output::warning("--speed has no effect but on `edgebug`");
        }
        if self.rest.is_some() && self.question != Question::Overbounce {
            output::warning("--rest has no effect but on `overbounce`");
        }
    }

    /// How much higher a player may rest, if the answers are to allow for that. Programs that read
    /// the columns get more of them only by asking.
    fn rest(&self) -> Option<f32> {
        const USUAL: f32 = 0.1;
        let rest = self.rest.or(self.output.is_text().then_some(USUAL));
        rest.filter(|_| self.question == Question::Overbounce)
    }

    /// The ways that were asked for, each once, or else the usual ones.
    fn ways(&self, survey: &Survey) -> Vec<Way> {
        let usual = match (&self.asked, self.question) {
            (Some(Asked::Range(_)), Question::JumpBug | Question::Fall | Question::EdgeBug) => {
                &[Way::Walk]
            }
            _ => survey.ways(),
        };
        let asked = |way: &Way| self.ways.contains(way);
        match self.ways.is_empty() {
            true => usual.to_vec(),
            false => Way::ALL.iter().copied().filter(asked).collect(),
        }
    }

    fn heading(&self, host: &mut Host, survey: &Survey, subject: &str) {
        if self.output.is_text() {
            let (ruleset, msec) = (survey.ruleset(), survey.msec());
            let speed = cell(
                (self.question == Question::EdgeBug)
                    .then(|| format!(", at {} u/s", survey.run_speed())),
            );
            host.out.styled(
                STRONG,
                format!("{subject} ({ruleset}, {msec} ms ticks{speed})"),
            );
        }
    }

    fn subject(&self, heights: &str) -> String {
        match self.question {
            Question::Ledge => format!("onto a ledge of {heights} units"),
            question => format!("{question} from {heights} units"),
        }
    }

    fn save(&self, host: &mut Host, survey: &Survey, answers: &[Answer]) -> Result<Status> {
        let Some(path) = &self.case else {
            return Ok(Status::Success);
        };
        let name = path.display().to_string();
        let Some(answer) = answers.iter().find(|answer| answer.works()) else {
            output::error(format!("no way works, so {name} was not written"));
            return Ok(Status::Failure);
        };
        let saved = survey.save(answer, path, self.output.existing(Existing::Keep));
        let snapshot = saved.map_err(offer_force)?;
        let what = format!(
            "{} {} {}",
            answer.way,
            if self.question == Question::Ledge {
                "onto"
            } else {
                "from"
            },
            answer.height
        );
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

/// Why an answer is no yes, if there is more to say than that.
fn note(answer: &Answer) -> String {
    let why = match answer.finding {
        Finding::NoFall => "the player stays on the ground",
        Finding::OutOfReach => "this way does not lift the feet above the higher floor",
        Finding::NotFound(why) => why,
        _ => "",
    };
    why.to_owned()
}

/// The width of an EdgeBug's window, and the nearest and farthest end of the floor.
fn edge_cells(answer: &Answer) -> [String; 3] {
    let ends = answer.edge_window.clone().map(RangeInclusive::into_inner);
    let units = ends.map(|(from, to)| [to - from, from, to].map(|units| format!("{units:.2}")));
    units.unwrap_or_default()
}

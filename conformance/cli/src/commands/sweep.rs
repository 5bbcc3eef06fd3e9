//! `sweep`: play one case over ranges of values.

use std::num::NonZeroUsize;

use clap::Args;
use strafekit_conformance::Result;
use strafekit_conformance::sweep::{self, Axis, Condition, Figure, Point};

use super::answer::AnswerOutput;
use crate::options::Changes;
use crate::output::{self, counted};
use crate::{Host, Status};

/// What is shown when nothing is asked.
const USUAL_FIGURES: [&str; 3] = ["apex", "top_speed", "distance"];

#[derive(Args)]
#[command(after_help = "\
A NAME is a value of the case's table, a cvar, or a path into the case: start.origin.z,
input.2.pitch, input.1.ticks. Its VALUES are FROM..TO, FROM..TO:STEP, or a list with commas.

A FIGURE is what a case can expect (apex, vz, max.speed, count.jump, 'speed at land',
'distance from jump to land'), an event or trick (its first tick), verdict, or a NAME.

Examples:
  $ sweep vq3/movement/jump g_gravity=200..800:100
  $ sweep questions/rocket-jump pitch=60..90 --max apex --plot apex.svg
  $ sweep questions/groundboost wait=28..44 --where groundboost --max wait
  $ sweep my-case.yaml input.2.yaw=-45..45:5 start.velocity.x=0,320 --show verdict")]
pub struct Sweep {
    /// A case file, or a shipped case's name; add @RULESET to choose among its rulesets
    case: String,
    /// What to vary; with several, every combination is played
    #[arg(value_name = "NAME=VALUES", required = true)]
    axes: Vec<Axis>,
    /// Add a column; repeats
    #[arg(long, value_name = "FIGURE", value_delimiter = ',')]
    show: Vec<Figure>,
    /// Keep the runs where a figure is there and not 0, or compares as in 'speed>400'; repeats
    #[arg(long = "where", value_name = "CONDITION")]
    conditions: Vec<Condition>,
    /// Find the run with the greatest value of this
    #[arg(long, value_name = "FIGURE", group = "goal")]
    max: Option<Figure>,
    /// Find the run with the least value of this
    #[arg(long, value_name = "FIGURE", group = "goal")]
    min: Option<Figure>,
    /// List only this many runs, the best first
    #[arg(long, value_name = "N", requires = "goal")]
    top: Option<usize>,
    /// Start from this row of the case's table
    #[arg(long, value_name = "N", default_value = "1")]
    row: NonZeroUsize,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    output: AnswerOutput,
}

impl Sweep {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let cases = std::slice::from_ref(&self.case);
        self.changes
            .isolated(host, Some(cases), |host| self.run_here(host))
    }

    fn run_here(&self, host: &mut Host) -> Result<Status> {
        let (job, _) = self.changes.one_case(host, &self.case)?;
        let runner = self.changes.runner(host)?;
        let sweep = sweep::Sweep::new(&runner, &job, self.row.get() - 1, &self.axes)?;
        let (figures, plotted) = self.figures()?;
        let bar = output::progress(sweep.runs());
        let points = sweep.play(&figures, &self.conditions, || bar.inc(1));
        drop(bar);
        let points = points?;

        let ranked = self.ranked(&points);
        let listed = match self.top {
            Some(top) => ranked.iter().copied().take(top).collect(),
            None => Vec::from_iter(&points),
        };
        self.output
            .table(host, &self.table(&sweep, &figures, &listed))?;
        if !self.conditions.is_empty() {
            let kept = format!("kept {} of {}", points.len(), counted(sweep.runs(), "run"));
            self.output.remark(host, kept);
        }
        if let Some(goal) = self.goal() {
            self.output.remark(host, self.best(&sweep, goal, &ranked));
        }
        warn_of_unfinished(&sweep, &points);
        self.output
            .draw(host, || sweep.charts(&figures[..plotted], &points))?;
        Ok(Status::Success)
    }

    fn goal(&self) -> Option<&Figure> {
        self.max.as_ref().or(self.min.as_ref())
    }

    /// The figures to read, the goal first, and how many of them are for the plot. Those of the
    /// conditions are not, unless there is nothing else to draw.
    fn figures(&self) -> Result<(Vec<Figure>, usize)> {
        let mut figures = Vec::new();
        let mut add = |more: &mut dyn Iterator<Item = &Figure>| {
            for figure in more {
                if !figures.contains(figure) {
                    figures.push(figure.clone());
                }
            }
            figures.len()
        };
        let asked = add(&mut self.goal().into_iter().chain(&self.show));
        let all = add(&mut self.conditions.iter().map(Condition::figure));
        if all == 0 {
            let usual = USUAL_FIGURES.map(str::parse).into_iter();
            return Ok((usual.collect::<Result<_>>()?, USUAL_FIGURES.len()));
        }
        Ok((figures, if self.axes.len() > 1 { asked } else { all }))
    }

    /// The points that have the goal's figure, the best first. Equals keep the grid's order.
    fn ranked<'a>(&self, points: &'a [Point]) -> Vec<&'a Point> {
        let sign = if self.max.is_some() { -1.0 } else { 1.0 };
        let cost = |point: &'a Point| Some((sign * point.figures[0].number()? + 0.0, point));
        let mut ranked: Vec<_> = points.iter().filter_map(cost).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked.into_iter().map(|(_, point)| point).collect()
    }

    fn best(&self, sweep: &sweep::Sweep, goal: &Figure, ranked: &[&Point]) -> String {
        let Some(best) = ranked.first() else {
            return format!("no best: no run that was kept has a number for {goal}");
        };
        let (value, place) = (best.figures[0], sweep.label(&sweep.values(best)));
        let others = ranked[1..].iter().filter(|point| point.figures[0] == value);
        let ties = match others.count() {
            0 => String::new(),
            ties => format!(", equalled by {}", counted(ties, "other run")),
        };
        match self.axes.iter().any(|axis| goal.is_axis(axis)) {
            true => format!("best: {place}{ties}"),
            false => format!("best: {place} ({goal} {value}){ties}"),
        }
    }

    fn table(
        &self,
        sweep: &sweep::Sweep,
        figures: &[Figure],
        points: &[&Point],
    ) -> Vec<Vec<String>> {
        let is_new = |&column: &usize| !self.axes.iter().any(|axis| figures[column].is_axis(axis));
        let columns: Vec<_> = (0..figures.len()).filter(is_new).collect();
        let names = self.axes.iter().map(|axis| axis.name().to_owned());
        let header = names.chain(columns.iter().map(|&column| figures[column].to_string()));
        let row = |point: &&Point| {
            let values = sweep.values(point).into_iter().map(str::to_owned);
            let figures = columns
                .iter()
                .map(|&column| point.figures[column].to_string());
            values.chain(figures).collect()
        };
        [header.collect()]
            .into_iter()
            .chain(points.iter().map(row))
            .collect()
    }
}

fn warn_of_unfinished(sweep: &sweep::Sweep, points: &[Point]) {
    let mut unfinished = points.iter().filter(|point| point.unfinished);
    if let Some(first) = unfinished.next() {
        let (runs, place) = (counted(1 + unfinished.count(), "run"), sweep.values(first));
        let place = sweep.label(&place);
        let warning = format!("an `until` never came in {runs}, first with {place}");
        output::warning(warning);
    }
}

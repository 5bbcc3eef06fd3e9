//! The page of a snapshot: few enough lines for a reviewer to judge.

use super::hash;
use crate::play::Tick;
use std::fmt::Write;

use strafekit_core::{Value, vec3};

use crate::format::{Job, rounded, triple};
use crate::play::{Run, Trial};
use crate::source::{Error, Result};

const FOOTER: &str = "snapshot format ";

/// A longer list of events keeps this many lines at each end.
const KEPT_LINES: usize = 20;

/// A variable's line shows at most this many of its changes.
const KEPT_CHANGES: usize = 6;

/// The version of a page's layout, and of what its hash covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    /// A fixed list of columns, events and tricks.
    One = 1,
    /// Every column, every event, and lines for all targets and for the variables that change.
    Two = 2,
}

impl Format {
    pub const NEWEST: Self = Self::Two;

    /// That of a stored page. One that does not say is compared with the newest, and so changes.
    pub fn of(page: &str) -> Result<Self> {
        let footer = page.trim_end().lines().last().unwrap_or_default();
        let newest = Self::NEWEST as u32;
        match footer.strip_prefix(FOOTER).map(str::parse::<u32>) {
            Some(Ok(1)) => Ok(Self::One),
            Some(Ok(version)) if version > newest => Err(Error::new(format!(
                "this is snapshot format {version}, and this strafekit reads up to {newest}"
            ))),
            _ => Ok(Self::NEWEST),
        }
    }
}

pub(super) struct Page {
    text: String,
    format: Format,
    /// The columns that change in its runs and that its format does not cover.
    pub left_out: Vec<String>,
}

impl Page {
    pub fn new(job: &Job, format: Format) -> Self {
        let mut names = vec![job.ruleset_label()];
        names.extend(job.case.mods.iter().map(|name| name.text.clone()));
        let title = job.case.title.replace(char::is_control, " ");
        let text = format!("{title} ({})\n", names.join(" + "))
            .trim_start()
            .to_owned();
        Self {
            text,
            format,
            left_out: Vec::new(),
        }
    }

    pub fn add(&mut self, trial: &Trial, run: &Run) {
        let last = run.ticks.len();
        let figures = ["apex", "top_speed", "distance"]
            .map(|name| format!("{} {}", name.replace('_', " "), rounded(run.figure(name))));
        let (events, mut others, hash) = match self.format {
            Format::One => {
                self.left_out = hash::left_out_of_format_1(trial, run);
                let ticks: Vec<_> = run.ticks.iter().map(hash::events_of_format_1).collect();
                (event_lines(&ticks), others(run, 1), hash::format_1(run))
            }
            Format::Two => {
                let others = others(run, trial.scene.start.targets.len());
                (
                    event_lines(&run.ticks),
                    [others, variables(trial, run)].concat(),
                    hash::format_2(run),
                )
            }
        };
        others.push(format!("{}, hash {hash:016x}", figures.join(", ")));

        let page = &mut self.text;
        page.push('\n');
        if let Some(row) = &trial.scene.row {
            _ = writeln!(page, "== {row}");
        }
        _ = writeln!(page, "{:>9}  {}", "start", motion(run, 0));
        for line in shortened(events) {
            _ = writeln!(page, "{line}");
        }
        _ = writeln!(page, "{:>9}  {}", format!("end {last}"), motion(run, last));
        for other in others {
            _ = writeln!(page, "{:>9}  {other}", "");
        }
    }

    pub fn text(&self) -> String {
        format!("{}\n{FOOTER}{}", self.text, self.format as u32)
    }
}

/// Where the oldest projectile and so many targets are at the end, if there are any.
fn others(run: &Run, targets: usize) -> Vec<String> {
    let value = |name: String| run.value(run.ticks.len(), &name);
    let vector = |prefix: String| {
        let part = |axis| Some(value(format!("{prefix}{axis}")).number()? as f32);
        Some(triple(vec3(part('x')?, part('y')?, part('z')?)))
    };
    let target = |number| {
        let (at, velocity) = (
            vector(format!("t{number}_"))?,
            vector(format!("t{number}_v"))?,
        );
        let name = if number == 1 {
            "target".to_owned()
        } else {
            format!("target {number}")
        };
        let health = value(format!("t{number}_health"));
        Some(format!(
            "{name} at {at}, moving {velocity}, health {health}"
        ))
    };
    let projectile = vector("p".to_owned()).map(|at| format!("projectile at {at}"));
    projectile
        .into_iter()
        .chain((1..=targets).filter_map(target))
        .collect()
}

/// A line for each variable of a script that changes: its first value, and then each with its tick.
fn variables(trial: &Trial, run: &Run) -> Vec<String> {
    let line = |column: usize| {
        let value = |tick| run.state(tick)[column];
        let shown = |tick| match value(tick) {
            Value::Float(number) => rounded(number),
            other => crate::format::shown(other),
        };
        let ticks = (1..=run.ticks.len()).filter(|&tick| value(tick) != value(tick - 1));
        let mut changes: Vec<_> = ticks
            .map(|tick| format!("{} at {tick}", shown(tick)))
            .collect();
        if changes.len() > KEPT_CHANGES {
            let middle = KEPT_CHANGES - 2..changes.len() - 1;
            changes.splice(middle.clone(), [format!("{} more", middle.len())]);
        }
        let name = &run.columns[column].name;
        (!changes.is_empty()).then(|| format!("{name} {}, then {}", shown(0), changes.join(", ")))
    };
    let columns = trial
        .variables()
        .into_iter()
        .flat_map(|it| run.columns_of(it));
    columns.filter_map(line).collect()
}

fn motion(run: &Run, tick: usize) -> String {
    let mut words = vec![
        format!("at {}", triple(run.origin(tick))),
        format!("moving {}", triple(run.velocity(tick))),
        format!("health {}", run.value(tick, "health")),
    ];
    if run.on_ground(tick) {
        words.push("on the ground".to_owned());
    }
    if run.value(tick, "ducked") == Value::Flag(true) {
        words.push("ducked".to_owned());
    }
    words.join(", ")
}

/// One line a tick. Neighbouring ticks with the same events share the line of the first.
fn event_lines(ticks: &[Tick]) -> Vec<String> {
    let at = |&tick: &usize| &ticks[tick - 1];
    let eventful = (1..=ticks.len()).filter(|tick| !at(tick).is_quiet());
    let eventful: Vec<_> = eventful.collect();
    let line = |ticks: &[usize]| {
        let when = match ticks {
            [first, .., last] => format!("{first}-{last}"),
            _ => ticks[0].to_string(),
        };
        format!("{when:>9}  {}", at(&ticks[0]).describe())
    };
    let alike = |a: &usize, b: &usize| a + 1 == *b && at(a).is_like(at(b));
    eventful.chunk_by(alike).map(line).collect()
}

fn shortened(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > 2 * KEPT_LINES + 1 {
        let middle = KEPT_LINES..lines.len() - KEPT_LINES;
        let note = format!("{:>9}  {} more lines", "...", middle.len());
        lines.splice(middle, [note]);
    }
    lines
}

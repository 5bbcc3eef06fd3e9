//! `run`: print one case's trace.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use strafekit_conformance::{self as conformance, Error, Result, Trial, to_csv};
use strafekit_conformance::{Chart, Existing, Hltas, write_whole};
use strafekit_core::Value;

use crate::options::Changes;
use crate::output::{self, STRONG};
use crate::port_choice::PortChoice;
use crate::watch::Watch;
use crate::{Host, Output, Status};

#[derive(Args)]
#[command(after_help = "\
Examples:
  $ run vq3/movement/jump
  $ run vq3/movement/jump --variant cpm --set g_gravity=400
  $ run vq3/movement/jump --adapter \"python3 port.py\"
  $ run my-case.yaml --show stamina --show fall_speed
  $ run my-case.yaml --jumps
  $ run my-case.yaml --format csv > my-case.csv
  $ run my-case.yaml --format hltas > my-case.hltas
  $ run bhop.hltas --variant half-life")]
pub struct Run {
    /// A case file, a .hltas script, or a shipped case's name; add @RULESET to choose among its rulesets
    case: String,
    #[command(flatten)]
    changes: Changes,
    #[command(flatten)]
    port: PortChoice,
    #[command(flatten)]
    watch: Watch,
    /// How to write the trace
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Add a state column to the text; repeats
    #[arg(long, value_name = "COLUMN")]
    show: Vec<String>,
    /// Print the statistics of each jump and its strafes, in place of the trace
    #[arg(long, conflicts_with_all = ["show", "format"])]
    jumps: bool,
    /// Play only this row of the case's table, from 1
    #[arg(long, value_name = "N")]
    row: Option<usize>,
    /// Also draw its height, speed and path, over the expected ones
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum Format {
    /// A table for people, with events and tricks
    #[default]
    Text,
    /// The recording format, with every state column
    Csv,
    /// GoldSrc: the input as a script of plain frames for Bunnymod XT
    Hltas,
}

impl Run {
    pub fn run(&self, host: &mut Host) -> Result<Status> {
        let cases = Some(std::slice::from_ref(&self.case));
        self.watch.run(host, |host| {
            self.changes.isolated(host, cases, |host| self.once(host))
        })
    }

    fn once(&self, host: &mut Host) -> Result<Status> {
        let (job, trials) = self.port.with(&self.changes).one_case(host, &self.case)?;
        if self.format != Format::Text && !self.show.is_empty() {
            let idle = Error::new(match self.format {
                Format::Hltas => "this has no effect on a script, which has only the input",
                _ => "this has no effect on CSV, which has every column",
            });
            host.warnings.push(idle.in_file("--show"));
        }
        let mut status = Status::Success;
        let mut charts = Vec::new();
        for trial in self.rows(&trials)? {
            let run = trial
                .run()
                .map_err(|error| error.in_file(&job.case.place))?;
            match self.format {
                Format::Csv => host.out.file(&to_csv(&run)),
                Format::Hltas => {
                    let script = Hltas::of(trial, &run);
                    let script = script.map_err(|error| error.in_file(&job.case.place))?;
                    host.out.file(&script.text);
                    for omission in &script.omissions {
                        (host.warnings).push(Error::new(omission).in_file(&job.case.place));
                    }
                }
                Format::Text => {
                    let ruleset = &trial.ruleset.description().name;
                    let row = trial.scene.row.as_ref().map(|row| format!(", with {row}"));
                    let heading =
                        format!("{} ({ruleset}{})", job.case.title, row.unwrap_or_default());
                    host.out.styled(STRONG, heading.trim_start());
                    match self.jumps {
                        true => crate::jumps::print(&mut host.out, &run.jumps()),
                        false => self.print(&mut host.out, trial, &run)?,
                    }
                }
            }
            if self.plot.is_some() {
                charts.extend(trial.charts(&run, &job.ruleset.text)?);
            }
            if let Some(why) = &run.unfinished {
                output::error(why);
                status = Status::Failure;
            }
        }
        if let Some(path) = &self.plot {
            write_whole(path, Chart::svg(&charts)?.as_bytes(), Existing::ReplaceOurs)?;
            output::remark(format!("wrote {}", path.display()));
        }
        Ok(status)
    }

    fn rows<'a>(&self, trials: &'a [Trial]) -> Result<&'a [Trial]> {
        let rows = trials.len();
        let choose = || {
            Error::new(format!(
                "choose a row of the case's table with --row, from 1 to {rows}"
            ))
        };
        match self.row {
            Some(row) => trials.get(row.wrapping_sub(1)..row).ok_or_else(choose),
            None if rows > 1 && self.format != Format::Text => Err(choose()),
            None => Ok(trials),
        }
    }

    fn print(&self, out: &mut Output, trial: &Trial, run: &conformance::Run) -> Result<()> {
        // What a mod changes is what its author is after.
        let variables = trial.variables().into_iter();
        let mut columns: Vec<_> = variables.flat_map(|it| run.columns_of(it)).collect();
        columns.retain(|&at| run.ticks.iter().any(|tick| tick.state[at] != run.start[at]));
        for name in &self.show {
            let column = run.column(name)?;
            if !columns.contains(&column) {
                columns.push(column);
            }
        }
        let usual = [
            "tick", "keys", "pitch", "yaw", "x", "y", "z", "vx", "vy", "vz", "speed", "stance",
        ];
        let added = columns.iter().map(|&column| &*run.columns[column].name);
        let header = usual.into_iter().chain(added).chain(["events"]);
        let mut rows = vec![header.map(str::to_owned).collect()];
        for (tick, number) in run.ticks.iter().zip(1..) {
            let mut row = vec![number.to_string(), keys(run, number)];
            row.extend([tick.command.pitch, tick.command.yaw].map(|angle| format!("{angle:.1}")));
            let [origin, velocity] = [run.origin(number), run.velocity(number)];
            row.extend(origin.to_array().map(|part| format!("{part:.3}")));
            row.extend(velocity.to_array().map(|part| format!("{:.2}", part + 0.0)));
            row.extend([format!("{:.2}", run.speed(number)), stance(run, number)]);
            row.extend(columns.iter().map(|&column| tick.state[column].to_string()));
            row.push(tick.describe());
            rows.push(row);
        }
        out.table(0, &rows);
        let [apex, top_speed, distance] =
            ["apex", "top_speed", "distance"].map(|it| run.figure(it));
        let health = run.value(run.ticks.len(), "health");
        out.line(format!(
            "apex {apex:.3}, top speed {top_speed:.2}, distance {distance:.2}, health {health}"
        ));
        Ok(())
    }
}

fn keys(run: &conformance::Run, tick: usize) -> String {
    let of_mods = run.ticks[tick - 1]
        .mod_inputs
        .iter()
        .map(ToString::to_string);
    let changes = run.ticks[tick - 1].cvar_changes.iter();
    let of_mods = of_mods.chain(changes.map(ToString::to_string));
    let held = run.held_keys(tick).into_iter().map(str::to_owned);
    match Vec::from_iter(held.chain(of_mods)).join("+") {
        none if none.is_empty() => "-".to_owned(),
        held => held,
    }
}

fn stance(run: &conformance::Run, tick: usize) -> String {
    let footing = if run.on_ground(tick) { "ground" } else { "air" };
    match run.value(tick, "ducked") {
        Value::Flag(true) => format!("{footing}, ducked"),
        _ => footing.to_owned(),
    }
}

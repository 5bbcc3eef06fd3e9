//! A run's path, speed and height, over what was expected of them.

use strafekit_core::Kind;
use strafekit_core::Value;

use crate::format::authored::{Bound, Check, Expectation};
use crate::format::{Chart, Evidence, Mark, Recording};
use crate::play::Timeline;
use crate::play::{Found, Run, Trial};
use crate::source::Result;

/// What is known of one tick.
#[derive(Clone, Copy, Default)]
struct Sample {
    tick: usize,
    x: Option<f64>,
    y: Option<f64>,
    z: Option<f64>,
    speed: Option<f64>,
}

impl Sample {
    fn new(tick: usize, [x, y, z, speed]: [Option<f64>; 4]) -> Self {
        Self {
            tick,
            x,
            y,
            z,
            speed,
        }
    }
}

type Point = fn(&Sample) -> Option<(f64, f64)>;

impl Trial {
    /// Charts of a run of this trial: its height, its speed and its path from above. Each is drawn
    /// over the recording's, or with the values that the case expects.
    ///
    /// # Errors
    /// If the recording cannot be read.
    pub fn charts(&self, run: &Run, ruleset: &str) -> Result<Vec<Chart>> {
        let played = played(run);
        let (recorded, expected) = match &self.scene.evidence {
            Evidence::Recorded(place, _) => {
                let recording = self.read_recording(place, &run.columns)?;
                (samples(&recording, run), Vec::new())
            }
            Evidence::Authored(authored) => {
                let (expectations, timeline) =
                    (authored.expectations_for(ruleset), Timeline::of(run));
                (
                    Vec::new(),
                    expectations.flat_map(|it| it.samples(&timeline)).collect(),
                )
            }
        };
        Ok(self.draw(&[
            ("recorded", Mark::Band, &recorded),
            ("this run", Mark::Line, &played),
            ("expected", Mark::Dots, &expected),
        ]))
    }

    fn draw(&self, series: &[(&str, Mark, &[Sample])]) -> Vec<Chart> {
        let row = self.scene.row.as_ref().map(|row| format!(" ({row})"));
        let row = row.unwrap_or_default();
        let chart = |title: &str, x_label, y_label, point: Point| {
            let empty = Chart::new(&format!("{title}{row}"), x_label, y_label);
            series.iter().fold(empty, |chart, &(name, mark, samples)| {
                chart.with(name, mark, samples.iter().filter_map(point))
            })
        };
        let height: Point = |at| Some((at.tick as f64, at.z?));
        let speed: Point = |at| Some((at.tick as f64, at.speed?));
        let path: Point = |at| at.x.zip(at.y);
        vec![
            chart("Height", "tick", "z, units", height),
            chart("Speed", "tick", "horizontal, units a second", speed),
            chart("Path from above", "x, units", "y, units", path).undistorted(),
        ]
    }
}

fn played(run: &Run) -> Vec<Sample> {
    let sample = |tick| {
        let origin = run.origin(tick).as_dvec3();
        Sample::new(
            tick,
            [origin.x, origin.y, origin.z, run.speed(tick).into()].map(Some),
        )
    };
    (0..=run.ticks.len()).map(sample).collect()
}

fn samples(recording: &Recording, run: &Run) -> Vec<Sample> {
    let columns = ["x", "y", "z", "vx", "vy"].map(|name| run.column(name).ok());
    let sample = |tick| {
        let [x, y, z, vx, vy] = columns.map(|wanted| {
            let cell = recording
                .state(tick)
                .find(|&(column, _)| Some(column) == wanted);
            cell.map(|(_, value)| value).and_then(Value::number)
        });
        Sample::new(tick, [x, y, z, vx.zip(vy).map(|(vx, vy)| vx.hypot(vy))])
    };
    (1..=recording.commands.len()).map(sample).collect()
}

impl Expectation {
    /// The positions and speeds that it gives as numbers, each on the tick that it is about.
    fn samples(&self, timeline: &Timeline) -> Vec<Sample> {
        let run = timeline.run;
        let Ok(Ok(Found { ticks, .. })) = self.span.find(timeline) else {
            return Vec::new();
        };
        let wanted = |names: &[&str]| {
            self.checks.iter().find_map(|(_, check)| match check {
                Check::Value(measure, bound) if names.contains(&&*measure.to_string()) => {
                    Bound::read(bound, Kind::Float).ok()?.middle()
                }
                _ => None,
            })
        };
        let peak = |of: &dyn Fn(usize) -> f32| {
            let tick = ticks.clone().rev().max_by(|&a, &b| of(a).total_cmp(&of(b)));
            Sample {
                tick: tick.unwrap_or(0),
                ..Sample::default()
            }
        };
        let floor = f64::from(run.origin(ticks.start() - 1).z);
        let top = wanted(&["apex"])
            .map(|apex| floor + apex)
            .or(wanted(&["max.z"]));
        let last = ["x", "y", "z", "speed"].map(|name| wanted(&[name]));
        let mut samples = vec![Sample::new(*ticks.end(), last)];
        if top.is_some() {
            samples.push(Sample {
                z: top,
                ..peak(&|tick| run.origin(tick).z)
            });
        }
        if let speed @ Some(_) = wanted(&["top_speed", "max.speed"]) {
            samples.push(Sample {
                speed,
                ..peak(&|tick| run.speed(tick))
            });
        }
        samples
    }
}

//! A run's path, speed and height, over what was expected of them.

use strafekit_core::Value;

use crate::{Chart, Evidence, Mark, Recording, Result, Run, Trial};

/// What is known of one tick.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sample {
    pub tick: usize,
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub z: Option<f64>,
    pub speed: Option<f64>,
}

type Point = fn(&Sample) -> Option<(f64, f64)>;

impl Trial {
    /// Charts of a run of this trial: its height, its speed and its path from above. Each is drawn
    /// over the recording's, or with the values that the case expects.
    ///
    /// # Errors
    /// If the recording cannot be read.
    pub fn charts(&self, run: &Run, ruleset: &str) -> Result<Vec<Chart>> {
        let sample = |tick| {
            let origin = run.origin(tick).as_dvec3();
            let [x, y, z, speed] = [origin.x, origin.y, origin.z, run.speed(tick).into()].map(Some);
            Sample {
                tick,
                x,
                y,
                z,
                speed,
            }
        };
        let played: Vec<_> = (0..=run.ticks.len()).map(sample).collect();
        let (recorded, expected) = match &self.scene.evidence {
            Evidence::Recorded(place, _) => {
                let recording = Recording::read(place, run.engine, &run.columns)?;
                (samples(&recording, run), Vec::new())
            }
            Evidence::Authored(program) => (Vec::new(), program.samples(run, ruleset)),
        };
        let row = self.scene.row.as_ref().map(|row| format!(" ({row})"));
        let chart = |title: &str, x_label, y_label, point: Point| {
            Chart::new(
                &format!("{title}{}", row.as_deref().unwrap_or_default()),
                x_label,
                y_label,
            )
            .with("recorded", Mark::Band, recorded.iter().filter_map(point))
            .with("this run", Mark::Line, played.iter().filter_map(point))
            .with("expected", Mark::Dots, expected.iter().filter_map(point))
        };
        Ok(vec![
            chart("Height", "tick", "z, units", |at| {
                Some((at.tick as f64, at.z?))
            }),
            chart("Speed", "tick", "horizontal, units a second", |at| {
                Some((at.tick as f64, at.speed?))
            }),
            chart("Path from above", "x, units", "y, units", |at| {
                at.x.zip(at.y)
            })
            .undistorted(),
        ])
    }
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
        let speed = vx.zip(vy).map(|(vx, vy)| vx.hypot(vy));
        Sample {
            tick,
            x,
            y,
            z,
            speed,
        }
    };
    (1..=recording.commands.len()).map(sample).collect()
}

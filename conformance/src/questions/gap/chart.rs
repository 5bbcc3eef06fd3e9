//! A crossing, drawn.

use strafekit_core::{Value, Vec3};

use super::{Crossing, Survey};
use crate::format::{Chart, Mark, profile};
use crate::play::Run;
use crate::source::Result;

/// How much of each block is shown beyond the player, in units.
const SHOWN: f32 = 48.0;

impl Survey<'_> {
    /// A crossing over its blocks from the side and from above, and its speed.
    ///
    /// # Errors
    /// If the ruleset fails.
    pub fn charts(&self, crossing: &Crossing) -> Result<Vec<Chart>> {
        let run = self.replay(crossing)?;
        let Crossing {
            technique,
            skill,
            width,
            ..
        } = crossing;
        let title = format!(
            "{technique}, {skill}, over {width} units: {}, {} ms",
            self.ruleset(),
            self.msec
        );
        let speed = |tick: usize| (tick as f64, f64::from(run.speed(tick)));
        let last_before = crossing.take_off_tick - 1;
        Ok(vec![
            from_the_side(&title, crossing, &run),
            from_above(crossing, &run),
            Chart::new("speed", "tick", "units a second")
                .with(
                    "flight",
                    Mark::Line,
                    (last_before..=crossing.landing_tick).map(speed),
                )
                .with("run-up", Mark::Line, (0..=last_before).map(speed)),
        ])
    }
}

fn from_the_side(title: &str, crossing: &Crossing, run: &Run) -> Chart {
    let player_box = |tick| {
        let ducked = run.value(tick, "ducked") == Value::Flag(true);
        let bounds = profile(run.engine).player_box(ducked);
        (run.origin(tick) + bounds.min, run.origin(tick) + bounds.max)
    };
    let outline = |(min, max): (Vec3, Vec3)| {
        [
            (min.x, min.z),
            (max.x, min.z),
            (max.x, max.z),
            (min.x, max.z),
            (min.x, min.z),
        ]
        .map(point)
    };
    let feet = |tick| point((run.origin(tick).x, player_box(tick).0.z));
    let (first, last) = (crossing.take_off_tick - 1, crossing.landing_tick);
    let (width, floor, top) = (
        crossing.width,
        crossing.blocks.floor(),
        crossing.blocks.height(),
    );
    let ground = [
        (run.origin(first).x.min(0.0) - SHOWN, 0.0),
        (0.0, 0.0),
        (0.0, floor),
        (width, floor),
        (width, top),
        (run.origin(last).x.max(width) + SHOWN, top),
    ];
    Chart::new(title, "x", "z")
        .with("blocks", Mark::Band, ground.map(point))
        .with("feet", Mark::Line, (first..=last).map(feet))
        .with("take-off", Mark::Line, outline(player_box(first)))
        .with("landing", Mark::Line, outline(player_box(last)))
        .undistorted()
}

fn from_above(crossing: &Crossing, run: &Run) -> Chart {
    let at = |tick| point((run.origin(tick).x, run.origin(tick).y));
    let (first, last) = (crossing.take_off_tick - 1, crossing.landing_tick);
    let ys = || (0..=last).map(|tick| run.origin(tick).y);
    let ends = [
        ys().fold(f32::MAX, f32::min) - SHOWN,
        ys().fold(f32::MIN, f32::max) + SHOWN,
    ];
    let edge = |x| ends.map(|y| point((x, y)));
    Chart::new("from above", "x", "y")
        .with("near edge", Mark::Band, edge(0.0))
        .with("far edge", Mark::Band, edge(crossing.width))
        .with("flight", Mark::Line, (first..=last).map(at))
        .with("run-up", Mark::Line, (0..=first).map(at))
        .undistorted()
}

fn point((x, y): (f32, f32)) -> (f64, f64) {
    (x.into(), y.into())
}

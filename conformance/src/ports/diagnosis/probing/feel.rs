//! The figures that a player feels, for the port and for the original.

use strafekit_core::{Engine, Vec3};

use super::probe::SETTLING_TICKS;
use super::{Probe, Rig};
use crate::format::authored::Button::{Duck, Forward, Jump, Left, Right};
use crate::play::Run;
use crate::ports::diagnosis::findings::Feel;
use crate::source::Result;

/// Long enough to reach full speed, to stop, or to come down from a jump, in milliseconds.
const LONG_MS: i32 = 1400;
/// The share of the top speed that counts as full speed.
const FULL_SPEED: f32 = 0.95;
/// A fall that is timed, in units.
const DROP: f32 = 200.0;

/// A figure's name, its unit, and how to read it from a run.
type Figure = (&'static str, &'static str, fn(&Run) -> f32);

/// Plays the same inputs through both. A figure is left out if the port cannot play its probe.
pub(crate) fn feel(
    rig: &Rig,
    original: impl Fn(&Probe) -> Result<Run>,
    port: impl Fn(&Probe) -> Result<Option<Run>>,
) -> Result<Vec<Feel>> {
    let mut rows = Vec::new();
    for (probe, figures) in figures(rig) {
        let Some(ported) = port(&probe)? else {
            continue;
        };
        let original = original(&probe)?;
        let row =
            |(name, unit, read): Figure| Feel::new(name, unit, read(&original), read(&ported));
        rows.extend(figures.into_iter().map(row));
    }
    Ok(rows)
}

fn figures(rig: &Rig) -> Vec<(Probe, Vec<Figure>)> {
    let standing = |title| rig.probe(title).settled();
    let running = |title| rig.probe(title).moving(Vec3::X * rig.run_speed);
    let flying = running("a strafe").raised(1000.0);
    let strafe = match rig.engine {
        Engine::Quake3 => flying.turn(&[Forward, Left], 84, 0.35),
        Engine::GoldSrc => flying.turn(&[Left], 67, 2.0),
    };
    let ducked = rig.probe("walking ducked").ducked();
    vec![
        (
            standing("a jump").hold(&[Jump], 1).hold_for(&[], LONG_MS),
            vec![
                ("jump height", "u", jump_height),
                ("jump time", "ms", jump_time),
            ],
        ),
        (
            rig.probe("a fall")
                .raised(DROP * 2.0)
                .hold_for(&[], LONG_MS),
            vec![("time to fall 200 u", "ms", fall_time)],
        ),
        (
            standing("a run").hold_for(&[Forward], LONG_MS),
            vec![
                ("run speed", "ups", last_speed),
                ("time to full speed", "ms", run_up_time),
            ],
        ),
        (
            standing("a run on two keys").hold_for(&[Forward, Right], LONG_MS),
            vec![("diagonal speed", "ups", last_speed)],
        ),
        (
            ducked.hold_for(&[Duck, Forward], LONG_MS),
            vec![("ducked speed", "ups", last_speed)],
        ),
        (
            running("a stop").hold_for(&[], LONG_MS),
            vec![
                ("stopping distance", "u", distance),
                ("stopping time", "ms", stopping_time),
            ],
        ),
        (
            running("a hop").settled().hold(&[Jump], 1),
            vec![("speed kept by a hop", "%", kept_by_hop)],
        ),
        (strafe, vec![("gain of one strafe", "ups", gain)]),
    ]
}

/// The milliseconds from a tick until a value first comes down to 0, or else until the run ends.
fn time_until(run: &Run, from: usize, left: impl Fn(usize) -> f32) -> f32 {
    let last = run.ticks.len();
    let ticks = match (from + 1..=last).find(|&tick| left(tick) <= 0.0 && left(tick - 1) > 0.0) {
        Some(tick) => tick as f32 + left(tick) / (left(tick - 1) - left(tick)),
        None => last as f32,
    };
    (ticks - from as f32) * run.ticks[0].command.msec as f32
}

fn above_take_off(run: &Run, tick: usize) -> f32 {
    run.origin(tick).z - run.origin(SETTLING_TICKS).z
}

fn jump_height(run: &Run) -> f32 {
    let heights = (SETTLING_TICKS..=run.ticks.len()).map(|tick| above_take_off(run, tick));
    heights.fold(0.0, f32::max)
}

fn jump_time(run: &Run) -> f32 {
    /// A ground probe may end a fall anywhere below this, in units.
    const NEARLY_DOWN: f32 = 4.0;
    time_until(run, SETTLING_TICKS, |tick| {
        above_take_off(run, tick) - NEARLY_DOWN
    })
}

fn fall_time(run: &Run) -> f32 {
    time_until(run, 0, |tick| run.origin(tick).z - run.origin(0).z + DROP)
}

fn last_speed(run: &Run) -> f32 {
    run.speed(run.ticks.len())
}

fn run_up_time(run: &Run) -> f32 {
    let full = last_speed(run) * FULL_SPEED;
    time_until(run, SETTLING_TICKS, |tick| full - run.speed(tick))
}

fn distance(run: &Run) -> f32 {
    run.origin(run.ticks.len()).x - run.origin(0).x
}

fn stopping_time(run: &Run) -> f32 {
    /// Slower than this looks like standing, in units a second.
    const STILL: f32 = 10.0;
    time_until(run, 0, |tick| run.speed(tick) - STILL)
}

fn kept_by_hop(run: &Run) -> f32 {
    100.0 * last_speed(run) / run.speed(SETTLING_TICKS).max(1.0)
}

fn gain(run: &Run) -> f32 {
    last_speed(run) - run.speed(0)
}

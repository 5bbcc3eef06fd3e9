//! Constants that decide between two outcomes, found by halving the range in which a port changes.

use std::sync::Arc;

use strafekit_core::{Description, Engine, Vec3, vec3};

use super::list::{block, on_slope, two_jumps};
use super::probe::SETTLING_TICKS;
use super::{Probe, Rig, Subject};
use crate::format::authored::Button::{Forward, Jump};
use crate::format::profile;
use crate::play::Run;
use crate::ports::diagnosis::constants::*;
use crate::source::Result;

/// Enough to narrow each range to a thousandth of the value in it.
const HALVINGS: usize = 14;
/// A GoldSrc tick in which a player hardly moves, in milliseconds.
const SHORT_TICK_MS: i32 = 2;

/// Which of the two outcomes a run has.
type Test = Arc<dyn Fn(&Run) -> bool + Send + Sync>;

/// Where a port changes from one outcome to the other.
pub(crate) struct Boundary {
    pub constant: &'static Constant,
    /// A probe that is just on it.
    pub probe: Probe,
    pub test: Test,
    /// The values of the constant that are worth trying.
    pub range: [f32; 2],
}

/// Probes that differ in one number, such as the height of a step.
struct Series<'a> {
    constant: &'static Constant,
    probe: Box<dyn Fn(f32) -> Probe + 'a>,
    test: Test,
    /// Of that number.
    range: [f32; 2],
    /// The constant is about that number divided by this.
    scale: f32,
    /// How near to the boundary a port is held to a model, as a share of the number.
    margin: f32,
}

impl Boundary {
    /// The number within a range at which an outcome changes, if it does.
    pub fn locate<E>(
        [mut low, mut high]: [f32; 2],
        mut outcome: impl FnMut(f32) -> Result<Option<bool>, E>,
    ) -> Result<Option<f32>, E> {
        let Some(at_low) = outcome(low)? else {
            return Ok(None);
        };
        if outcome(high)? != Some(!at_low) {
            return Ok(None);
        }
        for _ in 0..HALVINGS {
            let middle = (low * high).sqrt();
            match outcome(middle)? == Some(at_low) {
                true => low = middle,
                false => high = middle,
            }
        }
        Ok(Some((low * high).sqrt()))
    }
}

/// The port's boundaries, and probes on both sides of each and of the original's.
pub(crate) fn boundaries(
    subject: &Subject,
    rig: &Rig,
    ruleset: &Description,
) -> Result<(Vec<Boundary>, Vec<Probe>)> {
    let (mut found, mut probes) = (Vec::new(), Vec::new());
    let mut all = vec![run_speed(rig), steps(rig), slopes(rig), double_jump(rig)];
    if rig.engine == Engine::GoldSrc {
        all.extend([ground_reach(rig), lift_off(rig), hop_cap(rig, subject)?]);
    }
    all.retain(|series| series.constant.cvar(ruleset).is_some());
    for series in all {
        let probe = |number| (series.probe)(number).measuring(series.constant);
        let in_port = Boundary::locate(series.range, |number| {
            let run = subject.play(&probe(number));
            run.map(|run| run.map(|run| (series.test)(&run)))
        })?;
        let in_original = Boundary::locate(series.range, |number| {
            let run = subject.original_trial(&probe(number))?.run();
            run.map(|run| Some((series.test)(&run)))
        })?;
        let sides =
            |number: f32| [-6.0, -1.0, 1.0, 6.0].map(|it| number * (1.0 + it * series.margin));
        let numbers = in_port.into_iter().chain(in_original).flat_map(sides);
        probes.extend(numbers.chain(series.range).map(probe));
        found.extend(in_port.map(|number| Boundary {
            constant: series.constant,
            probe: probe(number),
            test: Arc::clone(&series.test),
            range: [0.5, 2.0].map(|share| share * number / series.scale),
        }));
    }
    Ok((found, probes))
}

/// A weak acceleration never reaches the run speed, so this comes to it from above.
fn run_speed(rig: &Rig) -> Series<'_> {
    /// Between the motion and the view, in degrees. Friction keeps the direction, and a gain turns it.
    const ANGLE: f32 = 20.0;
    /// About how much faster than the run speed a player starts who is down to it on the last tick.
    const HEAD_START: f32 = 1.3;
    Series {
        constant: &RUN_SPEED,
        probe: Box::new(|speed| {
            let probe = rig.probe("running at full speed").facing(ANGLE);
            probe.moving(Vec3::X * speed).settled().hold(&[Forward], 1)
        }),
        test: Arc::new(|run| run.origin(SETTLING_TICKS + 1).y.abs() > 1e-5),
        range: [rig.run_speed / 4.0, rig.run_speed * 6.0],
        scale: HEAD_START,
        margin: 0.002,
    }
}

fn steps(rig: &Rig) -> Series<'_> {
    const DISTANCE: f32 = 7.0;
    Series {
        constant: &STEP_HEIGHT,
        probe: Box::new(|height| {
            let probe = rig.probe("walking into a step");
            let probe = probe.with(block(rig, DISTANCE, height));
            probe.moving(vec3(250.0, 0.0, 0.0)).hold(&[Forward], 7)
        }),
        test: Arc::new(|run| run.origin(run.ticks.len()).z > run.origin(0).z + 1.5),
        range: [3.0, 64.0],
        scale: 1.0,
        margin: 0.009,
    }
}

fn slopes(rig: &Rig) -> Series<'_> {
    Series {
        constant: &WALKABLE,
        probe: Box::new(|z| on_slope(rig, rig.probe("standing on a slope"), z).hold(&[], 6)),
        test: Arc::new(|run| run.speed(run.ticks.len()) > 4.0),
        range: [0.3, 0.95],
        scale: 1.0,
        margin: 0.003,
    }
}

fn double_jump(rig: &Rig) -> Series<'_> {
    /// A double jump gains more than this, in units a second.
    const LEAST_GAIN: f32 = 20.0;
    let gain = |run: &Run| run.velocity(run.ticks.len()).z - run.velocity(SETTLING_TICKS + 1).z;
    Series {
        constant: &DOUBLE_JUMP_TIME,
        probe: Box::new(|pause_ms| two_jumps(rig, 0, pause_ms as i32)),
        test: Arc::new(move |run| gain(run) > LEAST_GAIN),
        range: [220.0, 1000.0],
        scale: 1.0,
        margin: 0.009,
    }
}

/// The first tick, unless a port spends that settling.
fn first_move(run: &Run) -> usize {
    let is_still = (run.origin(1), run.velocity(1)) == (run.origin(0), run.velocity(0));
    1 + usize::from(is_still)
}

fn ground_reach(rig: &Rig) -> Series<'_> {
    /// Of a player's height above the floor. It is more than so short a fall makes, and leaves room for another gap.
    const PULLED_DOWN: f32 = 0.4;
    let rest = profile(rig.engine).standing_height;
    let left = move |run: &Run| (run.origin(first_move(run)).z - rest) / (run.origin(0).z - rest);
    Series {
        constant: &GROUND_REACH,
        probe: Box::new(|height| {
            let probe = rig.probe("starting just above the floor");
            probe.ticking(SHORT_TICK_MS).raised(height).hold(&[], 2)
        }),
        test: Arc::new(move |run| left(run) < 1.0 - PULLED_DOWN),
        range: [0.45, 32.0],
        scale: 1.0,
        margin: 0.008,
    }
}

fn lift_off(rig: &Rig) -> Series<'_> {
    Series {
        constant: &LIFT_OFF_SPEED,
        // So short a tick leaves the floor within the ground probe's reach.
        probe: Box::new(|speed| {
            let probe = rig
                .probe("starting with an upward speed")
                .ticking(SHORT_TICK_MS);
            probe.moving(Vec3::Z * speed).hold(&[], 2)
        }),
        test: Arc::new(|run| run.velocity(first_move(run)).z > 1.0),
        range: [20.0, 600.0],
        scale: 1.0,
        margin: 0.008,
    }
}

fn hop_cap<'a>(rig: &'a Rig, subject: &Subject) -> Result<Series<'a>> {
    let hop = |speed: f32| {
        let probe = rig.probe("a fast hop").moving(Vec3::X * speed);
        probe.settled().hold(&[Jump], 1)
    };
    let kept = |run: &Run| run.speed(SETTLING_TICKS + 1) / run.speed(SETTLING_TICKS);
    let slow = rig.run_speed * 0.7;
    // Friction on the tick of the jump takes the same share at any speed.
    let uncapped = subject.play(&hop(slow))?.map_or(1.0, |run| kept(&run));
    Ok(Series {
        constant: &HOP_CAP,
        probe: Box::new(hop),
        test: Arc::new(move |run| kept(run) < uncapped * 0.998),
        range: [slow, rig.run_speed * 4.0],
        scale: rig.run_speed,
        margin: 0.008,
    })
}

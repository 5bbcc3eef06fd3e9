//! Telling a bug from the rounding of a port that need not match every bit.
//!
//! Near a threshold, the last bit decides between two quite different runs. The original shows
//! where that is so, when it is played again with errors of that size.

use strafekit_core::{Command, Value};

use super::Fault;
use super::generate::Dice;
use super::reference::{Reference, compared_columns, is_loose};
use crate::format::{Comparison, extremes, is_near, profile};
use crate::judge::Divergence;
use crate::play::{Playback, Trial};
use crate::source::Result;

/// How many runs with rounding errors must agree for a result to count as stable.
const NOISY_RUNS: u64 = 40;
/// The greatest of those errors, as a share of the number or of the vector's size.
const NOISE: f32 = 3.0 * f32::EPSILON;
/// A smaller vector has the errors of one of this size, since a tick adds such numbers to it.
const LEAST_NOISY_SIZE: f32 = 100.0;
/// How many times greater than what rounding does a port's error must be.
const CLEARLY: f32 = 10.0;
/// What rounding may do, in margins. However great the port's error, more is a threshold at work.
const ALLOWED: (f32, f32) = (0.3, 30.0);

/// Whether bits need not match, and rounding errors move the original about as far as the port is off.
pub(super) fn is_within_rounding(reference: &Reference, fault: &Fault) -> Result<bool> {
    match fault {
        Fault::Differs(divergence) if is_loose(reference.comparison) => {
            let error = in_margins(divergence, reference.comparison);
            let allowed = (error / CLEARLY).clamp(ALLOWED.0, ALLOWED.1);
            Ok(!is_stable(reference, allowed)?)
        }
        _ => Ok(false),
    }
}

/// How many times its margin the wrong value is off. One that has no margin counts as 1.
fn in_margins(divergence: &Divergence, comparison: Comparison) -> f32 {
    let [expected, actual] = [&divergence.expected, &divergence.actual].map(|it| it.parse::<f32>());
    let error = expected.ok().zip(actual.ok()).map(|(a, b)| (a - b).abs());
    let error = error.map(|it| it / comparison.margin(&divergence.field));
    error.filter(|it| it.is_finite()).unwrap_or(1.0)
}

/// Whether every noisy run stays within `scale` times the margins.
fn is_stable(reference: &Reference, scale: f32) -> Result<bool> {
    let (run, comparison) = (&reference.run, reference.comparison);
    let margin = |at: usize| (at, comparison.margin(&run.columns[at].name) * scale);
    let margins = Vec::from_iter(compared_columns(run, comparison).into_iter().map(margin));
    for number in 0..NOISY_RUNS {
        let mut dice = Dice::new(0, number);
        let mut playback = with_noisy_rates(&reference.trial, &mut dice).begin()?;
        for tick in &run.ticks {
            step_noisily(&mut playback, tick.command, &mut dice)?;
            let is_close = |&(at, margin): &(usize, f32)| {
                is_near(tick.state[at], playback.state()[at], margin)
            };
            if !margins.iter().all(is_close) {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

fn noisy(number: f32, dice: &mut Dice) -> f32 {
    number * (1.0 + dice.between(-NOISE, NOISE))
}

/// A player who starts from rest has no velocity to disturb, but can still land on a threshold.
fn with_noisy_rates(trial: &Trial, dice: &mut Dice) -> Trial {
    let mut changed = trial.clone();
    for &name in extremes(trial.engine()).rates {
        if let Some(Value::Float(rate)) = trial.cvar(name) {
            changed.cvars.retain(|(other, _)| other != name);
            changed
                .cvars
                .push((name.to_owned(), Value::Float(noisy(rate, dice))));
        }
    }
    changed
}

fn step_noisily(playback: &mut Playback, mut command: Command, dice: &mut Dice) -> Result<()> {
    let (run, tick) = (&playback.run, playback.played());
    let mut whole_inputs = profile(run.engine).whole_inputs.iter();
    if whole_inputs.all(|&(name, _)| name != "forward") {
        (command.forward, command.right) =
            (noisy(command.forward, dice), noisy(command.right, dice));
    }
    let vectors = [
        (run.origin(tick), ["x", "y", "z"]),
        (run.velocity(tick), ["vx", "vy", "vz"]),
    ];
    for (vector, names) in vectors {
        let size = vector.abs().max_element().max(LEAST_NOISY_SIZE);
        let disturbed = vector + dice.scatter() * size * NOISE;
        for (name, part) in names.into_iter().zip(disturbed.to_array()) {
            playback.overwrite(playback.run.column(name)?, Value::Float(part))?;
        }
    }
    playback.step(command)
}

//! From the ticks of one jump to its figures.

use std::cmp::Ordering;

use strafekit_core::{Command, Engine, Vec3};

use super::{JumpSample, JumpSite, JumpStats, JumpType, Landing, StrafeStats};
use crate::format::profile;

/// Feet that rest on one floor differ in height by less than this, in units.
const RESTING_SLACK: f32 = 0.5;
/// A jump out of the air, such as a JumpBug, has its floor within this, in units.
const GROUND_REACH: f32 = 2.0;
/// From this depth on, a pit makes a long jump a high jump, in units.
pub(crate) const HIGH_JUMP_DEPTH: f32 = 69.0;

#[derive(Clone, Debug)]
pub(super) struct Flight {
    kind: JumpType,
    tick: usize,
    /// The tick before the jump, the jump's own, and all since.
    samples: Vec<JumpSample>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Landed,
    /// The next tick finds ground and jumps off it, so no tick ends on the ground.
    JumpedAgain,
    Interrupted,
}

impl Flight {
    pub fn new(kind: JumpType, tick: usize, before: JumpSample, first: JumpSample) -> Self {
        let samples = vec![before, first];
        Self {
            kind,
            tick,
            samples,
        }
    }

    pub fn push(&mut self, sample: JumpSample) {
        self.samples.push(sample);
    }

    pub fn stats(&self, end: End, engine: Engine, site: &JumpSite) -> JumpStats {
        let game = profile(engine);
        let all = &self.samples[..];
        let (start, last) = (&all[0], &all[all.len() - 1]);
        let feet = |it: &JumpSample, ducked| it.origin.z - game.rest_height(ducked);
        let floor = feet(start, start.ducked && (start.on_ground || all[1].ducked));
        let rise = feet(last, last.ducked && end != End::JumpedAgain) - floor;
        let slack = match start.on_ground && last.on_ground {
            true => RESTING_SLACK,
            false => GROUND_REACH,
        };
        let is_miss = game.has_kz_statistics && self.kind != JumpType::Ladder && rise < -slack;
        let landing = match end {
            End::Interrupted if !is_miss => Landing::CutShort,
            _ if rise < -slack => Landing::Below,
            _ if rise > slack => Landing::Above,
            _ => Landing::Level,
        };

        let last_above = all.iter().rposition(|it| feet(it, it.ducked) >= floor);
        let (measured, touchdown) = match last_above.filter(|_| is_miss) {
            Some(above) if above + 1 < all.len() => {
                let measured = &all[..above + 2];
                let level = floor + game.rest_height(all[above].ducked);
                (measured, touchdown(measured, level))
            }
            _ if end == End::Landed => (all, touchdown(all, last.origin.z)),
            _ => (all, last.origin),
        };
        let takeoff = start.origin;
        let far_floor = if is_miss { floor } else { floor + rise };
        let (allowance, gap) = match self.kind {
            JumpType::Ladder => (site.ladder_thickness(takeoff, engine), None),
            _ => {
                let feet = [takeoff.with_z(floor), touchdown.with_z(far_floor)];
                (game.jump_allowance, site.gap(feet, engine))
            }
        };
        let is_high = game.has_kz_statistics
            && self.kind == JumpType::Long
            && gap.is_some_and(|gap| gap.depth >= HIGH_JUMP_DEPTH);
        let aloft = &measured[..measured.len() - usize::from(landing != Landing::CutShort)];
        let heights = all.iter().map(|it| it.origin.z - takeoff.z);
        JumpStats {
            kind: if is_high { JumpType::High } else { self.kind },
            tick: self.tick,
            ticks: all.len() - 1,
            landing,
            takeoff,
            touchdown,
            distance: (touchdown - takeoff).truncate().length() + allowance,
            height: heights.fold(0.0, f32::max),
            rise,
            prestrafe: start.speed(),
            top_speed: aloft.iter().map(JumpSample::speed).fold(0.0, f32::max),
            sync: sync(measured),
            strafes: strafes(measured, aloft.len(), engine),
            edge: gap.map(|gap| gap.edge),
            block: gap.and_then(|gap| gap.width),
            is_boosted: measured[1..].iter().any(|it| it.is_pushed),
        }
    }
}

/// Where the origin comes down to `level` in the last of these ticks. A player slides on for the
/// rest of that tick, so its own origin is too far, unless the player was pulled down early.
fn touchdown(samples: &[JumpSample], level: f32) -> Vec3 {
    let last = samples[samples.len() - 1].origin;
    let [takeoff, .., earlier, before, _] = samples else {
        return last;
    };
    // Taken from the fall itself, so that it is right under any cvar, trigger or mod.
    let gravity = ((earlier.velocity.z - before.velocity.z) / before.seconds()).max(0.0);
    let (drop, vz) = (before.origin.z - level, before.velocity.z);
    let seconds = 2.0 * drop / ((vz * vz + 2.0 * gravity * drop).sqrt() - vz);
    let foreseen = (before.origin + before.velocity * seconds).with_z(level);
    let reach = |point: Vec3| (point - takeoff.origin).truncate().length();
    match seconds >= 0.0 && reach(foreseen) < reach(last) {
        true => foreseen,
        false => last,
    }
}

/// The percentage of the ticks after the first on which the speed rises.
fn sync(samples: &[JumpSample]) -> u8 {
    let gains = samples
        .windows(2)
        .filter(|it| it[1].speed() > it[0].speed());
    (gains.count() * 100 / (samples.len() - 1)) as u8
}

/// Gains and losses count only among the first `aloft` samples.
fn strafes(samples: &[JumpSample], aloft: usize, engine: Engine) -> Vec<StrafeStats> {
    let (mut starts, mut held) = (Vec::new(), None);
    for (pair, at) in samples.windows(2).zip(1..) {
        let key = strafe_key(&pair[1].command, engine);
        if key.is_some() && key != held && pair[1].command.yaw != pair[0].command.yaw {
            starts.push(at);
            held = key;
        }
    }
    let ends = starts.iter().skip(1).copied().chain([samples.len()]);
    let fastest =
        |samples: &[JumpSample]| samples.iter().map(JumpSample::speed).fold(0.0, f32::max);
    let mut top_speed = fastest(&samples[..starts.first().copied().unwrap_or(0)]);
    let strafe = |(&start, end): (&usize, usize)| {
        let counted = &samples[start - 1..end.min(aloft)];
        let gain = (fastest(counted) - top_speed).max(0.0);
        top_speed = top_speed.max(fastest(counted));
        let falls = counted.windows(2).map(|it| it[0].speed() - it[1].speed());
        StrafeStats {
            ticks: end - start,
            gain,
            loss: falls.fold(0.0, |sum, fall| sum + fall.max(0.0)),
            sync: sync(&samples[start - 1..end]),
        }
    };
    starts.iter().zip(ends).map(strafe).collect()
}

/// The one direction key that a command strafes with, as its signs forward and to the right.
/// In Quake 3 a side key counts with forward too, since that is how VQ3 is played.
fn strafe_key(command: &Command, engine: Engine) -> Option<[Ordering; 2]> {
    use Ordering::Equal;
    let signs = [command.forward, command.right].map(|it| it.partial_cmp(&0.0).unwrap_or(Equal));
    match signs {
        [Equal, Equal] => None,
        [Equal, _] | [_, Equal] => Some(signs),
        [_, side] => (!profile(engine).has_kz_statistics).then_some([Equal, side]),
    }
}

//! What the player did, read from the demo alone.

use std::collections::{BTreeMap, BTreeSet};

use strafekit_core::Engine;

use crate::format::demo::{Demo, Frame};
use crate::format::{Given, Trick, profile};
use crate::play::JumpStats;

/// A jump after at most this many ticks on the ground is a part of what came before.
const MOST_GROUND_TICKS: usize = 5;
/// How far letting go of a duck at once lifts a GoldSrc player, in units.
const DOUBLE_DUCK_LIFT: std::ops::Range<f32> = 17.0..19.0;
/// A fall from this speed up is a real one, in units a second.
const FALLING: f32 = 50.0;

/// One jump, from the last tick before it to the landing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Jump {
    /// The tick on which it was made, from 1.
    pub tick: usize,
    /// The horizontal speed just before it.
    pub takeoff_speed: f32,
    /// The highest horizontal speed, from the take-off on.
    pub top_speed: f32,
    /// How far the origin went on the level, in units.
    pub distance: f32,
    /// How far the origin rose at most, in units.
    pub height: f32,
    /// How many ticks it lasted.
    pub ticks: usize,
    /// Whether it was measured to its end. A teleport, a death or the demo's end cuts it short.
    pub lands: bool,
    /// Whether a hit pushed the player on the way.
    pub is_boosted: bool,
}

/// A player's jumps, speeds and tricks.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Feats {
    /// Every jump, in order, but for one that is teleported on its first tick.
    pub jumps: Vec<Jump>,
    /// The same jumps, measured as players do.
    pub jump_stats: Vec<JumpStats>,
    /// The highest horizontal speed.
    pub top_speed: f32,
    /// The mean horizontal speed while moving.
    pub mean_speed: f32,
    /// Each trick's name, and the ticks on which it was completed.
    pub tricks: BTreeMap<&'static str, BTreeSet<usize>>,
}

/// How a player last left the ground.
#[derive(Clone, Copy)]
enum Takeoff {
    Jump,
    DoubleDuck,
    Other,
}

impl Feats {
    pub(super) fn of(demo: &Demo) -> Self {
        let playing = demo.frames.iter().filter(|frame| !frame.is_out_of_play);
        let moving = playing.map(Frame::speed).filter(|&speed| speed > 0.0);
        let sum: f64 = moving.clone().map(f64::from).sum();
        let takes_off = |&at: &usize| {
            demo.frames[at].jumped && is_unbroken(&demo.frames[at - 1], &demo.frames[at])
        };
        let jumps = (1..demo.ticks()).filter(takes_off);
        let mut feats = Self {
            jumps: jumps.map(|at| Jump::at(&demo.frames, at)).collect(),
            jump_stats: Vec::new(),
            top_speed: moving.clone().fold(0.0, f32::max),
            mean_speed: (sum / moving.count().max(1) as f64) as f32,
            tricks: BTreeMap::new(),
        };
        feats.find_tricks(demo);
        feats
    }

    pub(super) fn note(&mut self, trick: &'static str, tick: usize) {
        self.tricks.entry(trick).or_default().insert(tick);
    }

    /// Those that show without a world. The rest come from the ticks that are reproduced.
    fn find_tricks(&mut self, demo: &Demo) {
        let (mut takeoff, mut ground_ticks) = (Takeoff::Other, 0);
        for (pair, tick) in demo.frames.windows(2).zip(2..) {
            let (before, now) = (&pair[0], &pair[1]);
            if before.is_out_of_play || now.is_out_of_play {
                takeoff = Takeoff::Other;
                continue;
            }
            let is_double_duck = profile(demo.engine).has_duck_jumps && double_ducks(before, now);
            ground_ticks += usize::from(before.on_ground);
            let follows = now.jumped && ground_ticks <= MOST_GROUND_TICKS;
            let seen = [
                ("double_duck", is_double_duck),
                ("bunny_hop", follows && matches!(takeoff, Takeoff::Jump)),
                (
                    "count_jump",
                    follows && matches!(takeoff, Takeoff::DoubleDuck),
                ),
            ];
            let seen = seen.into_iter().chain(sudden(demo.engine, before, now));
            for (trick, _) in seen.filter(|&(_, is_seen)| is_seen) {
                self.note(trick, tick);
            }
            if now.jumped || (before.on_ground && !now.on_ground) {
                ground_ticks = 0;
                takeoff = match (now.jumped, is_double_duck) {
                    (true, _) => Takeoff::Jump,
                    (false, true) => Takeoff::DoubleDuck,
                    (false, false) => Takeoff::Other,
                };
            }
        }
    }
}

/// Whether the player got from one frame to the next by moving.
fn is_unbroken(before: &Frame, now: &Frame) -> bool {
    !before.is_out_of_play && !now.is_out_of_play && !now.is_teleported_from(before)
}

fn double_ducks(before: &Frame, now: &Frame) -> bool {
    let lift = now.origin.z - before.origin.z;
    let leaves = before.on_ground && !now.on_ground && is_unbroken(before, now);
    leaves && !before.ducked && DOUBLE_DUCK_LIFT.contains(&lift)
}

/// The tricks that one tick shows by itself, and whether this one does.
fn sudden(engine: Engine, before: &Frame, now: &Frame) -> [(&'static str, bool); 5] {
    // Across missing frames, a player can go a long way on foot.
    let teleports = match now.given {
        Some(Given::NoInput) => now.is_marked_teleported_from(before),
        _ => now.is_teleported_from(before),
    };
    let was_falling = before.velocity.z < -FALLING;
    let stands_up = before.ducked && !now.ducked && !before.on_ground;
    let has_jumpbug = profile(engine).tricks.contains(&Trick::JumpBug);
    let jumpbug = has_jumpbug && was_falling && stands_up && now.jumped;
    let rebounds = (now.velocity.z + before.velocity.z).abs() <= 1.0;
    let overbounce = was_falling && before.on_ground && rebounds && !now.jumped;
    let double_jump = now.jumped && now.quake3.double_jump;
    [
        ("teleport", teleports),
        ("knockback", now.is_knocked_from(before) && !teleports),
        (Trick::JumpBug.name(), jumpbug),
        (Trick::Overbounce.name(), overbounce),
        (Trick::DoubleJump.name(), double_jump),
    ]
}

impl Jump {
    /// The jump made in the frame at `first`, which is not the demo's first.
    fn at(frames: &[Frame], first: usize) -> Self {
        let goes_on = |pair: &&[Frame]| {
            !pair[0].on_ground && !pair[1].jumped && is_unbroken(&pair[0], &pair[1])
        };
        let last = first + frames[first..].windows(2).take_while(goes_on).count();
        let (from, flight) = (&frames[first - 1], &frames[first..=last]);
        let heights = flight.iter().map(|frame| frame.origin.z - from.origin.z);
        let jumps_again = |next: &Frame| next.jumped && is_unbroken(&frames[last], next);
        Self {
            tick: first + 1,
            takeoff_speed: from.speed(),
            top_speed: flight.iter().map(Frame::speed).fold(from.speed(), f32::max),
            distance: (frames[last].origin - from.origin).truncate().length(),
            height: heights.fold(0.0, f32::max),
            ticks: flight.len(),
            lands: frames[last].on_ground || frames.get(last + 1).is_some_and(jumps_again),
            is_boosted: (first..=last).any(|at| frames[at].is_knocked_from(&frames[at - 1])),
        }
    }
}

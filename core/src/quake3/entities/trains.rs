//! Trains: the movers that go round a route of corners.

use glam::Vec3;

use super::kind::Kind;
use super::movers::{FALLBACK_SPEED, Motion, Mover, Phase};
use super::path::{Path, Segment, travel_ms};
use super::spawn::Spawn;
use crate::quake3::Quake3;
use crate::quake3::game::Game;
use crate::{Hooks, Rules};

/// In units a second.
const LEAST_SPEED: f32 = 1.0;

/// A train's way from one corner to the next.
#[derive(Debug)]
pub struct Leg {
    /// The entity that it starts from.
    corner: usize,
    /// How long the train stays there first.
    wait_s: f32,
    /// `None` for a leg of less than 1 ms in DeFRaG, which divides by that time. The train's origin
    /// is then NaN for good.
    travel: Option<Segment>,
    /// The leg that follows.
    pub next: u16,
}

impl Leg {
    pub fn at_corner(&self) -> Path {
        Path::Resting(self.travel.map_or(Vec3::NAN, |travel| travel.from))
    }

    pub fn under_way(&self) -> Path {
        self.travel.map_or(self.at_corner(), Path::Limited)
    }
}

impl Mover {
    /// A train ignores its `origin`. Its route is found once all entities are there.
    pub(super) fn train(entity: usize) -> Self {
        Self::new(entity, Vec3::ZERO, Motion::Train(Vec::new()))
    }
}

/// The legs of an entity that is a train, unless its chain of corners breaks off.
///
/// The chain may run into a loop that leaves out the first corner. The original hangs on that.
pub(super) fn route(spawns: &[Spawn], train: usize, defrag: bool) -> Vec<Leg> {
    let Spawn { keys, entity, .. } = &spawns[train];
    let is_train = matches!(&entity.kind, Kind::Mover(it) if matches!(it.motion, Motion::Train(_)));
    let mut route = Vec::<Leg>::new();
    let Some(mut corner) = entity.targets.first().copied().filter(|_| is_train) else {
        return route;
    };
    let is_corner = |&at: &usize| matches!(spawns[at].entity.kind, Kind::Corner);
    while let Some(successor) = spawns[corner]
        .entity
        .targets
        .iter()
        .copied()
        .find(is_corner)
    {
        let corner_keys = spawns[corner].keys;
        let speed = corner_keys.number_or("speed", keys.speed(FALLBACK_SPEED));
        let speed = speed.max(LEAST_SPEED);
        let [from, to] = [corner, successor].map(|at| spawns[at].entity.origin);
        let is_lost = defrag && travel_ms(from, to, speed) == 0;
        let corners = route.iter().map(|leg| leg.corner);
        let earlier = corners.chain([corner]).position(|at| at == successor);
        route.push(Leg {
            corner,
            wait_s: corner_keys.number_or("wait", 0.0),
            travel: (!is_lost).then(|| Segment::new(from, to, speed)),
            next: earlier.unwrap_or(route.len() + 1) as u16,
        });
        if earlier.is_some() {
            return route;
        }
        corner = successor;
    }
    Vec::new()
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Puts a train exactly at the start of a leg. The rest of the frame's travel is lost.
    pub(super) fn reach_corner(&mut self, train: &Mover, route: &[Leg], leg: u16) {
        let Leg { corner, wait_s, .. } = route[usize::from(leg)];
        self.fire_targets(corner, None, 0);
        if wait_s == 0.0 {
            return self.set_off(train, Phase::Running(leg), self.now(), None);
        }
        self.place(train, Phase::Waiting(leg), self.now());
        self.schedule(train.entity, wait_s);
    }
}

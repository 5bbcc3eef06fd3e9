//! What all movers share, and those that bob, turn or swing for ever.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Activator;
use super::doors::Door;
use super::keys::Keys;
use super::path::Path;
use super::pushing::{Blocker, Pushed};
use super::trains::Leg;
use crate::quake3::Quake3;
use crate::quake3::game::Game;
use crate::{Bounds, Event, EventKind, Hooks, Rules};

/// What a `speed` of 0 stands for, unless the class has a default for that.
pub const FALLBACK_SPEED: f32 = 100.0;

// The bits of `spawnflags`.
const BOBS_ALONG_X: i32 = 1;
const BOBS_ALONG_Y: i32 = 2;
const ROLLS: i32 = 4;
const PITCHES: i32 = 8;

// The axes of a vector of angles.
const PITCH: Vec3 = Vec3::X;
const YAW: Vec3 = Vec3::Y;
const ROLL: Vec3 = Vec3::Z;

const BOBBING_HEIGHT: f32 = 32.0;
const BOBBING_PERIOD_S: f32 = 4.0;
const SWING_DEGREES: f32 = 30.0;
/// A shorter pendulum swings as if it had this length, in units.
const SHORTEST_PENDULUM: f32 = 8.0;
const TURNS_PER_RADIAN: f32 = 0.159_154_94;

/// What never changes of a brush entity that moves.
#[derive(Debug)]
pub struct Mover {
    pub entity: usize,
    /// Its place among the movers, from 1.
    pub(super) number: usize,
    /// Its origin when it is created.
    pub(super) home: Vec3,
    pub(super) motion: Motion,
    /// Damage opens it.
    pub shootable: bool,
    /// The entity that leads its team, which may be itself.
    pub(super) leader: usize,
    /// If it leads, the entities of its team in the order in which they move, itself first.
    pub(super) team: Vec<usize>,
}

#[derive(Debug)]
pub(super) enum Motion {
    /// Between two ends, when it is used: a door, a button or a platform.
    Door(Door),
    /// From corner to corner. It has no legs if its route breaks off.
    Train(Vec<Leg>),
    /// For ever, on the level's clock.
    Cycle(Cycle),
    /// Wherever the game sends it.
    Driven,
}

#[derive(Debug)]
pub(super) struct Cycle {
    origin: Path,
    angles: Path,
    /// The start time of both paths, which sets their phase.
    starts_at: i32,
}

/// Where a mover is in its motion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// At home. So is a train that has not been put on its route.
    #[default]
    Closed,
    Opening,
    Open,
    Closing,
    /// A train at the start of that leg.
    Waiting(u16),
    /// A train on that leg.
    Running(u16),
    Cycling,
    /// A platform of the game's own that has been sent there.
    Sent(Vec3),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MoverState {
    pub phase: Phase,
    /// The start time of its paths.
    pub since: i32,
}

impl MoverState {
    pub fn is_moving(&self) -> bool {
        !matches!(self.phase, Phase::Closed | Phase::Open | Phase::Waiting(_))
    }
}

impl Mover {
    pub(super) fn new(entity: usize, home: Vec3, motion: Motion) -> Self {
        Self {
            entity,
            number: 0,
            home,
            motion,
            shootable: false,
            leader: entity,
            team: vec![entity],
        }
    }

    pub(super) fn bobbing(entity: usize, keys: Keys) -> Self {
        let axis = match (keys.has_flag(BOBS_ALONG_X), keys.has_flag(BOBS_ALONG_Y)) {
            (true, _) => Vec3::X,
            (false, true) => Vec3::Y,
            (false, false) => Vec3::Z,
        };
        let amplitude = axis * keys.number("height").unwrap_or(BOBBING_HEIGHT);
        let period_ms = keys.speed(BOBBING_PERIOD_S) * 1000.0;
        let (origin, starts_at) = sine(keys, keys.origin(), amplitude, period_ms);
        let cycle = Cycle {
            origin,
            angles: Path::Resting(Vec3::ZERO),
            starts_at,
        };
        Self::new(entity, keys.origin(), Motion::Cycle(cycle))
    }

    pub(super) fn rotating(entity: usize, keys: Keys) -> Self {
        let axis = match (keys.has_flag(ROLLS), keys.has_flag(PITCHES)) {
            (true, _) => ROLL,
            (false, true) => PITCH,
            (false, false) => YAW,
        };
        let cycle = Cycle {
            origin: Path::Resting(keys.origin()),
            angles: Path::Steady(axis * keys.speed(FALLBACK_SPEED)),
            starts_at: 0,
        };
        Self::new(entity, keys.origin(), Motion::Cycle(cycle))
    }

    /// Its period follows from how far it hangs below its origin.
    pub(super) fn pendulum(entity: usize, keys: Keys, bounds: Bounds, gravity: f32) -> Self {
        let length = bounds.min.z.abs().max(SHORTEST_PENDULUM);
        let frequency = TURNS_PER_RADIAN * (gravity / (3.0 * length)).sqrt();
        let amplitude = ROLL * keys.number("speed").unwrap_or(SWING_DEGREES);
        let (angles, starts_at) = sine(keys, keys.angles(), amplitude, 1000.0 / frequency);
        let cycle = Cycle {
            origin: Path::Resting(keys.origin()),
            angles,
            starts_at,
        };
        Self::new(entity, keys.origin(), Motion::Cycle(cycle))
    }

    pub(super) fn first_state(&self) -> MoverState {
        match &self.motion {
            Motion::Cycle(cycle) => MoverState {
                phase: Phase::Cycling,
                since: cycle.starts_at,
            },
            _ => MoverState::default(),
        }
    }

    /// An event about it.
    pub(super) fn event(&self, kind: EventKind) -> Event {
        Event::new(kind).with_amount(self.number as f32)
    }

    /// Whether its angles ever change.
    pub fn turns(&self) -> bool {
        matches!(&self.motion, Motion::Cycle(cycle) if !matches!(cycle.angles, Path::Resting(_)))
    }

    /// Whether it kills whoever is in its way, and so is never blocked.
    pub(super) fn is_unstoppable(&self) -> bool {
        matches!(&self.motion, Motion::Cycle(it) if it.origin.is_sine() || it.angles.is_sine())
    }

    pub(super) fn is_driven(&self) -> bool {
        matches!(self.motion, Motion::Driven)
    }

    pub(super) fn acts_on_contact(&self) -> bool {
        self.as_door().is_some_and(Door::acts_on_contact)
    }

    pub(super) fn as_door(&self) -> Option<&Door> {
        match &self.motion {
            Motion::Door(door) => Some(door),
            _ => None,
        }
    }

    fn origin_path(&self, phase: Phase) -> Path {
        match (&self.motion, phase) {
            (Motion::Door(door), Phase::Opening) => Path::Limited(door.opening),
            (Motion::Door(door), Phase::Open) => Path::Resting(door.opening.to),
            (Motion::Door(door), Phase::Closing) => Path::Limited(door.opening.reversed()),
            (Motion::Train(route), Phase::Waiting(leg)) => route[usize::from(leg)].at_corner(),
            (Motion::Train(route), Phase::Running(leg)) => route[usize::from(leg)].under_way(),
            (Motion::Cycle(cycle), _) => cycle.origin,
            _ => Path::Resting(self.home),
        }
    }

    /// The origin and the angles that its paths give at a time.
    #[inline]
    pub(super) fn pose(&self, state: MoverState, now: i32) -> (Vec3, Vec3) {
        let elapsed_ms = now.saturating_sub(state.since);
        match &self.motion {
            Motion::Cycle(cycle) => (cycle.origin.at(elapsed_ms), cycle.angles.at(elapsed_ms)),
            _ => (self.origin_path(state.phase).at(elapsed_ms), Vec3::ZERO),
        }
    }

    fn has_arrived(&self, state: MoverState, now: i32) -> bool {
        let elapsed_ms = now.saturating_sub(state.since);
        matches!(self.origin_path(state.phase), Path::Limited(it) if elapsed_ms >= it.length_ms)
    }

    /// A train has only the legs of its route.
    pub(super) fn can_be_in(&self, phase: Phase) -> bool {
        match (&self.motion, phase) {
            (Motion::Train(route), Phase::Waiting(leg) | Phase::Running(leg)) => {
                usize::from(leg) < route.len()
            }
            (_, Phase::Sent(goal)) => self.is_driven() && crate::platform::can_go_to(goal),
            _ => true,
        }
    }
}

/// A sine path, and the start time that the key `phase` gives it.
fn sine(keys: Keys, middle: Vec3, amplitude: Vec3, period_ms: f32) -> (Path, i32) {
    let period_ms = match period_ms as i32 {
        0 => 1,
        whole => whole,
    };
    let path = Path::Sine {
        middle,
        amplitude,
        period_ms,
    };
    let phase = keys.number("phase").unwrap_or(0.0);
    (path, (period_ms as f32 * phase) as i32)
}

impl<'a, R: Rules<Quake3>, H: Hooks + ?Sized> Game<'a, R, H> {
    /// Moves a team through one frame. If one part is blocked, none moves.
    pub(super) fn move_team(&mut self, leader: &'a Mover) {
        if !self.mover_state(leader).is_moving() {
            return;
        }
        let (mut pushed, team) = (Pushed::new(), self.team_of(leader));
        match (team.clone()).try_for_each(|part| self.advance(part, &mut pushed)) {
            Ok(()) => team.for_each(|part| self.check_arrival(part)),
            Err(Blocker(body)) => {
                self.put_back(&pushed);
                team.for_each(|part| self.lose_frame(part));
                if let Some(door) = leader.as_door() {
                    self.react_to_blocker(leader, door, body);
                }
            }
        }
    }

    /// Makes a mover go on as if this frame had not passed.
    fn lose_frame(&mut self, mover: &Mover) {
        let MoverState { phase, since } = self.mover_state(mover);
        self.place(mover, phase, since.saturating_add(self.msec));
    }

    #[inline]
    fn check_arrival(&mut self, mover: &Mover) {
        let state = self.mover_state(mover);
        if state.phase == Phase::Cycling || !mover.has_arrived(state, self.now()) {
            return;
        }
        match (&mover.motion, state.phase) {
            (Motion::Door(door), Phase::Opening) => self.finish_opening(mover, door),
            (Motion::Train(route), Phase::Running(leg)) => {
                self.reach_corner(mover, route, route[usize::from(leg)].next);
            }
            _ => self.place(mover, Phase::Closed, self.now()),
        }
    }

    /// A mover's first timed action.
    pub(super) fn start_mover(&mut self, mover: &'a Mover) {
        match &mover.motion {
            Motion::Door(door) => self.set_up_door(mover, door),
            Motion::Train(route) if !route.is_empty() => self.reach_corner(mover, route, 0),
            _ => {}
        }
    }

    /// A mover's later timed actions: a door closes, and a train leaves its corner.
    pub(super) fn end_wait(&mut self, mover: &'a Mover) {
        match (&mover.motion, self.mover_state(mover).phase) {
            (Motion::Door(_), _) => self.send_team(mover, Phase::Closing, self.now()),
            (_, Phase::Waiting(leg)) => self.set_off(mover, Phase::Running(leg), self.now(), None),
            _ => {}
        }
    }

    pub(super) fn team_of(
        &self,
        leader: &'a Mover,
    ) -> impl Iterator<Item = &'a Mover> + Clone + use<'a, R, H> {
        let layout = self.layout;
        leader.team.iter().filter_map(|&part| layout.mover(part))
    }

    pub(super) fn mover_state(&self, mover: &Mover) -> MoverState {
        let state = self.entity(mover.entity);
        state.map(|state| state.mover).unwrap_or_default()
    }

    /// Starts a mover on its way, and reports that.
    pub(super) fn set_off(&mut self, mover: &Mover, phase: Phase, since: i32, by: Activator) {
        self.place(mover, phase, since);
        self.emit(by.unwrap_or(0), mover.event(EventKind::Mover));
    }

    /// Gives a mover new paths and puts it where they have it now, without pushing anything.
    pub(super) fn place(&mut self, mover: &Mover, phase: Phase, since: i32) {
        let state = MoverState { phase, since };
        self.change_entity(mover.entity, |entity| entity.mover = state);
        let (origin, angles) = mover.pose(state, self.now());
        (self.state.bodies).move_to(self.layout.body_of(mover.entity), origin, angles);
    }
}

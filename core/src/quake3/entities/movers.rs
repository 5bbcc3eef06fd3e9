//! Doors and buttons: when they start to move, and where that takes them.

use glam::Vec3;

use super::keys::Keys;
use crate::quake3::Quake3;
use crate::quake3::game::Game;
use crate::quake3::math::seconds;
use crate::{Bounds, Event, EventKind, Hooks, Rules};

/// How long a closed mover takes to react.
const REACTION_MS: i32 = 50;
/// The longest travel. It keeps sums of times in range.
const MAX_TRAVEL_MS: i32 = 1 << 28;
const STARTS_OPEN: i32 = 1;
const CRUSHES: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Travel {
    #[default]
    Closed,
    Opening {
        since: i32,
    },
    Open,
    Closing {
        since: i32,
    },
}

/// What never changes of a door or a button.
#[derive(Debug)]
pub struct Mover {
    /// Its place among the movers, from 1.
    pub(super) number: usize,
    pub(super) closed: Vec3,
    open: Vec3,
    travel_ms: i32,
    /// How long it stays open.
    wait_s: f32,
    /// What it deals to a player who blocks it.
    pub(super) damage: i32,
    pub(super) reverses_if_blocked: bool,
    pub shootable: bool,
    pub(super) opens_on_touch: bool,
    /// The entity that leads its team, which may be itself.
    pub(super) leader: usize,
    /// If it leads, the entities of its team in the order in which they move, itself first.
    pub(super) team: Vec<usize>,
}

impl Mover {
    /// A button that is the entity of that index, and has a model of those bounds.
    pub(super) fn button(entity: usize, keys: Keys, bounds: Bounds) -> Self {
        Self {
            opens_on_touch: !keys.is_set("health"),
            ..Self::new(entity, keys, bounds, [40.0, 1.0, 4.0])
        }
    }

    pub(super) fn door(entity: usize, keys: Keys, bounds: Bounds) -> Self {
        let mut door = Self {
            damage: keys.whole("dmg").unwrap_or(2),
            reverses_if_blocked: !keys.has_flag(CRUSHES),
            ..Self::new(entity, keys, bounds, [400.0, 2.0, 8.0])
        };
        if keys.has_flag(STARTS_OPEN) {
            (door.closed, door.open) = (door.open, door.closed);
        }
        door
    }

    fn new(entity: usize, keys: Keys, bounds: Bounds, [speed, wait_s, lip]: [f32; 3]) -> Self {
        let (closed, direction) = (keys.origin(), keys.move_direction());
        let extent = direction.abs().dot(bounds.max - bounds.min);
        let open = closed + direction * (extent - keys.number("lip").unwrap_or(lip));
        let travel_ms = ((open - closed).length() * 1000.0) / keys.number_or("speed", speed);
        Self {
            number: 0,
            closed,
            open,
            travel_ms: (travel_ms as i32).clamp(1, MAX_TRAVEL_MS),
            wait_s: keys.number_or("wait", wait_s),
            damage: 0,
            reverses_if_blocked: false,
            shootable: keys.is_set("health"),
            opens_on_touch: false,
            leader: entity,
            team: vec![entity],
        }
    }

    pub(super) fn position(&self, travel: Travel, now: i32) -> Vec3 {
        let (from, to, since) = match travel {
            Travel::Closed => return self.closed,
            Travel::Open => return self.open,
            Travel::Opening { since } => (self.closed, self.open, since),
            Travel::Closing { since } => (self.open, self.closed, since),
        };
        let velocity = (to - from) * (1000.0 / self.travel_ms as f32);
        from + velocity * seconds(now.saturating_sub(since).clamp(0, self.travel_ms))
    }

    /// The start time that puts a move in the opposite direction at the present position, for
    /// reversing in mid-travel.
    fn reversed_start(&self, since: i32, now: i32) -> i32 {
        let covered_ms = now.saturating_sub(since).min(self.travel_ms);
        now.saturating_sub(self.travel_ms.saturating_sub(covered_ms))
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    pub(super) fn travel_of(&self, entity: usize) -> Travel {
        self.entity(entity).unwrap_or_default().travel
    }

    /// What damage does to a mover, and a touch to a button.
    pub fn open_if_closed(&mut self, entity: usize, activator: Option<usize>) {
        if self.travel_of(entity) == Travel::Closed {
            self.use_mover(entity, activator);
        }
    }

    pub(super) fn approach_door(&mut self, door: usize, who: usize) {
        if !matches!(self.travel_of(door), Travel::Opening { .. }) {
            self.use_mover(door, Some(who));
        }
    }

    pub(super) fn use_mover(&mut self, part: usize, activator: Option<usize>) {
        let (layout, now) = (self.layout, self.now());
        let Some(mover) = layout.mover(part).and_then(|it| layout.mover(it.leader)) else {
            return;
        };
        self.change_entity(mover.leader, |state| state.activator = activator);
        let travel = match self.travel_of(mover.leader) {
            Travel::Open => return self.schedule(mover.leader, mover.wait_s),
            Travel::Closed => Travel::Opening {
                since: now + REACTION_MS,
            },
            Travel::Opening { since } => Travel::Closing {
                since: mover.reversed_start(since, now),
            },
            Travel::Closing { since } => Travel::Opening {
                since: mover.reversed_start(since, now),
            },
        };
        self.start_moving(mover, travel);
    }

    /// Starts a team on its way.
    pub(super) fn start_moving(&mut self, leader: &Mover, travel: Travel) {
        let activator = self.entity(leader.leader).and_then(|state| state.activator);
        for &part in &leader.team {
            self.place(part, travel);
            let number = self.layout.mover(part).map_or(0, |mover| mover.number);
            let event = Event::new(EventKind::Mover).with_amount(number as f32);
            self.emit(activator.unwrap_or(0), event);
        }
    }

    /// Puts a mover where a travel has it now, without pushing anything.
    pub(super) fn place(&mut self, entity: usize, travel: Travel) {
        if let Some(mover) = self.layout.mover(entity) {
            self.change_entity(entity, |state| state.travel = travel);
            let position = mover.position(travel, self.now());
            (self.state.bodies).move_to(self.layout.body_of(entity), position);
        }
    }

    /// Ends a mover's travel, if its time is up.
    pub(super) fn check_arrival(&mut self, entity: usize) {
        let (Some(mover), Some(state)) = (self.layout.mover(entity), self.entity(entity)) else {
            return;
        };
        let now = self.now();
        let is_over = |since: i32| now.saturating_sub(since) >= mover.travel_ms;
        match state.travel {
            Travel::Closing { since } if is_over(since) => self.place(entity, Travel::Closed),
            Travel::Opening { since } if is_over(since) => {
                self.place(entity, Travel::Open);
                if mover.leader == entity {
                    self.schedule(entity, mover.wait_s);
                }
                self.fire_targets(entity, state.activator, 0);
            }
            _ => {}
        }
    }
}

//! Doors and buttons: when they set off, and where that takes them.

use glam::Vec3;

use super::keys::Keys;
use crate::quake3::Quake3;
use crate::quake3::game::Game;
use crate::quake3::math::seconds;
use crate::{Bounds, Event, EventKind, Hooks, Rules};

/// How long a closed mover takes to react.
const REACTION_MS: i32 = 50;
/// The longest travel. It keeps sums of times in range.
const LONGEST_TRAVEL_MS: i32 = 1 << 28;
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
    /// The thing that leads its team, which may be itself.
    pub(super) leader: usize,
    /// If it leads, the things of its team in the order in which they move, itself first.
    pub(super) team: Vec<usize>,
}

impl Mover {
    /// A button that is the thing of that index, and has a model of those bounds.
    pub(super) fn button(thing: usize, keys: Keys, bounds: Bounds) -> Self {
        Self {
            opens_on_touch: !keys.is_set("health"),
            ..Self::new(thing, keys, bounds, [40.0, 1.0, 4.0])
        }
    }

    pub(super) fn door(thing: usize, keys: Keys, bounds: Bounds) -> Self {
        let mut door = Self {
            damage: keys.whole("dmg").unwrap_or(2),
            reverses_if_blocked: !keys.has_flag(CRUSHES),
            ..Self::new(thing, keys, bounds, [400.0, 2.0, 8.0])
        };
        if keys.has_flag(STARTS_OPEN) {
            (door.closed, door.open) = (door.open, door.closed);
        }
        door
    }

    fn new(thing: usize, keys: Keys, bounds: Bounds, [speed, wait_s, lip]: [f32; 3]) -> Self {
        let (closed, direction) = (keys.origin(), keys.move_direction());
        let extent = direction.abs().dot(bounds.max - bounds.min);
        let open = closed + direction * (extent - keys.number("lip").unwrap_or(lip));
        let travel_ms = ((open - closed).length() * 1000.0) / keys.number_or("speed", speed);
        Self {
            number: 0,
            closed,
            open,
            travel_ms: (travel_ms as i32).clamp(1, LONGEST_TRAVEL_MS),
            wait_s: keys.number_or("wait", wait_s),
            damage: 0,
            reverses_if_blocked: false,
            shootable: keys.is_set("health"),
            opens_on_touch: false,
            leader: thing,
            team: vec![thing],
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

    /// When a trip the other way must have begun, to be now where this one is.
    fn mirrored(&self, since: i32, now: i32) -> i32 {
        let covered_ms = now.saturating_sub(since).min(self.travel_ms);
        now.saturating_sub(self.travel_ms.saturating_sub(covered_ms))
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    pub(super) fn travel_of(&self, thing: usize) -> Travel {
        self.thing(thing).unwrap_or_default().travel
    }

    /// What damage does to a mover, and a touch to a button.
    pub fn open_if_closed(&mut self, thing: usize, activator: Option<usize>) {
        if self.travel_of(thing) == Travel::Closed {
            self.use_mover(thing, activator);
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
        self.change_thing(mover.leader, |state| state.activator = activator);
        let travel = match self.travel_of(mover.leader) {
            Travel::Open => return self.schedule(mover.leader, mover.wait_s),
            Travel::Closed => Travel::Opening {
                since: now + REACTION_MS,
            },
            Travel::Opening { since } => Travel::Closing {
                since: mover.mirrored(since, now),
            },
            Travel::Closing { since } => Travel::Opening {
                since: mover.mirrored(since, now),
            },
        };
        self.set_off(mover, travel);
    }

    /// Starts a team on its way.
    pub(super) fn set_off(&mut self, leader: &Mover, travel: Travel) {
        let activator = self.thing(leader.leader).and_then(|state| state.activator);
        for &part in &leader.team {
            self.place(part, travel);
            let number = self.layout.mover(part).map_or(0, |mover| mover.number);
            let event = Event::new(EventKind::Mover).with_amount(number as f32);
            self.emit(activator.unwrap_or(0), event);
        }
    }

    /// Puts a mover where a travel has it now, without pushing anything.
    pub(super) fn place(&mut self, thing: usize, travel: Travel) {
        if let Some(mover) = self.layout.mover(thing) {
            self.change_thing(thing, |state| state.travel = travel);
            let position = mover.position(travel, self.now());
            (self.state.bodies).move_to(self.layout.body_of(thing), position);
        }
    }

    /// Ends a mover's travel, if its time is up.
    pub(super) fn check_arrival(&mut self, thing: usize) {
        let (Some(mover), Some(state)) = (self.layout.mover(thing), self.thing(thing)) else {
            return;
        };
        let now = self.now();
        let is_over = |since: i32| now.saturating_sub(since) >= mover.travel_ms;
        match state.travel {
            Travel::Closing { since } if is_over(since) => self.place(thing, Travel::Closed),
            Travel::Opening { since } if is_over(since) => {
                self.place(thing, Travel::Open);
                if mover.leader == thing {
                    self.schedule(thing, mover.wait_s);
                }
                self.fire_targets(thing, state.activator, 0);
            }
            _ => {}
        }
    }
}

//! A level's first frames, which pass before any player is there.

use super::EntityState;
use super::kind::Kind;
use super::movers::{Motion, MoverState};
use super::spawn::Spawn;
use crate::quake3::Quake3;
use crate::quake3::game::Game;
use crate::quake3::state::Clock;
use crate::{Error, Hooks, Rules};

/// The length of a frame while there is no player.
const EMPTY_FRAME_MS: i32 = 100;

/// Trains go to their first corner, doors get their triggers, and timers first fire.
const FIRST_ACTIONS_MS: i32 = 100;
/// Items drop. They wait so that they can land on a train.
const ITEMS_DROP_MS: i32 = 200;
const ALWAYS_FIRES_MS: i32 = 300;
const SHOOTERS_AIM_MS: i32 = 500;

/// The bit of `spawnflags` for a timer that runs from the beginning.
const TIMER_STARTS_ON: i32 = 1;

/// An entity's state when it is created, with the action that will finish setting it up.
pub(super) fn first_state(spawn: &Spawn) -> EntityState {
    let due = match &spawn.entity.kind {
        Kind::Mover(mover) if mover.leader != mover.entity => None,
        Kind::Mover(mover) => match &mover.motion {
            Motion::Door(door) => door.is_set_up_late().then_some(FIRST_ACTIONS_MS),
            Motion::Train(_) => Some(FIRST_ACTIONS_MS),
            Motion::Cycle(_) | Motion::Driven => None,
        },
        Kind::Timer(_) if spawn.keys.has_flag(TIMER_STARTS_ON) => Some(FIRST_ACTIONS_MS),
        Kind::Item(_) => Some(ITEMS_DROP_MS),
        Kind::Always => Some(ALWAYS_FIRES_MS),
        Kind::Shooter(_) => Some(SHOOTERS_AIM_MS),
        _ => None,
    };
    let mover = match &spawn.entity.kind {
        Kind::Mover(mover) => mover.first_state(),
        _ => MoverState::default(),
    };
    EntityState {
        due,
        is_starting: due.is_some(),
        mover,
        ..EntityState::default()
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Runs the level from its creation until the players come, at `clock_ms`.
    pub fn open_level(mut self, clock_ms: i32) -> Result<(), Error> {
        self.run_empty_frame(0);
        if clock_ms == 0 {
            self.set_up_at_once();
        }
        while self.now() < clock_ms && self.failure.is_none() {
            self.run_empty_frame(clock_ms.min(self.now() + EMPTY_FRAME_MS));
        }
        self.log.events.clear();
        self.failure.map_or(Ok(()), Err)
    }

    fn run_empty_frame(&mut self, now: i32) {
        let previous = self.now();
        self.state.clock = Clock { now, previous };
        (self.msec, self.uses) = (now - previous, 0);
        self.log.events.clear();
        self.run_slots();
    }

    /// Makes the level ready at clock 0: its first actions run in their order, and take no time.
    fn set_up_at_once(&mut self) {
        for due in [
            FIRST_ACTIONS_MS,
            ITEMS_DROP_MS,
            ALWAYS_FIRES_MS,
            SHOOTERS_AIM_MS,
        ] {
            for entity in 0..self.layout.entity_count() {
                let state = self.entity(entity);
                if state.is_some_and(|it| it.is_starting && it.due == Some(due)) {
                    self.run_timed_action(entity);
                }
            }
        }
    }
}

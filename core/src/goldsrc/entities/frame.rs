//! The server's frame, which follows each command and gives every entity a turn.

use super::logic::FIRST_TIMER;
use super::platform::TRIP_LENGTH;
use super::prelude::*;

/// How many frames run before the player is there, and how long each is, in seconds.
const OPENING_FRAMES: usize = 16;
const OPENING_FRAME_LENGTH: f64 = 0.8;

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Starts the entities, and runs the frames that come before the first tick. The level's clock
    /// stands still in them, but the movers' own do not.
    pub(in crate::goldsrc) fn open_level(&mut self) {
        let roster = self.scene.entities.roster;
        if !roster.is_lively {
            return;
        }
        self.scene.entities.scratch.has_player = false;
        for slot in roster.slots() {
            match &roster[slot].class {
                Class::Train(_) => self.start_train(slot),
                Class::Rotating(rotating) => self.start_rotating(slot, rotating),
                Class::Multisource(_) => self.scene.entities.set_due(slot, FIRST_TIMER),
                Class::Relay(relay) if relay.is_auto => {
                    self.scene.entities.set_due(slot, FIRST_TIMER);
                }
                _ => {}
            }
        }
        for _ in 0..OPENING_FRAMES {
            self.give_turns(OPENING_FRAME_LENGTH);
        }
        self.scene.entities.scratch.has_player = true;
    }

    /// Sets the command's clock, for a tick whose frame has this length in seconds.
    #[inline]
    pub(in crate::goldsrc) fn start_command_clock(&mut self, length: f64) {
        let entities = &mut self.scene.entities;
        entities.scratch.command_time = (length + entities.state.time) - length;
    }

    /// Adds the part of the command that is about to run to the command's clock.
    #[inline]
    pub(in crate::goldsrc) fn advance_command_clock(&mut self) {
        self.scene.entities.scratch.command_time += f64::from(self.dt);
    }

    /// What the level's clock will show after the command, in whole milliseconds.
    pub(in crate::goldsrc) fn clock_ms_after_command(&self) -> i64 {
        (self.scene.entities.state.time * 1000.0).round() as i64 + i64::from(self.command.msec)
    }

    /// Runs a frame of some seconds.
    #[inline]
    pub(in crate::goldsrc) fn run_frame(&mut self, length: f64) {
        if self.scene.entities.roster.is_lively {
            self.give_turns(length);
        }
        self.scene.entities.state.time += length;
    }

    #[inline(never)]
    fn give_turns(&mut self, length: f64) {
        self.scene.entities.scratch.is_in_frame = true;
        self.scene.entities.read_level_clock();
        // A trigger that is switched on must find whoever is in it already, so the server places
        // everything again. The player comes first.
        let mut places_all = self.scene.entities.scratch.has_new_trigger;
        if places_all {
            self.touch_triggers_in_frame();
            self.scene.place_all_from(Slot::FIRST);
        }
        let mut next = 0;
        while let Some(slot) = self.scene.entities.next_busy(next) {
            next = slot.index() + 1;
            if places_all {
                self.scene.entities.state.placings.reach_turn(slot.index());
            }
            self.take_turn(slot, length);
            if self.scene.entities.scratch.has_new_trigger && !places_all {
                places_all = true;
                self.scene.place_all_from(Slot::new(next));
            }
        }
        if places_all {
            let entities = &mut self.scene.entities;
            entities
                .state
                .placings
                .reach_turn(entities.roster.slots.len());
            entities.scratch.has_new_trigger = false;
        }
        self.scene.entities.scratch.is_in_frame = false;
    }

    fn take_turn(&mut self, slot: Slot, length: f64) {
        match self.scene.entities[slot].life {
            Life::Present if self.scene.entities.roster[slot].class.is_mover() => {
                let length = match self.scene.entities.roster[slot].class {
                    Class::Platform if length > 0.0 => TRIP_LENGTH.into(),
                    _ => length,
                };
                self.run_mover(slot, length);
            }
            Life::Present | Life::Delay => self.run_timer(slot, length),
            Life::Removed | Life::Empty => {}
        }
        if self.scene.entities[slot].life == Life::Removed {
            self.empty_slot(slot);
        }
        if !self.scene.entities.is_busy(slot) {
            self.scene.entities.forget_if_unchanged(slot);
        }
    }

    fn run_timer(&mut self, slot: Slot, length: f64) {
        let entities = &mut self.scene.entities;
        let (due, time) = (f64::from(entities[slot].due), entities.state.time);
        if due > time + length {
            return;
        }
        entities.scratch.now = due.max(time) as f32;
        entities[slot].due = 0.0;
        if entities[slot].life == Life::Delay {
            return self.end_delay(slot);
        }
        match &entities.roster[slot].class {
            Class::Manager(manager) => self.run_manager(slot, manager),
            Class::Relay(relay) => self.run_auto(slot, relay),
            Class::Multisource(_) => entities[slot].is_connected = true,
            Class::Trigger(_) if entities[slot].is_spent => entities.remove(slot),
            _ => {}
        }
    }

    pub(super) fn empty_slot(&mut self, slot: Slot) {
        let since = self.scene.entities.state.time as f32;
        let status = &mut self.scene.entities[slot];
        (status.life, status.since) = (Life::Empty, since);
        (status.clock, status.due, status.velocity) = (0.0, 0.0, Vec3::ZERO);
        self.scene.refresh(slot);
    }
}

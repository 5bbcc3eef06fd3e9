//! Runs one player for a frame: the move, and then its shots, triggers and damage.

use super::game::Game;
use super::math::seconds;
use super::movement::{Move, PendingEvent};
use super::{Quake3, autoswitch, input};
use crate::{Command, Hooks, Rules};

/// The most of a command that is played.
const MAX_COMMAND_MS: i32 = 1000;
/// The longest tick without `pmove_fixed`.
const MAX_TICK_MS: i32 = 66;
/// The `up` that keeps a jump held through the rest of a long command.
const HELD_JUMP: f32 = 20.0;

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Plays a player's command, which lasts until `time`.
    pub fn run_client(&mut self, who: usize, time: i32) {
        let elapsed_ms = time - self.state.clients[who].clock_ms;
        if elapsed_ms <= 0 {
            return;
        }
        self.sync_life(who);
        if let Some(spawn) = self.state.clients[who].spawn.take() {
            self.context(who).stage(spawn);
        }
        let span_ms = self.advance_clock(who, time);
        let mut this_move = Move::default();
        let played_ms = self.read_command(who, span_ms);
        self.run_actions();
        if played_ms > 0 {
            self.let_go_of_hook(who);
            this_move.gauntlet_struck = self.swing_gauntlet(who);
            self.play_command(who, played_ms, &mut this_move);
            self.run_actions();
        }

        // DeFRaG touches triggers first, so a shot on a teleport tick leaves from the far side.
        if self.settings.defrag {
            self.link_and_touch(who);
            self.apply_liquid_damage(who);
            self.time_run(who, elapsed_ms);
            self.handle_pending(who, &this_move);
        } else {
            self.handle_pending(who, &this_move);
            self.link_and_touch(who);
        }
        for &body in &this_move.touched {
            self.bump(who, body.into());
        }
        self.run_actions();
        if self.player(who).is_dead() {
            self.consider_respawn(who);
        } else {
            self.count_seconds(who, elapsed_ms);
        }
    }

    fn tick_ms(&self) -> i32 {
        match self.settings.fixed_ticks {
            true => self.settings.tick_ms.max(1),
            false => MAX_TICK_MS,
        }
    }

    /// Moves the player's own clock to the command's end, and returns by how much.
    #[inline]
    fn advance_clock(&mut self, who: usize, time: i32) -> i32 {
        let end = match self.settings.fixed_ticks {
            true => (time as u32).next_multiple_of(self.tick_ms() as u32) as i32,
            false => time,
        };
        end - std::mem::replace(&mut self.state.clients[who].clock_ms, end)
    }

    /// Offers the command to the rules and hooks, and returns how much of it is to be played.
    #[inline]
    fn read_command(&mut self, who: usize, span_ms: i32) -> i32 {
        let mut context = self.context(who);
        let given = context.command;
        let Some(changed) = context.stage(given) else {
            return 0;
        };
        if !input::is_same(&changed, &given) {
            let select = autoswitch::resolve(context.player, changed.select);
            let command = input::reconciled(given, changed, self.settings.defrag);
            self.state.clients[who].command = Command { select, ..command };
        }
        let played_ms = changed.msec.saturating_add(span_ms - given.msec);
        played_ms.min(MAX_COMMAND_MS)
    }

    /// Moves the player, in several ticks if the command is long.
    #[inline]
    fn play_command(&mut self, who: usize, mut left_ms: i32, this_move: &mut Move) {
        loop {
            let msec = left_ms.min(self.tick_ms());
            let mut context = self.context(who);
            (context.command.msec, context.dt) = (msec, seconds(msec));
            context.tick(this_move);
            left_ms -= msec;
            if left_ms == 0 {
                return;
            }
            let client = &mut self.state.clients[who];
            if client.player.jump_held {
                client.command = input::with_up(client.command, HELD_JUMP);
            }
            if self.settings.defrag {
                self.link_and_touch(who);
            }
        }
    }

    #[inline(always)]
    fn link_and_touch(&mut self, who: usize) {
        self.state.link_player_truncated(who);
        if !self.layout.triggers.is_empty() && !self.player(who).is_dead() {
            self.touch_triggers(who);
        }
    }

    #[inline(always)]
    fn handle_pending(&mut self, who: usize, this_move: &Move) {
        if this_move.trigger_released {
            self.player(who).grapple_latch = false;
        }
        for event in &this_move.pending {
            if !matches!(event, PendingEvent::Cosmetic) {
                self.handle_event(who, event);
            }
        }
    }

    #[inline(never)]
    fn handle_event(&mut self, who: usize, event: &PendingEvent) {
        match *event {
            PendingEvent::Cosmetic => {}
            PendingEvent::Fall(fall) => self.apply_fall_damage(who, fall),
            PendingEvent::Shot => self.fire(who),
            PendingEvent::Empty => {
                let settings = self.settings_of(who);
                if let Some(event) = autoswitch::on_empty(self.player(who), settings) {
                    self.emit(who, event);
                }
            }
        }
    }
}

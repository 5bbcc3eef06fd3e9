//! What one command does to a player.

mod duck;
mod forces;
mod ground;
mod input;
mod ladder;
mod slide;
mod stuck;
mod surroundings;
mod walk;
mod water;

pub(super) use stuck::NUDGES;

use glam::Vec3;

use super::GoldSrc;
use super::entities::Roster;
use super::scene::Scene;
use crate::context::Context;
use crate::stage::{Moment, Moved, Share, Spawn, StageSet, Timers};
use crate::{Hooks, Rules, Trace};
pub use forces::overspeed_scale;
use input::{Input, sanitise};
use ladder::LadderState;

/// The player, with everything that the stages of its tick need.
pub(super) type PlayerContext<'a, R, H> = Context<'a, GoldSrc, R, H, Scene<'a>>;

/// The longest command that runs without being split, in milliseconds.
const MAX_PART_MS: i32 = 50;
/// The water level from which a player swims.
const WAIST_DEEP: i32 = 2;

/// More events than the mechanics can report in one tick.
pub(super) fn max_events(roster: &Roster) -> usize {
    const PARTS: usize = 8;
    const EVENTS_OF_A_MOVE: usize = 40;
    PARTS * (EVENTS_OF_A_MOVE + roster.events_per_part())
}

#[inline]
fn seconds(msec: i32) -> f32 {
    (f64::from(msec) * 0.001) as f32
}

/// What is left of a timer after some milliseconds.
#[inline]
fn count_down(timer_ms: i32, msec: i32) -> i32 {
    timer_ms.saturating_sub(msec).max(0)
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Runs the command, and then a frame of the same length.
    #[inline(never)]
    pub(super) fn tick(&mut self) {
        let has_hooks = self.hooks.stages() != StageSet::NONE;
        if has_hooks {
            self.scene.centre_on(self.player.origin);
            self.log.begin_hooks(self.clock_ms_after_command());
        }
        self.dt = seconds(self.command.msec);
        if std::mem::take(&mut self.player.is_new) {
            self.stage(Spawn { first: true });
        }
        let command = self.stage(self.command);
        if let Some(command) = command {
            self.command = command;
        }
        sanitise(&mut self.command, self.player);
        let msec = self.command.msec;
        let length = f64::from(msec) / 1000.0;
        if has_hooks {
            // A hook may have changed the command's length.
            self.log.clock_ms = self.clock_ms_after_command();
        }
        self.run_actions();
        if command.is_some() {
            self.start_command_clock(length);
            self.run_command();
        }
        self.run_frame(length);
        self.run_actions();
        self.run_last_stages(msec);
    }

    /// A long command is halved until it is short enough, losing odd milliseconds.
    fn run_command(&mut self) {
        let mut parts = 1;
        while self.command.msec > MAX_PART_MS {
            self.command.msec /= 2;
            parts *= 2;
        }
        for _ in 0..parts {
            self.run_part();
        }
    }

    /// Runs one part of a command: the move, and what the server does before and after it.
    fn run_part(&mut self) {
        self.dt = seconds(self.command.msec);
        self.scene.centre_on(self.player.origin);
        self.advance_command_clock();
        self.renew_base_velocity();
        self.suffer_liquid();
        self.take_speed_of_ground();
        let (from, old_velocity) = (self.player.origin, self.player.velocity);
        let was_airborne = !self.player.on_ground;
        if was_airborne {
            self.player.fall_speed = -old_velocity.z;
        }
        self.run_timers();
        self.move_player();
        self.stage(Moved { from, old_velocity });
        self.run_actions();
        self.touch_after_move();
        self.try_use();
        self.run_actions();
        // Only a command that ends on the ground hurts. An edgebug touches it in the middle of one.
        if self.player.on_ground {
            self.end_fall(was_airborne);
        }
    }

    fn run_timers(&mut self) {
        let (msec, dt) = (self.command.msec, self.dt);
        if let Some(Timers { msec, dt }) = self.stage(Timers { msec, dt }) {
            self.player.duck_ms = count_down(self.player.duck_ms, msec);
            self.dt = dt;
        }
    }

    fn move_player(&mut self) {
        let mut input = self.read_input();
        if self.is_stuck() && !(R::GOLDSRC.ducks_when_stuck && self.ducks_free(&mut input)) {
            self.player.on_ladder = false;
            return;
        }
        self.classify_position(Moment::BeforeMove);
        let ladder = self.scene.ladder_at(self.player);
        // Standing up looks for the ground again. Doing so before the jump is the jumpbug.
        self.duck(&mut input);
        let ladder_state = ladder.map_or(LadderState::None, |it| self.touch_ladder(&it, &input));
        self.player.on_ladder = ladder_state == LadderState::Climbing;
        if self.player.on_ladder {
            self.climb();
        } else if self.player.water_jump_ms != 0 {
            self.leave_water();
        } else if self.player.water_level >= WAIST_DEEP {
            self.swim(&input);
        } else {
            self.move_dry(&input, ladder_state);
        }
    }

    /// Walks or flies. No other move has gravity.
    fn move_dry(&mut self, input: &Input, ladder_state: LadderState) {
        // Its roots and divisions take long, and run beside the next steps if they start early.
        let wish = input.horizontal_wish();
        self.apply_half_gravity(Share::FirstHalf, ladder_state);
        if ladder_state == LadderState::None {
            self.try_jump(input);
        }
        if self.player.on_ground {
            self.player.velocity.z = 0.0;
            self.ground_friction();
            self.clamp_velocity();
            self.walk(&wish);
        } else {
            self.air_friction();
            self.clamp_velocity();
            self.air_move(&wish);
        }
        self.classify_position(Moment::AfterMove);
        self.player.velocity -= self.player.base_velocity;
        self.clamp_velocity();
        if self.player.water_level < WAIST_DEEP {
            self.apply_half_gravity(Share::SecondHalf, ladder_state);
        }
        if self.player.on_ground {
            self.player.velocity.z = 0.0;
        }
    }

    /// Sweeps the player's box from where it is.
    #[inline]
    fn sweep_to(&mut self, to: Vec3) -> Trace {
        let (from, shape) = (self.player.origin, self.player.shape());
        self.scene.sweep(from, to, shape)
    }
}

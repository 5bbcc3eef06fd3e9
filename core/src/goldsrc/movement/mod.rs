//! What one command does to a player.

mod duck;
mod forces;
mod ground;
mod input;
mod ladder;
mod slide;
mod stuck;
mod triggers;
mod walk;
mod water;

use glam::Vec3;

use super::GoldSrc;
use super::bodies::Bodies;
use super::scene::Scene;
use crate::actor::Actor;
use crate::stage::{Moment, Moved, Share, Stage, Timers};
use crate::{Hooks, Rules, Trace};
use input::{Input, sound};
use ladder::Grip;

/// The player on the way through a tick.
pub(super) type Mover<'a, R, H> = Actor<'a, GoldSrc, R, H, Scene<'a>>;

/// The longest command that runs in one piece, in milliseconds.
const LONGEST_PIECE_MS: i32 = 50;
/// The water level from which a player swims.
const WAIST_DEEP: i32 = 2;

/// More events than the mechanics can report in one tick.
pub(super) fn most_events(bodies: &Bodies) -> usize {
    const PIECES: usize = 8;
    const EVENTS_OF_A_MOVE: usize = 40;
    PIECES * (EVENTS_OF_A_MOVE + bodies.triggers.len())
}

#[inline]
fn seconds(msec: i32) -> f32 {
    (f64::from(msec) * 0.001) as f32
}

/// What is left of a timer after some milliseconds.
#[inline]
fn run_down(timer_ms: i32, msec: i32) -> i32 {
    timer_ms.saturating_sub(msec).max(0)
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> Mover<'_, R, H> {
    /// Runs the command. A long one is halved until it is short enough, losing odd milliseconds.
    pub(super) fn tick(&mut self) {
        if self.hooks.stages().contains(Stage::Command) {
            self.around.centre_on(self.player.origin);
        }
        self.dt = seconds(self.command.msec);
        let Some(command) = self.stage(self.command) else {
            return;
        };
        self.command = sound(command, self.player);
        let mut pieces = 1;
        while self.command.msec > LONGEST_PIECE_MS {
            self.command.msec /= 2;
            pieces *= 2;
        }
        for _ in 0..pieces {
            self.run_piece();
        }
    }

    /// The server's part, round the move.
    fn run_piece(&mut self) {
        self.dt = seconds(self.command.msec);
        self.around.centre_on(self.player.origin);
        self.renew_base_velocity();
        let (from, old_velocity) = (self.player.origin, self.player.velocity);
        let was_airborne = !self.player.on_ground;
        if was_airborne {
            self.player.fall_speed = -old_velocity.z;
        }
        self.run_timers();
        self.move_player();
        self.stage(Moved { from, old_velocity });
        self.touch_triggers();
        // Only a command that ends on the ground hurts. An edgebug touches it in the middle of one.
        if self.player.on_ground {
            self.end_fall(was_airborne);
        }
    }

    fn run_timers(&mut self) {
        let (msec, dt) = (self.command.msec, self.dt);
        if let Some(Timers { msec, dt }) = self.stage(Timers { msec, dt }) {
            self.player.duck_ms = run_down(self.player.duck_ms, msec);
            self.dt = dt;
        }
    }

    fn move_player(&mut self) {
        let mut input = self.read_input();
        if self.is_stuck() {
            self.player.on_ladder = false;
            return;
        }
        self.classify(Moment::BeforeMove);
        let (origin, shape) = (self.player.origin, self.player.shape());
        let ladder = self.around.ladder_at(origin, shape);
        // Standing up looks for the ground again. Doing so before the jump is the jumpbug.
        self.duck(&mut input);
        let grip = ladder.map_or(Grip::None, |ladder| self.grip(&ladder, &input));
        self.player.on_ladder = grip == Grip::Climbing;
        if self.player.on_ladder {
            self.climb();
        } else if self.player.water_jump_ms != 0 {
            self.leave_water();
        } else if self.player.water_level >= WAIST_DEEP {
            self.swim(&input);
        } else {
            self.move_dry(&input, grip);
        }
    }

    /// Walks or flies. No other move has gravity.
    fn move_dry(&mut self, input: &Input, grip: Grip) {
        self.fall(Share::FirstHalf, grip);
        if grip == Grip::None {
            self.try_jump(input);
        }
        if self.player.on_ground {
            self.player.velocity.z = 0.0;
            self.brake_on_ground();
            self.limit();
            self.walk(input);
        } else {
            self.brake_in_air();
            self.limit();
            self.fly(input);
        }
        self.classify(Moment::AfterMove);
        self.player.velocity -= self.player.base_velocity;
        self.limit();
        if self.player.water_level < WAIST_DEEP {
            self.fall(Share::SecondHalf, grip);
        }
        if self.player.on_ground {
            self.player.velocity.z = 0.0;
        }
    }

    /// Sweeps the player's box from where it is.
    #[inline]
    fn sweep_to(&mut self, to: Vec3) -> Trace {
        let (from, shape) = (self.player.origin, self.player.shape());
        self.around.sweep(from, to, shape)
    }
}

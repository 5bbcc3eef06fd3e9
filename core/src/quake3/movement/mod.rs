//! One tick of one player's movement.

mod ground;
mod modes;
mod slide;
mod status;
mod step;

use arrayvec::ArrayVec;
use glam::Vec3;

pub use slide::{Motion, SlideRules, slide};

use super::game::PlayerContext;
use super::math::rounded;
use super::{Quake3, input};
use crate::math::{same_bits, unit};
use crate::stage::{FallDamage, Moment, Moved, Snap, StageValues, Timers, View};
use crate::{Hooks, Rules};

/// The speed that a corpse on the ground loses each tick.
const CORPSE_BRAKING: f32 = 20.0;
/// The most bodies that one tick can touch.
const MAX_TOUCHED: usize = 32;

/// An event that the move queues, for the server to act on afterwards.
#[derive(Clone, Copy, Debug, Default)]
pub enum PendingEvent {
    /// A footstep, a splash or the like. It matters only by pushing an older event out of the
    /// queue.
    #[default]
    Cosmetic,
    Fall(FallDamage),
    Shot,
    Empty,
}

/// What the steps of a move hand on to each other, and to the rest of the player's frame.
#[derive(Debug, Default)]
pub struct Move {
    pub gauntlet_struck: bool,
    /// The last tick began with no way to fire, which rearms the grapple.
    pub trigger_released: bool,
    /// A command keeps only its last two events, so a shot or a fall can be lost.
    pub pending: [PendingEvent; 2],
    /// The bodies that the last tick hit or stood on.
    pub touched: ArrayVec<u16, MAX_TOUCHED>,
    /// The player's origin and velocity at the start of the tick.
    start: Moved,
    view: View,
}

impl Move {
    #[inline]
    pub fn queue(&mut self, event: PendingEvent) {
        self.pending = [self.pending[1], event];
    }

    fn touch(&mut self, body: usize) {
        let body = body as u16;
        if !self.touched.contains(&body) && !self.touched.is_full() {
            self.touched.push(body);
        }
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    #[inline(never)]
    pub fn tick(&mut self, this_move: &mut Move) {
        self.begin(this_move);
        self.update_view(this_move);
        // The eye is still where the last tick's posture left it.
        self.measure_water();
        let old_water_level = self.player.water_level;
        self.update_posture();
        self.probe_ground(Moment::BeforeMove, this_move);
        self.brake_corpse();
        let timer_ms = self.run_timer();
        self.travel(this_move);
        self.probe_ground(Moment::AfterMove, this_move);
        self.measure_water();
        self.handle_weapon(timer_ms, this_move);
        self.count_footsteps(this_move);
        self.queue_splashes(old_water_level, this_move);
        self.snap_velocity();
        self.player.jump_was_down = self.command.jump;
        self.stage(this_move.start);
    }

    #[inline]
    fn begin(&mut self, this_move: &mut Move) {
        let (player, command) = (&mut *self.player, &mut self.command);
        this_move.touched.clear();
        this_move.trigger_released = !command.attack || player.just_spawned || player.ammo == 0;
        this_move.start.from = player.origin;
        this_move.start.old_velocity = player.velocity;
        player.jump_held &= command.jump;
        if player.is_dead() {
            (command.forward, command.right) = (0.0, 0.0);
            *command = input::with_up(*command, 0.0);
        } else {
            player.just_spawned &= command.attack;
            player.aim(command);
        }
    }

    #[inline]
    fn update_view(&mut self, this_move: &mut Move) {
        let axes = self.scene.cache.axes.axes(self.player.view());
        let (forward, right) = (axes.forward, axes.right);
        let view = View { forward, right };
        this_move.view = self.stage(view).unwrap_or(view);
    }

    #[inline]
    fn brake_corpse(&mut self) {
        let player = &mut *self.player;
        if player.is_dead() && player.on_ground {
            let speed = player.velocity.length() - CORPSE_BRAKING;
            player.velocity = unit(player.velocity) * speed.max(0.0);
        }
    }

    /// Runs the movement timer, and returns what the weapon's timer is to lose.
    ///
    /// Only a timer that runs out clears the flags. One that is overwritten keeps them, which is
    /// how a landing stretches knockback into a groundboost.
    #[inline]
    fn run_timer(&mut self) -> i32 {
        let (msec, dt) = (self.command.msec, self.dt);
        let Some(Timers { msec, dt }) = self.stage(Timers { msec, dt }) else {
            return 0;
        };
        self.dt = dt;
        match self.player.timer_ms {
            0 => {}
            left if left <= msec => self.player.end_timer(),
            left => self.player.timer_ms = left.saturating_sub(msec),
        }
        msec
    }

    #[inline]
    fn snap_velocity(&mut self) {
        self.stage_velocity(rounded, |rounded| Snap { rounded }, |snap| snap.rounded);
    }

    /// Runs a stage whose values hold the player's next velocity, which `next` works out from the
    /// present one. A hook may change the stage's value or the player's velocity; on each axis, a
    /// changed stage value wins.
    #[inline(always)]
    fn stage_velocity<V: StageValues>(
        &mut self,
        next: impl Fn(Vec3) -> Vec3,
        to_values: impl FnOnce(Vec3) -> V,
        from_values: impl FnOnce(&V) -> Vec3,
    ) -> Option<V> {
        let before = self.player.velocity;
        let offered = next(before);
        let values = self.stage(to_values(offered))?;
        let (returned, present) = (from_values(&values), self.player.velocity);
        self.player.velocity = match same_bits(present, before) {
            true => returned,
            false => Vec3::select(returned.cmpeq(offered), next(present), returned),
        };
        Some(values)
    }
}

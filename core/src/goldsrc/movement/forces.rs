//! What changes the velocity before a move: gravity, jumps, friction and the keys.

use glam::{Vec3, Vec3A, vec3};

use super::PlayerContext;
use super::input::{Input, Wish, finite_or_zero};
use super::ladder::LadderState;
use crate::goldsrc::GoldSrc;
use crate::math::{as_typed, piecewise};
use crate::stage::{Accelerate, Friction, Gravity, Jump, JumpInput, Medium, Share};
use crate::{Event, EventKind, Hooks, Rules};

/// Below this speed the ground does not brake, in units a second.
const MIN_FRICTION_SPEED: f32 = 0.1;
/// How far ahead of the feet a drop is looked for, and how deep it must be, in units.
const EDGE_AHEAD: f32 = 16.0;
const EDGE_DEPTH: f32 = 34.0;

/// The share of its velocity that a jump keeps under a cap on bunny hopping: all of it up to a
/// `threshold` speed, and beyond that `factor` times the threshold. A threshold of 0 is no cap.
///
/// The vertical speed counts toward the threshold, which is why a jumpbug costs so much.
#[inline]
#[must_use]
pub fn overspeed_scale(velocity: Vec3, threshold: f32, factor: f32) -> f32 {
    let speed = velocity.length();
    if threshold > 0.0 && speed > threshold {
        (f64::from(threshold / speed) * as_typed(factor)) as f32
    } else {
        1.0
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Applies half a tick's gravity. The two halves round differently.
    #[inline(always)]
    pub(super) fn apply_half_gravity(&mut self, share: Share, ladder_state: LadderState) {
        let pull = self.settings.gravity;
        let gravity = self.stage(Gravity { share, pull });
        let pull = gravity.map_or(0.0, |gravity| gravity.pull);
        let (player, dt) = (&mut *self.player, self.dt);
        let is_scaled = player.gravity_scale != 0.0 && ladder_state == LadderState::None;
        let scale = if is_scaled { player.gravity_scale } else { 1.0 };
        if share == Share::FirstHalf {
            player.velocity.z = (R::GOLDSRC.first_gravity)(player.velocity.z, pull, scale, dt);
            // An upward push is an acceleration, where a sideways one is a velocity.
            player.velocity.z += player.base_velocity.z * dt;
            player.base_velocity.z = 0.0;
        } else {
            player.velocity.z = (R::GOLDSRC.second_gravity)(player.velocity.z, pull, scale, dt);
        }
        self.clamp_velocity();
    }

    /// Keeps each component of the velocity within its limit, and everything finite.
    #[inline]
    pub(super) fn clamp_velocity(&mut self) {
        let within = |vector, most| Vec3A::from(vector).abs().cmple(Vec3A::splat(most));
        let (player, most) = (&*self.player, self.settings.max_velocity);
        if !(within(piecewise(&player.velocity), most) & within(player.origin, f32::MAX)).all() {
            self.clamp_components();
        }
    }

    #[cold]
    fn clamp_components(&mut self) {
        let (player, most) = (&mut *self.player, self.settings.max_velocity);
        player.origin = player.origin.map(finite_or_zero);
        player.velocity = player.velocity.map(|part| match finite_or_zero(part) {
            part if part > most => most,
            part if part < -most => -most,
            part => part,
        });
    }

    pub(super) fn try_jump(&mut self, input: &Input) {
        let offered = JumpInput {
            held: self.command.jump,
            fresh: input.fresh_jump,
            jumps: input.fresh_jump && self.player.on_ground,
        };
        let decided = self.stage(offered);
        let can_jump = self.player.on_ground && self.player.health > 0;
        if decided.is_some_and(|decided| decided.decision(offered, can_jump)) && self.jump() {
            // Setting the vertical speed discarded the tick's first half of gravity, so a half is
            // applied again.
            self.apply_half_gravity(Share::SecondHalf, LadderState::None);
        }
    }

    /// Returns whether the jump was made.
    #[inline(always)]
    pub(in crate::goldsrc) fn jump(&mut self) -> bool {
        let before = self.player.velocity;
        let offered = before.with_z(self.settings.jump_speed);
        let Some(Jump { launch, .. }) = self.stage(Jump::at(offered)) else {
            return false;
        };
        self.player.on_ground = false;
        self.merge_velocity(offered, launch);
        let event = Event::new(EventKind::Jump).with_amount(launch.z);
        self.emit(event.with_vector(before));
        true
    }

    /// Sets the velocity after a stage that was `offered` the player's with a new z. A hook may
    /// have changed the stage's value or the player's velocity; on each axis, a changed stage value
    /// wins.
    #[inline]
    pub(super) fn merge_velocity(&mut self, offered: Vec3, returned: Vec3) {
        let own = self.player.velocity.with_z(offered.z);
        self.player.velocity = Vec3::select(returned.cmpeq(offered), own, returned);
    }

    pub(super) fn ground_friction(&mut self) {
        let speed = self.player.velocity.length();
        if speed < MIN_FRICTION_SPEED {
            return;
        }
        let mut friction = self.no_friction(Medium::Ground);
        friction.rate = self.settings.friction;
        if self.is_near_drop(speed) {
            friction.edge_factor = self.settings.edge_friction;
        }
        self.apply_friction(friction);
    }

    /// The air does not brake, unless the rules or a hook make it.
    #[inline]
    pub(super) fn air_friction(&mut self) {
        self.apply_friction(self.no_friction(Medium::Air));
    }

    #[inline]
    pub(super) fn no_friction(&self, medium: Medium) -> Friction {
        Friction {
            medium,
            rate: 0.0,
            stop_speed: self.settings.stop_speed,
            edge_factor: 1.0,
            water_rate: 0.0,
        }
    }

    /// The probe is the whole box, centred at the level of the feet, so only a deep drop counts.
    fn is_near_drop(&mut self, speed: f32) -> bool {
        let player = &*self.player;
        let ahead = player.origin + player.velocity / speed * EDGE_AHEAD;
        let from = ahead.with_z(player.origin.z - player.half_height());
        let to = vec3(from.x, from.y, from.z - EDGE_DEPTH);
        !self.scene.sweep(from, to, player.shape()).hit()
    }

    /// Applies friction, and returns the speed that is left.
    #[inline(always)]
    pub(super) fn apply_friction(&mut self, friction: Friction) -> f32 {
        let friction = self.stage(friction);
        let (speed, scale) = (self.player.velocity.length(), self.player.friction_scale);
        let acts = |friction: &Friction| friction.rate != 0.0 || friction.water_rate != 0.0;
        let Some(friction) = friction.filter(|friction| acts(friction) && speed != 0.0) else {
            return speed;
        };
        let rate = friction.rate * friction.edge_factor * scale;
        let to_ground = (R::GOLDSRC.ground_loss)(rate, speed.max(friction.stop_speed), self.dt);
        let to_liquid = (R::GOLDSRC.water_loss)(friction.water_rate, scale, speed, self.dt);
        let left = (speed - (to_ground + to_liquid)).max(0.0);
        self.player.velocity *= left / speed;
        left
    }

    /// Runs the `accelerate` stage on a wish. Only the air has a cap.
    #[inline]
    pub(super) fn accelerate_stage(&mut self, medium: Medium, wish: &Wish) -> Option<Accelerate> {
        let (rate, cap) = match medium {
            Medium::Air => (self.settings.air_accelerate, self.settings.air_cap),
            _ => (self.settings.accelerate, f32::MAX),
        };
        self.stage(Accelerate {
            medium,
            direction: wish.direction,
            wish_speed: wish.speed,
            cap,
            rate,
            stamina_factor: 1.0,
            prior_velocity: self.player.velocity,
        })
    }

    /// Accelerates on the ground or in the air.
    ///
    /// The cap limits the speed along the wish but not the gain, which is why strafing works.
    #[inline]
    pub(super) fn accelerate(&mut self, medium: Medium, wish: &Wish) {
        let Some(push) = self.accelerate_stage(medium, wish) else {
            return;
        };
        let gain = match medium {
            Medium::Air => push.rate * push.wish_speed * self.dt,
            _ => push.rate * self.dt * push.wish_speed,
        };
        let reached = self.player.velocity.dot(push.direction);
        self.gain_speed(&push, reached, gain * self.player.friction_scale);
    }

    /// Adds `gain` along the wish, or as much of it as the speed already `reached` leaves room for.
    #[inline]
    pub(super) fn gain_speed(&mut self, push: &Accelerate, reached: f32, gain: f32) {
        let room = push.wish_speed.min(push.cap) - reached;
        if room > 0.0 {
            self.player.velocity += gain.min(room) * push.direction;
        }
    }
}

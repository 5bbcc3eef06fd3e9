//! The ways to travel: walking, falling, swimming, flying, and on the grapple.

use glam::{Vec3, vec3};

use super::{Move, PendingEvent};
use crate::math::{flat, unit};
use crate::quake3::game::PlayerContext;
use crate::quake3::input::FULL_KEY;
use crate::quake3::math::{clip_to_ground, gain_speed, redirect, truncate, unit_and_length};
use crate::quake3::{HASTE_FACTOR, Quake3, clip};
use crate::stage::{
    Accelerate, FollowGround, Friction, Gravity, Jump, JumpInput, Medium, Share, Steer, View,
};
use crate::{Contents, Event, EventKind, Hooks, Rules};

/// The water level from which a player swims.
const WAIST_DEEP: i32 = 2;

/// How far ahead a swimmer tests for a ledge, how far above the origin it must still be solid, and
/// how far above that it must be clear.
const LEDGE_REACH: f32 = 30.0;
const LEDGE_HEIGHT: f32 = 4.0;
const LEDGE_CLEARANCE: f32 = 16.0;
const WATER_JUMP_FORWARD_SPEED: f32 = 200.0;
const WATER_JUMP_MS: i32 = 2000;

/// How far short of the hook the grapple pulls to.
const GRAPPLE_SLACK: f32 = 16.0;
/// Within this distance of that place the pull eases, to so many times the distance a second.
const GRAPPLE_EASING_DISTANCE: f32 = 100.0;
const GRAPPLE_EASING_RATE: f32 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Flight,
    Grapple,
    WaterJump,
    Swim,
    Walk,
    Air,
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    #[inline]
    pub(super) fn travel(&mut self, this_move: &mut Move) {
        // A jump comes first, so its tick is spent in the air, without ground friction.
        if self.player.water_level < WAIST_DEEP {
            self.consider_jump(this_move);
        }
        match self.mode() {
            Mode::Flight => self.fly(this_move),
            Mode::Grapple => self.grapple_move(this_move),
            Mode::WaterJump => self.water_jump_move(this_move),
            Mode::Swim if self.faces_ledge(this_move.view) => self.start_water_jump(this_move),
            Mode::Swim => self.swim(this_move),
            Mode::Walk => self.walk(this_move),
            Mode::Air => self.air_move(self.player.ground_plane(), this_move),
        }
    }

    #[inline]
    fn mode(&self) -> Mode {
        match &*self.player {
            player if player.flight_until != 0 => Mode::Flight,
            player if player.grapple_pull => Mode::Grapple,
            player if player.waterjump_flag => Mode::WaterJump,
            player if player.water_level >= WAIST_DEEP => Mode::Swim,
            player if player.on_ground => Mode::Walk,
            _ => Mode::Air,
        }
    }

    #[inline]
    fn consider_jump(&mut self, this_move: &mut Move) {
        let (player, held) = (&*self.player, self.command.jump);
        let input = JumpInput {
            held,
            fresh: held && !player.jump_was_down,
            jumps: held && !player.jump_held && !player.just_spawned && self.mode() == Mode::Walk,
        };
        let decided = self.stage(input);
        let can_jump = self.mode() == Mode::Walk && !self.player.is_dead();
        if decided.is_some_and(|decided| decided.decision(input, can_jump)) {
            self.jump(this_move);
        }
    }

    pub fn jump(&mut self, this_move: &mut Move) {
        let (before, speed) = (self.player.velocity, self.settings.jump_speed);
        let launch = |velocity: Vec3| velocity.with_z(speed);
        let jump = self.stage_velocity(launch, Jump::at, |jump| jump.launch);
        if jump.is_some() {
            self.player.jump_held = true;
            self.player.leave_ground();
            this_move.queue(PendingEvent::Cosmetic);
            let event = Event::new(EventKind::Jump).with_vector(before);
            self.emit(event.with_amount(self.player.velocity.z));
        }
    }

    fn walk(&mut self, this_move: &mut Move) {
        self.apply_friction(Medium::Ground);
        let (settings, normal) = (self.settings, self.player.ground_normal);
        let along_ground = |axis: Vec3| unit(clip_to_ground(flat(axis), normal, settings.overclip));
        // A jump that is merely still held does not weaken the other keys.
        let is_spent = self.player.jump_held && !self.player.just_spawned;
        let up = if is_spent { 0.0 } else { self.command.up };
        let (direction, wish_speed) = self.wish(this_move.view, along_ground, up);
        let is_slippery = self.is_slippery();
        let rate = match is_slippery {
            true => settings.slick_accel,
            false => settings.ground_accel,
        };
        let wish_speed = self.limit_wish_speed(wish_speed);
        self.accelerate(Medium::Ground, direction, wish_speed, rate);
        if is_slippery && let Some(pull) = self.gravity() {
            self.player.velocity.z -= pull * self.dt;
        }
        self.stage_velocity(
            |velocity| redirect(velocity, normal, settings.overclip),
            |turned| FollowGround { normal, turned },
            |follow| follow.turned,
        );
        if flat(self.player.velocity) != Vec3::ZERO {
            self.step_slide(None, Some(normal), this_move);
        }
    }

    /// A walker's wish speed, held back by ducking and wading.
    #[inline]
    fn limit_wish_speed(&self, mut wish_speed: f32) -> f32 {
        if self.player.ducked {
            wish_speed = wish_speed.min(self.run_speed() * self.settings.duck_factor);
        }
        if self.player.water_level > 0 {
            let depth = self.player.water_level as f32 / 3.0;
            let share = 1.0 - (1.0 - self.settings.wade_factor) * depth;
            wish_speed = wish_speed.min(self.run_speed() * share);
        }
        wish_speed
    }

    /// Moves through the air, or down a steep `ground`.
    fn air_move(&mut self, ground: Option<Vec3>, this_move: &mut Move) {
        self.apply_friction(Medium::Air);
        let level = |axis: Vec3| unit(flat(axis));
        let (direction, wish_speed) = self.wish(this_move.view, level, self.command.up);
        self.accelerate(Medium::Air, direction, wish_speed, self.settings.air_accel);
        self.stage(Steer { direction });
        if let Some(normal) = ground {
            self.player.velocity = clip(self.player.velocity, normal, self.settings.overclip);
        }
        let gravity = self.gravity();
        self.step_slide(gravity, ground, this_move);
    }

    #[inline(never)]
    fn swim(&mut self, this_move: &mut Move) {
        self.apply_friction(Medium::Water);
        let settings = self.settings;
        let sinking = vec3(0.0, 0.0, -settings.sink_speed);
        let (direction, wish_speed) = self.free_wish(this_move.view, sinking);
        let wish_speed = wish_speed.min(self.run_speed() * settings.swim_factor);
        self.accelerate(Medium::Water, direction, wish_speed, settings.water_accel);
        let ground = self.player.ground_plane();
        if let Some(normal) = ground.filter(|&normal| self.player.velocity.dot(normal) < 0.0) {
            self.player.velocity = redirect(self.player.velocity, normal, settings.overclip);
        }
        if let Some(rules) = self.plan_slide(None, ground) {
            self.slide(&rules, this_move);
        }
    }

    #[inline(never)]
    fn faces_ledge(&mut self, view: View) -> bool {
        if self.player.timer_ms != 0 || self.player.water_level != WAIST_DEEP {
            return false;
        }
        let ahead = self.player.origin + unit(flat(view.forward)) * LEDGE_REACH;
        let wall = ahead.with_z(ahead.z + LEDGE_HEIGHT);
        let above = wall.with_z(wall.z + LEDGE_CLEARANCE);
        let obstacles = Contents::SOLID | Contents::PLAYER_CLIP | Contents::BODY;
        let mut space = self.scene.space.reborrow();
        space.contents(wall).contains(Contents::SOLID)
            && !space.contents(above).intersects(obstacles)
    }

    #[cold]
    fn start_water_jump(&mut self, this_move: &mut Move) {
        let ahead = this_move.view.forward * WATER_JUMP_FORWARD_SPEED;
        self.player.velocity = ahead.with_z(self.settings.water_jump_speed);
        (self.player.waterjump_flag, self.player.timer_ms) = (true, WATER_JUMP_MS);
        self.emit(Event::new(EventKind::WaterJump));
        self.water_jump_move(this_move);
    }

    /// Continues a jump out of water: no control, and gravity twice over.
    #[cold]
    fn water_jump_move(&mut self, this_move: &mut Move) {
        let gravity = self.gravity();
        self.step_slide(gravity, self.player.ground_plane(), this_move);
        self.player.velocity.z -= gravity.unwrap_or_default() * self.dt;
        if self.player.velocity.z < 0.0 {
            self.player.end_timer();
        }
    }

    #[cold]
    fn grapple_move(&mut self, this_move: &mut Move) {
        let goal = self.player.grapple_point + this_move.view.forward * -GRAPPLE_SLACK;
        let way = goal - self.player.origin;
        let speed = match way.length() {
            near if near <= GRAPPLE_EASING_DISTANCE => GRAPPLE_EASING_RATE * near,
            _ => self.settings.grapple_pull_speed,
        };
        self.player.velocity = unit(way) * speed;
        self.air_move(None, this_move);
    }

    #[cold]
    fn fly(&mut self, this_move: &mut Move) {
        self.apply_friction(Medium::Flight);
        let (direction, wish_speed) = self.free_wish(this_move.view, Vec3::ZERO);
        let rate = self.settings.flight_accel;
        self.accelerate(Medium::Flight, direction, wish_speed, rate);
        self.step_slide(None, self.player.ground_plane(), this_move);
    }

    #[inline]
    fn run_speed(&self) -> f32 {
        let speed = truncate(self.settings.speed);
        if self.player.haste_until == 0 {
            return speed;
        }
        std::hint::cold_path();
        truncate(speed * HASTE_FACTOR)
    }

    /// What turns key strengths into a speed, so that two keys are no faster than one. `up`
    /// counts even where it moves nothing, so holding jump weakens air control.
    #[inline]
    fn key_scale(&self, up: f32) -> f32 {
        let keys = vec3(self.command.forward, self.command.right, up);
        match keys.abs().max_element() {
            0.0 => 0.0,
            strongest => (self.run_speed() * strongest) / (FULL_KEY * keys.length()),
        }
    }

    /// The direction and speed that the keys ask for, in the plane that `project` puts an axis in.
    #[inline]
    fn wish(&self, view: View, project: impl Fn(Vec3) -> Vec3, up: f32) -> (Vec3, f32) {
        let wish =
            project(view.forward) * self.command.forward + project(view.right) * self.command.right;
        let (direction, strength) = unit_and_length(wish, self.settings.defrag);
        (direction, strength * self.key_scale(up))
    }

    /// The direction and speed that the keys ask for in all three dimensions, or else `idle`'s.
    fn free_wish(&self, view: View, idle: Vec3) -> (Vec3, f32) {
        let keys = &self.command;
        let wish = match self.key_scale(keys.up) {
            0.0 => idle,
            scale => {
                let wish =
                    (view.forward * scale) * keys.forward + (view.right * scale) * keys.right;
                wish.with_z(wish.z + scale * keys.up)
            }
        };
        unit_and_length(wish, self.settings.defrag)
    }

    #[inline]
    fn is_slippery(&self) -> bool {
        self.player.on_slick || self.player.knockback_flag
    }

    #[inline]
    fn apply_friction(&mut self, medium: Medium) {
        let (player, settings) = (&*self.player, self.settings);
        let grips = player.on_ground && player.water_level < WAIST_DEEP && !self.is_slippery();
        let Some(friction) = self.stage(Friction {
            medium,
            rate: if grips { settings.friction } else { 0.0 },
            stop_speed: settings.stop_speed,
            edge_factor: 1.0,
            water_rate: settings.water_friction,
        }) else {
            return;
        };
        let (player, dt) = (&mut *self.player, self.dt);
        let speed = match player.on_ground {
            true => flat(player.velocity).length(),
            false => player.velocity.length(),
        };
        if speed < 1.0 {
            player.velocity = vec3(0.0, 0.0, player.velocity.z);
            return;
        }
        let mut loss =
            (speed.max(friction.stop_speed) * (friction.rate * friction.edge_factor)) * dt;
        loss += ((speed * friction.water_rate) * player.water_level as f32) * dt;
        if medium == Medium::Flight {
            loss += (speed * settings.flight_friction) * dt;
        }
        if loss != 0.0 {
            player.velocity *= (speed - loss).max(0.0) / speed;
        }
    }

    #[inline]
    fn accelerate(&mut self, medium: Medium, direction: Vec3, wish_speed: f32, rate: f32) {
        let Some(wish) = self.stage(Accelerate {
            medium,
            direction,
            wish_speed,
            cap: f32::MAX,
            rate,
            stamina_factor: 1.0,
            prior_velocity: self.player.velocity,
        }) else {
            return;
        };
        let gain = (wish.rate * self.dt) * wish.wish_speed;
        let limit = wish.wish_speed.min(wish.cap);
        self.player.velocity = gain_speed(self.player.velocity, wish.direction, gain, limit);
    }

    #[inline]
    fn gravity(&mut self) -> Option<f32> {
        let (share, pull) = (Share::Whole, self.settings.whole_gravity());
        Some(self.stage(Gravity { share, pull })?.pull)
    }
}

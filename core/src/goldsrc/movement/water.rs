//! Liquids: how deep the player is, swimming, and jumping out.

use glam::Vec3;

use super::input::{Input, Wish};
use super::{PlayerContext, WAIST_DEEP, count_down};
use crate::goldsrc::cache::Immersion;
use crate::goldsrc::{GoldSrc, Liquid};
use crate::math::{flat, unit};
use crate::stage::{Medium, Moment, Water};
use crate::{Bounds, Event, EventKind, Hooks, Rules};

/// What a current adds to the base velocity for each level of depth, in units a second.
const CURRENT_SPEED: f32 = 50.0;
/// How fast a swimmer who presses nothing wishes to sink, in units a second.
const SINK_SPEED: f32 = 60.0;
/// Multiplies the wish speed of a swimmer.
const SWIM_SCALE: f64 = 0.8;
/// With a wish that is slower than this a swimmer does not move at all, in units a second.
const MIN_SWIM_WISH: f32 = 0.1;
/// Sinking faster than this rules out a jump out of water, in units a second.
const PLUNGE_SPEED: f32 = 180.0;
/// How far ahead, and how far above the origin, a ledge is looked for, in units.
const LEDGE_REACH: f32 = 24.0;
const LEDGE_HEIGHT: f32 = 8.0;
/// A ledge's normal has less z than this, up or down.
const LEDGE_MAX_NORMAL_Z: f32 = 0.1;
/// The speed toward the ledge during a jump out of water, in units a second.
const LEDGE_SPEED: f32 = 50.0;
/// The longest jump out of water, in milliseconds.
const WATER_JUMP_MS: i32 = 2000;

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Takes the water level. A current adds to the base velocity every time that this is done.
    #[inline(always)]
    pub(super) fn measure_water(&mut self) {
        let Immersion {
            level,
            liquid,
            flow,
        } = *self.scene.immersion(self.player);
        let Some(Water { level }) = self.stage(Water { level }) else {
            return;
        };
        self.player.liquid = Liquid::None;
        if level > 0 {
            // A hook that floods a dry place floods it with water.
            self.player.liquid = liquid.max(Liquid::Water);
            self.player.base_velocity += CURRENT_SPEED * level as f32 * flow;
        }
        if level != self.player.water_level {
            self.player.water_level = level;
            self.emit(Event::new(EventKind::Water).with_amount(level as f32));
        }
    }

    pub(super) fn swim(&mut self, input: &Input) {
        if self.player.water_level == WAIST_DEEP {
            self.try_water_jump(input);
        }
        if self.command.jump {
            self.swim_up();
        }
        let wish = self.swim_wish(input);
        self.player.velocity += self.player.base_velocity;
        let mut friction = self.no_friction(Medium::Water);
        friction.water_rate = self.settings.friction;
        let speed = self.apply_friction(friction);
        if wish.speed >= MIN_SWIM_WISH {
            // Unlike on land, it is the whole speed that leaves room to gain, whatever its direction.
            if let Some(push) = self.accelerate_stage(Medium::Water, &wish) {
                let scale = self.player.friction_scale;
                let gain = (R::GOLDSRC.water_gain)(push.rate, scale, push.wish_speed, self.dt);
                self.gain_speed(&push, speed, gain);
            }
            self.travel(Self::water_move);
        }
        self.player.velocity -= self.player.base_velocity;
        self.classify_position(Moment::AfterMove);
    }

    fn swim_up(&mut self) {
        let player = &mut *self.player;
        if player.water_jump_ms != 0 {
            player.water_jump_ms = count_down(player.water_jump_ms, self.command.msec);
            return;
        }
        player.on_ground = false;
        player.velocity.z = match player.liquid {
            Liquid::Water => 100.0,
            Liquid::Slime => 80.0,
            _ => 50.0,
        };
    }

    fn swim_wish(&self, input: &Input) -> Wish {
        let keys = input.keys;
        let mut velocity = input.view.forward * keys.x + input.view.right * keys.y;
        velocity.z += if keys == Vec3::ZERO {
            -SINK_SPEED
        } else {
            keys.z
        };
        let (mut speed, cap) = (velocity.length(), self.settings.speed_cap(self.player));
        if speed > cap {
            velocity *= cap / speed;
            speed = cap;
        }
        Wish {
            direction: unit(velocity),
            speed: (f64::from(speed) * SWIM_SCALE) as f32,
        }
    }

    /// Traces down to the destination from a step above it, and slides only if that starts in
    /// solid.
    fn water_move(&mut self) {
        let to = self.player.origin + self.dt * self.player.velocity;
        let above = to.with_z(to.z + (self.settings.step_height + 1.0));
        let trace = self.scene.sweep(above, to, self.player.shape());
        if trace.start_solid {
            self.slide();
        } else {
            self.player.origin = trace.end;
        }
    }

    /// Begins a jump out of water if there is an upright ledge ahead, with room above it.
    fn try_water_jump(&mut self, input: &Input) {
        let (origin, velocity) = (self.player.origin, self.player.velocity);
        let ahead = unit(flat(input.view.forward));
        if velocity.z < -PLUNGE_SPEED || unit(flat(velocity)).dot(ahead) < 0.0 {
            return;
        }
        let mut look_ahead = |z: f32| {
            let from = origin.with_z(z);
            let to = from + LEDGE_REACH * ahead;
            self.scene.sweep(from, to, Bounds::POINT)
        };
        let chest = origin.z + LEDGE_HEIGHT;
        let ledge = look_ahead(chest);
        if !ledge.hit() || ledge.normal.z.abs() >= LEDGE_MAX_NORMAL_Z {
            return;
        }
        self.player.water_jump_velocity = -LEDGE_SPEED * ledge.normal;
        if !look_ahead(chest + (self.player.half_height() - LEDGE_HEIGHT)).hit() {
            self.player.water_jump_ms = WATER_JUMP_MS;
            self.player.velocity.z = self.settings.water_jump_speed;
            self.emit(Event::new(EventKind::WaterJump));
        }
    }

    /// Goes on with a jump out of water, which has no gravity and takes no input.
    pub(super) fn leave_water(&mut self) {
        let player = &mut *self.player;
        player.water_jump_ms = match player.water_level {
            0 => 0,
            _ => count_down(player.water_jump_ms, self.command.msec),
        };
        player.velocity = player.water_jump_velocity.with_z(player.velocity.z);
        self.travel(Self::slide);
        self.measure_water();
    }
}

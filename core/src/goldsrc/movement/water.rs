//! Liquids: how deep the player is, swimming, and jumping out.

use glam::Vec3;

use super::input::{Input, Wish};
use super::{Mover, WAIST_DEEP, run_down};
use crate::goldsrc::recall::Depth;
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
const LEAST_SWIM_WISH: f32 = 0.1;
/// Sinking faster than this rules out a jump out of water, in units a second.
const PLUNGE_SPEED: f32 = 180.0;
/// How far ahead, and how far above the origin, a bank is looked for, in units.
const BANK_REACH: f32 = 24.0;
const BANK_HEIGHT: f32 = 8.0;
/// A bank's normal has less z than this, up or down.
const BANK_LEAN: f32 = 0.1;
/// The speed toward the bank during a jump out of water, in units a second.
const BANK_SPEED: f32 = 50.0;
/// The longest jump out of water, in milliseconds.
const WATER_JUMP_MS: i32 = 2000;

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> Mover<'_, R, H> {
    /// Takes the water level. A current adds to the base velocity every time that this is done.
    #[inline(always)]
    pub(super) fn measure_water(&mut self) {
        let Depth {
            level,
            liquid,
            flow,
        } = *self.around.depth(self.player);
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
            self.paddle_up();
        }
        let wish = self.swim_wish(input);
        self.player.velocity += self.player.base_velocity;
        let mut friction = self.no_friction(Medium::Water);
        friction.water_rate = self.settings.friction;
        let speed = self.brake(friction);
        if wish.speed >= LEAST_SWIM_WISH {
            // Unlike on land, it is the whole speed that leaves room to gain, whatever its direction.
            if let Some(push) = self.offer_wish(Medium::Water, &wish) {
                let gain = push.rate * self.player.friction_scale * self.dt * push.wish_speed;
                self.gain_speed(&push, speed, gain);
            }
            self.travel(Self::stroke);
        }
        self.player.velocity -= self.player.base_velocity;
        self.classify(Moment::AfterMove);
    }

    fn paddle_up(&mut self) {
        let player = &mut *self.player;
        if player.water_jump_ms != 0 {
            player.water_jump_ms = run_down(player.water_jump_ms, self.command.msec);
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

    /// Comes down on the move's end from a step above it, and slides only if there is no room.
    fn stroke(&mut self) {
        let to = self.player.origin + self.dt * self.player.velocity;
        let above = to.with_z(to.z + (self.settings.step_height + 1.0));
        let trace = self.around.sweep(above, to, self.player.shape());
        if trace.start_solid {
            self.slide();
        } else {
            self.player.origin = trace.end;
        }
    }

    /// Begins a jump out of water if there is an upright bank ahead, with room above it.
    fn try_water_jump(&mut self, input: &Input) {
        let (origin, velocity) = (self.player.origin, self.player.velocity);
        let ahead = unit(flat(input.view.forward));
        if velocity.z < -PLUNGE_SPEED || unit(flat(velocity)).dot(ahead) < 0.0 {
            return;
        }
        let mut look_ahead = |z: f32| {
            let from = origin.with_z(z);
            let to = from + BANK_REACH * ahead;
            self.around.sweep(from, to, Bounds::POINT)
        };
        let chest = origin.z + BANK_HEIGHT;
        let bank = look_ahead(chest);
        if !bank.hit() || bank.normal.z.abs() >= BANK_LEAN {
            return;
        }
        self.player.water_jump_velocity = -BANK_SPEED * bank.normal;
        if !look_ahead(chest + (self.player.half_height() - BANK_HEIGHT)).hit() {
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
            _ => run_down(player.water_jump_ms, self.command.msec),
        };
        player.velocity = player.water_jump_velocity.with_z(player.velocity.z);
        self.travel(Self::slide);
        self.measure_water();
    }
}

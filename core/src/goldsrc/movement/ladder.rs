//! Climbing.

use glam::Vec3;

use super::PlayerContext;
use super::input::Input;
use crate::goldsrc::GoldSrc;
use crate::goldsrc::entities::Body;
use crate::math::unit;
use crate::{Contents, Event, EventKind, Hooks, Rules};

/// Multiplies the climbing speed of a ducked player.
const DUCKED_CLIMB_SCALE: f64 = 0.333;

/// What a ladder does with the player in this command. Nothing of it is kept for the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LadderState {
    /// No ladder is touched.
    None,
    Climbing,
    /// The player moves as if there were no ladder, but cannot jump.
    PushedOff,
}

/// A key as a button: 1, -1 or 0, however hard it is pressed.
fn pressed(amount: f32) -> f32 {
    f32::from(i8::from(amount > 0.0) - i8::from(amount < 0.0))
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Sets the velocity of a player who touches a ladder.
    pub(super) fn touch_ladder(&mut self, ladder: &Body, input: &Input) -> LadderState {
        let normal = self.scene.ladder_normal(ladder, self.player.origin);
        match normal {
            Some(normal) if self.command.jump => {
                self.player.velocity = self.settings.ladder_jump_speed * normal;
                return LadderState::PushedOff;
            }
            Some(normal) => self.player.velocity = self.climb_velocity(normal, input),
            None => {}
        }
        if !self.player.on_ladder {
            self.emit(Event::new(EventKind::Ladder).with_vector(normal.unwrap_or_default()));
        }
        LadderState::Climbing
    }

    /// Turns the part of the wish that leads into the ladder upward. The two keys add up unscaled,
    /// so climbing sideways is faster.
    fn climb_velocity(&mut self, normal: Vec3, input: &Input) -> Vec3 {
        let cap = self.settings.speed_cap(self.player);
        let mut speed = self.settings.climb_speed.min(cap);
        if self.player.ducked {
            speed = (f64::from(speed) * DUCKED_CLIMB_SCALE) as f32;
        }
        let forward = pressed(self.command.forward) * speed;
        let right = pressed(self.command.right) * speed;
        let wish = forward * input.view.forward + right * input.view.right;
        let away = wish.dot(normal);
        let upward = normal.cross(unit(Vec3::Z.cross(normal)));
        let velocity = (wish - away * normal) + -away * upward;
        if away > 0.0 && self.is_on_solid_world() {
            velocity + self.settings.climb_speed * normal
        } else {
            velocity
        }
    }

    fn is_on_solid_world(&mut self) -> bool {
        let origin = self.player.origin;
        let below = origin.with_z(origin.z + (-self.player.half_height() - 1.0));
        self.scene.contents(below).contains(Contents::SOLID)
    }

    /// A climb has no gravity, friction or limit, and does not look for the ground afterwards.
    pub(super) fn climb(&mut self) {
        self.measure_water();
        self.player.velocity += self.player.base_velocity;
        self.travel(Self::slide);
        self.player.velocity -= self.player.base_velocity;
    }
}

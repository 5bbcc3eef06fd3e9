//! Moving on the ground and through the air.

use glam::Vec3;

use super::PlayerContext;
use super::input::Wish;
use crate::goldsrc::GoldSrc;
use crate::math::flat;
use crate::stage::{Medium, Steer, Step, StepDown};
use crate::{Event, EventKind, Hooks, Rules, Trace};

/// Below this speed a walker stands still, in units a second.
const MIN_WALKING_SPEED: f32 = 1.0;
/// A rise that is no more than this is rounding and not a step, in units.
const MIN_STEP: f32 = 1.0 / 16.0;

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    pub(super) fn air_move(&mut self, wish: &Wish) {
        let wish = self.capped(wish);
        self.accelerate(Medium::Air, &wish);
        let direction = wish.direction;
        self.stage(Steer { direction });
        self.player.velocity += self.player.base_velocity;
        self.travel(Self::slide);
    }

    pub(super) fn walk(&mut self, wish: &Wish) {
        let wish = self.capped(wish);
        self.accelerate(Medium::Ground, &wish);
        self.player.velocity += self.player.base_velocity;
        if self.player.velocity.length() < MIN_WALKING_SPEED {
            self.player.velocity = Vec3::ZERO;
        } else {
            self.travel(Self::ground_move);
        }
    }

    /// Moves horizontally. Nothing pulls a walker down a slope but the snap to the ground.
    fn ground_move(&mut self) {
        let origin = self.player.origin;
        let trace = self.sweep_to((origin + self.player.velocity * self.dt).with_z(origin.z));
        if !trace.hit() {
            self.player.origin = trace.end;
            return;
        }
        let height = self.settings.step_height;
        match self.stage(Step {
            steps: true,
            height,
        }) {
            Some(step) if step.steps => self.slide_or_step(step.height, trace.normal),
            _ => self.slide(),
        }
    }

    /// Tries a blocked move as it is and a step higher, and keeps the one that gets farther. The
    /// other leaves nothing behind, not even events.
    fn slide_or_step(&mut self, height: f32, obstacle: Vec3) {
        let start = (*self.player, *self.memory);
        let first_event = self.log.events.len();
        self.slide();
        let low = (*self.player, *self.memory);
        let first_high_event = self.log.events.len();

        (*self.player, *self.memory) = start;
        self.shift_vertically(height);
        self.slide();
        let normal = self.shift_vertically(-height).normal;

        let from = start.0.origin;
        let covered = |to: Vec3| flat(to - from).length_squared();
        let walkable = self.settings.walkable;
        let is_steep = |normal: Vec3| (R::GOLDSRC.is_steep)(normal.z, walkable);
        if is_steep(normal) || covered(low.0.origin) > covered(self.player.origin) {
            (*self.player, *self.memory) = low;
            self.log.events.truncate(first_high_event);
            return;
        }
        self.log.events.drain(first_event..first_high_event);
        let clipped = self.player.velocity.with_z(low.0.velocity.z);
        if let Some(step) = self.stage(StepDown {
            normal,
            clipped,
            silent: false,
        }) {
            self.merge_velocity(clipped, step.clipped);
        }
        // Slopes are climbed by this route too, but they are no steps.
        let rise = self.player.origin.z - from.z;
        if is_steep(obstacle) && rise > MIN_STEP {
            self.emit(Event::new(EventKind::Step).with_amount(rise));
        }
    }

    fn shift_vertically(&mut self, by: f32) -> Trace {
        let origin = self.player.origin;
        let trace = self.sweep_to(origin.with_z(origin.z + by));
        if !trace.start_solid {
            self.player.origin = trace.end;
        }
        trace
    }
}

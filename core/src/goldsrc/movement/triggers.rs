//! What entities do to a player: conveyors, pushes, teleporters and the like.

use glam::Vec3;

use super::{PlayerContext, WAIST_DEEP};
use crate::goldsrc::GoldSrc;
use crate::goldsrc::bodies::Trigger;
use crate::stage::Teleport;
use crate::{Contents, Event, EventKind, Hooks, Rules};

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Renews the base velocity from a conveyor underfoot. A base velocity that nothing has renewed
    /// is added to the velocity and cleared.
    #[inline]
    pub(super) fn renew_base_velocity(&mut self) {
        let on_conveyor = self.player.on_ground && self.player.conveyor != Vec3::ZERO;
        if on_conveyor {
            self.add_base_velocity(self.player.conveyor);
        }
        let player = &mut *self.player;
        if !std::mem::take(&mut player.base_velocity_renewed) {
            player.velocity += (self.dt * 0.5 + 1.0) * std::mem::take(&mut player.base_velocity);
        }
        let presses_jump = self.command.jump && !player.jump_held;
        let is_dry = player.water_level < WAIST_DEEP && player.water_jump_ms == 0;
        if on_conveyor && presses_jump && is_dry {
            player.velocity += player.base_velocity;
        }
    }

    /// Sets the base velocity, or adds to it if something else has set it since the last command.
    fn add_base_velocity(&mut self, velocity: Vec3) {
        let player = &mut *self.player;
        if !std::mem::replace(&mut player.base_velocity_renewed, true) {
            player.base_velocity = Vec3::ZERO;
        }
        player.base_velocity += velocity;
    }

    #[inline]
    pub(super) fn touch_triggers(&mut self) {
        for trigger in &self.scene.bodies.triggers {
            let (origin, shape) = (self.player.origin, self.player.shape());
            if trigger.bounds.meets(shape.shifted(origin).widened(1.0))
                && trigger.overlaps(self.scene.world, origin, shape, Contents::SOLID)
            {
                self.activate(trigger.role);
            }
        }
    }

    fn activate(&mut self, trigger: Trigger) {
        match trigger {
            Trigger::Push(push) => {
                self.add_base_velocity(push);
                self.emit(Event::new(EventKind::JumpPad).with_vector(push));
            }
            Trigger::PushOnce { push, number } => {
                if self.scene.used_pushes.use_up(number) {
                    self.player.velocity += push;
                    self.player.on_ground &= self.player.velocity.z <= 0.0;
                    self.emit(Event::new(EventKind::JumpPad).with_vector(push));
                }
            }
            Trigger::Teleport { place, angles } => self.teleport(place, angles),
            Trigger::Gravity(scale) => self.player.gravity_scale = scale,
            Trigger::Friction(scale) => self.player.friction_scale = scale,
        }
    }

    fn teleport(&mut self, place: Vec3, angles: Vec3) {
        let Some(trip) = self.stage(Teleport {
            destination: place.with_z(place.z + self.player.half_height() + 1.0),
            launch: Vec3::ZERO,
        }) else {
            return;
        };
        let player = &mut *self.player;
        (player.origin, player.velocity) = (trip.destination, trip.launch);
        (player.pitch, player.yaw) = (angles.x, angles.y);
        player.base_velocity = Vec3::ZERO;
        player.on_ground = false;
        self.emit(Event::new(EventKind::Teleport).with_vector(trip.destination));
    }
}

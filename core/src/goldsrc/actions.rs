//! Teleports and throws, which a map or a hook can ask for, and the hooks' other actions.

use glam::Vec3;

use super::GoldSrc;
use super::movement::PlayerContext;
use crate::stage::{Cause, FrameEnd, Happening, NO_ENTITY, Stage, StageSet, Teleport, Throw};
use crate::{Action, Event, EventKind, Hooks, Rules};

/// How far beyond the ground probe's reach a gentle throw lifts the player, in units.
const LIFT_MARGIN: f32 = 1.0 / 32.0;

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Carries out what hooks have asked for, and whatever they ask for meanwhile.
    #[inline(always)]
    pub(super) fn run_actions(&mut self) {
        if self.hooks.stages() != StageSet::NONE {
            while let Some((_, action)) = self.log.take_action() {
                self.carry_out(action);
            }
        }
    }

    /// Tells the hooks that a frame of `msec` is over, and then of each of its events.
    #[inline(always)]
    pub(super) fn run_last_stages(&mut self, msec: i32) {
        if self.hooks.stages().contains(Stage::FrameEnd) {
            self.scene.centre_on(self.player.origin);
            self.stage(FrameEnd { msec });
            self.run_actions();
        }
        if self.hooks.stages().contains(Stage::Happening) {
            self.scene.centre_on(self.player.origin);
            while let Some(event) = self.log.next_to_tell() {
                self.stage(Happening::from(event));
                self.run_actions();
            }
        }
    }

    #[inline(never)]
    fn carry_out(&mut self, action: Action) {
        self.scene.centre_on(self.player.origin);
        match action {
            Action::Teleport {
                destination,
                launch,
                view,
            } => {
                let [pitch, yaw] = view.unwrap_or([self.player.pitch, self.player.yaw]);
                self.send_player(Teleport {
                    destination,
                    launch,
                    pitch,
                    yaw,
                    base_velocity: Vec3::ZERO,
                    entity: NO_ENTITY,
                });
                self.scene.centre_on(self.player.origin);
            }
            Action::Throw(velocity) => self.throw_clear(velocity),
            Action::Push(change) => self.throw_clear(self.player.velocity + change),
            Action::Damage(amount) => self.hurt(amount as f32, Cause::Mod),
            Action::Jump if self.player.health > 0 => {
                if self.jump() {
                    self.clear_ground();
                }
            }
            Action::Explode {
                centre,
                damage,
                radius,
            } => self.explode(centre, damage, radius),
            // `Action::check` has refused the last two.
            Action::Jump | Action::Hull { .. } | Action::Fire { .. } => {}
        }
    }

    pub(super) fn send_player(&mut self, trip: Teleport) {
        let Some(trip) = self.stage(trip) else {
            return;
        };
        let player = &mut *self.player;
        (player.origin, player.velocity) = (trip.destination, trip.launch);
        (player.pitch, player.yaw) = (trip.pitch, trip.yaw);
        player.base_velocity = trip.base_velocity;
        player.on_ground = false;
        self.emit(Event::new(EventKind::Teleport).with_vector(trip.destination));
    }

    /// Sets the velocity, and returns whether it did. The event holds `reported`, with any change by a hook.
    pub(super) fn throw_player(&mut self, launch: Vec3, reported: Vec3) -> bool {
        let Some(throw) = self.stage(Throw { launch }) else {
            return false;
        };
        self.player.velocity = throw.launch;
        self.player.on_ground &= throw.launch.z <= 0.0;
        self.emit(Event::new(EventKind::JumpPad).with_vector(reported + (throw.launch - launch)));
        true
    }

    fn throw_clear(&mut self, launch: Vec3) {
        if self.throw_player(launch, launch) {
            self.clear_ground();
        }
    }

    /// Lifts a rising player whom the ground probe would snap back down out of its reach.
    pub(super) fn clear_ground(&mut self) {
        let (player, reach) = (&mut *self.player, self.settings.ground_reach);
        // Gravity takes some of the speed before the probe after the move looks at it.
        let slowest = player.velocity.z - self.settings.gravity * player.gravity_scale * self.dt;
        if player.velocity.z <= 0.0 || slowest > self.settings.lift_off_speed {
            return;
        }
        let ground = *self.scene.ground(player, reach);
        if ground.fits && ground.normal != Vec3::ZERO {
            let clear = player.origin.with_z(ground.rest.z + reach + LIFT_MARGIN);
            player.origin = self.scene.sweep(player.origin, clear, player.shape()).end;
        }
    }
}

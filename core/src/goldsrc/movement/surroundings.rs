//! What the player's surroundings do before a move: conveyors, trains and harmful liquids.

use glam::Vec3;

use super::{PlayerContext, WAIST_DEEP};
use crate::goldsrc::{GoldSrc, Liquid};
use crate::stage::Cause;
use crate::{Hooks, Rules};

/// The damage of every command, for each level of depth.
const SLIME_DAMAGE: f32 = 4.0;
const LAVA_DAMAGE: f32 = 10.0;

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Renews the base velocity from a conveyor underfoot. A base velocity that nothing has renewed
    /// is added to the velocity and cleared.
    #[inline]
    pub(super) fn renew_base_velocity(&mut self) {
        let ground = self.player.standing_on();
        if let Some(velocity) = ground.and_then(|slot| self.scene.conveyor_velocity(slot)) {
            self.add_base_velocity(velocity);
        }
        let player = &mut *self.player;
        if !std::mem::take(&mut player.base_velocity_renewed) {
            player.velocity += (self.dt * 0.5 + 1.0) * std::mem::take(&mut player.base_velocity);
        }
    }

    /// Sets the base velocity, or adds to it if something else has set it since the last command.
    pub(in crate::goldsrc) fn add_base_velocity(&mut self, velocity: Vec3) {
        let player = &mut *self.player;
        if !std::mem::replace(&mut player.base_velocity_renewed, true) {
            player.base_velocity = Vec3::ZERO;
        }
        player.base_velocity += velocity;
    }

    #[inline]
    pub(super) fn suffer_liquid(&mut self) {
        let depth = self.player.water_level as f32;
        match self.player.liquid {
            Liquid::Slime => self.hurt(SLIME_DAMAGE * depth, Cause::Slime),
            Liquid::Lava => self.hurt(LAVA_DAMAGE * depth, Cause::Lava),
            _ => {}
        }
    }

    /// A player who is about to jump off a conveyor or a train takes its speed along. A conveyor's
    /// is gained again in the next command, when nothing renews it.
    #[inline]
    pub(super) fn take_speed_of_ground(&mut self) {
        let player = &mut *self.player;
        let Some(ground) = player.standing_on() else {
            return;
        };
        let is_dry = player.water_level < WAIST_DEEP && player.water_jump_ms == 0;
        if !self.command.jump || player.jump_held || !is_dry {
            return;
        }
        if self.scene.conveyor_velocity(ground).is_some() {
            player.velocity += player.base_velocity;
        } else if R::GOLDSRC.jumps_with_trains
            && let Some(velocity) = self.scene.train_velocity(ground)
        {
            player.velocity += velocity;
        }
    }
}

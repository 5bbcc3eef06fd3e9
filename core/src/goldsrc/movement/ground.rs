//! Finding the ground, and what a fall onto it costs.

use glam::Vec3;

use super::{PlayerContext, WAIST_DEEP};
use crate::goldsrc::{GoldSrc, Liquid};
use crate::math::piecewise;
use crate::stage::{FallDamage, GroundProbe, Landing, Moment};
use crate::{Event, EventKind, Hooks, Rules};

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Finds out how deep in a liquid the player is, and whether on the ground.
    pub(super) fn classify_position(&mut self, moment: Moment) {
        self.measure_water();
        let Some(probe) = self.stage(GroundProbe {
            moment,
            reach: self.settings.ground_reach,
            walkable: self.settings.walkable,
        }) else {
            return;
        };
        let was_on_ground = self.player.on_ground;
        self.player.on_ground = self.find_ground(probe);
        match (was_on_ground, self.player.on_ground) {
            (false, true) => self.land(moment),
            (true, false) => {
                self.emit(Event::new(EventKind::LeaveGround).with_label(moment.name()))
            }
            _ => {}
        }
    }

    /// Looks for ground, and snaps down onto it. The velocity stays, so a slope that is reached
    /// this way gives no bounce.
    fn find_ground(&mut self, probe: GroundProbe) -> bool {
        let player = &mut *self.player;
        if player.velocity.z > self.settings.lift_off_speed {
            player.ground_normal = Vec3::ZERO;
            return false;
        }
        let ground = self.scene.ground(player, probe.reach);
        let (normal, rest, body) = (
            piecewise(&ground.normal),
            piecewise(&ground.rest),
            ground.body,
        );
        self.scene.note(body, player.velocity);
        player.ground_normal = normal;
        if (R::GOLDSRC.is_steep)(normal.z, probe.walkable) || normal == Vec3::ZERO {
            return false;
        }
        player.ground_body = body;
        player.water_jump_ms = 0;
        if player.water_level < WAIST_DEEP {
            player.origin = rest;
        }
        true
    }

    /// A landing's only effect is fall damage, and that waits for the end of the command.
    fn land(&mut self, moment: Moment) {
        let (fall_speed, normal) = (self.player.fall_speed, self.player.ground_normal);
        let event = Event::new(EventKind::Land).with_label(moment.name());
        self.emit(event.with_amount(fall_speed).with_vector(normal));
        match self.stage(Landing { fall_speed, normal }) {
            None => self.player.fall_speed = 0.0,
            Some(landing) if landing.fall_speed != fall_speed => {
                self.player.fall_speed = landing.fall_speed;
            }
            Some(_) => {}
        }
    }

    /// Ends a command on the ground.
    pub(super) fn end_fall(&mut self, was_airborne: bool) {
        let fall_speed = self.player.fall_speed;
        if was_airborne || fall_speed != 0.0 {
            let amount = self.fall_damage(fall_speed);
            let offered = FallDamage { fall_speed, amount };
            if let Some(mut damage) = self.stage(offered) {
                if damage.is_outdated(offered) {
                    damage.amount = self.fall_damage(damage.fall_speed);
                }
                self.hurt_by_fall(damage.amount);
            }
        }
        self.player.fall_speed = 0.0;
    }

    fn fall_damage(&self, fall_speed: f32) -> i32 {
        let excess = fall_speed - self.settings.safe_fall_speed;
        if excess > 0.0 && self.player.liquid != Liquid::Water {
            ((R::GOLDSRC.fall_damage)(excess) * self.settings.fall_damage_scale) as i32
        } else {
            0
        }
    }

    fn hurt_by_fall(&mut self, amount: i32) {
        if amount <= 0 || self.player.health <= 0 {
            return;
        }
        self.emit(Event::new(EventKind::FallDamage).with_amount(amount as f32));
        if self.player.god {
            return;
        }
        self.player
            .set_exact_health(self.player.exact_health() - amount as f32);
        let damage = Event::new(EventKind::Damage).with_amount(amount as f32);
        self.emit(damage.with_label("fall"));
        if self.player.health <= 0 {
            self.emit(Event::new(EventKind::Death));
        }
    }
}

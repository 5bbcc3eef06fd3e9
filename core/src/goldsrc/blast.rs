//! A hook's blast. No description or recording of GoldSrc covers one, so it follows Quake 3's rules.

use glam::Vec3;

use super::GoldSrc;
use super::movement::PlayerContext;
use crate::blast::{KNOCKBACK_CAP, distance_to, falloff, push_from};
use crate::context::HookSweeps;
use crate::math::unit;
use crate::stage::{Cause, Knockback, Splash};
use crate::{Event, EventKind, Hooks, Probe, Rules, Weapon};

/// The push of one point of damage, in units a second.
const PUSH_PER_POINT: f32 = 5.0;

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    pub(super) fn explode(&mut self, centre: Vec3, damage: i32, radius: f32) {
        self.emit(
            Event::new(EventKind::Explosion)
                .with_amount(radius)
                .with_vector(centre),
        );
        let Some(splash) = self
            .splash(centre, damage, radius)
            .filter(|it| it.amount > 0)
        else {
            return;
        };
        if self.player.health > 0 {
            self.knock_back(splash.amount, unit(splash.direction));
        }
        // The one player is the blast's owner, who takes half.
        self.hurt((splash.amount / 2).max(1) as f32, Cause::Splash);
    }

    /// What reaches the player of a blast, as the hooks leave it.
    fn splash(&mut self, centre: Vec3, damage: i32, radius: f32) -> Option<Splash> {
        let origin = self.player.origin;
        let body = self.player.shape().shifted(origin);
        let amount_of = |centre, damage, radius| {
            let distance = distance_to(body, centre);
            (distance < radius && damage > 0).then(|| falloff(damage, distance, radius))
        };
        let offered = Splash {
            fired_by: Weapon::None,
            own: true,
            centre,
            splash_radius: radius,
            splash_damage: damage,
            amount: amount_of(centre, damage, radius)?,
            direction: push_from(centre, origin),
        };
        if self
            .scene
            .probe(self.player, centre, origin, Probe::Point)
            .hit()
        {
            return None;
        }
        let mut splash = self.stage(offered)?;
        if splash.direction == offered.direction {
            splash.direction = push_from(splash.centre, origin);
        }
        if splash.amount == offered.amount {
            splash.amount = amount_of(splash.centre, splash.splash_damage, splash.splash_radius)?;
        }
        Some(splash)
    }

    fn knock_back(&mut self, amount: i32, direction: Vec3) {
        let strength_of = |amount: i32| amount.min(KNOCKBACK_CAP) as f32 * PUSH_PER_POINT;
        let Some(knockback) = self.stage(Knockback {
            fired_by: Weapon::None,
            cause: Cause::Splash,
            own: true,
            amount,
            direction,
            strength: strength_of(amount),
            slick_ms: 0,
        }) else {
            return;
        };
        let strength = match knockback.strength == strength_of(amount) {
            true => strength_of(knockback.amount),
            false => knockback.strength,
        };
        let push = knockback.direction * strength;
        self.player.velocity += push;
        self.player.on_ground &= self.player.velocity.z <= 0.0;
        self.clear_ground();
        let event = Event::new(EventKind::Knockback).with_amount(push.length());
        self.emit(event.with_vector(push).with_label(Cause::Splash.name()));
    }
}

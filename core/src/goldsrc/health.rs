//! Damage and healing, other than by a fall.

use super::GoldSrc;
use super::movement::PlayerContext;
use crate::stage::{Cause, Damage};
use crate::{Event, EventKind, Hooks, Rules, Weapon};

/// The health that a trigger heals up to.
const FULL_HEALTH: f32 = 100.0;

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Takes the whole part of an amount from the health. A negative one adds, without limit.
    #[inline(never)]
    pub(super) fn hurt(&mut self, amount: f32, cause: Cause) {
        if amount == 0.0 || self.player.god || self.player.health <= 0 {
            return;
        }
        let Some(Damage { amount, .. }) = self.stage(Damage {
            fired_by: Weapon::None,
            cause,
            own: cause == Cause::Splash,
            amount: amount as i32,
        }) else {
            return;
        };
        let health = self.player.exact_health() - amount as f32;
        self.player.set_exact_health(health);
        if amount != 0 {
            let event = Event::new(EventKind::Damage).with_amount(amount as f32);
            self.emit(event.with_label(cause.name()));
        }
        if self.player.health <= 0 {
            self.emit(Event::new(EventKind::Death));
        }
    }

    /// Adds to the health, fraction and all, up to the full amount.
    pub(super) fn heal(&mut self, amount: f32) {
        let health = self.player.exact_health();
        if health < FULL_HEALTH {
            self.player
                .set_exact_health((health + amount).min(FULL_HEALTH));
        }
    }
}

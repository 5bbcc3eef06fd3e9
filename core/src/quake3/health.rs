//! What time, liquids and falls do to a player's health, and death.

use super::Quake3;
use super::damage::DamageInfo;
use super::game::Game;
use super::player::{BREATH_MS, DROWNING_STEP, Life};
use crate::stage::{Cause, FallDamage};
use crate::{Contents, Event, EventKind, Hooks, Rules};

/// Health and armor above this wear off.
pub const FULL_HEALTH: i32 = 100;
/// The most health, armor or ammo that can be gathered.
pub const PICKUP_LIMIT: i32 = 200;
/// A body at this health or less is gibbed.
const GIB_HEALTH: i32 = -40;
pub const SECOND_MS: i32 = 1000;
/// The most that one turn counts toward the next second.
const MAX_COUNTED_MS: i32 = 200;

/// How long lava and slime leave a player alone after a fall or a gasp, and after other pain.
const SHORT_PAIN_MS: i32 = 200;
const LONG_PAIN_MS: i32 = 700;
const SUIT_BREATH_MS: i32 = 10000;
pub const WORST_DROWNING: i32 = 15;
/// What each liquid deals for each level of depth.
const BURNS: [(Contents, Cause, i32); 2] = [
    (Contents::LAVA, Cause::Lava, 30),
    (Contents::SLIME, Cause::Slime, 10),
];

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    pub fn apply_fall_damage(&mut self, who: usize, mut fall: FallDamage) {
        if !self.settings_of(who).has_fall_damage() {
            fall.amount = 0;
        }
        let (offered, mut context) = (fall, self.context(who));
        let Some(mut fall) = context.stage(offered) else {
            return;
        };
        if fall.is_outdated(offered) && context.settings.has_fall_damage() {
            fall.amount = context.fall_damage(fall.fall_speed);
        }
        if fall.amount <= 0 {
            return;
        }
        let event = Event::new(EventKind::FallDamage);
        self.emit(who, event.with_amount(fall.amount as f32));
        self.delay_burn(who);
        self.hurt(who, &mut DamageInfo::new(Cause::Fall, fall.amount));
    }

    #[inline]
    pub fn count_seconds(&mut self, who: usize, elapsed_ms: i32) {
        let player = self.player(who);
        player.second_ms += elapsed_ms.min(MAX_COUNTED_MS);
        if player.second_ms < SECOND_MS {
            return;
        }
        player.second_ms -= SECOND_MS;
        player.health = match (player.health, player.regen_until != 0) {
            (health @ ..FULL_HEALTH, true) => (health + 15).min(FULL_HEALTH + 10),
            (health @ ..PICKUP_LIMIT, true) => (health + 5).min(PICKUP_LIMIT),
            (health, true) => health,
            (health, false) => health - i32::from(health > FULL_HEALTH),
        };
        player.armor -= i32::from(player.armor > FULL_HEALTH);
    }

    #[inline]
    pub fn end_frame(&mut self, who: usize) {
        let now = self.now();
        for until in self.player(who).powerups() {
            *until = if *until < now { 0 } else { *until };
        }
        if self.settings.defrag {
            return;
        }
        self.apply_liquid_damage(who);
        let player = self.player(who);
        let was_hurt = std::mem::take(&mut player.hurt_this_frame);
        if was_hurt && !player.is_dead() && !player.god && now > player.pain_until {
            player.pain_until = now + LONG_PAIN_MS;
        }
    }

    #[inline(always)]
    pub fn apply_liquid_damage(&mut self, who: usize) {
        let now = match self.settings.defrag {
            true => self.state.clients[who].clock_ms,
            false => self.now(),
        };
        let player = self.player(who);
        let level = player.water_level;
        if level < 3 {
            (player.air_until, player.drowning_damage) = (now + BREATH_MS, DROWNING_STEP);
        } else {
            self.hold_breath(who, now);
        }
        if level > 0 {
            self.burn(who, now);
        }
    }

    #[cold]
    fn hold_breath(&mut self, who: usize, now: i32) {
        let player = self.player(who);
        if player.suit_until > now {
            player.air_until = now + SUIT_BREATH_MS;
        }
        if player.air_until >= now {
            return;
        }
        player.air_until += SECOND_MS;
        if !player.is_dead() {
            player.drowning_damage = (player.drowning_damage + DROWNING_STEP).min(WORST_DROWNING);
            let mut damage = DamageInfo::new(Cause::Drowning, player.drowning_damage);
            self.delay_burn(who);
            self.hurt(who, &mut damage);
        }
    }

    #[inline(never)]
    fn burn(&mut self, who: usize, now: i32) {
        let player = self.player(who);
        if player.is_dead() || player.suit_until > now || player.pain_until > now {
            return;
        }
        let (liquid, level) = (player.liquid, player.water_level.min(3));
        for (_, cause, amount) in BURNS.into_iter().filter(|burn| liquid.contains(burn.0)) {
            self.hurt(who, &mut DamageInfo::new(cause, amount * level));
            if self.settings.defrag {
                self.player(who).pain_until = now + LONG_PAIN_MS;
            }
        }
    }

    /// In ioquake3, any pain puts off the next burn. In DeFRaG only a burn does.
    fn delay_burn(&mut self, who: usize) {
        if !self.settings.defrag {
            self.player(who).pain_until = self.now() + SHORT_PAIN_MS;
        }
    }

    /// Kills or revives a player whose health was changed from outside, such as by a hook.
    #[inline]
    pub fn sync_life(&mut self, who: usize) {
        let player = self.player(who);
        match (player.is_dead(), player.life) {
            (true, Life::Alive) => self.die(who),
            (true, _) => {}
            (false, _) => player.life = Life::Alive,
        }
    }

    /// Makes a corpse of a player without health, or gibs one that is far enough gone.
    pub fn die(&mut self, who: usize) {
        let (mut can_be_gibbed, always_gibs) = (self.settings.blood, self.settings.defrag);
        if self.player(who).life == Life::Alive {
            self.release_hook(who);
            self.spawn_effect();
            self.emit(who, Event::new(EventKind::Death));
            let (now, player) = (self.now(), self.player(who));
            (player.life, player.died_at) = (Life::Corpse, now);
            player.lose_powerups();
            player.set_death_view();
            let origin = player.origin;
            can_be_gibbed &= !self.space(who).contents(origin).contains(Contents::NO_DROP);
            self.state.link_player(who);
        }
        let player = self.player(who);
        if !can_be_gibbed && !always_gibs {
            player.health = player.health.max(GIB_HEALTH + 1);
        } else if player.health <= GIB_HEALTH || always_gibs {
            player.life = Life::Gibbed;
            self.state.bodies[who].contents = Contents::empty();
        }
    }
}

//! Splash, knockback, armor and the loss of health.

use glam::{Vec3, vec3};

use super::Quake3;
use super::bodies::Found;
use super::game::Game;
use super::player::Life;
use super::space::Hit;
use crate::blast::{KNOCKBACK_CAP, distance_to, falloff, push_from};
use crate::math::unit;
use crate::stage::{Cause, Damage, Knockback, Splash};
use crate::{Bounds, Contents, Event, EventKind, Hooks, Rules, Weapon};

/// How far from a target's centre the other points are that a blast may see it by.
const SIGHT_OFFSET: f32 = 15.0;
/// The least and the most time for which a hit makes the ground slick.
const MIN_SLICK_MS: i32 = 50;
const MAX_SLICK_MS: i32 = 200;
/// The share of damage that armor takes.
const ARMOR_SHARE: f32 = 0.66;
const LOWEST_HEALTH: i32 = -999;
const FATAL_DAMAGE: i32 = 100_000;

/// One instance of damage.
#[derive(Clone, Copy, Debug)]
pub struct DamageInfo {
    pub cause: Cause,
    pub amount: i32,
    pub weapon: Weapon,
    pub attacker: Option<usize>,
    /// Where it pushes. Each player that it hits normalises this again, which can change its bits.
    pub direction: Option<Vec3>,
    /// God mode is no help.
    pub unstoppable: bool,
}

impl DamageInfo {
    /// Damage without an attacker, which does not push.
    pub fn new(cause: Cause, amount: i32) -> Self {
        Self {
            cause,
            amount,
            weapon: Weapon::None,
            attacker: None,
            direction: None,
            unstoppable: false,
        }
    }

    /// The same damage, dealt by a player's or a shooter's weapon and pushing along `direction`.
    pub fn dealt_by(mut self, attacker: Option<usize>, weapon: Weapon, direction: Vec3) -> Self {
        (self.attacker, self.weapon, self.direction) = (attacker, weapon, Some(direction));
        self
    }

    pub fn fatal(cause: Cause) -> Self {
        Self {
            unstoppable: true,
            ..Self::new(cause, FATAL_DAMAGE)
        }
    }
}

/// An explosion.
pub struct Blast {
    pub attacker: Option<usize>,
    pub weapon: Weapon,
    pub centre: Vec3,
    pub damage: i32,
    pub radius: f32,
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// What a sweep hit, if that can be damaged.
    pub fn victim(&self, hit: &Hit) -> Option<usize> {
        hit.body.filter(|&body| self.is_vulnerable(body))
    }

    fn is_vulnerable(&self, body: usize) -> bool {
        match self.layout.entity_of(body) {
            Some(entity) => self.layout.mover(entity).is_some_and(|it| it.shootable),
            None => self.state.clients[body].player.life != Life::Gibbed,
        }
    }

    pub fn splash(&mut self, blast: &Blast, exempt: Option<usize>) {
        let (centre, radius) = (blast.centre, blast.radius.max(1.0));
        let area = Bounds::new(centre, centre).widened(radius);
        let mut found = Found::new();
        (self.state.bodies).search(&self.layout.solids, area, &mut found);
        for body in found.iter().copied().map(usize::from) {
            if Some(body) == exempt || !self.is_vulnerable(body) {
                continue;
            }
            let distance = distance_to(self.state.bodies[body].linked, centre);
            if distance < radius && self.is_visible(body, blast) {
                self.splash_body(body, blast, falloff(blast.damage, distance, radius));
            }
        }
    }

    /// ioquake3 looks at the centre and the corners of a cube round it. DeFRaG has a level square.
    fn is_visible(&mut self, body: usize, blast: &Blast) -> bool {
        let middle = self.state.bodies[body].linked.centre();
        let heights: &[f32] = if self.settings.defrag {
            &[0.0]
        } else {
            &[1.0, -1.0]
        };
        let corners = heights.iter().flat_map(|&z| {
            [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, y)| vec3(x, y, z))
        });
        let mut space = self.space_ignoring(blast.attacker);
        let mut look_at = |point| space.sweep(blast.centre, point, Bounds::POINT, Contents::SOLID);
        let direct = look_at(middle);
        !direct.trace.hit()
            || direct.body == Some(body)
            || (corners.map(|corner| middle + corner * SIGHT_OFFSET))
                .any(|point| !look_at(point).trace.hit())
    }

    fn splash_body(&mut self, body: usize, blast: &Blast, amount: i32) {
        let offered = Splash {
            fired_by: blast.weapon,
            own: blast.attacker == Some(body),
            centre: blast.centre,
            splash_radius: blast.radius,
            splash_damage: blast.damage,
            amount,
            direction: push_from(blast.centre, self.state.bodies[body].origin),
        };
        let splash = match self.layout.entity_of(body) {
            Some(_) => Some(offered),
            None => self.context(body).stage(offered),
        };
        if let Some(splash) = splash.and_then(|splash| self.follow_blast(body, offered, splash)) {
            let mut damage = DamageInfo::new(Cause::Splash, splash.amount).dealt_by(
                blast.attacker,
                blast.weapon,
                splash.direction,
            );
            self.hurt(body, &mut damage);
        }
    }

    /// Carries a changed centre, radius or damage into the results that were left as `offered`.
    /// `None` if the changed blast does not reach the body.
    fn follow_blast(&self, body: usize, offered: Splash, mut splash: Splash) -> Option<Splash> {
        let body = &self.state.bodies[body];
        if splash.direction == offered.direction && splash.centre != offered.centre {
            splash.direction = push_from(splash.centre, body.origin);
        }
        let blast = |it: Splash| (it.centre, it.splash_radius, it.splash_damage);
        if splash.amount == offered.amount && blast(splash) != blast(offered) {
            let distance = distance_to(body.linked, splash.centre);
            if distance >= splash.splash_radius || splash.splash_damage <= 0 {
                return None;
            }
            splash.amount = falloff(splash.splash_damage, distance, splash.splash_radius);
        }
        Some(splash)
    }

    /// Deals damage to a player, or to a door or button, which only opens.
    pub fn hurt(&mut self, body: usize, damage: &mut DamageInfo) {
        if !self.is_vulnerable(body) {
            return;
        }
        if let Some(entity) = self.layout.entity_of(body) {
            return self.open_if_closed(entity, damage.attacker);
        }
        damage.direction = damage.direction.map(unit);
        // The push comes from the full amount, before god mode or any halving.
        if let Some(direction) = damage.direction.filter(|_| damage.amount != 0)
            && !self.player(body).is_dead()
        {
            self.knock_back(body, damage, direction);
        }
        if let Some(amount) = self.effective_damage(body, damage) {
            self.take_damage(body, damage, amount);
        }
    }

    fn knock_back(&mut self, who: usize, damage: &DamageInfo, direction: Vec3) {
        let mut context = self.context(who);
        let most = context.settings.knockback;
        let push_of = |amount: i32| {
            let points = amount.min(KNOCKBACK_CAP);
            let slick_ms = (points.saturating_mul(2)).clamp(MIN_SLICK_MS, MAX_SLICK_MS);
            ((most * points as f32) / KNOCKBACK_CAP as f32, slick_ms)
        };
        let (strength, slick_ms) = push_of(damage.amount);
        let Some(mut knockback) = context.stage(Knockback {
            fired_by: damage.weapon,
            cause: damage.cause,
            own: damage.attacker == Some(who),
            amount: damage.amount,
            direction,
            strength,
            slick_ms,
        }) else {
            return;
        };
        // What was left alone follows the amount.
        let (new_strength, new_slick_ms) = push_of(knockback.amount);
        if knockback.strength == strength {
            knockback.strength = new_strength;
        }
        if knockback.slick_ms == slick_ms {
            knockback.slick_ms = new_slick_ms;
        }
        let push = knockback.direction * knockback.strength;
        context.player.velocity += push;
        if context.player.timer_ms == 0 && knockback.slick_ms > 0 {
            (context.player.timer_ms, context.player.knockback_flag) = (knockback.slick_ms, true);
        }
        let event = Event::new(EventKind::Knockback).with_weapon(damage.weapon);
        let event = event.with_amount(push.length()).with_vector(push);
        context.emit(event.with_label(damage.cause.name()));
    }

    /// What is left of the damage after god mode, the battle suit and the halving of one's own.
    fn effective_damage(&mut self, who: usize, damage: &DamageInfo) -> Option<i32> {
        let player = self.player(who);
        let has_suit = player.suit_until != 0;
        let suit_stops_it = has_suit && matches!(damage.cause, Cause::Splash | Cause::Fall);
        if (player.god && !damage.unstoppable) || suit_stops_it {
            return None;
        }
        let halved_if = |yes: bool, amount: i32| if yes { amount / 2 } else { amount };
        let own = damage.attacker == Some(who);
        let damage = self.context(who).stage(Damage {
            fired_by: damage.weapon,
            cause: damage.cause,
            own,
            amount: halved_if(own, halved_if(has_suit, damage.amount)).max(1),
        })?;
        (damage.amount > 0).then_some(damage.amount)
    }

    fn take_damage(&mut self, who: usize, damage: &DamageInfo, amount: i32) {
        let player = self.player(who);
        let absorbed = match damage.cause {
            Cause::Drowning => 0,
            _ => ((amount as f32 * ARMOR_SHARE).ceil() as i32).min(player.armor.max(0)),
        };
        let lost = amount - absorbed;
        player.armor -= absorbed;
        player.health = player.health.saturating_sub(lost).max(LOWEST_HEALTH);
        player.hurt_this_frame = true;
        let event = Event::new(EventKind::Damage).with_weapon(damage.weapon);
        let event = event.with_amount(lost as f32);
        self.emit(who, event.with_label(damage.cause.name()));
        if self.player(who).is_dead() {
            self.die(who);
        }
    }
}

//! What entities do when a player touches them.

use glam::Vec3;

use super::defrag::NEVER;
use super::keys::Keys;
use super::kind::{Kind, TEAMS_ONLY};
use super::{Activator, Delay};
use crate::math::unit;
use crate::quake3::bodies::Found;
use crate::quake3::damage::DamageInfo;
use crate::quake3::game::Game;
use crate::quake3::{Axes, Quake3};
use crate::stage::{Cause, NO_ENTITY, StageSet, Touch};
use crate::{Bounds, Contents, Hooks, Rules};

/// Triggers are looked for this far from a player's origin.
const TRIGGER_RANGE: Vec3 = Vec3::new(40.0, 40.0, 52.0);
/// A trigger that fires only once is removed this long afterwards, in seconds.
const REMOVAL_S: f32 = 0.1;

// The bits of a `trigger_hurt`'s `spawnflags`.
const STARTS_OFF: i32 = 1;
const TOGGLES: i32 = 2;
const UNSTOPPABLE: i32 = 8;
const SLOW: i32 = 16;

#[derive(Debug)]
pub struct Hurt {
    damage: i32,
    pause_ms: i32,
    unstoppable: bool,
    pub starts_off: bool,
    /// Using it switches it on or off.
    pub toggles: bool,
}

impl Hurt {
    pub fn new(keys: Keys, defrag: bool) -> Self {
        Self {
            damage: keys.whole_or("dmg", 5),
            pause_ms: if keys.has_flag(SLOW) { 1000 } else { 100 },
            unstoppable: keys.has_flag(UNSTOPPABLE),
            starts_off: !defrag && keys.has_flag(STARTS_OFF),
            toggles: !defrag || keys.has_flag(TOGGLES),
        }
    }
}

/// Fires its targets on contact or use, and then ignores both for a while, or for good.
#[derive(Debug)]
pub struct Multiple {
    pub(super) pause: Option<Delay>,
    /// It ignores players, since in free-for-all none is on a team.
    teams_only: bool,
}

impl Multiple {
    pub fn new(keys: Keys) -> Self {
        let wait = keys.number("wait").unwrap_or(0.5);
        let random = keys.number_or("random", 0.0);
        Self {
            pause: (wait > 0.0).then_some(Delay { wait, random }),
            teams_only: keys.has_flag(TEAMS_ONLY),
        }
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Touches the triggers where the player is now, so a fast one can skip a thin trigger.
    /// A teleport on the way changes neither the candidates nor the box.
    #[inline(never)]
    pub fn touch_triggers(&mut self, who: usize) {
        let (layout, player) = (self.layout, self.player(who));
        let hull = player.shape().shifted(player.origin);
        let mut near = Bounds::new(-TRIGGER_RANGE, TRIGGER_RANGE).shifted(player.origin);
        if self.hooks.stages() != StageSet::NONE {
            // A hook may have made the box larger than that.
            near = near.union(hull);
        }
        let mut found = Found::new();
        self.state.bodies.search(&layout.triggers, near, &mut found);
        self.touching = Some(who);
        for body in found.iter().copied().map(usize::from) {
            let is_armed = self.state.bodies[body].contents.contains(Contents::TRIGGER);
            let Some(entity) = layout.entity_of(body).filter(|_| is_armed) else {
                continue;
            };
            match layout.kind(entity) {
                Kind::Item(item) => self.touch_item(entity, item, who),
                _ if self.space(who).touches(hull, body) => self.touch(entity, who),
                _ => {}
            }
        }
        self.touching = None;
        self.state.clients[who].last_pad.end_turn();
    }

    /// Touches a body that a player has run into or stands on.
    #[inline(never)]
    pub fn bump(&mut self, who: usize, body: usize) {
        if let Some(entity) = self.layout.entity_of(body) {
            self.touch(entity, who);
        }
    }

    /// Runs the `touch` stage, and returns whether the entity is to respond.
    #[inline(always)]
    pub(super) fn offer_touch(&mut self, entity: usize, who: usize) -> bool {
        let entity = self.layout.entities[entity].source;
        entity == NO_ENTITY || self.context(who).stage(Touch { entity }).is_some()
    }

    fn touch(&mut self, entity: usize, who: usize) {
        if !self.offer_touch(entity, who) {
            return;
        }
        match self.layout.kind(entity) {
            Kind::JumpPad { .. } | Kind::VelocityPad(_) => self.touch_pad(entity, who),
            &Kind::Teleporter { keeps_speed } if !self.player(who).is_dead() => {
                self.teleport(entity, who, keeps_speed);
            }
            Kind::Hurt(hurt) => self.touch_hurt(entity, hurt, who),
            Kind::Multiple(trigger) => self.fire_multiple(entity, trigger, Some(who), 0),
            &Kind::DoorTrigger { door } => self.approach_door(door, who),
            &Kind::PlatformTrigger { platform } => self.open_if_closed(platform, Some(who)),
            Kind::Mover(mover) => self.touch_mover(mover, who),
            _ => {}
        }
    }

    /// Fires a `trigger_multiple`, unless it is still waiting after the last time.
    pub(super) fn fire_multiple(
        &mut self,
        entity: usize,
        trigger: &Multiple,
        activator: Activator,
        depth: usize,
    ) {
        if trigger.teams_only && activator.is_some() {
            return;
        }
        // DeFRaG's wait ends before the player's turn, and the base game's after it: a tick later.
        if let Some(who) = activator.filter(|_| self.settings.defrag) {
            let ready_at = trigger.pause.map_or(NEVER, |it| self.time_after(it.wait));
            if self.state.times.claim(who, entity, self.now(), ready_at) {
                self.fire_targets(entity, activator, depth);
            }
        } else if self.entity(entity).is_some_and(|it| it.due.is_none()) {
            self.fire_targets(entity, activator, depth);
            match trigger.pause {
                Some(delay) => self.schedule_delay(entity, delay),
                None => self.schedule(entity, REMOVAL_S),
            }
        }
    }

    /// The pause of a `trigger_hurt` is shared by all players, except in DeFRaG.
    fn touch_hurt(&mut self, entity: usize, hurt: &Hurt, who: usize) {
        let (now, ready_at) = (self.now(), self.now() + hurt.pause_ms);
        if self.settings.defrag {
            if !self.state.times.claim(who, entity, now, ready_at) {
                return;
            }
        } else if self.entity(entity).is_some_and(|it| it.quiet_until <= now) {
            self.change_entity(entity, |state| state.quiet_until = ready_at);
        } else {
            return;
        }
        let mut damage = DamageInfo::new(Cause::Trigger, hurt.damage);
        damage.unstoppable = hurt.unstoppable;
        self.hurt(who, &mut damage);
    }

    /// Sends a player to one of an entity's targets.
    pub(super) fn teleport(&mut self, entity: usize, who: usize, keeps_speed: bool) {
        let exits = &self.layout.entities[entity].targets;
        let Some(exit) = self.state.random.pick(exits) else {
            return;
        };
        let (origin, angles) = self.layout.place_of(exit);
        let forward = Axes::new(angles.x, angles.y, angles.z).forward;
        let mut launch = forward * self.settings_of(who).teleport_speed;
        if keeps_speed {
            launch = unit(launch) * self.player(who).velocity.length();
        }
        let arrival = (origin.with_z(origin.z + 1.0), launch);
        self.send_player(
            who,
            self.layout.entities[entity].source,
            arrival,
            Some(angles),
        );
    }
}

//! What entities do when a player touches them, and when they are used as a target.

use glam::Vec3;

use super::{Delay, Kind};
use crate::quake3::bodies::Found;
use crate::quake3::damage::DamageInfo;
use crate::quake3::game::Game;
use crate::quake3::{Axes, Quake3};
use crate::stage::{Cause, Teleport};
use crate::{Bounds, Contents, Error, Event, EventKind, Hooks, Rules};

/// Triggers are looked for this far from a player's origin.
const TRIGGER_RANGE: Vec3 = Vec3::new(40.0, 40.0, 52.0);
/// A trigger that fires only once is removed this long afterwards, in seconds.
const REMOVAL_S: f32 = 0.1;
/// Bounds on chains of targets, which can loop and branch. The original crashes on a loop.
const MAX_CHAIN_DEPTH: usize = 64;
const MAX_USES: usize = 16384;

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Touches the triggers where the player is now, so a fast one can skip a thin trigger.
    /// A teleport on the way changes neither the candidates nor the box.
    pub fn touch_triggers(&mut self, who: usize) {
        let (layout, player) = (self.layout, self.player(who));
        let hull = player.shape().shifted(player.origin);
        let near = Bounds::new(-TRIGGER_RANGE, TRIGGER_RANGE).shifted(player.origin);
        let mut found = Found::new();
        self.state.bodies.search(&layout.triggers, near, &mut found);
        for body in found.iter().copied().map(usize::from) {
            let is_armed = self.state.bodies[body].contents.contains(Contents::TRIGGER);
            let Some(entity) = layout.entity_of(body).filter(|_| is_armed) else {
                continue;
            };
            match &layout.entities[entity].kind {
                Kind::Item(item) if self.reaches_item(who, body) => {
                    self.try_pickup(entity, item, who, 0)
                }
                Kind::Item(_) => {}
                _ if self.space(who).touches(hull, body) => self.touch(entity, who),
                _ => {}
            }
        }
    }

    /// Presses a button that a player has run into or stands on.
    pub fn bump(&mut self, who: usize, body: usize) {
        if let Some(entity) = self.layout.entity_of(body) {
            self.touch(entity, who);
        }
    }

    fn touch(&mut self, entity: usize, who: usize) {
        match self.layout.entities[entity].kind {
            Kind::JumpPad { velocity } => self.push(who, velocity),
            Kind::Teleporter if !self.player(who).is_dead() => self.teleport(who, entity),
            Kind::Hurt {
                damage,
                pause_ms,
                unstoppable,
            } => {
                let mut damage = DamageInfo::new(Cause::Trigger, damage);
                damage.unstoppable = unstoppable;
                self.trigger_hurt(entity, who, damage, pause_ms);
            }
            Kind::Multiple { pause } => self.fire_multiple(entity, pause, Some(who), 0),
            Kind::DoorTrigger { door } => self.approach_door(door, who),
            Kind::Mover(ref mover) if mover.opens_on_touch => {
                self.open_if_closed(entity, Some(who))
            }
            _ => {}
        }
    }

    /// Uses every target of an entity. `depth` counts the uses that led here.
    pub(super) fn fire_targets(&mut self, entity: usize, activator: Option<usize>, depth: usize) {
        for &target in &self.layout.entities[entity].targets {
            if target != entity {
                self.use_entity(target, activator, depth + 1);
            }
        }
    }

    /// Counts one more link in a chain of targets, and returns whether it is within bounds.
    pub(super) fn check_chain_limit(&mut self, depth: usize) -> bool {
        self.uses += 1;
        let (what, most) = match depth > MAX_CHAIN_DEPTH {
            true => ("targets that fire each other in a row", MAX_CHAIN_DEPTH),
            false if self.uses > MAX_USES => ("targets fired in one tick", MAX_USES),
            false => return true,
        };
        self.uses = self.uses.max(MAX_USES);
        self.fail(Error::Limit { what, most });
        false
    }

    fn use_entity(&mut self, entity: usize, activator: Option<usize>, depth: usize) {
        if self.entity(entity).is_none() || !self.check_chain_limit(depth) {
            return;
        }
        let (body, spec) = (self.layout.body_of(entity), &self.layout.entities[entity]);
        match (&spec.kind, activator) {
            (Kind::Hurt { .. }, _) => match self.state.bodies[body].is_linked() {
                true => self.state.bodies[body].unlink(),
                false => self.state.bodies.link(body),
            },
            (&Kind::Multiple { pause }, _) => self.fire_multiple(entity, pause, activator, depth),
            (Kind::Mover(_), _) => self.use_mover(entity, activator),
            (Kind::Item(_), _) => self.show_item(entity),
            (Kind::Relay { picks_one: false }, _) => self.fire_targets(entity, activator, depth),
            (Kind::Relay { picks_one: true }, _) => {
                if let Some(target) = self.state.random.pick(&spec.targets) {
                    self.use_entity(target, activator, depth + 1);
                }
            }
            (&Kind::Delay(delay), _) => {
                self.change_entity(entity, |state| state.activator = activator);
                self.schedule_delay(entity, delay);
            }
            (&Kind::TargetPush { velocity }, Some(who)) => self.push(who, velocity),
            (Kind::TargetTeleporter, Some(who)) => self.teleport(who, entity),
            (Kind::Kill, Some(who)) => self.hurt(who, &mut DamageInfo::fatal(Cause::Trigger)),
            (Kind::RemovePowerups, Some(who)) => self.player(who).lose_powerups(),
            (Kind::Give, Some(who)) => self.give_items(&spec.targets, who, depth),
            _ => {}
        }
    }

    /// Fires a `fire_multiple`, unless it is still waiting after the last time.
    fn fire_multiple(
        &mut self,
        entity: usize,
        pause: Option<Delay>,
        activator: Option<usize>,
        depth: usize,
    ) {
        if self.entity(entity).is_none_or(|state| state.due.is_some()) {
            return;
        }
        self.fire_targets(entity, activator, depth);
        match pause {
            Some(delay) => self.schedule_delay(entity, delay),
            None => self.schedule(entity, REMOVAL_S),
        }
    }

    /// Deals the damage of a `trigger_hurt`, whose pause is shared by all players.
    fn trigger_hurt(&mut self, entity: usize, who: usize, mut damage: DamageInfo, pause_ms: i32) {
        let now = self.now();
        if self.entity(entity).is_some_and(|it| it.quiet_until <= now) {
            self.change_entity(entity, |state| state.quiet_until = now + pause_ms);
            self.hurt(who, &mut damage);
        }
    }

    fn push(&mut self, who: usize, velocity: Vec3) {
        let player = self.player(who);
        if !player.is_dead() && player.flight_until == 0 {
            player.velocity = velocity;
            self.emit(who, Event::new(EventKind::JumpPad).with_vector(velocity));
        }
    }

    /// Sends a player to one of an entity's targets.
    fn teleport(&mut self, who: usize, entity: usize) {
        let entities = &self.layout.entities;
        let Some(exit) = self.state.random.pick(&entities[entity].targets) else {
            return;
        };
        let (origin, angles) = (entities[exit].origin, entities[exit].angles);
        let mut context = self.context(who);
        let Some(trip) = context.stage(Teleport {
            destination: origin.with_z(origin.z + 1.0),
            launch: Axes::new(angles.x, angles.y, angles.z).forward
                * context.settings.teleport_speed,
        }) else {
            return;
        };
        let player = &mut *context.player;
        (player.origin, player.velocity) = (trip.destination, trip.launch);
        if context.settings.teleport_ms > 0 {
            (player.timer_ms, player.knockback_flag) = (context.settings.teleport_ms, true);
        }
        player.face(angles, &context.command);
        context.emit(Event::new(EventKind::Teleport).with_vector(trip.destination));
        // There is a flash at each end.
        self.spawn_effect();
        self.spawn_effect();
        self.telefrag(who);
    }
}

//! The volumes that act on a player who is inside them.

use glam::vec3;

use super::classes::Draft;
use super::keys::{direction, number};
use super::prelude::*;
use super::roster::Role;
use crate::stage::Teleport;

/// The speed of a push that names none, in units a second.
const PUSH_SPEED: f32 = 100.0;
/// A push takes angles of zero for these, whose direction has a y that is not quite 0.
const PUSH_ANGLES: Vec3 = vec3(0.0, 360.0, 0.0);
/// How far above its destination a teleporter puts the feet, in units.
const TELEPORT_LIFT: f32 = 1.0;
/// A `trigger_hurt` acts at most this often, in seconds. Its `dmg` is for a whole second.
const HURT_INTERVAL: f32 = 0.5;
/// The `wait` of a `trigger_multiple` that names none, in seconds.
const DEFAULT_WAIT: f32 = 0.2;
/// How long after its one firing a trigger is removed, in seconds.
const REMOVAL_WAIT: f32 = 0.1;

/// Flags. Which of the two meanings a bit has depends on the class.
const ONCE: i32 = 1;
const STARTS_OFF: i32 = 2;
const IGNORES_PLAYERS: i32 = 2;
const HURT_IGNORES_PLAYERS: i32 = 8;

#[derive(Clone, Debug)]
pub enum Trigger {
    /// Sets the base velocity for as long as the player is inside.
    Push(Vec3),
    /// Adds to the velocity, and is removed.
    PushOnce(Vec3),
    Teleport,
    /// Sets the gravity scale.
    Gravity(f32),
    /// Sets the friction scale.
    Friction(f32),
    /// Heals if the amount is negative.
    Hurt {
        amount: f32,
        fires_once: bool,
    },
    /// Fires its targets, and then waits for some seconds. If those are negative, it is removed.
    Multiple {
        wait: f32,
    },
    /// Calls the plat in a slot.
    Plat(Slot),
    /// It is for monsters.
    Deaf,
}

impl Trigger {
    pub fn read_push(draft: &mut Draft) -> Class {
        let keys = draft.keys;
        draft.entity.initial.is_on = !keys.has_flag(STARTS_OFF);
        let angles = Some(keys.angles()).filter(|&angles| angles != Vec3::ZERO);
        let push = direction(angles.unwrap_or(PUSH_ANGLES)) * keys.number_or("speed", PUSH_SPEED);
        if keys.has_flag(ONCE) {
            Self::PushOnce(push).spawn(draft)
        } else {
            Self::Push(push).spawn(draft)
        }
    }

    pub fn read_teleport(draft: &mut Draft) -> Class {
        draft.read_master();
        Self::Teleport.deaf_with(IGNORES_PLAYERS, draft)
    }

    pub fn read_gravity(draft: &mut Draft) -> Class {
        Self::Gravity(draft.keys.number("gravity")).spawn(draft)
    }

    pub fn read_friction(draft: &mut Draft) -> Class {
        Self::Friction(draft.keys.percentage("modifier")).spawn(draft)
    }

    pub fn read_hurt(draft: &mut Draft) -> Class {
        draft.read_firing();
        let keys = draft.keys;
        draft.entity.initial.is_on = !keys.has_flag(STARTS_OFF);
        let is_damage = |key: &str| key.eq_ignore_ascii_case("dmg") || key == "damage";
        let damage = keys.entity.keys.iter().rfind(|(key, _)| is_damage(key));
        let hurt = Self::Hurt {
            amount: damage.map_or(0.0, |(_, text)| number(text)) * HURT_INTERVAL,
            fires_once: keys.has_flag(ONCE),
        };
        hurt.deaf_with(HURT_IGNORES_PLAYERS, draft)
    }

    pub fn read_multiple(draft: &mut Draft) -> Class {
        Self::read_waiting(draft, draft.keys.number_or("wait", DEFAULT_WAIT))
    }

    pub fn read_once(draft: &mut Draft) -> Class {
        Self::read_waiting(draft, -1.0)
    }

    fn read_waiting(draft: &mut Draft, wait: f32) -> Class {
        draft.read_firing();
        draft.read_master();
        Self::Multiple { wait }.deaf_with(IGNORES_PLAYERS, draft)
    }

    fn deaf_with(self, flag: i32, draft: &mut Draft) -> Class {
        if draft.keys.has_flag(flag) {
            Self::Deaf
        } else {
            self
        }
        .spawn(draft)
    }

    fn spawn(self, draft: &mut Draft) -> Class {
        draft.entity.role = Some(Role::Trigger);
        Class::Trigger(self)
    }

    pub fn heals_fractions(&self) -> bool {
        matches!(*self, Self::Hurt { amount, .. } if amount < 0.0 && amount.fract() != 0.0)
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    pub(super) fn touch_trigger(&mut self, slot: Slot, trigger: &Trigger) {
        if self.scene.entities.is_locked(slot) {
            return;
        }
        match *trigger {
            Trigger::Push(push) => {
                self.add_base_velocity(push);
                self.emit(Event::new(EventKind::JumpPad).with_vector(push));
            }
            Trigger::PushOnce(push) => {
                self.throw_player(self.player.velocity + push, push);
                self.scene.entities.remove(slot);
            }
            Trigger::Teleport => self.teleport(slot),
            Trigger::Gravity(scale) => self.player.gravity_scale = scale,
            Trigger::Friction(scale) => self.player.friction_scale = scale,
            Trigger::Hurt { amount, fires_once } => self.touch_hurt(slot, amount, fires_once),
            Trigger::Multiple { wait } => self.touch_multiple(slot, wait),
            Trigger::Plat(plat) => self.call_plat(plat),
            Trigger::Deaf => {}
        }
    }

    pub(super) fn fire_trigger(&mut self, slot: Slot, trigger: &Trigger) {
        if let Trigger::Push(_) | Trigger::PushOnce(_) | Trigger::Hurt { .. } = trigger {
            self.switch(slot);
            self.scene.entities.scratch.has_new_trigger |= self.scene.entities[slot].is_on;
        }
    }

    fn teleport(&mut self, slot: Slot) {
        let entities = &self.scene.entities;
        let Some(mark) = entities.first_named(entities[slot].target) else {
            return;
        };
        let (place, angles) = (entities.origin(mark), entities.angles(mark));
        self.send_player(Teleport {
            destination: place.with_z(place.z + self.player.half_height() + TELEPORT_LIFT),
            launch: Vec3::ZERO,
            pitch: angles.x,
            yaw: angles.y,
            base_velocity: Vec3::ZERO,
            entity: entities.roster[slot].source,
        });
    }

    /// Touches at the same moment all count, so a rider is hurt twice.
    fn touch_hurt(&mut self, slot: Slot, amount: f32, fires_once: bool) {
        let (now, last) = (self.scene.entities.now(), self.scene.entities[slot].since);
        let is_too_soon = now < last + HURT_INTERVAL && now != last;
        if is_too_soon || self.player.god || self.player.health <= 0 {
            return;
        }
        self.scene.entities[slot].since = now;
        if amount < 0.0 {
            self.heal(-amount);
        } else {
            self.hurt(amount, Cause::Trigger);
        }
        if self.scene.entities[slot].target.is_some() {
            self.fire_targets(slot, Activator::Player);
            if fires_once {
                self.scene.entities[slot].target = None;
            }
        }
    }

    fn touch_multiple(&mut self, slot: Slot, wait: f32) {
        let (status, now) = (&self.scene.entities[slot], self.scene.entities.now());
        if status.is_spent || status.due > now {
            return;
        }
        self.fire_targets(slot, Activator::Player);
        let entities = &mut self.scene.entities;
        entities[slot].is_spent = wait < 0.0;
        entities.set_due(slot, now + if wait < 0.0 { REMOVAL_WAIT } else { wait });
    }
}

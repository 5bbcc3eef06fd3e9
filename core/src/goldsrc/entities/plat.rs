//! `func_plat`: a lift that rises when it is stepped on.

use glam::vec3;

use super::classes::Draft;
use super::prelude::*;
use super::roster::{Role, Spawned};
use super::triggers::Trigger;

/// The speed of a plat that names none, in units a second.
const DEFAULT_SPEED: f32 = 150.0;
/// How much of a plat without a `height` stays above its bottom, in units.
const LIP: f32 = 8.0;
/// How long it waits at the top, and how long after its trigger was last touched, in seconds.
const WAIT_AT_TOP: f32 = 3.0;
const WAIT_AFTER_TOUCH: f32 = 1.0;
/// How far its trigger is displaced on x and y, and how far it reaches above the plat, in units.
const TRIGGER_SHIFT: f32 = 25.0;
const TRIGGER_HEADROOM: f32 = 8.0;
const DAMAGE: f32 = 1.0;

/// The flag of a plat that moves only when it is fired.
const TOGGLES: i32 = 1;

#[derive(Clone, Debug)]
pub struct Plat {
    top: Vec3,
    bottom: Vec3,
    speed: f32,
    toggles: bool,
}

impl Plat {
    pub fn read(draft: &mut Draft) -> Class {
        let (keys, entity) = (draft.keys, &mut *draft.entity);
        let (top, toggles) = (entity.origin, keys.has_flag(TOGGLES));
        let bottom = top.with_z(match keys.number("height") {
            0.0 => (top.z - entity.size().z) + LIP,
            height => top.z - height,
        });
        entity.role = Some(Role::Solid);
        match entity.name {
            Some(_) => entity.initial.phase = Phase::Idle,
            None => entity.origin = bottom,
        }
        Class::Plat(Self {
            top,
            bottom,
            speed: keys.number_or("speed", DEFAULT_SPEED),
            toggles,
        })
    }

    /// The trigger that goes with the plat in a slot. Both of its corners are displaced the same
    /// way, so it is off centre.
    pub fn trigger(&self, plat: &Spawned, slot: Slot) -> Option<Spawned> {
        let mut bounds = plat.bounds.shifted(vec3(TRIGGER_SHIFT, TRIGGER_SHIFT, 0.0));
        bounds.max.z += TRIGGER_HEADROOM;
        bounds.min.z = bounds.max.z - ((self.top.z - self.bottom.z) + TRIGGER_HEADROOM);
        for axis in 0..2 {
            if plat.size()[axis] <= 2.0 * TRIGGER_SHIFT {
                bounds.min[axis] = plat.bounds.centre()[axis];
                bounds.max[axis] = bounds.min[axis] + 1.0;
            }
        }
        let mut trigger = Spawned {
            class: Class::Trigger(Trigger::Plat(slot)),
            role: Some(Role::Trigger),
            bounds,
            origin: self.top,
            ..Spawned::INERT
        };
        trigger.initial.position = self.top;
        (!self.toggles).then_some(trigger)
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// The response of the plat in a slot to a touch of its trigger.
    pub(super) fn call_plat(&mut self, slot: Slot) {
        let entities = &mut self.scene.entities;
        let Class::Plat(plat) = &entities.roster[slot].class else {
            return;
        };
        match entities[slot].phase {
            _ if !entities[slot].is_present() => {}
            Phase::AtStart => self.raise_plat(slot, plat),
            Phase::AtEnd | Phase::Idle => entities.set_due_in(slot, WAIT_AFTER_TOUCH),
            _ => {}
        }
    }

    pub(super) fn fire_plat(&mut self, slot: Slot, plat: &Plat) {
        let status = &mut self.scene.entities[slot];
        if !plat.toggles && std::mem::replace(&mut status.is_spent, true) {
            return;
        }
        match status.phase {
            Phase::AtEnd | Phase::Idle => self.lower_plat(slot, plat),
            Phase::AtStart if plat.toggles => self.raise_plat(slot, plat),
            _ => {}
        }
    }

    fn raise_plat(&mut self, slot: Slot, plat: &Plat) {
        self.set_out(slot, Phase::Outbound, plat.top, plat.speed);
    }

    fn lower_plat(&mut self, slot: Slot, plat: &Plat) {
        self.set_out(slot, Phase::Returning, plat.bottom, plat.speed);
    }

    pub(super) fn run_plat(&mut self, slot: Slot, plat: &Plat) {
        match self.scene.entities[slot].phase {
            Phase::Outbound => {
                self.arrive(slot, Phase::AtEnd, plat.top);
                if !plat.toggles {
                    self.scene.entities.set_due_in(slot, WAIT_AT_TOP);
                }
            }
            Phase::Returning => self.arrive(slot, Phase::AtStart, plat.bottom),
            Phase::AtEnd => self.lower_plat(slot, plat),
            _ => {}
        }
    }

    pub(super) fn block_plat(&mut self, slot: Slot, plat: &Plat) {
        self.hurt(DAMAGE, Cause::Crush);
        match self.scene.entities[slot].phase {
            Phase::Outbound => self.lower_plat(slot, plat),
            _ => self.raise_plat(slot, plat),
        }
    }
}

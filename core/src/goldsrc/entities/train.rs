//! `func_train`, and the `path_corner`s that it goes by.

use super::classes::Draft;
use super::prelude::*;

/// The speed of a train that names none, in units a second, and its damage.
const DEFAULT_SPEED: f32 = 100.0;
const DEFAULT_DAMAGE: f32 = 2.0;
/// How long a train without a name waits at its first corner, in seconds.
const START_WAIT: f32 = 0.1;
/// A blocked train hurts at most this often, in seconds.
const DAMAGE_INTERVAL: f32 = 0.5;

/// A train's flag, and then a corner's.
const PASSABLE: i32 = 8;
const HALTS: i32 = 1;
const TELEPORTS: i32 = 2;
const FIRES_ONCE: i32 = 4;

#[derive(Clone, Debug)]
pub struct Train {
    damage: f32,
}

impl Train {
    pub fn read(draft: &mut Draft) -> Class {
        draft.solid_unless(PASSABLE);
        let (keys, entity) = (draft.keys, &mut *draft.entity);
        entity.angles = keys.angles();
        entity.initial.speed = keys.number_or("speed", DEFAULT_SPEED);
        entity.initial.is_halted = entity.name.is_some();
        let damage = keys.number_or("dmg", DEFAULT_DAMAGE);
        Class::Train(Self { damage })
    }
}

/// Any other entity can serve as a corner too, as one with none of these keys.
#[derive(Clone, Copy, Debug, Default)]
pub struct Corner {
    /// The speed from this corner on, or 0 for the same as before.
    speed: f32,
    /// How long a train stays, in seconds.
    wait: f32,
    /// Fired when a train arrives.
    message: Option<Name>,
    halts: bool,
    /// A train is put here, and does not travel.
    teleports: bool,
    fires_once: bool,
}

impl Corner {
    pub fn read(draft: &mut Draft) -> Class {
        let keys = draft.keys;
        Class::Corner(Self {
            speed: keys.number("speed"),
            wait: keys.number("wait"),
            message: draft.names.read(keys, "message"),
            halts: keys.has_flag(HALTS),
            teleports: keys.has_flag(TELEPORTS),
            fires_once: keys.has_flag(FIRES_ONCE),
        })
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Puts a train on its first corner.
    pub(super) fn start_train(&mut self, slot: Slot) {
        let Some(first) = self.take_next_corner(slot) else {
            return;
        };
        self.arrive(slot, Phase::AtStart, self.origin_at_corner(slot, first));
        if !self.scene.entities[slot].is_halted {
            self.scene.entities.set_due_in(slot, START_WAIT);
        }
    }

    pub(super) fn fire_train(&mut self, slot: Slot) {
        let roster = self.scene.entities.roster;
        let status = &mut self.scene.entities[slot];
        status.is_halted ^= true;
        if !status.is_halted {
            return self.leave_corner(slot);
        }
        (status.due, status.velocity) = (0.0, Vec3::ZERO);
        if let Some(corner) = status.link.filter(|_| status.phase != Phase::AtStart) {
            status.target = roster[corner].name;
        }
    }

    pub(super) fn run_train(&mut self, slot: Slot) {
        let status = &self.scene.entities[slot];
        match (status.phase, status.link) {
            (Phase::Outbound, Some(corner)) => self.reach_corner(slot, corner),
            _ => self.leave_corner(slot),
        }
    }

    fn leave_corner(&mut self, slot: Slot) {
        let present = self.scene.entities[slot].link;
        let Some(next) = self.take_next_corner(slot) else {
            return;
        };
        let speed = present.map_or(0.0, |present| self.corner(present).speed);
        if speed != 0.0 {
            self.scene.entities[slot].speed = speed;
        }
        let goal = self.origin_at_corner(slot, next);
        if self.corner(next).teleports {
            self.scene.entities[slot].position = goal;
        }
        self.set_out(slot, Phase::Outbound, goal, self.scene.entities[slot].speed);
    }

    fn reach_corner(&mut self, slot: Slot, place: Slot) {
        self.arrive(slot, Phase::AtEnd, self.origin_at_corner(slot, place));
        let corner = self.corner(place);
        if !self.scene.entities[place].is_spent {
            let firing = Firing::toggle(Activator::Entity(slot), Some(slot));
            self.fire_name(corner.message, firing);
            if corner.fires_once {
                self.scene.entities[place].is_spent = true;
            }
        }
        let status = &mut self.scene.entities[slot];
        if corner.halts || status.is_halted {
            (status.is_halted, status.due) = (true, 0.0);
        } else if corner.wait != 0.0 {
            status.phase = Phase::AtEnd;
            self.scene.entities.set_due_in(slot, corner.wait);
        } else {
            self.leave_corner(slot);
        }
    }

    /// Makes the corner that a train's target names its present one, and takes over that one's target.
    fn take_next_corner(&mut self, slot: Slot) -> Option<Slot> {
        let entities = &mut self.scene.entities;
        let next = entities.first_named(entities[slot].target)?;
        (entities[slot].link, entities[slot].target) = (Some(next), entities[next].target);
        Some(next)
    }

    fn corner(&self, slot: Slot) -> Corner {
        match self.scene.entities.roster[slot].class {
            Class::Corner(corner) => corner,
            _ => Corner::default(),
        }
    }

    /// A train is at a corner when its middle is.
    fn origin_at_corner(&self, slot: Slot, corner: Slot) -> Vec3 {
        let entities = &self.scene.entities;
        entities.origin(corner) - entities.roster[slot].bounds.centre()
    }

    pub(super) fn block_train(&mut self, slot: Slot, train: &Train) {
        let now = self.scene.entities.now();
        if now >= self.scene.entities[slot].since + DAMAGE_INTERVAL {
            self.scene.entities[slot].since = now;
            self.hurt(train.damage, Cause::Crush);
        }
    }
}

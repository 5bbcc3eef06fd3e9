//! `func_door`, `func_water` and `func_door_rotating`.
//!
//! A bhop block is a door without a name: landing on it opens it, and it sinks into a teleporter.

use super::classes::Draft;
use super::prelude::*;

/// The speed of a door that names none, in units or degrees a second.
const DEFAULT_SPEED: f32 = 100.0;
/// A blocked door turns round at most this often, in seconds.
const REVERSAL_INTERVAL: f32 = 0.25;

/// Flags.
const STARTS_OPEN: i32 = 1;
const PASSABLE: i32 = 8;
const ONE_WAY: i32 = 16;
const TOGGLES: i32 = 32;
const ROLLS: i32 = 64;
const PITCHES: i32 = 128;
const USE_ONLY: i32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    Slides,
    Turns,
    /// It turns about the vertical, away from its activator.
    SwingsAway,
}

#[derive(Clone, Debug)]
pub struct Door {
    motion: Motion,
    /// Its origin or its angles at either end. One that starts open has the two swapped.
    shut: Vec3,
    open: Vec3,
    speed: f32,
    /// How long it stays open, in seconds. With 0 or less that is for good.
    wait: f32,
    damage: f32,
    /// Fired when it comes to where it was drawn.
    netname: Option<Name>,
    starts_open: bool,
    /// It stays open until it is fired again.
    toggles: bool,
    pub is_usable: bool,
}

impl Door {
    pub fn read_sliding(draft: &mut Draft) -> Class {
        match draft.keys.whole("skin") {
            0 => draft.solid_unless(PASSABLE),
            _ => draft.fill_by_skin(),
        }
        let ends = [
            draft.entity.origin,
            draft.slid_origin(draft.keys.number("lip")),
        ];
        let door = Self::read(draft, Motion::Slides, ends);
        draft.entity.origin = door.shut;
        Class::Door(door)
    }

    pub fn read_rotating(draft: &mut Draft) -> Class {
        draft.solid_unless(PASSABLE);
        let (keys, angles) = (draft.keys, draft.keys.angles());
        let motion = if keys.has_flag(ONE_WAY | ROLLS | PITCHES) {
            Motion::Turns
        } else {
            Motion::SwingsAway
        };
        let turned = angles + draft.axis(ROLLS, PITCHES) * keys.number("distance");
        let door = Self::read(draft, motion, [angles, turned]);
        draft.entity.angles = door.shut;
        Class::Door(door)
    }

    fn read(draft: &mut Draft, motion: Motion, [drawn, far]: [Vec3; 2]) -> Self {
        draft.read_firing();
        draft.read_master();
        let keys = draft.keys;
        let starts_open = keys.has_flag(STARTS_OPEN);
        let (shut, open) = if starts_open {
            (far, drawn)
        } else {
            (drawn, far)
        };
        Self {
            motion,
            shut,
            open,
            speed: keys.number_or("speed", DEFAULT_SPEED),
            wait: keys.number("wait"),
            damage: keys.number("dmg"),
            netname: draft.names.read(keys, "netname"),
            starts_open,
            toggles: keys.has_flag(TOGGLES),
            is_usable: keys.has_flag(USE_ONLY),
        }
    }

    #[inline]
    pub fn turns(&self) -> bool {
        self.motion != Motion::Slides
    }

    fn open_position(&self, is_reversed: bool) -> Vec3 {
        if is_reversed { -self.open } else { self.open }
    }
}

/// Whether a door with these bounds about its hinge must turn backward to swing away from a point.
fn swings_backward(hinge: Vec3, bounds: Bounds, point: Vec3) -> bool {
    let (Bounds { min, max }, arm) = (bounds.shifted(hinge), point - hinge);
    let by_x = match point.x {
        x if x < min.x => Some(arm.y >= 0.0),
        x if x > max.x => Some(arm.y <= 0.0),
        _ => None,
    };
    let by_y = match point.y {
        y if y < min.y => Some(arm.x <= 0.0),
        y if y > max.y => Some(arm.x >= 0.0),
        _ => None,
    };
    let is_farther_in_y = arm.y.trunc().abs() > arm.x.trunc().abs();
    let answer = if is_farther_in_y {
        by_x.or(by_y)
    } else {
        by_y.or(by_x)
    };
    answer.unwrap_or(false)
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    pub(super) fn touch_door(&mut self, slot: Slot, door: &Door) {
        let entities = &self.scene.entities;
        if entities.roster[slot].name.is_none() && !door.is_usable {
            self.fire_door(slot, door, Activator::Player);
        }
    }

    pub(super) fn fire_door(&mut self, slot: Slot, door: &Door, activator: Activator) {
        if self.scene.entities.is_locked(slot) {
            return;
        }
        self.scene.entities[slot].activator = activator;
        match self.scene.entities[slot].phase {
            Phase::AtStart => self.open_door(slot, door),
            Phase::AtEnd if door.toggles => self.shut_door(slot, door),
            _ => {}
        }
    }

    fn open_door(&mut self, slot: Slot, door: &Door) {
        let entities = &mut self.scene.entities;
        let (spawned, status) = (&entities.roster[slot], &entities[slot]);
        let opener = match status.activator {
            _ if door.motion != Motion::SwingsAway => None,
            Activator::Nobody => None,
            Activator::Player => Some(self.player.origin),
            Activator::Entity(other) => Some(entities.origin(other)),
        };
        let was_shutting = status.phase == Phase::Returning;
        let is_reversed = opener.is_some_and(|point| {
            swings_backward(spawned.origin, spawned.bounds, point) != was_shutting
        });
        entities[slot].is_reversed = is_reversed;
        self.set_out(
            slot,
            Phase::Outbound,
            door.open_position(is_reversed),
            door.speed,
        );
    }

    fn shut_door(&mut self, slot: Slot, door: &Door) {
        self.set_out(slot, Phase::Returning, door.shut, door.speed);
    }

    pub(super) fn run_door(&mut self, slot: Slot, door: &Door) {
        let status = self.scene.entities[slot];
        let firing = Firing::toggle(status.activator, Some(slot));
        match status.phase {
            Phase::Outbound => {
                self.arrive(slot, Phase::AtEnd, door.open_position(status.is_reversed));
                if !door.toggles {
                    self.scene.entities.set_due_in(slot, door.wait);
                }
                self.fire_name(door.netname.filter(|_| door.starts_open), firing);
                self.signal_targets(slot, firing);
            }
            Phase::Returning => {
                self.arrive(slot, Phase::AtStart, door.shut);
                self.signal_targets(slot, firing);
                self.fire_name(door.netname.filter(|_| !door.starts_open), firing);
            }
            _ => self.shut_door(slot, door),
        }
    }

    /// A door with negative damage heals whoever blocks it, which is how a healing booth works.
    pub(super) fn block_door(&mut self, slot: Slot, door: &Door) {
        self.hurt(door.damage, Cause::Crush);
        let entities = &mut self.scene.entities;
        let (roster, now) = (entities.roster, entities.now());
        if now - entities[slot].since < REVERSAL_INTERVAL {
            return;
        }
        entities[slot].since = now;
        self.turn_door_round(slot);
        for other in roster.all_named(roster[slot].name) {
            if other != slot && self.scene.entities[other].is_present() {
                self.turn_door_round(other);
            }
        }
    }

    fn turn_door_round(&mut self, slot: Slot) {
        if let Class::Door(door) = &self.scene.entities.roster[slot].class
            && door.wait >= 0.0
        {
            match self.scene.entities[slot].phase {
                Phase::Returning => self.open_door(slot, door),
                _ => self.shut_door(slot, door),
            }
        }
    }
}

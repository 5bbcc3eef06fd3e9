//! `func_rotating`: a brush that spins until it is fired again.

use super::classes::Draft;
use super::prelude::*;

/// How long one that starts by itself waits, in seconds.
const START_WAIT: f32 = 1.5;
/// The time between two changes of its spin, in seconds.
const CHANGE_INTERVAL: f64 = 0.1;
/// How far ahead something is kept due, so that its clock runs, in seconds.
const IDLE_INTERVAL: f32 = 10.0;

/// Flags.
const STARTS_ON: i32 = 1;
const ROLLS: i32 = 4;
const PITCHES: i32 = 8;
const SPEEDS_UP: i32 = 16;
const PASSABLE: i32 = 64;

#[derive(Clone, Debug)]
pub struct Rotating {
    axis: Vec3,
    /// In degrees a second.
    speed: f32,
    /// The share of that speed which one change adds or takes.
    friction: f32,
    starts_on: bool,
    speeds_up: bool,
    pub damage: f32,
}

impl Rotating {
    pub fn read(draft: &mut Draft) -> Class {
        draft.solid_unless(PASSABLE);
        let keys = draft.keys;
        draft.entity.angles = keys.angles();
        let friction = keys.percentage("fanfriction");
        Class::Rotating(Self {
            axis: draft.axis(ROLLS, PITCHES),
            speed: keys.number("speed"),
            friction: if friction == 0.0 { 1.0 } else { friction },
            starts_on: keys.has_flag(STARTS_ON),
            speeds_up: keys.has_flag(SPEEDS_UP),
            damage: keys.number("dmg"),
        })
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    pub(super) fn start_rotating(&mut self, slot: Slot, rotating: &Rotating) {
        if rotating.starts_on {
            self.scene.entities.set_due_in(slot, START_WAIT);
        }
    }

    pub(super) fn fire_rotating(&mut self, slot: Slot, rotating: &Rotating) {
        if self.scene.entities[slot].velocity != Vec3::ZERO {
            return self.slow_down_soon(slot);
        }
        if rotating.speeds_up {
            self.speed_up_soon(slot);
        } else {
            self.keep_spin(slot, rotating.axis * rotating.speed);
        }
        self.report_movement(slot);
    }

    pub(super) fn run_rotating(&mut self, slot: Slot, rotating: &Rotating) {
        let Rotating { axis, speed, .. } = *rotating;
        let change = axis * (speed * rotating.friction);
        let status = &mut self.scene.entities[slot];
        match status.phase {
            Phase::AtStart => self.fire_rotating(slot, rotating),
            Phase::SpeedingUp => {
                status.velocity += change;
                if status.velocity.dot(axis).trunc().abs() >= speed.trunc() {
                    self.keep_spin(slot, axis * speed);
                } else {
                    self.speed_up_soon(slot);
                }
            }
            Phase::SlowingDown => {
                status.velocity -= change;
                if status.velocity.dot(axis) <= 0.0 {
                    self.keep_spin(slot, Vec3::ZERO);
                } else {
                    self.slow_down_soon(slot);
                }
            }
            _ => self.scene.entities.set_due_in(slot, IDLE_INTERVAL),
        }
    }

    /// The interval is added in `f64` here, and in `f32` on the way down.
    fn speed_up_soon(&mut self, slot: Slot) {
        let entities = &mut self.scene.entities;
        entities[slot].phase = Phase::SpeedingUp;
        entities.set_due(
            slot,
            (f64::from(entities[slot].clock) + CHANGE_INTERVAL) as f32,
        );
    }

    fn slow_down_soon(&mut self, slot: Slot) {
        self.scene.entities[slot].phase = Phase::SlowingDown;
        self.scene.entities.set_due_in(slot, CHANGE_INTERVAL as f32);
    }

    fn keep_spin(&mut self, slot: Slot, spin: Vec3) {
        let status = &mut self.scene.entities[slot];
        (status.phase, status.velocity) = (Phase::Idle, spin);
        self.scene.entities.set_due_in(slot, IDLE_INTERVAL);
    }
}

//! A command as the engine reads it: whole numbers, with jump and duck a part of `up`.

use glam::vec3;

use super::math::truncated_within;
use crate::Command;

/// The strength of a key that is held.
pub const FULL_KEY: f32 = 127.0;
/// The least `up` that jumps.
const JUMP_THRESHOLD: f32 = 10.0;

/// Cuts the keys to the engine's range, and makes `up` and the two buttons agree.
#[inline]
pub fn normalised(command: Command, defrag: bool) -> Command {
    let min = if defrag { -FULL_KEY } else { -FULL_KEY - 1.0 };
    let keys = vec3(command.forward, command.right, command.up);
    let [forward, right, up] = truncated_within(keys, min, FULL_KEY).to_array();
    let up = match (up, command.jump, command.duck) {
        (0.0, true, false) => FULL_KEY,
        (0.0, false, true) => -FULL_KEY,
        _ => up,
    };
    let command = Command {
        forward,
        right,
        ..command
    };
    with_up(command, up)
}

#[inline]
pub fn with_up(command: Command, up: f32) -> Command {
    Command {
        up,
        jump: up >= JUMP_THRESHOLD,
        duck: up < 0.0,
        ..command
    }
}

/// Normalises what a stage made of a command. Of `up` and the buttons, the one that it changed
/// decides.
pub fn reconciled(before: Command, after: Command, defrag: bool) -> Command {
    let buttons_changed = (after.jump, after.duck) != (before.jump, before.duck);
    let buttons_decide = buttons_changed && after.up == before.up;
    let command = Command {
        up: if buttons_decide { 0.0 } else { after.up },
        jump: after.jump && !before.jump,
        duck: after.duck && !before.duck,
        ..after
    };
    normalised(command, defrag)
}

/// Compares by bits, which the compiler can see through where no stage changes the command.
#[inline]
pub fn is_same(a: &Command, b: &Command) -> bool {
    let same = |a: f32, b: f32| a.to_bits() == b.to_bits();
    (a.msec, a.select) == (b.msec, b.select)
        && (a.jump, a.duck, a.attack, a.using) == (b.jump, b.duck, b.attack, b.using)
        && same(a.forward, b.forward)
        && same(a.right, b.right)
        && same(a.up, b.up)
        && same(a.pitch, b.pitch)
        && same(a.yaw, b.yaw)
}

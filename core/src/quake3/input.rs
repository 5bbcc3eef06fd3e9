//! A command as the engine reads it: whole numbers, with jump and duck a part of `up`.

use crate::Command;

/// The strength of a key that is held.
pub const FULL_KEY: f32 = 127.0;
/// The least `up` that jumps.
const JUMP_THRESHOLD: f32 = 10.0;

/// Cuts the keys to the engine's range, and makes `up` and the two buttons agree.
#[inline]
pub fn normalised(command: Command, defrag: bool) -> Command {
    let least = if defrag { -127 } else { -128 };
    let key = |strength: f32| (strength as i32).clamp(least, 127) as f32;
    let up = match key(command.up) {
        0.0 => f32::from(i8::from(command.jump) - i8::from(command.duck)) * FULL_KEY,
        up => up,
    };
    let command = Command {
        forward: key(command.forward),
        right: key(command.right),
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

//! From a command to what the player wishes.

use glam::{Vec3, vec3};

use super::PlayerContext;
use crate::goldsrc::{Axes, GoldSrc, Player};
use crate::math::{flat, unit};
use crate::stage::View;
use crate::{Command, Hooks, Rules};

/// The longest command that the protocol can carry, in milliseconds.
const MAX_COMMAND_MS: i32 = 255;

/// A command as the move reads it.
pub(super) struct Input {
    pub view: View,
    /// The move amounts in units a second: x forward, y right and z up.
    pub keys: Vec3,
    /// Jump is held, and was not in the command before.
    pub fresh_jump: bool,
    /// Duck was held in the command before.
    pub duck_was_held: bool,
}

/// Where the keys point and how fast.
pub(super) struct Wish {
    pub direction: Vec3,
    pub speed: f32,
}

/// Clamps a command to what a client could send, and zeroes NaN and infinity. A dead player's keys
/// are cleared.
#[inline]
pub(super) fn sanitise(command: &mut Command, player: &Player) {
    command.msec = command.msec.clamp(0, MAX_COMMAND_MS);
    let sum = command.forward + command.right + command.up + command.pitch + command.yaw;
    if !sum.is_finite() {
        make_finite(command);
    }
    if player.health <= 0 {
        std::hint::cold_path();
        (command.forward, command.right, command.up) = (0.0, 0.0, 0.0);
        (command.jump, command.duck) = (false, false);
    }
}

#[cold]
#[inline(never)]
fn make_finite(command: &mut Command) {
    let Command {
        forward,
        right,
        up,
        pitch,
        yaw,
        ..
    } = command;
    for number in [forward, right, up, pitch, yaw] {
        *number = finite_or_zero(*number);
    }
}

#[inline]
pub(super) fn finite_or_zero(number: f32) -> f32 {
    if number.is_finite() { number } else { 0.0 }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Reads the command, and remembers its buttons for the next.
    pub(super) fn read_input(&mut self) -> Input {
        let command = self.command;
        (self.player.pitch, self.player.yaw) = (command.pitch, command.yaw);
        let Axes { forward, right, .. } = Axes::new(command.pitch, command.yaw);
        let view = View { forward, right };
        let view = self.stage(view).unwrap_or(view);

        // Two keys together are no faster than one.
        let mut keys = vec3(command.forward, command.right, command.up);
        let (asked, cap) = (keys.length(), self.settings.speed_cap(self.player));
        if asked > cap {
            keys *= cap / asked;
        }
        let jump_was_held = std::mem::replace(&mut self.player.jump_held, command.jump);
        Input {
            view,
            keys,
            fresh_jump: command.jump && !jump_was_held,
            duck_was_held: std::mem::replace(&mut self.player.duck_held, command.duck),
        }
    }

    /// A wish held to the player's speed cap.
    #[inline]
    pub(super) fn capped(&self, wish: &Wish) -> Wish {
        Wish {
            direction: wish.direction,
            speed: wish.speed.min(self.settings.speed_cap(self.player)),
        }
    }
}

impl Input {
    /// The wish on the ground and in the air, before the speed cap. Pitch changes nothing but its
    /// rounding.
    #[inline]
    pub fn horizontal_wish(&self) -> Wish {
        let (forward, right) = (unit(flat(self.view.forward)), unit(flat(self.view.right)));
        let velocity = flat(forward * self.keys.x + right * self.keys.y);
        Wish {
            direction: unit(velocity),
            speed: velocity.length(),
        }
    }
}

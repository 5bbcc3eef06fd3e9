//! The best strafe with the keys that a player is holding.

use strafekit_core::Command;

use super::angles::{heading, speed, wrapped};
use super::rehearsal::Rehearsal;
use super::strafer::{MoveKeys, Strafer, side_toward};
use crate::format::authored::Side;
use crate::source::Result;

impl Strafer {
    /// The angle from the velocity to the view that would gain most, in degrees to the left.
    /// `None` for a player who stands still, or whose keys make no strafe.
    pub fn advise(&mut self, game: &mut Rehearsal, command: Command) -> Result<Option<f32>> {
        let velocity = game.motion().velocity;
        let keys = match (command.forward, command.right != 0.0) {
            _ if speed(velocity) == 0.0 => return Ok(None),
            (0.0, true) => MoveKeys::Side,
            (0.0, false) | (..0.0, _) => return Ok(None),
            (_, true) => MoveKeys::Diagonal,
            (_, false) => MoveKeys::Forward,
        };
        let side = match keys {
            MoveKeys::Forward => side_toward(velocity, command.yaw),
            _ if command.right < 0.0 => Side::Left,
            _ => Side::Right,
        };
        let (best, _) = self.search(game, command, side, keys, &mut |_, it| speed(it))?;
        Ok(Some(wrapped(best.yaw - heading(velocity))))
    }
}

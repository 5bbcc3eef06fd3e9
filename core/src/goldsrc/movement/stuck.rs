//! Getting out of solid.

use glam::{Vec3, vec3};

use super::input::Input;
use super::{PlayerContext, count_down};
use crate::goldsrc::GoldSrc;
use crate::{Hooks, Rules};

/// The time between two tries, in milliseconds. The original waits by the wall clock, and we by
/// the commands' own lengths.
const NUDGE_WAIT_MS: i32 = 50;
/// How many nudges there are before they repeat.
pub const NUDGES: u8 = 54;
/// An earlier nudge that finds room lets the tick go on, but does not move the player.
const FIRST_MOVING_NUDGE: u8 = 27;

/// The offsets that are tried: small along one axis, small along all, and then the same with large.
fn nudge(number: u8) -> Vec3 {
    const SMALL: [f32; 3] = [-0.125, 0.0, 0.125];
    const LARGE: [f32; 3] = [-2.0, 0.0, 2.0];
    const RISES: [f32; 3] = [0.0, 1.0, 6.0];
    match usize::from(number) {
        n @ 0..9 => [Vec3::Z, Vec3::Y, Vec3::X][n / 3] * SMALL[n % 3],
        n @ 9..17 => Vec3::from([4, 2, 1].map(|place| SMALL[(n - 9) / place % 2 * 2])),
        n @ 17..20 => Vec3::Z * RISES[n - 17],
        n @ 20..26 => [Vec3::Y, Vec3::X][(n - 20) / 3] * LARGE[(n - 20) % 3],
        n @ 26..53 => {
            let [z, x, y] = [9, 3, 1].map(|place| (n - 26) / place % 3);
            vec3(LARGE[x], LARGE[y], RISES[z])
        }
        _ => Vec3::ZERO,
    }
}

impl<R: Rules<GoldSrc>, H: Hooks + ?Sized> PlayerContext<'_, R, H> {
    /// Whether the player is in solid, and this command's try to get out has failed.
    #[inline]
    pub(super) fn is_stuck(&mut self) -> bool {
        let player = &mut *self.player;
        if player.nudge_wait_ms > 0 {
            player.nudge_wait_ms = count_down(player.nudge_wait_ms, self.command.msec);
        }
        // The ground probe comes next and also tells whether the player is in solid, so its cached
        // result serves both.
        let fits = self.scene.ground(player, self.settings.ground_reach).fits;
        let is_free = fits || self.try_nudge();
        if is_free {
            self.player.next_nudge = 0;
        }
        !is_free
    }

    /// Lets a stuck player duck or stand up, and says whether that has freed it. It is too soon for
    /// another nudge.
    #[cold]
    pub(super) fn ducks_free(&mut self, input: &mut Input) -> bool {
        self.duck(input);
        input.duck_was_held = self.player.duck_held;
        let is_free = self.scene.fits(self.player.origin, self.player.shape());
        if is_free {
            self.player.next_nudge = 0;
        }
        is_free
    }

    #[cold]
    fn try_nudge(&mut self) -> bool {
        let player = &mut *self.player;
        if player.nudge_wait_ms > 0 {
            return false;
        }
        player.nudge_wait_ms = NUDGE_WAIT_MS;
        let number = player.next_nudge;
        player.next_nudge = (number + 1) % NUDGES;
        let place = player.origin + nudge(number);
        let has_room = self.scene.fits(place, player.shape());
        if has_room && number >= FIRST_MOVING_NUDGE {
            player.origin = place;
        }
        has_room
    }
}

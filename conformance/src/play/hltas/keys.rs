//! From a script's six movement keys to a command's three moves.

use hltas::types::MovementKeys;

use crate::format::hltas::MOVE_SPEEDS;

/// The client counts a key as held for half of the frame on which it goes down.
const FIRST_FRAME_SHARE: f32 = 0.5;
/// For forward, back, right, left, up and down: the place of its cvar in [`MOVE_SPEEDS`].
const SPEED_OF_KEY: [usize; 6] = [0, 1, 2, 2, 3, 3];

#[derive(Default)]
pub(crate) struct MoveKeys {
    /// The [`MOVE_SPEEDS`] that the script has set.
    speeds: [Option<f32>; MOVE_SPEEDS.len()],
    /// The keys of the frame before, in the order of [`SPEED_OF_KEY`].
    were_down: [bool; 6],
}

impl MoveKeys {
    pub(super) fn set_speed(&mut self, cvar: usize, speed: f32) {
        self.speeds[cvar] = Some(speed);
    }

    /// The moves forward, right and up of the next frame. A key whose speed the script has not
    /// set has its `usual` strength at once.
    pub(super) fn press(&mut self, keys: MovementKeys, usual: f32) -> [f32; 3] {
        let down = [
            keys.forward,
            keys.back,
            keys.right,
            keys.left,
            keys.up,
            keys.down,
        ];
        let value = |key: usize| match self.speeds[SPEED_OF_KEY[key]] {
            _ if !down[key] => 0.0,
            Some(speed) => speed * self.share(key),
            None => usual,
        };
        let moves = [0, 2, 4].map(|key| value(key) - value(key + 1));
        self.were_down = down;
        moves
    }

    /// The keys, and the console commands, that give those moves on the next frame.
    pub fn spell(&mut self, moves: [f32; 3]) -> (MovementKeys, Vec<String>) {
        let down: [bool; 6] = std::array::from_fn(|key| match key % 2 {
            0 => moves[key / 2] > 0.0,
            _ => moves[key / 2] < 0.0,
        });
        let setting = |key: usize| {
            let speed = moves[key / 2].abs() / self.share(key);
            format!("{} {speed}", MOVE_SPEEDS[SPEED_OF_KEY[key]])
        };
        let settings = (0..down.len()).filter(|&key| down[key]).map(setting);
        let settings = settings.collect();
        self.were_down = down;
        let [forward, back, right, left, up, down] = down;
        let keys = MovementKeys {
            forward,
            left,
            right,
            back,
            up,
            down,
        };
        (keys, settings)
    }

    fn share(&self, key: usize) -> f32 {
        match self.were_down[key] {
            true => 1.0,
            false => FIRST_FRAME_SHARE,
        }
    }
}

//! What the cached answer to a ground probe or a water test depends on.

use glam::Vec3;

use crate::math::packed;

/// The exact bits of a point and of a height, and the player's posture.
///
/// They are packed into whole words, which are compared in registers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct QueryKey {
    x_and_y: u64,
    z_and_height: u64,
    posture: u8,
}

impl QueryKey {
    /// Equals no real key, because nobody has this posture.
    pub const NONE: Self = Self {
        x_and_y: 0,
        z_and_height: 0,
        posture: u8::MAX,
    };

    #[inline]
    pub fn new(point: Vec3, height: f32, posture: u8) -> Self {
        Self {
            x_and_y: packed(point.x, point.y),
            z_and_height: packed(point.z, height),
            posture,
        }
    }

    /// Becomes `new`, and says whether that is a change.
    #[inline]
    pub fn replace(&mut self, new: Self) -> bool {
        let differs = self.x_and_y != new.x_and_y
            || self.z_and_height != new.z_and_height
            || self.posture != new.posture;
        if differs {
            *self = new;
        }
        differs
    }

    /// The point and the height.
    #[inline]
    pub fn place(&self) -> (Vec3, f32) {
        let unpack = |word: u64| [word as u32, (word >> 32) as u32].map(f32::from_bits);
        let ([x, y], [z, height]) = (unpack(self.x_and_y), unpack(self.z_and_height));
        (Vec3::new(x, y, z), height)
    }
}

impl Default for QueryKey {
    fn default() -> Self {
        Self::NONE
    }
}

//! A player's boxes, which a hook can change.

use glam::vec3;
use serde::{Deserialize, Serialize};

use crate::Bounds;
use crate::action::is_hull;

/// The boxes that a player begins each life with.
pub const STANDING_HULL: Bounds = Bounds::new(vec3(-15.0, -15.0, -24.0), vec3(15.0, 15.0, 32.0));
const DUCKED_TOP: f32 = 16.0;
/// How tall a corpse is, in units.
const CORPSE_HEIGHT: f32 = 16.0;
/// How far the eye is below the top of the box, standing and ducked, in units.
const STANDING_BROW: f32 = 6.0;
const DUCKED_BROW: f32 = 4.0;

/// The box of each posture about the origin, and the eye's height above the origin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hulls {
    pub standing: Bounds,
    pub ducked: Bounds,
    pub dead: Bounds,
    pub standing_eye: f32,
    pub ducked_eye: f32,
    /// They are not the usual ones.
    pub is_changed: bool,
}

impl Hulls {
    pub fn new(standing: Bounds, ducked_top: f32) -> Self {
        let with_top = |top| Bounds::new(standing.min, standing.max.with_z(top));
        let feet = standing.min.z;
        Self {
            standing,
            ducked: with_top(ducked_top),
            dead: with_top((feet + CORPSE_HEIGHT).min(ducked_top)),
            standing_eye: (standing.max.z - STANDING_BROW).max(feet),
            ducked_eye: (ducked_top - DUCKED_BROW).max(feet),
            is_changed: (standing, ducked_top) != (STANDING_HULL, DUCKED_TOP),
        }
    }

    /// Whether an action could have made them.
    pub fn are_valid(&self) -> bool {
        let ducked_top = self.ducked.max.z;
        is_hull(self.standing, ducked_top) && *self == Self::new(self.standing, ducked_top)
    }
}

impl Default for Hulls {
    fn default() -> Self {
        Self::new(STANDING_HULL, DUCKED_TOP)
    }
}

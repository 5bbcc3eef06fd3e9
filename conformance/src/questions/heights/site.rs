//! The geometry that is asked about: a ledge whose edge is at x 0, and a wide floor with its top at
//! z 0. A player starts at rest on the very edge. If the floor is the higher, it is a wall just ahead.

use strafekit_core::{Engine, Vec3, vec3};

use crate::format::profile;

/// Half the floor's length and width, in units.
const FLOOR_SIZE: f32 = 8192.0;
/// How far the boxes reach below the lower top, in units.
const THICKNESS: f32 = 64.0;
/// Half the ledge's length, and its depth behind the edge at x 0, in units.
const LEDGE_SIZE: f32 = 256.0;
/// How far the player is from being clear of the ledge, or over a higher floor, in units. A tick of
/// any move covers that, so every way of leaving can be done on the spot.
const OVERLAP: f32 = 0.01;

/// The x beyond which a player's box is clear of the ledge, or over a higher floor.
pub(super) fn clear_x(engine: Engine) -> f32 {
    profile(engine).half_width
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    /// From the floor's top up to the ledge's, in units.
    pub drop: f32,
    /// The x at which the floor ends, if that is near.
    pub floor_end: Option<f32>,
    /// How much higher than usual the player rests, in units.
    pub rest: f32,
    /// The player's speed toward the edge, in units a second.
    pub speed: f32,
}

impl Site {
    pub fn new(drop: f32) -> Self {
        Self {
            drop,
            floor_end: None,
            rest: 0.0,
            speed: 0.0,
        }
    }

    pub fn is_climb(self) -> bool {
        self.drop < 0.0
    }

    /// The corners of the floor and of the ledge.
    pub fn boxes(self, engine: Engine) -> [[Vec3; 2]; 2] {
        let bottom = self.drop.min(0.0) - THICKNESS;
        let (floor_start, ledge_end) = match self.is_climb() {
            true => (2.0 * clear_x(engine), 2.0 * clear_x(engine)),
            false => (-FLOOR_SIZE, 0.0),
        };
        let floor_end = self.floor_end.unwrap_or(FLOOR_SIZE);
        [
            [
                vec3(floor_start, -FLOOR_SIZE, bottom),
                vec3(floor_end, FLOOR_SIZE, 0.0),
            ],
            [
                vec3(-LEDGE_SIZE, -LEDGE_SIZE, bottom),
                vec3(ledge_end, LEDGE_SIZE, self.drop),
            ],
        ]
    }

    /// Where the player starts.
    pub fn origin(self, engine: Engine) -> Vec3 {
        let z = self.drop + profile(engine).rest_height(false) + self.rest;
        vec3(clear_x(engine) - OVERLAP, 0.0, z)
    }
}

//! The world that is asked about: two blocks, and the pit between them.

use strafekit_core::{Brush, Entity, Level, Vec3, vec3};

use super::Technique;
use crate::play::{HIGH_JUMP_DEPTH, Trial};
use crate::source::{Error, Result, limits};

/// The pit over which a high jump is played if the one asked about is too shallow, in units.
const HIGH_JUMP_PIT: f32 = 128.0;
/// The depth of the pit, unless it is given, in units.
const USUAL_PIT: f32 = 64.0;

/// Each block's length along x, and half its breadth, in units. They leave room for any run-up.
pub(super) const LENGTH: f32 = 16_384.0;
const HALF_BREADTH: f32 = 8192.0;
/// In units.
const FLOOR_THICKNESS: f32 = 64.0;
pub(super) const LADDER_THICKNESS: f32 = 2.0;

/// Two blocks, whatever the width between them. The near one ends at x 0 and has its top at z 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blocks {
    height: f32,
    pit: f32,
    has_ladder: bool,
}

impl Blocks {
    /// Blocks of which the far one is `height` units higher, with a floor `pit` units below the
    /// lower one. By default that is 64.
    ///
    /// # Errors
    /// If the pit is less than a unit deep, or either is over [`limits::GAP_HEIGHT`].
    pub fn new(height: f32, pit: Option<f32>) -> Result<Self> {
        let (pit, most) = (pit.unwrap_or(USUAL_PIT), limits::GAP_HEIGHT as f32);
        if !(-most..=most).contains(&height) {
            return Err(Error::new(format!(
                "the far block is up to {most} units higher or lower, not {height}"
            )));
        }
        if !(1.0..=most).contains(&pit) {
            return Err(Error::new(format!(
                "a pit is from 1 to {most} units deep, not {pit}"
            )));
        }
        Ok(Self {
            // Adding 0 makes -0 plain.
            height: height + 0.0,
            pit,
            has_ladder: false,
        })
    }

    /// The z of the far block's top.
    #[must_use]
    pub fn height(self) -> f32 {
        self.height
    }

    /// How far the floor is below the lower block's top, in units.
    #[must_use]
    pub fn pit(self) -> f32 {
        self.pit
    }

    /// Whether the floor is so far below the take-off that the edge brakes a GoldSrc player.
    pub(super) fn is_deep(self) -> bool {
        self.floor() <= -HIGH_JUMP_DEPTH
    }

    /// The z of the floor.
    pub(super) fn floor(self) -> f32 {
        self.height.min(0.0) - self.pit
    }

    /// The blocks as a technique needs them.
    pub(super) fn fitted_to(self, technique: Technique) -> Self {
        let is_too_shallow = technique == Technique::High && !self.is_deep();
        Self {
            pit: if is_too_shallow {
                HIGH_JUMP_PIT
            } else {
                self.pit
            },
            has_ladder: technique == Technique::Ladder,
            ..self
        }
    }

    /// The corners of the near block, the far block and the floor.
    pub(super) fn boxes(self, width: f32) -> [[Vec3; 2]; 3] {
        let (floor, end) = (self.floor(), width.floor() + LENGTH);
        [
            across([-LENGTH, 0.0], [floor, 0.0]),
            across([width, end], [floor, self.height]),
            across([-LENGTH, end], [floor - FLOOR_THICKNESS, floor]),
        ]
    }

    pub(super) fn ladder(self) -> Option<[Vec3; 2]> {
        let corners = across([0.0, LADDER_THICKNESS], [self.floor(), 0.0]);
        self.has_ladder.then_some(corners)
    }

    /// A trial's rules, among these blocks and from that origin.
    pub(super) fn trial(self, rules: &Trial, width: f32, origin: Vec3) -> Result<Trial> {
        let cuboid = |[min, max]: [Vec3; 2]| Brush::cuboid(min, max);
        let models = Vec::from_iter(self.ladder().map(|it| vec![cuboid(it)]));
        let ladder = |_| Entity::new("func_ladder").with("model", "*1");
        let mut trial = rules.clone();
        trial.level = Level::from_brushes(rules.engine(), &self.boxes(width).map(cuboid), &models)?;
        trial.entities = Vec::from_iter(self.ladder().map(ladder));
        trial.scene.start.origin = origin;
        Ok(trial)
    }
}

/// The corners of a box that has the blocks' whole breadth.
fn across(x: [f32; 2], z: [f32; 2]) -> [Vec3; 2] {
    [
        vec3(x[0], -HALF_BREADTH, z[0]),
        vec3(x[1], HALF_BREADTH, z[1]),
    ]
}

/// Refuses a width that no gap has.
///
/// # Errors
/// If it is negative, no number, or over [`limits::GAP_WIDTH`].
pub fn check_width(width: f32) -> Result<()> {
    match width {
        _ if width > limits::GAP_WIDTH as f32 => Err(Error::limit("width", limits::GAP_WIDTH)),
        _ if width >= 0.0 => Ok(()),
        _ => Err(Error::new("a width is a number of units, from 0 up")),
    }
}

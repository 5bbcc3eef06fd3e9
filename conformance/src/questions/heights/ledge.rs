//! The world that is asked about: a wide floor, and a player on the very edge of a ledge.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use strafekit_core::{Brush, Command, Engine, Level, Vec3, vec3};

use super::Question;
use crate::format::{Scene, profile};
use crate::play::Trial;
use crate::questions::tick_length::with_tick_length;
use crate::runner::Runner;
use crate::source::{Error, Result};

/// The corners of the floor, whose top is at z 0.
const FLOOR: [Vec3; 2] = [vec3(-8192.0, -8192.0, -64.0), vec3(8192.0, 8192.0, 0.0)];
/// Half the ledge's length, and its depth behind the edge at x 0, in units.
const LEDGE_SIZE: f32 = 256.0;
/// How much of the player's box is over the ledge at the start, in units. A tick of any move
/// clears it, so every way of leaving can be done on the location.
const OVERLAP: f32 = 0.01;

/// The x beyond which a player's box is clear of the ledge.
pub(super) fn clear_x(engine: Engine) -> f32 {
    profile(engine).half_width
}

/// The corners of the floor and of a ledge.
pub(super) fn boxes(height: f32) -> [[Vec3; 2]; 2] {
    let foot = vec3(-LEDGE_SIZE, -LEDGE_SIZE, FLOOR[0].z);
    [FLOOR, [foot, vec3(0.0, LEDGE_SIZE, height)]]
}

/// Where the player starts.
pub(super) fn origin(engine: Engine, height: f32) -> Vec3 {
    let z = height + profile(engine).rest_height(false);
    vec3(clear_x(engine) - OVERLAP, 0.0, z)
}

/// Everything about a ledge but its height.
pub(super) struct Ledge {
    /// The ruleset, mods and cvars.
    pub trial: Trial,
    /// The command of a held forward key, which has the tick length.
    pub forward: Command,
    /// The geometry for the bits of each height so far, which every way of leaving shares.
    levels: Mutex<HashMap<u32, Level>>,
}

impl Ledge {
    /// Plans an empty scene, so that the options mean here what they mean to any case.
    pub fn new(runner: &Runner, question: Question, msec: Option<u32>) -> Result<Self> {
        let name = question.ruleset();
        let ruleset = runner.ruleset(name)?;
        let description = ruleset.description();
        if description.engine != question.engine() {
            let other = &description.name;
            return Err(Error::new(format!(
                "`{question}` is a question for {name}, and {other} is another game"
            )));
        }
        let on_floor = origin(question.engine(), 0.0);
        let mut scene = Scene::new(description.conventions.start_at(on_floor), Vec::new());
        if let Some(msec) = msec {
            scene = with_tick_length(scene, runner, question.engine(), msec)?;
        }
        let trial = runner.plan_scene(name, scene)?.into_trials()?.remove(0);
        let mut forward = trial.keyboard().forward();
        forward.msec = msec.map_or(forward.msec, u32::cast_signed);
        Ok(Self {
            trial,
            forward,
            levels: Mutex::default(),
        })
    }

    /// The ledge at one height.
    pub fn at(&self, height: f32) -> Result<Trial> {
        let mut trial = self.trial.clone();
        trial.level = self.level(height)?;
        trial.scene.start.origin = origin(trial.engine(), height);
        Ok(trial)
    }

    fn level(&self, height: f32) -> Result<Level> {
        let levels = || self.levels.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(level) = levels().get(&height.to_bits()) {
            return Ok(level.clone());
        }
        // Built without the lock, so that threads with other heights do not wait.
        let brushes = boxes(height).map(|[min, max]| Brush::cuboid(min, max));
        let level = Level::from_brushes(self.trial.engine(), &brushes, &[])?;
        levels().insert(height.to_bits(), level.clone());
        Ok(level)
    }
}

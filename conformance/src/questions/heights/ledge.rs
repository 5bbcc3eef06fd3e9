//! The rules that a question is asked under, and a trial of them at any site.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use strafekit_core::{Brush, Command, Level, Vec3, Weapon};

use super::Question;
use super::site::Site;
use crate::format::{Scene, profile};
use crate::play::Trial;
use crate::questions::tick_length::with_tick_length;
use crate::runner::Runner;
use crate::source::{Error, Result};

/// Everything about a ledge but its [`Site`].
pub(super) struct Ledge {
    /// The ruleset, mods and cvars.
    pub trial: Trial,
    /// The command of a held forward key, which has the tick length.
    pub forward: Command,
    /// The geometry for the bits of each drop so far, which every way of leaving shares.
    levels: Mutex<HashMap<u32, Level>>,
}

impl Ledge {
    /// Plans an empty scene, so that the options mean here what they mean to any case.
    pub fn new(runner: &Runner, question: Question, msec: Option<u32>) -> Result<Self> {
        let name = profile(question.engines()[0]).ruleset;
        let ruleset = runner.ruleset(name)?;
        let (description, engine) = (ruleset.description(), ruleset.description().engine);
        if !question.engines().contains(&engine) {
            let other = &description.name;
            return Err(Error::new(format!(
                "`{question}` is a question for {name}, and {other} is another game"
            )));
        }
        crate::questions::usual_hull::check(description)?;
        let mut start = description.start_at(Site::new(0.0).origin(engine));
        if question.ways_in(engine).contains(&super::Way::RocketJump) {
            start.weapon = Weapon::Rocket;
        }
        let mut scene = Scene::new(start, Vec::new());
        if let Some(msec) = msec {
            scene = with_tick_length(scene, runner, engine, msec)?;
        }
        let planned = runner.plan_scene(profile(engine).ruleset, scene)?;
        let trial = planned.into_trials()?.remove(0);
        let mut forward = trial.keyboard().forward();
        forward.msec = msec.map_or(forward.msec, u32::cast_signed);
        Ok(Self {
            trial,
            forward,
            levels: Mutex::default(),
        })
    }

    pub fn at(&self, site: Site) -> Result<Trial> {
        let mut trial = self.trial.clone();
        trial.level = self.level(site)?;
        trial.scene.start.origin = site.origin(trial.engine());
        trial.scene.start.velocity = Vec3::X * site.speed;
        Ok(trial)
    }

    fn level(&self, site: Site) -> Result<Level> {
        let engine = self.trial.engine();
        let brushes = site.boxes(engine).map(|[min, max]| Brush::cuboid(min, max));
        let build = || Level::from_brushes(engine, &brushes, &[]);
        if site.floor_end.is_some() {
            return Ok(build()?);
        }
        let levels = || self.levels.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(level) = levels().get(&site.drop.to_bits()) {
            return Ok(level.clone());
        }
        // Built without the lock, so that threads with other heights do not wait.
        let level = build()?;
        levels().insert(site.drop.to_bits(), level.clone());
        Ok(level)
    }
}

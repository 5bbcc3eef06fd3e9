//! What the original does in a scenario, and how much of that a port can be held to.

use std::sync::Arc;

use strafekit_core::{Description, Ruleset, Sweep, Value};

use super::hull_order::{Dependence, WatchedWorld};
use super::scenario::Scenario;
use super::{CaseFiles, Scope};
use crate::format::{Comparison, Suite, csv_table, extremes, profile};
use crate::play::{Options, Playback, Run, Trial};
use crate::ports::Feature;
use crate::runner::Runner;
use crate::source::{Error, Result};

/// The margin for what depends on the rounding of a hull, in units and in units a second.
const HULL_TOLERANCE: f32 = 0.01;

/// The ruleset that a port is held to.
pub(super) struct Original {
    pub scope: Scope,
    ruleset: Arc<dyn Ruleset>,
    runner: Runner,
    tolerance: Comparison,
}

/// A scenario as the original plays it.
#[derive(Clone)]
pub(super) struct Reference {
    /// It has no more commands than the run has ticks.
    pub scenario: Scenario,
    pub run: Run,
    pub comparison: Comparison,
    pub files: CaseFiles,
    pub trial: Trial,
}

impl Original {
    pub fn new(suite: Suite, scope: Scope, tolerance: Comparison) -> Result<Self> {
        Ok(Self {
            ruleset: scope.original()?,
            runner: Runner::new(suite, Options::default())?,
            scope,
            tolerance,
        })
    }

    pub fn description(&self) -> &Description {
        self.ruleset.description()
    }

    /// Plays a scenario for as long as there is one right answer. `None` if no tick has one.
    pub fn play(&self, mut scenario: Scenario) -> Result<Option<Reference>> {
        let mut files = CaseFiles {
            ruleset: self.scope.ruleset().to_owned(),
            setting: scenario.as_yaml(self.description()),
            recording: String::new(),
        };
        let scene = files.scene(self.description().engine)?;
        let planned = self.runner.plan_generated(&files.ruleset, scene)?;
        let trial = planned.map_err(Error::new)?;
        let dependence = Arc::new(Dependence::default());
        // The original refuses some scenarios, such as a jump pad where there is no gravity.
        let run = self.defined_part(&trial, &scenario, &dependence);
        let Some(run) = run.ok().filter(|run| !run.ticks.is_empty()) else {
            return Ok(None);
        };
        scenario.commands.truncate(run.ticks.len());

        let mut comparison = self.tolerance;
        if dependence.affects_rounding() {
            comparison.position = comparison.position.max(HULL_TOLERANCE);
            comparison.velocity = comparison.velocity.max(HULL_TOLERANCE);
        }
        if is_loose(comparison) {
            let (position, velocity) = (comparison.position, comparison.velocity);
            files.setting +=
                &format!("compare: {{ position: {position}, velocity: {velocity} }}\n");
        }
        files.recording = recording(&run, comparison);
        Ok(Some(Reference {
            scenario,
            run,
            comparison,
            files,
            trial,
        }))
    }

    fn defined_part(
        &self,
        trial: &Trial,
        scenario: &Scenario,
        dependence: &Arc<Dependence>,
    ) -> Result<Run> {
        let engine = trial.engine();
        let (simulation, mut world) = trial.start()?;
        if let Some(margin) = extremes(engine).hull_margin
            && self.scope.has_own_collision
        {
            let watched = WatchedWorld::new(world, &scenario.blocks, margin, dependence.clone());
            world = Box::new(watched);
        }
        let mut playback = Playback::new(engine, simulation, world);
        let mut solids = trial.level.world();
        let plays_dead = extremes(engine).plays_dead && self.scope.has(Feature::Death);
        for (tick, &command) in scenario.commands.iter().enumerate() {
            let run = &playback.run;
            let (origin, ducked) = (run.origin(tick), run.value(tick, "ducked"));
            let body = profile(engine).player_box(ducked == Value::Flag(true));
            // No recording has a player inside a solid, where GoldSrc goes by the wall clock.
            let is_stuck = solids.sweep(&Sweep::new(origin, origin, body)).start_solid;
            let is_dead = matches!(run.value(tick, "health"), Value::Int(..=0));
            if is_stuck || (is_dead && !plays_dead) {
                break;
            }
            playback.step(command)?;
            let mut numbers = playback.state().iter().filter_map(|it| it.number());
            if dependence.affects_outcome() || !numbers.all(f64::is_finite) {
                playback.run.ticks.pop();
                break;
            }
        }
        Ok(playback.run)
    }
}

pub(super) fn is_loose(comparison: Comparison) -> bool {
    comparison.position > 0.0 || comparison.velocity > 0.0
}

/// Where bits need not match, a float that no margin applies to is left out.
pub(super) fn compared_columns(run: &Run, comparison: Comparison) -> Vec<usize> {
    let is_compared = |&at: &usize| !comparison.leaves_exact(&run.columns[at]);
    (0..run.columns.len()).filter(is_compared).collect()
}

fn recording(run: &Run, comparison: Comparison) -> String {
    let columns = compared_columns(run, comparison);
    let headings = columns.iter().map(|&at| &*run.columns[at].name);
    let rows = run.ticks.iter();
    let rows = rows.map(|tick| (tick.input(), columns.iter().map(|&at| tick.state[at])));
    csv_table(run.engine, &[], headings, rows)
}

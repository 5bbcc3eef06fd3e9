//! Giving a port's commands to one of our own rulesets, to see whether it does the same.

use strafekit_core::stage::{Stage, StageSet, Values};
use strafekit_core::{Flow, Hooks, Ruleset, Setup, Simulation, Site, Value, World};

use super::observation::{Observation, ObservedTick};
use crate::judge::HORIZON;
use crate::play::{Stretch, Trial};

/// The share of a number that differences of rounding can add up to within the horizon.
const ROUNDING: f32 = 2e-6;
/// A small number is often the difference of two of about this size, and has their rounding.
const USUAL_SIZE: f32 = 256.0;
/// The share of the port's error that a mistake may leave unexplained.
const UNEXPLAINED: f32 = 0.25;

/// What counts as the same value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Precision {
    /// What the case was judged by.
    AsJudged,
    /// Differences of rounding are also let pass.
    IgnoringRounding,
}

/// The first tick on which the port leaves the real ruleset.
pub(super) struct FirstDifference {
    /// That tick's position in the observation.
    index: usize,
    /// Each wrong column, and how far off it is.
    errors: Vec<(usize, f32)>,
    /// The stages that have come up by the end of that tick.
    pub stages: StageSet,
    /// The columns that were compared, which a mutant has too.
    columns: Vec<Column>,
}

/// A trial and a port's observation in it.
pub(super) struct Replay<'a> {
    pub trial: &'a Trial,
    /// The case's own cvars, without any that the user has set for the port.
    pub cvars: &'a [(String, Value)],
    pub observation: &'a Observation,
    pub precision: Precision,
}

impl Replay<'_> {
    /// Where the port first differs from a ruleset, if it does.
    pub fn difference(&self, real: &dyn Ruleset) -> Option<FirstDifference> {
        let mut game = self.start(real, &[])?;
        let columns = self.shared_columns(&*game.simulation);
        game.columns = &columns;
        let mut stage_log = StageLog(StageSet::NONE, Stretch(1.0));
        for (index, observed) in self.observation.ticks.iter().enumerate() {
            stage_log.1 = observed.stretch;
            game.tick(observed, &mut stage_log)?;
            let errors = game.errors(observed);
            if !errors.is_empty() {
                let stages = stage_log.0;
                return Some(FirstDifference {
                    index,
                    errors,
                    stages,
                    columns,
                });
            }
            game.restart(observed)?;
        }
        None
    }

    /// For how many ticks, from the difference on, a mutant does what the port did. It is 0 if the
    /// mutant goes wrong later or in another way, and `None` if it does so where the port is right.
    pub fn ticks_reproduced(
        &self,
        mutant: &dyn Ruleset,
        difference: &FirstDifference,
    ) -> Option<usize> {
        let Some(mut game) = self.start(mutant, &difference.columns) else {
            return Some(0);
        };
        let ticks = self
            .observation
            .ticks
            .iter()
            .take(difference.index + HORIZON);
        let same = ticks.enumerate().take_while(|&(index, observed)| {
            // Within a wide margin, a mutant that changes nothing would be near enough too.
            let explains = |game: &Game| {
                let is_explained = |&(at, error)| game.error(at, observed) <= error * UNEXPLAINED;
                difference.errors.iter().all(is_explained)
            };
            game.tick(observed, &mut { observed.stretch }).is_some()
                && game.errors(observed).is_empty()
                && (index != difference.index || explains(&game))
                && game.restart(observed).is_some()
        });
        same.count().checked_sub(difference.index)
    }

    /// How many ticks a mutant that did everything as the port did would reproduce.
    pub fn ticks_observed(&self, difference: &FirstDifference) -> usize {
        HORIZON.min(self.observation.ticks.len() - difference.index)
    }

    fn start<'a>(&self, ruleset: &dyn Ruleset, columns: &'a [Column]) -> Option<Game<'a>> {
        let mut world = self.trial.level.world();
        let setup = Setup::new(&self.trial.scene.start)
            .with_entities(&self.trial.entities)
            .with_cvars(self.cvars);
        Some(Game {
            simulation: ruleset.start(&mut *world, &setup).ok()?,
            world,
            columns,
            precision: self.precision,
        })
    }

    fn shared_columns(&self, simulation: &dyn Simulation) -> Vec<Column> {
        let shared = self.observation.columns.iter().enumerate();
        let shared = shared.filter_map(|(theirs, name)| {
            Some(Column {
                theirs,
                ours: (simulation.columns().iter()).position(|it| it.name == *name)?,
                margin: self.observation.comparison.margin(name),
            })
        });
        shared.collect()
    }
}

/// Notes which stages come up, in a frame of that length.
struct StageLog(StageSet, Stretch);

impl Hooks for StageLog {
    fn stages(&self) -> StageSet {
        StageSet::from_bits((1 << Stage::ALL.len()) - 1)
    }

    fn run(&mut self, values: Values<'_>, site: &mut dyn Site) -> Flow {
        self.0 = self.0.union(StageSet::from_iter([values.stage()]));
        self.1.run(values, site)
    }
}

/// A column that both the port and our ruleset have, by its position in each.
struct Column {
    theirs: usize,
    ours: usize,
    margin: f32,
}

/// One of our rulesets, on its way through a port's commands.
struct Game<'a> {
    simulation: Box<dyn Simulation>,
    world: Box<dyn World + Send>,
    columns: &'a [Column],
    precision: Precision,
}

impl Game<'_> {
    fn tick(&mut self, observed: &ObservedTick, hooks: &mut dyn Hooks) -> Option<()> {
        let played = (self.simulation).tick(&mut *self.world, &[observed.command], hooks);
        played.ok()
    }

    fn restart(&mut self, observed: &ObservedTick) -> Option<()> {
        for column in self.columns.iter().filter(|_| !observed.restart.is_empty()) {
            match observed.restart[column.theirs] {
                Value::Absent => {}
                value => self.simulation.write(column.ours, value).ok()?,
            }
        }
        Some(())
    }

    /// The columns in which the port is not the same, and by how much.
    fn errors(&self, observed: &ObservedTick) -> Vec<(usize, f32)> {
        let mut errors = Vec::new();
        if observed.is_given {
            return errors;
        }
        for at in 0..self.columns.len() {
            let error = self.error(at, observed);
            if error > 0.0 && error > self.margin(at, observed) {
                errors.push((at, error));
            }
        }
        errors
    }

    fn error(&self, at: usize, observed: &ObservedTick) -> f32 {
        let column = &self.columns[at];
        match (
            self.simulation.read(column.ours),
            observed.state[column.theirs],
        ) {
            (ours, theirs) if ours == theirs => 0.0,
            (Value::Float(ours), Value::Float(theirs)) => (ours - theirs).abs().min(f32::MAX),
            _ => f32::MAX,
        }
    }

    fn margin(&self, at: usize, observed: &ObservedTick) -> f32 {
        let column = &self.columns[at];
        match (self.precision, observed.state[column.theirs]) {
            (Precision::IgnoringRounding, Value::Float(number)) if number.is_finite() => {
                column.margin.max(number.abs().max(USUAL_SIZE) * ROUNDING)
            }
            _ => column.margin,
        }
    }
}

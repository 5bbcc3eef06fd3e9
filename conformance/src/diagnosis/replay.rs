//! Giving a port's commands to one of our own rulesets, to see whether it does the same.

use strafekit_core::stage::{Stage, StageSet, Values};
use strafekit_core::{Flow, Hooks, NoHooks, Ruleset, Setup, Simulation, Site, Value, World};

use super::conduct::{Conduct, HORIZON, Seen};
use crate::Trial;

/// The share of a number that differences of rounding can add up to within the horizon.
const ROUNDING: f32 = 2e-6;
/// A small number is often the difference of two of about this size, and has their rounding.
const USUAL_SIZE: f32 = 256.0;
/// The share of the port's error that a mistake may leave unexplained.
const UNEXPLAINED: f32 = 0.25;

/// What counts as the same value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sameness {
    /// What the case was judged by.
    AsJudged,
    /// Differences of rounding are also let pass.
    BarRounding,
}

/// The first tick on which the port leaves the real ruleset.
pub(super) struct Departure {
    /// That tick's position in the conduct.
    index: usize,
    /// Each wrong column, and how far off it is.
    errors: Vec<(usize, f32)>,
    /// The stages that have come up by the end of that tick.
    pub stages: StageSet,
    /// The columns that were compared, which a mutant has too.
    columns: Vec<Column>,
}

/// A trial and a port's conduct in it.
pub(super) struct Replay<'a> {
    pub trial: &'a Trial,
    /// The case's own cvars, without any that the user has set for the port.
    pub cvars: &'a [(String, Value)],
    pub conduct: &'a Conduct,
    pub sameness: Sameness,
}

impl Replay<'_> {
    /// Where the port first differs from a ruleset, if it does.
    pub fn departure(&self, real: &dyn Ruleset) -> Option<Departure> {
        let mut game = self.start(real, &[])?;
        let columns = self.shared_columns(&*game.simulation);
        game.columns = &columns;
        let mut witness = Witness(StageSet::NONE);
        for (index, seen) in self.conduct.ticks.iter().enumerate() {
            game.tick(seen, &mut witness)?;
            let errors = game.errors(seen);
            if !errors.is_empty() {
                let stages = witness.0;
                return Some(Departure {
                    index,
                    errors,
                    stages,
                    columns,
                });
            }
            game.restart(seen)?;
        }
        None
    }

    /// For how many ticks, from the departure on, a mutant does what the port did. It is 0 if the
    /// mutant goes wrong sooner, later, or in another way.
    pub fn ticks_reproduced(&self, mutant: &dyn Ruleset, departure: &Departure) -> usize {
        let Some(mut game) = self.start(mutant, &departure.columns) else {
            return 0;
        };
        let ticks = self.conduct.ticks.iter().take(departure.index + HORIZON);
        let same = ticks.enumerate().take_while(|&(index, seen)| {
            // Within a wide margin, a mutant that changes nothing would be near enough too.
            let explains = |game: &Game| {
                let is_explained = |&(at, error)| game.error(at, seen) <= error * UNEXPLAINED;
                departure.errors.iter().all(is_explained)
            };
            game.tick(seen, &mut NoHooks).is_some()
                && game.errors(seen).is_empty()
                && (index != departure.index || explains(&game))
                && game.restart(seen).is_some()
        });
        same.count().saturating_sub(departure.index)
    }

    /// How many ticks a mutant that did everything as the port did would reproduce.
    pub fn ticks_seen(&self, departure: &Departure) -> usize {
        HORIZON.min(self.conduct.ticks.len() - departure.index)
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
            sameness: self.sameness,
        })
    }

    fn shared_columns(&self, simulation: &dyn Simulation) -> Vec<Column> {
        let shared = self.conduct.columns.iter().enumerate();
        let shared = shared.filter_map(|(theirs, name)| {
            Some(Column {
                theirs,
                ours: (simulation.columns().iter()).position(|it| it.name == *name)?,
                margin: self.conduct.comparison.margin(name),
            })
        });
        shared.collect()
    }
}

/// Notes which stages come up, and changes nothing.
struct Witness(StageSet);

impl Hooks for Witness {
    fn stages(&self) -> StageSet {
        StageSet::from_bits((1 << Stage::ALL.len()) - 1)
    }

    fn run(&mut self, values: Values<'_>, _: &mut dyn Site) -> Flow {
        self.0 = self.0.union(StageSet::from_iter([values.stage()]));
        Flow::Run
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
    sameness: Sameness,
}

impl Game<'_> {
    fn tick(&mut self, seen: &Seen, hooks: &mut dyn Hooks) -> Option<()> {
        let played = (self.simulation).tick(&mut *self.world, &[seen.command], hooks);
        played.ok()
    }

    fn restart(&mut self, seen: &Seen) -> Option<()> {
        for column in self.columns.iter().filter(|_| !seen.restart.is_empty()) {
            match seen.restart[column.theirs] {
                Value::Absent => {}
                value => self.simulation.write(column.ours, value).ok()?,
            }
        }
        Some(())
    }

    /// The columns in which the port is not the same, and by how much.
    fn errors(&self, seen: &Seen) -> Vec<(usize, f32)> {
        let mut errors = Vec::new();
        if seen.is_given {
            return errors;
        }
        for at in 0..self.columns.len() {
            let error = self.error(at, seen);
            if error > 0.0 && error > self.margin(at, seen) {
                errors.push((at, error));
            }
        }
        errors
    }

    fn error(&self, at: usize, seen: &Seen) -> f32 {
        let column = &self.columns[at];
        match (self.simulation.read(column.ours), seen.state[column.theirs]) {
            (ours, theirs) if ours == theirs => 0.0,
            (Value::Float(ours), Value::Float(theirs)) => (ours - theirs).abs().min(f32::MAX),
            _ => f32::MAX,
        }
    }

    fn margin(&self, at: usize, seen: &Seen) -> f32 {
        let column = &self.columns[at];
        match (self.sameness, seen.state[column.theirs]) {
            (Sameness::BarRounding, Value::Float(number)) if number.is_finite() => {
                column.margin.max(number.abs().max(USUAL_SIZE) * ROUNDING)
            }
            _ => column.margin,
        }
    }
}

//! A simulation that keeps a record of itself.

use strafekit_core::stage::Moment;
use strafekit_core::{
    Command, Engine, Event, EventKind, NoHooks, Simulation, Value, Weapon, World,
};

use super::{Run, Tick, tricks};
use crate::format::check_length;
use crate::source::Result;

/// A simulation in its world, and the [`Run`] that it has made so far.
pub struct Playback {
    /// The ticks so far.
    pub run: Run,
    simulation: Box<dyn Simulation>,
    world: Box<dyn World + Send>,
}

impl Playback {
    /// Begins to record a simulation that has just started in `world`.
    #[must_use]
    pub fn new(
        engine: Engine,
        simulation: Box<dyn Simulation>,
        world: Box<dyn World + Send>,
    ) -> Self {
        let run = Run {
            engine,
            columns: simulation.columns().to_vec(),
            custom_events: Vec::new(),
            start: state_of(&*simulation),
            ticks: Vec::new(),
            unfinished: None,
        };
        Self {
            run,
            simulation,
            world,
        }
    }

    /// Plays one tick.
    ///
    /// # Errors
    /// If the simulation fails, or the run grows too long.
    pub fn step(&mut self, command: Command) -> Result<()> {
        let number = self.run.ticks.len() + 1;
        check_length(number, self.run.columns.len())?;
        let world = &mut *self.world;
        self.simulation.tick(world, &[command], &mut NoHooks)?;
        let mut events = self.simulation.events().to_vec();
        if number == 1 {
            events.retain(|event| !finds_the_floor(event));
        }
        self.run.ticks.push(Tick {
            command,
            state: state_of(&*self.simulation),
            events,
            tricks: Vec::new(),
        });
        self.run.ticks[number - 1].tricks = tricks::detect(&self.run, number);
        Ok(())
    }

    /// The state that a command would lead to. It is not played.
    pub(crate) fn foresee(&mut self, command: Command) -> Result<Vec<Value>> {
        let mut fork = self.simulation.fork();
        fork.tick(&mut *self.world, &[command], &mut NoHooks)?;
        Ok(state_of(&*fork))
    }

    /// Overwrites a column before the next tick. The run keeps the value that it had.
    ///
    /// # Errors
    /// If the value has another type.
    pub fn overwrite(&mut self, column: usize, value: Value) -> Result<()> {
        Ok(self.simulation.write(column, value)?)
    }

    /// Takes the outcome of the last tick from elsewhere. The run has those values in place of
    /// its own, and none of that tick's events, which led to another state.
    pub(crate) fn impose(&mut self, state: impl Iterator<Item = (usize, Value)>) -> Result<()> {
        let Some(tick) = self.run.ticks.last_mut() else {
            return Ok(());
        };
        tick.events.clear();
        tick.tricks.clear();
        for (column, value) in state.filter(|&(_, value)| value != Value::Absent) {
            self.simulation.write(column, value)?;
            tick.state[column] = value;
        }
        Ok(())
    }

    /// The weapon that the player's client asks for, unless the player chooses another.
    pub(crate) fn selection(&self) -> Weapon {
        self.simulation.selection()
    }
}

fn state_of(simulation: &dyn Simulation) -> Vec<Value> {
    let columns = 0..simulation.columns().len();
    columns.map(|column| simulation.read(column)).collect()
}

/// Every player starts airborne, so one who stands on a floor finds it at once. That is no landing.
fn finds_the_floor(event: &Event) -> bool {
    event.kind == EventKind::Land
        && event.amount <= 0.0
        && event.label.as_str() == Moment::BeforeMove.name()
}

//! A simulation that keeps a record of itself.

use std::collections::BTreeSet;
use std::sync::Arc;

use strafekit_core::stage::Moment;
use strafekit_core::{
    Command, Cvar, CvarChange, Engine, Event, EventKind, ModInput, NoHooks, Ruleset, Simulation,
    Value, Weapon, World,
};

use super::strafing::Rehearsal;
use super::{Run, Stretch, Tick, tricks};
use crate::format::{TickInput, check_length};
use crate::source::{Error, Result};

/// The columns that say where the player is and is going, which every report shows.
pub(crate) const MOTION: [&str; 7] = ["x", "y", "z", "vx", "vy", "vz", "on_ground"];

/// How many ticks an excerpt keeps: more than a trick or a failure's report looks back.
const RECENT_TICKS: usize = 8;

/// A simulation in its world, and the [`Run`] that it has made so far.
pub struct Playback {
    /// The ticks so far.
    pub run: Run,
    simulation: Box<dyn Simulation>,
    world: Box<dyn World + Send>,
    /// What simulates it, if it is a trial's.
    pub(crate) ruleset: Option<Arc<dyn Ruleset>>,
    /// How many ticks have been played.
    played: usize,
    /// The cvars that have been changed since the last of them.
    cvar_changes: Vec<CvarChange>,
    /// What the run keeps, unless that is everything.
    excerpt: Option<Excerpt>,
    /// Why the simulation refused a tick, if it did.
    pub(crate) refusal: Option<Error>,
    /// For a port: the commands that the original was given.
    pub(super) original_commands: Arc<[Command]>,
}

/// A few ticks of a few columns, which cost the same however long and wide the run is.
struct Excerpt {
    /// The columns that are read. The others keep their values from the start.
    columns: Vec<usize>,
    /// How many ticks came before the first that is kept.
    forgotten: usize,
    /// How many are kept.
    ticks: usize,
    /// A further tick replaces the newest, so that the others stay. Otherwise the oldest goes.
    is_held: bool,
}

/// A moment of a playback that keeps only its recent ticks.
pub(crate) struct Bookmark {
    simulation: Box<dyn Simulation>,
    ticks: Vec<Tick>,
    played: usize,
    cvar_changes: Vec<CvarChange>,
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
            controls: Vec::new(),
            event_layouts: [].into(),

            projectile_kinds: Vec::new(),
            jump_site: super::JumpSite::default(),
            start: state_of(&*simulation),
            ticks: Vec::new(),
            unfinished: None,
        };
        Self {
            run,
            simulation,
            world,
            played: 0,
            ruleset: None,
            cvar_changes: Vec::new(),
            excerpt: None,
            refusal: None,
            original_commands: Arc::default(),
        }
    }

    /// Makes the run keep only its latest ticks, and of those only these columns and the motion.
    pub(crate) fn keep_recent(&mut self, columns: impl IntoIterator<Item = usize>) {
        let motion = MOTION.iter().filter_map(|name| self.run.column(name).ok());
        let columns: BTreeSet<_> = motion.chain(columns).collect();
        self.excerpt = Some(Excerpt {
            columns: columns.into_iter().collect(),
            forgotten: 0,
            ticks: RECENT_TICKS,
            is_held: false,
        });
    }

    /// Makes a run of recent ticks keep those that it has, and so many more.
    pub(crate) fn hold_recent(&mut self, more: usize) {
        if let Some(excerpt) = &mut self.excerpt {
            // And one place for the newest.
            (excerpt.ticks, excerpt.is_held) = (self.run.ticks.len() + more + 1, true);
        }
    }

    /// How many ticks have been played.
    pub(crate) fn played(&self) -> usize {
        self.played
    }

    /// How many ticks came before the first that the run has.
    pub(crate) fn forgotten(&self) -> usize {
        self.excerpt.as_ref().map_or(0, |excerpt| excerpt.forgotten)
    }

    /// The state after the latest tick.
    pub(crate) fn state(&self) -> &[Value] {
        self.run.state(self.run.ticks.len())
    }

    /// Changes a cvar from the next tick on. The run has the change in that tick.
    ///
    /// # Errors
    /// If the simulation refuses it.
    pub fn set_cvar(&mut self, change: &CvarChange) -> Result<()> {
        self.simulation.set_cvar(change)?;
        change.clone().note_in(&mut self.cvar_changes);
        Ok(())
    }

    /// The cvars that its ruleset declares.
    pub(crate) fn cvars(&self) -> &[Cvar] {
        self.ruleset
            .as_ref()
            .map_or(&[], |it| &it.description().cvars)
    }

    /// The first player's value of a cvar, if it has changed since the start.
    pub(crate) fn changed_cvar(&self, name: &str) -> Option<Value> {
        let mut changes = self.simulation.cvar_changes().iter();
        let latest = changes.rfind(|it| it.name == name && it.player.unwrap_or(0) == 0);
        latest.map(|it| it.value)
    }

    /// Plays one tick of a recording or of another run.
    pub(crate) fn replay(&mut self, input: TickInput) -> Result<()> {
        for change in input.cvar_changes {
            self.set_cvar(change)?;
        }
        self.step_stretched(input.command, input.mod_inputs, Stretch(input.stretch))
    }

    /// Plays one tick.
    ///
    /// # Errors
    /// If the simulation fails, or the run grows too long.
    pub fn step(&mut self, command: Command) -> Result<()> {
        self.step_with(command, &[])
    }

    /// Plays one tick, with these of the mods' buttons held and commands given.
    ///
    /// # Errors
    /// As for [`step`](Self::step), or if the simulation refuses one of them.
    pub fn step_with(&mut self, command: Command, mod_inputs: &[ModInput]) -> Result<()> {
        self.step_stretched(command, mod_inputs, Stretch(1.0))
    }

    fn step_stretched(
        &mut self,
        command: Command,
        mod_inputs: &[ModInput],
        mut stretch: Stretch,
    ) -> Result<()> {
        check_length(self.run.ticks.len() + 1, self.run.columns.len())?;
        for input in mod_inputs {
            self.simulation.give(0, input)?;
        }
        let world = &mut *self.world;
        let ticked = self.simulation.tick(world, &[command], &mut stretch);
        ticked.map_err(|why| self.refusal.insert(why.into()).clone())?;
        self.played += 1;
        let mut events = self.simulation.events().to_vec();
        if self.played == 1 {
            events.retain(|event| !finds_the_floor(event));
        }
        let state = match &mut self.excerpt {
            Some(excerpt) => excerpt.next_state(&mut self.run, &*self.simulation),
            None => state_of(&*self.simulation),
        };
        let mut other_state = Vec::new();
        self.simulation.state_without_columns(&mut other_state);
        self.run.ticks.push(Tick {
            other_state,
            projectiles: Vec::from_iter(self.simulation.projectiles().iter().map(|it| it.position)),
            changed_hull: self.simulation.changed_hull(),
            mod_inputs: mod_inputs.to_vec(),
            cvar_changes: std::mem::take(&mut self.cvar_changes),
            event_layouts: self.run.event_layouts.clone(),
            command,
            state,
            events,
            tricks: Vec::new(),
        });
        let latest = self.run.ticks.len();
        self.run.ticks[latest - 1].tricks = tricks::detect(&self.run, latest);
        Ok(())
    }

    pub(crate) fn bookmark(&self) -> Bookmark {
        Bookmark {
            simulation: self.simulation.fork(),
            ticks: self.run.ticks.clone(),
            played: self.played,
            cvar_changes: self.cvar_changes.clone(),
        }
    }

    pub(crate) fn go_back(&mut self, bookmark: &Bookmark) -> Result<()> {
        self.simulation.restore(&*bookmark.simulation)?;
        self.run.ticks.clone_from(&bookmark.ticks);
        self.cvar_changes.clone_from(&bookmark.cvar_changes);
        self.played = bookmark.played;
        if let Some(excerpt) = &mut self.excerpt {
            excerpt.forgotten = bookmark.played - bookmark.ticks.len();
        }
        Ok(())
    }

    /// The state that a command would lead to. It is not played.
    pub(crate) fn foresee(&mut self, command: Command) -> Result<Vec<Value>> {
        Ok(state_of(&*self.try_out(&[command])?))
    }

    /// A copy of the simulation after some commands. They are not played.
    pub(super) fn try_out(&mut self, commands: &[Command]) -> Result<Box<dyn Simulation>> {
        let mut fork = self.simulation.fork();
        for &command in commands {
            fork.tick(&mut *self.world, &[command], &mut NoHooks)?;
        }
        Ok(fork)
    }

    pub(super) fn simulation(&self) -> &dyn Simulation {
        &*self.simulation
    }

    /// A copy of the game as it is, in which to try commands.
    pub(crate) fn rehearse(&mut self) -> Result<Rehearsal<'_>> {
        Rehearsal::new(&*self.simulation, &mut *self.world)
    }

    /// For a port: what the original was given on the next tick, or else on its last.
    pub(super) fn original_command(&self) -> Option<Command> {
        let commands = &self.original_commands;
        commands.get(self.played).or(commands.last()).copied()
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

impl Excerpt {
    /// Makes room in the run for a tick, and reads that tick's state.
    fn next_state(&mut self, run: &mut Run, simulation: &dyn Simulation) -> Vec<Value> {
        let mut state = if run.ticks.len() < self.ticks {
            run.start.clone()
        } else if self.is_held {
            run.ticks.remove(self.ticks - 1).state
        } else {
            self.forgotten += 1;
            run.ticks.remove(0).state
        };
        for &column in &self.columns {
            state[column] = simulation.read(column);
        }
        state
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

//! Replaying one trial's inputs as fast as they go.

use std::hint::black_box;
use std::sync::{Mutex, PoisonError};

use strafekit_core::{Command, CvarChange, ModInput, NoHooks, Simulation, Value};

use crate::format::{Evidence, shown};
use crate::play::Trial;
use crate::source::{Error, Result};

/// A trial's inputs in memory, and the state that they must end in.
pub struct Benchmark {
    trial: Trial,
    /// The start state. Each replay is a fork of it, since spawning a map's entities is no tick.
    start: Mutex<Box<dyn Simulation>>,
    commands: Vec<Command>,
    /// The mods' buttons and commands, each with the number of ticks before it.
    mod_inputs: Vec<(usize, ModInput)>,
    /// The changes of cvars, likewise.
    cvar_changes: Vec<(usize, CvarChange)>,
    /// Columns, and their values after the last tick.
    end: Vec<(usize, Value)>,
}

impl Benchmark {
    /// Reads the inputs. If the trial is `as_written` and has an exact recording, the end state is
    /// that recording's. Otherwise it is that of one first run.
    ///
    /// # Errors
    /// If the trial cannot be played.
    pub fn new(trial: Trial, as_written: bool) -> Result<Self> {
        let (mut commands, mut mod_inputs, mut cvar_changes) = (Vec::new(), Vec::new(), Vec::new());
        trial.each_input(|input| {
            let before = commands.len();
            mod_inputs.extend(input.mod_inputs.iter().map(|it| (before, it.clone())));
            cvar_changes.extend(input.cvar_changes.iter().map(|it| (before, it.clone())));
            commands.push(input.command);
        })?;
        let mut benchmark = Self {
            mod_inputs,
            cvar_changes,
            start: Mutex::new(trial.start()?.0),
            trial,
            commands,
            end: Vec::new(),
        };
        let simulation = benchmark.play()?;
        let columns = simulation.columns();
        if let Evidence::Recorded(place, comparison) = &benchmark.trial.scene.evidence
            && as_written
            && *comparison == Default::default()
        {
            let recording = benchmark.trial.read_recording(place, columns)?;
            if recording.given_ticks() == 0 {
                benchmark.end = recording.state(recording.commands.len()).collect();
            }
        }
        if benchmark.end.is_empty() {
            benchmark.end = (0..columns.len())
                .map(|at| (at, simulation.read(at)))
                .collect();
        }
        Ok(benchmark)
    }

    /// The ticks of one replay.
    #[must_use]
    pub fn ticks(&self) -> usize {
        self.commands.len()
    }

    /// Simulates every tick once, from the start state and with empty caches. Returns the first
    /// column that does not end as it should, in words.
    ///
    /// # Errors
    /// If the simulation fails.
    pub fn replay(&self) -> Result<Option<String>> {
        let simulation = self.play()?;
        let wrong = self
            .end
            .iter()
            .find(|&&(at, value)| simulation.read(at) != value);
        Ok(wrong.map(|&(at, value)| {
            let (name, ended) = (&simulation.columns()[at].name, shown(simulation.read(at)));
            format!("{name} ends at {ended}, and should at {}", shown(value))
        }))
    }

    /// Saves the end state and restores it, so many times over.
    ///
    /// # Errors
    /// If the simulation fails.
    pub fn rollbacks(&self) -> Result<impl FnMut(usize) -> Result<()>> {
        let mut live = self.play()?;
        let mut saved = live.fork();
        Ok(move |times| {
            for _ in 0..times {
                saved.restore(black_box(&*live))?;
                live.restore(black_box(&*saved))?;
            }
            Ok::<_, Error>(())
        })
    }

    fn play(&self) -> Result<Box<dyn Simulation>> {
        let start = self.start.lock().unwrap_or_else(PoisonError::into_inner);
        let (mut simulation, mut world) = (start.fork(), self.trial.level.world());
        drop(start);
        let mut inputs = self.mod_inputs.iter().peekable();
        let mut changes = self.cvar_changes.iter().peekable();
        for (played, command) in self.commands.chunks(1).enumerate() {
            while let Some((_, change)) = changes.next_if(|(before, _)| *before == played) {
                simulation.set_cvar(change)?;
            }
            while let Some((_, input)) = inputs.next_if(|(before, _)| *before == played) {
                simulation.give(0, input)?;
            }
            simulation.tick(&mut *world, command, &mut NoHooks)?;
        }
        Ok(simulation)
    }
}

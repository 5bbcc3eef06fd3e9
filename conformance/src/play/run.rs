//! The record of a simulation.

use std::sync::Arc;
use strafekit_core::CvarChange;

use strafekit_core::{
    Command, Control, Engine, Event, EventLayout, Field, Kind, ModInput, Value, Vec3,
};

use crate::format::TickInput;
use crate::format::{Trick, csv_table, profile};
use crate::source::{Error, Result};

/// Everything that a simulation did, tick by tick.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// Whose commands it took.
    pub engine: Engine,
    /// Its state columns.
    pub columns: Vec<Field>,
    /// The names of the events that its mods can emit.
    pub custom_events: Vec<String>,
    /// The buttons and commands of its mods.
    pub(crate) controls: Vec<Control>,
    /// The fields of their events.
    pub(crate) event_layouts: Arc<[EventLayout]>,

    /// The kinds of projectile that its scripts fly.
    pub(crate) projectile_kinds: Vec<String>,
    /// Where its jumps are made.
    pub(crate) jump_site: super::JumpSite,
    /// The state before the first tick.
    pub start: Vec<Value>,
    /// Its ticks. Tick 1 comes first.
    pub ticks: Vec<Tick>,
    /// Why the input ended early: a step waited for something that never came.
    pub unfinished: Option<Error>,
}

/// One tick of a [`Run`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tick {
    /// The first player's input.
    pub command: Command,
    /// The mods' buttons that the first player held, and the commands given.
    pub mod_inputs: Vec<ModInput>,
    /// The cvars that the input changed just before it.
    pub cvar_changes: Vec<CvarChange>,
    /// The value of each column after the tick.
    pub state: Vec<Value>,
    /// What happened, in order.
    pub events: Vec<Event>,
    /// The tricks that the first player completed.
    pub tricks: Vec<Trick>,
    /// See [`Simulation::state_without_columns`](strafekit_core::Simulation::state_without_columns).
    pub(crate) other_state: Vec<Value>,
    /// Where each projectile is, the mods' included.
    pub(crate) projectiles: Vec<Vec3>,
    /// The first player's box and the height of the eyes, if a mod has changed them.
    pub(crate) changed_hull: Option<(strafekit_core::Bounds, f32)>,
    /// Those of the run, so that a tick can describe itself.
    pub(crate) event_layouts: Arc<[EventLayout]>,
}

impl Tick {
    /// All that was done to the simulation in it.
    pub(crate) fn input(&self) -> TickInput<'_> {
        TickInput {
            command: self.command,
            mod_inputs: &self.mod_inputs,
            cvar_changes: &self.cvar_changes,
            stretch: 1.0,
        }
    }
}

impl Run {
    /// A column's position.
    ///
    /// # Errors
    /// If the run has no such column.
    pub fn column(&self, name: &str) -> Result<usize> {
        let names = || self.columns.iter().map(|column| &column.name);
        let found = names().position(|known| known.eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::unknown("column", name, names()))
    }

    /// The positions of the columns that hold a field: its own, or the three of a vector.
    #[must_use]
    pub fn columns_of(&self, field: &Field) -> Vec<usize> {
        let names = match field.kind {
            Kind::Vector => Vec::from(["x", "y", "z"].map(|axis| format!("{}_{axis}", field.name))),
            _ => vec![field.name.to_string()],
        };
        names.iter().flat_map(|name| self.column(name)).collect()
    }

    /// The state after a tick, from 1. Tick 0 is the start.
    #[must_use]
    pub fn state(&self, tick: usize) -> &[Value] {
        match tick.checked_sub(1) {
            Some(index) => &self.ticks[index].state,
            None => &self.start,
        }
    }

    /// A column's value after a tick, or [`Value::Absent`] if there is no such column.
    #[must_use]
    pub fn value(&self, tick: usize, name: &str) -> Value {
        let column = self.columns.iter().position(|column| column.name == name);
        column.map_or(Value::Absent, |column| self.state(tick)[column])
    }

    /// The first player's origin after a tick.
    #[must_use]
    pub fn origin(&self, tick: usize) -> Vec3 {
        self.vector(tick, ["x", "y", "z"])
    }

    /// The first player's velocity after a tick.
    #[must_use]
    pub fn velocity(&self, tick: usize) -> Vec3 {
        self.vector(tick, ["vx", "vy", "vz"])
    }

    /// The first player's horizontal speed after a tick.
    #[must_use]
    pub fn speed(&self, tick: usize) -> f32 {
        self.velocity(tick).truncate().length()
    }

    /// Whether the first player is on the ground after a tick.
    #[must_use]
    pub fn on_ground(&self, tick: usize) -> bool {
        self.value(tick, "on_ground") == Value::Flag(true)
    }

    /// The names of the keys held on a tick, from 1, as a case's `hold` has them.
    #[must_use]
    pub fn held_keys(&self, tick: usize) -> Vec<&'static str> {
        let command = &self.ticks[tick - 1].command;
        let (jump, duck) = (profile(self.engine).pressed)(command);
        let keys = [
            (command.forward > 0.0, "forward"),
            (command.forward < 0.0, "back"),
            (command.right < 0.0, "left"),
            (command.right > 0.0, "right"),
            (jump, "jump"),
            (duck, "duck"),
            (command.attack, "attack"),
        ];
        keys.iter()
            .filter_map(|&(held, name)| held.then_some(name))
            .collect()
    }

    fn vector(&self, tick: usize, names: [&str; 3]) -> Vec3 {
        let part = |name| self.value(tick, name).number().unwrap_or(0.0) as f32;
        Vec3::from(names.map(part))
    }

    /// The first tick, from `earliest` on, after which the origin is highest.
    pub(crate) fn highest_tick(&self, earliest: usize) -> Option<usize> {
        let height = |&tick: &usize| self.origin(tick).z;
        let ticks = (earliest..=self.ticks.len()).rev();
        ticks.max_by(|a, b| height(a).total_cmp(&height(b)))
    }
}

/// A run as a recording, with every state column.
#[must_use]
pub fn to_csv(run: &Run) -> String {
    let ticks = run
        .ticks
        .iter()
        .map(|it| (it.input(), it.state.iter().copied()));
    csv_table(
        run.engine,
        &run.controls,
        run.columns.iter().map(|it| &*it.name),
        ticks,
    )
}

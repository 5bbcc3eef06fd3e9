//! A simulation with a script over it. The script's variables live here, beside the base's state.

use std::ops::Range;
use std::sync::Arc;

use rhai::Position;
use strafekit_core::{Command, Error, Event, Field, Hooks, Kind, Simulation, Typed};
use strafekit_core::{Value, Weapon, World};

use crate::chain::{Chain, State};
use crate::error::Fault;
use crate::layer::Binding;
use crate::limits;
use crate::value::overwrite;

/// How the columns of the first target begin. The first player's all come before them.
const TARGET_PREFIX: &str = "t1_";
/// The origin and the velocity, which come first.
const MOTION_COLUMNS: usize = 6;

pub(crate) struct Scripted {
    base: Box<dyn Simulation>,
    fixed: Arc<Fixed>,
    state: State,
}

/// What no tick changes.
struct Fixed {
    binding: Arc<Binding>,
    /// The value of each cvar that the script names.
    cvars: Vec<Value>,
    players: usize,
    columns: Vec<Field>,
    /// Where the script's columns are among them.
    own_columns: Range<usize>,
    /// The variable behind each of those, and the axis if it is a vector.
    sources: Vec<(usize, Option<usize>)>,
}

impl Scripted {
    pub fn new(
        binding: &Arc<Binding>,
        base: Box<dyn Simulation>,
        cvars: Vec<Value>,
        players: usize,
    ) -> crate::Result<Self> {
        let script = &binding.script.0;
        let mut columns = base.columns().to_vec();
        let first_target = columns
            .iter()
            .position(|c| c.name.starts_with(TARGET_PREFIX));
        let (first, mut sources) = (first_target.unwrap_or(columns.len()), Vec::new());
        for (index, (variable, position)) in script.declared.variables.iter().enumerate() {
            for (column, axis) in columns_of(&variable.field) {
                let inputs = Command::FIELDS
                    .iter()
                    .chain(&columns)
                    .map(|known| &*known.name);
                if inputs
                    .chain(["tick"])
                    .any(|name| name.eq_ignore_ascii_case(&column.name))
                {
                    let message = format!("there is a column `{}` already", column.name);
                    return Err(script.blame(Fault::at(*position, message)));
                }
                columns.insert(first + sources.len(), column);
                sources.push((index, axis));
            }
        }
        let initial = script.declared.variables.iter().map(|(one, _)| one.initial);
        let state = State {
            variables: initial.collect::<Vec<_>>().repeat(players),
            budget: limits::WORK_SAVED,
            tick: 0,
        };
        let fixed = Arc::new(Fixed {
            binding: Arc::clone(binding),
            cvars,
            players,
            columns,
            own_columns: first..first + sources.len(),
            sources,
        });
        Ok(Self { base, fixed, state })
    }

    /// Finite values can still be too much for the physics. The `hook` that last set one is blamed.
    fn check_motion(&self, hook: Position) -> crate::Result<()> {
        let is_finite = |column| self.base.read(column).number().is_none_or(f64::is_finite);
        if (0..MOTION_COLUMNS).all(is_finite) {
            return Ok(());
        }
        let message = "the player's position or velocity is not finite after this hook's changes";
        Err(self.fixed.binding.script.0.blame(Fault::at(hook, message)))
    }

    fn source(&self, column: usize) -> Source {
        let own = &self.fixed.own_columns;
        match column
            .checked_sub(own.start)
            .map(|at| self.fixed.sources.get(at))
        {
            None => Source::Base(column),
            Some(None) => Source::Base(column - own.len()),
            Some(Some(&(variable, axis))) => Source::Variable(variable, axis),
        }
    }
}

/// Where a column's value is kept.
enum Source {
    Base(usize),
    Variable(usize, Option<usize>),
}

fn columns_of(variable: &Field) -> Vec<(Field, Option<usize>)> {
    let part = |(axis, letter)| {
        let field = Field {
            name: format!("{}_{letter}", variable.name).into(),
            kind: Kind::Float,
            help: variable.help.clone(),
        };
        (field, Some(axis))
    };
    match variable.kind {
        Kind::Vector => ['x', 'y', 'z'].into_iter().enumerate().map(part).collect(),
        _ => vec![(variable.clone(), None)],
    }
}

impl Simulation for Scripted {
    fn tick(
        &mut self,
        world: &mut dyn World,
        commands: &[Command],
        hooks: &mut dyn Hooks,
    ) -> Result<(), Error> {
        let (fixed, state) = (&*self.fixed, &mut self.state);
        let earned = limits::WORK_PER_TICK.saturating_mul(fixed.players as u32);
        state.budget = state.budget.saturating_add(earned).min(limits::WORK_SAVED);
        state.tick += 1;
        let mut chain = Chain::new(&fixed.binding, &fixed.cvars, state, hooks);
        let outcome = self.base.tick(world, commands, &mut chain);
        let last_change = chain.finish()?;
        outcome?;
        Ok(last_change.map_or(Ok(()), |hook| self.check_motion(hook))?)
    }

    fn events(&self) -> &[Event] {
        self.base.events()
    }

    fn columns(&self) -> &[Field] {
        &self.fixed.columns
    }

    fn read(&self, column: usize) -> Value {
        match self.source(column) {
            Source::Base(column) => self.base.read(column),
            Source::Variable(variable, axis) => match (self.state.variables[variable], axis) {
                (Value::Vector(vector), Some(axis)) => Value::Float(vector[axis]),
                (value, _) => value,
            },
        }
    }

    fn write(&mut self, column: usize, value: Value) -> Result<(), Error> {
        let (variable, axis) = match self.source(column) {
            Source::Base(column) => return self.base.write(column, value),
            Source::Variable(variable, axis) => (variable, axis),
        };
        let field = &self.fixed.columns[column];
        match (&mut self.state.variables[variable], axis) {
            (Value::Vector(vector), Some(axis)) => {
                vector[axis] = f32::from_value(value).ok_or_else(|| field.refuse(value))?;
                Ok(())
            }
            (slot, _) => overwrite(slot, value, field),
        }
    }

    fn selection(&self) -> Weapon {
        self.base.selection()
    }

    fn fork(&self) -> Box<dyn Simulation> {
        Box::new(Self {
            base: self.base.fork(),
            fixed: Arc::clone(&self.fixed),
            state: self.state.clone(),
        })
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error> {
        let saved = saved.downcast::<Self>()?;
        let (ours, theirs) = (&self.fixed, &saved.fixed);
        if !Arc::ptr_eq(&ours.binding.script.0, &theirs.binding.script.0)
            || ours.players != theirs.players
        {
            let refusal = "the saved state has other scripts or other players";
            return Err(Error::Value(refusal.to_owned()));
        }
        self.base.restore(&*saved.base)?;
        self.state.clone_from(&saved.state);
        Ok(())
    }
}

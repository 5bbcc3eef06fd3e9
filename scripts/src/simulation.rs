//! A simulation with a script over it. The script's variables live here, beside the base's state.

use std::ops::Range;
use std::sync::Arc;

use strafekit_core::stage::{StageSet, Values};
use strafekit_core::{
    Command, Error, Event, Field, Flow, Hooks, Kind, Probe, Simulation, Site, Trace, Typed, Value,
    Vec3, Weapon, World,
};

use crate::call::Call;
use crate::declare::Variable;
use crate::error::Fault;
use crate::layer::Binding;
use crate::limits;

/// How the columns of the first target begin. The first player's all come before them.
const TARGET_PREFIX: &str = "t1_";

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

#[derive(Clone)]
struct State {
    /// The variables of each player in turn.
    variables: Vec<Value>,
    /// The operations that the script has left.
    budget: u32,
    tick: u64,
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

/// Overwrites a value with another of its type.
fn overwrite(slot: &mut Value, value: Value, field: &Field) -> Result<(), Error> {
    if std::mem::discriminant(slot) != std::mem::discriminant(&value) {
        return Err(field.refuse(value));
    }
    *slot = value;
    Ok(())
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
        let mut chain = Chain {
            later_stages: hooks.stages(),
            later: hooks,
            fixed,
            state,
            failure: None,
        };
        let outcome = self.base.tick(world, commands, &mut chain);
        chain.failure.map_or(outcome, |error| Err(error.into()))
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

/// The script's hooks, and then those of whatever is laid over it.
struct Chain<'a> {
    fixed: &'a Fixed,
    state: &'a mut State,
    later: &'a mut dyn Hooks,
    later_stages: StageSet,
    /// A stage cannot fail, so the first error waits here for the end of the tick.
    failure: Option<crate::Error>,
}

impl Hooks for Chain<'_> {
    fn stages(&self) -> StageSet {
        self.fixed.binding.stages.union(self.later_stages)
    }

    fn run(&mut self, mut values: Values<'_>, site: &mut dyn Site) -> Flow {
        if self.failure.is_some() {
            return Flow::Run;
        }
        let (fixed, stage) = (self.fixed, values.stage());
        let (binding, script) = (&*fixed.binding, &*fixed.binding.script.0);
        let declared = &script.declared.variables;
        let first = site.player_index() * declared.len();
        let variables = self.state.variables.get_mut(first..first + declared.len());
        let mut site = WithVariables {
            variables: variables.unwrap_or_default(),
            declared,
            first: binding.first_variable,
            base: site,
        };
        let hook = script.survey.hooks.iter().find(|hook| hook.stage == stage);
        let mut own = |values: &mut Values, input: Command, site: &mut dyn Site| {
            let Some(hook) = hook else {
                return Flow::Run;
            };
            let mut skipped = false;
            let call = Call {
                site,
                stage,
                values: values.record(),
                input,
                tick: self.state.tick,
                fields: &binding.fields,
                cvars: &fixed.cvars,
                skipped: &mut skipped,
            };
            self.failure = script.run(hook, call, &mut self.state.budget).err();
            if skipped { Flow::Skip } else { Flow::Run }
        };
        let mut later =
            |values: Values, site: &mut dyn Site| match self.later_stages.contains(stage) {
                true => self.later.run(values, site),
                false => Flow::Run,
            };
        match values {
            // A script that is the move gets the command as the mods over it have left it.
            Values::Command(command) if script.owns_tick() => {
                if later(Values::Command(command), &mut site) == Flow::Run {
                    let input = *command;
                    own(&mut Values::Command(command), input, &mut site);
                }
                Flow::Skip
            }
            _ => match own(&mut values, site.command(), &mut site) {
                Flow::Run => later(values, &mut site),
                Flow::Skip => Flow::Skip,
            },
        }
    }
}

/// A site whose player has the script's variables after its own fields.
struct WithVariables<'a> {
    base: &'a mut dyn Site,
    first: usize,
    declared: &'a [(Variable, rhai::Position)],
    variables: &'a mut [Value],
}

impl Site for WithVariables<'_> {
    fn player_index(&self) -> usize {
        self.base.player_index()
    }

    fn get(&self, field: usize) -> Value {
        match field.checked_sub(self.first) {
            Some(own) => self.variables.get(own).copied().unwrap_or(Value::Absent),
            None => self.base.get(field),
        }
    }

    fn set(&mut self, field: usize, value: Value) -> Result<(), Error> {
        match field.checked_sub(self.first) {
            Some(own) if own < self.variables.len() => {
                overwrite(&mut self.variables[own], value, &self.declared[own].0.field)
            }
            _ => self.base.set(field, value),
        }
    }

    fn command(&self) -> Command {
        self.base.command()
    }

    fn dt(&self) -> f32 {
        self.base.dt()
    }

    fn sweep(&mut self, from: Vec3, to: Vec3, probe: Probe) -> Trace {
        self.base.sweep(from, to, probe)
    }

    fn emit(&mut self, event: Event) {
        self.base.emit(event);
    }
}

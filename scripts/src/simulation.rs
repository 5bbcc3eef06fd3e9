//! A simulation with scripts over it. Their variables live here, beside the base's state.

use std::collections::HashSet;
use std::sync::Arc;

use strafekit_core::save::{Identity, Reader, Writer};
use strafekit_core::{
    AnyServer, Command, Error, Event, Field, Hooks, Kind, Simulation, Typed, Vec3,
};
use strafekit_core::{CvarChange, ModInput, ProjectileInfo, Value, Weapon, World};

use crate::bindings::{Binding, Bindings, HookIndex};
use crate::controls::{self, Inputs};
use crate::cvars::CvarValues;
use crate::entities::MapEntities;
use crate::hook_chain::{HookChain, OwnHooks};
use crate::limits;
use crate::list::List;
use crate::projectiles::{Phase, Projectile};
use crate::reserved::{displaced, is_among, is_reserved_variable};
use crate::value::overwrite;
use strafekit_core::stage::Stage;

/// The prefix of the first target's columns, which follow all of the first player's.
const TARGET_PREFIX: &str = "t1_";
/// How many columns hold the origin and the velocity. They come first.
const MOTION_COLUMNS: usize = 6;

pub(crate) struct Scripted {
    base: Box<dyn Simulation>,
    shared: Arc<Shared>,
    state: State,
}

/// What the scripts keep from one tick to the next.
#[derive(Clone)]
pub(crate) struct State {
    /// The variables of each player in turn.
    pub variables: Vec<Value>,
    /// The operations that each script has left.
    pub budgets: Vec<u32>,
    /// Each player's use of the scripts' controls. It is empty if there are none.
    pub inputs: Vec<Inputs>,
    /// The scripts' projectiles, the oldest first.
    pub projectiles: Vec<Projectile>,
    pub cvars: Arc<CvarValues>,
    pub tick: u64,
}

impl State {
    /// Copies another state into the room that this one has.
    fn go_back_to(&mut self, saved: &Self) {
        let Self {
            variables,
            budgets,
            inputs,
            projectiles,
            cvars,
            tick,
        } = saved;
        self.variables.clone_from(variables);
        self.budgets.clone_from(budgets);
        self.inputs.clone_from(inputs);
        self.projectiles.clone_from(projectiles);
        // A game that is given the state of one that began with other cvars keeps its own.
        if self.cvars.changes != cvars.changes {
            self.cvars = Arc::clone(cvars);
        }
        self.tick = *tick;
    }
}

/// The part of a simulation that no tick changes, which its forks share.
struct Shared {
    bindings: Arc<Bindings>,
    identity: Identity,
    entities: MapEntities,
    players: usize,
    columns: Vec<Field>,
    /// The position of the scripts' first column among them.
    first_column: usize,
    /// The variable behind each of the scripts' columns, and the axis if it is a vector.
    sources: Vec<(usize, Option<usize>)>,
}

impl Scripted {
    /// `script_names` are those that the base has from other scripts.
    pub fn new(
        bindings: &Arc<Bindings>,
        base: Box<dyn Simulation>,
        script_names: &[String],
        cvars: Arc<CvarValues>,
        players: usize,
        entities: MapEntities,
        identity: Identity,
    ) -> crate::Result<Self> {
        let mut columns = base.columns().to_vec();
        make_way(&mut columns, bindings, script_names);
        let known = Command::FIELDS.iter().chain(&columns).map(|it| &*it.name);
        let mut taken: HashSet<_> = known.chain(["tick"]).map(str::to_ascii_lowercase).collect();
        for Binding { script, .. } in &bindings.scripts {
            let mut controls = script.0.declared.controls.iter();
            if let Some((control, position)) = controls.find(|(it, _)| taken.contains(&it.name)) {
                let message = format!("there is a column `{}` already", control.name);
                return Err(script.0.error_at(*position, message));
            }
        }
        taken.extend(bindings.controls.iter().map(|it| it.name.clone()));
        let (mut added, mut sources) = (Vec::new(), Vec::new());
        for (index, (variable, script, position)) in bindings.declarations().enumerate() {
            for (column, axis) in columns_of(&variable.field) {
                if !taken.insert(column.name.to_ascii_lowercase()) {
                    let message = format!("there is a column `{}` already", column.name);
                    return Err(script.error_at(position, message));
                }
                added.push(column);
                sources.push((index, axis));
            }
        }
        let is_targets = |column: &Field| column.name.starts_with(TARGET_PREFIX);
        let first = columns.iter().position(is_targets).unwrap_or(columns.len());
        columns.splice(first..first, added);

        let initial = bindings.declarations().map(|(one, ..)| one.initial);
        let state = State {
            variables: initial.collect::<Vec<_>>().repeat(players),
            budgets: vec![limits::WORK_SAVED; bindings.scripts.len()],
            inputs: match bindings.controls[..] {
                [] => Vec::new(),
                _ => vec![Inputs::default(); players],
            },
            projectiles: Vec::new(),
            cvars,
            tick: 0,
        };
        let shared = Arc::new(Shared {
            bindings: Arc::clone(bindings),
            identity,
            entities,
            players,
            columns,
            first_column: first,
            sources,
        });
        Ok(Self {
            base,
            shared,
            state,
        })
    }

    /// Finite values can still overflow in the physics. The error points to the `hook` that last
    /// set a value.
    fn check_motion(&self, hook: HookIndex) -> crate::Result<()> {
        let is_finite = |column| self.base.read(column).number().is_none_or(f64::is_finite);
        if (0..MOTION_COLUMNS).all(is_finite) {
            return Ok(());
        }
        let message = "the player's position or velocity is not finite after this hook's changes";
        let (script, hook) = self.shared.bindings.hook(hook);
        Err(script.error_at(hook.position, message))
    }

    /// Points the limit on a chain of events to the `on_event` that last added to it.
    #[cold]
    fn blame_chain(&self, error: Error, last_change: Option<HookIndex>) -> Error {
        match (
            &error,
            last_change.map(|hook| self.shared.bindings.hook(hook)),
        ) {
            (
                Error::Limit {
                    most: Event::CHAIN_LIMIT,
                    ..
                },
                Some((script, hook)),
            ) if hook.stage == Stage::Happening => {
                script.error_at(hook.position, error.to_string()).into()
            }
            _ => error,
        }
    }

    /// Makes the changes that a hook has asked for. A refusal points to that hook.
    fn change_cvars(&mut self, hook: HookIndex, changes: &[CvarChange]) -> Result<(), Error> {
        let outcome = changes.iter().try_for_each(|change| self.set_cvar(change));
        outcome.map_err(|why| {
            let (script, hook) = self.shared.bindings.hook(hook);
            match why {
                Error::Unsupported(_) => why,
                _ => script.error_at(hook.position, why.to_string()).into(),
            }
        })
    }

    fn source(&self, column: usize) -> Source {
        let sources = &self.shared.sources;
        let offset = column.checked_sub(self.shared.first_column);
        match offset.map(|at| sources.get(at)) {
            None => Source::Base(column),
            Some(None) => Source::Base(column - sources.len()),
            Some(Some(&(variable, axis))) => Source::Variable(variable, axis),
        }
    }
}

fn past_the_end(place: &Field) -> Error {
    Error::Value(format!("{}: this is past the end of the list", place.name))
}

/// Where a column's value is kept.
enum Source {
    Base(usize),
    Variable(usize, Option<usize>),
}

/// Renames the base's columns that give way to the scripts'.
fn make_way(columns: &mut [Field], bindings: &Bindings, script_names: &[String]) {
    let own = bindings.variables.iter().flat_map(columns_of);
    let mut own: HashSet<_> = own.map(|(it, _)| it.name.to_ascii_lowercase()).collect();
    own.extend(bindings.controls.iter().map(|it| it.name.clone()));
    for Field { name, .. } in columns {
        if own.contains(&name.to_ascii_lowercase())
            && !is_reserved_variable(name)
            && !is_among(name, script_names.iter().map(String::as_str))
        {
            *name = displaced(name).into();
        }
    }
}

pub(crate) fn columns_of(variable: &Field) -> Vec<(Field, Option<usize>)> {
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
        let (shared, state) = (&*self.shared, &mut self.state);
        let earned = limits::WORK_PER_TICK.saturating_mul(shared.players as u32);
        for budget in &mut state.budgets {
            *budget = budget.saturating_add(earned).min(limits::WORK_SAVED);
        }
        state.tick += 1;
        let mut chain = HookChain {
            own: OwnHooks {
                bindings: &shared.bindings,
                cvars: &state.cvars,
                cvar_changes: Vec::new(),
                entities: &shared.entities,
                budgets: &mut state.budgets,
                tick: state.tick,
                inputs: &mut state.inputs,
                projectiles: &mut state.projectiles,
                flying: None,
                outcome: Ok(None),
            },
            variables: &mut state.variables,
            later_stages: hooks.stages(),
            later: hooks,
        };
        let outcome = self.base.tick(world, commands, &mut chain);
        chain.own.inputs.iter_mut().for_each(Inputs::end_tick);
        let (last_change, cvar_changes) = (chain.own.outcome?, chain.own.cvar_changes);
        outcome.map_err(|error| self.blame_chain(error, last_change))?;
        self.state.cvars.follow(&*self.base)?;
        for (hook, changes) in cvar_changes {
            self.change_cvars(hook, &changes)?;
        }
        Ok(last_change.map_or(Ok(()), |hook| self.check_motion(hook))?)
    }

    fn give(&mut self, player: usize, input: &ModInput) -> Result<(), Error> {
        let Bindings {
            controls, scripts, ..
        } = &*self.shared.bindings;
        let position = controls::find(controls, &input.name).map_err(Error::Value)?;
        if scripts.iter().all(|it| it.control(&input.name).is_none()) {
            return self.base.give(player, input);
        }
        let missing = || Error::Value(format!("there is no player {player}"));
        let inputs = self.state.inputs.get_mut(player).ok_or_else(missing)?;
        inputs.give(controls, position, input)
    }

    fn set_cvar(&mut self, change: &CvarChange) -> Result<(), Error> {
        // A mod may well set the same value on every tick.
        if !self.state.cvars.changes.contains(change) {
            self.state.cvars = Arc::new(self.state.cvars.after(change, &mut *self.base)?);
        }
        Ok(())
    }

    fn cvar_changes(&self) -> &[CvarChange] {
        &self.state.cvars.changes
    }

    fn move_platform(&mut self, platform: usize, goal: Vec3) -> Result<(), Error> {
        self.base.move_platform(platform, goal)
    }

    fn platform_origin(&self, platform: usize) -> Option<Vec3> {
        self.base.platform_origin(platform)
    }

    fn discard_caches(&mut self) -> Result<(), Error> {
        self.base.discard_caches()
    }

    fn events(&self) -> &[Event] {
        self.base.events()
    }

    fn changed_hull(&self) -> Option<(strafekit_core::Bounds, f32)> {
        self.base.changed_hull()
    }

    fn projectiles(&self) -> Vec<ProjectileInfo> {
        let kinds = &self.shared.bindings.catalogue.projectiles;
        let launched = self
            .state
            .projectiles
            .iter()
            .filter(|it| it.phase != Phase::Asked);
        let mut all = self.base.projectiles();
        all.extend(
            launched
                .map(|it| ProjectileInfo::new(&kinds[it.kind].kind.name, it.owner, it.position)),
        );
        all
    }

    fn columns(&self) -> &[Field] {
        &self.shared.columns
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
        let field = &self.shared.columns[column];
        if let Some(list) = List::at(&self.shared.bindings.variables, variable) {
            return list.resize(&mut self.state.variables, value);
        }
        match (&mut self.state.variables[variable], axis) {
            (Value::Absent, _) => Err(past_the_end(field)),
            (Value::Vector(vector), Some(axis)) => {
                vector[axis] = f32::from_value(value).ok_or_else(|| field.refuse(value))?;
                Ok(())
            }
            (slot, _) => overwrite(slot, value, field),
        }
    }

    fn field(&self, player: usize, field: usize) -> Value {
        let bindings = &self.shared.bindings;
        let Some(own) = field.checked_sub(bindings.first_variable) else {
            return self.base.field(player, field);
        };
        let mut of_players = self.state.variables.chunks(bindings.variables.len().max(1));
        let value = of_players.nth(player).and_then(|it| it.get(own));
        value.copied().unwrap_or(Value::Absent)
    }

    fn set_field(&mut self, player: usize, field: usize, value: Value) -> Result<(), Error> {
        let Bindings {
            first_variable,
            variables: declared,
            ..
        } = &*self.shared.bindings;
        let Some(own) = field.checked_sub(*first_variable) else {
            return self.base.set_field(player, field, value);
        };
        let mut of_players = self.state.variables.chunks_mut(declared.len().max(1));
        let missing = || Error::Value(format!("there is no player {player} with a field {field}"));
        let variables = of_players
            .nth(player)
            .filter(|it| own < it.len())
            .ok_or_else(missing)?;
        match (List::at(declared, own), &mut variables[own]) {
            (Some(list), _) => list.resize(variables, value),
            (None, Value::Absent) => Err(past_the_end(&declared[own])),
            (None, variable) => overwrite(variable, value, &declared[own]),
        }
    }

    fn server(&self) -> Option<&dyn AnyServer> {
        self.base.server()
    }

    fn server_mut(&mut self) -> Option<&mut dyn AnyServer> {
        self.base.server_mut()
    }

    fn state_without_columns(&self, values: &mut Vec<Value>) {
        self.base.state_without_columns(values);
        let variables = &self.state.variables;
        values.extend(&variables[variables.len() / self.shared.players..]);
        values.extend(
            self.state
                .projectiles
                .iter()
                .map(|it| Value::Vector(it.position)),
        );
    }

    fn selection(&self) -> Weapon {
        self.base.selection()
    }

    fn fork(&self) -> Box<dyn Simulation> {
        Box::new(Self {
            base: self.base.fork(),
            shared: Arc::clone(&self.shared),
            state: self.state.clone(),
        })
    }

    fn restore(&mut self, saved: &dyn Simulation) -> Result<(), Error> {
        self.shared.identity.check(saved.identity())?;
        let saved = saved.downcast::<Self>()?;
        self.base.restore(&*saved.base)?;
        self.state.go_back_to(&saved.state);
        Ok(())
    }

    fn identity(&self) -> Option<&Identity> {
        Some(&self.shared.identity)
    }

    fn write_state(&self, writer: &mut Writer) -> Result<(), Error> {
        self.base.write_state(writer)?;
        self.state.write(writer)
    }

    fn read_state(&mut self, reader: &mut Reader) -> Result<(), Error> {
        self.base.read_state(reader)?;
        self.state.read(
            reader,
            &self.shared.bindings,
            self.shared.players,
            &*self.base,
        )
    }
}

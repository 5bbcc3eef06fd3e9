//! Scripts laid over a ruleset, which makes another ruleset.

use crate::cvars::{CvarValues, Declared};
use std::collections::BTreeSet;
use std::sync::Arc;

use rhai::Position;
use strafekit_core::save::Identity;
use strafekit_core::stage::{Stage, StageSet};
use strafekit_core::{Control, Cvar, Site};
use strafekit_core::{Description, Engine, Error, Field, Ruleset, Setup, Simulation, Value, World};

use crate::check::Hook;
use crate::controls::Inputs;
use crate::declare::{Variable, in_range};
use crate::error::Diagnostic;
use crate::language::{Handle, MapEntities};
use crate::list::List;
use crate::require::link;
use crate::scope::Scope;
use crate::script::Compiled;
use crate::simulation::{Scripted, columns_of};
use crate::{Role, Script, save};

/// A script with its names looked up. A name that is in the value of a `break` may be unknown.
pub(crate) struct Binding {
    pub script: Script,
    /// Each player field that the script names, with its position.
    pub fields: Vec<Option<(usize, Field)>>,
    /// The position of each cvar that the script names.
    pub cvars: Vec<Option<usize>>,
    /// The cvars that it changes.
    pub set_cvars: Vec<Cvar>,
    /// For each of the `fields`, the list that it is, if any.
    pub lists: Vec<Option<List>>,
    /// The position of its first control among the ruleset's.
    first_control: usize,
    /// For each of its imports, the index of the script that provides it.
    pub providers: Vec<usize>,
}

impl Binding {
    /// The position of one of the script's own controls among the ruleset's.
    pub fn control(&self, name: &str) -> Option<usize> {
        let mut own = self.script.0.declared.controls.iter();
        Some(self.first_control + own.position(|(control, _)| control.name == name)?)
    }

    /// What a hook is called with. There is nothing for a command that the player has not given.
    #[inline]
    pub fn arguments_of<'a>(
        &self,
        hook: &Hook,
        inputs: &'a [Inputs],
        site: &dyn Site,
    ) -> Option<&'a [Value]> {
        match hook.is_command {
            true => (inputs.get(site.player_index())?).due(self.control(&hook.name)?),
            false => Some(&[]),
        }
    }
}

/// Where a hook is: the index of its script, and its index among that script's hooks.
pub(crate) type HookIndex = (usize, usize);

/// The scripts of a layer, arranged for a tick.
pub(crate) struct Bindings {
    pub scripts: Vec<Binding>,
    pub stages: StageSet,
    /// The hooks of each stage, in the order in which they run.
    pub hooks: Vec<Vec<HookIndex>>,
    /// The last `on_tick`, which replaces the move.
    pub mover: Option<HookIndex>,
    /// The variables of all the scripts.
    pub variables: Vec<Field>,
    /// The position of the first of them among a player's fields.
    pub first_variable: usize,
    /// The controls of the base, and then those of the scripts.
    pub controls: Vec<Control>,
}

impl Bindings {
    fn new(scripts: Vec<Binding>, fields: &[Field], below: &Description) -> Self {
        let first_variable = below.fields.len();
        let (mut hooks, mut mover) = (vec![Vec::new(); Stage::ALL.len()], None);
        for (script, binding) in scripts.iter().enumerate() {
            for (index, hook) in binding.script.0.analysis.hooks.iter().enumerate() {
                match hook.replaces_tick() {
                    true => mover = Some((script, index)),
                    false => hooks[hook.stage as usize].push((script, index)),
                }
            }
        }
        let all = scripts.iter().flat_map(|it| &it.script.0.analysis.hooks);
        let own = scripts.iter().flat_map(|it| &it.script.0.declared.controls);
        let own: Vec<_> = own.map(|(control, _)| control.clone()).collect();
        // The second half of a split command must be seen, or a press would be fresh in it too.
        let counts_moves = (!own.is_empty()).then_some(Stage::Command);
        Self {
            stages: all.map(|hook| hook.stage).chain(counts_moves).collect(),
            controls: [&below.controls[..], &own].concat(),
            scripts,
            hooks,
            mover,
            variables: fields[first_variable..].to_vec(),
            first_variable,
        }
    }

    pub fn hook(&self, (script, hook): HookIndex) -> (&Compiled, &Hook) {
        let script = &*self.scripts[script].script.0;
        (script, &script.analysis.hooks[hook])
    }

    /// Each variable, with the script that declares it and the place where it does.
    pub fn declarations(&self) -> impl Iterator<Item = (&Variable, &Compiled, Position)> {
        self.scripts.iter().flat_map(|binding| {
            let script = &*binding.script.0;
            let variables = script.declared.variables.iter();
            variables.map(move |(variable, position)| (variable, script, *position))
        })
    }
}

pub(crate) struct Layer {
    base: Arc<dyn Ruleset>,
    bindings: Arc<Bindings>,
    description: Description,
    scope: Scope,
    events: Vec<String>,
    script_names: Vec<String>,
}

impl Layer {
    pub fn new(scripts: &[Script], base: Arc<dyn Ruleset>) -> crate::Result<Self> {
        let mut description = base.description().clone();
        let mut scope = Scope::of(&description);
        let mut events: BTreeSet<_> = base.custom_events().iter().cloned().collect();
        let mut script_names = base.script_names().to_vec();
        let mut bound = Vec::new();
        for (script, providers) in scripts.iter().zip(link(scripts)?) {
            let compiled = &*script.0;
            compiled.on_stack(|| check_stages(compiled, &description))?;
            scope.make_way(compiled, base.script_names());
            script_names.extend(own_names(compiled));
            let first_control = description.controls.len();
            bound.push(compiled.on_stack(|| bind(script, &mut scope, first_control, providers))?);
            compiled.on_stack(|| add_controls_and_events(compiled, &mut description))?;
            events.extend(
                compiled
                    .analysis
                    .events
                    .iter()
                    .map(|(name, _)| name.clone()),
            );
            if let Role::Ruleset { name, .. } = script.role() {
                description.name.clone_from(name);
                scope.ruleset = Some(name.clone());
            }
            if compiled.replaces_tick() {
                description.stages = vec![Stage::Command];
            }
        }
        let bindings = Bindings::new(bound, &scope.fields, base.description());
        description.cvars.clone_from(&scope.cvars);
        description.fields.clone_from(&scope.fields);
        Ok(Self {
            base,
            bindings: Arc::new(bindings),
            description,
            scope,
            events: events.into_iter().collect(),
            script_names,
        })
    }

    /// The value of every cvar, in the order of the description.
    fn cvar_values(&self, set: &[(String, Value)]) -> Result<Vec<Value>, Error> {
        let cvars = &self.description.cvars;
        let mut values: Vec<_> = cvars.iter().map(|cvar| cvar.default).collect();
        for (name, value) in set {
            let index = self.scope.cvar("cvar", name).map_err(Error::Value)?;
            values[index] = in_range(&cvars[index], *value).map_err(Error::Value)?;
        }
        Ok(values)
    }

    /// The base's identity, with the scripts and the `values` of their own cvars.
    fn identify(
        &self,
        base: Option<&Identity>,
        world: &dyn World,
        setup: &Setup,
        values: &[Value],
    ) -> Identity {
        let below = self.base.description();
        let mut identity =
            (base.cloned()).unwrap_or_else(|| Identity::new(&below.name, world, setup));
        let scripts = self.bindings.scripts.iter().map(|it| &*it.script.0);
        identity.note_layer(scripts.map(|it| (save::short_name(&it.file), it.checksum)));
        let cvars = self.description.cvars.iter().zip(values);
        for (cvar, &value) in cvars.skip(below.cvars.len()) {
            identity.note_cvar(cvar, value);
        }
        identity
    }
}

impl Ruleset for Layer {
    fn description(&self) -> &Description {
        &self.description
    }

    fn custom_events(&self) -> &[String] {
        &self.events
    }

    fn script_names(&self) -> &[String] {
        &self.script_names
    }

    fn reports(&self, kind: strafekit_core::EventKind) -> bool {
        self.base.reports(kind)
    }

    fn start(&self, world: &mut dyn World, setup: &Setup) -> Result<Box<dyn Simulation>, Error> {
        let values = self.cvar_values(setup.cvars)?;
        let of_base = self.base.description().cvars.iter().zip(&values);
        let changed = of_base.filter(|(cvar, value)| cvar.default != **value);
        let by_name = changed.map(|(cvar, &value)| (cvar.name.clone(), value));
        let cvars: Vec<_> = by_name.collect();
        let base = self.base.start(world, &setup.with_cvars(&cvars))?;

        let players = 1 + setup.start.targets.len();
        let taken = self.base.script_names();
        let entities = MapEntities {
            list: setup.entities.to_vec(),
            engine: self.description.engine,
        };
        let identity = self.identify(base.identity(), &*world, setup, &values);
        let base_names = self
            .base
            .description()
            .cvars
            .iter()
            .map(|it| it.name.clone());
        let cvars = CvarValues::new(Declared {
            cvars: self.description.cvars.clone(),
            base_names: base_names.collect(),
            at_start: values,
            players,
        });
        let simulation = Scripted::new(
            &self.bindings,
            base,
            taken,
            cvars,
            players,
            entities,
            identity,
        )?;
        Ok(Box::new(simulation))
    }
}

/// The names of a script's cvars and variables, and of their columns.
fn own_names(script: &Compiled) -> Vec<String> {
    let declared = &script.declared;
    let mut names = Vec::from_iter(declared.cvars.iter().map(|(cvar, _)| cvar.name.clone()));
    for (Variable { field, .. }, _) in &declared.variables {
        let columns = columns_of(field).into_iter();
        names.extend(columns.map(|(column, _)| column.name.into_owned()));
        names.push(field.name.to_string());
    }
    names
}

fn add_controls_and_events(script: &Compiled, to: &mut Description) -> Result<(), Diagnostic> {
    let repeated = |what: &str, name: &str, position| {
        let message = format!("an earlier script declares the {what} `{name}` too");
        Err(Diagnostic::at(position, message))
    };
    for (control, position) in &script.declared.controls {
        if to.controls.iter().any(|it| it.name == control.name) {
            return repeated("button or command", &control.name, *position);
        }
        to.controls.push(control.clone());
    }
    for (layout, position) in &script.declared.events {
        if to.event_layouts.iter().any(|it| it.name() == layout.name()) {
            return repeated("event", layout.name(), *position);
        }
        to.event_layouts.push(layout.clone());
    }
    Ok(())
}

/// Refuses a hook for a stage that is not `below`, or one that needs what is missing there.
fn check_stages(script: &Compiled, below: &Description) -> Result<(), Diagnostic> {
    let ruleset = &below.name;
    for hook in &script.analysis.hooks {
        let stage = hook.stage.name();
        if !below.stages.contains(&hook.stage) {
            let message = format!("{ruleset} has no `{stage}` stage to hook");
            return Err(Diagnostic::at(hook.position, message));
        }
        if hook.has_weapon_action && below.engine != Engine::Quake3 {
            let message =
                format!("{ruleset} has no blasts or projectiles for this hook to ask for");
            return Err(Diagnostic::at(hook.position, message));
        }
        for value in hook.accesses_of(Handle::Stage) {
            if below.missing_values.contains(&(hook.stage, &value.name)) {
                let message = format!("{ruleset} has no `{}` in its `{stage}` stage", value.name);
                return Err(Diagnostic::at(value.position, message));
            }
        }
    }
    Ok(())
}

/// Adds a script's declarations to the scope, and looks its names up there.
fn bind(
    script: &Script,
    scope: &mut Scope,
    first_control: usize,
    providers: Vec<usize>,
) -> Result<Binding, Diagnostic> {
    scope.refuse_repeats(&script.0)?;
    scope.change_defaults(&script.0)?;
    scope.declare(&script.0);
    // `Script::warnings_over` reports the warnings.
    let resolved = scope.resolve(&script.0, &mut Vec::new())?;
    let with_field = |at: Option<usize>| at.map(|at| (at, scope.fields[at].clone()));
    let list = |at: &Option<usize>| List::at(&scope.fields, (*at)?);
    Ok(Binding {
        script: script.clone(),
        lists: resolved.fields.iter().map(list).collect(),
        first_control,
        providers,
        fields: resolved.fields.into_iter().map(with_field).collect(),
        cvars: resolved.cvars,
        set_cvars: scope.changed_cvars(&script.0)?,
    })
}

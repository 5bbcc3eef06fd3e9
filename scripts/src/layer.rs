//! A script laid over a ruleset, which makes another ruleset.

use std::sync::Arc;

use strafekit_core::stage::{Stage, StageSet};
use strafekit_core::{Cvar, Description, Error, Field, Ruleset, Setup, Simulation, Value, World};

use crate::check::{Access, Hook};
use crate::declare::in_range;
use crate::error::{Diagnostic, index_of};
use crate::language::Handle;
use crate::script::Compiled;
use crate::simulation::Scripted;
use crate::value::from_script;
use crate::{Role, Script};

/// A script with its names looked up in one base.
pub(crate) struct Binding {
    pub script: Script,
    pub stages: StageSet,
    /// Each player field that the script names, with its position.
    pub fields: Vec<(usize, Field)>,
    /// The position of the script's first variable among a player's fields.
    pub first_variable: usize,
}

pub(crate) struct Layer {
    base: Arc<dyn Ruleset>,
    binding: Arc<Binding>,
    description: Description,
    events: Vec<String>,
    /// The position of each cvar that the script names.
    cvars: Vec<usize>,
}

impl Layer {
    pub fn new(script: Script, base: Arc<dyn Ruleset>) -> Result<Self, Diagnostic> {
        let (compiled, below) = (&*script.0, base.description());
        let analysis = &compiled.analysis;
        let is_missing = |hook: &&Hook| !below.stages.contains(&hook.stage);
        if let Some(hook) = analysis.hooks.iter().find(is_missing) {
            let (base, stage) = (&below.name, hook.stage.name());
            let message = format!("{base} has no `{stage}` stage to hook");
            return Err(Diagnostic::at(hook.position, message));
        }
        for &(stage, missing) in &below.missing_values {
            let hooks = analysis.hooks.iter().filter(|hook| hook.stage == stage);
            let mut named = hooks.flat_map(|hook| &hook.values);
            if let Some((_, position)) = named.find(|(name, _)| name == missing) {
                let (ruleset, stage) = (&below.name, stage.name());
                let message = format!("{ruleset} has no `{missing}` in its `{stage}` stage");
                return Err(Diagnostic::at(*position, message));
            }
        }
        refuse_repeats(compiled, &below.name, &below.cvars, &below.fields)?;
        let description = describe(compiled, below)?;

        let what = |thing| format!("{} {thing}", below.name);
        let field = |one: &Access| one.find_field(&what("player field"), &description.fields);
        let cvar = |one: &Access| find_cvar(one, &what("cvar"), &description.cvars);
        let positions = look_up(compiled, Handle::Player, field)?.into_iter();
        let fields = positions.map(|at| (at, description.fields[at].clone()));
        let cvars = look_up(compiled, Handle::Cvars, cvar)?;

        let mut events = base.custom_events().to_vec();
        events.extend(analysis.events.iter().map(|(name, _)| name.clone()));
        events.sort();
        events.dedup();
        let binding = Binding {
            stages: analysis.hooks.iter().map(|hook| hook.stage).collect(),
            fields: fields.collect(),
            first_variable: below.fields.len(),
            script,
        };
        Ok(Self {
            binding: Arc::new(binding),
            base,
            description,
            events,
            cvars,
        })
    }

    /// The value of every cvar, in the order of the description.
    fn cvar_values(&self, set: &[(String, Value)]) -> Result<Vec<Value>, Error> {
        let cvars = &self.description.cvars;
        let mut values: Vec<_> = cvars.iter().map(|cvar| cvar.default).collect();
        for (name, value) in set {
            let index = cvar_index("cvar", name, cvars).map_err(Error::Value)?;
            values[index] = in_range(&cvars[index], *value).map_err(Error::Value)?;
        }
        Ok(values)
    }
}

impl Ruleset for Layer {
    fn description(&self) -> &Description {
        &self.description
    }

    fn custom_events(&self) -> &[String] {
        &self.events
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

        let named = self.cvars.iter().map(|&index| values[index]).collect();
        let players = 1 + setup.start.targets.len();
        let simulation = Scripted::new(&self.binding, base, named, players)?;
        Ok(Box::new(simulation))
    }
}

/// The base's description with the script's additions.
fn describe(script: &Compiled, below: &Description) -> Result<Description, Diagnostic> {
    let mut description = below.clone();
    if let Role::Ruleset { name, .. } = &script.declared.role {
        description.name.clone_from(name);
    }
    if script.replaces_tick() {
        description.stages = vec![Stage::Command];
    }
    let what = format!("{} cvar", below.name);
    change_defaults(script, &what, &mut description.cvars)?;
    add_declared(script, &mut description.cvars, &mut description.fields);
    Ok(description)
}

fn add_declared(script: &Compiled, cvars: &mut Vec<Cvar>, fields: &mut Vec<Field>) {
    let declared = &script.declared;
    cvars.extend(declared.cvars.iter().map(|(cvar, _)| cvar.clone()));
    fields.extend(declared.variables.iter().map(|(one, _)| one.field.clone()));
}

fn change_defaults(script: &Compiled, what: &str, cvars: &mut [Cvar]) -> Result<(), Diagnostic> {
    for ((name, value), position) in &script.declared.defaults {
        let error = |message| Diagnostic::at(*position, message);
        let index = cvar_index(what, name, cvars).map_err(error)?;
        let cvar = &mut cvars[index];
        let value = from_script(name, cvar.kind, value).map_err(error)?;
        cvar.default = in_range(cvar, value).map_err(error)?;
    }
    Ok(())
}

fn cvar_index(what: &str, name: &str, cvars: &[Cvar]) -> Result<usize, String> {
    index_of(what, name, cvars.iter().map(|cvar| &*cvar.name))
}

fn find_cvar(access: &Access, what: &str, cvars: &[Cvar]) -> Result<usize, Diagnostic> {
    access.find(what, cvars.iter().map(|cvar| (&*cvar.name, cvar.kind)))
}

/// The position that `find` gives for each name after a handle, in the order of `Analysis::names`.
fn look_up(
    script: &Compiled,
    handle: Handle,
    find: impl Fn(&Access) -> Result<usize, Diagnostic>,
) -> Result<Vec<usize>, Diagnostic> {
    let names = script.analysis.names(handle);
    let mut positions = vec![0; names.len()];
    for access in script.analysis.accesses_of(handle) {
        positions[names.partition_point(|&name| name < &*access.name)] = find(access)?;
    }
    Ok(positions)
}

/// Refuses a cvar or variable that `owner` has already.
fn refuse_repeats(
    script: &Compiled,
    owner: &str,
    cvars: &[Cvar],
    fields: &[Field],
) -> Result<(), Diagnostic> {
    let refuse = |what: &str, name: &str, position| {
        let message = format!("{owner} declares the {what} `{name}` too");
        Err(Diagnostic::at(position, message))
    };
    for (Cvar { name, .. }, position) in &script.declared.cvars {
        if cvars.iter().any(|one| one.name.eq_ignore_ascii_case(name)) {
            return refuse("cvar", name, *position);
        }
    }
    for (variable, position) in &script.declared.variables {
        let name = &variable.field.name;
        if fields.iter().any(|one| one.name.eq_ignore_ascii_case(name)) {
            return refuse("player field", name, *position);
        }
    }
    Ok(())
}

/// Checks a script against the `earlier` ones and the names of all of `rulesets` at once.
pub(crate) fn check_among(
    script: &Compiled,
    earlier: &[Script],
    rulesets: &[&Description],
) -> Result<(), Diagnostic> {
    let (mut cvars, mut fields) = (Vec::new(), Vec::new());
    for other in earlier {
        add_declared(&other.0, &mut cvars, &mut fields);
        refuse_repeats(script, other.file(), &cvars, &fields)?;
    }
    add_declared(script, &mut cvars, &mut fields);
    for ruleset in rulesets {
        cvars.extend_from_slice(&ruleset.cvars);
        fields.extend_from_slice(&ruleset.fields);
    }
    change_defaults(script, "cvar", &mut cvars)?;
    let field = |one: &Access| one.find_field("player field", &fields);
    look_up(script, Handle::Player, field)?;
    look_up(script, Handle::Cvars, |one| find_cvar(one, "cvar", &cvars))?;
    Ok(())
}

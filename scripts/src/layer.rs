//! A script laid over a ruleset, which makes another ruleset.

use std::sync::Arc;

use rhai::Position;
use strafekit_core::stage::{Stage, StageSet};
use strafekit_core::{Cvar, Description, Error, Field, Ruleset, Setup, Simulation, Value, World};

use crate::check::Mention;
use crate::declare::in_range;
use crate::error::{Fault, unknown};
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
    pub fn new(script: Script, base: Arc<dyn Ruleset>) -> Result<Self, Fault> {
        let (compiled, below) = (&*script.0, base.description());
        let survey = &compiled.survey;
        if let Some(hook) = survey
            .hooks
            .iter()
            .find(|h| !below.stages.contains(&h.stage))
        {
            let message = format!(
                "{} has no `{}` stage to hook",
                below.name,
                hook.stage.name()
            );
            return Err(Fault::at(hook.position, message));
        }
        refuse_repeats(compiled, &below.name, &below.cvars, &below.fields)?;
        let description = describe(compiled, below)?;

        let what = |thing| format!("{} {thing}", below.name);
        let field = |one: &Mention| one.find_field(&what("player field"), &description.fields);
        let cvar = |one: &Mention| find_cvar(one, &what("cvar"), &description.cvars);
        let fields = look_up(compiled, Handle::Player, field)?.into_iter();
        let cvars = look_up(compiled, Handle::Cvars, cvar)?;

        let mut events = base.custom_events().to_vec();
        events.extend(survey.events.iter().map(|(name, _)| name.clone()));
        events.sort();
        events.dedup();
        let binding = Binding {
            stages: survey.hooks.iter().map(|hook| hook.stage).collect(),
            fields: fields
                .map(|at| (at, description.fields[at].clone()))
                .collect(),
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
            let names = || cvars.iter().map(|cvar| &*cvar.name);
            let found = names().position(|known| known == name);
            let index = found.ok_or_else(|| Error::Value(unknown("cvar", name, names())))?;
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
        let cvars: Vec<_> = changed
            .map(|(cvar, &value)| (cvar.name.clone(), value))
            .collect();
        let base = self.base.start(world, &setup.with_cvars(&cvars))?;

        let named = self.cvars.iter().map(|&index| values[index]).collect();
        let players = 1 + setup.start.targets.len();
        Ok(Box::new(Scripted::new(
            &self.binding,
            base,
            named,
            players,
        )?))
    }
}

/// The base's description with the script's additions.
fn describe(script: &Compiled, below: &Description) -> Result<Description, Fault> {
    let mut description = below.clone();
    if let Role::Ruleset { name, .. } = &script.declared.role {
        description.name.clone_from(name);
    }
    if script.owns_tick() {
        description.stages = vec![Stage::Command];
    }
    change_defaults(
        script,
        &format!("{} cvar", below.name),
        &mut description.cvars,
    )?;
    add_declared(script, &mut description.cvars, &mut description.fields);
    Ok(description)
}

fn add_declared(script: &Compiled, cvars: &mut Vec<Cvar>, fields: &mut Vec<Field>) {
    let declared = &script.declared;
    cvars.extend(declared.cvars.iter().map(|(cvar, _)| cvar.clone()));
    fields.extend(declared.variables.iter().map(|(one, _)| one.field.clone()));
}

fn change_defaults(script: &Compiled, what: &str, cvars: &mut [Cvar]) -> Result<(), Fault> {
    for ((name, value), position) in &script.declared.defaults {
        let names = || cvars.iter().map(|cvar| &*cvar.name);
        let found = names().position(|known| known == name);
        let fault = |message| Fault::at(*position, message);
        let index = found.ok_or_else(|| fault(unknown(what, name, names())))?;
        let cvar = &mut cvars[index];
        let value = from_script(name, cvar.kind, value).map_err(fault)?;
        cvar.default = in_range(cvar, value).map_err(fault)?;
    }
    Ok(())
}

fn find_cvar(mention: &Mention, what: &str, cvars: &[Cvar]) -> Result<usize, Fault> {
    mention.find(what, cvars.iter().map(|cvar| (&*cvar.name, cvar.kind)))
}

/// Checks every mention of a handle, and gives what `find` makes of each of its names.
fn look_up(
    script: &Compiled,
    handle: Handle,
    find: impl Fn(&Mention) -> Result<usize, Fault>,
) -> Result<Vec<usize>, Fault> {
    let names = script.survey.names(handle);
    let mut positions = vec![0; names.len()];
    for mention in script.survey.mentions_of(handle) {
        positions[names.partition_point(|&name| name < &*mention.name)] = find(mention)?;
    }
    Ok(positions)
}

/// Refuses a cvar or variable that `owner` has already.
fn refuse_repeats(
    script: &Compiled,
    owner: &str,
    cvars: &[Cvar],
    fields: &[Field],
) -> Result<(), Fault> {
    let refuse = |what: &str, name: &str, position: Position| {
        Err(Fault::at(
            position,
            format!("{owner} declares the {what} `{name}` too"),
        ))
    };
    for (own, position) in &script.declared.cvars {
        if cvars
            .iter()
            .any(|cvar| cvar.name.eq_ignore_ascii_case(&own.name))
        {
            return refuse("cvar", &own.name, *position);
        }
    }
    for (own, position) in &script.declared.variables {
        if fields
            .iter()
            .any(|field| field.name.eq_ignore_ascii_case(&own.field.name))
        {
            return refuse("player field", &own.field.name, *position);
        }
    }
    Ok(())
}

/// Checks a script against the `earlier` ones and the names of all of `rulesets` at once.
pub(crate) fn check_among(
    script: &Compiled,
    earlier: &[Script],
    rulesets: &[&Description],
) -> Result<(), Fault> {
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
    look_up(script, Handle::Player, |one| {
        one.find_field("player field", &fields)
    })?;
    look_up(script, Handle::Cvars, |one| find_cvar(one, "cvar", &cvars))?;
    Ok(())
}

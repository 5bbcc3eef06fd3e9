//! Scripts laid over a ruleset, which makes another ruleset.

use std::collections::BTreeSet;
use std::sync::Arc;

use strafekit_core::save::Identity;
use strafekit_core::stage::Stage;
use strafekit_core::{Action, Bounds, EntityClass};
use strafekit_core::{Description, Error, Ruleset, Setup, Simulation, Value, World};

use crate::bindings::{Binding, Bindings};
use crate::catalogue::Catalogue;
use crate::check::LAST_STAGES;
use crate::cvars::{CvarValues, Declared};
use crate::declare::{Variable, in_range};
use crate::entities::{self, MapEntities};
use crate::error::Diagnostic;
use crate::language::Handle;
use crate::list::List;
use crate::require::link;
use crate::reserved::is_among;
use crate::scope::Scope;
use crate::script::Compiled;
use crate::simulation::{Scripted, columns_of};
use crate::{Role, Script, projectiles, save, start};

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
        let catalogue = Arc::new(Catalogue::new(scripts, &[base.description()])?);
        add_projectile_stages(&catalogue, scripts, &mut description)?;
        for (script, providers) in scripts.iter().zip(link(scripts)?) {
            let compiled = &*script.0;
            compiled.on_stack(|| check_stages(compiled, &description))?;
            scope.make_way(compiled, base.script_names());
            script_names.extend(own_names(compiled));
            let first_control = description.controls.len();
            bound.push(
                compiled
                    .on_stack(|| bind(script, &mut scope, first_control, providers, &catalogue))?,
            );
            compiled.on_stack(|| add_declarations(compiled, &mut description))?;
            compiled.on_stack(|| start::change_defaults(compiled, &mut description))?;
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
                let flies = !catalogue.projectiles.is_empty();
                description.stages.retain(|it| {
                    *it == Stage::Command
                        || LAST_STAGES.contains(it)
                        || (flies && projectiles::STAGES.contains(it))
                });
            }
        }
        description.script_events.clone_from(&catalogue.events);
        let kinds = catalogue.projectiles.iter().map(|it| it.kind.name.clone());
        description.projectile_kinds.extend(kinds);
        let mut hooks = scripts.iter().flat_map(|it| &it.0.analysis.hooks);
        description.may_change_hull |= hooks.any(|hook| hook.changes_hull);
        let bindings = Bindings::new(bound, &scope.fields, base.description(), catalogue);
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
        let (engine, classes) = (self.description.engine, &self.description.entity_classes);
        let own_classes = &classes[self.base.description().entity_classes.len()..];
        let for_engine = |entity| entities::for_engine(entity, own_classes, engine, world);
        let spawned: Vec<_> = setup.entities.iter().map(for_engine).collect();
        let base = self
            .base
            .start(world, &setup.with_cvars(&cvars).with_entities(&spawned))?;

        let players = 1 + setup.start.targets.len();
        let taken = self.base.script_names();
        let entities = MapEntities::new(setup.entities, classes, engine, world);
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

/// Adds the stages of the layer's own projectiles to a ruleset that lacks them.
fn add_projectile_stages(
    catalogue: &Catalogue,
    scripts: &[Script],
    to: &mut Description,
) -> crate::Result<()> {
    let Some(first) = catalogue.projectiles.first() else {
        return Ok(());
    };
    let Some(end) = to.stages.iter().position(|&it| it == Stage::FrameEnd) else {
        let message = format!(
            "{} has no `frame_end` stage, at which a script's projectiles move",
            to.name
        );
        return Err(scripts[first.script].0.error_at(first.position, message));
    };
    let missing = projectiles::STAGES
        .into_iter()
        .filter(|it| !to.stages.contains(it));
    let missing: Vec<_> = missing.collect();
    to.stages.splice(end..end, missing);
    Ok(())
}

fn add_declarations(script: &Compiled, to: &mut Description) -> Result<(), Diagnostic> {
    let ruleset = to.name.clone();
    let repeated = |what: &str, name: &str, position| {
        let message = format!("{ruleset} has the {what} `{name}` already");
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
    for (class, position) in &script.declared.classes {
        let is_engines = is_among(&class.name, entities::engine_classes(to.engine));
        if is_engines || EntityClass::find(&to.entity_classes, &class.name).is_some() {
            return repeated("class", &class.name, *position);
        }
        to.entity_classes.push(class.clone());
    }
    Ok(())
}

const ANY_HULL: Action = Action::Hull {
    standing: Bounds::POINT,
    ducked_top: 0.0,
};

/// Refuses a hook for a stage that is not `below`, or one that needs what is missing there.
fn check_stages(script: &Compiled, below: &Description) -> Result<(), Diagnostic> {
    let ruleset = &below.name;
    for hook in &script.analysis.hooks {
        let stage = hook.stage.name();
        if !below.stages.contains(&hook.stage) {
            let message = format!("{ruleset} has no `{stage}` stage to hook");
            return Err(Diagnostic::at(hook.position, message));
        }
        if hook.changes_hull
            && let Err(lack @ Error::Unsupported(_)) = ANY_HULL.check(below.engine)
        {
            return Err(Diagnostic::at(hook.position, lack.to_string()));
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
    catalogue: &Arc<Catalogue>,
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
        catalogue: Arc::clone(catalogue),
        fields: resolved.fields.into_iter().map(with_field).collect(),
        cvars: resolved.cvars,
        set_cvars: scope.changed_cvars(&script.0)?,
    })
}

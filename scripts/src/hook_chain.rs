//! The hooks that a script hands to its base for one tick.

use rhai::Position;
use strafekit_core::stage::{StageSet, Values};
use strafekit_core::{Command, Error, Event, Flow, Hooks, Probe, Site, Trace, Value, Vec3};

use crate::call::{Call, Effects};
use crate::declare::Variable;
use crate::layer::Binding;
use crate::value::overwrite;

/// The script's hooks, and then those of whatever is laid over it.
pub(crate) struct HookChain<'a> {
    pub own: OwnHooks<'a>,
    /// The script's variables, for each player in turn.
    pub variables: &'a mut [Value],
    pub later_stages: StageSet,
    pub later: &'a mut dyn Hooks,
}

/// The script's own part in a [`HookChain`].
pub(crate) struct OwnHooks<'a> {
    pub binding: &'a Binding,
    pub cvars: &'a [Value],
    pub budget: &'a mut u32,
    pub tick: u64,
    /// The last hook that changed anything, or the first error. A stage cannot return an error,
    /// so it is kept here until the tick ends.
    pub outcome: crate::Result<Option<Position>>,
}

impl Hooks for HookChain<'_> {
    fn stages(&self) -> StageSet {
        self.own.binding.stages.union(self.later_stages)
    }

    fn run(&mut self, mut values: Values<'_>, site: &mut dyn Site) -> Flow {
        if self.own.outcome.is_err() {
            return Flow::Run;
        }
        let binding = self.own.binding;
        let declared = &binding.script.0.declared.variables;
        let first = site.player_index() * declared.len();
        let variables = self.variables.get_mut(first..first + declared.len());
        let site = &mut WithVariables {
            variables: variables.unwrap_or_default(),
            declared,
            first: binding.first_variable,
            base: site,
        };
        let has_later = self.later_stages.contains(values.stage());
        match values {
            // `on_tick` replaces the move, so later mods change the command before it runs.
            Values::Command(command) if binding.script.0.replaces_tick() => {
                if !has_later || self.later.run(Values::Command(command), site) == Flow::Run {
                    self.own.run(*command, &mut Values::Command(command), site);
                }
                Flow::Skip
            }
            _ => match self.own.run(site.command(), &mut values, site) {
                Flow::Run if has_later => self.later.run(values, site),
                flow => flow,
            },
        }
    }
}

impl OwnHooks<'_> {
    fn run(&mut self, input: Command, values: &mut Values, site: &mut dyn Site) -> Flow {
        let (script, stage) = (&*self.binding.script.0, values.stage());
        let Some(hook) = script
            .analysis
            .hooks
            .iter()
            .find(|hook| hook.stage == stage)
        else {
            return Flow::Run;
        };
        let mut effects = Effects::default();
        let call = Call {
            site,
            stage,
            values: values.record(),
            input,
            tick: self.tick,
            fields: &self.binding.fields,
            cvars: self.cvars,
            effects: &mut effects,
        };
        match script.run(hook, call, self.budget) {
            Err(error) => self.outcome = Err(error),
            Ok(()) if effects.changed => self.outcome = Ok(Some(hook.position)),
            Ok(()) => {}
        }
        match effects.skipped {
            true => Flow::Skip,
            false => Flow::Run,
        }
    }
}

/// A site whose player has the script's variables after its own fields.
struct WithVariables<'a> {
    base: &'a mut dyn Site,
    first: usize,
    declared: &'a [(Variable, Position)],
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

//! The hooks that a layer of scripts hands to its base for one tick.

use strafekit_core::stage::{Stage, StageSet, Values};
use strafekit_core::{
    Action, Command, CvarChange, Error, Event, Field, Flow, Hooks, Probe, Site, Trace, Value, Vec3,
};

use crate::bindings::{Bindings, HookIndex};
use crate::call::{Call, Effects};
use crate::controls::Inputs;
use crate::cvars::CvarValues;
use crate::entities::MapEntities;
use crate::error::over_limit;
use crate::limits;
use crate::projectiles::Projectile;
use crate::value::set_variable;

/// The scripts' hooks, and then those of whatever is laid over them.
pub(crate) struct HookChain<'a> {
    pub own: OwnHooks<'a>,
    /// The scripts' variables, for each player in turn.
    pub variables: &'a mut [Value],
    pub later_stages: StageSet,
    pub later: &'a mut dyn Hooks,
}

/// The scripts' own part in a [`HookChain`].
pub(crate) struct OwnHooks<'a> {
    pub bindings: &'a Bindings,
    pub cvars: &'a CvarValues,
    /// What hooks have asked for so far, in order.
    pub cvar_changes: Vec<(HookIndex, Vec<CvarChange>)>,
    pub entities: &'a MapEntities,
    /// The operations that each script has left.
    pub budgets: &'a mut [u32],
    pub tick: u64,
    pub inputs: &'a mut [Inputs],
    pub projectiles: &'a mut Vec<Projectile>,
    /// The kind of the one whose stages are running, if any are.
    pub flying: Option<usize>,
    /// The last hook that changed anything, or the first error. A stage cannot return an error,
    /// so it is kept here until the tick ends.
    pub outcome: crate::Result<Option<HookIndex>>,
}

impl Hooks for HookChain<'_> {
    fn stages(&self) -> StageSet {
        self.own.bindings.stages.union(self.later_stages)
    }

    fn run(&mut self, mut values: Values<'_>, site: &mut dyn Site) -> Flow {
        let (bindings, stage) = (self.own.bindings, values.stage());
        if let Values::FrameEnd(end) = &values
            && !self.own.projectiles.is_empty()
        {
            self.fly_projectiles(end.msec, site);
        } else if stage == Stage::Command
            && let Some(inputs) = self.own.inputs.get_mut(site.player_index())
        {
            inputs.begin_move();
        }
        let declared = &bindings.variables;
        let first = site.player_index() * declared.len();
        let variables = self.variables.get_mut(first..first + declared.len());
        let site = &mut WithVariables {
            variables: variables.unwrap_or_default(),
            declared,
            first: bindings.first_variable,
            base: site,
        };
        for &hook in &bindings.hooks[stage as usize] {
            if self.own.run(hook, site.command(), &mut values, site) == Flow::Skip {
                return Flow::Skip;
            }
        }
        let has_later = self.later_stages.contains(stage) && self.own.outcome.is_ok();
        if has_later && self.later.run(values.reborrow(), site) == Flow::Skip {
            return Flow::Skip;
        }
        // `on_tick` replaces the move, so every mod has changed the command before it runs.
        if let (Values::Command(command), Some(mover)) = (values, bindings.mover) {
            self.own
                .run(mover, *command, &mut Values::Command(command), site);
            return Flow::Skip;
        }
        Flow::Run
    }
}

impl OwnHooks<'_> {
    fn run(
        &mut self,
        index: HookIndex,
        input: Command,
        values: &mut Values,
        site: &mut dyn Site,
    ) -> Flow {
        if self.outcome.is_err() {
            return Flow::Run;
        }
        let (script, hook) = self.bindings.hook(index);
        let binding = &self.bindings.scripts[index.0];
        let Some(arguments) = binding.arguments_of(hook, self.inputs, site) else {
            return Flow::Run;
        };
        let mut effects = Effects {
            flying: self.flying,
            ..Effects::default()
        };
        let call = Call {
            cvars: self.cvars.of(site.player_index()),
            site,
            stage: hook.stage,
            values: values.record(),
            input,
            tick: self.tick,
            binding,
            scripts: &self.bindings.scripts,
            inputs: self.inputs,
            entities: self.entities,
            effects: &mut effects,
        };
        match script.run(hook, arguments, call, &mut self.budgets[index.0]) {
            Err(error) => self.outcome = Err(error),
            Ok(()) if effects.changed => self.outcome = Ok(Some(index)),
            Ok(()) => {}
        }
        if !effects.cvar_changes.is_empty() {
            self.cvar_changes.push((index, effects.cvar_changes));
        }
        if !effects.projectiles.is_empty() {
            self.add_projectiles(index, effects.projectiles);
        }
        match effects.skipped {
            true => Flow::Skip,
            false => Flow::Run,
        }
    }

    /// Keeps the projectiles that a hook has fired for one player, up to the limit.
    #[cold]
    fn add_projectiles(&mut self, index: HookIndex, fired: Vec<Projectile>) {
        let own = self
            .projectiles
            .iter()
            .filter(|it| it.owner == fired[0].owner);
        if own.count() + fired.len() <= limits::PROJECTILES {
            self.projectiles.extend(fired);
        } else if self.outcome.is_ok() {
            let (script, hook) = self.bindings.hook(index);
            let limit = over_limit("projectiles of one player", limits::PROJECTILES);
            self.outcome = Err(script.error_at(hook.position, limit));
        }
    }
}

/// A site whose player has the scripts' variables after its own fields.
struct WithVariables<'a> {
    base: &'a mut dyn Site,
    first: usize,
    declared: &'a [Field],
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
                set_variable(&mut self.variables[own], value, &self.declared[own])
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

    fn act(&mut self, action: Action) -> Result<(), Error> {
        self.base.act(action)
    }

    fn clock_ms(&self) -> Option<i64> {
        self.base.clock_ms()
    }

    fn event(&self) -> Option<Event> {
        self.base.event()
    }
}

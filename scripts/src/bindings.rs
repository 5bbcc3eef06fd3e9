//! The scripts of a layer with their names looked up, arranged for a tick.

use std::sync::Arc;

use rhai::Position;
use strafekit_core::stage::{Stage, StageSet};
use strafekit_core::{Control, Cvar, Site};
use strafekit_core::{Description, Field, Value, Weapon};

use crate::Script;
use crate::catalogue::Catalogue;
use crate::check::Hook;
use crate::controls::Inputs;
use crate::declare::Variable;
use crate::list::List;
use crate::script::Compiled;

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
    pub first_control: usize,
    /// For each of its imports, the index of the script that provides it.
    pub providers: Vec<usize>,
    pub catalogue: Arc<Catalogue>,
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
    pub catalogue: Arc<Catalogue>,
    /// Each declared kind of projectile, with the position of the first of its two variables.
    pub projectile_variables: Vec<(usize, usize)>,
}

impl Bindings {
    pub fn new(
        scripts: Vec<Binding>,
        fields: &[Field],
        below: &Description,
        catalogue: Arc<Catalogue>,
    ) -> Self {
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
        let flies = (!catalogue.projectiles.is_empty()).then_some(Stage::FrameEnd);
        let variables = fields[first_variable..].to_vec();
        let kinds = catalogue.projectiles.iter().map(|it| &it.kind).enumerate();
        let projectile_variables = kinds
            .filter(|(_, kind)| kind.weapon == Weapon::None)
            .filter_map(|(index, kind)| {
                let [count, _] = kind.variables();
                Some((index, variables.iter().position(|it| it.name == count)?))
            });
        Self {
            stages: all
                .map(|hook| hook.stage)
                .chain(counts_moves)
                .chain(flies)
                .collect(),
            projectile_variables: projectile_variables.collect(),
            catalogue,
            controls: [&below.controls[..], &own].concat(),
            scripts,
            hooks,
            mover,
            variables,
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

//! The context of a running script.
//!
//! Functions registered with Rhai are `'static`, and Rhai passes them only owned values, so they
//! cannot borrow from the tick. Its progress callback gets no context at all. Scoped thread-locals
//! carry the borrows instead: each is set for one call, and holds nothing between calls.

use std::cell::Cell;

use rhai::Dynamic;
use scoped_tls_hkt::scoped_thread_local;
use strafekit_core::stage::Stage;
use strafekit_core::{Command, CvarChange, Event, Record, Site, Value};

use crate::bindings::Binding;
use crate::controls::Inputs;
use crate::entities::MapEntities;
use crate::error::index_of;
use crate::projectiles::Projectile;
use crate::value::{RhaiResult, from_script, to_script};

scoped_thread_local!(static mut CALL: for<'a> &'a mut (dyn Running + 'a));
// It is counted down for every node of a syntax tree, which a scoped one would slow.
thread_local!(static OPERATIONS_LEFT: Cell<u32> = const { Cell::new(0) });

const NO_FIELD: &str = "there is no such player field";

/// One call of a hook.
pub(crate) struct Call<'a> {
    pub site: &'a mut dyn Site,
    pub stage: Stage,
    pub values: &'a mut dyn Record,
    pub input: Command,
    /// The tick, from 1.
    pub tick: u64,
    pub binding: &'a Binding,
    /// Every script of the layer, for calls from one to another.
    pub scripts: &'a [Binding],
    /// Each player's use of the scripts' controls. It is empty if there are none.
    pub inputs: &'a [Inputs],
    /// The value of every cvar, as the player has it.
    pub cvars: &'a [Value],
    pub entities: &'a MapEntities,
    pub effects: &'a mut Effects,
}

/// What a call has done.
#[derive(Default)]
pub(crate) struct Effects {
    pub skipped: bool,
    /// It has set a field of the player or the stage.
    pub changed: bool,
    /// The changes that it has asked for, to be made when the tick is over.
    pub cvar_changes: Vec<CvarChange>,
    /// The projectiles that it has fired, for the layer to fly.
    pub projectiles: Vec<Projectile>,
    /// Given to it: the kind of the layer's projectile whose stage this is.
    pub flying: Option<usize>,
}

/// A [`Call`] behind a pointer, which is cheaper to take out of a thread-local and put back.
trait Running {
    fn call(&mut self) -> Call<'_>;
}

impl Running for Call<'_> {
    fn call(&mut self) -> Call<'_> {
        Call {
            site: self.site,
            values: self.values,
            effects: self.effects,
            ..*self
        }
    }
}

impl Call<'_> {
    /// Makes this the current call while `hook` runs.
    pub fn enter<T>(mut self, hook: impl FnOnce() -> T) -> T {
        CALL.set(&mut self, hook)
    }

    /// Gives `work` the current call. Fails outside a hook.
    #[inline]
    pub fn with<T>(work: impl FnOnce(Call<'_>) -> Result<T, String>) -> RhaiResult<T> {
        match CALL.is_set() {
            true => Ok(CALL.with(|running| work(running.call()))?),
            false => Err("this works only in a hook, as no tick is running yet".into()),
        }
    }

    /// The current tick, if there is one.
    pub fn tick() -> Option<u64> {
        CALL.is_set()
            .then(|| CALL.with(|running| running.call().tick))
    }

    pub fn emit(self, event: Event) {
        // That puts the blame on this hook, if the chain of events grows too long.
        self.effects.changed |= self.stage == Stage::Happening;
        self.site.emit(event);
    }

    pub fn cvar(&self, slot: usize) -> Result<Dynamic, String> {
        let position = self.binding.cvars[slot].ok_or("there is no such cvar")?;
        Ok(to_script(self.cvars[position]))
    }

    pub fn player_field(&self, slot: usize) -> Result<Dynamic, String> {
        let (position, _) = self.binding.fields[slot].as_ref().ok_or(NO_FIELD)?;
        Ok(match &self.binding.lists[slot] {
            Some(list) => list.get(self.site),
            None => to_script(self.site.get(*position)),
        })
    }

    pub fn set_player_field(&mut self, slot: usize, value: &Dynamic) -> Result<(), String> {
        let (position, field) = self.binding.fields[slot].as_ref().ok_or(NO_FIELD)?;
        if let Some(list) = &self.binding.lists[slot] {
            return list.set(self.site, value);
        }
        let value = from_script(&field.name, field.kind, value)?;
        self.effects.changed = true;
        (self.site.set(*position, value)).map_err(|error| error.to_string())
    }

    /// Asks something of one of the script's buttons.
    pub fn button(&self, name: &str, ask: fn(&Inputs, usize) -> bool) -> Result<bool, String> {
        let button = self
            .binding
            .control(name)
            .ok_or("there is no such button")?;
        let inputs = self.inputs.get(self.site.player_index());
        Ok(inputs.is_some_and(|inputs| ask(inputs, button)))
    }

    pub fn stage_value(&self, name: &str) -> Result<Dynamic, String> {
        Ok(to_script(self.values.get(self.position_in_stage(name)?)))
    }

    pub fn set_stage_value(&mut self, name: &str, value: &Dynamic) -> Result<(), String> {
        let position = self.position_in_stage(name)?;
        let value = from_script(name, self.stage.fields()[position].kind, value)?;
        self.effects.changed = true;
        (self.values.set(position, value)).map_err(|error| error.to_string())
    }

    /// A function that several hooks share can name a value that only some of them have.
    fn position_in_stage(&self, name: &str) -> Result<usize, String> {
        let names = self.stage.fields().iter().map(|field| &*field.name);
        let what = std::fmt::from_fn(|f| write!(f, "{} value", self.stage.name()));
        index_of(what, name, names)
    }
}

/// Runs a script, and takes the operations that it uses out of `budget`.
pub(crate) fn metered<T>(budget: &mut u32, script: impl FnOnce() -> T) -> T {
    let outer = OPERATIONS_LEFT.replace(*budget);
    let result = script();
    *budget = OPERATIONS_LEFT.replace(outer);
    result
}

/// Counts operations against the running script. Returns whether it has any left.
#[inline]
pub(crate) fn spend(operations: u32) -> bool {
    let left = OPERATIONS_LEFT.get().saturating_sub(operations);
    OPERATIONS_LEFT.set(left);
    left > 0
}

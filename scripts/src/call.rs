//! What a running hook can reach. Rhai's functions own their arguments, so the tick lends its
//! parts to them through the thread, for the length of one call.

use std::cell::Cell;

use rhai::Dynamic;
use scoped_tls_hkt::{ReborrowMut, scoped_thread_local};
use strafekit_core::stage::Stage;
use strafekit_core::{Command, Field, Record, Site, Value};

use crate::error::unknown;
use crate::value::{Answer, from_script, to_script};

scoped_thread_local!(static mut CALL: for<'a> Call<'a>);

thread_local! {
    /// The operations left to the script that is running.
    static WORK: Cell<u32> = const { Cell::new(0) };
}

/// One call of a hook.
pub(crate) struct Call<'a> {
    pub site: &'a mut dyn Site,
    pub stage: Stage,
    pub values: &'a mut dyn Record,
    pub input: Command,
    /// The tick, from 1.
    pub tick: u64,
    /// Each player field that the script names, with its position in the site.
    pub fields: &'a [(usize, Field)],
    /// The value of each cvar that the script names.
    pub cvars: &'a [Value],
    pub effects: &'a mut Effects,
}

/// What a call has done.
#[derive(Default)]
pub(crate) struct Effects {
    pub skipped: bool,
    /// It has set a field of the player or the stage.
    pub changed: bool,
}

impl<'a, 'b: 'a> ReborrowMut<'a> for Call<'b> {
    type Result = Call<'a>;

    #[inline]
    fn reborrow_mut(&'a mut self) -> Call<'a> {
        Call {
            site: self.site,
            values: self.values,
            effects: self.effects,
            ..*self
        }
    }
}

impl Call<'_> {
    /// Makes this the present call while `hook` runs.
    pub fn lend<T>(self, hook: impl FnOnce() -> T) -> T {
        CALL.set(self, hook)
    }

    /// Works on the present call.
    #[inline]
    pub fn with<T>(work: impl FnOnce(Call<'_>) -> Result<T, String>) -> Answer<T> {
        match CALL.is_set() {
            true => Ok(CALL.with(work)?),
            false => Err("this works only in a hook, as no tick is running yet".into()),
        }
    }

    /// The present tick, if there is one.
    pub fn tick() -> Option<u64> {
        CALL.is_set().then(|| CALL.with(|call| call.tick))
    }

    pub fn player_field(&self, slot: usize) -> Dynamic {
        to_script(self.site.get(self.fields[slot].0))
    }

    pub fn set_player_field(&mut self, slot: usize, value: &Dynamic) -> Result<(), String> {
        let (position, field) = &self.fields[slot];
        let value = from_script(&field.name, field.kind, value)?;
        self.effects.changed = true;
        (self.site.set(*position, value)).map_err(|error| error.to_string())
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
        let names = || self.stage.fields().iter().map(|field| &*field.name);
        let refusal = || unknown(&format!("{} value", self.stage.name()), name, names());
        names().position(|known| known == name).ok_or_else(refusal)
    }
}

/// Runs a script on the operations in `budget`, and leaves there what is not used.
pub(crate) fn metered<T>(budget: &mut u32, script: impl FnOnce() -> T) -> T {
    let outer = WORK.replace(*budget);
    let result = script();
    *budget = WORK.replace(outer);
    result
}

/// Counts operations against the running script. Returns whether it has any left.
#[inline]
pub(crate) fn spend(operations: u32) -> bool {
    let left = WORK.get().saturating_sub(operations);
    WORK.set(left);
    left > 0
}

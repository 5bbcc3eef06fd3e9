//! Changing a cvar from a hook.

use rhai::Dynamic;
use strafekit_core::CvarChange;

use super::Builder;
use crate::call::{Call, spend};
use crate::declare::in_range;
use crate::limits::OUTPUT_WORK;
use crate::value::{RhaiResult, from_script};

pub(super) fn add(library: &mut Builder) {
    library.function(
        "set_cvar(name: String, value: ?)",
        "Changes a cvar for every player, from the next tick on.",
        |name: &str, value: Dynamic| set(name, &value, |change, _| change),
    );
    library.function(
        "set_player_cvar(name: String, value: ?)",
        "Gives this player a value of its own for a cvar, from the next tick on. It outranks \
         everyone's.",
        |name: &str, value: Dynamic| set(name, &value, CvarChange::for_player),
    );
}

fn set(name: &str, value: &Dynamic, aim: fn(CvarChange, usize) -> CvarChange) -> RhaiResult<()> {
    spend(OUTPUT_WORK);
    Call::with(|call| {
        let cvar = call.binding.set_cvars.iter().find(|it| it.name == name);
        let cvar = cvar.ok_or("there is no such cvar")?;
        let value = in_range(cvar, from_script(name, cvar.kind, value)?)?;
        let change = aim(CvarChange::new(name, value), call.site.player_index());
        change.note_in(&mut call.effects.cvar_changes);
        Ok(())
    })
}

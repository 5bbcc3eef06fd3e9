//! Finds a script's hooks, and refuses a function that nothing would ever call.

use rhai::Position;
use strafekit_core::stage::Stage;

use super::{Function, Uses};
use crate::error::{Diagnostic, nearest, unknown};
use crate::language::Handle;

const PREFIX: &str = "on_";
/// The hook that takes the place of the whole move.
pub(crate) const WHOLE_TICK: &str = "on_tick";

/// A function that a stage calls.
pub(crate) struct Hook {
    pub name: String,
    pub stage: Stage,
    pub position: Position,
    /// The stage values that it names, itself or in a function that it calls.
    pub values: Vec<(String, Position)>,
    /// The hook and every function that it calls, however indirectly.
    reached: Vec<String>,
}

impl Hook {
    pub fn replaces_tick(&self) -> bool {
        self.name == WHOLE_TICK
    }

    pub(super) fn reaches(&self, function: &str) -> bool {
        self.reached.iter().any(|name| name == function)
    }
}

pub(super) fn has_hook_prefix(function: &str) -> bool {
    function.starts_with(PREFIX)
}

pub(super) fn find(functions: &[Function], top_level: &Uses) -> Result<Vec<Hook>, Diagnostic> {
    let named = |&stage: &Stage| (format!("{PREFIX}{}", stage.name()), stage);
    let mut known: Vec<_> = Stage::ALL.iter().map(named).collect();
    known.push((WHOLE_TICK.to_owned(), Stage::Command));
    let known_names = || known.iter().map(|(name, _)| name.as_str());

    let mut hooks = Vec::new();
    for function in functions.iter().filter(|f| has_hook_prefix(f.name())) {
        let (name, position) = (function.name(), function.position());
        let Some(&(_, stage)) = known.iter().find(|(known, _)| known == name) else {
            return Err(Diagnostic::at(
                position,
                unknown("hook", name, known_names()),
            ));
        };
        if !function.definition.params.is_empty() || function.definition.this_type.is_some() {
            let message = format!("`{name}` takes no parameters; its values are in `stage`");
            return Err(Diagnostic::at(position, message));
        }
        let reached = reached_from(vec![name.to_owned()], functions);
        let called = functions
            .iter()
            .filter(|one| reached.iter().any(|name| name == one.name()));
        let accesses = called.flat_map(|one| &one.uses.accesses);
        let values = accesses.filter(|one| one.handle == Handle::Stage);
        hooks.push(Hook {
            values: values.map(|one| (one.name.clone(), one.position)).collect(),
            name: name.to_owned(),
            stage,
            position,
            reached,
        });
    }

    let on_loading = reached_from(top_level.calls.clone(), functions);
    for function in functions {
        let name = function.name();
        let is_called = on_loading.iter().any(|called| called == name);
        if !is_called && !hooks.iter().any(|hook| hook.reaches(name)) {
            let hook = nearest(&format!("{PREFIX}{name}"), known_names()).unwrap_or_default();
            let message =
                format!("`{name}` is no hook and nothing calls it; did you mean `{hook}`?");
            return Err(Diagnostic::at(function.position(), message));
        }
    }

    let other = hooks.iter().find(|hook| !hook.replaces_tick());
    if let Some(other) = other.filter(|_| hooks.iter().any(Hook::replaces_tick)) {
        let name = &other.name;
        let message = format!("`{name}` cannot go with `{WHOLE_TICK}`, which replaces the stages");
        return Err(Diagnostic::at(other.position, message));
    }
    Ok(hooks)
}

/// Adds to `reached` every function that those in it call, however indirectly.
fn reached_from(mut reached: Vec<String>, functions: &[Function]) -> Vec<String> {
    let mut next = 0;
    while let Some(caller) = reached.get(next).cloned() {
        let overloads = functions.iter().filter(|one| one.name() == caller);
        for called in overloads.flat_map(|function| &function.uses.calls) {
            if !reached.contains(called) {
                reached.push(called.clone());
            }
        }
        next += 1;
    }
    reached
}

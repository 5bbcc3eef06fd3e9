//! The names that a script must write out in quotes, so that they are known before it runs.

use rhai::{AST, Expr, FnCallExpr, Position};
use strafekit_core::{Command, Field, Kind};

use super::{Function, chain, walk};
use crate::error::{Diagnostic, index_of};
use crate::require::namespace;
use crate::suggest::unknown;

/// A function that takes such a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Declarer {
    Button,
    Command,
    Require,
    Provide,
    /// It declares nothing, but names a button.
    Pressed,
    /// It declares nothing, but names a cvar to change.
    SetCvar,
    /// These name what any loaded script may declare.
    EventIs,
    EventField,
    EntityIs,
    Projectile,
    /// It names a key of an entity, if that is written out.
    EntityKey,
}

/// One call of a [`Declarer`].
#[derive(Clone)]
pub(crate) struct Named {
    pub by: Declarer,
    pub name: String,
    pub position: Position,
}

/// A call of another mod's function.
pub(crate) struct Import {
    pub namespace: String,
    pub function: String,
    pub arguments: usize,
    pub position: Position,
}

/// An `emit` whose fields are written out.
pub(crate) struct Emission {
    pub event: String,
    pub fields: Vec<String>,
    pub position: Position,
}

impl Named {
    /// The event that is named in a comparison such as `event_name() == "land"`.
    pub(super) fn by_comparison(comparison: &FnCallExpr) -> Option<Self> {
        let ([Expr::FnCall(call, _), Expr::StringConstant(name, position)]
        | [Expr::StringConstant(name, position), Expr::FnCall(call, _)]) = &comparison.args[..]
        else {
            return None;
        };
        (call.name == "event_name").then(|| Self {
            by: Declarer::EventIs,
            name: name.to_string(),
            position: *position,
        })
    }

    /// What a call of the library's names, if it is a declarer's. A method call has one more of
    /// the `arguments` than it lists.
    pub(super) fn by_call(call: &FnCallExpr, arguments: usize) -> Result<Option<Self>, String> {
        let by = match call.name.as_str() {
            "button" => Declarer::Button,
            "command" => Declarer::Command,
            "require" => Declarer::Require,
            "provide" => Declarer::Provide,
            "pressed" => Declarer::Pressed,
            "set_cvar" | "set_player_cvar" => Declarer::SetCvar,
            "event_is" => Declarer::EventIs,
            "event_field" => Declarer::EventField,
            "entity_is" => Declarer::EntityIs,
            "fire_projectile" | "projectile_is" => Declarer::Projectile,
            "entity_key" | "entity_number" | "entity_vector" => Declarer::EntityKey,
            _ => return Ok(None),
        };
        let written = match by {
            Declarer::EntityIs | Declarer::EntityKey => call.args.last(),
            _ => call.args.first().filter(|_| call.args.len() == arguments),
        };
        match written {
            Some(&Expr::StringConstant(ref name, position)) => {
                let name = name.to_string();
                Ok(Some(Self { by, name, position }))
            }
            _ if by == Declarer::EntityKey => Ok(None),
            _ => Err(format!(
                "the name in `{}` is written out in quotes",
                call.name
            )),
        }
    }
}

impl Emission {
    pub(super) fn by_call(emit: &FnCallExpr) -> Option<Self> {
        let [Expr::StringConstant(event, _), Expr::Map(map, position)] = &emit.args[..] else {
            return None;
        };
        Some(Self {
            event: event.to_string(),
            fields: map.0.iter().map(|(key, _)| key.name.to_string()).collect(),
            position: *position,
        })
    }
}

pub(super) fn of(all: &[Named], by: Declarer) -> impl Iterator<Item = (&str, Position)> {
    let named = all.iter().filter(move |one| one.by == by);
    named.map(|one| (&*one.name, one.position))
}

/// The namespaces of the mods that a script requires.
pub(super) fn namespaces(ast: &AST) -> Vec<String> {
    let mut found = Vec::new();
    walk::each_in_script(ast, |path| {
        if let Some(call) = path.last().and_then(chain::call)
            && let ("require", [Expr::StringConstant(name, _)]) = (&*call.name, &call.args[..])
        {
            found.push(namespace(name));
        }
    });
    found
}

/// What can follow `input.`: the command's fields and the script's buttons.
pub(super) fn inputs(all: &[Named]) -> Vec<Field> {
    let buttons = of(all, Declarer::Button).map(|(name, _)| Field {
        name: name.to_owned().into(),
        ..Field::new("", Kind::Flag, "")
    });
    Command::FIELDS.iter().cloned().chain(buttons).collect()
}

/// Refuses a name that should be a button's or a function's, and is not.
pub(super) fn check(all: &[Named], functions: &[Function]) -> Result<(), Diagnostic> {
    let buttons: Vec<_> = of(all, Declarer::Button).map(|(name, _)| name).collect();
    for Named { by, name, position } in all {
        let overloads = functions.iter().filter(|one| one.name() == name).count();
        let refusal = match (by, overloads) {
            (Declarer::Pressed, _) => index_of("button", name, buttons.iter().copied()).err(),
            (Declarer::Provide, 0) => Some(unknown(
                "function",
                name,
                functions.iter().map(Function::name),
            )),
            (Declarer::Command, 0 | 2..) => Some(format!(
                "the command `{name}` needs one function of that name, which carries it out"
            )),
            _ => None,
        };
        refusal.map_or(Ok(()), |why| Err(Diagnostic::at(*position, why)))?;
    }
    Ok(())
}

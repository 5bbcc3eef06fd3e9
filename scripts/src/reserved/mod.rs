//! The names that a script may not take for its own.
//!
//! These lists never grow. Any other name of a ruleset gives way to a script that declares it, so
//! a new cvar, field, column or event breaks no script that had the name first.

use strafekit_core::EventKind;

const CVARS: &str = include_str!("cvars.txt");
/// Player fields and columns.
const VARIABLES: &str = include_str!("variables.txt");
const LAST_EVENT: EventKind = EventKind::Mover;

pub(crate) fn is_reserved_cvar(name: &str) -> bool {
    is_among(name, CVARS.split_whitespace())
}

pub(crate) fn is_reserved_variable(name: &str) -> bool {
    is_among(name, VARIABLES.split_whitespace())
}

pub(crate) fn is_among<'a>(name: &str, names: impl IntoIterator<Item = &'a str>) -> bool {
    names.into_iter().any(|one| one.eq_ignore_ascii_case(name))
}

/// What a ruleset's name becomes when it gives way. No script can declare one with a dot.
pub(crate) fn displaced(name: &str) -> String {
    format!("base.{name}")
}

/// The built-in event that a script's `emit` means by that name, if any.
pub(crate) fn reserved_event(name: &str) -> Option<EventKind> {
    EventKind::from_name(name).filter(|&kind| kind as usize <= LAST_EVENT as usize)
}

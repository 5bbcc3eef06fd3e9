//! Warnings about input that is accepted, and then has no effect.

mod cvars;
mod objects;
mod steps;
mod world;

pub(super) use cvars::check_set;
pub(super) use objects::check_objects;

use super::Trial;
use crate::format::{Case, Evidence, Suite};
use crate::source::JobWarnings;
use crate::source::yaml::{Content, Node};

pub(super) fn check_case(case: &Case, warnings: &mut JobWarnings) {
    // A row of a table may leave a value empty on purpose.
    let entries = case.tree().entries().unwrap_or_default();
    let entries = entries.iter().filter(|(key, _)| !key.is("table"));
    entries.for_each(|entry| check_entry(entry, warnings));
}

fn check_entry((key, value): &(Node, Node), warnings: &mut JobWarnings) {
    let is_empty = match &value.content {
        Content::List(items) => items.is_empty(),
        Content::Map(entries) => entries.is_empty(),
        Content::Text(_) | Content::Nothing => false,
    };
    let holds_checks = [
        "happens", "never", "count", "max", "min", "change", "ticks", "gaps",
    ];
    if value.is_blank() {
        warnings.at(
            &key.location,
            format!("`{key}` is empty; indent what belongs to it, or remove it"),
        );
    } else if is_empty && holds_checks.iter().any(|name| key.is(name)) {
        warnings.at(
            &key.location,
            format!("`{key}` lists nothing, so it checks nothing"),
        );
    }
    check_inside(value, warnings);
}

fn check_inside(node: &Node, warnings: &mut JobWarnings) {
    match &node.content {
        Content::Map(entries) => entries.iter().for_each(|it| check_entry(it, warnings)),
        Content::List(items) => {
            for item in items {
                if item.is_blank() {
                    warnings.at(&item.location, "this item of the list is empty");
                }
                check_inside(item, warnings);
            }
        }
        Content::Text(_) | Content::Nothing => {}
    }
}

pub(super) fn check_trial(trial: &Trial, suite: &Suite, warnings: &mut JobWarnings) {
    cvars::check(trial, warnings);
    world::check(trial, suite, warnings);
    if let Evidence::Authored(authored) = &trial.scene.evidence {
        steps::check(&authored.steps, trial, warnings);
        if let Some(script) = &authored.script {
            super::hltas::check(script, trial, warnings);
        }
    }
}

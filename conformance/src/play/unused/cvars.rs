//! Cvars that are set in vain.

use strafekit_core::Value;

use crate::format::{Idle, SceneWorld, profile};
use crate::play::Trial;
use crate::source::{Error, JobWarnings};

pub(super) fn check(trial: &Trial, warnings: &mut JobWarnings) {
    for (name, _) in &trial.scene.cvars {
        if let Some(why) = why_idle(trial, &name.text) {
            warnings.at(&name.location, why);
        }
    }
}

/// A warning if a cvar that the options set has no effect in a trial.
pub(in crate::play) fn check_set(trial: &Trial, name: &str) -> Option<Error> {
    why_idle(trial, name).map(Error::new)
}

fn why_idle(trial: &Trial, name: &str) -> Option<String> {
    let mut idle_cvars = profile(trial.engine()).idle_cvars.iter();
    let &(name, idle) = idle_cvars.find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    let mut declared = trial.ruleset.description().cvars.iter();
    if trial.cvar(name)? == declared.find(|cvar| cvar.name == name)?.default {
        return None;
    }
    let why = match idle {
        Idle::Always => Some(", as in the original".to_owned()),
        Idle::While(switch, on) => (trial.cvar(switch)? == Value::Flag(on))
            .then(|| format!(" while `{switch}` is {}", u8::from(on))),
        Idle::WithoutMap => matches!(trial.scene.world, SceneWorld::Inline(_))
            .then(|| " without a compiled map".to_owned()),
    };
    Some(format!("`{name}` has no effect{}", why?))
}

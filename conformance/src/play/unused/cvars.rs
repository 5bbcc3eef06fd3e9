//! Cvars that are set in vain.

use strafekit_core::Value;

use crate::format::{Idle, SceneWorld, profile};
use crate::play::{Trial, cvar_changes};
use crate::source::{Error, JobWarnings};

pub(super) fn check(trial: &Trial, warnings: &mut JobWarnings) {
    for (name, _) in &trial.scene.cvars {
        if let Some(why) = why_idle(trial, &name.text) {
            warnings.at(&name.location, why);
        }
    }
    let changes = cvar_changes::all(&trial.scene);
    // Another change may be what gives a cvar its effect.
    let is_changed = |name: &str| changes.iter().any(|it| it.name.is(name));
    for setting in &changes {
        let found = idle_cvar(trial, setting.name.text().unwrap_or_default());
        let found =
            found.filter(|(_, idle)| !matches!(idle, Idle::While(switch, _) if is_changed(switch)));
        if let Some(why) = found.and_then(|(name, idle)| why(trial, name, idle)) {
            warnings.at(&setting.name.location, why);
        }
    }
}

/// A warning if a cvar that the options set has no effect in a trial.
pub(in crate::play) fn check_set(trial: &Trial, name: &str) -> Option<Error> {
    why_idle(trial, name).map(Error::new)
}

fn idle_cvar(trial: &Trial, name: &str) -> Option<(&'static str, Idle)> {
    let mut idle_cvars = profile(trial.engine()).idle_cvars.iter();
    idle_cvars
        .find(|(known, _)| known.eq_ignore_ascii_case(name))
        .copied()
}

fn why_idle(trial: &Trial, name: &str) -> Option<String> {
    let (name, idle) = idle_cvar(trial, name)?;
    let mut declared = trial.ruleset.description().cvars.iter();
    if trial.cvar(name)? == declared.find(|cvar| cvar.name == name)?.default {
        return None;
    }
    why(trial, name, idle)
}

fn why(trial: &Trial, name: &str, idle: Idle) -> Option<String> {
    let why = match idle {
        Idle::Always => Some(", as in the original".to_owned()),
        Idle::While(switch, on) => (trial.cvar(switch)? == Value::Flag(on))
            .then(|| format!(" while `{switch}` is {}", u8::from(on))),
        Idle::WithoutMap => matches!(trial.scene.world, SceneWorld::Inline(_))
            .then(|| " without a compiled map".to_owned()),
    };
    Some(format!("`{name}` has no effect{}", why?))
}

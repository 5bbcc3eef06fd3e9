//! The cvars that a case sets for one player, or in a step.

use strafekit_core::{Cvar, CvarChange};

use super::rulesets::unknown_cvar;
use crate::format::authored::{CvarSetting, Step};
use crate::format::{Evidence, Scene};
use crate::source::Result;

/// Every such setting of a scene, even in a step that is never reached.
pub(super) fn all(scene: &Scene) -> Vec<&CvarSetting> {
    let mut found = Vec::from_iter(&scene.pending.own_cvars);
    if let Evidence::Authored(authored) = &scene.evidence {
        add_steps(&authored.steps, &mut found);
    }
    found
}

fn add_steps<'a>(steps: &'a [Step], found: &mut Vec<&'a CvarSetting>) {
    for step in steps {
        match step {
            Step::Hold(hold) => found.extend(&hold.cvars),
            Step::Repeat(_, steps, _) => add_steps(steps, found),
            _ => {}
        }
    }
}

/// What a setting means for a ruleset that has these `cvars`.
pub(super) fn read(setting: &CvarSetting, cvars: &[Cvar]) -> Result<CvarChange> {
    let (name, value) = (setting.name.text()?, &setting.value);
    let Some(cvar) = cvars.iter().find(|it| it.name.eq_ignore_ascii_case(name)) else {
        let unknown = unknown_cvar("cvar", name, cvars.iter().map(|it| &it.name));
        return Err(setting.name.location.blame(unknown));
    };
    let parsed = cvar.parse(value.text()?);
    let mut change = CvarChange::new(&cvar.name, parsed.map_err(|it| value.location.blame(it))?);
    change.player = setting.player;
    Ok(change)
}

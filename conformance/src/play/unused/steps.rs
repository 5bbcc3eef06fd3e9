//! Steps, and parts of steps, that do nothing.

use strafekit_core::{Entity, EventKind, Weapon};

use crate::format::authored::{Button, Expectation, Hold, Step, Subject};
use crate::format::{Evidence, profile};
use crate::play::Trial;
use crate::source::JobWarnings;

pub(super) fn check(steps: &[Step], trial: &Trial, warnings: &mut JobWarnings) {
    for step in steps {
        match step {
            Step::Hold(hold) => check_hold(hold, trial, warnings),
            Step::Repeat(0, _, location) if trial.scene.row.is_none() => {
                warnings.at(
                    location,
                    "these steps are repeated 0 times, so they do nothing",
                );
            }
            Step::Repeat(_, steps, _) => check(steps, trial, warnings),
            Step::Command(_) => {}
        }
    }
}

fn check_hold(hold: &Hold, trial: &Trial, warnings: &mut JobWarnings) {
    let at = &hold.node.location;
    // Quake 3 has no buttons for jump and duck: they are the upward move.
    let has_buttons = profile(trial.engine()).buttons.contains(&"jump");
    let keys: [(&str, &[Button]); 3] = [
        ("forward", &[Button::Forward, Button::Back]),
        ("right", &[Button::Left, Button::Right]),
        (
            "up",
            if has_buttons {
                &[]
            } else {
                &[Button::Jump, Button::Duck]
            },
        ),
    ];
    for ((name, buttons), raw) in keys.into_iter().zip(hold.raw) {
        if let ([one, other], None) = (buttons, raw)
            && buttons.iter().all(|it| hold.held.contains(it))
        {
            warnings.at(at, format!("`{one}` and `{other}` cancel each other"));
        }
        if let (Some(_), Some(held)) = (raw, buttons.iter().find(|it| hold.held.contains(it))) {
            warnings.at(
                at,
                format!("holding `{held}` does nothing, since `{name}` takes its place"),
            );
        }
    }
    let start = &trial.scene.start;
    let is_owned = start.weapon == hold.select || start.ammo.iter().any(|it| it.0 == hold.select);
    let is_there = |it: &Entity| it.class().starts_with("weapon_");
    if hold.select != Weapon::None
        && !is_owned
        && !trial.entities.iter().any(is_there)
        && !watches_the_switch(trial)
    {
        let weapon = hold.select;
        warnings.at(
            at,
            format!(
                "`select: {weapon}` does nothing, since `start.ammo` does not list that weapon"
            ),
        );
    }
    // A table's row may leave a step out on purpose.
    let only_looks =
        hold.pitch.or(hold.yaw).is_some() || hold.msec.is_some() || !hold.cvars.is_empty();
    if let (0, Some(command), true) = (hold.ticks, &hold.command, only_looks) {
        warnings.at(
            at,
            format!("this step lasts no tick, so `{command}` is never given"),
        );
    }
    if hold.ticks == 0 && !only_looks && trial.scene.row.is_none() {
        warnings.at(at, "this step lasts no tick, so it does nothing");
    }
}

/// A case may be about just that: that asking for such a weapon starts no switch.
fn watches_the_switch(trial: &Trial) -> bool {
    let Evidence::Authored(authored) = &trial.scene.evidence else {
        return false;
    };
    let mut subjects = authored.expectations.iter().flat_map(Expectation::subjects);
    subjects.any(|subject| matches!(subject, Subject::Event(EventKind::WeaponDrop)))
}

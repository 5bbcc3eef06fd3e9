//! Warnings about checks that hold whatever the physics does.

use strafekit_core::{Contents, Engine, Entity, EventKind, Kind, Value};

use crate::format::authored::{Authored, Bound, Check, EventPattern, MeasureKind};
use crate::format::{Job, Measure, SceneWorld, Trick, profile};
use crate::play::{Run, Trial};
use crate::source::JobWarnings;

pub(super) fn check(
    job: &Job,
    authored: &Authored,
    trial: &Trial,
    run: &Run,
    warnings: &mut JobWarnings,
) {
    let expectations = authored.expectations_for(&job.ruleset.text);
    for (location, check) in expectations.flat_map(|it| &it.checks) {
        if let Check::Value(measure, bound) = check
            && let Ok(kind) = measure.kind(run)
            && let Ok(bound) = Bound::read(bound, kind)
            && match kind {
                Kind::Flag => [false, true]
                    .map(Value::Flag)
                    .iter()
                    .all(|&it| bound.admits(it)),
                _ => measure.is_never_negative() && bound.admits_all_from_zero(),
            }
        {
            warnings.at(
                location,
                format!(
                    "`{measure}` is always {}, so this checks nothing",
                    bound.describe()
                ),
            );
        }
        // Only the built-in mechanics are known to lack an event.
        if let Some(pattern) = pattern_of(check).filter(|_| job.library().is_none())
            && let Some(why) = why_impossible(pattern, trial, run)
        {
            warnings.at(location, format!("`{pattern}` cannot happen here: {why}"));
        }
    }
}

fn pattern_of(check: &Check) -> Option<&EventPattern> {
    match check {
        Check::Ticks(pattern, _) | Check::Gaps(pattern, _) => Some(pattern),
        Check::Value(measure, _) | Check::Happens(measure) | Check::Never(measure) => match measure
        {
            Measure(MeasureKind::Count(pattern)) => Some(pattern),
            _ => None,
        },
    }
}

fn why_impossible(pattern: &EventPattern, trial: &Trial, run: &Run) -> Option<String> {
    let ruleset = &trial.ruleset.description().name;
    if run.custom_events.contains(&pattern.name) {
        return None;
    }
    if let Some(trick) = Trick::from_name(&pattern.name) {
        let has_columns = trick
            .evidence()
            .1
            .iter()
            .all(|name| run.column(name).is_ok());
        let is_possible = profile(run.engine).tricks.contains(&trick) && has_columns;
        return (!is_possible).then(|| format!("{ruleset} has no such trick"));
    }
    let kind = EventKind::from_name(&pattern.name)?;
    let is_owner =
        |&engine: &Engine| engine != run.engine && profile(engine).own_events.contains(&kind);
    // A script can set off by itself what otherwise takes an entity or a weapon.
    let has_happened = || run.ticks.iter().any(|tick| pattern.find(tick).is_some());
    let is_of_blast = [
        EventKind::Shot,
        EventKind::GrenadeBounce,
        EventKind::Explosion,
        EventKind::Knockback,
    ]
    .contains(&kind);
    let may_be_scripted =
        is_of_blast && (has_happened() || !trial.ruleset.script_names().is_empty());
    if Engine::ALL.iter().any(is_owner) && !may_be_scripted {
        return Some(format!("{ruleset} has no such event"));
    }
    missing_from_world(kind, trial)
        .filter(|_| !has_happened())
        .map(|what| format!("the world has no {what}"))
}

/// What an event needs of the world, if the world lacks it.
fn missing_from_world(kind: EventKind, trial: &Trial) -> Option<&'static str> {
    let has = |is_it: &dyn Fn(&Entity) -> bool| trial.entities.iter().any(is_it);
    let has_class =
        |starts: &[&str]| has(&|it| starts.iter().any(|start| it.class().starts_with(start)));
    let leads_somewhere = |entity: &Entity| {
        let is_target = |it: &Entity| {
            it.get("targetname")
                .zip(entity.get("target"))
                .is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
        };
        ["trigger_teleport", "target_teleporter"].contains(&entity.class()) && has(&is_target)
    };
    let has_liquid = || match &trial.scene.world {
        SceneWorld::Inline(inline) => {
            let liquids = Contents::WATER | Contents::SLIME | Contents::LAVA;
            inline
                .brushes
                .iter()
                .any(|it| it.contents.intersects(liquids))
                || has_class(&["func_"])
        }
        SceneWorld::Map(_) => true,
    };
    let (what, is_there) = match kind {
        EventKind::Teleport => ("teleporter whose target exists", has(&leads_somewhere)),
        EventKind::JumpPad => (
            "jump pad or push",
            has_class(&["trigger_push", "target_push"]),
        ),
        EventKind::Pickup => ("item", has_class(&["weapon_", "ammo_", "item_"])),
        EventKind::Mover | EventKind::Blocked => ("mover", has_class(&["func_", "momentary_"])),
        EventKind::Button => ("button", has_class(&["func_button"])),
        EventKind::TimerStart => ("target_startTimer", has_class(&["target_startTimer"])),
        EventKind::TimerCheckpoint => ("target_checkpoint", has_class(&["target_checkpoint"])),
        EventKind::TimerFinish => ("target_stopTimer", has_class(&["target_stopTimer"])),
        EventKind::Ladder => ("ladder", has_class(&["func_"])),
        EventKind::Water | EventKind::WaterJump => ("liquid", has_liquid()),
        _ => return None,
    };
    (!is_there).then_some(what)
}

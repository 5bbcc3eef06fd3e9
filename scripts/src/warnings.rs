//! Finds the writes, skips and hooks that the game takes no notice of.

use std::collections::HashMap;

use strafekit_core::Engine;
use strafekit_core::Engine::{GoldSrc, Quake3};
use strafekit_core::stage::Stage;

use crate::check::{Access, Analysis, Declarer, Hook, LAST_STAGES, WHOLE_TICK};
use crate::declare::Declarations;
use crate::error::Diagnostic;
use crate::language::Handle;
use crate::suggest::nearest;
use crate::{Error, Script, projectiles};

const BOTH: &[Engine] = &[Quake3, GoldSrc];

/// The fields of the player that carrying out a stage overwrites, with the engines in which it
/// does, and what to change instead.
#[rustfmt::skip]
const OVERWRITTEN: [(Stage, &str, &[Engine], &str); 18] = [
    (Stage::Water, "water_level", BOTH, "change `stage.level`"),
    (Stage::Water, "liquid", &[GoldSrc], "change it in `on_ground_probe`"),
    (Stage::Duck, "ducked", &[Quake3], "change `stage.held`"),
    (Stage::Duck, "eye_height", &[Quake3], "change it in `on_timers`"),
    (Stage::Duck, "duck_held", &[GoldSrc], "change `stage.held`"),
    (Stage::HullChange, "ducked", BOTH, "change `stage.ducks`"),
    (Stage::HullChange, "eye_height", BOTH, "change it in `on_moved`"),
    (Stage::GroundProbe, "on_ground", BOTH, "call `skip()` too"),
    (Stage::GroundProbe, "ground_normal", BOTH, "call `skip()` too"),
    (Stage::Jump, "velocity.z", BOTH, "change `stage.launch.z`"),
    (Stage::Jump, "jump_held", &[Quake3], "change it in `on_moved`"),
    (Stage::StepDown, "velocity.z", &[GoldSrc], "change `stage.clipped.z`"),
    (Stage::FallDamage, "fall_speed", &[GoldSrc], "change `stage.fall_speed`"),
    (Stage::Teleport, "origin", BOTH, "change `stage.destination`"),
    (Stage::Teleport, "velocity", BOTH, "change `stage.launch`"),
    (Stage::Teleport, "base_velocity", &[GoldSrc], "change `stage.base_velocity`"),
    (Stage::Throw, "velocity", BOTH, "change `stage.launch`"),
    (Stage::Jam, "velocity", BOTH, "change `stage.remaining`"),
];

/// The fields of a GoldSrc player that report on the move and have no part in it, each with what
/// to change instead.
const GOLDSRC_REPORTS: [(&str, &str); 3] = [
    ("pitch", "change `stage.pitch` in `on_command`"),
    ("yaw", "change `stage.yaw` in `on_command`"),
    ("ground_normal", "change `stage.normal` in `on_contact`"),
];

/// The warnings that hold over every base.
pub(crate) fn of_script(analysis: &Analysis, declared: &Declarations) -> Vec<Diagnostic> {
    let mut found = lost_writes(analysis, BOTH);
    found.extend(idle_skips(&analysis.hooks));
    found.extend(misspelt_keys(analysis, declared));
    let read = analysis.names(Handle::Cvars);
    for (cvar, position) in &declared.cvars {
        if !read.contains(&&*cvar.name) {
            let message = format!("this script never reads `cvars.{}`", cvar.name);
            found.push(Diagnostic::at(*position, message));
        }
    }
    found
}

/// Finds each key that is read, and is nearly one that the script declares. Other classes have
/// keys too, so it need not be wrong.
fn misspelt_keys(analysis: &Analysis, declared: &Declarations) -> Vec<Diagnostic> {
    let classes = || declared.classes.iter().map(|(class, _)| class);
    let doubt = |(key, position): (&str, _)| {
        let is_known =
            classes().any(|it| it.key_names().any(|known| known.eq_ignore_ascii_case(key)));
        let own = classes().flat_map(|it| &it.keys).map(|it| &it.name);
        let meant = nearest(key, own).filter(|_| !is_known)?;
        let message =
            format!("no class of this script has the key `{key}`; did you mean `{meant}`?");
        Some(Diagnostic::at(position, message))
    };
    analysis
        .named(Declarer::EntityKey)
        .filter_map(doubt)
        .collect()
}

/// Finds each write that is lost in all of `engines`, whichever hook leads to it.
pub(crate) fn lost_writes(analysis: &Analysis, engines: &[Engine]) -> Vec<Diagnostic> {
    let lost = |write: &Access| {
        let leads = |hook: &&Hook| hook.accesses.iter().any(|it| it.position == write.position);
        let hooks = analysis.hooks.iter().filter(leads);
        let reasons = hooks.flat_map(|hook| engines.iter().map(|&it| why_lost(write, hook, it)));
        let reason = reasons.reduce(|first, next| next.and(first))??;
        Some(Diagnostic::at(write.position, reason))
    };
    let writes = analysis.accesses.iter().filter(|one| one.is_write);
    writes.filter_map(lost).collect()
}

fn why_lost(write: &Access, hook: &Hook, engine: Engine) -> Option<String> {
    let (name, place) = (&write.name, &hook.name);
    if write.handle == Handle::Stage {
        let stage = hook.stage;
        let everywhere = BOTH.iter().all(|&it| stage.is_read_only(name, it));
        let reason = if hook.replaces_tick() || everywhere {
            format!("is read-only in `{place}`")
        } else if stage.is_read_only(name, engine) {
            format!("is read-only in {}'s `{place}`", name_of(engine))
        } else if hook.always_skips {
            format!("is not used, as `{place}` always skips")
        } else {
            return None;
        };
        return Some(format!(
            "`stage.{name}` {reason}, so the game ignores this change"
        ));
    }
    let mut reports = GOLDSRC_REPORTS.iter().filter(|_| engine == GoldSrc);
    if let Some((_, cure)) = reports.find(|(field, _)| field == name) {
        return Some(format!(
            "GoldSrc's move never reads `player.{name}`; {cure}"
        ));
    }
    // A stage that is skipped overwrites nothing.
    let mut overwritten = OVERWRITTEN.iter().filter(|_| hook.skips.is_empty());
    let part = write.part.as_ref().map(|part| format!("{name}.{part}"));
    let (_, field, engines, cure) = overwritten.find(|&&(stage, field, engines, _)| {
        let is_written = field == name || part.as_deref() == Some(field);
        stage == hook.stage && is_written && engines.contains(&engine)
    })?;
    let only = match engines {
        [engine] => format!(" in {}", name_of(*engine)),
        _ => String::new(),
    };
    Some(format!(
        "`player.{field}` is overwritten right after `{place}`{only}; {cure}"
    ))
}

fn name_of(engine: Engine) -> &'static str {
    match engine {
        Quake3 => "Quake 3",
        GoldSrc => "GoldSrc",
    }
}

/// Finds each `skip()` that only hooks with nothing to skip lead to.
fn idle_skips(hooks: &[Hook]) -> Vec<Diagnostic> {
    let can_skip = |hook: &Hook| hook.stage.can_be_skipped() && !hook.replaces_tick();
    let is_of_use = |skip| {
        hooks
            .iter()
            .any(|it| can_skip(it) && it.skips.contains(skip))
    };
    let mut found = Vec::new();
    for hook in hooks {
        for skip in hook.skips.iter().filter(|skip| !is_of_use(skip)) {
            let message = format!(
                "the game does nothing at `{}` that could be skipped",
                hook.name
            );
            found.push(Diagnostic::at(*skip, message));
        }
    }
    found
}

/// Finds the hooks that another hook among these scripts always keeps from running.
pub(crate) fn unreachable_hooks(scripts: &[Script]) -> Vec<Error> {
    let hooks = scripts.iter().flat_map(|script| {
        let own = script.0.analysis.hooks.iter();
        own.map(move |hook| (script, hook))
    });
    let mover = hooks.clone().rfind(|(_, hook)| hook.replaces_tick());
    let skips_move = |hook: &Hook| hook.stage == Stage::Command && hook.always_skips;
    let stopper = mover.or(hooks.clone().find(|(_, hook)| skips_move(hook)));
    let can_fire = scripts
        .iter()
        .any(|it| it.0.analysis.named(Declarer::Projectile).next().is_some());
    let (mut skippers, mut found) = (HashMap::new(), Vec::new());
    for (script, hook) in hooks {
        // A mod can fire a projectile without a move.
        let is_fired = can_fire && projectiles::STAGES.contains(&hook.stage);
        let is_in_move = hook.replaces_tick() || (is_part_of_move(hook.stage) && !is_fired);
        let stopper = stopper.filter(|&(_, other)| is_in_move && !std::ptr::eq(other, hook));
        if let Some((owner, other)) = stopper.or(skippers.get(&hook.stage).copied()) {
            let deed = match other.name == WHOLE_TICK {
                true => "replaces the move",
                false => "always skips",
            };
            let (name, other, file) = (&hook.name, &other.name, owner.file());
            let message = format!("`{name}` never runs, since `{other}` in {file} {deed}");
            found.push(script.0.error_at(hook.position, message));
        } else if hook.always_skips && !hook.replaces_tick() {
            skippers.insert(hook.stage, (script, hook));
        }
    }
    found
}

/// Whether a stage comes up only in the player's own move, or as a result of it.
fn is_part_of_move(stage: Stage) -> bool {
    use Stage::{
        Command, Damage, ItemReach, Knockback, Respawn, Spawn, Splash, Teleport, Throw, Touch,
    };
    !LAST_STAGES.contains(&stage)
        && !matches!(
            stage,
            Command
                | ItemReach
                | Teleport
                | Splash
                | Knockback
                | Damage
                | Respawn
                | Throw
                | Touch
                | Spawn
        )
}

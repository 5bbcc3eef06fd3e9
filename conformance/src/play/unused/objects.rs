//! Keys, flags and names of a case's `objects` that do nothing.

use std::collections::BTreeSet;

use strafekit_core::{Entity, EntityClass, Value};

use crate::format::{InlineWorld, Profile, SceneWorld, is_object_key, profile};
use crate::play::Trial;
use crate::source::{Error, JobWarnings};

/// The keys whose value is the name of another object.
const NAMING_KEYS: [&str; 5] = [
    "target",
    "killtarget",
    "master",
    "netname",
    "m_isznewtarget",
];
/// The classes that do nothing without a `target`.
const NEED_A_TARGET: [&str; 3] = ["trigger_teleport", "target_teleporter", "func_train"];

/// Only for a trial without mods, since a mod can give any key or name a meaning.
pub(in crate::play) fn check_objects(trial: &Trial, warnings: &mut JobWarnings) {
    let SceneWorld::Inline(world) = &trial.scene.world else {
        return;
    };
    let engine = profile(trial.engine());
    let is_defrag = trial.cvar("g_defrag") == Some(Value::Flag(true));
    for (object, location) in world.objects.iter().zip(&world.object_locations) {
        let class = object.class();
        // Its keys were checked as it was read.
        if EntityClass::find(&trial.ruleset.description().entity_classes, class).is_some() {
            continue;
        }
        if let Some(what) = (engine.unsupported)(object) {
            warnings.at(location, format!("not simulated of this {class}: {what}"));
            continue;
        }
        let ignored = ignored_parts(object, engine, is_defrag);
        if !ignored.is_empty() {
            warnings.at(
                location,
                format!("a {class} ignores {}", ignored.join(", ")),
            );
        } else if NEED_A_TARGET.contains(&class) && object.get("target").is_none() {
            warnings.at(location, format!("this {class} needs a `target`"));
        }
        for unknown in unknown_names(object, world, engine) {
            warnings.at(location, format!("this {class} has no target: {unknown}"));
        }
    }
}

fn ignored_parts(object: &Entity, engine: &Profile, is_defrag: bool) -> Vec<String> {
    let rows = || {
        engine
            .object_keys
            .iter()
            .filter(|row| row.is_for(object.class()))
    };
    let is_read = |key: &str| {
        let key = if is_numbered_target(key) {
            "target##"
        } else {
            key
        };
        rows().any(|row| row.keys.contains(&key))
    };
    let keys = object.keys.iter().map(|(key, _)| key);
    let keys = keys.filter(|key| !is_read(key) && !is_scheduled(object, key));
    let mut ignored: Vec<_> = keys.map(|key| format!("`{key}`")).collect();

    let flags: i32 = object
        .get("spawnflags")
        .and_then(|it| it.parse().ok())
        .unwrap_or(0);
    for flag in (0..i32::BITS)
        .map(|bit| 1 << bit)
        .filter(|flag| flags & flag != 0)
    {
        let in_defrag = rows().any(|row| row.defrag_flags & flag != 0);
        match (
            is_defrag,
            rows().any(|row| row.flags & flag != 0),
            in_defrag,
        ) {
            (false, true, _) | (true, _, true) => {}
            (false, false, true) => ignored.push(format!("flag {flag} without `g_defrag: 1`")),
            _ => ignored.push(format!("flag {flag}")),
        }
    }
    ignored
}

fn unknown_names(object: &Entity, world: &InlineWorld, engine: &Profile) -> Vec<Error> {
    // A server's plugin knows a kz timer's buttons by their targets, which need not exist.
    if object.class() == "func_button" && (engine.timer_role)(object).is_some() {
        return Vec::new();
    }
    let names: BTreeSet<_> = world
        .objects
        .iter()
        .filter_map(|it| it.get("targetname"))
        .collect();
    let named = object.keys.iter().filter_map(|(key, value)| match &**key {
        key if NAMING_KEYS.contains(&key) => Some(&**value),
        "message" if object.class() == "path_corner" => Some(&**value),
        // `SECONDS:NAME`, or the name alone.
        key if is_numbered_target(key) => value.rsplit(':').next(),
        // `NAME#2` fires a name for a second time.
        key if is_scheduled(object, key) => key.split('#').next(),
        _ => None,
    });
    let unknown = named.filter(|it| !names.iter().any(|name| (engine.is_same_name)(name, it)));
    unknown
        .map(|name| Error::unknown("targetname", name, &names))
        .collect()
}

fn is_numbered_target(key: &str) -> bool {
    key.strip_prefix("target")
        .is_some_and(|number| number.parse::<u8>().is_ok())
}

/// Whether a key is one of the names under a `multi_manager`'s `fires`.
fn is_scheduled(object: &Entity, key: &str) -> bool {
    object.class() == "multi_manager" && key != "classname" && !is_object_key(key)
}

//! What a hook can read of the level: its clock, and its entities' keys.

use rhai::{INT, ImmutableString, Map, NativeCallContext as Caller};
use strafekit_core::stage::NO_ENTITY;
use strafekit_core::{Bounds, Engine, Entity, Vec3};

use super::Builder;
use crate::call::{Call, spend};
use crate::declare::Declarations;
use crate::entities::MapEntities;
use crate::value::{RhaiResult, finite, finite_vector};

/// How many entities a search passes for one operation of the script's work.
const SEARCHED_PER_OPERATION: usize = 16;

pub(super) fn add(library: &mut Builder) {
    library.function(
        "clock_ms() -> int",
        "The level's clock at the end of this tick, in milliseconds. GoldSrc's starts at 1000.",
        || {
            let untold = || "this ruleset does not tell mods its clock".to_owned();
            Call::with(|call| call.site.clock_ms().ok_or_else(untold))
        },
    );
    library.function(
        "entity(class: String, body: String, keys: Map, help: String)",
        "Declares a class of entity. Its body is `trigger`, `solid`, `button` or `point`, and `keys` \
         has the default of each of its keys, as in `#{ power: 400 }`.",
        |caller: Caller, name: &str, body: &str, keys: Map, help: &str| {
            Declarations::add(|all| all.entity(name, body, &keys, help, caller.call_position()))
        },
    );
    library.function(
        "entity_is(entity: int, class: String) -> bool",
        "Whether an entity is of that class, which is a mod's or one that an engine simulates.",
        |entity: INT, class: &str| read(entity, |it, _| it.class().eq_ignore_ascii_case(class)),
    );
    library.function(
        "entity_low(entity: int) -> Vec3",
        "The low corner of the box round its brushes, where the map puts them. Without brushes, its origin.",
        |entity: INT| -> RhaiResult<Vec3> { Ok(finite_vector(box_of(entity)?.min)?) },
    );
    library.function(
        "entity_high(entity: int) -> Vec3",
        "The high corner of that box.",
        |entity: INT| -> RhaiResult<Vec3> { Ok(finite_vector(box_of(entity)?.max)?) },
    );
    library.function(
        "entity_class(entity: int) -> String",
        "The class of an entity such as `stage.entity`. The entity -1 is none, and has no keys.",
        |entity: INT| read(entity, |it, _| ImmutableString::from(it.class())),
    );
    library.function(
        "entity_key(entity: int, key: String) -> String",
        "A key's value as the map has it, or an empty string.",
        |entity: INT, key: &str| {
            read(entity, |it, _| {
                ImmutableString::from(it.get(key).unwrap_or_default())
            })
        },
    );
    library.function(
        "entity_number(entity: int, key: String) -> float",
        "The same as the engine reads a number, or 0.",
        |entity: INT, key: &str| -> RhaiResult<f32> {
            Ok(finite(read(entity, |it, engine| it.number(key, engine))?)?)
        },
    );
    library.function(
        "entity_vector(entity: int, key: String) -> Vec3",
        "The same for three numbers, such as `origin`.",
        |entity: INT, key: &str| -> RhaiResult<Vec3> {
            Ok(finite_vector(read(entity, |it, engine| {
                it.vector(key, engine)
            })?)?)
        },
    );
    library.function(
        "entity_has_flag(entity: int, flag: int) -> bool",
        "Whether its `spawnflags` include that one, such as 512.",
        |entity: INT, flag: INT| read(entity, |it, engine| it.has_flag(flag as i32, engine)),
    );
    library.function(
        "find_entity(name: String) -> int",
        "The first entity with that `targetname`, or -1.",
        find,
    );
}

fn read<T>(entity: INT, reader: impl FnOnce(&Entity, Engine) -> T) -> RhaiResult<T> {
    Call::with(|call| {
        let MapEntities { list, engine, .. } = call.entities;
        if entity == INT::from(NO_ENTITY) {
            return Ok(reader(&Entity::default(), *engine));
        }
        let found = usize::try_from(entity).ok().and_then(|at| list.get(at));
        let found = found.ok_or_else(|| format!("there is no entity {entity}"))?;
        Ok(reader(found, *engine))
    })
}

fn box_of(entity: INT) -> RhaiResult<Bounds> {
    Call::with(|call| {
        let found = usize::try_from(entity)
            .ok()
            .and_then(|at| call.entities.boxes.get(at));
        found
            .copied()
            .ok_or_else(|| format!("there is no entity {entity}"))
    })
}

fn find(name: &str) -> RhaiResult<INT> {
    Call::with(|call| {
        let list = &call.entities.list;
        spend((list.len() / SEARCHED_PER_OPERATION) as u32);
        let is_named = |it: &Entity| !name.is_empty() && it.get("targetname") == Some(name);
        let found = list.iter().position(is_named);
        Ok(found.map_or(NO_ENTITY.into(), |at| at as INT))
    })
}

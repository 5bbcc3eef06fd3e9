//! What can be said of a map's entities without spawning them.

use glam::Vec3;

use super::classes::{LADDER_SKIN, reader};
use super::keys::Keys;
use crate::Entity;

/// How far above a spawn point the game puts the player's origin, in units.
const SPAWN_LIFT: f32 = 1.0;
/// The bits of a `damagetype` whose damage goes on after the touch, such as poison.
const LASTING_DAMAGE: i32 = 0xff << 15;

/// Brush entities that neither block nor act on a player's movement.
const ZONES: &[&str] = &[
    "env_bubbles",
    "func_bomb_target",
    "func_buyzone",
    "func_escapezone",
    "func_hostage_rescue",
    "func_monsterclip",
    "func_rain",
    "func_snow",
    "func_vip_safetyzone",
    "trigger_autosave",
    "trigger_cdaudio",
    "trigger_changelevel",
    "trigger_monsterjump",
    "trigger_transition",
];

/// Where a player can start, in the order of the entity text: the origin as the game places it, and
/// the yaw in degrees.
#[must_use]
pub fn spawn_points(entities: &[Entity]) -> Vec<(Vec3, f32)> {
    let is_point = |entity: &&Entity| {
        let class = entity.class();
        class == "info_player_start" || class == "info_player_deathmatch"
    };
    let points = entities.iter().filter(is_point).map(Keys::new);
    let spawned = points.filter(|keys| keys.is_spawned());
    spawned
        .map(|keys| {
            (
                keys.vector("origin") + Vec3::Z * SPAWN_LIFT,
                keys.angles().y,
            )
        })
        .collect()
}

/// What is not simulated of an entity that bears on movement, such as `its movement` or `flag 32
/// (hurts on touch)`. `None` for one that is simulated whole, or is only decoration.
#[must_use]
pub fn unsupported(entity: &Entity) -> Option<String> {
    let keys = Keys::new(entity);
    if !keys.is_spawned() {
        return None;
    }
    let lack = unsupported_class(keys).or_else(|| unsupported_key(keys));
    lack.map(str::to_owned)
}

fn unsupported_class(keys: Keys) -> Option<&'static str> {
    let class = keys.entity.class();
    Some(match class {
        "func_pendulum" | "func_platrot" | "func_pushable" | "func_rot_button"
        | "func_tracktrain" | "func_vehicle" | "momentary_door" => "its movement",
        "func_healthcharger" | "item_healthkit" => "its healing",
        "env_explosion" | "game_player_hurt" => "its damage",
        "env_beam" | "env_laser" if keys.number("damage") != 0.0 => "its damage",
        "armoury_entity" | "game_player_equip" | "player_weaponstrip" => {
            "its change of weapon, and so of the speed cap"
        }
        "item_longjump" => "picking it up",
        "game_team_master" | "trigger_counter" => "the whole class",
        "cycler" | "hostage_entity" | "monstermaker" => "its body",
        _ if class.starts_with("monster_") && !class.ends_with("_dead") => "its body",
        _ if ZONES.contains(&class) || reader(class).is_some() => {
            return None;
        }
        _ if keys.entity.model().is_some() => "the whole class",
        _ => return None,
    })
}

fn unsupported_key(keys: Keys) -> Option<&'static str> {
    let class = keys.entity.class();
    let is_door = matches!(class, "func_door" | "func_door_rotating" | "func_water");
    let needs_model = class.starts_with("func_") && reader(class).is_some();
    let spins = keys.vector("avelocity") != Vec3::ZERO;
    Some(match class {
        _ if needs_model && keys.entity.model().is_none() => "its body, which is no brush model",
        "multi_manager" if keys.has_flag(1) => "flag 1 (runs more than once at a time)",
        "func_door_rotating" if keys.has_flag(1) => "flag 1 (starts open)",
        "func_rotating" if keys.has_flag(32) => "flag 32 (hurts on touch)",
        "func_breakable" if keys.has_flag(4) => "flag 4 (breaks when stood on)",
        "func_breakable" if keys.whole("explodemagnitude") > 0 => "`explodemagnitude`",
        "func_train" if keys.text("target").is_none() => "where it starts without a `target`",
        "func_train" | "func_rotating" | "func_plat" if spins => "`avelocity`",
        "trigger_hurt" if keys.whole("damagetype") & LASTING_DAMAGE != 0 => {
            "`damagetype` (lasting damage)"
        }
        "func_door" | "func_water" if keys.whole("skin") == LADDER_SKIN => {
            "climbing it once it has moved"
        }
        _ if is_door && keys.whole("healthvalue") != 0 => "`healthvalue`",
        _ => return None,
    })
}

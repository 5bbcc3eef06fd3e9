//! What a map's entities say before any is spawned.

use glam::Vec3;

use super::classes::{self, Class};
use super::keys::Keys;
use super::shooters;
use crate::{Entity, Setup, Weapon};

/// How far above a spawn point a player is placed, in units.
pub const SPAWN_LIFT: f32 = 9.0;

/// An unknown class that begins so was meant to act on players, in some other mod.
const ACTIVE_PREFIXES: [&str; 8] = [
    "ammo_",
    "func_",
    "holdable_",
    "item_",
    "shooter_",
    "target_",
    "trigger_",
    "weapon_",
];

/// Where a free-for-all game can place a player, in the map's order: the origin, and the yaw in
/// degrees.
#[must_use]
pub fn spawn_points(entities: &[Entity]) -> Vec<(Vec3, f32)> {
    let points = entities.iter().map(Keys).filter(|keys| {
        is_spawn_point(keys.0) && !keys.is_set("notq3a") && !keys.excludes_free_for_all()
    });
    let place = |keys: Keys| (keys.origin() + Vec3::Z * SPAWN_LIFT, keys.angles().y);
    points.map(place).collect()
}

/// What of an entity bears on movement and is not simulated: its class, a key or a flag. `None` if
/// it is simulated whole, or is only decoration.
#[must_use]
pub fn unsupported(entity: &Entity) -> Option<String> {
    let (name, keys) = (entity.class(), Keys(entity));
    let key = |key| entity.get(key).map(|_| format!("the key `{key}`"));
    let whole_class = || "the class".to_owned();
    let Some(class) = Class::named(name) else {
        let is_active = ACTIVE_PREFIXES.iter().any(|it| name.starts_with(it));
        return (is_active && !classes::is_compiler_only(name)).then(whole_class);
    };
    match class {
        Class::Marker if name == "target_laser" => Some(whole_class()),
        Class::Item(_) if name.starts_with("holdable_") => Some("its use, once taken".to_owned()),
        Class::Item(_) => key("team"),
        // When one of these is used, the game moves it as if it were a door.
        Class::Bobbing | Class::Pendulum | Class::Rotating | Class::Static | Class::Train => {
            key("targetname")
        }
        Class::MultiManager => key("random").or_else(|| key("count")),
        Class::Shooter(Weapon::Bfg) if keys.has_flag(shooters::LEADS) => {
            Some("the flags 2 and 4".to_owned())
        }
        _ => None,
    }
}

/// Whether entities were listed by hand, and are no compiled map's.
pub fn is_hand_listed(entities: &[Entity]) -> bool {
    entities
        .first()
        .is_some_and(|it| it.class() != "worldspawn")
}

/// The gravity that a compiled map asks for.
pub fn map_gravity(entities: &[Entity]) -> Option<f32> {
    let world = entities.first().filter(|_| !is_hand_listed(entities))?;
    Keys(world).number("gravity").filter(|it| it.is_finite())
}

/// Whether a game needs more than doors, buttons, items and triggers in a level that is ready at
/// clock 0. A ruleset that lacks the rest can refuse such a game by this.
#[must_use]
pub fn needs_whole_level(setup: &Setup) -> bool {
    // A few classes out of a map bring whatever they target, and that need only mark a place.
    let is_meant = |class: Class| class.is_solid() || is_hand_listed(setup.entities);
    let mut classes = setup
        .entities
        .iter()
        .filter_map(|it| Class::named(it.class()));
    setup.start.clock_ms != 0
        || is_whole_map(setup.entities)
        || classes.any(|class| class.is_beyond_basics() && is_meant(class))
}

/// Whether a compiled map's entities are all there, and not only those of a few classes. The game
/// runs no map without a spawn point, and no other entity brings one that has no name.
pub fn is_whole_map(entities: &[Entity]) -> bool {
    let is_no_target = |it: &Entity| is_spawn_point(it) && it.get("targetname").is_none();
    !is_hand_listed(entities) && entities.iter().any(is_no_target)
}

/// Whether any entity is one of DeFRaG's own, or keeps a score.
pub fn has_defrag_classes(entities: &[Entity]) -> bool {
    let mut names = entities.iter().map(Entity::class);
    names.any(|name| classes::is_defrag_only(name) || name == "target_score")
}

fn is_spawn_point(entity: &Entity) -> bool {
    let name = entity.class();
    !classes::is_compiler_only(name) && matches!(Class::named(name), Some(Class::SpawnPoint))
}

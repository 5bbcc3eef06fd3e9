//! Parts of a world and a start that do nothing, or that keep the player from moving.

use std::collections::BTreeSet;

use strafekit_core::{Entity, EntityBody, EntityClass, Sweep, Value};

use crate::format::{MapWorld, SceneWorld, Suite, profile};
use crate::play::Trial;
use crate::source::{Error, JobWarnings, printable_line};

pub(super) fn check(trial: &Trial, suite: &Suite, warnings: &mut JobWarnings) {
    check_start(trial, warnings);
    if let SceneWorld::Map(map) = &trial.scene.world {
        check_map_name(map, suite, warnings);
        check_classes(map, trial, warnings);
        check_spawned(map, trial, warnings);
        check_added_classes(map, trial, warnings);
    }
}

fn check_start(trial: &Trial, warnings: &mut JobWarnings) {
    let (scene, engine) = (&trial.scene, profile(trial.engine()));
    let location = |player: usize| scene.origins.get(player).cloned().unwrap_or_default();
    for name in scene.start.ignored_by(trial.engine()) {
        warnings.at(
            &location(0),
            format!("{} ignores the start's `{name}`", engine.name),
        );
    }
    let targets = scene.start.targets.iter().map(|it| (it.origin, false));
    let players = [(scene.start.origin, scene.start.ducked)]
        .into_iter()
        .chain(targets);
    let mut world = trial.level.world();
    for (player, (origin, ducked)) in players.enumerate() {
        let mut sweep = Sweep::new(origin, origin, engine.player_box(ducked));
        sweep.curves = false;
        let height = engine.rest_height(ducked);
        let message = match (world.sweep(&sweep).start_solid, player, scene.starts_stuck) {
            (true, 0, false) => format!(
                "the player starts inside a solid (at rest the origin is {height} above the floor); \
                 `stuck: true` in `start` says that this is meant"
            ),
            (false, 0, true) => {
                "the start says `stuck`, but the player is not inside a solid".to_owned()
            }
            (true, target @ 1.., _) => format!("target {target} starts inside a solid"),
            _ => continue,
        };
        warnings.at(&location(player), message);
    }
}

fn check_map_name(map: &MapWorld, suite: &Suite, warnings: &mut JobWarnings) {
    let name = &map.name.text;
    if map.beside_case.exists() || suite.map(name).is_none() {
        return;
    }
    let own = map.beside_case.folder().join(&format!("{name}.bsp"));
    if own.exists() && !suite.holds(&own) {
        warnings.at(
            &map.name.location,
            format!("`{name}` is the shipped map; write `{name}.bsp` for {own}"),
        );
    } else if name.contains('.') {
        warnings.at(
            &map.name.location,
            format!(
                "there is no {}, so the shipped map of that name is used",
                map.beside_case
            ),
        );
    }
}

fn check_classes(map: &MapWorld, trial: &Trial, warnings: &mut JobWarnings) {
    let (all, mut known) = (trial.level.entities(), (profile(trial.engine()).classes)());
    let added = &trial.ruleset.description().entity_classes;
    known.extend(added.iter().map(|it| &*it.name));
    let present: BTreeSet<_> = all.iter().map(Entity::class).collect();
    let left_out: Vec<_> = present
        .iter()
        .copied()
        .filter(|class| {
            (known.contains(class) && acts_by_itself(class))
                || EntityClass::find(added, class).is_some()
        })
        .collect();
    if !map.lists_entities && !left_out.is_empty() {
        let classes = left_out.join(", ");
        warnings.at(&map.name.location, format!("the map's entities are left out ({classes}); list them under `entities`, or write `entities: []`"));
    }
    for written in &map.classes {
        let class = &*written.text.to_lowercase();
        let is_it = |other: &&str| other.eq_ignore_ascii_case(class);
        if class != "all" && !present.iter().any(is_it) {
            warnings.at(&written.location, format!("the map has no {class}"));
        } else if class != "all" && !known.iter().any(is_it) {
            warnings.at(
                &written.location,
                format!("{class} is not simulated, so it is left out"),
            );
        }
    }
}

/// One warning for all that the spawned entities would do in the game, and do not do here.
fn check_spawned(map: &MapWorld, trial: &Trial, warnings: &mut JobWarnings) {
    let added = &trial.ruleset.description().entity_classes;
    let lack = |entity: &Entity| {
        let what = (profile(trial.engine()).unsupported)(entity);
        let what = what.filter(|_| EntityClass::find(added, entity.class()).is_none())?;
        Some(printable_line(&format!("{} ({what})", entity.class())))
    };
    let lacks: BTreeSet<_> = trial.entities.iter().filter_map(lack).collect();
    if let Some(listed) = map.classes.first().filter(|_| !lacks.is_empty()) {
        let lacks = Vec::from_iter(lacks).join(", ");
        warnings.at(
            &listed.location,
            format!("not simulated: {lacks}; `except` leaves a class out"),
        );
    }
    let is_timer = |entity| (profile(trial.engine()).timer_role)(entity).is_some();
    if trial.cvar("g_defrag") == Some(Value::Flag(false)) && trial.entities.iter().any(is_timer) {
        warnings.at(
            &map.name.location,
            "DeFRaG's entities, such as the map's timer, need `g_defrag: 1`",
        );
    }
}

/// Warns of what a map's entities of scripts' classes have that those classes do not read.
fn check_added_classes(map: &MapWorld, trial: &Trial, warnings: &mut JobWarnings) {
    let mut doubts = BTreeSet::new();
    for entity in &trial.entities {
        let Some(class) =
            EntityClass::find(&trial.ruleset.description().entity_classes, entity.class())
        else {
            continue;
        };
        let name = &class.name;
        if class.body != EntityBody::Point && entity.model().is_none() {
            doubts.insert(format!(
                "a {name} of the map has no brushes, so nothing can touch it"
            ));
        }
        // Keys that begin with `_` are for the map's compiler.
        let keys = entity.keys.iter().map(|(key, _)| key.to_lowercase());
        for key in keys.filter(|key| !key.starts_with('_') && key != "classname" && key != "model")
        {
            if class.key_names().all(|known| known != key) {
                let unknown = Error::unknown("key", &key, class.key_names());
                doubts.insert(format!("a {name} of the map has an {unknown}"));
            }
        }
    }
    for doubt in doubts {
        warnings.at(&map.name.location, printable_line(&doubt));
    }
}

/// Whether a class blocks, moves or triggers, and does not only wait to be fired or aimed at.
fn acts_by_itself(class: &str) -> bool {
    ["func_", "trigger_", "weapon_", "item_", "ammo_"]
        .iter()
        .any(|start| class.starts_with(start))
}

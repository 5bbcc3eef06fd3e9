//! The `world` of an imported demo's case.

use std::fmt::Write;
use std::path::Path;

use strafekit_core::{Engine, Level};

use crate::format::demo::Demo;
use crate::format::{SceneWorld, Suite, profile, read_world};
use crate::source::yaml::{Node, scalar};
use crate::source::{Error, Place, Result, limits, relative};

/// Only a Quake 3 world with an object has the columns of the powerups.
const POWERUP_MARK: &str = "  objects: # Any object gives the state its powerup columns.
    - { class: target_position, origin: [0, 0, 0] }\n";

/// Where a demo's world comes from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Surroundings {
    /// Nowhere, so only free flight can be compared.
    Unknown,
    /// A compiled map, with its entities.
    Map(Place),
    /// The `world` of a case file, which needs no other key.
    Case(Place),
}

impl Surroundings {
    /// The `world` key of the case that is to be at `path`.
    pub(super) fn text(&self, demo: &Demo, suite: &Suite, path: &Path) -> Result<String> {
        let mut frames = demo.frames.iter();
        let has_powerups = frames.any(|frame| frame.quake3.haste || frame.quake3.quad);
        let mark = if has_powerups { POWERUP_MARK } else { "" };
        let keys = match self {
            Self::Unknown => format!("  brushes: []\n{mark}"),
            Self::Map(map) => {
                let map = &map.map_file()?;
                let level = Level::from_bsp(demo.engine, &map.bytes(limits::DATA_BYTES)?);
                let level = level.map_err(|error| Error::from(error).in_file(map))?;
                let name = map_name(map, suite, path)?;
                let lethal = lethal_classes(&level, demo.engine);
                map_keys(&name, "all", &lethal)
            }
            Self::Case(case) => {
                let tree = Node::read(case)?;
                let world = tree.get("world");
                if world.is_none() && tree.get("ruleset").is_none() {
                    return Err(tree.error("this is no case: it has no `world` or `ruleset`"));
                }
                let read = read_world(world, case, demo.engine)?;
                let has_no_objects =
                    matches!(&read, SceneWorld::Inline(it) if it.objects.is_empty());
                scene_keys(&read, world, suite, path)? + if has_no_objects { mark } else { "" }
            }
        };
        Ok(under_its_key(keys))
    }
}

/// The `world` key that gives the case at `path` a map with all its entities.
pub(crate) fn of_whole_map(map: &Place, suite: &Suite, path: &Path) -> Result<String> {
    let keys = map_keys(&map_name(map, suite, path)?, "all", &[]);
    Ok(under_its_key(keys))
}

/// The `world` key that gives the case at `path` another case's world, which is `written` so.
pub(crate) fn of_scene(
    world: &SceneWorld,
    written: Option<&Node>,
    suite: &Suite,
    path: &Path,
) -> Result<String> {
    scene_keys(world, written, suite, path).map(under_its_key)
}

fn under_its_key(keys: String) -> String {
    match keys.is_empty() {
        true => keys,
        false => format!("world:\n{keys}"),
    }
}

fn scene_keys(
    world: &SceneWorld,
    written: Option<&Node>,
    suite: &Suite,
    path: &Path,
) -> Result<String> {
    Ok(match world {
        SceneWorld::Map(map) => {
            let [classes, except] = [&map.classes, &map.except]
                .map(|list| Vec::from_iter(list.iter().map(|it| &*it.text)));
            let name = map_name(&map.locate(suite)?, suite, path)?;
            match map.lists_entities {
                true => map_keys(&name, &list(&classes), &except),
                false => format!("  map: {}\n", scalar(&name)),
            }
        }
        SceneWorld::Inline(inline) if inline.objects.is_empty() => copied(written, &["brushes"]),
        SceneWorld::Inline(_) => copied(written, &["brushes", "objects"]),
    })
}

/// The classes in a map that kill even a god. Health is not replayed, so a replay that died would
/// stay dead, however the player went on.
fn lethal_classes(level: &Level, engine: Engine) -> Vec<&'static str> {
    let is_in_map = |class: &&str| level.entities().iter().any(|it| it.class() == *class);
    let lethal = profile(engine).lethal_classes.iter().copied();
    lethal.filter(is_in_map).collect()
}

fn map_keys(name: &str, entities: &str, except: &[&str]) -> String {
    let mut text = format!("  map: {}\n  entities: {entities}\n", scalar(name));
    if !except.is_empty() {
        _ = writeln!(text, "  except: {}", list(except));
    }
    text
}

fn list(words: &[&str]) -> String {
    let words: Vec<_> = words.iter().map(|word| scalar(word)).collect();
    format!("[{}]", words.join(", "))
}

/// A map as the case at `path` names it: a shipped one bare, and any other by the way there.
fn map_name(map: &Place, suite: &Suite, path: &Path) -> Result<String> {
    let stem = map.path().file_stem().unwrap_or_default().to_string_lossy();
    let shipped = suite.map(&stem).map(|shipped| shipped.identity());
    if shipped == Some(map.identity()) {
        return Ok(stem.into_owned());
    }
    let case = std::path::absolute(path)?;
    let folder = Place::on_disk(case).folder().identity();
    Ok(relative(&map.identity(), &folder))
}

/// Those of a world's lists, an item a line.
fn copied(world: Option<&Node>, keys: &[&str]) -> String {
    let mut text = String::new();
    for key in keys {
        let Some(items) = world.and_then(|world| world.get(key)).map(Node::items) else {
            continue;
        };
        let empty = if items.is_empty() { " []" } else { "" };
        _ = writeln!(text, "  {key}:{empty}");
        for item in items {
            _ = writeln!(text, "    - {}", item.on_one_line(scalar, " "));
        }
    }
    text
}

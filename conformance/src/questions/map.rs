//! What a compiled map holds: where a player starts, what times a run, and what is not simulated.

use std::collections::{BTreeMap, HashMap};

use strafekit_core::{Engine, Entity, Kind, Level, Value, Vec3, World};

use crate::format::{TimerRole, profile};
use crate::source::{Error, Place, Result, limits, printable_line};

/// A compiled map's entities, as a reader wants them. Each text is one printable line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MapSummary {
    /// The name of its engine, as in a sentence.
    pub engine: &'static str,
    /// The player's origin and yaw at each, in the order that a case's `spawn` counts them.
    pub spawn_points: Vec<(Vec3, f32)>,
    /// What times a run: the starts, the checkpoints, and then the finishes.
    pub timer: Vec<TimerPart>,
    /// Its entities by class, in alphabetical order.
    pub classes: Vec<ClassSummary>,
}

/// An entity that starts, splits or ends a timed run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TimerPart {
    /// `start`, `checkpoint` or `finish`.
    pub role: &'static str,
    /// The class of what the player touches or presses, and the middle of it. There is none for a
    /// target that nothing fires.
    pub fired_by: Vec<(String, Vec3)>,
}

/// The entities of one class.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ClassSummary {
    /// The class.
    pub name: String,
    /// How many there are.
    pub count: usize,
    /// What bears on movement but is not simulated, each with the number of entities that have it.
    pub ignored: BTreeMap<String, usize>,
}

impl MapSummary {
    /// Reads a map of either engine, from its own file or from an archive.
    ///
    /// # Errors
    /// If the file cannot be read, or is no sound map.
    pub fn read(map: &Place) -> Result<Self> {
        let map = map.map_file()?;
        let bytes = map.bytes(limits::DATA_BYTES)?;
        let is_its_own = |engine: &&Engine| bytes.starts_with(profile(**engine).map_mark);
        let foreign = || Error::new("not a compiled map of Quake 3 or GoldSrc").in_file(&map);
        let engine = *Engine::ALL.iter().find(is_its_own).ok_or_else(foreign)?;
        let level = Level::from_bsp(engine, &bytes);
        let level = level.map_err(|error| Error::from(error).in_file(&map))?;
        Ok(Self {
            engine: profile(engine).name,
            spawn_points: (profile(engine).spawn_points)(level.entities()),
            timer: timer(engine, &level),
            classes: classes(engine, level.entities()),
        })
    }
}

fn classes(engine: Engine, entities: &[Entity]) -> Vec<ClassSummary> {
    let mut classes = BTreeMap::<_, ClassSummary>::new();
    for entity in entities {
        let class = classes.entry(entity.class()).or_default();
        class.name = printable_line(entity.class());
        class.count += 1;
        if let Some(what) = (profile(engine).unsupported)(entity) {
            *class.ignored.entry(printable_line(&what)).or_default() += 1;
        }
    }
    classes.into_values().collect()
}

fn timer(engine: Engine, level: &Level) -> Vec<TimerPart> {
    let world = level.world();
    let mut by_target = HashMap::<_, Vec<_>>::new();
    for entity in level.entities() {
        if let Some(target) = entity.get("target") {
            let sources = by_target.entry(target.to_lowercase()).or_default();
            sources.push(entity);
        }
    }
    let mut parts = Vec::new();
    for role in TimerRole::ALL {
        // Targets that share a name are fired together, so they are listed once.
        let mut by_target = by_target.clone();
        let has_role = |entity: &&Entity| (profile(engine).timer_role)(entity) == Some(*role);
        for entity in level.entities().iter().filter(has_role) {
            let sources = match (entity.model(), entity.get("targetname")) {
                (Some(_), _) => vec![entity],
                (None, Some(name)) => match by_target.get_mut(&name.to_lowercase()) {
                    Some(sources) if sources.is_empty() => continue,
                    sources => sources.map(std::mem::take).unwrap_or_default(),
                },
                (None, None) => Vec::new(),
            };
            let describe = |it: &Entity| (printable_line(it.class()), middle(it, &*world));
            parts.push(TimerPart {
                role: role.name(),
                fired_by: sources.into_iter().map(describe).collect(),
            });
        }
    }
    parts
}

/// The middle of an entity's brushes, or else its origin.
fn middle(entity: &Entity, world: &dyn World) -> Vec3 {
    let origin = match entity.get("origin").and_then(|it| Kind::Vector.parse(it)) {
        Some(Value::Vector(origin)) => origin,
        _ => Vec3::ZERO,
    };
    let bounds = entity.model().and_then(|model| world.model_bounds(model));
    origin + bounds.map_or(Vec3::ZERO, |bounds| bounds.centre())
}

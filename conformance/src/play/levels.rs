//! Turns a case's world into geometry and entities.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use strafekit_core::{Description, Engine, Entity, Level};

use crate::format::{ClassListAdds, MapWorld, SceneWorld, Suite, Written, profile};
use crate::source::{Error, Place, Result, limits};

type Loaded = Arc<OnceLock<Result<Level>>>;

/// The compiled maps read so far. Each is read once, however many cases and threads want it.
#[derive(Default)]
pub(super) struct Maps(Mutex<HashMap<(PathBuf, Engine), Loaded>>);

impl Maps {
    pub fn build(
        &self,
        world: &SceneWorld,
        ruleset: &Description,
        suite: &Suite,
    ) -> Result<(Level, Vec<Entity>)> {
        let engine = ruleset.engine;
        match world {
            SceneWorld::Inline(inline) => Ok((inline.level(engine)?, inline.objects.clone())),
            SceneWorld::Map(map) => {
                let level = self.load(&map.locate(suite)?, engine);
                let level = level.map_err(|error| map.name.blame(Error::new(error)))?;
                let entities = spawned(map, level.entities(), ruleset)?;
                Ok((level, entities))
            }
        }
    }

    fn load(&self, place: &Place, engine: Engine) -> Result<Level> {
        let mut maps = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = Arc::clone(maps.entry((place.identity(), engine)).or_default());
        drop(maps);
        let read = || {
            let level = Level::from_bsp(engine, &place.bytes(limits::DATA_BYTES)?);
            level.map_err(|error| Error::from(error).in_file(place))
        };
        slot.get_or_init(read).clone()
    }
}

/// The entities that a case asks for, in the map's order.
fn spawned(map: &MapWorld, all: &[Entity], ruleset: &Description) -> Result<Vec<Entity>> {
    let engine = ruleset.engine;
    let wants_all = matches!(&*map.classes, [only] if only.text.eq_ignore_ascii_case("all"));
    let listed = if wants_all { &[] } else { &*map.classes };
    let mut classes = (profile(engine).classes)();
    classes.extend(ruleset.entity_classes.iter().map(|it| &*it.name));
    let known = || classes.iter().copied().chain(all.iter().map(Entity::class));
    for written in listed.iter().chain(&map.except) {
        if !known().any(|known| known.eq_ignore_ascii_case(&written.text)) {
            let class = written.text.to_lowercase();
            return Err(written.blame(Error::unknown("class", &class, known())));
        }
    }
    let mut entities = match profile(engine).class_list_adds {
        _ if wants_all => all.to_vec(),
        ClassListAdds::PointEntities if map.lists_entities => {
            let is_wanted = |it: &&Entity| it.model().is_none() || is_among(it, listed);
            all.iter().filter(is_wanted).cloned().collect()
        }
        _ => with_targets(listed, all),
    };
    entities.retain(|entity| !is_among(entity, &map.except));
    Ok(entities)
}

fn is_among(entity: &Entity, classes: &[Written]) -> bool {
    let is_its_own = |class: &Written| class.text.eq_ignore_ascii_case(entity.class());
    classes.iter().any(is_its_own)
}

/// `worldspawn`, the entities of the listed classes, and all that those target.
fn with_targets(listed: &[Written], all: &[Entity]) -> Vec<Entity> {
    let mut by_name = HashMap::<_, Vec<_>>::new();
    for (index, entity) in all.iter().enumerate() {
        if let Some(name) = entity.get("targetname") {
            by_name.entry(name.to_lowercase()).or_default().push(index);
        }
    }
    let mut waiting: Vec<_> = (0..all.len())
        .filter(|&at| at == 0 || is_among(&all[at], listed))
        .collect();
    let mut wanted = vec![false; all.len()];
    while let Some(index) = waiting.pop() {
        wanted[index] = true;
        let target = all[index].get("target").map(str::to_lowercase);
        waiting.extend(
            target
                .and_then(|name| by_name.remove(&name))
                .unwrap_or_default(),
        );
    }
    let kept = all.iter().zip(wanted).filter(|&(_, wanted)| wanted);
    kept.map(|(entity, _)| entity.clone()).collect()
}

//! Turns a case's world into geometry and entities.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use strafekit_core::{Engine, Entity, Level};

use crate::format::{MapWorld, SceneWorld, Suite, profile};
use crate::source::{Error, Place, Result, limits};

type Loaded = Arc<OnceLock<Result<Level>>>;

/// The compiled maps read so far. Each is read once, however many cases and threads want it.
#[derive(Default)]
pub(super) struct Maps(Mutex<HashMap<(PathBuf, Engine), Loaded>>);

impl Maps {
    pub fn build(
        &self,
        world: &SceneWorld,
        engine: Engine,
        suite: &Suite,
    ) -> Result<(Level, Vec<Entity>)> {
        match world {
            SceneWorld::Inline(inline) => Ok((inline.level(engine)?, inline.objects.clone())),
            SceneWorld::Map(map) => {
                let level = self.load(&map.locate(suite)?, engine);
                let level = level.map_err(|error| map.name.blame(Error::new(error)))?;
                let entities = spawned(map, level.entities(), engine)?;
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

/// `worldspawn`, the entities of the listed classes and all that those target, in the map's order.
fn spawned(map: &MapWorld, all: &[Entity], engine: Engine) -> Result<Vec<Entity>> {
    if let [only] = &*map.classes
        && only.text.eq_ignore_ascii_case("all")
    {
        return Ok(all.to_vec());
    }
    let known = || {
        (profile(engine).classes)()
            .into_iter()
            .chain(all.iter().map(Entity::class))
    };
    let listed: Vec<_> = map
        .classes
        .iter()
        .map(|it| it.text.to_lowercase())
        .collect();
    for (class, written) in listed.iter().zip(&map.classes) {
        if !known().any(|known| known == class) {
            return Err(written.blame(Error::unknown("class", class, known())));
        }
    }
    let mut by_name = HashMap::<_, Vec<_>>::new();
    for (index, entity) in all.iter().enumerate() {
        if let Some(name) = entity.get("targetname") {
            by_name.entry(name.to_lowercase()).or_default().push(index);
        }
    }
    let is_listed = |entity: &Entity| listed.iter().any(|class| class == entity.class());
    let mut waiting: Vec<_> = (0..all.len())
        .filter(|&at| at == 0 || is_listed(&all[at]))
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
    Ok(kept.map(|(entity, _)| entity.clone()).collect())
}

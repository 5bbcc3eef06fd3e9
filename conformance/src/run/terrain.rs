//! Turns a case's world into geometry and entities.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use strafekit_core::{Engine, Entity, Level};

use crate::case::classes;
use crate::{Error, MapTerrain, Place, Result, Suite, Terrain, limits};

type Loaded = Arc<OnceLock<Result<Level>>>;

/// The compiled maps read so far. Each is read once, however many cases and threads want it.
#[derive(Default)]
pub(super) struct Maps(Mutex<HashMap<(PathBuf, Engine), Loaded>>);

impl Maps {
    pub fn build(
        &self,
        terrain: &Terrain,
        engine: Engine,
        suite: &Suite,
    ) -> Result<(Level, Vec<Entity>)> {
        match terrain {
            Terrain::Inline(inline) => {
                let level = Level::from_brushes(engine, &inline.brushes, &inline.models)?;
                Ok((level, inline.objects.clone()))
            }
            Terrain::Map(map) => {
                let level = self.load(&map.locate(suite)?, engine);
                let level = level.map_err(|error| map.spot.error(error))?;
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

impl MapTerrain {
    /// Its file: beside the case, or else in the suite.
    pub(crate) fn locate(&self, suite: &Suite) -> Result<Place> {
        if self.beside_case.exists() {
            return Ok(self.beside_case.clone());
        }
        let shipped = suite.map(&self.written);
        let missing = || {
            self.spot
                .error(format!("there is no map at {}", self.beside_case))
        };
        shipped.ok_or_else(missing)
    }
}

/// `worldspawn`, the entities of the listed classes and all that those target, in the map's order.
fn spawned(map: &MapTerrain, all: &[Entity], engine: Engine) -> Result<Vec<Entity>> {
    let known = || {
        classes(engine)
            .into_iter()
            .chain(all.iter().map(Entity::class))
    };
    for (class, spot) in map.classes.iter().zip(&map.class_spots) {
        if !known().any(|known| known == class) {
            return Err(spot.blame(Error::unknown("class", class, known())));
        }
    }
    let mut by_name = HashMap::<_, Vec<_>>::new();
    for (index, entity) in all.iter().enumerate() {
        if let Some(name) = entity.get("targetname") {
            by_name.entry(name.to_lowercase()).or_default().push(index);
        }
    }
    let is_listed = |entity: &Entity| map.classes.iter().any(|class| class == entity.class());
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

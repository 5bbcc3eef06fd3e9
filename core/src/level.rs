//! Either game's geometry with its entities, for tools that learn the game at run time.

use std::sync::Arc;

use crate::{Brush, Engine, Entity, Error, World, goldsrc, quake3};

/// A map of either engine. Clones share the geometry, so any number of simulations can use one.
#[derive(Clone)]
pub struct Level(Geometry);

#[derive(Clone)]
enum Geometry {
    Quake3(Arc<quake3::Map>),
    GoldSrc(Arc<goldsrc::Map>),
}

impl Level {
    /// Reads a compiled map.
    ///
    /// # Errors
    /// If the file is damaged, or is the other engine's.
    pub fn from_bsp(engine: Engine, bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self(match engine {
            Engine::Quake3 => Geometry::Quake3(quake3::Map::from_bsp(bytes)?.into()),
            Engine::GoldSrc => Geometry::GoldSrc(goldsrc::Map::from_bsp(bytes)?.into()),
        }))
    }

    /// Builds a level from the world's brushes and those of the models `*1`, `*2` and so on.
    ///
    /// # Errors
    /// If a brush is no valid solid, or there are too many.
    pub fn from_brushes(
        engine: Engine,
        world: &[Brush],
        models: &[Vec<Brush>],
    ) -> Result<Self, Error> {
        Ok(Self(match engine {
            Engine::Quake3 => Geometry::Quake3(quake3::Map::from_brushes(world, models)?.into()),
            Engine::GoldSrc => Geometry::GoldSrc(goldsrc::Map::from_brushes(world, models)?.into()),
        }))
    }

    /// Every entity of a compiled map, `worldspawn` first.
    #[must_use]
    pub fn entities(&self) -> &[Entity] {
        match &self.0 {
            Geometry::Quake3(map) => map.entities(),
            Geometry::GoldSrc(map) => map.entities(),
        }
    }

    /// A [`World`] over this geometry for one simulation, with empty caches of its own.
    #[must_use]
    pub fn world(&self) -> Box<dyn World + Send> {
        match &self.0 {
            Geometry::Quake3(map) => Box::new(quake3::Collider::new(Arc::clone(map))),
            Geometry::GoldSrc(map) => Box::new(goldsrc::Collider::new(Arc::clone(map))),
        }
    }
}

//! Either game's geometry with its entities, for tools that learn the game at run time.

use std::sync::Arc;

use crate::mesh::MeshCollider;
use crate::outline::{Body, Face};
use crate::{Brush, Engine, Entity, Error, Mesh, Model, Setup, World, goldsrc, quake3};

/// A map of either engine. Clones share the geometry, so any number of simulations can use one.
#[derive(Clone)]
pub struct Level {
    geometry: Geometry,
    meshes: Arc<[(Model, Mesh)]>,
}

#[derive(Clone)]
enum Geometry {
    Quake3(Arc<quake3::Map>),
    GoldSrc(Arc<goldsrc::Map>),
}

impl Level {
    fn of(geometry: Geometry) -> Self {
        let meshes = Arc::default();
        Self { geometry, meshes }
    }

    /// Reads a compiled map.
    ///
    /// # Errors
    /// If the file is damaged, or is the other engine's.
    pub fn from_bsp(engine: Engine, bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::of(match engine {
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
        Ok(Self::of(match engine {
            Engine::Quake3 => Geometry::Quake3(quake3::Map::from_brushes(world, models)?.into()),
            Engine::GoldSrc => Geometry::GoldSrc(goldsrc::Map::from_brushes(world, models)?.into()),
        }))
    }

    /// Builds a level from one triangle mesh, with a triangle for each three indices.
    ///
    /// # Errors
    /// As for [`Mesh::new`].
    pub fn from_mesh(
        engine: Engine,
        vertices: &[[f32; 3]],
        indices: &[u32],
    ) -> Result<Self, Error> {
        let mesh = Mesh::new(vertices, indices)?;
        Ok(Self::from_brushes(engine, &[], &[])?.with_mesh(Model::WORLD, mesh))
    }

    /// The level with a mesh added to the world or to another model, beside whatever that has.
    /// A model that the level lacks is made, as for a [platform](Entity::platform).
    #[must_use]
    pub fn with_mesh(self, model: Model, mesh: Mesh) -> Self {
        let meshes = self.meshes.iter().cloned().chain([(model, mesh)]).collect();
        Self { meshes, ..self }
    }

    /// Every entity of a compiled map, `worldspawn` first.
    #[must_use]
    pub fn entities(&self) -> &[Entity] {
        match &self.geometry {
            Geometry::Quake3(map) => map.entities(),
            Geometry::GoldSrc(map) => map.entities(),
        }
    }

    /// The faces of one of its models, to be drawn. Those of meshes are not among them.
    ///
    /// # Errors
    /// If finding them would take too long.
    #[doc(hidden)]
    pub fn faces(&self, model: Model) -> Result<Vec<Face>, Error> {
        match &self.geometry {
            Geometry::Quake3(map) => Ok(map.faces(model)),
            Geometry::GoldSrc(map) => map.faces(model),
        }
    }

    /// The bodies of a game's entities, to be drawn. The setup lists every cvar, set or not.
    ///
    /// # Errors
    /// If an entity cannot be spawned.
    #[doc(hidden)]
    pub fn bodies(&self, setup: &Setup) -> Result<Vec<Body>, Error> {
        match &self.geometry {
            Geometry::Quake3(_) => quake3::outline_bodies(&mut *self.world(), setup),
            Geometry::GoldSrc(_) => goldsrc::outline_bodies(&*self.world(), setup.entities),
        }
    }

    /// A [`World`] over this geometry for one simulation, with empty caches of its own.
    #[must_use]
    pub fn world(&self) -> Box<dyn World + Send> {
        let (engine, rest): (_, Box<dyn World + Send>) = match &self.geometry {
            Geometry::Quake3(map) => (
                Engine::Quake3,
                Box::new(quake3::Collider::new(Arc::clone(map))),
            ),
            Geometry::GoldSrc(map) => (
                Engine::GoldSrc,
                Box::new(goldsrc::Collider::new(Arc::clone(map))),
            ),
        };
        if self.meshes.is_empty() {
            return rest;
        }
        let meshes = Arc::clone(&self.meshes);
        Box::new(MeshCollider {
            rest,
            meshes,
            engine,
        })
    }
}

//! What players collide with, in a game's own units and axes.

use std::fmt;
use std::sync::{Arc, OnceLock};

use strafekit_core::{Brush, Contents, Entity, Mesh, Model, Plane, Surface, Vec3, World};
use strafekit_core::{Level as Geometry, check_world, goldsrc, quake3};

use crate::player::{origin_height, origin_over};
use crate::{Engine, Error, Result, Space};

/// What a box, a brush or a mesh is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Material {
    /// Stops everything.
    Solid,
    /// Solid, and under Quake 3 without friction.
    Slick,
    /// Stops players but no shots.
    PlayerClip,
    /// A harmless liquid.
    Water,
    /// A liquid that burns.
    Slime,
    /// A liquid that burns more.
    Lava,
}

impl Material {
    pub(crate) const ALL: [Self; 6] = [
        Self::Solid,
        Self::Slick,
        Self::PlayerClip,
        Self::Water,
        Self::Slime,
        Self::Lava,
    ];

    fn contents(self) -> Contents {
        match self {
            Self::Solid | Self::Slick => Contents::SOLID,
            Self::PlayerClip => Contents::PLAYER_CLIP,
            Self::Water => Contents::WATER,
            Self::Slime => Contents::SLIME,
            Self::Lava => Contents::LAVA,
        }
    }

    fn surface(self) -> Surface {
        match self {
            Self::Slick => Surface::SLICK,
            _ => Surface::empty(),
        }
    }
}

/// A compiled map, or boxes, brushes and meshes, with any platforms that the game moves.
///
/// Any number of games can share one, and a clone is cheap. A game keeps the level as it was when
/// the game began.
#[derive(Clone)]
pub struct Level(Arc<Parts>);

#[derive(Clone)]
struct Parts {
    name: String,
    space: Space,
    base: Base,
    meshes: Vec<(Model, Mesh)>,
    platforms: Vec<Entity>,
    /// All of that for each engine, once a game has asked for it.
    built: [OnceLock<Result<Geometry>>; 2],
}

type MakeWorld = dyn Fn() -> Box<dyn World + Send> + Send + Sync;

#[derive(Clone)]
enum Base {
    Brushes(Vec<Brush>),
    Compiled(Engine, Geometry),
    Own(Engine, Arc<MakeWorld>),
}

/// The corners of each triangle of a box. A corner's bits say whether x, y and z are the high ones.
#[rustfmt::skip]
const BOX_TRIANGLES: [u32; 36] = [
    0, 2, 4, 2, 6, 4,  1, 5, 3, 3, 5, 7,
    0, 4, 1, 1, 4, 5,  2, 3, 6, 3, 7, 6,
    0, 1, 2, 1, 3, 2,  4, 6, 5, 5, 6, 7,
];

impl Level {
    /// An empty level, which serves both engines. `name` is what errors call it.
    #[must_use]
    pub fn new(name: &str, space: Space) -> Self {
        Self::on(name, space, Base::Brushes(Vec::new()))
    }

    /// A compiled map of either engine, with its doors, triggers and items.
    ///
    /// # Errors
    /// If the file is damaged, or is no `.bsp` of Quake 3 or GoldSrc.
    pub fn from_bsp(name: &str, space: Space, bytes: &[u8]) -> Result<Self> {
        let engine = match bytes.starts_with(b"IBSP") {
            true => Engine::Quake3,
            false => Engine::GoldSrc,
        };
        let map = Geometry::from_bsp(engine, bytes)
            .map_err(|why| Error::Map(format!("{name}: {why}")))?;
        Ok(Self::on(name, space, Base::Compiled(engine, map)))
    }

    /// A level whose collision is the game's own. `make` gives each game a [`World`], which works in
    /// map units and keeps that engine's gap. [`check`](Self::check) it.
    pub fn from_world<W: World + Send + 'static>(
        name: &str,
        space: Space,
        engine: Engine,
        make: impl Fn() -> W + Send + Sync + 'static,
    ) -> Self {
        Self::on(
            name,
            space,
            Base::Own(engine, Arc::new(move || Box::new(make()))),
        )
    }

    fn on(name: &str, space: Space, base: Base) -> Self {
        Self(Arc::new(Parts {
            name: name.to_owned(),
            space,
            base,
            meshes: Vec::new(),
            platforms: Vec::new(),
            built: Default::default(),
        }))
    }

    /// Adds the box between two opposite corners.
    ///
    /// # Errors
    /// As for [`add_brush`](Self::add_brush).
    pub fn add_box(&mut self, from: [f32; 3], to: [f32; 3], material: Material) -> Result<()> {
        self.add_brush(from, to, &[], material)
    }

    /// Adds a convex solid: the box between two opposite corners, cut by some planes. A plane is its
    /// outward normal, of length 1, and then its distance from the origin.
    ///
    /// # Errors
    /// If a number is not finite, a normal has another length, or the level is a compiled map or the
    /// game's own world.
    pub fn add_brush(
        &mut self,
        from: [f32; 3],
        to: [f32; 3],
        planes: &[[f32; 4]],
        material: Material,
    ) -> Result<()> {
        let space = self.space();
        let (from, to) = (
            space.vector_in("a corner", from)?,
            space.vector_in("a corner", to)?,
        );
        let mut brush = Brush::cuboid(from.min(to), from.max(to));
        brush
            .planes
            .extend(planes.iter().map(|&[x, y, z, distance]| Plane {
                normal: space.direction_in([x, y, z]),
                distance: distance * space.scale,
            }));
        (brush.contents, brush.surface) = (material.contents(), material.surface());
        let Base::Brushes(brushes) = &mut self.edit()?.base else {
            return Err(Error::Unsupported(
                "a compiled map takes further meshes, but no boxes or brushes".to_owned(),
            ));
        };
        brush.checked_bounds(brushes.len())?;
        brushes.push(brush);
        Ok(())
    }

    /// Adds a triangle for each three indices. They stop players from both sides, so the mesh need
    /// not be closed, and its winding does not matter.
    ///
    /// # Errors
    /// If an index names no vertex, a vertex is not finite, the material is not solid or slick, or
    /// the level is the game's own world.
    pub fn add_mesh(
        &mut self,
        vertices: &[[f32; 3]],
        indices: &[u32],
        material: Material,
    ) -> Result<()> {
        if material.contents() != Contents::SOLID {
            return Err(Error::Value(
                "a mesh has no inside, so it can only be solid or slick".to_owned(),
            ));
        }
        let mesh = self
            .mesh(vertices, indices)?
            .with_surface(material.surface());
        self.edit()?.meshes.push((Model::WORLD, mesh));
        Ok(())
    }

    /// Adds a solid mesh that the game [moves](crate::Game::move_platform), and returns its number.
    /// Its vertices are measured from its `position`.
    ///
    /// # Errors
    /// As for [`add_mesh`](Self::add_mesh).
    pub fn add_platform(
        &mut self,
        position: [f32; 3],
        vertices: &[[f32; 3]],
        indices: &[u32],
    ) -> Result<usize> {
        let position = self.space().vector_in("a platform's position", position)?;
        let (mesh, model) = (self.mesh(vertices, indices)?, self.unused_model());
        let parts = self.edit()?;
        parts.meshes.push((model, mesh));
        parts.platforms.push(Entity::platform(model, position));
        Ok(parts.platforms.len() - 1)
    }

    /// Adds a platform that is the box between two corners, which are measured from its `position`.
    ///
    /// # Errors
    /// As for [`add_mesh`](Self::add_mesh).
    pub fn add_box_platform(
        &mut self,
        position: [f32; 3],
        from: [f32; 3],
        to: [f32; 3],
    ) -> Result<usize> {
        let corner = |bits: usize| [0, 1, 2].map(|axis| [from, to][bits >> axis & 1][axis]);
        self.add_platform(
            position,
            &std::array::from_fn::<_, 8, _>(corner),
            &BOX_TRIANGLES,
        )
    }

    fn mesh(&self, vertices: &[[f32; 3]], indices: &[u32]) -> Result<Mesh> {
        Mesh::new(
            &Vec::from_iter(vertices.iter().map(|&it| self.space().to_map(it))),
            indices,
        )
    }

    fn unused_model(&self) -> Model {
        let entities = self.map_entities().iter().chain(self.0.platforms.last());
        let mut number = 1 + entities
            .filter_map(|it| Some(it.model()?.0))
            .filter(|&it| it < u32::MAX / 2)
            .max()
            .unwrap_or(0);
        // A map can have a model that no entity uses.
        if let Base::Compiled(_, map) = &self.0.base {
            let world = map.world();
            while world.model_bounds(Model(number)).is_some() {
                number += 1;
            }
        }
        Model(number)
    }

    fn edit(&mut self) -> Result<&mut Parts> {
        if let Base::Own(..) = self.0.base {
            return Err(Error::Unsupported(
                "nothing can be added to a world of the game's own".to_owned(),
            ));
        }
        let parts = Arc::make_mut(&mut self.0);
        parts.built = Default::default();
        Ok(parts)
    }

    /// Tests that the level answers as that engine expects, from some places where a player's `feet`
    /// could be. This is for a [world of the game's own](Self::from_world).
    ///
    /// # Errors
    /// With the first rule that is broken, and what to mend. Its numbers are in map units.
    pub fn check(&self, engine: Engine, feet: &[[f32; 3]]) -> Result<()> {
        let origin = |&feet| {
            Ok(origin_over(
                self.space().vector_in("a place", feet)?,
                engine,
                false,
            ))
        };
        let places = feet.iter().map(origin).collect::<Result<Vec<_>>>()?;
        check_world(&mut *self.world(engine)?, engine, &places)
    }

    /// A compiled map's places for players to begin: the feet, and the yaw to look at.
    #[must_use]
    pub fn spawn_points(&self) -> Vec<([f32; 3], f32)> {
        let Base::Compiled(engine, map) = &self.0.base else {
            return Vec::new();
        };
        let points = match engine {
            Engine::Quake3 => quake3::spawn_points(map.entities()),
            Engine::GoldSrc => goldsrc::spawn_points(map.entities()),
        };
        let feet = |origin| {
            self.space()
                .vector_out(origin - Vec3::Z * origin_height(*engine, false))
        };
        points
            .into_iter()
            .map(|(origin, yaw)| (feet(origin), yaw))
            .collect()
    }

    /// What errors call it.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The units and axes of this level, and of every game in it.
    #[must_use]
    pub fn space(&self) -> Space {
        self.0.space
    }

    fn map_entities(&self) -> &[Entity] {
        match &self.0.base {
            Base::Compiled(_, map) => map.entities(),
            _ => &[],
        }
    }

    pub(crate) fn entities(&self) -> Vec<Entity> {
        [self.map_entities(), &self.0.platforms].concat()
    }

    pub(crate) fn world(&self, engine: Engine) -> Result<Box<dyn World + Send>> {
        let Parts {
            name,
            base,
            meshes,
            built,
            ..
        } = &*self.0;
        let with_meshes = |base| {
            meshes
                .iter()
                .cloned()
                .fold(base, |all: Geometry, (model, mesh)| {
                    all.with_mesh(model, mesh)
                })
        };
        let built = &built[engine as usize];
        let geometry = match base {
            Base::Compiled(own, _) | Base::Own(own, _) if *own != engine => {
                return Err(Error::Map(format!(
                    "{name} is a level for {own}, and this physics is of {engine}"
                )));
            }
            Base::Own(_, make) => return Ok(make()),
            Base::Compiled(_, map) => built.get_or_init(|| Ok(with_meshes(map.clone()))),
            Base::Brushes(brushes) => {
                built.get_or_init(|| Geometry::from_brushes(engine, brushes, &[]).map(with_meshes))
            }
        };
        geometry.as_ref().map(Geometry::world).map_err(Error::clone)
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Level")
            .field("name", &self.0.name)
            .field("space", &self.0.space)
            .finish_non_exhaustive()
    }
}

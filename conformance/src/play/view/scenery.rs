//! A trial's world, to be drawn: what the player collides with, swims in or sets off.

use serde::{Deserialize, Serialize};
use serde_json::json;
use strafekit_core::outline::{Body, Face, Role};
use strafekit_core::{Brush, Contents, Model, Setup, Surface, Vec3, World, named};

use super::{edges, pack};
use crate::format::SceneWorld;
use crate::play::Trial;
use crate::source::Result;

/// Coordinates are stored as whole numbers of these parts of a unit.
const STEPS_PER_UNIT: f32 = 64.0;
/// Among more inline brushes than this, telling a seam from a crease takes too long.
const MOST_PROBED_BRUSHES: usize = 2000;

named! {
    /// What a face is drawn as.
    enum Material {
        /// Anything in the way that is none of the others.
        Solid = "solid",
        /// It has no friction.
        Slick = "slick",
        /// A fall onto it does not hurt, or does not bounce.
        Cushion = "cushion",
        /// A door, lift or the like.
        Mover = "mover",
        /// It is in the way, and looks like open air.
        Sky = "sky",
        /// It stops only players.
        Clip = "clip",
        /// Water.
        Water = "water",
        /// Slime.
        Slime = "slime",
        /// Lava.
        Lava = "lava",
        /// A ladder.
        Ladder = "ladder",
        /// A jump pad or a push.
        Push = "push",
        /// A teleporter.
        Teleporter = "teleporter",
        /// It hurts.
        Hurt = "hurt",
        /// Any other trigger.
        Trigger = "trigger",
        /// The place of an item.
        Item = "item",
    }
}

/// A world as the viewer reads it. Any number of [`Replay`](super::Replay)s can share one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scenery {
    /// See [`name_of`](Self::name_of).
    pub name: String,
    /// Its faces, edges and bodies.
    pub packed: String,
}

impl Scenery {
    /// A word that is the same for trials in the same world, and is fit for a file's name. It is
    /// quick to find, where the scenery of a map takes some time.
    #[must_use]
    pub fn name_of(trial: &Trial) -> String {
        let geometry = match &trial.scene.world {
            SceneWorld::Inline(inline) => format!("{:?}", (&inline.brushes, &inline.models)),
            SceneWorld::Map(map) => format!("{:?}", map.beside_case.identity()),
        };
        let entities = Vec::from_iter(trial.entities.iter().map(|it| &it.keys));
        let bodies = format!("{:?}", bodies(trial).ok());
        pack::name_for("world", (geometry, entities, bodies))
    }

    /// The world of a trial.
    ///
    /// # Errors
    /// If an entity cannot be spawned, or a map is too intricate to draw.
    pub fn of(trial: &Trial) -> Result<Self> {
        let mut drawing = Drawing {
            trial,
            world: trial.level.world(),
            faces: Default::default(),
            corners: Default::default(),
            line_bodies: Vec::new(),
            line_ends: Default::default(),
        };
        let bodies = bodies(trial)?;
        drawing.add(0, Model::WORLD, None)?;
        for (body, number) in bodies.iter().zip(1..) {
            drawing.add(number, body.model.unwrap_or_default(), Some(body))?;
        }
        let describe = |body: &Body| {
            json!({
                "model": body.model.map(|model| model.0),
                "mover": body.mover,
                "origin": body.origin.to_array(),
                "angles": body.angles.to_array(),
                "isOff": body.is_off,
            })
        };
        let header = json!({
            "stepsPerUnit": STEPS_PER_UNIT,
            "materials": Material::NAMES,
            "bodies": Vec::from_iter(bodies.iter().map(describe)),
        });
        let mut arrays = Vec::from(drawing.faces);
        arrays.extend(drawing.corners);
        arrays.push(drawing.line_bodies);
        arrays.extend(drawing.line_ends);
        Ok(Self {
            name: Self::name_of(trial),
            packed: pack::pack(&header, &arrays)?,
        })
    }

    /// A classic script that gives it to the viewer under its name, with no server.
    #[must_use]
    pub fn script(&self) -> String {
        pack::script(&self.name, &self.packed)
    }
}

fn bodies(trial: &Trial) -> Result<Vec<Body>> {
    let declared = trial.ruleset.description().cvars.iter();
    let cvars = declared.filter_map(|cvar| Some((cvar.name.clone(), trial.cvar(&cvar.name)?)));
    let cvars = Vec::from_iter(cvars);
    let (classes, world) = (
        &trial.ruleset.description().entity_classes,
        trial.level.world(),
    );
    let spawned = |it| strafekit_scripts::entity_for_engine(it, classes, trial.engine(), &*world);
    let entities = Vec::from_iter(trial.entities.iter().map(spawned));
    let setup = Setup::new(&trial.scene.start).with_entities(&entities);
    Ok(trial.level.bodies(&setup.with_cvars(&cvars))?)
}

/// The arrays of a scenery. Body 0 is the world, and each body is in its own coordinates.
struct Drawing<'a> {
    trial: &'a Trial,
    world: Box<dyn World + Send>,
    /// Each face's body, material and number of corners.
    faces: [Vec<u32>; 3],
    /// The x, y and z of those corners.
    corners: [Vec<u32>; 3],
    line_bodies: Vec<u32>,
    /// The x, y and z of both ends of each line.
    line_ends: [Vec<u32>; 3],
}

impl Drawing<'_> {
    fn add(&mut self, number: u32, model: Model, body: Option<&Body>) -> Result<()> {
        let class = body.map_or("", |body| self.trial.entities[body.entity].class());
        for face in self.faces_of(model, body)? {
            let Some(material) = material(&face, body, class) else {
                continue;
            };
            let values = [number, material as u32, face.corners.len() as u32];
            push_each(&mut self.faces, values);
            for &corner in &face.corners {
                push_each(&mut self.corners, stored(corner));
            }
            for ends in self.lines_of(&face, material, model) {
                self.line_bodies.push(number);
                (ends.into_iter()).for_each(|end| push_each(&mut self.line_ends, stored(end)));
            }
        }
        Ok(())
    }

    /// Listed brushes are drawn as they are written, which a hull that is built of them forgets.
    fn faces_of(&self, model: Model, body: Option<&Body>) -> Result<Vec<Face>> {
        if let Some(Role::Item(bounds)) = body.map(|body| body.role) {
            return Ok(Brush::cuboid(bounds.min, bounds.max).faces());
        }
        let SceneWorld::Inline(inline) = &self.trial.scene.world else {
            return Ok(self.trial.level.faces(model)?);
        };
        let brushes = match (model.0 as usize).checked_sub(1) {
            Some(index) => inline.models.get(index).map_or(&[][..], Vec::as_slice),
            None => &inline.brushes,
        };
        Ok(brushes.iter().flat_map(Brush::faces).collect())
    }

    fn lines_of(&mut self, face: &Face, material: Material, model: Model) -> Vec<[Vec3; 2]> {
        use Material::*;
        let is_crowded = matches!(&self.trial.scene.world,
            SceneWorld::Inline(inline) if inline.brushes.len() > MOST_PROBED_BRUSHES);
        match material {
            Solid | Slick | Cushion | Mover if is_crowded => edges::all(face).collect(),
            Solid | Slick | Cushion | Mover => edges::creases(face, &mut *self.world, model),
            _ => Vec::new(),
        }
    }
}

fn push_each(arrays: &mut [Vec<u32>; 3], values: [u32; 3]) {
    for (array, value) in arrays.iter_mut().zip(values) {
        array.push(value);
    }
}

fn stored(point: Vec3) -> [u32; 3] {
    (point.to_array()).map(|part| ((part * STEPS_PER_UNIT).round() as i32).cast_unsigned())
}

/// `None` for a face that does nothing to a player.
fn material(face: &Face, body: Option<&Body>, class: &str) -> Option<Material> {
    let is_solid = face.contents.contains(Contents::SOLID);
    let cushions = Surface::NO_DAMAGE | Surface::NO_OVERBOUNCE;
    Some(match body.map_or(Role::Solid, |body| body.role) {
        Role::Liquid(contents) if is_solid => liquid(contents).unwrap_or(Material::Water),
        Role::Liquid(contents) => {
            liquid(face.contents).map(|own| liquid(contents).unwrap_or(own))?
        }
        Role::Ladder => Material::Ladder,
        Role::Item(_) => Material::Item,
        Role::Trigger if class.starts_with("trigger_push") => Material::Push,
        Role::Trigger if class == "trigger_teleport" => Material::Teleporter,
        Role::Trigger if class == "trigger_hurt" => Material::Hurt,
        Role::Trigger => Material::Trigger,
        _ if !is_solid && face.contents.contains(Contents::PLAYER_CLIP) => Material::Clip,
        _ if !is_solid => liquid(face.contents)?,
        _ if face.surface.contains(Surface::NO_IMPACT) => Material::Sky,
        _ if face.surface.contains(Surface::SLICK) => Material::Slick,
        _ if face.surface.intersects(cushions) => Material::Cushion,
        _ if body.is_some_and(|body| body.mover.is_some()) => Material::Mover,
        _ => Material::Solid,
    })
}

fn liquid(contents: Contents) -> Option<Material> {
    let liquids = [
        (Contents::LAVA, Material::Lava),
        (Contents::SLIME, Material::Slime),
        (Contents::WATER, Material::Water),
    ];
    let found = liquids.into_iter().find(|it| contents.contains(it.0));
    found.map(|(_, material)| material)
}

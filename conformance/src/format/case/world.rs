//! A case's `world`: a compiled map, or brushes and objects.

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use strafekit_core::{
    Bounds, Brush, Contents, Engine, Entity, EntityClass, Level, Plane, Surface, Vec3,
};

use super::objects;
use crate::format::{Suite, Written, profile};
use crate::source::yaml::{Key, Keys, Location, Node, Shape, key, names};
use crate::source::{Error, Place, Result, limits};

#[rustfmt::skip]
pub(super) const KEYS: &[Key] = &[
    key("map", Shape::Text, "A compiled map or a .pk3 archive, relative to this file, or a shipped map by name, such as kz_lab. Of an archive with several maps: pack.pk3/maps/name.bsp."),
    key("entities", Shape::List(&Shape::Text), "With a map: the entity classes that are spawned from it, or `all`."),
    key("except", Shape::List(&Shape::Text), "With `entities`: the classes that are left out all the same."),
    key("brushes", Shape::List(&Shape::Keys(BRUSH)), "Convex solids, in place of a map."),
    key("objects", Shape::List(&Shape::Keys(objects::KEYS)), "With brushes: doors, triggers, items, ladders and the like."),
];

#[rustfmt::skip]
const BRUSH: &[Key] = &[
    key("box", Shape::List(&Shape::Vector), "The low corner and the high corner."),
    key("rises", Shape::OneOf(&names(&HEADINGS)), "Makes the box a ramp, which rises that way from its bottom to its top."),
    key("cut", Shape::List(&Shape::List(&Shape::Number)), "Planes [nx, ny, nz, d] that cut the box, keeping n.p <= d."),
    key("planes", Shape::List(&Shape::List(&Shape::Number)), "Each [nx, ny, nz, d], with the inside at n.p <= d. The first six bound it: -x, +x, -y, +y, -z, +z."),
    key("surface", Shape::List(&Shape::OneOf(&names(&SURFACES))), "Quake 3: what its faces are like."),
    key("contents", Shape::OneOf(&names(&CONTENTS)), "What it is filled with: solid by default."),
];

/// What a brush can be filled with, by name.
pub(crate) const CONTENTS: [(&str, Contents); 5] = [
    ("solid", Contents::SOLID),
    ("water", Contents::WATER),
    ("slime", Contents::SLIME),
    ("lava", Contents::LAVA),
    ("playerclip", Contents::PLAYER_CLIP),
];

/// What a brush's faces can be like, by name.
pub(crate) const SURFACES: [(&str, Surface); 4] = [
    ("slick", Surface::SLICK),
    ("nodamage", Surface::NO_DAMAGE),
    ("noimpact", Surface::NO_IMPACT),
    ("nooverbounce", Surface::NO_OVERBOUNCE),
];

/// The ways in which a ramp can rise.
const HEADINGS: [(&str, Vec3); 4] = [
    ("+x", Vec3::X),
    ("-x", Vec3::NEG_X),
    ("+y", Vec3::Y),
    ("-y", Vec3::NEG_Y),
];

/// The geometry and entities that a case asks for.
#[derive(Clone, Debug)]
pub(crate) enum SceneWorld {
    /// A compiled map.
    Map(MapWorld),
    /// Brushes and objects written in the case. The scenes that have the same ones share them.
    Inline(Arc<InlineWorld>),
}

/// A compiled map, and what to spawn from it.
#[derive(Clone, Debug)]
pub(crate) struct MapWorld {
    /// The map as the case writes it.
    pub name: Written,
    /// The entity classes to spawn, with whatever they target.
    pub classes: Vec<Written>,
    /// The classes that are left out all the same.
    pub except: Vec<Written>,
    /// It has the key `entities`, even if that lists nothing.
    pub lists_entities: bool,
    pub beside_case: Place,
}

/// Brushes and objects written in a case.
#[derive(Debug, Default)]
pub(crate) struct InlineWorld {
    /// The world's brushes.
    pub brushes: Vec<Brush>,
    /// The objects, as map entities.
    pub objects: Vec<Entity>,
    /// The boxes of those objects that have one: the models `*1`, `*2` and so on.
    pub models: Vec<Vec<Brush>>,
    pub(crate) object_locations: Vec<Location>,
    /// Those of the brushes, and then of the models.
    pub(crate) brush_locations: Vec<Location>,
    pub(super) built: Built,
}

/// An inline world's geometry, for each engine that has asked for it.
#[derive(Default)]
pub(super) struct Built(Mutex<HashMap<Engine, Result<Level>>>);

impl fmt::Debug for Built {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Built").finish_non_exhaustive()
    }
}

impl InlineWorld {
    /// Its geometry, which is built once however many scenes and threads want it.
    pub fn level(&self, engine: Engine) -> Result<Level> {
        let mut built = self.built.0.lock().unwrap_or_else(PoisonError::into_inner);
        let blame = |error: strafekit_core::Error| match error {
            strafekit_core::Error::Brush { index, .. } if index < self.brush_locations.len() => {
                self.brush_locations[index].blame(error)
            }
            other => other.into(),
        };
        let build = || Level::from_brushes(engine, &self.brushes, &self.models).map_err(blame);
        built.entry(engine).or_insert_with(build).clone()
    }
}

pub(crate) fn read(node: Option<&Node>, case: &Place, engine: Engine) -> Result<SceneWorld> {
    read_with(node, case, engine, &[])
}

/// Reads a world whose objects may also be of the classes that scripts have `added`.
pub(super) fn read_with(
    node: Option<&Node>,
    case: &Place,
    engine: Engine,
    added: &[EntityClass],
) -> Result<SceneWorld> {
    let Some(node) = node else {
        return Ok(SceneWorld::Inline(open_floor().into()));
    };
    let keys = node.keys(KEYS)?;
    let refuse = |name, why| keys.get(name).map_or(Ok(()), |node| Err(node.error(why)));
    if keys.get("entities").is_none() {
        refuse("except", "`except` goes with `entities`")?;
    }
    let Some(map) = keys.get("map") else {
        refuse(
            "entities",
            "`entities` go with a map; brushes take `objects`",
        )?;
        return Ok(SceneWorld::Inline(inline(keys, engine, added)?.into()));
    };
    refuse("brushes", "a world has either a map or brushes")?;
    refuse(
        "objects",
        "`objects` go with brushes; a map takes `entities`",
    )?;
    Ok(SceneWorld::Map(MapWorld {
        name: Written::read(map)?,
        classes: Written::read_all(keys.items("entities"))?,
        except: Written::read_all(keys.items("except"))?,
        lists_entities: keys.get("entities").is_some(),
        beside_case: case.folder().join(map.text()?),
    }))
}

/// The world of a case that names none: a wide floor with its top at z 0.
pub(super) fn open_floor() -> InlineWorld {
    let (min, max) = ([-8192.0, -8192.0, -64.0], [8192.0, 8192.0, 0.0]);
    InlineWorld {
        brushes: vec![Brush::cuboid(min.into(), max.into())],
        ..InlineWorld::default()
    }
}

fn inline(keys: Keys, engine: Engine, added: &[EntityClass]) -> Result<InlineWorld> {
    let within = |name, most: usize| match keys.items(name).get(most) {
        Some(extra) => Err(extra.location.blame(Error::limit(name, most))),
        None => Ok(keys.items(name)),
    };
    let mut world = match keys.get("brushes") {
        Some(_) => InlineWorld::default(),
        None => open_floor(),
    };
    for node in within("brushes", limits::BRUSHES)? {
        world.brushes.push(brush(node, engine)?);
        world.brush_locations.push(node.location.clone());
    }
    world
        .brush_locations
        .resize(world.brushes.len(), Location::default());
    for node in within("objects", limits::OBJECTS)? {
        let mut object = objects::read(node, engine, added)?;
        if let Some(corners) = node.get("box") {
            world.models.push(vec![cuboid(corners)?]);
            world.brush_locations.push(corners.location.clone());
            object = object.with("model", &format!("*{}", world.models.len()));
        }
        world.objects.push(object);
        world.object_locations.push(node.location.clone());
    }
    Ok(world)
}

fn brush(node: &Node, engine: Engine) -> Result<Brush> {
    let keys = node.keys(BRUSH)?;
    let mut brush = match (keys.get("box"), keys.get("planes")) {
        (Some(corners), None) => cuboid(corners)?,
        (None, Some(planes)) => with_planes(Vec::new(), planes)?,
        _ => return Err(node.error("a brush has either `box` or `planes`")),
    };
    if let Some(heading) = keys.get("rises") {
        let bounds = brush.checked_bounds(0)?;
        brush.planes.push(ramp(bounds, heading.choice(&HEADINGS)?));
        brush = checked(brush, heading)?;
    }
    if let Some(cuts) = keys.get("cut") {
        brush = with_planes(brush.planes, cuts)?;
    }
    if let Some(name) = keys.get("contents") {
        brush.contents = name.choice(&CONTENTS)?;
    }
    for name in keys.items("surface") {
        profile(engine).check_key("surface", name)?;
        brush.surface |= name.choice(&SURFACES)?;
    }
    Ok(brush)
}

fn cuboid(corners: &Node) -> Result<Brush> {
    let [min, max] = corners.exactly("two corners, as in [[0, 0, 0], [64, 64, 16]]")?;
    checked(Brush::cuboid(min.vector()?, max.vector()?), corners)
}

/// The plane from the box's bottom edge on one side to its top edge on the other.
fn ramp(bounds: Bounds, along: Vec3) -> Plane {
    let size = (bounds.max - bounds.min).as_dvec3();
    let length = size.dot(along.abs().as_dvec3());
    let normal = (along.as_dvec3() * -size.z).with_z(length).normalize();
    Plane {
        normal: normal.as_vec3(),
        distance: normal.dot(bounds.centre().as_dvec3()) as f32,
    }
}

fn with_planes(mut all: Vec<Plane>, planes: &Node) -> Result<Brush> {
    if planes.items().len() > limits::PLANES {
        return Err(planes
            .location
            .blame(Error::limit("planes", limits::PLANES)));
    }
    let plane = |node: &Node| {
        let [x, y, z, distance] = node.exactly("a plane, as in [0, 0, 1, 64]")?;
        Ok::<_, Error>(Plane {
            normal: Vec3::new(x.value()?, y.value()?, z.value()?),
            distance: distance.value()?,
        })
    };
    for node in planes.items() {
        all.push(plane(node)?);
    }
    let brush = Brush {
        planes: all,
        contents: Contents::SOLID,
        surface: Surface::empty(),
    };
    checked(brush, planes)
}

fn checked(brush: Brush, node: &Node) -> Result<Brush> {
    let bounds = brush.checked_bounds(0);
    bounds.map_err(|error| node.location.blame(error))?;
    Ok(brush)
}

impl MapWorld {
    /// Its file: beside the case, or else in the suite.
    pub fn locate(&self, suite: &Suite) -> Result<Place> {
        let own = self.beside_case.map_file();
        let own = own.map_err(|error| self.name.blame(Error::new(error)))?;
        if own.exists() {
            return Ok(own);
        }
        let missing = || Error::new(format!("there is no map at {}", self.beside_case));
        let shipped = suite.map(&self.name.text);
        shipped.ok_or_else(|| self.name.blame(missing()))
    }
}

//! What a level looks like, for tools that draw it: the faces of what a player collides with, and
//! where its entities put their models. Nothing in the physics depends on this.

mod polygon;

use glam::Vec3;

pub(crate) use polygon::Polygon;

use crate::{Bounds, Brush, Contents, Model, Plane, Surface};

/// A flat, convex piece of a model's surface.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Face {
    /// Anticlockwise, as seen from outside.
    pub corners: Vec<Vec3>,
    /// Points outward.
    pub normal: Vec3,
    /// What is behind it.
    pub contents: Contents,
    /// What it is like. The sky of either engine has [`Surface::NO_IMPACT`].
    pub surface: Surface,
}

/// What an entity's body is to the player.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Role {
    /// It is in the way.
    Solid,
    /// It is swum in.
    Liquid(Contents),
    /// It is climbed.
    Ladder,
    /// It acts on a touch.
    Trigger,
    /// It is picked up. It has that box, and no model.
    Item(Bounds),
}

/// An entity that has a body, as it is spawned.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Body {
    /// Its place in the list of entities.
    pub entity: usize,
    /// Its brushes.
    pub model: Option<Model>,
    /// What it is to the player.
    pub role: Role,
    /// Where its model is.
    pub origin: Vec3,
    /// The pitch, yaw and roll of its model, in degrees.
    pub angles: Vec3,
    /// The N of its `mN_` columns, if it is a mover.
    pub mover: Option<u32>,
    /// It starts switched off.
    pub is_off: bool,
}

impl Brush {
    /// Its faces. A brush that is no valid solid has none.
    #[must_use]
    #[doc(hidden)]
    pub fn faces(&self) -> Vec<Face> {
        let sides = Vec::from_iter(self.planes.iter().map(|&plane| (plane, self.surface)));
        let faces = |bounds| convex_faces(&sides, bounds, self.contents);
        self.checked_bounds(0).map(faces).unwrap_or_default()
    }
}

/// The faces of the solid that is behind all of `sides`, and lies within `bounds`.
pub(crate) fn convex_faces(
    sides: &[(Plane, Surface)],
    bounds: Bounds,
    contents: Contents,
) -> Vec<Face> {
    let face = |&(plane, surface): &(Plane, Surface)| {
        let mut others = sides.iter().filter(|(other, _)| *other != plane);
        let whole = Polygon::across(plane, bounds);
        let polygon = others.try_fold(whole, |polygon, &(other, _)| polygon.behind(other))?;
        polygon.into_face(contents, surface)
    };
    sides.iter().filter_map(face).collect()
}

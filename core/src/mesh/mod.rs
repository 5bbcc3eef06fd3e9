//! Triangle meshes, for a game that brings its own geometry.
//!
//! Neither original has them, so both engines share this code and differ only in their gap.

mod collider;
mod triangle;

use std::sync::Arc;

use glam::Vec3;

use crate::aabb::Aabb;
use crate::bvh::Bvh;
use crate::{Bounds, Error, Surface, save};
pub(crate) use collider::MeshCollider;
use triangle::Triangle;

/// How far from the origin a vertex may be along an axis, in map units.
const MAX_COORDINATE: f32 = 1e6;
const MAX_TRIANGLES: usize = 1 << 24;

/// Solid triangles, ready to be [added to a level](crate::Level::with_mesh). Clones share them.
///
/// A triangle stops players and shots from both sides, so winding does not matter and the mesh
/// need not be closed. It has no inside: a box is in solid only while a triangle cuts it.
#[derive(Clone, Debug)]
pub struct Mesh {
    shape: Arc<Shape>,
    surface: Surface,
}

#[derive(Debug)]
struct Shape {
    triangles: Vec<Triangle>,
    bvh: Bvh,
    bounds: Bounds,
    checksum: u64,
}

impl Mesh {
    /// A mesh with a triangle for each three indices. Vertices are in map units, with z up.
    /// Triangles without area are left out.
    ///
    /// # Errors
    /// If the indices are no multiple of three, one names no vertex, a vertex that is used is not
    /// finite or is over a million units out, or no triangle has any area.
    pub fn new(vertices: &[[f32; 3]], indices: &[u32]) -> Result<Self, Error> {
        let (triples, rest) = indices.as_chunks::<3>();
        if !rest.is_empty() {
            let count = indices.len();
            return Err(Error::Map(format!(
                "the mesh has {count} indices, but needs three for each triangle"
            )));
        }
        if triples.len() > MAX_TRIANGLES {
            let (what, most) = ("triangles in a mesh", MAX_TRIANGLES);
            return Err(Error::Limit { what, most });
        }
        let mut triangles = Vec::with_capacity(triples.len());
        for (number, triple) in triples.iter().enumerate() {
            let refuse = |reason| Error::Map(format!("triangle {number} of the mesh: {reason}"));
            let [a, b, c] = triple.map(|index| vertex(vertices, index).map_err(refuse));
            triangles.extend(Triangle::new([a?, b?, c?]));
        }
        let boxes = || triangles.iter().map(Triangle::bounds);
        let empty = || Error::Map("the mesh has no triangle with any area".to_owned());
        let bounds = boxes().reduce(Aabb::union).ok_or_else(empty)?.into();
        let bvh = Bvh::new(boxes());
        let numbers = triangles.iter().flat_map(Triangle::coordinates);
        // Adding 0 turns -0 into 0.
        let bytes = numbers.flat_map(|number| (number + 0.0).to_le_bytes());
        let checksum = save::checksum(&Vec::from_iter(bytes));
        Ok(Self {
            shape: Arc::new(Shape {
                triangles,
                bvh,
                bounds,
                checksum,
            }),
            surface: Surface::empty(),
        })
    }

    /// The same triangles with a Quake 3 surface, such as a slick one.
    #[must_use]
    pub fn with_surface(self, surface: Surface) -> Self {
        Self { surface, ..self }
    }
}

fn vertex(vertices: &[[f32; 3]], index: u32) -> Result<Vec3, String> {
    let count = vertices.len();
    let missing = || format!("there is no vertex {index}, only {count} that count from 0");
    let vertex = Vec3::from(*vertices.get(index as usize).ok_or_else(missing)?);
    if !vertex.is_finite() {
        return Err(format!("vertex {index} is {vertex}, which is not finite"));
    }
    if vertex.abs().max_element() > MAX_COORDINATE {
        return Err(format!(
            "vertex {index} is {vertex}, over {MAX_COORDINATE} units from the origin"
        ));
    }
    Ok(vertex)
}

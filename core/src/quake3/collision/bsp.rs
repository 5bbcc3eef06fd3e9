//! Builds a [`Map`] from a compiled file, and refuses any file that a sweep could not trust.

use glam::Vec3;

use super::fast::Tables;
use super::lumps::{File, Record, Table};
use super::map::{Leaf, Map, StoredBrush};
use super::patch::{Grid, Patch};
use super::solid::{BOUNDING_SIDES, Side};
use super::tree::{Node, NodeRef};
use crate::error::damaged;
use crate::{Bounds, Contents, Entity, Error, Plane, Surface};

/// The world and 255 models of entities.
const MAX_MODELS: usize = 256;
/// Traversals recurse, so this bounds their stack. Compiled trees are about a tenth as deep.
const MAX_TREE_DEPTH: usize = 1024;
/// The kind of surface that is a curved patch. No other kind collides.
const PATCH_SURFACE: i32 = 2;

/// Nine control points can ask for thousands of cells, and each takes time and memory. A file may
/// have this many, and one more for every [`BYTES_PER_CELL`]: far more than real maps use.
const FREE_CELLS: usize = 1 << 15;
const BYTES_PER_CELL: usize = 16;

impl Map {
    /// Reads a compiled Quake 3 map (IBSP 46, or Quake Live's 47), curved patches included.
    ///
    /// # Errors
    /// If the bytes are another game's map, are damaged, or pass one of the engine's limits.
    pub fn from_bsp(bytes: &[u8]) -> Result<Self, Error> {
        let mut loader = Loader::new(&File::new(bytes)?)?;
        loader.load_brushes()?;
        loader.load_patches(FREE_CELLS + bytes.len() / BYTES_PER_CELL)?;
        loader.load_models()?;
        loader.map.tables = Tables::new(&loader.map);
        loader.map.checksum = crate::save::checksum(bytes);
        Ok(loader.map)
    }
}

struct Loader<'a> {
    materials: Table<'a>,
    planes: Table<'a>,
    nodes: Table<'a>,
    leaves: Table<'a>,
    leaf_surfaces: Table<'a>,
    leaf_brushes: Table<'a>,
    models: Table<'a>,
    brushes: Table<'a>,
    sides: Table<'a>,
    vertices: Table<'a>,
    surfaces: Table<'a>,
    /// For each of the file's brushes and surfaces, its place in the map if it can be hit.
    brush_indices: Vec<Option<u32>>,
    patch_indices: Vec<Option<u32>>,
    reached_nodes: Vec<bool>,
    map: Map,
}

impl<'a> Loader<'a> {
    fn new(file: &File<'a>) -> Result<Self, Error> {
        let nodes = file.table(3, 36, "node")?;
        Ok(Self {
            materials: file.table(1, 72, "material")?,
            planes: file.table(2, 16, "plane")?,
            leaves: file.table(4, 48, "leaf")?,
            leaf_surfaces: file.table(5, 4, "leaf surface")?,
            leaf_brushes: file.table(6, 4, "leaf brush")?,
            models: file.table(7, 40, "model")?,
            brushes: file.table(8, 12, "brush")?,
            sides: file.table(9, 8, "brush side")?,
            vertices: file.table(10, 44, "vertex")?,
            surfaces: file.table(13, 104, "surface")?,
            brush_indices: Vec::new(),
            patch_indices: Vec::new(),
            reached_nodes: vec![false; nodes.len()],
            nodes,
            map: Map {
                entities: Entity::parse_all(file.table(0, 1, "entity")?.bytes)?,
                ..Map::default()
            },
        })
    }

    fn plane(&self, index: i32) -> Result<Plane, Error> {
        let record = self.planes.get(index)?;
        Ok(Plane {
            normal: record.vector(0, "plane")?,
            distance: record.number(12, "plane")?,
        })
    }

    fn material(&self, index: i32) -> Result<(Surface, Contents), Error> {
        let record = self.materials.get(index)?;
        Ok((
            Surface::from_bits_truncate(record.bits(64)),
            Contents::from_bits_retain(record.bits(68)),
        ))
    }

    fn load_brushes(&mut self) -> Result<(), Error> {
        for (index, record) in self.brushes.records().enumerate() {
            let (_, contents) = self.material(record.integer(8))?;
            let first = self.map.sides.len();
            for side in self.sides.claim(record.run(0))? {
                let side = self.sides.at(side);
                let plane = self.plane(side.integer(0))?;
                let (surface, _) = self.material(side.integer(4))?;
                self.map.sides.push(Side { plane, surface });
            }
            let sides = &self.map.sides[first..];
            if sides.is_empty() {
                self.brush_indices.push(None);
                continue;
            }
            if sides.len() < BOUNDING_SIDES {
                return Err(damaged(format!("brush {index} has fewer than six sides")));
            }
            let corner =
                |first: usize| Vec3::from([0, 2, 4].map(|n| sides[first + n].plane.distance));
            self.brush_indices.push(Some(self.map.brushes.len() as u32));
            self.map.brushes.push(StoredBrush {
                sides: first..first + sides.len(),
                bounds: Bounds::new(-corner(0), corner(1)),
                contents,
            });
        }
        Ok(())
    }

    fn load_patches(&mut self, mut cells_left: usize) -> Result<(), Error> {
        for (index, record) in self.surfaces.records().enumerate() {
            if record.integer(8) != PATCH_SURFACE {
                self.patch_indices.push(None);
                continue;
            }
            let refuse =
                |reason: &str| Error::Map(format!("the patch in surface {index} {reason}"));
            let (surface, contents) = self.material(record.integer(0))?;
            let [width, height] = [96, 100].map(|offset| record.count(offset).unwrap_or(0));
            Grid::check_size(width, height).map_err(refuse)?;
            let run = record.count(12).map(|first| first..first + width * height);
            let vertices = self.vertices.claim(run)?;
            let points = vertices.map(|vertex| self.vertices.at(vertex).vector(0, "vertex"));
            let points = points.collect::<Result<Vec<_>, _>>()?;
            let grid = Grid::from_control_points(&points, width).map_err(refuse)?;
            let left = cells_left.checked_sub(grid.cells().count());
            cells_left = left.ok_or_else(|| refuse("is one too many for a map of this size"))?;
            self.patch_indices.push(Some(self.map.patches.len() as u32));
            let patch = Patch::new(&grid, surface, contents).map_err(refuse)?;
            self.map.patches.push(patch);
        }
        Ok(())
    }

    fn load_models(&mut self) -> Result<(), Error> {
        let count = self.models.len();
        if !(1..=MAX_MODELS).contains(&count) {
            let reason = format!("the map has {count} models, and Quake 3 takes 1 to {MAX_MODELS}");
            return Err(Error::Map(reason));
        }
        for (index, record) in self.models.records().enumerate() {
            let root = match index {
                0 => self.load_subtree(0, 0)?,
                _ => self.load_entity_model(record)?,
            };
            let bounds = Bounds::new(record.vector(0, "model")?, record.vector(12, "model")?);
            self.map.add_model(root, Some(bounds));
        }
        Ok(())
    }

    fn load_entity_model(&mut self, record: Record) -> Result<NodeRef, Error> {
        let surfaces = &self.patch_indices[self.surfaces.claim(record.run(24))?];
        let brushes = &self.brush_indices[self.brushes.claim(record.run(32))?];
        Ok(self.map.add_leaf(Leaf {
            brushes: brushes.iter().flatten().copied().collect(),
            patches: surfaces.iter().flatten().copied().collect(),
        }))
    }

    /// Copies what can be reached from `child`, which is a node or, if negative, a leaf.
    fn load_subtree(&mut self, child: i32, depth: usize) -> Result<NodeRef, Error> {
        if child < 0 {
            return self.load_leaf(self.leaves.get(!child)?);
        }
        let index = self.claim_node(child, depth)?;
        let record = self.nodes.at(index);
        let plane = self.plane(record.integer(0))?;
        let front = self.load_subtree(record.integer(4), depth + 1)?;
        let back = self.load_subtree(record.integer(8), depth + 1)?;
        self.map.nodes.push(Node::new(plane, front, back));
        Ok(NodeRef::Node(self.map.nodes.len() as u32 - 1))
    }

    /// A cycle would never end, and shared nodes could double a traversal at every level.
    fn claim_node(&mut self, node: i32, depth: usize) -> Result<usize, Error> {
        let index = self.nodes.check(node)?;
        if std::mem::replace(&mut self.reached_nodes[index], true) {
            return Err(damaged(format!("its tree reaches node {index} twice")));
        }
        if depth >= MAX_TREE_DEPTH {
            return Err(damaged(format!("its tree is over {MAX_TREE_DEPTH} deep")));
        }
        Ok(index)
    }

    fn load_leaf(&mut self, record: Record) -> Result<NodeRef, Error> {
        let list = |lists: &mut Table, offset, table: &Table, indices: &[Option<u32>]| {
            let mut members = Vec::new();
            for entry in lists.claim(record.run(offset))? {
                members.extend(indices[table.check(lists.at(entry).integer(0))?]);
            }
            Ok::<_, Error>(members.into())
        };
        let (surface_lists, brush_lists) = (&mut self.leaf_surfaces, &mut self.leaf_brushes);
        let patches = list(surface_lists, 32, &self.surfaces, &self.patch_indices)?;
        let brushes = list(brush_lists, 40, &self.brushes, &self.brush_indices)?;
        Ok(self.map.add_leaf(Leaf { brushes, patches }))
    }
}

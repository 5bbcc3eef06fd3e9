//! Reads BSP version 30, and refuses any file on which a traversal could fail or never end.

use glam::Vec3;

use super::hull::{MAX_DEPTH, MAX_NODES, Node, NodeRef, SplitPlane};
use super::map::{Map, StoredModel};
use crate::error::damaged;
use crate::goldsrc::contents;
use crate::{Bounds, Entity, Error};

const VERSION: i32 = 30;
/// The version, then an offset and a length for each of 15 lumps.
const HEADER_BYTES: usize = 4 + 15 * 8;

/// The places in the header of the lumps that collision needs.
const ENTITIES: usize = 0;
const PLANES: usize = 1;
const NODES: usize = 5;
const CLIP_NODES: usize = 9;
const LEAVES: usize = 10;
const MODELS: usize = 14;

pub(super) fn read(file: &[u8]) -> Result<Map, Error> {
    let file = File::open(file)?;
    let (entities, planes) = file.entity_and_plane_lumps()?;
    let planes = file.table::<20>(planes, "plane")?;
    let leaves = file.table::<28>(LEAVES, "leaf")?;
    let points = file.table::<24>(NODES, "node")?;
    let clips = file.table::<8>(CLIP_NODES, "clip node")?;

    // The point hulls' nodes come first in the one list, and the clip nodes after them.
    let point_tree = Tree::new(0, points.records.len());
    let clip_tree = Tree::new(point_tree.count, clips.records.len());
    let mut nodes = Vec::with_capacity(point_tree.count + clip_tree.count);
    for record in points.records {
        let leaf_contents = |child| Ok(int(leaves.get(-1 - child)?, 0));
        nodes.push(point_tree.node(record, &planes, leaf_contents)?);
    }
    for record in clips.records {
        nodes.push(clip_tree.node(record, &planes, Ok)?);
    }
    let models = file.table::<64>(MODELS, "model")?.records.iter();
    let models = models.map(|record| model(record, point_tree, clip_tree));
    let models = models.collect::<Result<Vec<_>, _>>()?;
    check_hulls(&nodes, &models)?;
    let entities = Entity::parse_all(file.lump(entities, "entity")?)?;
    Ok(Map::new(nodes, models, entities))
}

fn int(record: &[u8], at: usize) -> i32 {
    i32::from_le_bytes([0, 1, 2, 3].map(|byte| record[at + byte]))
}

fn floats<const N: usize>(record: &[u8], at: usize, owner: &str) -> Result<[f32; N], Error> {
    let numbers = std::array::from_fn(|n| f32::from_bits(int(record, at + 4 * n) as u32));
    let is_finite = numbers.iter().all(|number| number.is_finite());
    let refusal = || damaged(format_args!("a {owner} has a number that is not finite"));
    is_finite.then_some(numbers).ok_or_else(refusal)
}

/// A file that has a whole header, of the right version.
struct File<'a>(&'a [u8]);

impl<'a> File<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let refusal = match bytes.first_chunk() {
            Some(b"IBSP") => "this is a Quake 3 map (IBSP), not a GoldSrc one".to_owned(),
            Some(b"VBSP") => "this is a Source map (VBSP), not a GoldSrc one".to_owned(),
            Some(start) if int(start, 0) != VERSION => {
                let version = int(start, 0);
                format!("this is no GoldSrc map: its version is {version}, not {VERSION}")
            }
            _ if bytes.len() < HEADER_BYTES => return Err(damaged("it ends within its header")),
            _ => return Ok(Self(bytes)),
        };
        Err(Error::Map(refusal))
    }

    fn lump(&self, place: usize, name: &str) -> Result<&'a [u8], Error> {
        let [offset, length] = [4, 8].map(|at| int(self.0, at + 8 * place) as u32 as usize);
        let bytes = self.0.get(offset..).and_then(|rest| rest.get(..length));
        bytes.ok_or_else(|| damaged(format_args!("the {name} lump reaches outside the file")))
    }

    fn table<const N: usize>(
        &self,
        place: usize,
        name: &'static str,
    ) -> Result<Table<'a, N>, Error> {
        match self.lump(place, name)?.as_chunks() {
            (records, []) => Ok(Table { records, name }),
            _ => Err(damaged(format_args!(
                "the {name} lump ends within a {name}"
            ))),
        }
    }

    /// Blue Shift's maps have these two the other way round.
    fn entity_and_plane_lumps(&self) -> Result<(usize, usize), Error> {
        const KEY: &[u8] = b"\"classname\"";
        let is_text = |lump: &[u8]| lump.windows(KEY.len()).any(|bytes| bytes == KEY);
        if !is_text(self.lump(ENTITIES, "entity")?) && is_text(self.lump(PLANES, "plane")?) {
            Ok((PLANES, ENTITIES))
        } else {
            Ok((ENTITIES, PLANES))
        }
    }
}

/// A lump of records of `N` bytes each.
struct Table<'a, const N: usize> {
    records: &'a [[u8; N]],
    name: &'static str,
}

impl<const N: usize> Table<'_, N> {
    fn get(&self, index: i32) -> Result<&[u8], Error> {
        let record = usize::try_from(index).ok();
        let record = record.and_then(|index| self.records.get(index));
        let refusal = || damaged(format_args!("there is no {} {index}", self.name));
        Ok(record.ok_or_else(refusal)?)
    }
}

/// Where the nodes of one lump are in the map's list.
#[derive(Clone, Copy)]
struct Tree {
    first: usize,
    count: usize,
}

impl Tree {
    fn new(first: usize, count: usize) -> Self {
        Self { first, count }
    }

    /// Reads a node of either lump. They differ in how a negative child names its contents.
    fn node(
        self,
        record: &[u8],
        planes: &Table<20>,
        contents_of: impl Fn(i32) -> Result<i32, Error>,
    ) -> Result<Node, Error> {
        let subtree = |at: usize| {
            let child = i16::from_le_bytes([record[at], record[at + 1]]);
            match usize::try_from(child) {
                Ok(index) if index < self.count => Ok(NodeRef::node(self.first + index)),
                Ok(index) => Err(damaged(format_args!("there is no node {index}"))),
                Err(_) => leaf(contents_of(child.into())?),
            }
        };
        Ok(Node {
            plane: plane(planes.get(int(record, 0))?)?,
            front: subtree(4)?,
            back: subtree(6)?,
        })
    }

    /// A root at or past the last node is how a model says that it has no such hull.
    fn root(self, number: i32) -> Result<NodeRef, Error> {
        match usize::try_from(number) {
            Ok(index) if index + 1 < self.count => Ok(NodeRef::node(self.first + index)),
            Ok(_) => Ok(NodeRef::EMPTY),
            Err(_) => leaf(number),
        }
    }
}

fn leaf(number: i32) -> Result<NodeRef, Error> {
    let refusal = || damaged(format_args!("a leaf has the unknown contents {number}"));
    let contents = contents::from_number(number).ok_or_else(refusal)?;
    Ok(NodeRef::leaf(contents))
}

fn plane(record: &[u8]) -> Result<SplitPlane, Error> {
    let [x, y, z, distance] = floats(record, 0, "plane")?;
    let normal = Vec3::new(x, y, z);
    let test_normal = match int(record, 16) {
        axis @ 0..3 => Vec3::AXES[axis as usize],
        3.. => normal,
        other => return Err(damaged(format_args!("a plane has the type {other}"))),
    };
    if !(0.5..=2.0).contains(&test_normal.length()) {
        return Err(damaged("a plane's normal is far from length 1"));
    }
    Ok(SplitPlane {
        test_normal,
        distance,
        normal,
    })
}

fn model(record: &[u8], points: Tree, clips: Tree) -> Result<StoredModel, Error> {
    let corner = |at| floats(record, at, "model").map(Vec3::from);
    let root = |tree: Tree, hull: usize| tree.root(int(record, 36 + 4 * hull));
    Ok(StoredModel {
        // The file's hull 2 is for large monsters.
        roots: [root(points, 0)?, root(clips, 3)?, root(clips, 1)?],
        bounds: Bounds::new(corner(0)?, corner(12)?).widened(1.0),
    })
}

/// Checks that no hull has a cycle, or exceeds the limits on depth and node count.
fn check_hulls(nodes: &[Node], models: &[StoredModel]) -> Result<(), Error> {
    if models.is_empty() {
        return Err(damaged("it has no world"));
    }
    let mut validator = HullValidator {
        nodes,
        visits: vec![Visit::Never; nodes.len()],
    };
    let mut roots = models.iter().flat_map(|model| model.roots);
    roots.try_for_each(|root| validator.measure(root, 0).map(drop))
}

#[derive(Clone, Copy)]
enum Visit {
    Never,
    Begun,
    Done(SubtreeSize),
}

/// The depth of a subtree, and its node count with a shared node counted once for each parent.
#[derive(Clone, Copy, Default)]
struct SubtreeSize {
    depth: usize,
    nodes: usize,
}

struct HullValidator<'a> {
    nodes: &'a [Node],
    visits: Vec<Visit>,
}

impl HullValidator<'_> {
    fn measure(&mut self, subtree: NodeRef, above: usize) -> Result<SubtreeSize, Error> {
        let Some(node) = subtree.node_in(self.nodes) else {
            return Ok(SubtreeSize::default());
        };
        let index = subtree.index();
        let too_deep = || damaged(format_args!("a hull is over {MAX_DEPTH} planes deep"));
        match self.visits[index] {
            Visit::Done(extent) => return Ok(extent),
            Visit::Begun => return Err(damaged("a hull leads back into itself")),
            Visit::Never if above >= MAX_DEPTH => return Err(too_deep()),
            Visit::Never => self.visits[index] = Visit::Begun,
        }
        let front = self.measure(node.front, above + 1)?;
        let back = self.measure(node.back, above + 1)?;
        let extent = SubtreeSize {
            depth: 1 + front.depth.max(back.depth),
            nodes: 1 + front.nodes + back.nodes,
        };
        if extent.depth > MAX_DEPTH {
            return Err(too_deep());
        }
        if extent.nodes > MAX_NODES {
            return Err(damaged(format_args!("a hull has over {MAX_NODES} nodes")));
        }
        self.visits[index] = Visit::Done(extent);
        Ok(extent)
    }
}

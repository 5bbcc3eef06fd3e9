//! Splits space on the planes of expanded brushes, until each part is all of one kind.

use glam::DVec3;

use super::super::hull::{MAX_DEPTH, MAX_NODES, Node, NodeRef};
use super::convex::{Convex, HalfSpace};
use super::expand::ExpandedBrush;
use super::planes::{Planes, Side};
use crate::{Contents, Error};

/// How far past its planes a cell is taken to reach, in units. A sweep asks a subtree about points
/// up to 1/32 outside it, and a face that was dropped there would snag.
const CELL_SLACK: f64 = 0.125;
/// The most comparisons of a plane with a cell that a map may take, which bounds its time.
const MAX_TESTS: usize = 1 << 25;
/// With no more brushes than this, a cell is not worth halving.
const FEW_BRUSHES: usize = 2;

/// The part of a brush within one cell of the tree.
struct Fragment<'a> {
    brush: &'a ExpandedBrush,
    /// The planes that may still cut the cell. With none, the brush fills it.
    sides: Vec<Side>,
}

/// Builds the hulls of one map.
#[derive(Default)]
pub(super) struct Builder {
    nodes: Vec<Node>,
    planes: Planes,
    tests: usize,
}

impl Builder {
    pub fn into_nodes(self) -> Vec<Node> {
        self.nodes
    }

    /// Adds a hull, and returns its root.
    pub fn hull(&mut self, mut brushes: Vec<ExpandedBrush>) -> Result<NodeRef, Error> {
        let extents = brushes.iter().map(|brush| (brush.min, brush.max));
        let Some((min, max)) = extents.reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))
        else {
            return Ok(NodeRef::EMPTY);
        };
        // Solids come first, so that a liquid fills only what they leave.
        brushes.sort_by_key(|brush| brush.contents != Contents::SOLID);
        self.planes = Planes::default();
        let parts = brushes.iter().map(|brush| {
            let sides = brush.sides.iter().map(|&side| self.planes.side(side));
            let sides = sides.collect();
            Fragment { brush, sides }
        });
        let parts: Vec<_> = parts.collect();
        self.split(&parts, &Convex::cuboid(min - 1.0, max + 1.0), 0)
    }

    fn split(&mut self, parts: &[Fragment], cell: &Convex, depth: usize) -> Result<NodeRef, Error> {
        let Some(first) = parts.first() else {
            return Ok(NodeRef::EMPTY);
        };
        let filled = parts.iter().find(|fragment| fragment.sides.is_empty());
        if filled.is_some_and(|filled| filled.brush.contents == first.brush.contents) {
            return Ok(NodeRef::leaf(first.brush.contents));
        }
        self.check_limits(depth)?;
        let plane = self.balanced_plane(parts).unwrap_or(first.sides[0].plane);
        let mut child = |is_front| self.descend(parts, cell, Side { plane, is_front }, depth);
        let (front, back) = (child(true)?, child(false)?);
        if front == back {
            return Ok(front);
        }
        let plane = self.planes.split_plane(plane);
        self.nodes.push(Node { plane, front, back });
        Ok(NodeRef::node(self.nodes.len() - 1))
    }

    fn check_limits(&self, depth: usize) -> Result<(), Error> {
        let (what, most) = match depth {
            MAX_DEPTH.. => ("levels in a hull", MAX_DEPTH),
            _ if self.nodes.len() >= MAX_NODES => ("nodes in the brushes' hulls", MAX_NODES),
            _ if self.tests >= MAX_TESTS => ("steps to build the brushes' hulls", MAX_TESTS),
            _ => return Ok(()),
        };
        Err(Error::Limit { what, most })
    }

    /// Builds the subtree on one side of a plane.
    fn descend(
        &mut self,
        parts: &[Fragment],
        cell: &Convex,
        side: Side,
        depth: usize,
    ) -> Result<NodeRef, Error> {
        let is_opposite = |own: &Side| own.plane == side.plane && own.is_front != side.is_front;
        let reaching = parts.iter();
        let reaching = reaching.filter(|fragment| !fragment.sides.iter().any(is_opposite));
        if reaching.clone().next().is_none() {
            return Ok(NodeRef::EMPTY);
        }
        let cell = cell.clipped(self.planes.inside(side).moved_out(CELL_SLACK));
        let extent = cell.extent();
        self.tests += cell.faces.len().pow(2);
        let inside = reaching.filter_map(|fragment| self.narrow(fragment, side, &cell, extent));
        let inside: Vec<_> = inside.collect();
        self.split(&inside, &cell, depth + 1)
    }

    /// A fragment without the planes that the whole cell is behind, or `None` if it misses the
    /// cell.
    fn narrow<'a>(
        &mut self,
        fragment: &Fragment<'a>,
        settled: Side,
        cell: &Convex,
        extent: (DVec3, DVec3),
    ) -> Option<Fragment<'a>> {
        let mut sides = Vec::new();
        for &side in fragment.sides.iter().filter(|&&side| side != settled) {
            self.tests += 1;
            let (lowest, highest) = distance_range(self.planes.inside(side), cell, extent);
            if lowest > 0.0 {
                return None;
            }
            if highest >= 0.0 {
                sides.push(side);
            }
        }
        let brush = fragment.brush;
        Some(Fragment { brush, sides })
    }

    /// The axial face that divides the brushes most evenly, if any divides them at all. It keeps
    /// the tree's depth to the logarithm of their number.
    fn balanced_plane(&self, parts: &[Fragment]) -> Option<usize> {
        let count = parts.len();
        if count <= FEW_BRUSHES {
            return None;
        }
        let sorted = |end: fn(&ExpandedBrush) -> DVec3, axis: usize| {
            let mut ends: Vec<_> = parts.iter().map(|one| end(one.brush)[axis]).collect();
            ends.sort_unstable_by(f64::total_cmp);
            ends
        };
        let starts = [0, 1, 2].map(|axis| sorted(|brush| brush.min, axis));
        let ends = [0, 1, 2].map(|axis| sorted(|brush| brush.max, axis));
        let sides = parts.iter().flat_map(|fragment| &fragment.sides);
        let scores = sides.filter_map(|side| {
            let (axis, place) = self.planes.axial(side.plane)?;
            let behind = starts[axis].partition_point(|&start| start < place) as u64;
            let ahead = (count - ends[axis].partition_point(|&end| end <= place)) as u64;
            let divides = behind.max(ahead) < count as u64;
            divides.then_some((behind * behind + ahead * ahead, side.plane))
        });
        scores.min().map(|(_, plane)| plane)
    }
}

/// The least and greatest signed distance of a cell from a plane. If the cell's bounding box is all
/// on one side, they are the box's.
fn distance_range(plane: HalfSpace, cell: &Convex, (min, max): (DVec3, DVec3)) -> (f64, f64) {
    let rises = plane.normal.cmpgt(DVec3::ZERO);
    let lowest = plane.distance_to(DVec3::select(rises, min, max));
    let highest = plane.distance_to(DVec3::select(rises, max, min));
    if lowest > 0.0 || highest < 0.0 || plane.normal.abs().max_element() == 1.0 {
        return (lowest, highest);
    }
    let distance_range = cell.corners().map(|corner| plane.distance_to(corner));
    let nothing = (f64::INFINITY, f64::NEG_INFINITY);
    distance_range.fold(nothing, |(low, high), one| (low.min(one), high.max(one)))
}

//! Splits space on the planes of grown brushes, until each part is all of one kind.

use glam::DVec3;

use super::super::hull::{Link, MOST_DEPTH, MOST_NODES, Node};
use super::convex::{Convex, HalfSpace};
use super::grow::Grown;
use super::planes::{Planes, Side};
use crate::{Contents, Error};

/// How far past its planes a cell is taken to reach, in units. A sweep asks a subtree about points
/// up to 1/32 outside it, and a face that was dropped there would snag.
const CELL_SLACK: f64 = 0.125;
/// The most comparisons of a plane with a cell that a map may take, which bounds its time.
const MOST_TESTS: usize = 1 << 25;
/// With no more brushes than this, a cell is not worth halving.
const FEW_BRUSHES: usize = 2;

/// What is left to decide of a brush, within one cell.
struct Remnant<'a> {
    brush: &'a Grown,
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
    pub fn hull(&mut self, mut brushes: Vec<Grown>) -> Result<Link, Error> {
        let extents = brushes.iter().map(|brush| (brush.min, brush.max));
        let Some((min, max)) = extents.reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))
        else {
            return Ok(Link::EMPTY);
        };
        // Solids come first, so that a liquid fills only what they leave.
        brushes.sort_by_key(|brush| brush.contents != Contents::SOLID);
        self.planes = Planes::default();
        let remnants = brushes.iter().map(|brush| {
            let sides = brush.sides.iter().map(|&side| self.planes.side(side));
            let sides = sides.collect();
            Remnant { brush, sides }
        });
        let remnants: Vec<_> = remnants.collect();
        self.split(&remnants, &Convex::cuboid(min - 1.0, max + 1.0), 0)
    }

    fn split(&mut self, remnants: &[Remnant], cell: &Convex, depth: usize) -> Result<Link, Error> {
        let Some(first) = remnants.first() else {
            return Ok(Link::EMPTY);
        };
        let filled = remnants.iter().find(|remnant| remnant.sides.is_empty());
        if filled.is_some_and(|filled| filled.brush.contents == first.brush.contents) {
            return Ok(Link::leaf(first.brush.contents));
        }
        self.check_limits(depth)?;
        let plane = self.halving_plane(remnants).unwrap_or(first.sides[0].plane);
        let front = self.descend(
            remnants,
            cell,
            Side {
                plane,
                is_front: true,
            },
            depth,
        )?;
        let back = self.descend(
            remnants,
            cell,
            Side {
                plane,
                is_front: false,
            },
            depth,
        )?;
        if front == back {
            return Ok(front);
        }
        let plane = self.planes.divider(plane);
        self.nodes.push(Node { plane, front, back });
        Ok(Link::node(self.nodes.len() - 1))
    }

    fn check_limits(&self, depth: usize) -> Result<(), Error> {
        let (what, most) = match depth {
            MOST_DEPTH.. => ("levels in a hull", MOST_DEPTH),
            _ if self.nodes.len() >= MOST_NODES => ("nodes in the brushes' hulls", MOST_NODES),
            _ if self.tests >= MOST_TESTS => ("steps to build the brushes' hulls", MOST_TESTS),
            _ => return Ok(()),
        };
        Err(Error::Limit { what, most })
    }

    /// Builds the subtree on one side of a plane.
    fn descend(
        &mut self,
        remnants: &[Remnant],
        cell: &Convex,
        side: Side,
        depth: usize,
    ) -> Result<Link, Error> {
        let is_opposite = |own: &Side| own.plane == side.plane && own.is_front != side.is_front;
        let reaching = remnants.iter();
        let reaching = reaching.filter(|remnant| !remnant.sides.iter().any(is_opposite));
        if reaching.clone().next().is_none() {
            return Ok(Link::EMPTY);
        }
        let cell = cell.clipped(self.planes.inside(side).moved_out(CELL_SLACK));
        let extent = cell.extent();
        self.tests += cell.faces.len().pow(2);
        let inside = reaching.filter_map(|remnant| self.narrow(remnant, side, &cell, extent));
        let inside: Vec<_> = inside.collect();
        self.split(&inside, &cell, depth + 1)
    }

    /// A brush without the planes that a cell has settled, or `None` if it misses the cell.
    fn narrow<'a>(
        &mut self,
        remnant: &Remnant<'a>,
        settled: Side,
        cell: &Convex,
        extent: (DVec3, DVec3),
    ) -> Option<Remnant<'a>> {
        let mut sides = Vec::new();
        for &side in remnant.sides.iter().filter(|&&side| side != settled) {
            self.tests += 1;
            let (lowest, highest) = heights(self.planes.inside(side), cell, extent);
            if lowest > 0.0 {
                return None;
            }
            if highest >= 0.0 {
                sides.push(side);
            }
        }
        let brush = remnant.brush;
        Some(Remnant { brush, sides })
    }

    /// The axial face that parts the brushes most evenly, if any parts them at all. It keeps the
    /// tree's depth to the logarithm of their number.
    fn halving_plane(&self, remnants: &[Remnant]) -> Option<usize> {
        let count = remnants.len();
        if count <= FEW_BRUSHES {
            return None;
        }
        let sorted = |end: fn(&Grown) -> DVec3, axis: usize| {
            let mut ends: Vec<_> = remnants.iter().map(|one| end(one.brush)[axis]).collect();
            ends.sort_unstable_by(f64::total_cmp);
            ends
        };
        let starts = [0, 1, 2].map(|axis| sorted(|brush| brush.min, axis));
        let ends = [0, 1, 2].map(|axis| sorted(|brush| brush.max, axis));
        let sides = remnants.iter().flat_map(|remnant| &remnant.sides);
        let scores = sides.filter_map(|side| {
            let (axis, place) = self.planes.axial(side.plane)?;
            let behind = starts[axis].partition_point(|&start| start < place) as u64;
            let ahead = (count - ends[axis].partition_point(|&end| end <= place)) as u64;
            let parts = behind.max(ahead) < count as u64;
            parts.then_some((behind * behind + ahead * ahead, side.plane))
        });
        scores.min().map(|(_, plane)| plane)
    }
}

/// The least and greatest height of a cell over a plane. Where the box round the cell is all on
/// one side, they are the box's.
fn heights(plane: HalfSpace, cell: &Convex, (min, max): (DVec3, DVec3)) -> (f64, f64) {
    let rises = plane.normal.cmpgt(DVec3::ZERO);
    let lowest = plane.height(DVec3::select(rises, min, max));
    let highest = plane.height(DVec3::select(rises, max, min));
    if lowest > 0.0 || highest < 0.0 || plane.normal.abs().max_element() == 1.0 {
        return (lowest, highest);
    }
    let heights = cell.corners().map(|corner| plane.height(corner));
    let nothing = (f64::INFINITY, f64::NEG_INFINITY);
    heights.fold(nothing, |(low, high), one| (low.min(one), high.max(one)))
}

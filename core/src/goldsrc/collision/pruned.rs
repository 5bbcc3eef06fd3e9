//! A copy of a hull, pruned to a box round the player.
//!
//! A plane that misses a box sends everything inside that box the same way, and never cuts a path
//! there. A copy of the hull without such planes therefore gives the same bits, and it is a few
//! nodes deep where the hull is twenty or thirty.

use glam::{Vec3, Vec3A, Vec4};

use super::hull::{Hull, Node, NodeRef};
use crate::aabb::Aabb;
use crate::math::piecewise;
use crate::{Contents, Sweep, Trace};

/// The most nodes that a pruned hull holds.
const CAPACITY: usize = 128;
/// How far the region extends past the path that it is made for, in units. It fits all of a tick's
/// sweeps, from the step up to the edge friction probe ahead and below.
const PADDING: Vec3A = Vec3A::new(20.0, 20.0, 72.0);
/// How much farther it extends in the player's direction of travel, in units.
const LOOKAHEAD: f32 = 32.0;
/// A path that is longer than this along an axis uses the full hull, in units.
const MAX_PATH: f32 = 128.0;
/// Farther than this from the origin the full hull is used, so that nothing overflows. In units.
const MAX_COORDINATE: f32 = 1e9;
/// A plane is kept if it comes this near to the region, as a share of the largest coordinate.
/// Rounding moves a point less than a quarter as far, even through [`CAPACITY`] cuts.
const ROUNDING: f32 = 1.0 / 4096.0;

/// One hull, without the planes that miss a region. It is rebuilt when a query leaves the region.
#[derive(Clone, Debug)]
pub(super) struct PrunedHull {
    region: Aabb,
    /// `None` if the region has more planes than there is room for.
    root: Option<NodeRef>,
    nodes: [Node; CAPACITY],
    /// For each node, the union of the contents of the leaves under it.
    subtree_contents: [Contents; CAPACITY],
    used: usize,
}

impl PrunedHull {
    pub fn new() -> Self {
        Self {
            region: Aabb::NOWHERE,
            root: None,
            nodes: [Node::default(); CAPACITY],
            subtree_contents: [Contents::empty(); CAPACITY],
            used: 0,
        }
    }

    /// The same as `hull().sweep(sweep)`. It must be the same hull every time.
    #[inline]
    pub fn sweep<'a>(&mut self, hull: impl Fn() -> Hull<'a>, sweep: &Sweep) -> Trace {
        let (from, to) = (piecewise(&sweep.from), piecewise(&sweep.to));
        let Some(root) = self.root_for(&hull, from, to) else {
            return hull().sweep(sweep);
        };
        // Descend while the whole path is on one side. Most paths reach a subtree with nothing in
        // the mask, and are then clear without being split.
        let (nodes, mut subtree) = (&self.nodes, root);
        let ends = Ends::new(from, to);
        while self.contents_of(subtree).intersects(sweep.mask) {
            match subtree.node_in(nodes).and_then(|node| node.side_of(&ends)) {
                Some(side) => subtree = side,
                None => return Hull { nodes, root }.sweep_under(subtree, sweep),
            }
        }
        Trace::clear(to)
    }

    /// The same as `hull().contents(point)`. It must be the same hull every time.
    #[inline]
    pub fn contents<'a>(&mut self, hull: impl Fn() -> Hull<'a>, point: Vec3) -> Contents {
        let Some(root) = self.root_for(&hull, point, point) else {
            return hull().contents(point);
        };
        let nodes = &self.nodes;
        Hull { nodes, root }.contents(point)
    }

    /// The root, after moving the region to contain the path if need be. `None` if the full hull
    /// must be traversed.
    #[inline]
    fn root_for<'a>(
        &mut self,
        hull: impl Fn() -> Hull<'a>,
        from: Vec3,
        to: Vec3,
    ) -> Option<NodeRef> {
        if self.region.contains_points(from, to) {
            self.root
        } else {
            self.move_to(hull(), from, to)
        }
    }

    #[cold]
    fn move_to(&mut self, hull: Hull, from: Vec3, to: Vec3) -> Option<NodeRef> {
        let is_near =
            |centre, range, point| Aabb::at(centre).widened(range).contains(&Aabb::at(point));
        if !is_near(from, MAX_PATH, to) || !is_near(Vec3::ZERO, MAX_COORDINATE, from) {
            return None;
        }
        let (from, to) = (Vec3A::from(from), Vec3A::from(to));
        let drift = (from - self.region.centre()).with_z(0.0);
        let lead = match drift.abs().max_element() {
            distance @ 1.0..MAX_PATH => drift * (LOOKAHEAD / distance),
            _ => Vec3A::ZERO,
        };
        self.region = Aabb {
            min: from.min(to) - PADDING + lead.min(Vec3A::ZERO),
            max: from.max(to) + PADDING + lead.max(Vec3A::ZERO),
        };
        let (centre, half) = (self.region.centre(), self.region.half_extents());
        let half = half + (centre.abs() + half).max_element() * ROUNDING;
        self.used = 0;
        self.root = self.copy(hull.nodes, hull.root, &(centre.into(), half.into()));
        self.root
    }

    /// Copies as much of a subtree as passes through a box, given as its centre and half extents.
    fn copy(
        &mut self,
        nodes: &[Node],
        mut subtree: NodeRef,
        extent: &(Vec3, Vec3),
    ) -> Option<NodeRef> {
        let (centre, half) = *extent;
        while let Some(node) = subtree.node_in(nodes) {
            let distance = node.plane.distance_to(centre);
            if distance.abs() > node.plane.test_normal.abs().dot(half) {
                subtree = node.child(distance < 0.0);
                continue;
            }
            let index = self.used;
            if index >= CAPACITY {
                return None;
            }
            self.used += 1;
            let front = self.copy(nodes, node.front, extent)?;
            let back = self.copy(nodes, node.back, extent)?;
            self.nodes[index] = Node {
                front,
                back,
                ..*node
            };
            self.subtree_contents[index] = self.contents_of(front) | self.contents_of(back);
            return Some(NodeRef::node(index));
        }
        Some(subtree)
    }

    #[inline]
    fn contents_of(&self, subtree: NodeRef) -> Contents {
        let under = subtree.node_in(&self.subtree_contents);
        under.copied().unwrap_or(subtree.contents())
    }
}

impl Hull<'_> {
    /// The same as [`sweep`](Self::sweep), but a path that no plane splits is not traced at all.
    #[inline]
    pub fn sweep_if_split(self, sweep: &Sweep) -> Trace {
        let (mut subtree, ends) = (self.root, Ends::new(sweep.from, sweep.to));
        while let Some(node) = subtree.node_in(self.nodes) {
            match node.side_of(&ends) {
                Some(side) => subtree = side,
                None => return self.sweep_under(subtree, sweep),
            }
        }
        match subtree.contents().intersects(sweep.mask) {
            true => self.sweep_under(subtree, sweep),
            false => Trace::clear(sweep.to),
        }
    }
}

/// The two ends of a path, by component, so that both are measured against a plane at once.
struct Ends([Vec4; 3]);

impl Ends {
    #[inline]
    fn new(from: Vec3, to: Vec3) -> Self {
        Self([0, 1, 2].map(|axis| Vec4::new(from[axis], from[axis], to[axis], to[axis])))
    }
}

impl Node {
    /// The side that a whole path is on, or `None` if it crosses the plane.
    #[inline]
    fn side_of(&self, Ends([x, y, z]): &Ends) -> Option<NodeRef> {
        let normal = self.plane.test_normal;
        let along = x * normal.x + y * normal.y + z * normal.z;
        let is_behind = along.cmplt(Vec4::splat(self.plane.distance));
        if !is_behind.any() {
            Some(self.front)
        } else if is_behind.all() {
            Some(self.back)
        } else {
            None
        }
    }
}

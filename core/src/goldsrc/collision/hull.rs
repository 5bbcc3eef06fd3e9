//! A hull's BSP tree, and the reference traversal that defines every result.

use std::ops::ControlFlow;

use glam::{Vec3, Vec4};

use crate::goldsrc::contents::SHOVE_MASK;
use crate::math::piecewise;
use crate::{Contents, Sweep, Trace};

/// The deepest that a hull may be. It bounds the recursion of everything that walks one.
pub(super) const MAX_DEPTH: usize = 1024;
/// The most nodes that a hull may have, counting a shared one once for each way to it.
pub(super) const MAX_NODES: usize = 1 << 21;
/// How far short of a plane a path is cut, in units.
const MARGIN: f32 = 1.0 / 32.0;
/// The share of a segment by which a hit point that is in solid is moved back at a time.
const BACK_OFF: f64 = 0.05;
/// The same in a mover's shove, where it is also subtracted in `f32`.
const SHOVE_BACK_OFF: f32 = 0.1;

/// What is on one side of a plane: another node, or a leaf with its contents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct NodeRef(u32);

impl NodeRef {
    /// Marks a leaf. GoldSrc has no contents with this bit.
    const LEAF: u32 = 1 << 31;
    pub const EMPTY: Self = Self::leaf(Contents::empty());

    pub const fn leaf(contents: Contents) -> Self {
        Self(Self::LEAF | contents.bits())
    }

    pub const fn node(index: usize) -> Self {
        Self(index as u32)
    }

    /// The node, or `None` for a leaf: the leaf bit makes its index out of range for any list.
    #[inline]
    pub fn node_in<T>(self, nodes: &[T]) -> Option<&T> {
        nodes.get(self.0 as usize)
    }

    /// A node's place in its list.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    /// A leaf's contents.
    #[inline]
    pub fn contents(self) -> Contents {
        Contents::from_bits_retain(self.0 & !Self::LEAF)
    }
}

/// A plane of a hull.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct SplitPlane {
    /// The normal that distances are measured along. For an axial plane it is the positive axis,
    /// even in maps whose stored normal points the other way.
    pub test_normal: Vec3,
    pub distance: f32,
    /// The normal that a hit from the front reports.
    pub normal: Vec3,
}

impl SplitPlane {
    /// How far in front of the plane a point is. A point on it counts as in front.
    #[inline]
    pub fn distance_to(&self, point: Vec3) -> f32 {
        point.dot(self.test_normal) - self.distance
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Node {
    pub plane: SplitPlane,
    pub front: NodeRef,
    pub back: NodeRef,
}

impl Node {
    /// The child on one side.
    ///
    /// The hint makes this a branch, where the compiler would choose without one. A player stays on
    /// the same side of most planes from tick to tick, so the processor guesses right and goes on
    /// down the tree without waiting for each distance.
    #[inline]
    pub fn child(&self, is_behind: bool) -> NodeRef {
        if is_behind {
            std::hint::cold_path();
            return self.back;
        }
        self.front
    }
}

/// A tree of planes. The nodes may hold other trees too.
#[derive(Clone, Copy)]
pub(super) struct Hull<'a> {
    pub nodes: &'a [Node],
    pub root: NodeRef,
}

impl Hull<'_> {
    /// What is at a point.
    #[inline]
    pub fn contents(self, point: Vec3) -> Contents {
        self.contents_under(self.root, point)
    }

    #[inline]
    fn contents_under(self, mut subtree: NodeRef, point: Vec3) -> Contents {
        while let Some(node) = subtree.node_in(self.nodes) {
            subtree = node.child(node.plane.distance_to(point) < 0.0);
        }
        subtree.contents()
    }

    /// Moves a point until it meets contents that are in the sweep's mask.
    #[inline]
    pub fn sweep(self, sweep: &Sweep) -> Trace {
        self.sweep_under(self.root, sweep)
    }

    /// Sweeps from `subtree` down. No plane above it may split the path.
    #[inline(never)]
    pub fn sweep_under(&self, subtree: NodeRef, sweep: &Sweep) -> Trace {
        let mut traversal = Traversal {
            hull: self,
            mask: sweep.mask,
            start_solid: false,
            reached_open: false,
        };
        let at = |point: Vec3, fraction| PathPoint(point.extend(fraction));
        let (from, to) = (piecewise(&sweep.from), piecewise(&sweep.to));
        let outcome = traversal.descend(subtree, at(from, 0.0), at(to, 1.0));
        let (fraction, normal) = outcome.break_value().unwrap_or((1.0, Vec3::ZERO));
        // A shove can take a player out of solid, or on through it.
        let is_held = traversal.start_solid && sweep.mask != SHOVE_MASK;
        let fraction = if is_held { 0.0 } else { fraction };
        if fraction >= 1.0 && !traversal.start_solid {
            return Trace::clear(to);
        }
        Trace {
            fraction,
            normal,
            start_solid: traversal.start_solid,
            all_solid: !traversal.reached_open,
            ..Trace::clear((to - from) * fraction + from)
        }
    }
}

/// A point on a path, with its fraction as the fourth component.
#[derive(Clone, Copy)]
struct PathPoint(Vec4);

impl PathPoint {
    #[inline]
    fn point(self) -> Vec3 {
        self.0.truncate()
    }

    #[inline]
    fn fraction(self) -> f32 {
        self.0.w
    }

    #[inline]
    fn lerp(self, end: Self, t: f32) -> Self {
        Self((end.0 - self.0) * t + self.0)
    }
}

/// One sweep, on its way through a hull.
struct Traversal<'a> {
    hull: &'a Hull<'a>,
    mask: Contents,
    start_solid: bool,
    reached_open: bool,
}

impl Traversal<'_> {
    /// Traces a segment through a subtree, near side first. Breaks with the fraction and normal of
    /// a hit.
    fn descend(
        &mut self,
        mut subtree: NodeRef,
        mut start: PathPoint,
        end: PathPoint,
    ) -> ControlFlow<(f32, Vec3)> {
        while let Some(node) = subtree.node_in(self.hull.nodes) {
            let first = node.plane.distance_to(start.point());
            let last = node.plane.distance_to(end.point());
            let near = node.child(first < 0.0);
            // There is no margin here, so a move may end closer to a wall than a hit would.
            if (first < 0.0) == (last < 0.0) {
                subtree = near;
                continue;
            }
            let (far, facing) = match first < 0.0 {
                true => (node.front, -1.0),
                false => (node.back, 1.0),
            };
            let t = (first - facing * MARGIN) / (first - last);
            let t = if t > 0.0 { t.min(1.0) } else { 0.0 };
            let cut = start.lerp(end, t);
            self.descend(near, start, cut)?;
            // The split point is a margin short of the plane, yet it is tested against the far
            // subtree. This is one of the two causes of a pixelwalk.
            if self.is_solid(far, cut.point()) {
                return ControlFlow::Break(if self.reached_open {
                    (self.back_off(start, end, t), facing * node.plane.normal)
                } else {
                    (1.0, Vec3::ZERO)
                });
            }
            (subtree, start) = (far, cut);
        }
        if subtree.contents().intersects(self.mask) {
            self.start_solid = true;
        } else {
            self.reached_open = true;
        }
        ControlFlow::Continue(())
    }

    /// The fraction of a hit, moved back in steps until the point is out of solid or the segment's
    /// start is reached.
    fn back_off(&self, start: PathPoint, end: PathPoint, mut t: f32) -> f32 {
        loop {
            let stop = start.lerp(end, t);
            t = match self.mask {
                SHOVE_MASK => t - SHOVE_BACK_OFF,
                _ => (f64::from(t) - BACK_OFF) as f32,
            };
            if t < 0.0 || !self.is_solid(self.hull.root, stop.point()) {
                return stop.fraction();
            }
        }
    }

    #[inline]
    fn is_solid(&self, subtree: NodeRef, point: Vec3) -> bool {
        let contents = self.hull.contents_under(subtree, point);
        contents.intersects(self.mask)
    }
}

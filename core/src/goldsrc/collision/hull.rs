//! A tree of planes, and the plain walk through it that defines every result.

use std::ops::ControlFlow;

use glam::Vec3;

use crate::{Contents, Sweep, Trace};

/// The deepest that a hull may be. It bounds the recursion of everything that walks one.
pub(super) const MOST_DEPTH: usize = 1024;
/// The most nodes that a hull may have, counting a shared one once for each way to it.
pub(super) const MOST_NODES: usize = 1 << 21;
/// How far short of a plane a path is cut, in units.
const MARGIN: f32 = 1.0 / 32.0;
/// The share of a piece by which a hit that ended in solid is taken back at a time.
const BACK_OFF: f64 = 0.05;

/// What is on one side of a plane: another node, or a leaf with its contents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Link(u32);

impl Link {
    /// Marks a leaf. GoldSrc has no contents with this bit.
    const LEAF: u32 = 1 << 31;
    pub const EMPTY: Self = Self::leaf(Contents::empty());

    pub const fn leaf(contents: Contents) -> Self {
        Self(Self::LEAF | contents.bits())
    }

    pub const fn node(index: usize) -> Self {
        Self(index as u32)
    }

    /// The node, or `None` for a leaf, whose mark puts it past the end of any list.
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
pub(super) struct Divider {
    /// What heights are measured along. For an axial plane it is the positive axis, even in the
    /// maps whose normal points the other way.
    pub gauge: Vec3,
    pub distance: f32,
    /// What a hit from the front reports.
    pub normal: Vec3,
}

impl Divider {
    /// How far in front of the plane a point is. A point on it counts as in front.
    #[inline]
    pub fn height(&self, point: Vec3) -> f32 {
        point.dot(self.gauge) - self.distance
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Node {
    pub plane: Divider,
    pub front: Link,
    pub back: Link,
}

/// A tree of planes. The nodes may hold other trees too.
#[derive(Clone, Copy)]
pub(super) struct Hull<'a> {
    pub nodes: &'a [Node],
    pub root: Link,
}

impl Hull<'_> {
    /// What is at a point.
    #[inline]
    pub fn contents(self, point: Vec3) -> Contents {
        self.contents_under(self.root, point)
    }

    #[inline]
    fn contents_under(self, mut link: Link, point: Vec3) -> Contents {
        while let Some(node) = link.node_in(self.nodes) {
            let is_behind = node.plane.height(point) < 0.0;
            link = if is_behind { node.back } else { node.front };
        }
        link.contents()
    }

    /// Moves a point until it meets contents that are in the sweep's mask.
    #[inline]
    pub fn sweep(self, sweep: &Sweep) -> Trace {
        self.sweep_under(self.root, sweep)
    }

    /// Sweeps a path that is known to come down to `link` in one piece.
    #[inline(never)]
    pub fn sweep_under(self, link: Link, sweep: &Sweep) -> Trace {
        let mut walk = Walk {
            hull: self,
            mask: sweep.mask,
            start_solid: false,
            reached_open: false,
        };
        let mark = |point, fraction| Mark { point, fraction };
        let outcome = walk.follow(link, mark(sweep.from, 0.0), mark(sweep.to, 1.0));
        let (fraction, normal) = outcome.break_value().unwrap_or((1.0, Vec3::ZERO));
        let fraction = if walk.start_solid { 0.0 } else { fraction };
        if fraction >= 1.0 {
            return Trace::clear(sweep.to);
        }
        Trace {
            fraction,
            normal,
            start_solid: walk.start_solid,
            all_solid: !walk.reached_open,
            ..Trace::clear((sweep.to - sweep.from) * fraction + sweep.from)
        }
    }
}

/// A point of a path, and the share of the path that comes before it.
#[derive(Clone, Copy)]
struct Mark {
    point: Vec3,
    fraction: f32,
}

impl Mark {
    #[inline]
    fn toward(self, end: Self, share: f32) -> Self {
        Self {
            point: (end.point - self.point) * share + self.point,
            fraction: (end.fraction - self.fraction) * share + self.fraction,
        }
    }
}

/// One sweep, on its way through a hull.
struct Walk<'a> {
    hull: Hull<'a>,
    mask: Contents,
    start_solid: bool,
    reached_open: bool,
}

impl Walk<'_> {
    /// Takes a piece of the path through a subtree. Breaks with the fraction and normal of a hit.
    fn follow(&mut self, mut link: Link, mut start: Mark, end: Mark) -> ControlFlow<(f32, Vec3)> {
        while let Some(node) = link.node_in(self.hull.nodes) {
            let (first, last) = (node.plane.height(start.point), node.plane.height(end.point));
            let (near, far, facing) = if first < 0.0 {
                (node.back, node.front, -1.0)
            } else {
                (node.front, node.back, 1.0)
            };
            // There is no margin here, so a move may end closer to a wall than a hit would.
            if (first < 0.0) == (last < 0.0) {
                link = near;
                continue;
            }
            let share = (first - facing * MARGIN) / (first - last);
            let share = if share > 0.0 { share.min(1.0) } else { 0.0 };
            let cut = start.toward(end, share);
            self.follow(near, start, cut)?;
            // The cut is still on the near side. Judging it by the far one is half of a pixelwalk.
            if self.is_solid(far, cut.point) {
                return ControlFlow::Break(if self.reached_open {
                    (self.back_off(start, end, share), facing * node.plane.normal)
                } else {
                    (0.0, Vec3::ZERO)
                });
            }
            (link, start) = (far, cut);
        }
        if link.contents().intersects(self.mask) {
            self.start_solid = true;
        } else {
            self.reached_open = true;
        }
        ControlFlow::Continue(())
    }

    /// The fraction of a hit, taken back until it is in the open or can go no farther.
    fn back_off(&self, start: Mark, end: Mark, mut share: f32) -> f32 {
        loop {
            let stop = start.toward(end, share);
            share = (f64::from(share) - BACK_OFF) as f32;
            if share < 0.0 || !self.is_solid(self.hull.root, stop.point) {
                return stop.fraction;
            }
        }
    }

    #[inline]
    fn is_solid(&self, link: Link, point: Vec3) -> bool {
        self.hull.contents_under(link, point).intersects(self.mask)
    }
}

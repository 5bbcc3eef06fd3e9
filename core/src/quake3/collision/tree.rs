//! The nodes of a compiled map's tree, and how each divides a path, a box or a point.

use glam::{Vec3, Vec3A, Vec4};

use super::path::{Path, SKIN, distance_to, leading_corner};
use crate::{Bounds, Plane};

/// How far a box is taken to reach across a slanted node, whatever its size, in map units.
pub(super) const SLANTED_EXTENT: f32 = 2048.0;

/// A node or a leaf, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NodeRef {
    Node(u32),
    Leaf(u32),
}

/// One of a node's children.
#[derive(Clone, Copy, Debug)]
pub(super) enum Child {
    Front,
    Back,
}

impl Child {
    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::Front => Self::Back,
            Self::Back => Self::Front,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Axis {
    X,
    Y,
    Z,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub plane: Plane,
    /// The axis on which the normal is exactly 1, if there is one.
    pub axis: Option<Axis>,
    pub front: NodeRef,
    pub back: NodeRef,
}

/// How far a sweep's box is taken to reach across a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extents {
    pub axial: Vec3A,
    pub slanted: f32,
}

impl Extents {
    pub fn of(path: &Path) -> Self {
        Self {
            axial: path.shape.max.into(),
            slanted: if path.is_point() { 0.0 } else { SLANTED_EXTENT },
        }
    }
}

/// The segment of a path that the traversal carries into a subtree. Each end is a point, with its
/// fraction as the fourth component.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    start: Vec4,
    end: Vec4,
}

impl Segment {
    #[inline]
    pub fn whole(start: Vec3A, end: Vec3A) -> Self {
        Self {
            start: start.extend(0.0),
            end: end.extend(1.0),
        }
    }

    #[inline]
    pub fn start_fraction(&self) -> f32 {
        self.start.w
    }

    #[inline]
    fn cut(&self, share: f32) -> Vec4 {
        self.start + (self.end - self.start) * share.clamp(0.0, 1.0)
    }
}

/// Where a segment of path goes from a node.
pub(super) enum Split {
    Whole(Child),
    Parts(Parts),
}

/// Two overlapping parts of a segment, one for each child.
pub(super) struct Parts {
    /// The child that is traversed first.
    pub near: Child,
    near_until: f32,
    far_from: f32,
}

impl Parts {
    #[inline]
    pub fn near_segment(&self, segment: &Segment) -> Segment {
        Segment {
            end: segment.cut(self.near_until),
            ..*segment
        }
    }

    #[inline]
    pub fn far_segment(&self, segment: &Segment) -> Segment {
        Segment {
            start: segment.cut(self.far_from),
            ..*segment
        }
    }
}

impl Node {
    pub fn new(plane: Plane, front: NodeRef, back: NodeRef) -> Self {
        let mut axes = [Axis::X, Axis::Y, Axis::Z].into_iter();
        Self {
            plane,
            axis: axes.find(|&axis| plane.normal[axis as usize] == 1.0),
            front,
            back,
        }
    }

    #[inline]
    pub fn child(&self, child: Child) -> NodeRef {
        match child {
            Child::Front => self.front,
            Child::Back => self.back,
        }
    }

    #[inline]
    fn distance_to(&self, point: &[f32]) -> f32 {
        match self.axis {
            Some(axis) => point[axis as usize] - self.plane.distance,
            None => distance_to(self.plane, Vec3::from_slice(point)),
        }
    }

    #[inline]
    pub fn child_at(&self, point: &Vec3) -> Child {
        if self.distance_to(point.as_ref()) < 0.0 {
            // The hint makes this a branch. A player stays on the same side of most planes, so the
            // processor guesses right and goes on down the tree without waiting for the distance.
            std::hint::cold_path();
            Child::Back
        } else {
            Child::Front
        }
    }

    /// The children that a box reaches, the front first.
    pub fn children_under(&self, bounds: Bounds) -> impl Iterator<Item = NodeRef> {
        let Plane { normal, distance } = self.plane;
        let (front, back) = match self.axis {
            Some(axis) if distance <= bounds.min[axis as usize] => (true, false),
            Some(axis) => (distance < bounds.max[axis as usize], true),
            None => (
                leading_corner(bounds, -normal).dot(normal) >= distance,
                leading_corner(bounds, normal).dot(normal) < distance,
            ),
        };
        let children = [front.then_some(self.front), back.then_some(self.back)];
        children.into_iter().flatten()
    }

    #[inline]
    fn extent(&self, extent: &Extents) -> f32 {
        self.axis
            .map_or(extent.slanted, |axis| extent.axial.as_ref()[axis as usize])
    }

    /// For each child, whether [`Node::split`] gives it a segment that begins at `start`, wherever
    /// the path ends. It does if that child is the near one, or its split fraction is 0 or less.
    #[inline]
    pub fn gets_start(&self, extent: &Extents, start: &Vec3A) -> impl Fn(Child) -> bool + use<> {
        let (start, extent) = (self.distance_to(start.as_ref()), self.extent(extent));
        move |child| match child {
            Child::Front => start + extent >= -SKIN,
            Child::Back => start - extent <= SKIN,
        }
    }

    #[inline]
    pub fn split(&self, extent: &Extents, segment: &Segment) -> Split {
        let (start, end) = (
            self.distance_to(segment.start.as_ref()),
            self.distance_to(segment.end.as_ref()),
        );
        let extent = self.extent(extent);
        if start >= extent + 1.0 && end >= extent + 1.0 {
            return Split::Whole(Child::Front);
        }
        if start < -extent - 1.0 && end < -extent - 1.0 {
            return Split::Whole(Child::Back);
        }
        let scale = f64::from((1.0 / f64::from(start - end)) as f32);
        let share =
            |distance: f32, skin: f32| ((f64::from(distance) + f64::from(skin)) * scale) as f32;
        let (above, below) = (start + extent, start - extent);
        let (near, near_until, far_from) = if start > end {
            (Child::Front, share(above, SKIN), share(below, -SKIN))
        } else if start < end {
            // The skin has the same sign in both cuts here, so the near part ends early.
            (Child::Back, share(below, SKIN), share(above, SKIN))
        } else {
            (Child::Front, 1.0, 0.0)
        };
        Split::Parts(Parts {
            near,
            near_until,
            far_from,
        })
    }
}

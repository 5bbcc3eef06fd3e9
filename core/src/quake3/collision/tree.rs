//! The nodes of a compiled map's tree, and how each divides a path, a box or a point.

use glam::{Vec3, Vec3A, Vec4};

use super::path::{Path, SKIN, height, leading_corner};
use crate::{Bounds, Plane};

/// How far a box is taken to reach across a slanted node, whatever its size, in map units.
pub(super) const SLANTED_REACH: f32 = 2048.0;

/// A place in the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Branch {
    Node(u32),
    Leaf(u32),
}

/// One of a node's children.
#[derive(Clone, Copy, Debug)]
pub(super) enum Half {
    Front,
    Back,
}

impl Half {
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
    pub front: Branch,
    pub back: Branch,
}

/// How far a sweep's box is taken to reach across a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    pub axial: Vec3A,
    pub slanted: f32,
}

impl Reach {
    pub fn of(path: &Path) -> Self {
        Self {
            axial: path.shape.max.into(),
            slanted: if path.is_point() { 0.0 } else { SLANTED_REACH },
        }
    }
}

/// The part of a path that the walk carries into a branch. Each end is a point and, as its fourth
/// component, the fraction at which that lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    start: Vec4,
    end: Vec4,
}

impl Piece {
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

/// Where a piece of path goes from a node.
pub(super) enum Split {
    Whole(Half),
    Parts(Parts),
}

/// Two overlapping parts of a piece, one for each child.
pub(super) struct Parts {
    /// The child that is walked first.
    pub near: Half,
    near_until: f32,
    far_from: f32,
}

impl Parts {
    #[inline]
    pub fn near_piece(&self, piece: &Piece) -> Piece {
        Piece {
            end: piece.cut(self.near_until),
            ..*piece
        }
    }

    #[inline]
    pub fn far_piece(&self, piece: &Piece) -> Piece {
        Piece {
            start: piece.cut(self.far_from),
            ..*piece
        }
    }
}

impl Node {
    pub fn new(plane: Plane, front: Branch, back: Branch) -> Self {
        let mut axes = [Axis::X, Axis::Y, Axis::Z].into_iter();
        Self {
            plane,
            axis: axes.find(|&axis| plane.normal[axis as usize] == 1.0),
            front,
            back,
        }
    }

    #[inline]
    pub fn child(&self, half: Half) -> Branch {
        match half {
            Half::Front => self.front,
            Half::Back => self.back,
        }
    }

    #[inline]
    fn height(&self, point: &[f32]) -> f32 {
        match self.axis {
            Some(axis) => point[axis as usize] - self.plane.distance,
            None => height(self.plane, Vec3::from_slice(point)),
        }
    }

    #[inline]
    pub fn half_at(&self, point: &Vec3) -> Half {
        if self.height(point.as_ref()) < 0.0 {
            Half::Back
        } else {
            Half::Front
        }
    }

    /// The children that a box reaches, the front first.
    pub fn children_under(&self, bounds: Bounds) -> impl Iterator<Item = Branch> {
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
    fn reach(&self, reach: &Reach) -> f32 {
        self.axis
            .map_or(reach.slanted, |axis| reach.axial.as_ref()[axis as usize])
    }

    /// Tells whether [`Node::split`] leaves a half the very `start` of a piece, wherever the piece
    /// ends: either that half comes first, or its cut is at or before 0.
    #[inline]
    pub fn halves_with_start(&self, reach: &Reach, start: &Vec3A) -> impl Fn(Half) -> bool + use<> {
        let (start, reach) = (self.height(start.as_ref()), self.reach(reach));
        move |half| match half {
            Half::Front => start + reach >= -SKIN,
            Half::Back => start - reach <= SKIN,
        }
    }

    #[inline]
    pub fn split(&self, reach: &Reach, piece: &Piece) -> Split {
        let (start, end) = (
            self.height(piece.start.as_ref()),
            self.height(piece.end.as_ref()),
        );
        let reach = self.reach(reach);
        if start >= reach + 1.0 && end >= reach + 1.0 {
            return Split::Whole(Half::Front);
        }
        if start < -reach - 1.0 && end < -reach - 1.0 {
            return Split::Whole(Half::Back);
        }
        let scale = f64::from((1.0 / f64::from(start - end)) as f32);
        let share = |height: f32, skin: f32| ((f64::from(height) + f64::from(skin)) * scale) as f32;
        let (above, below) = (start + reach, start - reach);
        let (near, near_until, far_from) = if start > end {
            (Half::Front, share(above, SKIN), share(below, -SKIN))
        } else if start < end {
            // The skin has the same sign in both cuts here, so the near part ends early.
            (Half::Back, share(below, SKIN), share(above, SKIN))
        } else {
            (Half::Front, 1.0, 0.0)
        };
        Split::Parts(Parts {
            near,
            near_until,
            far_from,
        })
    }
}

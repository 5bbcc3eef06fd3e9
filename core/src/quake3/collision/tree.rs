//! The nodes of a compiled map's tree, and how each divides a path, a box or a point.

use glam::Vec3;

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

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub plane: Plane,
    /// The axis on which the normal is exactly 1, if there is one.
    pub axis: Option<usize>,
    pub front: Branch,
    pub back: Branch,
}

/// The part of a path that the walk carries into a branch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub start: Mark,
    pub end: Mark,
}

/// A point on a path, and the fraction at which it lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub point: Vec3,
    pub fraction: f32,
}

impl Piece {
    pub fn whole(path: &Path) -> Self {
        let mark = |point, fraction| Mark { point, fraction };
        Self {
            start: mark(path.start, 0.0),
            end: mark(path.end, 1.0),
        }
    }

    fn mark(&self, share: f32) -> Mark {
        let (start, end) = (self.start, self.end);
        let share = share.clamp(0.0, 1.0);
        Mark {
            point: start.point + (end.point - start.point) * share,
            fraction: start.fraction + (end.fraction - start.fraction) * share,
        }
    }
}

/// Where a piece of path goes from a node.
pub(super) enum Split {
    Whole(Branch),
    /// Two overlapping parts, in the order they are walked.
    Parts([(Branch, Piece); 2]),
}

impl Node {
    pub fn new(plane: Plane, front: Branch, back: Branch) -> Self {
        Self {
            plane,
            axis: (0..3).find(|&axis| plane.normal[axis] == 1.0),
            front,
            back,
        }
    }

    #[inline]
    fn height(&self, point: Vec3) -> f32 {
        match self.axis {
            Some(axis) => point[axis] - self.plane.distance,
            None => height(self.plane, point),
        }
    }

    pub fn child_at(&self, point: Vec3) -> Branch {
        if self.height(point) < 0.0 {
            self.back
        } else {
            self.front
        }
    }

    /// The children that a box reaches, the front first.
    pub fn children_under(&self, bounds: Bounds) -> impl Iterator<Item = Branch> {
        let Plane { normal, distance } = self.plane;
        let (front, back) = match self.axis {
            Some(axis) if distance <= bounds.min[axis] => (true, false),
            Some(axis) => (distance < bounds.max[axis], true),
            None => (
                leading_corner(bounds, -normal).dot(normal) >= distance,
                leading_corner(bounds, normal).dot(normal) < distance,
            ),
        };
        let children = [front.then_some(self.front), back.then_some(self.back)];
        children.into_iter().flatten()
    }

    #[inline]
    pub fn split(&self, path: &Path, piece: &Piece) -> Split {
        let (start, end) = (self.height(piece.start.point), self.height(piece.end.point));
        let reach = match self.axis {
            Some(axis) => path.shape.max[axis],
            None if path.is_point() => 0.0,
            None => SLANTED_REACH,
        };
        if start >= reach + 1.0 && end >= reach + 1.0 {
            return Split::Whole(self.front);
        }
        if start < -reach - 1.0 && end < -reach - 1.0 {
            return Split::Whole(self.back);
        }
        let scale = f64::from((1.0 / f64::from(start - end)) as f32);
        let cut = |height: f32, skin: f32| ((f64::from(height) + f64::from(skin)) * scale) as f32;
        let (above, below) = (start + reach, start - reach);
        let (near, near_until, far, far_from) = if start > end {
            (self.front, cut(above, SKIN), self.back, cut(below, -SKIN))
        } else if start < end {
            // The skin has the same sign in both cuts here, so the near part ends early.
            (self.back, cut(below, SKIN), self.front, cut(above, SKIN))
        } else {
            (self.front, 1.0, self.back, 0.0)
        };
        let (end, start) = (piece.mark(near_until), piece.mark(far_from));
        Split::Parts([
            (near, Piece { end, ..*piece }),
            (far, Piece { start, ..*piece }),
        ])
    }
}

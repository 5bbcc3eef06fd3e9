//! A bounding box of a hull's non-empty leaves. Most sweeps miss most entities, and this shows it
//! without a traversal.
//!
//! The bounds stored with a model would not do: a compiled hull can reach outside them.

use glam::{Vec3, Vec3A};

use super::hull::{Node, NodeRef};
use crate::aabb::Aabb;

/// A path's box is widened by this share of its summed coordinates. That exceeds the rounding error
/// of splitting it at every level of the deepest hull.
const ROUNDING: f32 = 1.0 / 2048.0;

/// A box that a path must touch to reach any non-empty leaf. It can be infinite.
#[derive(Clone, Copy, Debug)]
pub(super) struct HullBounds(pub Aabb);

impl HullBounds {
    /// The bounds of a subtree, from its axial planes alone. `known` memoises them for each node,
    /// since nodes can be shared.
    pub fn of(subtree: NodeRef, nodes: &[Node], known: &mut [Option<Self>]) -> Self {
        let Some(node) = subtree.node_in(nodes) else {
            return match subtree {
                NodeRef::EMPTY => Self(Aabb::NOWHERE),
                _ => Self(Aabb::EVERYWHERE),
            };
        };
        if let Some(hull_bounds) = known[subtree.index()] {
            return hull_bounds;
        }
        let Self(mut front) = Self::of(node.front, nodes, known);
        let Self(mut back) = Self::of(node.back, nodes, known);
        if let Some(axis) = Vec3::AXES
            .iter()
            .position(|&axis| axis == node.plane.test_normal)
        {
            front.min[axis] = front.min[axis].max(node.plane.distance);
            back.max[axis] = back.max[axis].min(node.plane.distance);
        }
        *known[subtree.index()].insert(Self(front.union(back)))
    }

    /// Whether a path is sure to stay in empty leaves. One that is not finite never is.
    #[inline]
    pub fn is_missed_by(&self, from: Vec3, to: Vec3) -> bool {
        let (from, to) = (Vec3A::from(from), Vec3A::from(to));
        let margin = (from.abs() + to.abs()).element_sum() * ROUNDING;
        let is_below = (from.max(to) + margin).cmplt(self.0.min);
        (is_below | (from.min(to) - margin).cmpgt(self.0.max)).any()
    }
}

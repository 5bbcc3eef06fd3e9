//! The box outside which a hull is empty. Most sweeps pass an entity by, and this says so at once.
//!
//! A model's own bounds would not do: nothing makes a compiled hull keep to them.

use glam::{Vec3, Vec3A};

use super::hull::{Link, Node};

/// A path counts as reaching this much farther, as a share of its summed coordinates. Rounding
/// moves a point less far, even through a cut at every level of the deepest hull.
const ROUNDING: f32 = 1.0 / 2048.0;

/// A box that a path must meet to reach any leaf that is not empty. It can be endless.
#[derive(Clone, Copy, Debug)]
pub(super) struct Envelope {
    min: Vec3A,
    max: Vec3A,
}

impl Envelope {
    const NOTHING: Self = Self {
        min: Vec3A::INFINITY,
        max: Vec3A::NEG_INFINITY,
    };
    const EVERYTHING: Self = Self {
        min: Vec3A::NEG_INFINITY,
        max: Vec3A::INFINITY,
    };

    /// The envelope of a subtree, as far as its axial planes tell. `known` has a place for each
    /// node, so that a shared one is worked out once.
    pub fn of(link: Link, nodes: &[Node], known: &mut [Option<Self>]) -> Self {
        let Some(node) = link.node_in(nodes) else {
            return if link == Link::EMPTY {
                Self::NOTHING
            } else {
                Self::EVERYTHING
            };
        };
        if let Some(envelope) = known[link.index()] {
            return envelope;
        }
        let mut front = Self::of(node.front, nodes, known);
        let mut back = Self::of(node.back, nodes, known);
        if let Some(axis) = Vec3::AXES.iter().position(|&axis| axis == node.plane.gauge) {
            front.min[axis] = front.min[axis].max(node.plane.distance);
            back.max[axis] = back.max[axis].min(node.plane.distance);
        }
        let (min, max) = (front.min.min(back.min), front.max.max(back.max));
        *known[link.index()].insert(Self { min, max })
    }

    /// Whether a path is sure to stay in empty leaves. One that is not finite never is.
    #[inline]
    pub fn is_missed_by(&self, from: Vec3, to: Vec3) -> bool {
        let (from, to) = (Vec3A::from(from), Vec3A::from(to));
        let margin = (from.abs() + to.abs()).element_sum() * ROUNDING;
        let is_below = (from.max(to) + margin).cmplt(self.min);
        (is_below | (from.min(to) - margin).cmpgt(self.max)).any()
    }
}

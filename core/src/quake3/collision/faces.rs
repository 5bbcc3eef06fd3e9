//! A model's brushes and patches as faces, to be drawn.

use std::collections::BTreeSet;

use super::map::Map;
use super::tree::NodeRef;
use crate::Model;
use crate::outline::{Face, convex_faces};

impl Map {
    /// The faces of every brush and patch of a model, those that others hide included.
    pub(crate) fn faces(&self, model: Model) -> Vec<Face> {
        let (mut brushes, mut patches) = (BTreeSet::<u32>::new(), BTreeSet::<u32>::new());
        let mut waiting = Vec::from_iter(self.model(model).map(|model| model.root));
        while let Some(subtree) = waiting.pop() {
            match subtree {
                NodeRef::Node(node) => {
                    let node = &self.nodes[node as usize];
                    waiting.extend([node.front, node.back]);
                }
                NodeRef::Leaf(leaf) => {
                    brushes.extend(&self.leaves[leaf as usize].brushes);
                    patches.extend(&self.leaves[leaf as usize].patches);
                }
            }
        }
        let mut faces = Vec::new();
        for solid in brushes.into_iter().map(|brush| self.solid(brush)) {
            let sides = Vec::from_iter(solid.sides.iter().map(|it| (it.plane, it.surface)));
            faces.extend(convex_faces(&sides, solid.bounds, solid.contents));
        }
        for patch in patches {
            faces.extend(self.patches[patch as usize].faces());
        }
        faces
    }
}

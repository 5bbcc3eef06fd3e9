//! The reference traversal of the BSP tree: which brushes and patches a sweep tests, and in what
//! order.
//!
//! The order is part of the result. The first of two equal hits supplies the normal, and nothing
//! is tried once the fraction is 0.

use super::map::{Leaf, Map};
use super::path::{Path, finish, mark_all_solid};
use super::tree::{Extents, NodeRef, Segment, Split};
use crate::{Sweep, Trace};

/// A box that does not move is tested in no more leaves than this.
pub(super) const MAX_LEAVES: usize = 1024;

/// Which brushes and patches the current sweep has tried, since several leaves may list one.
#[derive(Clone, Debug)]
pub(super) struct Visited {
    /// For each brush and then each patch, the last sweep that tried it.
    last_sweep: Box<[u32]>,
    first_patch: usize,
    sweep: u32,
}

impl Visited {
    pub fn new(map: &Map) -> Self {
        Self {
            last_sweep: vec![0; map.brushes.len() + map.patches.len()].into(),
            first_patch: map.brushes.len(),
            sweep: 0,
        }
    }

    pub fn next_sweep(&mut self) {
        if self.sweep == u32::MAX {
            self.last_sweep.fill(0);
            self.sweep = 0;
        }
        self.sweep += 1;
    }

    pub fn is_new_brush(&mut self, brush: u32) -> bool {
        self.is_new(brush as usize)
    }

    pub fn is_new_patch(&mut self, patch: u32) -> bool {
        self.is_new(self.first_patch + patch as usize)
    }

    fn is_new(&mut self, index: usize) -> bool {
        std::mem::replace(&mut self.last_sweep[index], self.sweep) != self.sweep
    }
}

/// Sweeps one model of a map.
pub(super) fn sweep(map: &Map, visited: &mut Visited, sweep: &Sweep) -> Trace {
    let Some(model) = map.model(sweep.model) else {
        return Trace::clear(sweep.to);
    };
    let mut walk = Traversal::new(map, visited, sweep);
    if sweep.from != sweep.to {
        let Path { start, end, .. } = walk.path;
        walk.descend(model.root, &Segment::whole(start.into(), end.into()));
    } else if walk.is_inside(model.root) {
        mark_all_solid(&mut walk.trace);
    }
    finish(walk.trace, sweep)
}

/// Sweeps some brushes as if they were a model of one leaf.
pub(super) fn sweep_brushes(
    map: &Map,
    visited: &mut Visited,
    sweep: &Sweep,
    brushes: &[u32],
) -> Trace {
    let mut walk = Traversal::new(map, visited, sweep);
    if sweep.from != sweep.to {
        walk.clip_leaf(brushes, &[]);
    } else if walk.is_inside_any(brushes, &[]) {
        mark_all_solid(&mut walk.trace);
    }
    finish(walk.trace, sweep)
}

/// One sweep on its way through the tree. The loader bounds the tree's depth, and so the stack.
struct Traversal<'a> {
    map: &'a Map,
    visited: &'a mut Visited,
    path: Path,
    extent: Extents,
    trace: Trace,
    leaves_left: usize,
}

impl<'a> Traversal<'a> {
    fn new(map: &'a Map, visited: &'a mut Visited, sweep: &Sweep) -> Self {
        visited.next_sweep();
        let path = Path::new(sweep);
        Self {
            map,
            visited,
            path,
            extent: Extents::of(&path),
            trace: Trace::clear(sweep.to),
            leaves_left: MAX_LEAVES,
        }
    }

    fn descend(&mut self, mut subtree: NodeRef, segment: &Segment) {
        if self.trace.fraction <= segment.start_fraction() {
            return;
        }
        loop {
            let node = match subtree {
                NodeRef::Node(node) => &self.map.nodes[node as usize],
                NodeRef::Leaf(leaf) => {
                    let Leaf { brushes, patches } = &self.map.leaves[leaf as usize];
                    return self.clip_leaf(brushes, patches);
                }
            };
            match node.split(&self.extent, segment) {
                Split::Whole(child) => subtree = node.child(child),
                Split::Parts(parts) => {
                    self.descend(node.child(parts.near), &parts.near_segment(segment));
                    return self
                        .descend(node.child(parts.near.other()), &parts.far_segment(segment));
                }
            }
        }
    }

    /// Tries what a leaf lists, against the whole path and not only the leaf's segment of it.
    fn clip_leaf(&mut self, brushes: &[u32], patches: &[u32]) {
        for &brush in brushes {
            let solid = self.map.solid(brush);
            if solid.contents.intersects(self.path.mask) && self.visited.is_new_brush(brush) {
                solid.clip(&self.path, &mut self.trace);
                if self.trace.fraction == 0.0 {
                    return;
                }
            }
        }
        for &index in patches {
            let patch = &self.map.patches[index as usize];
            if patch.can_stop(&self.path) && self.visited.is_new_patch(index) {
                patch.clip(&self.path, &mut self.trace);
                if self.trace.fraction == 0.0 {
                    return;
                }
            }
        }
    }

    fn is_inside(&mut self, subtree: NodeRef) -> bool {
        let map = self.map;
        match subtree {
            _ if self.leaves_left == 0 => false,
            NodeRef::Leaf(leaf) => {
                self.leaves_left -= 1;
                let Leaf { brushes, patches } = &map.leaves[leaf as usize];
                self.is_inside_any(brushes, patches)
            }
            NodeRef::Node(node) => {
                let bounds = self.path.bounds.widened(1.0);
                let mut children = map.nodes[node as usize].children_under(bounds);
                children.any(|child| self.is_inside(child))
            }
        }
    }

    fn is_inside_any(&mut self, brushes: &[u32], patches: &[u32]) -> bool {
        let Self {
            map, visited, path, ..
        } = self;
        let in_brush = brushes.iter().any(|&brush| {
            let solid = map.solid(brush);
            solid.contents.intersects(path.mask)
                && visited.is_new_brush(brush)
                && solid.overlaps_box(path)
        });
        in_brush
            || patches.iter().any(|&index| {
                let patch = &map.patches[index as usize];
                patch.can_stop(path) && visited.is_new_patch(index) && patch.overlaps_box(path)
            })
    }
}

//! The plain algorithm: which brushes and patches a sweep tries, and in what order.
//!
//! The order is part of the result. The first of two equal hits supplies the normal, and nothing
//! is tried once the fraction is 0.

use super::map::{Leaf, Map};
use super::path::{Path, bury, finish};
use super::tree::{Branch, Piece, Split};
use crate::{Sweep, Trace};

/// A box that does not move is tested in no more leaves than this.
pub(super) const MOST_LEAVES: usize = 1024;

/// Which brushes and patches the current sweep has tried, since several leaves may list one.
#[derive(Clone, Debug)]
pub(super) struct Tried {
    /// For each brush and then each patch, the last sweep that tried it.
    last_sweep: Box<[u32]>,
    first_patch: usize,
    sweep: u32,
}

impl Tried {
    pub fn new(map: &Map) -> Self {
        Self {
            last_sweep: vec![0; map.brushes.len() + map.patches.len()].into(),
            first_patch: map.brushes.len(),
            sweep: 0,
        }
    }

    pub fn forget(&mut self) {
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
pub(super) fn sweep(map: &Map, tried: &mut Tried, sweep: &Sweep) -> Trace {
    let trace = Trace::clear(sweep.to);
    let Some(model) = map.model(sweep.model) else {
        return trace;
    };
    tried.forget();
    let mut walk = Walk {
        map,
        tried,
        path: Path::new(sweep),
        trace,
        leaves_left: MOST_LEAVES,
    };
    if sweep.from != sweep.to {
        walk.travel(model.root, &Piece::whole(&walk.path));
    } else if walk.is_inside(model.root) {
        bury(&mut walk.trace);
    }
    finish(walk.trace, sweep)
}

/// One sweep on its way through the tree. The loader bounds the tree's depth, and so the stack.
struct Walk<'a> {
    map: &'a Map,
    tried: &'a mut Tried,
    path: Path,
    trace: Trace,
    leaves_left: usize,
}

impl Walk<'_> {
    fn travel(&mut self, mut branch: Branch, piece: &Piece) {
        if self.trace.fraction <= piece.start.fraction {
            return;
        }
        loop {
            let node = match branch {
                Branch::Leaf(leaf) => return self.cross(&self.map.leaves[leaf as usize]),
                Branch::Node(node) => &self.map.nodes[node as usize],
            };
            match node.split(&self.path, piece) {
                Split::Whole(child) => branch = child,
                Split::Parts(parts) => {
                    return parts
                        .iter()
                        .for_each(|(child, part)| self.travel(*child, part));
                }
            }
        }
    }

    /// Tries what a leaf lists, against the whole path and not only the leaf's piece of it.
    fn cross(&mut self, leaf: &Leaf) {
        for &brush in &leaf.brushes {
            let solid = self.map.solid(brush);
            if solid.contents.intersects(self.path.mask) && self.tried.is_new_brush(brush) {
                solid.clip(&self.path, &mut self.trace);
                if self.trace.fraction == 0.0 {
                    return;
                }
            }
        }
        for &index in &leaf.patches {
            let patch = &self.map.patches[index as usize];
            if patch.is_seen_by(&self.path) && self.tried.is_new_patch(index) {
                patch.clip(&self.path, &mut self.trace);
                if self.trace.fraction == 0.0 {
                    return;
                }
            }
        }
    }

    fn is_inside(&mut self, branch: Branch) -> bool {
        let map = self.map;
        match branch {
            _ if self.leaves_left == 0 => false,
            Branch::Leaf(leaf) => {
                self.leaves_left -= 1;
                self.is_inside_leaf(&map.leaves[leaf as usize])
            }
            Branch::Node(node) => {
                let bounds = self.path.bounds.widened(1.0);
                let mut children = map.nodes[node as usize].children_under(bounds);
                children.any(|child| self.is_inside(child))
            }
        }
    }

    fn is_inside_leaf(&mut self, leaf: &Leaf) -> bool {
        let Self {
            map, tried, path, ..
        } = self;
        let in_brush = leaf.brushes.iter().any(|&brush| {
            let solid = map.solid(brush);
            solid.contents.intersects(path.mask)
                && tried.is_new_brush(brush)
                && solid.holds_box(path)
        });
        in_brush
            || leaf.patches.iter().any(|&index| {
                let patch = &map.patches[index as usize];
                patch.is_seen_by(path) && tried.is_new_patch(index) && patch.holds_box(path)
            })
    }
}

//! The plain algorithm: which brushes and patches a sweep tries, and in what order.
//!
//! The order is part of the result. The first of two equal hits supplies the normal, and nothing
//! is tried once the fraction is 0.

use super::map::{Leaf, Map};
use super::path::{Path, bury, finish};
use super::tree::{Branch, Piece, Reach, Split};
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
    let Some(model) = map.model(sweep.model) else {
        return Trace::clear(sweep.to);
    };
    let mut walk = Walk::new(map, tried, sweep);
    if sweep.from != sweep.to {
        let Path { start, end, .. } = walk.path;
        walk.travel(model.root, &Piece::whole(start.into(), end.into()));
    } else if walk.is_inside(model.root) {
        bury(&mut walk.trace);
    }
    finish(walk.trace, sweep)
}

/// Sweeps some brushes as if they were a model of one leaf.
pub(super) fn sweep_brushes(map: &Map, tried: &mut Tried, sweep: &Sweep, brushes: &[u32]) -> Trace {
    let mut walk = Walk::new(map, tried, sweep);
    if sweep.from != sweep.to {
        walk.cross(brushes, &[]);
    } else if walk.is_inside_any(brushes, &[]) {
        bury(&mut walk.trace);
    }
    finish(walk.trace, sweep)
}

/// One sweep on its way through the tree. The loader bounds the tree's depth, and so the stack.
struct Walk<'a> {
    map: &'a Map,
    tried: &'a mut Tried,
    path: Path,
    reach: Reach,
    trace: Trace,
    leaves_left: usize,
}

impl<'a> Walk<'a> {
    fn new(map: &'a Map, tried: &'a mut Tried, sweep: &Sweep) -> Self {
        tried.forget();
        let path = Path::new(sweep);
        Self {
            map,
            tried,
            path,
            reach: Reach::of(&path),
            trace: Trace::clear(sweep.to),
            leaves_left: MOST_LEAVES,
        }
    }

    fn travel(&mut self, mut branch: Branch, piece: &Piece) {
        if self.trace.fraction <= piece.start_fraction() {
            return;
        }
        loop {
            let node = match branch {
                Branch::Node(node) => &self.map.nodes[node as usize],
                Branch::Leaf(leaf) => {
                    let Leaf { brushes, patches } = &self.map.leaves[leaf as usize];
                    return self.cross(brushes, patches);
                }
            };
            match node.split(&self.reach, piece) {
                Split::Whole(half) => branch = node.child(half),
                Split::Parts(parts) => {
                    self.travel(node.child(parts.near), &parts.near_piece(piece));
                    return self.travel(node.child(parts.near.other()), &parts.far_piece(piece));
                }
            }
        }
    }

    /// Tries what a leaf lists, against the whole path and not only the leaf's piece of it.
    fn cross(&mut self, brushes: &[u32], patches: &[u32]) {
        for &brush in brushes {
            let solid = self.map.solid(brush);
            if solid.contents.intersects(self.path.mask) && self.tried.is_new_brush(brush) {
                solid.clip(&self.path, &mut self.trace);
                if self.trace.fraction == 0.0 {
                    return;
                }
            }
        }
        for &index in patches {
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
                let Leaf { brushes, patches } = &map.leaves[leaf as usize];
                self.is_inside_any(brushes, patches)
            }
            Branch::Node(node) => {
                let bounds = self.path.bounds.widened(1.0);
                let mut children = map.nodes[node as usize].children_under(bounds);
                children.any(|child| self.is_inside(child))
            }
        }
    }

    fn is_inside_any(&mut self, brushes: &[u32], patches: &[u32]) -> bool {
        let Self {
            map, tried, path, ..
        } = self;
        let in_brush = brushes.iter().any(|&brush| {
            let solid = map.solid(brush);
            solid.contents.intersects(path.mask)
                && tried.is_new_brush(brush)
                && solid.holds_box(path)
        });
        in_brush
            || patches.iter().any(|&index| {
                let patch = &map.patches[index as usize];
                patch.is_seen_by(path) && tried.is_new_patch(index) && patch.holds_box(path)
            })
    }
}

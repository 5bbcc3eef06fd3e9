//! The reference traversal, repeated over a local tree and only into subtrees that hold a contact.
//!
//! A shape that does not affect a sweep does not affect the traversal either, so skipping the
//! subtrees that list only such shapes changes no bit.

use glam::Vec3;

use super::super::map::Map;
use super::super::path::finish;
use super::super::tree::{Child, Extents, SLANTED_EXTENT, Segment, Split};
use super::box_sweep::{BoxSweep, Contact};
use super::convex::Shapes;
use super::local_tree::{LocalTree, MAX_SHAPES, ShapeSet, Subtree, SubtreeKind, set_bits};
use crate::math::piecewise;
use crate::{Contents, Sweep, Trace};

/// What each shape of a local tree would do to one sweep, by its place.
pub(super) type Contacts = [Contact; MAX_SHAPES];

impl LocalTree {
    /// Ends a sweep that only one shape can affect.
    #[inline(never)]
    pub fn clip_one(
        &self,
        shapes: &Shapes,
        path: &BoxSweep,
        candidate: ShapeSet,
        sweep: &Sweep,
    ) -> Trace {
        let slot = candidate.trailing_zeros() as usize;
        match path.contact(shapes, &self.shapes[slot]) {
            None => sweep.unobstructed(),
            Some(contact) if self.is_in_start_leaf(path, candidate) => contact.alone(shapes, sweep),
            Some(contact) => self.replay(shapes, path, candidate, &|_| contact, sweep),
        }
    }

    /// Clips a sweep against several candidates, keeping the contacts that the reference traversal
    /// would reach.
    #[inline(never)]
    pub fn clip_many(
        &self,
        shapes: &Shapes,
        path: &BoxSweep,
        candidates: ShapeSet,
        sweep: &Sweep,
        contacts: &mut Contacts,
    ) -> Trace {
        let (mut touched, mut nearest): (ShapeSet, ShapeSet) = (0, 0);
        let mut least = f32::INFINITY;
        for slot in set_bits(candidates) {
            let Some(contact) = path.contact(shapes, &self.shapes[slot]) else {
                continue;
            };
            contacts[slot] = contact;
            touched |= 1 << slot;
            match contact.order() {
                order if order < least => (least, nearest) = (order, 1 << slot),
                order if order == least => nearest |= 1 << slot,
                _ => {}
            }
        }
        let mut each = set_bits(nearest).map(|slot| &contacts[slot]);
        let Some(first) = each.next() else {
            return sweep.unobstructed();
        };
        // The nearest hit wins in any order, and among equal ones the order cannot matter.
        let is_decided = (least >= 0.0 || touched.is_power_of_two())
            && each.all(|other| other.is_identical(first, shapes));
        if is_decided && self.is_in_start_leaf(path, nearest) {
            return first.alone(shapes, sweep);
        }
        self.replay(shapes, path, touched, &|slot| contacts[slot], sweep)
    }

    /// The contents at a point, among the shapes in `near`. A brush counts only if the point's leaf
    /// lists it.
    #[inline(never)]
    pub fn contents(&self, map: &Map, near: ShapeSet, point: &Vec3) -> Contents {
        let point = piecewise(point);
        let holds = |&slot: &usize| self.shapes[slot].contains_point(map, point);
        let holding = set_bits(near)
            .filter(holds)
            .fold(0, |set, slot| set | 1 << slot);
        let mut subtree = &self.root;
        while let SubtreeKind::Node(inner) = subtree.kind
            && subtree.shapes & holding != 0
        {
            let inner = &self.nodes[usize::from(inner)];
            subtree = &inner.children[inner.node.child_at(&point) as usize];
        }
        let listed = set_bits(subtree.shapes & holding);
        listed.map(|slot| self.shapes[slot].contents).collect()
    }

    /// Whether the traversal is sure to visit, with a segment that starts at fraction 0, a leaf
    /// that lists one of `set`. Such a leaf is skipped only once the trace's fraction is already 0.
    /// The search follows one path down without backtracking, so `false` only means that it is not
    /// known.
    #[inline(always)]
    fn is_in_start_leaf(&self, path: &BoxSweep, set: ShapeSet) -> bool {
        let (extents, mut subtree) = (extents(path), &self.root);
        while let SubtreeKind::Node(inner) = subtree.kind {
            let inner = &self.nodes[usize::from(inner)];
            let gets_start = inner.node.gets_start(&extents, &path.start);
            let leads_on = |child: Child| {
                inner.children[child as usize].shapes & set != 0 && gets_start(child)
            };
            subtree = if leads_on(Child::Back) {
                &inner.children[Child::Back as usize]
            } else if leads_on(Child::Front) {
                &inner.children[Child::Front as usize]
            } else {
                return false;
            };
        }
        true
    }

    #[inline(never)]
    fn replay(
        &self,
        shapes: &Shapes,
        path: &BoxSweep,
        pending: ShapeSet,
        contact_at: &dyn Fn(usize) -> Contact,
        sweep: &Sweep,
    ) -> Trace {
        let mut replay = Replay {
            tree: self,
            shapes,
            contact_at,
            extents: extents(path),
            pending,
            trace: sweep.unobstructed(),
        };
        replay.descend(&self.root, Segment::whole(path.start, path.end));
        finish(replay.trace, sweep)
    }
}

#[inline]
fn extents(path: &BoxSweep) -> Extents {
    Extents {
        axial: path.half,
        slanted: SLANTED_EXTENT,
    }
}

struct Replay<'a> {
    tree: &'a LocalTree,
    shapes: &'a Shapes,
    contact_at: &'a dyn Fn(usize) -> Contact,
    extents: Extents,
    /// The shapes with a contact that the traversal has not yet come to.
    pending: ShapeSet,
    trace: Trace,
}

impl<'a> Replay<'a> {
    #[inline]
    fn wants(&self, subtree: &Subtree) -> bool {
        subtree.shapes & self.pending != 0
    }

    fn descend(&mut self, mut subtree: &'a Subtree, mut segment: Segment) {
        while self.wants(subtree) {
            if self.trace.fraction <= segment.start_fraction() {
                return;
            }
            let inner = match subtree.kind {
                SubtreeKind::Leaf(first, end) => return self.clip_leaf(first.into(), end.into()),
                SubtreeKind::Node(inner) => &self.tree.nodes[usize::from(inner)],
            };
            match inner.node.split(&self.extents, &segment) {
                Split::Whole(child) => subtree = &inner.children[child as usize],
                Split::Parts(parts) => {
                    let near = &inner.children[parts.near as usize];
                    if self.wants(near) {
                        self.descend(near, parts.near_segment(&segment));
                    }
                    subtree = &inner.children[parts.near.other() as usize];
                    segment = parts.far_segment(&segment);
                }
            }
        }
    }

    fn clip_leaf(&mut self, first: usize, end: usize) {
        for &slot in &self.tree.leaf_shapes[first..end] {
            let slot = usize::from(slot) % MAX_SHAPES;
            if self.pending & 1 << slot != 0 {
                self.pending ^= 1 << slot;
                (self.contact_at)(slot).apply(self.shapes, &mut self.trace);
                if self.trace.fraction == 0.0 {
                    return;
                }
            }
        }
    }
}

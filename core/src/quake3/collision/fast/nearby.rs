//! The broad phase: the few shapes of a local tree that are within a tick or two of the player.

use glam::Vec3A;

use super::box_sweep::BoxSweep;
use super::local_tree::{LocalTree, MAX_SHAPES, ShapeSet};
use crate::Contents;
use crate::aabb::Aabb;

/// How far shapes are sought beyond the sweep that needs them, in map units.
const MARGIN: f32 = 12.0;
/// How much further they may be sought the way that the player is heading.
const LOOKAHEAD: f32 = 40.0;

#[derive(Debug)]
pub(super) struct Nearby {
    /// A part of the local tree's region.
    bounds: Aabb,
    curves: bool,
    heading: Heading,
    /// The shapes that overlap `bounds`.
    shapes: Vec<ShapeBounds>,
}

/// As much of a shape as it takes to rule out most sweeps.
#[derive(Debug)]
struct ShapeBounds {
    cull_box: Aabb,
    axial_box: Aabb,
    contents: Contents,
    /// The shape's bit in a [`ShapeSet`] of the local tree.
    bit: ShapeSet,
}

impl Nearby {
    pub fn new() -> Self {
        Self {
            bounds: Aabb::NOWHERE,
            curves: false,
            heading: Heading::default(),
            shapes: Vec::with_capacity(MAX_SHAPES),
        }
    }

    pub fn clear(&mut self) {
        self.bounds = Aabb::NOWHERE;
    }

    /// Refills the list round a box that is inside `tree`'s region.
    pub fn refill(&mut self, tree: &LocalTree, bounds: &Aabb) {
        let bounds = self
            .heading
            .ahead_of(bounds, MARGIN, LOOKAHEAD)
            .intersection(tree.region);
        (self.bounds, self.curves) = (bounds, tree.curves);
        self.shapes.clear();
        for (slot, convex) in tree.shapes.iter().enumerate() {
            if convex.cull_box.meets(&bounds) {
                self.shapes.push(ShapeBounds {
                    cull_box: convex.cull_box,
                    axial_box: convex.axial_box,
                    contents: convex.contents,
                    bit: 1 << slot,
                });
            }
        }
    }

    /// The shapes that a sweep must be clipped against, or `None` if it leaves the cached box.
    #[inline]
    pub fn candidates(&self, path: &BoxSweep, mask: Contents, curves: bool) -> Option<ShapeSet> {
        let is_candidate = |shape: &&ShapeBounds| {
            shape.cull_box.meets(&path.bounds)
                && !path.is_outside(&shape.axial_box)
                && shape.contents.intersects(mask)
        };
        let candidates = || {
            let shapes = self.shapes.iter().filter(is_candidate);
            shapes.fold(0, |set, shape| set | shape.bit)
        };
        (self.bounds.contains(&path.bounds) && self.curves == curves).then(candidates)
    }

    /// The shapes that overlap a small box, or `None` if that is outside the cached one.
    #[inline]
    pub fn shapes_at(&self, spot: &Aabb) -> Option<ShapeSet> {
        let is_there = |shape: &&ShapeBounds| shape.cull_box.meets(spot);
        let shapes = || {
            let shapes = self.shapes.iter().filter(is_there);
            shapes.fold(0, |set, shape| set | shape.bit)
        };
        self.bounds.contains(spot).then(shapes)
    }
}

/// Where a cache was last filled, which tells which way the player is heading.
#[derive(Debug, Default)]
pub(super) struct Heading(Vec3A);

impl Heading {
    /// The box with a `margin` all round, extended by up to `lookahead` in the direction moved
    /// since the last call.
    #[inline]
    pub fn ahead_of(&mut self, bounds: &Aabb, margin: f32, lookahead: f32) -> Aabb {
        let moved = bounds.min - std::mem::replace(&mut self.0, bounds.min);
        let ahead = moved.clamp(Vec3A::splat(-lookahead), Vec3A::splat(lookahead));
        bounds
            .union(Aabb::new(bounds.min + ahead, bounds.max + ahead))
            .widened(margin)
    }
}

//! The shapes that players and map entities have in the world, and the search for those in a box.

use std::cmp::Reverse;
use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;
use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Axes, MAX_ENTITIES, MAX_PLAYERS};
use crate::{Bounds, Contents, Model};

/// How many times the world is halved into the cells that order a search.
const CELL_DEPTH: u32 = 4;

/// A player or a map entity, as sweeps and searches meet it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub origin: Vec3,
    /// Pitch, yaw and roll, by which its model is turned. They are never wrapped.
    pub angles: Vec3,
    /// Its box, or its model's bounds, about the origin.
    pub shape: Bounds,
    /// Its brushes, unless it is a plain box.
    pub model: Option<Model>,
    pub contents: Contents,
    /// Where it was last linked, widened by 1. Searches and blasts go by this.
    pub linked: Bounds,
    /// When it was last linked (entered into the set that searches see), counting from 1. It is 0
    /// while unlinked.
    link_number: u64,
}

impl Body {
    /// A body that is not linked yet.
    pub fn new(origin: Vec3, shape: Bounds, model: Option<Model>, contents: Contents) -> Self {
        Self {
            origin,
            shape,
            model,
            contents,
            ..Self::default()
        }
    }

    /// A box about its origin that holds it at any angles.
    pub fn turning_shape(&self) -> Bounds {
        let corner = self.shape.min.abs().max(self.shape.max.abs());
        Bounds::POINT.widened(corner.length())
    }

    /// The axes of its model, unless that is not turned.
    #[inline]
    pub fn axes(&self) -> Option<Axes> {
        (self.angles != Vec3::ZERO).then(|| Axes::of_model(self.angles))
    }

    #[inline]
    pub fn is_linked(&self) -> bool {
        self.link_number != 0
    }

    pub fn unlink(&mut self) {
        self.link_number = 0;
    }

    #[inline]
    pub fn meets(&self, area: Bounds) -> bool {
        self.linked.meets(area) && self.is_linked()
    }
}

/// The result of a search. It lives on the stack, since searches nest.
pub type Found = ArrayVec<u16, { MAX_PLAYERS + MAX_ENTITIES }>;

/// Every body: first the players, then the map's entities.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Bodies {
    all: Vec<Body>,
    links: u64,
    /// The world's extent, if it has one.
    world: Option<Bounds>,
}

impl Bodies {
    pub fn new(all: Vec<Body>, world: Option<Bounds>) -> Self {
        let links = 0;
        Self { all, links, world }
    }

    pub fn all(&self) -> &[Body] {
        &self.all
    }

    /// Links a body where it is.
    pub fn link(&mut self, id: usize) {
        let body = &self.all[id];
        let shape = match body.angles == Vec3::ZERO {
            true => body.shape,
            false => body.turning_shape(),
        };
        self.link_within(id, shape.shifted(body.origin));
    }

    /// Links a body that is not turned as if it were at `place`.
    #[inline]
    pub fn link_at(&mut self, id: usize, place: Vec3) {
        self.link_within(id, self.all[id].shape.shifted(place));
    }

    #[inline]
    fn link_within(&mut self, id: usize, bounds: Bounds) {
        self.links += 1;
        let body = &mut self.all[id];
        (body.linked, body.link_number) = (bounds.widened(1.0), self.links);
    }

    pub fn move_to(&mut self, id: usize, origin: Vec3, angles: Vec3) {
        (self.all[id].origin, self.all[id].angles) = (origin, angles);
        self.link(id);
    }

    /// Fills `found` with those of the candidates that are linked in an area, in the engine's
    /// order: cell by cell, and in each the most recently linked first.
    #[inline]
    pub fn search(&self, candidates: &[u16], area: Bounds, found: &mut Found) {
        for &id in candidates {
            if self[usize::from(id)].meets(area) {
                found.push(id);
            }
        }
        if found.len() > 1 {
            self.sort(found);
        }
    }

    fn sort(&self, found: &mut [u16]) {
        found.sort_unstable_by_key(|&id| {
            let body = &self[usize::from(id)];
            let cell = self.world.map(|world| cell_rank(world, body.linked));
            (cell, Reverse(body.link_number))
        });
    }

    /// Whether these, which were loaded, could be a state of the bodies of `own`.
    pub fn fit(&self, own: &Self) -> bool {
        let models = |bodies: &Self| Vec::from_iter(bodies.all.iter().map(|it| it.model));
        self.links <= crate::save::MAX_COUNT && models(self) == models(own)
    }
}

/// The search order of the smallest cell that contains some bounds: a cell comes before its upper
/// half, and that before its lower half.
fn cell_rank(mut cell: Bounds, bounds: Bounds) -> u32 {
    let mut rank = 0;
    for depth in 0..CELL_DEPTH {
        let size = cell.max - cell.min;
        let axis = if size.x > size.y { 0 } else { 1 };
        let middle = cell.centre()[axis];
        if bounds.min[axis] > middle {
            cell.min[axis] = middle;
            rank += 1;
        } else if bounds.max[axis] < middle {
            cell.max[axis] = middle;
            rank += 1 << (CELL_DEPTH - depth);
        } else {
            break;
        }
    }
    rank
}

impl Clone for Bodies {
    fn clone(&self) -> Self {
        let all = self.all.clone();
        Self { all, ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.all.clone_from(&source.all);
        (self.links, self.world) = (source.links, source.world);
    }
}

impl Index<usize> for Bodies {
    type Output = Body;

    #[inline]
    fn index(&self, id: usize) -> &Body {
        &self.all[id]
    }
}

impl IndexMut<usize> for Bodies {
    #[inline]
    fn index_mut(&mut self, id: usize) -> &mut Body {
        &mut self.all[id]
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    #[test]
    fn a_search_yields_the_middle_then_the_upper_half_and_the_newest_link_first() {
        let cube = Bounds::POINT.widened(8.0);
        let at = |y| Body::new(vec3(300.0, y, 0.0), cube, None, Contents::TRIGGER);
        let world = Bounds::POINT.widened(1024.0);
        let mut bodies = Bodies::new([-300.0, 0.0, 300.0, 0.0].map(at).to_vec(), Some(world));
        (0..4).for_each(|id| bodies.link(id));
        let mut found = Found::new();
        bodies.search(&[0, 1, 2, 3], world, &mut found);
        assert_eq!(found[..], [3, 1, 2, 0]);
    }
}

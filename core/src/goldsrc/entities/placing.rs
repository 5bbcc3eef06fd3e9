//! Placing an entity, which gives it its reach and its turn in the search order.
//!
//! Its reach is the box by which the server tells what it may touch. The search order settles which
//! of two bodies a sweep reports when both are equally near, and which trigger acts first.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::roster::{Role, Roster, Slot, Spawned};
use super::state::Entities;
use super::status::Status;
use crate::Bounds;
use crate::aabb::Aabb;
use crate::goldsrc::cache::QueryCache;
use crate::goldsrc::scene::Scene;

/// How many times the world's bounds are halved for the search order.
const HALVINGS: u32 = 4;
/// When all entities are placed again, the counts of two neighbours are this far apart. That leaves
/// room for whatever is placed in the turn between them.
const COUNTS_PER_TURN: u64 = 1 << 20;

/// Counts placings. One of all entities is only noted here, so that it adds no row to the state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placings {
    count: u64,
    /// The placings of all entities from some slot on that no later one has covered, oldest first.
    rounds: [Option<Round>; 8],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Round {
    first: Slot,
    start: u64,
}

impl Round {
    fn count_at(self, index: usize) -> u64 {
        self.start + index as u64 * COUNTS_PER_TURN
    }
}

impl Placings {
    /// Spawning places every entity, in slot order.
    pub(super) fn new(roster: &Roster) -> Self {
        let mut placings = Self {
            count: 0,
            rounds: [None; 8],
        };
        placings.begin_round(Slot::FIRST);
        placings.reach_turn(roster.slots.len());
        placings
    }

    fn begin_round(&mut self, first: Slot) {
        let is_covered = |round: &Option<Round>| round.is_none_or(|round| round.first >= first);
        let kept = self.rounds.iter().position(is_covered);
        let kept = kept.unwrap_or(self.rounds.len() - 1);
        self.rounds[kept..].fill(None);
        let start = self.count + 1;
        self.rounds[kept] = Some(Round { first, start });
    }

    /// Counts the last round's placings up to a slot's index, so that others come after them.
    pub(super) fn reach_turn(&mut self, index: usize) {
        let last = self.rounds.iter().flatten().next_back();
        self.count = last
            .map_or(0, |round| round.count_at(index))
            .max(self.count);
    }

    fn last_of(&self, slot: Slot, own: u64) -> u64 {
        let rounds = self.rounds.iter().map_while(|&round| round);
        let last = rounds.take_while(|round| round.first <= slot).last();
        last.map_or(0, |round| round.count_at(slot.index()))
            .max(own)
    }

    /// Whether its counts have room to go on.
    pub(super) fn is_valid(&self) -> bool {
        let starts = self.rounds.iter().flatten().map(|round| round.start);
        starts
            .chain([self.count])
            .all(|it| it <= crate::save::MAX_COUNT)
    }
}

impl Spawned {
    /// Its reach at an origin. That of a turned body is too small for its corners, which can
    /// therefore swing into a player unnoticed.
    #[inline]
    pub(super) fn reach_at(&self, origin: Vec3, is_turned: bool) -> Aabb {
        let mut own = Aabb::from(self.bounds);
        if is_turned {
            own = Aabb::at(Vec3::ZERO).widened(own.min.abs().max(own.max.abs()).max_element());
        }
        own.shifted(origin).widened(1.0)
    }

    /// Its origin and angles in a status.
    #[inline]
    pub fn pose(&self, status: &Status) -> (Vec3, Vec3) {
        match self.class.turns() {
            true => (self.origin, status.position),
            false => (status.position, self.angles),
        }
    }

    pub(super) fn initial_reach(&self) -> Aabb {
        self.reach_at(self.origin, self.initial.was_turned)
    }

    pub(super) fn is_turned_by(&self, angles: Vec3) -> bool {
        self.role == Some(Role::Solid) && angles != Vec3::ZERO
    }
}

impl Entities<'_> {
    #[inline]
    pub(super) fn reach(&self, slot: Slot) -> Aabb {
        let (spawned, status) = (&self.roster[slot], &self[slot]);
        spawned.reach_at(spawned.pose(status).0, status.was_turned)
    }

    pub fn place(&mut self, slot: Slot) {
        self.state.placings.count += 1;
        let (spawned, placed) = (&self.roster[slot], self.state.placings.count);
        let status = &mut self[slot];
        (status.placed, status.was_turned) = (placed, spawned.is_turned_by(spawned.pose(status).1));
    }

    /// Whether one body comes before another in the search order.
    #[inline(never)]
    pub fn comes_before(&self, first: Slot, second: Slot) -> bool {
        let piece = |slot| self.roster.pieces.holding(self.reach(slot));
        let placed = |slot| self.state.placings.last_of(slot, self[slot].placed);
        let by_piece = piece(first).cmp(&piece(second));
        by_piece
            .then_with(|| placed(first).cmp(&placed(second)))
            .is_lt()
    }
}

/// The world, halved for the search order. A piece comes before its upper half's pieces, and those
/// before its lower half's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pieces {
    /// The axis and the middle at which each piece is halved, by its number.
    cuts: [(usize, f32); (2 << HALVINGS) - 1],
}

impl Pieces {
    pub(super) fn of(world: Bounds) -> Self {
        let mut pieces = Self::default();
        pieces.halve(0, world, HALVINGS);
        pieces
    }

    fn halve(&mut self, number: usize, space: Bounds, halvings_left: u32) {
        if halvings_left == 0 {
            return;
        }
        let size = space.max - space.min;
        let axis = if size.x > size.y { 0 } else { 1 };
        let (middle, mut upper, mut lower) = (space.centre()[axis], space, space);
        (upper.min[axis], lower.max[axis]) = (middle, middle);
        self.cuts[number] = (axis, middle);
        self.halve(number + 1, upper, halvings_left - 1);
        self.halve(number + (1 << halvings_left), lower, halvings_left - 1);
    }

    /// The number of the smallest piece that holds a reach.
    #[inline]
    fn holding(&self, reach: Aabb) -> usize {
        let mut number = 0;
        for halvings_left in (1..=HALVINGS).rev() {
            let (axis, middle) = self.cuts[number];
            if reach.min[axis] > middle {
                number += 1;
            } else if reach.max[axis] < middle {
                number += 1 << halvings_left;
            } else {
                break;
            }
        }
        number
    }
}

impl Scene<'_> {
    /// Places an entity where its status has it.
    pub(super) fn place(&mut self, slot: Slot) {
        self.entities.place(slot);
        self.refresh(slot);
    }

    /// Has every entity from a slot on placed again, each as the frame reaches its turn.
    pub(super) fn place_all_from(&mut self, first: Slot) {
        self.entities.state.placings.begin_round(first);
        // Of two bodies that are equally near, the ground may now be the other.
        self.nearby.cache = QueryCache::default();
        let roster = self.entities.roster;
        for &(_, slot) in roster.bodies.iter().filter(|&&(_, slot)| slot >= first) {
            let is_turned = roster[slot].is_turned_by(self.entities.angles(slot));
            if is_turned != self.entities[slot].was_turned {
                self.entities[slot].was_turned = is_turned;
                self.refresh(slot);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    #[test]
    fn a_piece_comes_before_its_upper_half_and_that_before_its_lower() {
        let world = Bounds::new(vec3(-800.0, -400.0, 0.0), vec3(800.0, 400.0, 0.0));
        let at = |x, y| Pieces::of(world).holding(Aabb::at(vec3(x, y, 0.0)).widened(1.0));
        assert_eq!([at(1.0, 9.0), at(9.0, 0.0), at(-9.0, 0.0)], [0, 1, 16]);
        assert_eq!([at(790.0, 390.0), at(-790.0, -390.0)], [4, 30]);
    }
}

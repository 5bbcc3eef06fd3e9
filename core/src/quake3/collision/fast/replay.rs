//! The plain algorithm's walk, made over a pruned tree and only toward known contacts.
//!
//! A shape that does nothing to a sweep leaves no mark on the walk either, so leaving out the
//! branches that list only such shapes changes no bit.

use super::super::tree::{Piece, Reach, SLANTED_REACH, Split};
use super::stride::{Contact, Stride};
use super::vicinity::{Fork, MOST_SHAPES, Set, Twig, TwigKind, Vicinity, places};
use crate::Trace;

/// What the shapes of a vicinity would each do to one sweep.
#[derive(Debug)]
pub(super) struct Contacts {
    by_place: [Contact; MOST_SHAPES],
    /// The places that hold a contact.
    set: Set,
    /// They are all the same, so the first that the walk comes to settles the sweep.
    alike: bool,
}

impl Contacts {
    pub fn new() -> Self {
        Self {
            by_place: [Contact::Escape; MOST_SHAPES],
            set: 0,
            alike: true,
        }
    }

    #[inline]
    pub fn clear(&mut self) {
        (self.set, self.alike) = (0, true);
    }

    #[inline]
    pub fn add(&mut self, place: u8, contact: Contact) {
        let place = usize::from(place) % MOST_SHAPES;
        if let Some(first) = places(self.set).next() {
            self.alike &= contact.is_like(&self.by_place[first]);
        }
        self.by_place[place] = contact;
        self.set |= 1 << place;
    }

    /// Applies those that the plain algorithm would come to, in its order.
    #[inline]
    pub fn replay(&self, vicinity: &Vicinity, stride: &Stride, trace: &mut Trace) {
        let (Some(first), Some(root)) = (places(self.set).next(), &vicinity.root) else {
            return;
        };
        if self.alike && matches!(root.kind, TwigKind::Leaf(..)) {
            return self.by_place[first].apply(trace);
        }
        let mut replay = Replay {
            vicinity,
            contacts: self,
            pending: self.set,
            reach: Reach {
                axial: stride.half,
                slanted: SLANTED_REACH,
            },
            trace,
        };
        replay.travel(root, &Piece::whole(stride.start, stride.end));
    }
}

struct Replay<'a> {
    vicinity: &'a Vicinity,
    contacts: &'a Contacts,
    /// The contacts that can still change the trace.
    pending: Set,
    reach: Reach,
    trace: &'a mut Trace,
}

impl<'a> Replay<'a> {
    #[inline]
    fn wants(&self, twig: &Twig) -> bool {
        twig.shapes & self.pending != 0
    }

    fn travel(&mut self, mut twig: &'a Twig, piece: &Piece) {
        if self.trace.fraction <= piece.start_fraction() {
            return;
        }
        let is_steady = piece.is_steady();
        while self.wants(twig) {
            let fork = match twig.kind {
                TwigKind::Leaf(first, end) => return self.cross(first.into(), end.into()),
                TwigKind::Fork(fork) => &self.vicinity.forks[usize::from(fork)],
            };
            // Where both children get this very piece, only their order is in question.
            let is_uncut = fork.passes_all && is_steady;
            let [front, back] = &fork.twigs;
            twig = if is_uncut && !self.wants(front) {
                back
            } else if is_uncut && !self.wants(back) {
                front
            } else if is_uncut && self.contacts.alike {
                self.travel(front, piece);
                back
            } else if let Some(whole) = self.divide(fork, piece) {
                whole
            } else {
                return;
            };
        }
    }

    /// Walks both parts of a piece, or gives the child that the whole of it goes to.
    #[inline]
    fn divide(&mut self, fork: &'a Fork, piece: &Piece) -> Option<&'a Twig> {
        let parts = match fork.node.split(&self.reach, piece) {
            Split::Whole(half) => return Some(&fork.twigs[half as usize]),
            Split::Parts(parts) => parts,
        };
        let [near, far] = [parts.near, parts.near.other()].map(|half| &fork.twigs[half as usize]);
        if self.wants(near) {
            self.travel(near, &parts.near_piece(piece));
        }
        if self.wants(far) {
            self.travel(far, &parts.far_piece(piece));
        }
        None
    }

    #[inline]
    fn cross(&mut self, first: usize, end: usize) {
        for &place in &self.vicinity.listings[first..end] {
            let place = usize::from(place) % MOST_SHAPES;
            if self.pending & 1 << place != 0 {
                self.pending ^= 1 << place;
                self.contacts.by_place[place].apply(self.trace);
                if self.contacts.alike || self.trace.fraction == 0.0 {
                    self.pending = 0;
                    return;
                }
            }
        }
    }
}

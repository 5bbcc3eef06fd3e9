//! The plain algorithm's walk, made over a pruned tree and only toward known contacts.
//!
//! A shape that does nothing to a sweep leaves no mark on the walk either, so leaving out the
//! branches that list only such shapes changes no bit.

use glam::Vec3;

use super::super::map::Map;
use super::super::path::finish;
use super::super::tree::{Half, Piece, Reach, SLANTED_REACH, Split};
use super::convex::Shapes;
use super::stride::{Contact, Stride};
use super::vicinity::{MOST_SHAPES, Set, Twig, TwigKind, Vicinity, places};
use crate::{Contents, Sweep, Trace};

/// What each shape of a vicinity would do to one sweep, by its place.
pub(super) type Contacts = [Contact; MOST_SHAPES];

impl Vicinity {
    /// Ends a sweep that only one shape can affect.
    #[inline(never)]
    pub fn clip_one(&self, shapes: &Shapes, stride: &Stride, suspect: Set, sweep: &Sweep) -> Trace {
        let place = suspect.trailing_zeros() as usize;
        match stride.contact(shapes, &self.shapes[place]) {
            None => Trace::clear(sweep.to),
            Some(contact) if self.is_listed_at_start(stride, suspect) => {
                contact.alone(shapes, sweep)
            }
            Some(contact) => self.replay(shapes, stride, suspect, &|_| contact, sweep),
        }
    }

    /// Ends a sweep with those of the suspects' contacts that the plain algorithm would come to.
    #[inline(never)]
    pub fn clip_many(
        &self,
        shapes: &Shapes,
        stride: &Stride,
        suspects: Set,
        sweep: &Sweep,
        contacts: &mut Contacts,
    ) -> Trace {
        let mut touched: Set = 0;
        for place in places(suspects) {
            if let Some(contact) = stride.contact(shapes, &self.shapes[place]) {
                contacts[place] = contact;
                touched |= 1 << place;
            }
        }
        let mut each = places(touched).map(|place| &contacts[place]);
        let Some(first) = each.next() else {
            return Trace::clear(sweep.to);
        };
        // Among equal contacts the order cannot matter.
        if each.all(|other| other.is_like(first, shapes))
            && self.is_listed_at_start(stride, touched)
        {
            return first.alone(shapes, sweep);
        }
        self.replay(shapes, stride, touched, &|place| contacts[place], sweep)
    }

    /// What fills a point that only some shapes are `near`. A brush counts if the point's leaf
    /// lists it.
    #[inline(never)]
    pub fn contents(&self, map: &Map, near: Set, point: &Vec3) -> Contents {
        let mut twig = &self.root;
        while let TwigKind::Fork(fork) = twig.kind {
            let fork = &self.forks[usize::from(fork)];
            twig = &fork.twigs[fork.node.half_at(point) as usize];
        }
        let listed = places(twig.shapes & near).map(|place| &self.shapes[place]);
        let holding = listed.filter(|brush| brush.holds_point(map, *point));
        holding.map(|brush| brush.contents).collect()
    }

    /// Looks, without turning back, for a leaf that lists one of `set` and gets the very start
    /// of the path. The walk passes over such a leaf only once the fraction is 0.
    #[inline(always)]
    fn is_listed_at_start(&self, stride: &Stride, set: Set) -> bool {
        let (reach, mut twig) = (reach(stride), &self.root);
        while let TwigKind::Fork(fork) = twig.kind {
            let fork = &self.forks[usize::from(fork)];
            let gets_start = fork.node.halves_with_start(&reach, &stride.start);
            let leads_on =
                |half: Half| fork.twigs[half as usize].shapes & set != 0 && gets_start(half);
            twig = if leads_on(Half::Back) {
                &fork.twigs[Half::Back as usize]
            } else if leads_on(Half::Front) {
                &fork.twigs[Half::Front as usize]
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
        stride: &Stride,
        pending: Set,
        contact_at: &dyn Fn(usize) -> Contact,
        sweep: &Sweep,
    ) -> Trace {
        let mut replay = Replay {
            vicinity: self,
            shapes,
            contact_at,
            reach: reach(stride),
            pending,
            trace: Trace::clear(sweep.to),
        };
        replay.travel(&self.root, Piece::whole(stride.start, stride.end));
        finish(replay.trace, sweep)
    }
}

#[inline]
fn reach(stride: &Stride) -> Reach {
    Reach {
        axial: stride.half,
        slanted: SLANTED_REACH,
    }
}

struct Replay<'a> {
    vicinity: &'a Vicinity,
    shapes: &'a Shapes,
    contact_at: &'a dyn Fn(usize) -> Contact,
    reach: Reach,
    /// The shapes with a contact that the walk has not yet come to.
    pending: Set,
    trace: Trace,
}

impl<'a> Replay<'a> {
    #[inline]
    fn wants(&self, twig: &Twig) -> bool {
        twig.shapes & self.pending != 0
    }

    fn travel(&mut self, mut twig: &'a Twig, mut piece: Piece) {
        while self.wants(twig) {
            if self.trace.fraction <= piece.start_fraction() {
                return;
            }
            let fork = match twig.kind {
                TwigKind::Leaf(first, end) => return self.cross(first.into(), end.into()),
                TwigKind::Fork(fork) => &self.vicinity.forks[usize::from(fork)],
            };
            match fork.node.split(&self.reach, &piece) {
                Split::Whole(half) => twig = &fork.twigs[half as usize],
                Split::Parts(parts) => {
                    let near = &fork.twigs[parts.near as usize];
                    if self.wants(near) {
                        self.travel(near, parts.near_piece(&piece));
                    }
                    twig = &fork.twigs[parts.near.other() as usize];
                    piece = parts.far_piece(&piece);
                }
            }
        }
    }

    fn cross(&mut self, first: usize, end: usize) {
        for &place in &self.vicinity.listings[first..end] {
            let place = usize::from(place) % MOST_SHAPES;
            if self.pending & 1 << place != 0 {
                self.pending ^= 1 << place;
                (self.contact_at)(place).apply(self.shapes, &mut self.trace);
                if self.trace.fraction == 0.0 {
                    return;
                }
            }
        }
    }
}

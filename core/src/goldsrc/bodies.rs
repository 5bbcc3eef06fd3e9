//! The brush entities that a player meets. None of them moves.

use glam::Vec3;

use super::Axes;
use super::recall::Recall;
use super::zone::Zone;
use crate::{Bounds, Contents, Model};

/// An entity's model, where the entity puts it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Body<Role> {
    pub model: Model,
    pub origin: Vec3,
    /// Where it can be met: the model's bounds in the world, 1 larger again.
    pub reach: Bounds,
    pub role: Role,
}

/// A body that blocks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solid {
    /// Its own axes, if it is turned.
    pub axes: Option<Axes>,
    /// The velocity that it carries a player along at, which is zero but for a conveyor.
    pub belt: Vec3,
}

/// A body that can be climbed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ladder {
    /// The middle of its model's bounds.
    pub centre: Vec3,
}

/// What a body does to a player who ends a move inside it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trigger {
    /// Keeps up a base velocity.
    Push(Vec3),
    /// Adds to the velocity, and is then used up. It has a number of its own for that.
    Kick { push: Vec3, number: u8 },
    /// Puts the feet just above a place, facing along some angles.
    Teleport { place: Vec3, angles: Vec3 },
    /// Sets the gravity scale.
    Gravity(f32),
    /// Sets the friction scale.
    Friction(f32),
}

/// Bodies by role, each kind in the order of the entity text.
#[derive(Clone, Debug, Default)]
pub(super) struct Bodies {
    pub solids: Vec<Body<Solid>>,
    pub ladders: Vec<Body<Ladder>>,
    pub liquids: Vec<Body<Contents>>,
    pub triggers: Vec<Body<Trigger>>,
}

/// The pushes that have been used up, by number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spent([u64; 4]);

impl Spent {
    /// Uses a push up. False if it was gone already.
    pub fn spend(&mut self, number: u8) -> bool {
        let (word, bit) = (&mut self.0[usize::from(number / 64)], 1 << (number % 64));
        let unused = *word & bit == 0;
        *word |= bit;
        unused
    }
}

/// The bodies that take part in a command: those within [`RANGE`](Self::RANGE) at its start.
#[derive(Debug)]
pub(super) struct Nearby {
    pub solids: Vec<Body<Solid>>,
    pub ladders: Vec<Body<Ladder>>,
    pub liquids: Vec<Body<Contents>>,
    pub recall: Recall,
    /// The origins that are known to have these same bodies near them.
    zone: Zone,
}

impl Nearby {
    /// How far from the player's origin a body still takes part, in units along each axis.
    const RANGE: f32 = 256.0;

    /// None yet, but room for all, so that gathering never allocates.
    pub fn with_room_for(all: &Bodies) -> Self {
        Self {
            solids: Vec::with_capacity(all.solids.len()),
            ladders: Vec::with_capacity(all.ladders.len()),
            liquids: Vec::with_capacity(all.liquids.len()),
            recall: Recall::default(),
            zone: Zone::NOWHERE,
        }
    }

    /// Finds the bodies near an origin.
    #[inline]
    pub fn gather(&mut self, all: &Bodies, origin: Vec3) {
        if !self.zone.holds(origin) {
            self.gather_afresh(all, origin);
        }
    }

    #[inline(never)]
    fn gather_afresh(&mut self, all: &Bodies, origin: Vec3) {
        /// Far more than rounding can move an edge, as a share of its distance from the origin.
        const ROUNDING: f32 = 1e-4;
        self.recall = Recall::default();
        let range = Bounds::new(origin, origin).widened(Self::RANGE);
        let leeway = pick(&mut self.solids, &all.solids, range)
            .min(pick(&mut self.ladders, &all.ladders, range))
            .min(pick(&mut self.liquids, &all.liquids, range));
        let rounding = (origin.abs().max_element() + Self::RANGE + leeway) * ROUNDING;
        self.zone = match leeway - rounding {
            leeway if leeway > 0.0 && origin.is_finite() => Zone::round(origin, leeway),
            _ => Zone::NOWHERE,
        };
    }
}

/// Picks the bodies that meet `range`. Returns how far it can move before they may be others.
fn pick<Role: Copy>(near: &mut Vec<Body<Role>>, all: &[Body<Role>], range: Bounds) -> f32 {
    /// Stands for no limit, in units.
    const FAR: f32 = 1e6;
    near.clear();
    near.extend(all.iter().filter(|body| body.reach.meets(range)));
    let gap = |reach: Bounds| {
        (reach.min - range.max)
            .max(range.min - reach.max)
            .max_element()
    };
    all.iter()
        .map(|body| gap(body.reach).abs())
        .fold(FAR, f32::min)
}

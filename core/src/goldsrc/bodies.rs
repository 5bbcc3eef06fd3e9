//! The brush entities that a player can collide with or touch. None of them moves.

use glam::Vec3;

use super::Axes;
use super::cache::QueryCache;
use crate::aabb::Aabb;
use crate::{Bounds, Contents, Model};

/// An entity's model, where the entity puts it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Body<Role> {
    pub model: Model,
    pub origin: Vec3,
    /// The model's bounds in world space, widened by 1 more.
    pub bounds: Bounds,
    pub role: Role,
}

/// A body that blocks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solid {
    /// Its own axes, if it is rotated.
    pub axes: Option<Axes>,
    /// The velocity that it carries a player along at, which is zero but for a conveyor.
    pub conveyor: Vec3,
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
    /// Sets the base velocity for as long as the player is inside.
    Push(Vec3),
    /// Adds to the velocity once. `number` is its bit in [`UsedPushes`].
    PushOnce { push: Vec3, number: u8 },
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
pub(super) struct UsedPushes([u64; 4]);

impl UsedPushes {
    /// Uses a push up. False if it was gone already.
    pub fn use_up(&mut self, number: u8) -> bool {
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
    pub cache: QueryCache,
    /// While the origin stays in this box, the same bodies are in range.
    valid_in: Aabb,
}

impl Nearby {
    /// How far from the player's origin a body still takes part, in units along each axis.
    const RANGE: f32 = 256.0;

    /// Empty lists with capacity for every body, so that gathering never allocates.
    pub fn with_capacity_for(all: &Bodies) -> Self {
        Self {
            solids: Vec::with_capacity(all.solids.len()),
            ladders: Vec::with_capacity(all.ladders.len()),
            liquids: Vec::with_capacity(all.liquids.len()),
            cache: QueryCache::default(),
            valid_in: Aabb::NOWHERE,
        }
    }

    /// Finds the bodies near an origin.
    #[inline]
    pub fn gather(&mut self, all: &Bodies, origin: Vec3) {
        if !self.valid_in.contains_points(origin, origin) {
            self.regather(all, origin);
        }
    }

    #[inline(never)]
    fn regather(&mut self, all: &Bodies, origin: Vec3) {
        /// Far more than rounding can move an edge, as a share of its distance from the origin.
        const ROUNDING: f32 = 1e-4;
        self.cache = QueryCache::default();
        let range = Bounds::new(origin, origin).widened(Self::RANGE);
        let leeway = pick(&mut self.solids, &all.solids, range)
            .min(pick(&mut self.ladders, &all.ladders, range))
            .min(pick(&mut self.liquids, &all.liquids, range));
        let rounding = (origin.abs().max_element() + Self::RANGE + leeway) * ROUNDING;
        self.valid_in = match leeway - rounding {
            leeway if leeway > 0.0 && origin.is_finite() => Aabb::at(origin).widened(leeway),
            _ => Aabb::NOWHERE,
        };
    }
}

/// Collects the bodies that overlap `range`. Returns how far `range` can move before that set may
/// change.
fn pick<Role: Copy>(near: &mut Vec<Body<Role>>, all: &[Body<Role>], range: Bounds) -> f32 {
    /// Stands for no limit, in units.
    const FAR: f32 = 1e6;
    near.clear();
    near.extend(all.iter().filter(|body| body.bounds.meets(range)));
    let gap = |Bounds { min, max }| (min - range.max).max(range.min - max).max_element();
    all.iter()
        .map(|body| gap(body.bounds).abs())
        .fold(FAR, f32::min)
}

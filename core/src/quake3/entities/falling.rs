//! Where items lie: their drop when the level begins, and their fall once a mover dislodges them.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::items::SHAPE;
use crate::quake3::Quake3;
use crate::quake3::game::Game;
use crate::quake3::math::truncated;
use crate::quake3::space::Hit;
use crate::quake3::weapons::Trajectory;
use crate::{Contents, Hooks, Rules};

/// How far below its place in the map an item looks for a floor, in units.
const DROP_DEPTH: f32 = 4096.0;
/// The pull on an item, whatever `g_gravity` is.
const GRAVITY: f32 = 800.0;
/// The share of its speed that an item keeps in a bounce.
const BOUNCE: f32 = 0.5;
/// An item comes to rest on a floor that it would leave more slowly than this.
const RESTING_SPEED: f32 = 40.0;

/// What an item lies on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Support {
    /// The world, or the air if it is suspended.
    #[default]
    Fixed,
    Body(u16),
    None,
}

impl Support {
    fn under(hit: &Hit) -> Self {
        match (hit.body, hit.trace.hit()) {
            (Some(body), _) => Self::Body(body as u16),
            (None, true) => Self::Fixed,
            (None, false) => Self::None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ItemState {
    /// Where it rests, or where its fall began.
    pub base: Vec3,
    pub support: Support,
    velocity: Vec3,
    falling_since: Option<i32>,
}

impl ItemState {
    fn resting(base: Vec3, support: Support) -> Self {
        Self {
            base,
            support,
            ..Self::default()
        }
    }

    /// Whether it is falling, or is about to.
    pub fn is_loose(&self) -> bool {
        self.support == Support::None || self.falling_since.is_some()
    }

    /// Where players touch it.
    pub fn position(&self, now: i32) -> Vec3 {
        let fall = self.falling_since.map(|since| self.fall(since));
        fall.map_or(self.base, |fall| fall.position(now))
    }

    fn fall(&self, since: i32) -> Trajectory {
        Trajectory {
            base: self.base,
            since,
            velocity: self.velocity,
            gravity: GRAVITY,
        }
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    pub(super) fn item_state(&self, entity: usize) -> ItemState {
        let state = self.entity(entity);
        state.map(|state| state.item).unwrap_or_default()
    }

    /// Puts an item on whatever is below it, and returns whether there was room for it.
    pub(super) fn drop_item(&mut self, entity: usize, is_suspended: bool) -> bool {
        let (origin, _) = self.layout.place_of(entity);
        if is_suspended {
            self.set_item(entity, ItemState::resting(origin, Support::Fixed));
            return true;
        }
        let below = origin.with_z(origin.z - DROP_DEPTH);
        let hit = (self.space_ignoring(None)).sweep(origin, below, SHAPE, Contents::SOLID);
        self.set_item(
            entity,
            ItemState::resting(hit.trace.end, Support::under(&hit)),
        );
        !hit.trace.start_solid
    }

    /// Lets an item without support fall for one frame.
    pub(super) fn move_item(&mut self, entity: usize) {
        let (mut item, now) = (self.item_state(entity), self.now());
        if !item.is_loose() {
            return;
        }
        let since = *item.falling_since.get_or_insert(now);
        self.change_entity(entity, |state| state.item = item);
        let (body, fall) = (self.layout.body_of(entity), item.fall(since));
        let (from, walls) = (
            self.state.bodies[body].origin,
            Contents::SOLID | Contents::PLAYER_CLIP,
        );
        let mut hit = (self.space_ignoring(None)).sweep(from, fall.position(now), SHAPE, walls);
        self.state.bodies.move_to(body, hit.trace.end, Vec3::ZERO);
        if hit.trace.start_solid {
            hit.trace.fraction = 0.0;
        }
        if hit.trace.hit() {
            self.bounce_item(entity, &fall, &hit);
        }
    }

    fn bounce_item(&mut self, entity: usize, fall: &Trajectory, hit: &Hit) {
        let (place, normal) = (hit.trace.end, hit.trace.normal);
        if (self.space_ignoring(None).contents(place)).contains(Contents::NO_DROP) {
            return self.remove_entity(entity);
        }
        let velocity = fall.reflected(&hit.trace, self.state.clock) * BOUNCE;
        let item = match normal.z > 0.0 && velocity.z < RESTING_SPEED {
            true => ItemState::resting(truncated(place + Vec3::Z), Support::under(hit)),
            false => ItemState {
                base: place + normal,
                support: Support::None,
                velocity,
                falling_since: Some(self.now()),
            },
        };
        self.set_item(entity, item);
    }

    /// Moves an item to its new base, without linking it there.
    fn set_item(&mut self, entity: usize, item: ItemState) {
        self.change_entity(entity, |state| state.item = item);
        self.state.bodies[self.layout.body_of(entity)].origin = item.base;
    }
}

//! The waits that DeFRaG keeps for each player, so that one run does not disturb another.

use serde::{Deserialize, Serialize};

use crate::quake3::Quake3;
use crate::quake3::entities::kind::Kind;
use crate::quake3::entities::{Activator, Layout};
use crate::quake3::game::Game;
use crate::{Hooks, Rules};

/// A time that the clock does not reach.
pub const NEVER: i32 = i32::MAX;

/// One player's times at one entity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Times {
    /// When the trigger or item next acts.
    ready_at: i32,
    /// When it last fired its targets.
    fired_at: Option<i32>,
}

/// Every player's times at every entity. It is empty in the base game.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerTimes {
    all: Vec<Times>,
    entities: usize,
}

impl PlayerTimes {
    pub fn new(layout: &Layout) -> Self {
        let entities = layout.entity_count();
        let all = vec![Times::default(); layout.players * entities];
        let mut times = Self { all, entities };
        (0..layout.players).for_each(|who| times.reset(who, layout));
        times
    }

    /// Whether two tables have the same size.
    pub fn fits(&self, other: &Self) -> bool {
        (self.all.len(), self.entities) == (other.all.len(), other.entities)
    }

    /// Makes everything ready for a player, except that named items are absent.
    pub(super) fn reset(&mut self, who: usize, layout: &Layout) {
        for entity in 0..self.entities {
            let is_absent = matches!(layout.kind(entity), Kind::Item(item) if item.is_named);
            self.set_ready_at(who, entity, if is_absent { NEVER } else { 0 });
        }
    }

    /// Whether an entity would act on a player. In the base game nothing here stops it.
    pub fn is_ready(&self, who: usize, entity: usize, now: i32) -> bool {
        let times = self.all.get(who * self.entities + entity);
        times.is_none_or(|times| times.ready_at <= now)
    }

    pub fn set_ready_at(&mut self, who: usize, entity: usize, ready_at: i32) {
        self.times(who, entity).ready_at = ready_at;
    }

    /// Returns whether an entity is ready for a player, and if so makes it wait until `ready_at`.
    pub fn claim(&mut self, who: usize, entity: usize, now: i32, ready_at: i32) -> bool {
        let is_ready = self.is_ready(who, entity, now);
        if is_ready {
            self.set_ready_at(who, entity, ready_at);
        }
        is_ready
    }

    fn times(&mut self, who: usize, entity: usize) -> &mut Times {
        &mut self.all[who * self.entities + entity]
    }
}

impl Clone for PlayerTimes {
    fn clone(&self) -> Self {
        let all = self.all.clone();
        Self { all, ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.all.clone_from(&source.all);
        self.entities = source.entities;
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Notes that an entity fires its targets, and returns whether it has done so for this activator
    /// in this frame already. All activators that are not players count as one.
    pub(in crate::quake3::entities) fn fires_again(
        &mut self,
        entity: usize,
        by: Activator,
    ) -> bool {
        let (now, mut last) = (self.now(), None);
        match by {
            Some(who) => last = self.state.times.times(who, entity).fired_at.replace(now),
            None => self.change_entity(entity, |state| last = state.fired_at.replace(now)),
        }
        last == Some(now)
    }
}

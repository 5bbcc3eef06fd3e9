//! `target_fragsFilter`, which fires its targets for a player whose score is high enough.

use crate::quake3::Quake3;
use crate::quake3::entities::keys::Keys;
use crate::quake3::entities::kind::Kind;
use crate::quake3::game::Game;
use crate::{Hooks, Rules};

// The bits of `spawnflags`.
const SPENDS: i32 = 1;
const RESETS: i32 = 8;
const EXACT: i32 = 16;

/// How many filters without a name a level can have. Further ones do nothing.
const MAX_WATCHERS: usize = 10;
/// How long such a filter is muted after each pass.
const MUTE_MS: i32 = 1000;

#[derive(Debug)]
pub struct FragsFilter {
    frags: i32,
    is_exact: bool,
    /// Passing takes `frags` from the score.
    spends: bool,
    /// Passing zeroes the score.
    resets: bool,
    /// It has no name, and so tries every player in every frame.
    pub is_automatic: bool,
}

impl FragsFilter {
    pub fn new(keys: Keys) -> Self {
        Self {
            frags: keys.whole_or("frags", 0),
            is_exact: keys.has_flag(EXACT),
            spends: keys.has_flag(SPENDS),
            resets: keys.has_flag(RESETS),
            is_automatic: keys.0.get("targetname").is_none(),
        }
    }

    fn passes(&self, score: i32) -> bool {
        score == self.frags || (score > self.frags && !self.is_exact)
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Tries the filters without a name on every player.
    #[inline(never)]
    pub fn watch_scores(&mut self) {
        for who in 0..self.layout.players {
            for &entity in self.layout.score_watchers.iter().take(MAX_WATCHERS) {
                if let Kind::FragsFilter(filter) = self.layout.kind(entity) {
                    self.use_filter(entity, filter, who, 0);
                }
            }
        }
    }

    pub(in crate::quake3::entities) fn use_filter(
        &mut self,
        entity: usize,
        filter: &FragsFilter,
        who: usize,
        depth: usize,
    ) {
        if !filter.passes(self.state.clients[who].run.score)
            || (filter.is_automatic && self.renew_mute(entity))
        {
            return;
        }
        let score = &mut self.state.clients[who].run.score;
        if filter.spends {
            *score = score.saturating_sub(filter.frags);
        }
        if filter.resets {
            *score = 0;
        }
        self.fire_targets(entity, Some(who), depth);
    }

    /// Mutes a filter anew, and returns whether it was still muted. So it fires once for as long as
    /// the score stays high enough.
    fn renew_mute(&mut self, entity: usize) -> bool {
        let now = self.now();
        let was_muted = self.entity(entity).is_some_and(|it| it.quiet_until > now);
        self.change_entity(entity, |state| state.quiet_until = now + MUTE_MS);
        was_muted
    }
}

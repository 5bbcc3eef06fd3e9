//! What a tick collects as it runs.

use crate::{Action, Error, Event};

/// One tick's events, and the actions that its hooks have asked for. None of it is state.
#[derive(Debug, Default)]
pub struct TickLog {
    pub events: Vec<Event>,
    /// The level's clock at the tick's end, in milliseconds. Only a tick with hooks sets it.
    pub clock_ms: i64,
    /// Each action with its player, in the order asked for.
    actions: Vec<(u8, Action)>,
    /// How many of them have been taken.
    taken: usize,
}

impl TickLog {
    pub fn with_capacity(events: usize) -> Self {
        Self {
            events: Vec::with_capacity(events),
            ..Self::default()
        }
    }

    /// Prepares for a tick with hooks.
    pub fn begin_hooks(&mut self, clock_ms: i64) {
        self.actions.clear();
        (self.taken, self.clock_ms) = (0, clock_ms);
    }

    pub fn request(&mut self, player: u8, action: Action) -> Result<(), Error> {
        let own = self.actions.iter().filter(|&&(who, _)| who == player);
        if own.count() >= Action::LIMIT {
            let (what, most) = ("actions on one player in one tick", Action::LIMIT);
            return Err(Error::Limit { what, most });
        }
        self.actions.push((player, action));
        Ok(())
    }

    /// The oldest action that is still to be carried out, and its player.
    #[inline]
    pub fn take_action(&mut self) -> Option<(usize, Action)> {
        let &(player, action) = self.actions.get(self.taken)?;
        self.taken += 1;
        Some((player.into(), action))
    }
}

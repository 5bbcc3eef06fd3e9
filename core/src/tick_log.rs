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
    /// The event that hooks are being told of.
    pub told: Option<Event>,
    /// How many events they have been told of.
    told_count: usize,
    /// The events before this position are at most `chain_length` deep in a chain.
    chain_end: usize,
    chain_length: usize,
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
        (self.told_count, self.chain_end, self.chain_length) = (0, 0, 0);
    }

    /// The oldest event that hooks have not been told of, unless its chain is too long.
    pub fn next_to_tell(&mut self) -> Option<Event> {
        if self.told_count == self.chain_end && self.chain_length < Event::CHAIN_LIMIT {
            self.chain_end = self.events.len();
            self.chain_length += 1;
        }
        self.told = self.events[..self.chain_end].get(self.told_count).copied();
        self.told_count += usize::from(self.told.is_some());
        self.told
    }

    /// Fails if a chain of events was cut off.
    pub fn check_all_told(&self) -> Result<(), Error> {
        let (what, most) = ("events in a chain that hooks set off", Event::CHAIN_LIMIT);
        match self.told_count == self.events.len() {
            true => Ok(()),
            false => Err(Error::Limit { what, most }),
        }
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

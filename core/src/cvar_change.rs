//! Cvars that are changed in a game, for every player or for one.

use std::sync::Arc;

use crate::rules::{configure, set_cvar};
use crate::save::{Reader, damaged};
use crate::{Error, Mechanics, Rules, Tuning, Value};

/// A new value for a cvar, as [`Simulation::set_cvar`](crate::Simulation::set_cvar) takes it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CvarChange {
    /// The cvar's declared name.
    pub name: String,
    /// Its new value.
    pub value: Value,
    /// The one player that it is for. The first is 0. A player's own value outranks everyone's,
    /// whichever was set later.
    pub player: Option<usize>,
}

impl CvarChange {
    /// A change for every player.
    #[must_use]
    pub fn new(name: &str, value: Value) -> Self {
        Self {
            name: name.to_owned(),
            value,
            player: None,
        }
    }

    /// The same change, for one player only.
    #[must_use]
    pub fn for_player(self, player: usize) -> Self {
        let player = Some(player);
        Self { player, ..self }
    }

    /// Puts it in a list such as [`Simulation::cvar_changes`](crate::Simulation::cvar_changes)
    /// gives, in place of an earlier change of the same cvar for the same player.
    pub fn note_in(self, changes: &mut Vec<Self>) {
        let order = |it: &Self| (it.player, &it.name).cmp(&(self.player, &self.name));
        match changes.binary_search_by(order) {
            Ok(at) => changes[at] = self,
            Err(at) => changes.insert(at, self),
        }
    }

    /// Refuses a change for a player that a game of so many lacks.
    ///
    /// # Errors
    /// If there is no such player.
    pub fn check_player(&self, players: usize) -> Result<(), Error> {
        match self.player {
            Some(player) if player >= players => Err(Error::Value(format!(
                "{}: there is no player {player}; the game has {players}, counted from 0",
                self.name
            ))),
            _ => Ok(()),
        }
    }
}

/// As a recording has it: `g_speed=400`, or `g_speed@1=400` for player 1.
impl std::fmt::Display for CvarChange {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { name, value, .. } = self;
        match self.player {
            Some(player) => write!(f, "{name}@{player}={value}"),
            None => write!(f, "{name}={value}"),
        }
    }
}

/// The cvars of an engine and of its rules, as one player has them.
pub(crate) type Tuned<M, R> = (<M as Mechanics>::Settings, R);

/// Every cvar of a game. A change makes a new one, so that forks and saved states can share it.
pub(crate) struct GameCvars<M: Mechanics, R> {
    at_start: Tuned<M, R>,
    /// What a player has who has none of its own.
    pub common: Tuned<M, R>,
    /// Each player's, up to the last who has any of its own.
    own: Vec<Tuned<M, R>>,
    pub changes: Vec<CvarChange>,
}

impl<M: Mechanics, R: Rules<M>> GameCvars<M, R> {
    pub fn new(at_start: Tuned<M, R>) -> Self {
        Self {
            common: at_start.clone(),
            at_start,
            own: Vec::new(),
            changes: Vec::new(),
        }
    }

    pub fn configured(cvars: &[(String, Value)]) -> Result<Self, Error> {
        configure::<M, R>(cvars).map(Self::new)
    }

    #[inline(always)]
    pub fn of(&self, player: usize) -> &Tuned<M, R> {
        self.own.get(player).unwrap_or(&self.common)
    }

    /// Takes the cvars of a saved state, unless it has the same changes: a game that is given the
    /// state of one that began with other cvars keeps its own. Returns whether it took them.
    #[inline]
    pub fn go_back_to(self: &mut Arc<Self>, saved: &Arc<Self>) -> bool {
        let differs = !Arc::ptr_eq(self, saved) && self.changes != saved.changes;
        if differs {
            *self = Arc::clone(saved);
        }
        differs
    }

    /// These cvars after one more change, in a game of so many players.
    pub fn after(&self, change: &CvarChange, players: usize) -> Result<Self, Error> {
        let value = set_cvar::<M, R>(&mut self.common.clone(), &change.name, change.value)?;
        let (mut changes, change) = (self.changes.clone(), change.clone());
        CvarChange { value, ..change }.note_in(&mut changes);
        self.with_only(changes, players)
    }

    /// The cvars of the start after these changes, which are in the order of `note_in`.
    pub fn with_only(&self, changes: Vec<CvarChange>, players: usize) -> Result<Self, Error> {
        let mut cvars = Self::new(self.at_start.clone());
        for change in &changes {
            change.check_player(players)?;
            let tuned = match change.player {
                None => &mut cvars.common,
                Some(player) => {
                    let count = cvars.own.len().max(player + 1);
                    cvars.own.resize(count, cvars.common.clone());
                    &mut cvars.own[player]
                }
            };
            set_cvar::<M, R>(tuned, &change.name, change.value)?;
        }
        Ok(Self { changes, ..cvars })
    }

    /// The cvars of the start after the changes of a saved state.
    pub fn read(&self, reader: &mut Reader, players: usize) -> Result<Self, Error> {
        let (settings, rules) = &self.at_start;
        let changes =
            reader.cvar_changes(|name| settings.cvar(name).or_else(|| rules.cvar(name)))?;
        self.with_only(changes, players)
            .map_err(|_| damaged("a changed cvar"))
    }
}

impl<M: Mechanics, R> std::fmt::Debug for GameCvars<M, R> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_list().entries(&self.changes).finish()
    }
}

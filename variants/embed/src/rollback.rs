//! Going back to an earlier state: quickly within a process, or by way of bytes.

use std::fmt;
use std::sync::Arc;

use strafekit_core::Simulation;

use crate::game::Guarded;
use crate::session::Session;
use crate::{Error, Game, Physics, Result};

/// A game at one moment. Make one for each tick that you may go back, and reuse them.
pub struct Snapshot {
    session: Guarded<Session>,
    physics: Physics,
    lineage: Arc<()>,
}

impl Game {
    /// A new snapshot of the present state.
    #[must_use]
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            session: Guarded::new(self.session.read().copy()),
            physics: self.physics.clone(),
            lineage: Arc::clone(&self.lineage),
        }
    }

    /// Overwrites a snapshot with the present state. Into one of this game's own, that copies only
    /// what can change and allocates nothing.
    pub fn snapshot_into(&self, snapshot: &mut Snapshot) {
        let is_reused = self.has_made(snapshot)
            && snapshot.physics.is(&self.physics)
            && (snapshot.session.get_mut())
                .restore(&*self.session.read())
                .is_ok();
        if !is_reused {
            *snapshot = self.snapshot();
        }
    }

    /// Goes back, or forward, to a snapshot. One of this game's own also takes back a change of
    /// physics. The last tick's events are forgotten.
    ///
    /// # Errors
    /// If it is of another game, and that has another ruleset, other mods, another level or another
    /// number of players. Then nothing has changed.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<()> {
        let saved = snapshot.session.read();
        if self.has_made(snapshot) && !snapshot.physics.is(&self.physics) {
            self.world = Guarded::new(self.level.world(saved.engine)?);
            (self.session, self.physics) = (Guarded::new(saved.copy()), snapshot.physics.clone());
        } else {
            let outcome = self.session.get_mut().restore(&*saved);
            outcome.map_err(|why| Error::State(why.to_string()))?;
        }
        self.events.clear();
        Ok(())
    }

    fn has_made(&self, snapshot: &Snapshot) -> bool {
        Arc::ptr_eq(&self.lineage, &snapshot.lineage)
    }

    /// The state as bytes, for a file or the network. They are the same on every platform.
    ///
    /// # Errors
    /// Only if a ruleset of your own remembers something that cannot be saved.
    pub fn save(&self) -> Result<Vec<u8>> {
        self.session.read().save()
    }

    /// Takes on a state that [`save`](Self::save) gave. Bytes from a stranger can cheat, but cannot
    /// crash or hang the game.
    ///
    /// # Errors
    /// If they are damaged, or are of a game with another physics, level or number of players. Then
    /// nothing has changed.
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        self.session.get_mut().load(bytes)?;
        self.events.clear();
        Ok(())
    }

    /// A hash of the state, the same on every platform. Compare it to learn that two machines have
    /// drifted apart.
    ///
    /// # Errors
    /// As for [`save`](Self::save).
    pub fn state_hash(&self) -> Result<u64> {
        self.session.read().state_hash()
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let time_ms = self.session.read().time_ms;
        f.debug_struct("Snapshot")
            .field("time_ms", &time_ms)
            .finish_non_exhaustive()
    }
}

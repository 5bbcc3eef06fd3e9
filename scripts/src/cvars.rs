//! The values of the cvars that a layer's scripts read, as changes in a game leave them.

use std::sync::Arc;

use strafekit_core::save::{Reader, Writer, damaged};
use strafekit_core::{Cvar, CvarChange, Error, Simulation, Value};

use crate::declare::in_range;
use crate::error::index_of;

/// What no change touches.
pub(crate) struct Declared {
    /// The base's cvars, and then the scripts'.
    pub cvars: Vec<Cvar>,
    /// What the base calls its own. One that gave way to a script's has another name above.
    pub base_names: Vec<String>,
    pub at_start: Vec<Value>,
    pub players: usize,
}

/// A change makes a new one, so that forks and saved states can share it.
pub(crate) struct CvarValues {
    declared: Arc<Declared>,
    /// What a player has who has none of its own.
    common: Vec<Value>,
    /// Each player's, up to the last who has any of its own.
    own: Vec<Vec<Value>>,
    /// All changes, under this layer's names.
    pub changes: Vec<CvarChange>,
    /// The base's changes, when it was last asked.
    of_base: Vec<CvarChange>,
}

impl CvarValues {
    pub fn new(declared: Declared) -> Arc<Self> {
        Arc::new(Self::at_start(Arc::new(declared)))
    }

    fn at_start(declared: Arc<Declared>) -> Self {
        Self {
            common: declared.at_start.clone(),
            declared,
            own: Vec::new(),
            changes: Vec::new(),
            of_base: Vec::new(),
        }
    }

    #[inline]
    pub fn of(&self, player: usize) -> &[Value] {
        self.own.get(player).unwrap_or(&self.common)
    }

    /// Carries a change out, in the base if the cvar is its own.
    pub fn after(&self, change: &CvarChange, base: &mut dyn Simulation) -> Result<Self, Error> {
        let (position, value) = self.declared.check(change)?;
        let (mut changes, mut change) = (self.changes.clone(), change.clone());
        change.value = value;
        match self.declared.base_names.get(position) {
            Some(name) => {
                change.name.clone_from(name);
                base.set_cvar(&change)?;
            }
            None => change.note_in(&mut changes),
        }
        self.with_only(changes, base)
    }

    /// Catches up with the changes that the base's own scripts have made, if there are any.
    #[inline]
    pub fn follow(self: &mut Arc<Self>, base: &dyn Simulation) -> Result<(), Error> {
        if base.cvar_changes() != self.of_base {
            *self = Arc::new(self.with_only(self.changes.clone(), base)?);
        }
        Ok(())
    }

    /// The values of the start, after these changes and the base's.
    pub fn with_only(
        &self,
        mut changes: Vec<CvarChange>,
        base: &dyn Simulation,
    ) -> Result<Self, Error> {
        let declared = &self.declared;
        let of_base = base.cvar_changes().to_vec();
        for mut change in of_base.iter().cloned() {
            if let Some(at) = declared.base_names.iter().position(|it| *it == change.name) {
                change.name.clone_from(&declared.cvars[at].name);
                change.note_in(&mut changes);
            }
        }
        let mut values = Self::at_start(Arc::clone(declared));
        for change in &changes {
            let (position, value) = declared.check(change)?;
            match change.player {
                None => values.common[position] = value,
                Some(player) => {
                    let count = values.own.len().max(player + 1);
                    values.own.resize(count, values.common.clone());
                    values.own[player][position] = value;
                }
            }
        }
        (values.changes, values.of_base) = (changes, of_base);
        Ok(values)
    }

    /// Saves the changes of the scripts' own cvars. The base saves its own.
    pub fn write(&self, writer: &mut Writer) -> Result<(), Error> {
        let own = self
            .changes
            .iter()
            .filter(|it| self.declared.own(&it.name).is_some());
        writer.cvar_changes(&Vec::from_iter(own.cloned()))
    }

    /// The values of a saved state, whose `base` has been loaded.
    pub fn read(&self, reader: &mut Reader, base: &dyn Simulation) -> Result<Self, Error> {
        let changes = reader.cvar_changes(|name| self.declared.own(name).cloned())?;
        self.with_only(changes, base)
            .map_err(|_| damaged("a changed cvar"))
    }
}

impl Declared {
    /// The position of a change's cvar, and the value in that cvar's type.
    fn check(&self, change: &CvarChange) -> Result<(usize, Value), Error> {
        change.check_player(self.players)?;
        let names = self.cvars.iter().map(|cvar| &*cvar.name);
        let position = index_of("cvar", &change.name, names).map_err(Error::Value)?;
        let value = in_range(&self.cvars[position], change.value).map_err(Error::Value)?;
        Ok((position, value))
    }

    /// The scripts' cvar of that name.
    fn own(&self, name: &str) -> Option<&Cvar> {
        let mut own = self.cvars.iter().skip(self.base_names.len());
        own.find(|cvar| cvar.name == name)
    }
}

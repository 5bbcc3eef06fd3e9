//! Which game a state belongs to.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::checksum;
use crate::{Cvar, Entity, Error, Setup, Value, World};

/// What a simulation was started from. A state means nothing to a game that differs in any of it.
///
/// Where the players began is no part of it: that is state.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Identity {
    ruleset: String,
    /// The scripts and mistakes over it, in order, in the groups in which they were laid.
    layers: Vec<Vec<Named>>,
    map: Named,
    /// The checksum of the entities that were spawned.
    entities: u64,
    players: usize,
    /// The cvars that did not begin at their defaults, with their values, in order of name.
    cvars: Vec<(String, String)>,
}

/// Something that is told apart by its checksum. A renamed file is still the same, so the name is
/// only for messages.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Named {
    name: String,
    checksum: u64,
}

impl PartialEq for Named {
    fn eq(&self, other: &Self) -> bool {
        self.checksum == other.checksum
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.name.is_empty() {
            write!(f, "`{}` ", self.name.escape_debug())?;
        }
        write!(f, "[{:08x}]", self.checksum >> u32::BITS)
    }
}

impl Identity {
    /// That of a game under the named ruleset, with the default cvars.
    #[must_use]
    pub fn new(ruleset: &str, world: &dyn World, setup: &Setup) -> Self {
        let worldspawn = setup
            .entities
            .first()
            .filter(|it| it.class() == "worldspawn");
        let title = worldspawn.and_then(|it| it.get("message"));
        Self {
            ruleset: ruleset.to_owned(),
            layers: Vec::new(),
            map: Named {
                name: setup.map_name.or(title).unwrap_or_default().to_owned(),
                checksum: world.checksum().unwrap_or(0),
            },
            entities: checksum_of_entities(setup.entities),
            players: 1 + setup.start.targets.len(),
            cvars: Vec::new(),
        }
    }

    /// Notes how many players there are, if the setup has not said so.
    pub fn note_players(&mut self, players: usize) {
        self.players = players;
    }

    /// Notes the value that a cvar begins with.
    pub fn note_cvar(&mut self, cvar: &Cvar, value: Value) {
        self.cvars.retain(|(name, _)| *name != cvar.name);
        if value != cvar.default {
            let place = self.cvars.partition_point(|(name, _)| *name < cvar.name);
            (self.cvars).insert(place, (cvar.name.clone(), value.to_string()));
        }
    }

    /// Notes what a wrapping simulation adds, such as mods: a name and a checksum for each.
    pub fn note_layer<'a>(&mut self, parts: impl IntoIterator<Item = (&'a str, u64)>) {
        let named = |(name, checksum): (&str, u64)| Named {
            name: name.to_owned(),
            checksum,
        };
        self.layers.push(parts.into_iter().map(named).collect());
    }

    /// Refuses a state of another ruleset, other mods, another map or another number of players.
    /// This is how [`Simulation::restore`](crate::Simulation::restore) begins.
    ///
    /// # Errors
    /// With both sides of the first difference. A state that has no identity passes.
    #[inline]
    pub fn check(&self, saved: Option<&Self>) -> Result<(), Error> {
        match saved {
            // Forks share theirs.
            Some(saved) if !std::ptr::eq(self, saved) => self.compare(saved).map_err(Error::Value),
            _ => Ok(()),
        }
    }

    /// Bytes come from elsewhere, so they must also have begun with the same cvars.
    pub(super) fn check_loaded(&self, saved: &Self) -> Result<(), Error> {
        let outcome = self.compare(saved).and_then(|()| self.compare_cvars(saved));
        outcome.map_err(Error::State)
    }

    fn compare(&self, saved: &Self) -> Result<(), String> {
        let differs = |what: &str, show: &dyn Fn(&Self) -> String| {
            let (theirs, ours) = (show(saved), show(self));
            Err(format!(
                "the saved state is of {what}: it has {theirs}, and this game has {ours}"
            ))
        };
        if self.ruleset != saved.ruleset {
            differs("another ruleset", &|it| {
                format!("`{}`", it.ruleset.escape_debug())
            })
        } else if self.parts().ne(saved.parts()) {
            differs("other mods or scripts", &|it| listed(it.parts()))
        } else if self.layers != saved.layers {
            differs("the same scripts, laid in other groups", &|it| {
                listed(
                    it.layers
                        .iter()
                        .map(|group| format!("a group of {}", group.len())),
                )
            })
        } else if self.map != saved.map {
            differs("another map", &|it| it.map.to_string())
        } else if self.entities != saved.entities {
            differs("a map with other entities", &|it| {
                let (name, checksum) = (it.map.name.clone(), it.entities);
                Named { name, checksum }.to_string()
            })
        } else if self.players != saved.players {
            differs("another number of players", &|it| it.players.to_string())
        } else {
            Ok(())
        }
    }

    fn compare_cvars(&self, saved: &Self) -> Result<(), String> {
        let mut names = self.cvars.iter().chain(&saved.cvars).map(|(name, _)| name);
        let Some(name) = names.find(|name| self.cvar(name) != saved.cvar(name)) else {
            return Ok(());
        };
        let [theirs, ours] = [saved, self].map(|it| it.cvar(name).unwrap_or("its default"));
        let (name, theirs) = (name.escape_debug(), theirs.escape_debug());
        Err(format!(
            "the saved state is of a game that began with `{name}` at {theirs}, and this one began with {ours}"
        ))
    }

    /// The checksum of the entities that were spawned.
    pub(crate) fn entities(&self) -> u64 {
        self.entities
    }

    fn parts(&self) -> impl Iterator<Item = &Named> {
        self.layers.iter().flatten()
    }

    fn cvar(&self, name: &str) -> Option<&str> {
        let (_, value) = self.cvars.iter().find(|(known, _)| known == name)?;
        Some(value)
    }
}

fn listed(items: impl Iterator<Item = impl ToString>) -> String {
    match &Vec::from_iter(items.map(|it| it.to_string()))[..] {
        [] => "none".to_owned(),
        items => items.join(", "),
    }
}

fn checksum_of_entities(entities: &[Entity]) -> u64 {
    // Neither byte occurs in UTF-8.
    const END_OF_TEXT: u8 = 0xfe;
    const END_OF_ENTITY: u8 = 0xff;
    let mut bytes = Vec::new();
    for entity in entities {
        for text in entity.keys.iter().flat_map(|(key, value)| [key, value]) {
            bytes.extend_from_slice(text.as_bytes());
            bytes.push(END_OF_TEXT);
        }
        bytes.push(END_OF_ENTITY);
    }
    checksum(&bytes)
}

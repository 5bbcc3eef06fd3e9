//! The classes of entity that scripts add to a game.

use crate::{Kind, named};

named! {
    /// What an entity of a script's class is to a player.
    #[non_exhaustive]
    pub enum EntityBody {
        /// Brushes that the player passes through, and touches while inside.
        Trigger = "trigger",
        /// Brushes that stop the player.
        Solid = "solid",
        /// A solid that can be pressed, and that stays where it is.
        Button = "button",
        /// A place without brushes.
        Point = "point",
    }
}

/// A key that a script's class reads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EntityKey {
    /// Its name, in lower case.
    pub name: String,
    /// The type of its value, unless that is any text.
    pub kind: Option<Kind>,
    /// Its value in an entity that lacks it, as a map would write it.
    pub default: String,
}

impl EntityKey {
    /// A key of that name, type and default.
    #[must_use]
    pub fn new(name: &str, kind: Option<Kind>, default: String) -> Self {
        let name = name.to_owned();
        Self {
            name,
            kind,
            default,
        }
    }
}

/// A class of entity that a script declares.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EntityClass {
    /// Its `classname`.
    pub name: String,
    /// What it is to a player.
    pub body: EntityBody,
    /// Its own keys.
    pub keys: Vec<EntityKey>,
    /// What it does.
    pub help: String,
}

impl EntityClass {
    /// The keys that an entity of any such class can have, besides its class and its brushes.
    pub const COMMON_KEYS: [&str; 6] = [
        "origin",
        "angle",
        "angles",
        "targetname",
        "target",
        "spawnflags",
    ];

    /// A class of that name, body and keys.
    #[must_use]
    pub fn new(name: &str, body: EntityBody, keys: Vec<EntityKey>, help: &str) -> Self {
        let (name, help) = (name.to_owned(), help.trim().to_owned());
        Self {
            name,
            body,
            keys,
            help,
        }
    }

    /// The one of `classes` that has a name, in any letter case.
    #[must_use]
    pub fn find<'a>(classes: &'a [Self], name: &str) -> Option<&'a Self> {
        classes.iter().find(|it| it.name.eq_ignore_ascii_case(name))
    }

    /// The names of all keys that it can have.
    pub fn key_names(&self) -> impl Iterator<Item = &str> + Clone {
        let own = self.keys.iter().map(|key| &*key.name);
        own.chain(Self::COMMON_KEYS)
    }
}

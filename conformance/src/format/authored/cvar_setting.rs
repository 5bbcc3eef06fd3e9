//! A cvar that a case sets for one player, or in a step.

use crate::source::Result;
use crate::source::yaml::{Keys, Node};

/// Only the ruleset can tell whether its name and value are right.
#[derive(Clone, Debug)]
pub(crate) struct CvarSetting {
    pub name: Node,
    pub value: Node,
    /// The one player that it is for. The first is 0.
    pub player: Option<usize>,
}

impl CvarSetting {
    /// Reads the names and values under one of the `keys`.
    pub fn read_all(keys: Keys, key: &str, player: Option<usize>) -> Result<Vec<Self>> {
        let setting = |(name, value): &(Node, Node)| Self {
            name: name.clone(),
            value: value.clone(),
            player,
        };
        Ok(keys.entries(key)?.iter().map(setting).collect())
    }
}

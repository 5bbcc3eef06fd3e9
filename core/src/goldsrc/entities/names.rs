//! The names by which entities refer to each other.

use std::collections::HashMap;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::keys::Keys;

/// A `targetname` or a `globalstate`, as a number. Letter case matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(NonZeroU16);

impl Name {
    /// How many can be told apart.
    pub const LIMIT: usize = u16::MAX as usize;

    pub fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

/// Numbers the names of a map as they come up.
pub struct Names<'a> {
    numbers: HashMap<&'a str, Name>,
}

impl<'a> Names<'a> {
    pub fn with_capacity(names: usize) -> Self {
        let numbers = HashMap::with_capacity(names);
        Self { numbers }
    }

    pub fn number(&mut self, text: &'a str) -> Name {
        let count = u16::try_from(self.numbers.len()).unwrap_or(u16::MAX);
        let next = Name(NonZeroU16::MIN.saturating_add(count));
        *self.numbers.entry(text).or_insert(next)
    }

    /// The name that a key gives, if any.
    pub fn read(&mut self, keys: Keys<'a>, key: &str) -> Option<Name> {
        keys.text(key).map(|text| self.number(text))
    }

    pub fn count(&self) -> usize {
        self.numbers.len()
    }
}

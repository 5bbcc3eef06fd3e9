//! YAML as a tree of text that knows its lines.
//!
//! Every scalar stays text until its reader says what it should be. That reads `1`, `1.0` and
//! `"1"` alike, rounds a number to `f32` once, and lets each error name its line.

mod parse;
mod shape;
mod write;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use strafekit_core::{Typed, Vec3};

pub(crate) use shape::{Key, Keys, Shape, key, names};
pub(crate) use write::{quoted, scalar};

use crate::source::{Error, Place, Result, limits};

/// A YAML file's name and text, kept so that an error can find its line.
#[derive(Debug)]
struct Source {
    place: Place,
    text: String,
    /// The lines that have been looked up, by ordinal. Each costs a reading of the whole text.
    lines: Mutex<HashMap<usize, Option<usize>>>,
}

/// Where a value stands in a YAML file. One that is built in code has the default, which is nowhere.
#[derive(Clone, Debug, Default)]
pub(crate) struct Location {
    source: Option<Arc<Source>>,
    /// How many nodes the parser meets before this one.
    ordinal: usize,
}

impl Location {
    /// Gives an error this file and line.
    pub fn blame(&self, error: impl Into<Error>) -> Error {
        let Some(source) = &self.source else {
            return error.into();
        };
        let mut lines = source.lines.lock().unwrap_or_else(PoisonError::into_inner);
        let find = || parse::line_of(source, self.ordinal);
        let line = *lines.entry(self.ordinal).or_insert_with(find);
        error.into().on_line(line).in_file(&source.place)
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        self.blame(Error::new(message))
    }
}

/// One value of a YAML file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub location: Location,
    pub content: Content,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Content {
    #[default]
    Nothing,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    /// Reads a file.
    pub fn read(place: &Place) -> Result<Self> {
        Self::parse(place, &place.text(limits::TEXT_BYTES)?)
    }

    /// Reads text as if it were the file at `place`.
    pub fn parse(place: &Place, text: &str) -> Result<Self> {
        let (place, text) = (place.clone(), text.to_owned());
        let lines = Mutex::default();
        let source = Arc::new(Source { place, text, lines });
        parse::tree(&source).map_err(|error| error.in_file(&source.place))
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        self.location.error(message)
    }

    pub fn expected(&self, wanted: impl std::fmt::Display) -> Error {
        let found = match &self.content {
            Content::Nothing => "nothing".to_owned(),
            Content::Text(text) => format!("`{text}`"),
            Content::List(items) => format!("a list of {}", items.len()),
            Content::Map(_) => "keys and values".to_owned(),
        };
        self.error(format!("expected {wanted}, got {found}"))
    }

    pub fn text(&self) -> Result<&str> {
        match &self.content {
            Content::Text(text) => Ok(text),
            _ => Err(self.expected("a single value")),
        }
    }

    /// A number, a switch or a name.
    pub fn value<T: Typed>(&self) -> Result<T> {
        let Content::Text(text) = &self.content else {
            return Err(self.expected(T::KIND));
        };
        let value = T::KIND.parse(text.trim()).and_then(T::from_value);
        value.ok_or_else(|| match T::KIND {
            strafekit_core::Kind::Name(names) => self.unknown_name(text, names),
            kind => self.expected(kind),
        })
    }

    /// What a table has under the name that this is.
    pub fn choice<T: Copy, const N: usize>(&self, table: &[(&'static str, T); N]) -> Result<T> {
        let text = self.text()?.trim();
        let found = table
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text));
        found
            .map(|&(_, value)| value)
            .ok_or_else(|| self.unknown_name(text, &names(table)))
    }

    pub fn unknown_name(&self, text: &str, names: &[&str]) -> Error {
        // Every name is listed below, so only a close one is offered here.
        let unknown = Error::unknown("name", text, strafekit_scripts::nearest(text, names));
        self.error(format!("{unknown} (expected one of {})", names.join(", ")))
    }

    /// A whole number within a range.
    pub fn whole(&self, range: std::ops::RangeInclusive<i32>) -> Result<i32> {
        let wanted = || format!("a whole number from {} to {}", range.start(), range.end());
        let number = self.value().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| self.expected(wanted()))
    }

    /// The items of a list. A single value counts as a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.content {
            Content::Nothing => &[],
            Content::List(items) => items,
            Content::Text(_) | Content::Map(_) => std::slice::from_ref(self),
        }
    }

    /// The items of a list of exactly `N`.
    pub fn exactly<const N: usize>(&self, wanted: &str) -> Result<&[Self; N]> {
        self.items().try_into().map_err(|_| self.expected(wanted))
    }

    pub fn vector(&self) -> Result<Vec3> {
        let [x, y, z] = self.exactly("three numbers, as in [0, 0, 24]")?;
        Ok(Vec3::new(x.value()?, y.value()?, z.value()?))
    }

    /// The keys and values of a map.
    pub fn entries(&self) -> Result<&[(Self, Self)]> {
        match &self.content {
            Content::Nothing => Ok(&[]),
            Content::Map(entries) => Ok(entries),
            _ => Err(self.expected("keys and values")),
        }
    }

    /// Whether nothing at all is written here, not even `[]`.
    pub fn is_blank(&self) -> bool {
        matches!(self.content, Content::Nothing)
    }

    /// Whether this is that word, in any letter case.
    pub fn is(&self, word: &str) -> bool {
        matches!(&self.content, Content::Text(text) if text.eq_ignore_ascii_case(word))
    }

    /// The value under a key of this map.
    pub fn get(&self, name: &str) -> Option<&Self> {
        let entries = self.entries().ok()?;
        let (_, value) = entries.iter().find(|(key, _)| key.is(name))?;
        Some(value)
    }

    /// This map without some of its keys.
    pub fn without(&self, keys: &[&str]) -> Self {
        let entries = self.entries().unwrap_or_default().iter();
        let kept = entries.filter(|(key, _)| !keys.iter().any(|name| key.is(name)));
        Self {
            location: self.location.clone(),
            content: Content::Map(kept.cloned().collect()),
        }
    }

    /// How many values this is, with all that it holds.
    pub fn size(&self) -> usize {
        1 + match &self.content {
            Content::Nothing | Content::Text(_) => 0,
            Content::List(items) => items.iter().map(Self::size).sum(),
            Content::Map(entries) => entries.iter().map(|(_, value)| 1 + value.size()).sum(),
        }
    }
}

//! The keys that a map may have, declared once for the reader, its errors and the JSON Schema.

use strafekit_core::Typed;

use super::{Content, Node};

use crate::source::{Error, Result};

/// What a value looks like.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Text,
    Number,
    Whole,
    Switch,
    Vector,
    OneOf(&'static [&'static str]),
    /// A list, or one such value alone.
    List(&'static Shape),
    /// These keys and no others.
    Keys(&'static [Key]),
    /// These keys, and any others with values of that shape.
    Open(&'static [Key], &'static Shape),
    AnyOf(&'static [Shape]),
    /// A definition of the schema, for shapes that hold themselves.
    Named(&'static str),
    Anything,
}

/// One key of a map.
#[derive(Clone, Copy)]
pub(crate) struct Key {
    pub name: &'static str,
    pub shape: Shape,
    pub help: &'static str,
}

pub(crate) const fn key(name: &'static str, shape: Shape, help: &'static str) -> Key {
    Key { name, shape, help }
}

/// The names in a table, for [`Shape::OneOf`].
pub(crate) const fn names<T, const N: usize>(table: &[(&'static str, T); N]) -> [&'static str; N] {
    let (mut names, mut at) = ([""; N], 0);
    while at < N {
        (names[at], at) = (table[at].0, at + 1);
    }
    names
}

/// A map whose keys are all known.
#[derive(Clone, Copy)]
pub(crate) struct Keys<'a>(&'a Node);

impl Node {
    /// This map, once every key in it is found among `known`.
    pub fn keys(&self, known: &[Key]) -> Result<Keys<'_>> {
        for (name, _) in self.entries()? {
            if !known.iter().any(|key| name.is(key.name)) {
                let names = known.iter().map(|key| key.name);
                return Err(name
                    .location
                    .blame(Error::unknown("key", name.text()?, names)));
            }
        }
        Ok(Keys(self))
    }
}

impl<'a> Keys<'a> {
    pub fn get(self, name: &str) -> Option<&'a Node> {
        self.0.get(name)
    }

    pub fn need(self, name: &str) -> Result<&'a Node> {
        let value = self.get(name);
        let value = value.filter(|value| !matches!(value.content, Content::Nothing));
        value.ok_or_else(|| self.0.error(format!("`{name}` is missing")))
    }

    /// The number, switch or name under a key that may be left out.
    pub fn value<T: Typed>(self, name: &str) -> Result<Option<T>> {
        self.get(name).map(Node::value).transpose()
    }

    /// The items under a key that may be left out.
    pub fn items(self, name: &str) -> &'a [Node] {
        self.get(name).map_or(&[], Node::items)
    }

    /// The entries under a key that may be left out.
    pub fn entries(self, name: &str) -> Result<&'a [(Node, Node)]> {
        self.get(name).map_or(Ok(&[]), Node::entries)
    }
}

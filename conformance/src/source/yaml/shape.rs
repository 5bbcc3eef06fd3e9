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
    /// A `##` at its end stands for any two digits.
    pub name: &'static str,
    pub shape: Shape,
    pub help: &'static str,
}

impl Key {
    /// What comes before the digits, if this stands for a series of numbered keys.
    pub fn stem(&self) -> Option<&'static str> {
        self.name.strip_suffix("##")
    }

    fn is_written_as(&self, name: &Node) -> bool {
        let Some(stem) = self.stem() else {
            return name.is(self.name);
        };
        let text = name.text().unwrap_or_default().to_lowercase();
        let digits = text.strip_prefix(stem).unwrap_or_default();
        digits.len() == 2 && digits.bytes().all(|digit| digit.is_ascii_digit())
    }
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
            if !known.iter().any(|key| key.is_written_as(name)) {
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

    /// Each of the `known` keys that is there, with its name as written and its value.
    pub fn in_order_of(self, known: &'a [Key]) -> impl Iterator<Item = (Key, &'a Node, &'a Node)> {
        let entries = self.0.entries().unwrap_or_default();
        known.iter().flat_map(move |&key| {
            let written = entries.iter().filter(move |it| key.is_written_as(&it.0));
            written.map(move |(name, value)| (key, name, value))
        })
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

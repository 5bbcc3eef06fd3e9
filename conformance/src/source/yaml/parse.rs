//! Builds the tree, closing `serde_yaml`'s gaps: repeated keys, merges and alias bombs.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::{Content, Location, Node, Source};
use crate::source::{Error, Result, limits};

/// A long scalar counts as one more value for each so many bytes, since an alias copies it.
const BYTES_PER_VALUE: usize = 32;

/// Marks where our own words begin in an error that has been through `serde_yaml`.
const OURS: &str = "\u{1}";

pub(super) fn tree(source: &Arc<Source>) -> Result<Node> {
    refuse_deep_brackets(&source.text)?;
    Reader::read(source, None).map_err(|error| {
        let line = error.location().map(|location| location.line());
        explain(&source.text, &error, line).on_line(line)
    })
}

/// `serde_yaml` gives a line only with an error, so read again and fail at that node.
pub(super) fn line_of(source: &Arc<Source>, ordinal: usize) -> Option<usize> {
    let error = Reader::read(source, Some(ordinal)).err()?;
    Some(error.location()?.line())
}

/// The parser takes time by the square of the depth before it applies a limit of its own.
fn refuse_deep_brackets(text: &str) -> Result<()> {
    // Brackets in comments and strings count too, so leave room for stray ones.
    const MOST_OPEN: usize = 8 * limits::NESTING;
    let mut open = 0_usize;
    for (index, line) in text.lines().enumerate() {
        for byte in line.bytes() {
            match byte {
                b'[' | b'{' => open += 1,
                b']' | b'}' => open = open.saturating_sub(1),
                _ => {}
            }
            if open > MOST_OPEN {
                let most = format!("{MOST_OPEN} open brackets, in comments and strings too");
                return Err(Error::limit("nesting", most).on_line(index + 1));
            }
        }
    }
    Ok(())
}

fn explain(text: &str, error: &serde_yaml::Error, line: Option<usize>) -> Error {
    let written = line.and_then(|line| text.lines().nth(line.checked_sub(1)?));
    let mut indent = written.unwrap_or_default().chars();
    if indent.find(|&letter| letter != ' ') == Some('\t') {
        return Error::new("a tab is used as an indent; YAML indents with spaces");
    }
    let mut so_far = text.lines().take(line.unwrap_or(0));
    if let Some(index) = so_far.position(|line| line.contains(":\u{A0}")) {
        return Error::new("a no-break space follows a key; YAML needs a plain one")
            .on_line(index + 1);
    }
    let message = error.to_string();
    if message.contains("more than one document") {
        let marks = text
            .lines()
            .zip(1..)
            .filter(|(line, _)| line.starts_with("---"));
        let last = marks.last().map(|(_, number)| number);
        return Error::new("`---` begins a second YAML document, and a file holds only one")
            .on_line(last);
    }
    if message.contains("repetition limit") {
        // The parser's own guard, which a short file meets before ours.
        let most = "about 100 aliases followed for each value that is written";
        return Error::limit("alias expansion", most);
    }
    let (message, _place) = message.split_once(" at line ").unwrap_or((&message, ""));
    // Our own refusals come back behind the path of their key.
    Error::new(message.rsplit_once(OURS).map_or(message, |(_, ours)| ours))
}

fn too_many_values() -> Error {
    let most = format!("{} values in all", limits::VALUES);
    Error::limit("alias expansion", most)
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    fail_at: Option<usize>,
    nodes: usize,
    weight: usize,
    depth: usize,
}

impl<'a> Reader<'a> {
    fn read(source: &'a Arc<Source>, fail_at: Option<usize>) -> Result<Node, serde_yaml::Error> {
        let mut reader = Self {
            source,
            fail_at,
            nodes: 0,
            weight: 0,
            depth: 0,
        };
        reader.deserialize(serde_yaml::Deserializer::from_str(&source.text))
    }

    fn next_location<E: de::Error>(&mut self, bytes: usize) -> Result<Location, E> {
        let ordinal = self.nodes;
        self.nodes += 1;
        self.weight += 1 + bytes / BYTES_PER_VALUE;
        let refusal = if self.fail_at == Some(ordinal) {
            Error::new("found")
        } else if self.weight > limits::VALUES {
            too_many_values()
        } else if self.depth > limits::NESTING {
            Error::limit("nesting", limits::NESTING)
        } else {
            let source = Some(Arc::clone(self.source));
            return Ok(Location { source, ordinal });
        };
        Err(E::custom(format!("{OURS}{refusal}")))
    }

    fn scalar<E: de::Error>(&mut self, text: String) -> Result<Node, E> {
        let location = self.next_location(text.len())?;
        let content = Content::Text(text);
        Ok(Node { location, content })
    }
}

impl<'de> DeserializeSeed<'de> for &mut Reader<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        yaml.deserialize_any(self)
    }
}

macro_rules! visit_as_text {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E: de::Error>(self, value: $type) -> Result<Node, E> {
            self.scalar(value.to_string())
        }
    )*};
}

impl<'de> Visitor<'de> for &mut Reader<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value without a `!` tag")
    }

    // An `f64` prints as the decimal that was written, so nothing is rounded twice.
    visit_as_text!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);
    visit_as_text!(visit_i128: i128, visit_u128: u128, visit_str: &str);

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        let (location, content) = (self.next_location(0)?, Content::Nothing);
        Ok(Node { location, content })
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let location = self.next_location(0)?;
        let mut items = Vec::new();
        self.depth += 1;
        while let Some(item) = list.next_element_seed(&mut *self)? {
            items.push(item);
        }
        self.depth -= 1;
        let content = Content::List(items);
        Ok(Node { location, content })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Node, A::Error> {
        let location = self.next_location(0)?;
        let (mut entries, mut merged, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        self.depth += 1;
        while let Some(key) = map.next_key_seed(NewKey(self, &mut seen))? {
            let value = map.next_value_seed(&mut *self)?;
            if !key.is("<<") {
                entries.push((key, value));
                continue;
            }
            for other in value.items() {
                let Content::Map(more) = &other.content else {
                    return Err(de::Error::custom(format!("{OURS}`<<` merges maps only")));
                };
                merged.extend_from_slice(more);
            }
        }
        self.depth -= 1;
        let mut is_new = |key: &Node| key.text().is_ok_and(|key| seen.insert(key.to_lowercase()));
        entries.extend(merged.into_iter().filter(|(key, _)| is_new(key)));
        let content = Content::Map(entries);
        Ok(Node { location, content })
    }
}

/// Reads a key, and refuses it where it stands if its map has it already.
struct NewKey<'a, 'b>(&'a mut Reader<'b>, &'a mut HashSet<String>);

impl<'de> DeserializeSeed<'de> for NewKey<'_, '_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, yaml: D) -> Result<Node, D::Error> {
        yaml.deserialize_str(self)
    }
}

impl Visitor<'_> for NewKey<'_, '_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a word as a key")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Node, E> {
        if !self.1.insert(key.to_lowercase()) {
            return Err(E::custom(format!("{OURS}the key `{key}` is repeated")));
        }
        self.0.scalar(key.to_owned())
    }
}

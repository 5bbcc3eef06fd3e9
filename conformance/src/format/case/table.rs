//! A case's `table`: the same case over several rows of values.

use std::collections::HashSet;

use crate::source::yaml::{Content, Node, quoted};
use crate::source::{Error, Result, limits};

/// One row: the names of its values, and the values.
#[derive(Clone, Copy)]
pub(super) struct Row<'a>(&'a [(Node, Node)]);

/// A part of a case, which each row fills in.
pub(crate) struct Template<'a> {
    node: &'a Node,
    /// Each `$name` in it, as often as it comes.
    names: Vec<&'a str>,
    size: usize,
}

/// A table's rows, and the count of the values that they have been written out to.
pub(super) struct Table<'a> {
    node: &'a Node,
    pub rows: Vec<Row<'a>>,
    values: usize,
}

impl<'a> Template<'a> {
    pub fn new(node: &'a Node) -> Self {
        let mut names = Vec::new();
        each_name(node, &mut names);
        let size = node.size();
        Self { node, names, size }
    }

    /// Whether it has `$name` anywhere.
    pub fn uses(&self, name: &str) -> bool {
        self.names.iter().any(|it| it.eq_ignore_ascii_case(name))
    }

    /// The values that a row gives it. Rows that agree in them fill it in alike.
    pub(super) fn values_in(&self, row: Row) -> Vec<String> {
        let is_used = |(name, _): &&(Node, Node)| name.text().is_ok_and(|name| self.uses(name));
        let written =
            |(name, value): &(Node, Node)| format!("{name} {}", value.on_one_line(quoted, " "));
        row.0.iter().filter(is_used).map(written).collect()
    }
}

impl<'a> Table<'a> {
    pub fn read(node: &'a Node) -> Result<Self> {
        let rows = node.items().iter().map(|row| row.entries().map(Row));
        let rows = rows.collect::<Result<Vec<_>>>()?;
        if rows.is_empty() {
            return Err(node.expected("at least one row"));
        }
        let values = 0;
        Ok(Self { node, rows, values })
    }

    /// A value that nothing uses is a check that was meant and is not made.
    pub fn refuse_unused(&self, case: &Node) -> Result<()> {
        let names = Template::new(case).names.into_iter();
        let used: HashSet<_> = names.map(str::to_ascii_lowercase).collect();
        for (name, _) in self.rows.iter().flat_map(|row| row.0) {
            if !used.contains(&name.text()?.to_ascii_lowercase()) {
                return Err(name.error(format!("nothing uses `${}`", name.text()?)));
            }
        }
        Ok(())
    }

    /// A part of the case with a row's values in it.
    pub fn fill(&mut self, part: &Template, row: Row) -> Result<Node> {
        self.count(part.size - part.names.len())?;
        for name in &part.names {
            self.count(row.get(name).map_or(1, Node::size))?;
        }
        row.fill(part.node)
    }

    fn count(&mut self, values: usize) -> Result<()> {
        self.values += values;
        if self.values > limits::VALUES {
            let limit = Error::limit("table expansion", format!("{} values", limits::VALUES));
            return Err(self.node.location.blame(limit));
        }
        Ok(())
    }
}

fn name_of(node: &Node) -> Option<&str> {
    match &node.content {
        Content::Text(text) => text.strip_prefix('$'),
        _ => None,
    }
}

fn each_name<'a>(node: &'a Node, names: &mut Vec<&'a str>) {
    names.extend(name_of(node));
    match &node.content {
        Content::Nothing | Content::Text(_) => {}
        Content::List(items) => items.iter().for_each(|item| each_name(item, names)),
        Content::Map(entries) => entries.iter().for_each(|(key, value)| {
            each_name(key, names);
            each_name(value, names);
        }),
    }
}

impl<'a> Row<'a> {
    fn get(self, name: &str) -> Option<&'a Node> {
        let found = self.0.iter().find(|(key, _)| key.is(name));
        found.map(|(_, value)| value)
    }

    /// A copy with each `$name` replaced by this row's value.
    fn fill(self, node: &Node) -> Result<Node> {
        if let Some(name) = name_of(node) {
            let names = self.0.iter().filter_map(|(key, _)| key.text().ok());
            let unknown = || {
                node.location
                    .blame(Error::unknown("table value", name, names))
            };
            return self.get(name).cloned().ok_or_else(unknown);
        }
        let fill_entry = |(key, value): &(Node, Node)| Ok((self.fill(key)?, self.fill(value)?));
        let content = match &node.content {
            Content::List(items) => {
                let items = items.iter().map(|item| self.fill(item));
                Content::List(items.collect::<Result<_>>()?)
            }
            Content::Map(entries) => {
                Content::Map(entries.iter().map(fill_entry).collect::<Result<_>>()?)
            }
            scalar => scalar.clone(),
        };
        let location = node.location.clone();
        Ok(Node { location, content })
    }

    /// The row's values, to tell it from the others in a report.
    pub fn label(self) -> String {
        let pair = |(name, value): &(Node, Node)| format!("{name} {value}");
        let pairs: Vec<_> = self.0.iter().map(pair).collect();
        pairs.join(", ")
    }
}

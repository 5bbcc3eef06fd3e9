//! A case's `table`: the same case over several rows of values.

use crate::source::yaml::{Content, Node};
use crate::source::{Error, Result, limits};

/// One row: the names of its values, and the values.
#[derive(Clone, Copy)]
pub(super) struct Row<'a>(&'a [(Node, Node)]);

pub(super) fn rows<'a>(table: &'a Node, case: &Node) -> Result<impl Iterator<Item = Row<'a>>> {
    let rows = table.items().iter().map(|row| row.entries().map(Row));
    let rows = rows.collect::<Result<Vec<_>>>()?;
    if rows.is_empty() {
        return Err(table.expected("at least one row"));
    }
    let mut names = Vec::new();
    each_name(case, &mut names);
    // A value that nothing uses is a check that was meant and is not made.
    for (name, _) in rows.iter().flat_map(|row| row.0) {
        if !names.iter().any(|used| name.is(used)) {
            return Err(name.error(format!("nothing uses `${}`", name.text()?)));
        }
    }
    let body = case.size() - table.size();
    if rows.len() * body + names.len() * table.size() > limits::VALUES {
        let limit = Error::limit("table expansion", format!("{} values", limits::VALUES));
        return Err(table.location.blame(limit));
    }
    Ok(rows.into_iter())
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

impl Row<'_> {
    /// The case without its table, and with each `$name` replaced by this row's value.
    pub fn fill(self, node: &Node) -> Result<Node> {
        if let Some(name) = name_of(node) {
            let found = self.0.iter().find(|(key, _)| key.is(name));
            let names = self.0.iter().filter_map(|(key, _)| key.text().ok());
            let unknown = || {
                node.location
                    .blame(Error::unknown("table value", name, names))
            };
            return found.map(|(_, value)| value.clone()).ok_or_else(unknown);
        }
        let fill_entry = |(key, value): &(Node, Node)| Ok((self.fill(key)?, self.fill(value)?));
        let content = match &node.content {
            Content::List(items) => {
                let items = items.iter().map(|item| self.fill(item));
                Content::List(items.collect::<Result<_>>()?)
            }
            Content::Map(entries) => {
                let entries = entries.iter().filter(|(key, _)| !key.is("table"));
                Content::Map(entries.map(fill_entry).collect::<Result<_>>()?)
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

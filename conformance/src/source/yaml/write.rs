//! Writing values as YAML.

use super::{Content, Node};

/// Any text in quotes. JSON's quoting is valid YAML.
pub(crate) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// Any text as one YAML value.
pub(crate) fn scalar(text: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "_-+./".contains(letter);
    let is_word = text.contains(|letter: char| letter.is_ascii_alphanumeric());
    if is_word && text.chars().all(is_plain) && !text.eq_ignore_ascii_case("null") {
        return text.to_owned();
    }
    quoted(text)
}

impl Node {
    /// The value on one line, with each scalar as `write` gives it, and `pad` inside braces.
    pub fn on_one_line(&self, write: fn(&str) -> String, pad: &str) -> String {
        let line = |node: &Self| node.on_one_line(write, pad);
        let entry = |(key, value): &(Self, Self)| format!("{}: {}", line(key), line(value));
        match &self.content {
            Content::Nothing => "~".to_owned(),
            Content::Text(text) => write(text),
            Content::List(items) => {
                format!("[{}]", Vec::from_iter(items.iter().map(line)).join(", "))
            }
            Content::Map(entries) => {
                let entries = Vec::from_iter(entries.iter().map(entry)).join(", ");
                format!("{{{pad}{entries}{pad}}}")
            }
        }
    }
}

impl std::fmt::Display for Node {
    /// Writes the value on one line, much as it was written.
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.on_one_line(str::to_owned, ""))
    }
}

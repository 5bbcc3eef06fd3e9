//! Cuts the text of a `.cfg` file into commands, and those into words.

use crate::format::engine::Comments;

/// One command.
#[derive(Debug, PartialEq, Eq)]
pub(in crate::format) struct Words<'a> {
    /// The line of its first word, from 1.
    pub line: usize,
    pub name: &'a str,
    pub arguments: Vec<&'a str>,
}

/// The commands of a text, in order. Empty ones are left out.
pub(in crate::format) struct Commands<'a> {
    rest: &'a str,
    line: usize,
    comments: Comments,
}

impl<'a> Commands<'a> {
    pub fn new(text: &'a str, comments: Comments) -> Self {
        Self {
            rest: text,
            line: 1,
            comments,
        }
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn take_until(&mut self, is_end: impl FnMut(char) -> bool) -> &'a str {
        self.advance(self.rest.find(is_end).unwrap_or(self.rest.len()))
    }

    /// Passes spaces and comments, up to a word or the end of the command.
    fn skip_blanks(&mut self, starts_command: bool) {
        loop {
            self.take_until(|letter| letter == '\n' || !is_space(letter));
            if self.rest.starts_with("//") {
                let ends_at_semicolon = self.comments == Comments::AtWordStart && !starts_command;
                let mut is_quoted = false;
                self.take_until(|letter| {
                    is_quoted ^= letter == '"';
                    letter == '\n' || (letter == ';' && ends_at_semicolon && !is_quoted)
                });
            } else if self.comments == Comments::Anywhere && self.rest.starts_with("/*") {
                let inside = self.rest["/*".len()..].find("*/");
                self.advance(inside.map_or(self.rest.len(), |bytes| bytes + "/**/".len()));
            } else {
                return;
            }
        }
    }

    /// The word that starts here, unless the command ends here.
    fn word(&mut self) -> Option<&'a str> {
        match self.rest.chars().next()? {
            '\n' | ';' => None,
            '"' => {
                self.advance(1);
                let word = self.take_until(|letter| matches!(letter, '"' | '\n'));
                self.advance(usize::from(self.rest.starts_with('"')));
                Some(word)
            }
            _ => {
                let is_comment = |at: usize| {
                    self.comments == Comments::Anywhere
                        && (self.rest[at..].starts_with("//") || self.rest[at..].starts_with("/*"))
                };
                let end = self.rest.char_indices().find(|&(at, letter)| {
                    is_space(letter) || matches!(letter, '"' | ';') || is_comment(at)
                });
                Some(self.advance(end.map_or(self.rest.len(), |(at, _)| at)))
            }
        }
    }
}

impl<'a> Iterator for Commands<'a> {
    type Item = Words<'a>;

    fn next(&mut self) -> Option<Words<'a>> {
        loop {
            self.skip_blanks(true);
            let line = self.line;
            if let Some(name) = self.word() {
                let argument = || {
                    self.skip_blanks(false);
                    self.word()
                };
                let arguments = std::iter::from_fn(argument).collect();
                return Some(Words {
                    line,
                    name,
                    arguments,
                });
            }
            if self.rest.is_empty() {
                return None;
            }
            self.advance(1);
        }
    }
}

/// A no-break space counts, since a file is often pasted from a web page.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each command as its line and then its words, with a bar between them.
    fn read(text: &str, comments: Comments) -> Vec<String> {
        let written = |it: Words| format!("{} {}|{}", it.line, it.name, it.arguments.join("|"));
        Commands::new(text, comments).map(written).collect()
    }

    #[test]
    fn a_command_ends_at_a_line_end_or_at_a_semicolon_outside_quotes() {
        for comments in [Comments::AtWordStart, Comments::Anywhere] {
            assert_eq!(
                read("a 1;;b \"x; // y\\\" 2\n\n\tc \"open; 3\nd", comments),
                ["1 a|1", "1 b|x; // y\\|2", "3 c|open; 3", "4 d|"]
            );
        }
    }

    #[test]
    fn a_goldsrc_comment_starts_a_word_and_ends_at_a_semicolon_unless_it_starts_the_command() {
        let text = "a 1//x\nb 2 // \"y;\" z; c 3\n// d 4; e 5\n/* f */";
        assert_eq!(
            read(text, Comments::AtWordStart),
            ["1 a|1//x", "2 b|2", "2 c|3", "4 /*|f|*/"]
        );
    }

    #[test]
    fn a_quake_3_comment_starts_anywhere_and_a_block_spans_lines() {
        let text = "a 1//x; b 2\n/* c 3;\nd 4 */ e/**/5\nf 6 /*/ g 7";
        assert_eq!(read(text, Comments::Anywhere), ["1 a|1", "3 e|5", "4 f|6"]);
    }
}

//! Printing. Results go to stdout and the rest to stderr, with colour only on a terminal.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use strafekit_conformance::{Error, Result};

use crate::isolation::{Reply, send};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default();
pub(crate) const NOTE: Style = AnsiColor::Yellow.on_default();

/// Standard output. Whatever a case holds reaches it as text, never as a terminal escape.
///
/// Writing cannot fail here: the first error is kept for the end, and a reader that has gone
/// away is none at all.
#[derive(Default)]
pub struct Output {
    error: Option<io::Error>,
    /// This is a child process, whose parent does the printing.
    is_relayed: bool,
}

/// Something for standard output.
#[derive(serde::Serialize, serde::Deserialize)]
pub(crate) enum Text {
    /// A line, whose colours show only on a terminal.
    Line(String),
    /// Text for a program to read.
    Exact(String),
}

impl Output {
    pub(crate) fn to_parent() -> Self {
        Self {
            error: None,
            is_relayed: true,
        }
    }

    /// Prints a line.
    pub fn line(&mut self, text: impl Display) {
        self.styled(PLAIN, text);
    }

    pub(crate) fn styled(&mut self, style: Style, text: impl Display) {
        self.parts(&[(style, &text.to_string())]);
    }

    /// Prints a line made of parts, each in its own style.
    pub(crate) fn parts(&mut self, parts: &[(Style, &str)]) {
        let part = |(style, text): &(Style, &str)| format!("{style}{}{style:#}", harmless(text));
        let line: String = parts.iter().map(part).collect();
        self.print(Text::Line(line));
    }

    /// Prints a whole file for a program to read, exactly as it is.
    pub(crate) fn file(&mut self, text: &str) {
        self.print(Text::Exact(text.to_owned()));
    }

    pub(crate) fn print(&mut self, text: Text) {
        match (text, self.is_relayed) {
            (Text::Line(line), false) => self.keep(|| writeln!(anstream::stdout(), "{line}")),
            (Text::Exact(text), false) => self.keep(|| io::stdout().write_all(text.as_bytes())),
            (line @ Text::Line(_), true) => send(&Reply::Print(line)),
            // A whole file could be longer than a message may be.
            (Text::Exact(text), true) => {
                for line in text.split_inclusive('\n') {
                    send(&Reply::Print(Text::Exact(line.to_owned())));
                }
            }
        }
    }

    /// Prints rows in columns, under the first row as their header.
    pub(crate) fn table(&mut self, indent: usize, rows: &[Vec<String>]) {
        for (index, line) in aligned(rows).into_iter().enumerate() {
            let style = if index == 0 { FAINT } else { PLAIN };
            self.styled(style, format!("{:indent$}{line}", ""));
        }
    }

    /// Prints the lines of a diff.
    pub(crate) fn diff(&mut self, lines: &[(char, String)]) {
        for (mark, line) in lines {
            let style = match mark {
                '-' => BAD,
                '+' => GOOD,
                _ => PLAIN,
            };
            self.styled(style, format!("  {mark} {line}").trim_end());
        }
    }

    fn keep(&mut self, write: impl FnOnce() -> io::Result<()>) {
        if self.error.is_none() {
            self.error = write().err();
        }
    }

    /// Whether the reader has gone away.
    pub(crate) fn is_closed(&self) -> bool {
        self.error
            .as_ref()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub(crate) fn finish(&mut self) -> Result<()> {
        self.keep(|| io::stdout().flush());
        match self.error.take() {
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Error::from(error).in_file("standard output"))
            }
            _ => Ok(()),
        }
    }
}

pub(crate) fn error(message: impl Display) {
    complain(BAD.bold(), "error", &message.to_string());
}

pub(crate) fn warning(message: impl Display) {
    complain(NOTE.bold(), "warning", &message.to_string());
}

fn complain(style: Style, word: &str, message: &str) {
    let message = harmless(message);
    _ = writeln!(anstream::stderr(), "{style}{word}:{style:#} {message}");
}

/// Prints to stderr something that is neither a result nor a fault.
pub(crate) fn remark(message: impl Display) {
    _ = writeln!(io::stderr(), "{}", harmless(&message.to_string()));
}

/// A bar on stderr, which shows only on a terminal and leaves nothing behind.
pub(crate) fn progress(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {eta}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(steps as u64).with_style(style);
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

/// `1 case`, `2 cases`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn harmless(text: &str) -> Cow<'_, str> {
    let is_harmful = |letter: char| letter.is_control() && letter != '\n';
    if !text.contains(is_harmful) {
        return text.into();
    }
    let shown = |letter: char| match is_harmful(letter) {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    text.chars().map(shown).collect()
}

/// A column of numbers is aligned to the right, and any other to the left.
fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let layout = |column| {
        let cells = || rows.iter().filter_map(move |row| row.get(column));
        let is_number = |cell: &String| cell.is_empty() || cell.parse::<f64>().is_ok();
        let width = cells().map(|cell: &String| cell.chars().count()).max();
        (width.unwrap_or(0), cells().skip(1).all(is_number))
    };
    let layouts: Vec<_> = (0..columns).map(layout).collect();
    let cell = |(cell, &(width, numeric)): (&String, &(usize, bool))| match numeric {
        true => format!("{cell:>width$}"),
        false => format!("{cell:<width$}"),
    };
    let line = |row: &Vec<String>| {
        let cells: Vec<_> = row.iter().zip(&layouts).map(cell).collect();
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

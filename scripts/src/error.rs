//! What is wrong with a script, and where.

use std::fmt;

use rhai::{EvalAltResult, ParseError, ParseErrorType, Position};

use crate::limits;
use crate::suggest::unknown;

/// A result whose failure is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A mistake in a script, or a reason why it does not go with a ruleset. A warning is one too.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The script's file, as it was named when it was compiled.
    pub file: String,
    /// The line in that file, from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub message: String,
    /// Two lines to print after the error: that line of the script, and a marker at the place.
    pub excerpt: Option<String>,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.file, self.message)
    }
}

impl std::error::Error for Error {}

impl From<Error> for strafekit_core::Error {
    fn from(error: Error) -> Self {
        let excerpt = error.excerpt.iter().map(|lines| format!("\n{lines}"));
        Self::Ruleset(format!("{error}{}", String::from_iter(excerpt)))
    }
}

/// An [`Error`] without its file's name.
#[derive(Debug)]
pub(crate) struct Diagnostic {
    pub position: Position,
    message: String,
}

impl Diagnostic {
    pub fn at(position: Position, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { position, message }
    }

    /// The error for using up the budget. Rhai does not tell where that happened, so this blames
    /// the first of the `loops` that may have been running, and names the others.
    pub fn out_of_work(loops: &[Position]) -> Self {
        let lines = loops.iter().filter_map(|at| Some(at.line()?.to_string()));
        let question = match &lines.collect::<Vec<_>>()[..] {
            [] => String::new(),
            [_] => "; is this loop endless?".to_owned(),
            [_, others @ ..] => {
                format!(
                    "; is this loop endless, or one on line {}?",
                    others.join(" or ")
                )
            }
        };
        let (limit, saved) = (
            over_limit("work", limits::WORK_PER_TICK),
            limits::WORK_SAVED,
        );
        let message = format!("{limit} operations a tick, with {saved} to spare{question}");
        Self::at(loops.first().copied().unwrap_or(Position::NONE), message)
    }

    /// The error of code that has run, and that holds those `loops`.
    pub fn of_run(error: Box<EvalAltResult>, loops: &[Position]) -> Self {
        match error.unwrap_inner() {
            EvalAltResult::ErrorTerminated(..) => Self::out_of_work(loops),
            _ => error.into(),
        }
    }

    /// Gives it that position, unless it has one.
    pub fn or_at(self, position: Position) -> Self {
        Self::at(self.position.or_else(position), self.message)
    }

    pub fn in_file(self, file: &str, text: &str) -> Error {
        Error {
            file: file.to_owned(),
            line: self.position.line(),
            message: self.message,
            excerpt: excerpt(text, self.position),
        }
    }
}

impl From<ParseError> for Diagnostic {
    fn from(error: ParseError) -> Self {
        let message = match error.err_type() {
            ParseErrorType::ExprTooDeep => over_limit("nesting", limits::NESTING),
            ParseErrorType::TooManyFunctions => over_limit("functions", limits::NAMES),
            other => other.to_string(),
        };
        Self::at(error.position(), message)
    }
}

impl From<Box<EvalAltResult>> for Diagnostic {
    fn from(mut error: Box<EvalAltResult>) -> Self {
        let position = error.take_position();
        let message = match *error {
            EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => {
                return Self::from(inner).or_at(position);
            }
            EvalAltResult::ErrorRuntime(thrown, _) if !thrown.is_unit() => thrown.to_string(),
            EvalAltResult::ErrorTerminated(..) => return Self::out_of_work(&[]).or_at(position),
            EvalAltResult::ErrorStackOverflow(_) => over_limit("call depth", limits::CALL_DEPTH),
            EvalAltResult::ErrorTooManyVariables(_) => over_limit("locals", limits::NAMES),
            EvalAltResult::ErrorDataTooLarge(what, _) if what.contains("string") => {
                over_limit("string memory", limits::STRING_BYTES) + " bytes"
            }
            EvalAltResult::ErrorDataTooLarge(..) => {
                over_limit("array and map memory", limits::ITEMS) + " items"
            }
            // Names and counts of arguments were checked on loading, which leaves the types.
            EvalAltResult::ErrorFunctionNotFound(words, _) if !words.contains('(') => words,
            EvalAltResult::ErrorFunctionNotFound(signature, _) => {
                format!(
                    "wrong types: there is no `{}`",
                    with_script_types(&signature)
                )
            }
            EvalAltResult::ErrorMismatchDataType(wanted, got, _) => {
                format!(
                    "expected type {}, got {}",
                    with_script_types(&wanted),
                    with_script_types(&got)
                )
            }
            other => other.to_string(),
        };
        Self::at(position, message)
    }
}

/// Rhai's text, with the manual's names for numbers.
fn with_script_types(types: &str) -> String {
    types.replace("i64", "int").replace("f32", "float")
}

/// Says that one of the [`limits`] is exceeded.
pub(crate) fn over_limit(limit: &str, most: impl fmt::Display) -> String {
    format!("over the {limit} limit of {most}")
}

/// The index of a name among `known`, or an error that suggests a close one.
pub(crate) fn index_of<'a>(
    what: impl fmt::Display,
    name: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, String> {
    let found = known.clone().position(|known| known == name);
    found.ok_or_else(|| unknown(&what.to_string(), name, known))
}

/// A line of `text` with its number, and under it a marker at the position.
fn excerpt(text: &str, position: Position) -> Option<String> {
    /// How many characters of a long line are shown on each side of the marker.
    const REACH: usize = 100;
    let (number, column) = (position.line()?, position.position().unwrap_or(1) - 1);
    let line = text.lines().nth(number - 1)?.trim_end();
    let first = column.saturating_sub(REACH);
    // A tab or an escape would move the terminal's cursor away from the marker.
    let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
    let shown: String = line
        .chars()
        .skip(first)
        .take(2 * REACH)
        .map(printable)
        .collect();
    let (margin, indent) = (
        " ".repeat(number.to_string().len()),
        " ".repeat(column - first),
    );
    Some(format!("  {number} | {shown}\n  {margin} | {indent}^"))
}

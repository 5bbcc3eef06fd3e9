//! What is wrong with a script, and where.

use std::fmt;

use rhai::{EvalAltResult, ParseError, ParseErrorType, Position};

use crate::limits;

/// A result whose failure is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A mistake in a script, or a reason why it does not go with a ruleset.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// The script's file, as it was named when it was compiled.
    pub file: String,
    /// The line in that file, from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub message: String,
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
        Self::Ruleset(error.to_string())
    }
}

/// An [`Error`] without its file's name.
#[derive(Debug)]
pub(crate) struct Diagnostic {
    position: Position,
    message: String,
}

impl Diagnostic {
    pub fn at(position: Position, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { position, message }
    }

    /// Gives it that position, unless it has one.
    pub fn or_at(self, position: Position) -> Self {
        Self::at(self.position.or_else(position), self.message)
    }

    pub fn in_file(self, file: &str) -> Error {
        Error {
            file: file.to_owned(),
            line: self.position.line(),
            message: self.message,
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
            EvalAltResult::ErrorTerminated(..) => format!(
                "{} operations a tick, with {} to spare; is a loop endless?",
                over_limit("work", limits::WORK_PER_TICK),
                limits::WORK_SAVED,
            ),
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

/// The index of a name among `known`, or an error that suggests the nearest.
pub(crate) fn index_of<'a>(
    what: impl fmt::Display,
    name: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, String> {
    let found = known.clone().position(|known| known == name);
    found.ok_or_else(|| unknown(&what.to_string(), name, known))
}

/// Says that a name is none of `known`, and offers the nearest.
pub(crate) fn unknown<'a>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> String {
    match nearest(name, known) {
        Some(nearest) => format!("unknown {what} `{name}`; did you mean `{nearest}`?"),
        None => format!("unknown {what} `{name}`"),
    }
}

/// The known name that is most like `name`, whatever their letter case. The first wins a tie.
#[doc(hidden)]
pub fn nearest<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    let wanted = name.to_lowercase();
    let similarity = |known: &S| {
        let known = known.as_ref().to_lowercase();
        strsim::normalized_damerau_levenshtein(&wanted, &known)
            + strsim::jaro_winkler(&wanted, &known)
    };
    let scored = known.into_iter().map(|known| (similarity(&known), known));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.map(|(_, known)| known)
}

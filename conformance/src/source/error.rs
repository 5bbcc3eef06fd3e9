//! Why something could not run, and where in which file.

use std::fmt;

/// A result whose failure is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Bad input, or anything else that keeps a case from being judged.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Error {
    /// The file at fault, as the user knows it.
    pub file: Option<String>,
    /// The line in that file, from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub message: String,
    /// Nothing is wrong with the case: the ruleset only declines to play it.
    pub(crate) unsupported: bool,
    /// The case is sound, and the script, library or port that plays it has broken down.
    #[serde(default)]
    pub(crate) in_ruleset: bool,
}

impl Error {
    /// An error that belongs to no file.
    pub fn new(message: impl fmt::Display) -> Self {
        Self {
            file: None,
            line: None,
            message: message.to_string(),
            unsupported: false,
            in_ruleset: false,
        }
    }

    /// The error for passing one of the [`limits`](crate::limits).
    #[must_use]
    pub fn limit(name: &str, most: impl fmt::Display) -> Self {
        Self::new(format!("over the {name} limit of {most}"))
    }

    /// The error for a name that is none of `known`. It offers a close one, or else all of them
    /// if they are few.
    pub fn unknown<S: AsRef<str>>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = S>,
    ) -> Self {
        Self::new(strafekit_scripts::unknown(what, name, known))
    }

    /// The error for an unknown name, where the caller can tell what was `meant`.
    pub(crate) fn misspelt(what: &str, name: &str, meant: &str) -> Self {
        Self::new(format!("unknown {what} `{name}`; did you mean `{meant}`?"))
    }

    /// Whether nothing is wrong with the case, and the ruleset only declines to play it.
    #[must_use]
    pub fn is_unsupported(&self) -> bool {
        self.unsupported
    }

    /// Its first line, which leaves out the excerpt of a script.
    pub(crate) fn headline(&self) -> String {
        self.to_string().lines().take(1).collect()
    }

    /// Blames a file, unless one is blamed already, or a ruleset is.
    #[must_use]
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        if !self.in_ruleset {
            self.file.get_or_insert_with(|| file.to_string());
        }
        self
    }

    /// Blames a line, unless a file or a line is blamed already.
    #[must_use]
    pub(crate) fn on_line(mut self, line: impl Into<Option<usize>>) -> Self {
        if self.file.is_none() && !self.in_ruleset {
            self.line = self.line.or(line.into());
        }
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: {}", self.message),
            (Some(file), None) => write!(f, "{file}: {}", self.message),
            (None, _) => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}

impl From<strafekit_core::Error> for Error {
    fn from(error: strafekit_core::Error) -> Self {
        Self {
            unsupported: matches!(error, strafekit_core::Error::Unsupported(_)),
            in_ruleset: matches!(error, strafekit_core::Error::Ruleset(_)),
            ..Self::new(error)
        }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
    }
}

impl From<strafekit_scripts::Error> for Error {
    fn from(error: strafekit_scripts::Error) -> Self {
        let excerpt = error.excerpt.map(|lines| format!("\n{lines}"));
        let whole = Self::new(error.message + excerpt.as_deref().unwrap_or_default());
        whole.on_line(error.line).in_file(error.file)
    }
}

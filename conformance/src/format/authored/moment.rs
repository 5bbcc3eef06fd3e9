//! When in a run something is looked at.

use std::fmt;

use super::EventPattern;
use crate::source::{Error, Result};

/// One tick of a run: `12`, `end`, `apex`, `jump`, `shot 2`, `last land` or `land + 1`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub(crate) anchor: Anchor,
    pub(crate) offset: isize,
    written: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Tick(usize),
    End,
    Apex,
    /// The first occurrence; as the end of a range, the first from its start on.
    Next(EventPattern),
    Numbered(EventPattern, usize),
    Last(EventPattern),
}

impl Moment {
    /// Reads a moment.
    ///
    /// # Errors
    /// If it has none of those forms.
    pub fn parse(text: &str) -> Result<Self> {
        let written = text.trim().to_lowercase();
        let shifted = written.rfind(['+', '-']).and_then(|sign| {
            let offset = written[sign..].replace(' ', "").parse().ok()?;
            Some((&written[..sign], offset))
        });
        let (anchor, offset) = shifted.unwrap_or((&written, 0));
        let count = |word: &str| word.parse().ok().filter(|&number: &usize| number > 0);
        let is_name = |word: &str| word.starts_with(|first: char| first.is_alphabetic());
        let anchor = match *anchor.split_whitespace().collect::<Vec<_>>() {
            ["end"] => Some(Anchor::End),
            ["apex"] => Some(Anchor::Apex),
            [name] if is_name(name) => Some(Anchor::Next(EventPattern::parse(name))),
            [number] | ["tick", number] => count(number).map(Anchor::Tick),
            ["last", name] => Some(Anchor::Last(EventPattern::parse(name))),
            [name, number] => count(number).map(|n| Anchor::Numbered(EventPattern::parse(name), n)),
            _ => None,
        };
        let anchor = anchor.ok_or_else(|| {
            let forms = "a tick from 1, `end`, `apex`, or an event as in `jump`, `shot 2`, \
                         `last land` and `land + 1`";
            Error::new(format!("expected {forms}, got `{text}`"))
        })?;
        Ok(Self {
            anchor,
            offset,
            written,
        })
    }

    /// Whether the start of a run can tell where it is, whatever follows.
    pub(crate) fn is_known_early(&self) -> bool {
        !matches!(self.anchor, Anchor::End | Anchor::Apex | Anchor::Last(_))
    }

    fn pattern(&self) -> Option<&EventPattern> {
        match &self.anchor {
            Anchor::Next(pattern) | Anchor::Numbered(pattern, _) | Anchor::Last(pattern) => {
                Some(pattern)
            }
            Anchor::Tick(_) | Anchor::End | Anchor::Apex => None,
        }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.anchor {
            Anchor::Tick(_) if !self.written.starts_with("tick") => {
                write!(f, "tick {}", self.written)
            }
            _ => f.write_str(&self.written),
        }
    }
}

/// The ticks that a measure or an expectation is about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Span {
    /// The whole run. A column is read at its end.
    #[default]
    Whole,
    /// One tick.
    At(Moment),
    /// From one tick to another, both included. They default to the first and the last.
    Between(Option<Moment>, Option<Moment>),
}

impl Span {
    pub(crate) fn moments(&self) -> [Option<&Moment>; 2] {
        match self {
            Self::Whole => [None, None],
            Self::At(at) => [Some(at), None],
            Self::Between(from, to) => [from.as_ref(), to.as_ref()],
        }
    }

    pub(crate) fn patterns(&self) -> impl Iterator<Item = &EventPattern> {
        self.moments()
            .into_iter()
            .flatten()
            .filter_map(Moment::pattern)
    }
}

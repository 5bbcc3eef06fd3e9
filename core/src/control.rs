//! The buttons and commands that mods add. They travel beside a [`Command`](crate::Command).

use std::fmt;

use crate::{Cvar, Error, Value};

/// How a [`Control`] is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ControlKind {
    /// It is held for as long as it is given on every tick.
    Button,
    /// It is carried out once, with its arguments.
    Command,
}

/// A button or a command, as its mod declares it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Control {
    /// Its name in a case's steps, and the heading of its column in a recording.
    pub name: String,
    /// Whether it is a button or a command.
    pub kind: ControlKind,
    /// The name, type and range of each argument. All must be given, so the defaults are unused.
    pub arguments: Vec<Cvar>,
    /// What it does.
    pub help: String,
}

/// One use of a [`Control`] in one tick. It prints as a player would type it: `loadloc 3`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ModInput {
    /// The control's name.
    pub name: String,
    /// Its arguments. A button has none.
    pub arguments: Vec<Value>,
}

impl Control {
    /// A control, in the order of the fields above.
    #[must_use]
    pub fn new(name: &str, kind: ControlKind, arguments: Vec<Cvar>, help: &str) -> Self {
        let (name, help) = (name.to_owned(), help.trim().to_owned());
        Self {
            name,
            kind,
            arguments,
            help,
        }
    }

    /// Reads a use of it from its arguments, which have spaces between them.
    ///
    /// # Errors
    /// If there are too few or too many, or one is of another type or out of range.
    pub fn parse(&self, arguments: &str) -> Result<ModInput, Error> {
        let words: Vec<_> = arguments.split_whitespace().collect();
        let name = &self.name;
        if words.len() != self.arguments.len() {
            let usage = self.arguments.iter().map(|it| format!(" {}", it.name));
            let usage = String::from_iter(usage).to_uppercase();
            let slip = match self.arguments.get(words.len()) {
                Some(missing) => format!("the argument `{}` is missing", missing.name),
                None => "too many arguments".to_owned(),
            };
            let refusal = format!("{name}: {slip}; it is written `{name}{usage}`");
            return Err(Error::Value(refusal));
        }
        let read = |(argument, word): (&Cvar, &str)| {
            (argument.parse(word)).map_err(|error| Error::Value(format!("{name}: {error}")))
        };
        let arguments = self.arguments.iter().zip(words).map(read);
        Ok(ModInput::new(name, arguments.collect::<Result<_, _>>()?))
    }
}

impl ModInput {
    /// A use of the control of that name.
    #[must_use]
    pub fn new(name: &str, arguments: Vec<Value>) -> Self {
        let name = name.to_owned();
        Self { name, arguments }
    }
}

impl fmt::Display for ModInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.name)?;
        self.arguments.iter().try_for_each(|it| write!(f, " {it}"))
    }
}

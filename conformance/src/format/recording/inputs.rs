//! The input columns of each game's recordings.

use strafekit_core::{Command, Engine, Field, Record, Value};

use crate::format::profile;
use crate::source::{Error, Result};

/// A column that holds a part of a [`Command`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct InputColumn {
    /// Its heading.
    pub name: &'static str,
    /// Its position among the command's fields.
    field: usize,
    engine: Engine,
}

impl InputColumn {
    /// A game's input columns, in order. `tick` comes before them.
    #[must_use]
    pub fn all(engine: Engine) -> Vec<Self> {
        let buttons = profile(engine).buttons;
        let names = ["msec", "forward", "right", "up", "pitch", "yaw"];
        let column = |&name: &&'static str| {
            // `use` is a word of Rust's.
            let wanted = if name == "use" { "using" } else { name };
            let field = Command::FIELDS.iter().position(|f| f.name == wanted)?;
            Some(Self {
                name,
                field,
                engine,
            })
        };
        names.iter().chain(buttons).filter_map(column).collect()
    }

    /// The column of a command's length, which comes first.
    pub(crate) fn msec(engine: Engine) -> Self {
        Self {
            name: "msec",
            field: 0,
            engine,
        }
    }

    /// The nearest value that the game's commands hold.
    pub(crate) fn nearest(self, number: f32) -> Value {
        let mut whole_inputs = profile(self.engine).whole_inputs.iter();
        match whole_inputs.any(|(name, _)| *name == self.name) {
            true => Value::Float(number.round()),
            false => Value::Float(number),
        }
    }

    /// Its part of a command.
    #[must_use]
    pub fn get(self, command: &Command) -> Value {
        command.get(self.field)
    }

    pub(crate) fn field(self) -> &'static Field {
        &Command::FIELDS[self.field]
    }

    /// Sets its part of a command, if the game's commands can carry the value.
    pub(crate) fn set(self, command: &mut Command, value: Value) -> Result<()> {
        let mut whole_inputs = profile(self.engine).whole_inputs.iter();
        let whole_within = whole_inputs.find(|(name, _)| *name == self.name);
        if let (Some((_, range)), Some(number)) = (whole_within, value.number())
            && (!range.contains(&number) || number.fract() != 0.0)
        {
            let (name, least, most) = (self.name, range.start(), range.end());
            let wanted = format!("a whole number from {least} to {most}");
            return Err(Error::new(format!(
                "{name}: expected {wanted}, got `{value}`"
            )));
        }
        Ok(command.set(self.field, value)?)
    }
}

//! Declaring buttons and commands.

use std::ops::RangeInclusive;

use rhai::{Array, Dynamic, INT, Position};
use strafekit_core::{Command, Control, ControlKind, Cvar, Kind, Value};

use super::{Declarations, check_name, choices, inclusive_range, refuse_repeat};
use crate::check::Hook;
use crate::error::Diagnostic;

/// The keys of a case's `hold` and the headings of a recording that are no field of a command.
const INPUT_WORDS: [&str; 5] = ["back", "left", "use", "tick", "given"];

impl Declarations {
    /// Declares a button, or a command with a range or an array of names for each argument.
    pub fn control(
        &mut self,
        name: &str,
        kind: ControlKind,
        ranges: &Array,
        help: &str,
        position: Position,
    ) -> Result<(), String> {
        let earlier = self.controls.iter().map(|(known, at)| (&*known.name, *at));
        refuse_repeat("button or command", name, earlier.clone())?;
        check_name("button or command", name, earlier.map(|(name, _)| name))?;
        let fields = Command::FIELDS.iter().map(|it| &*it.name);
        if fields.chain(INPUT_WORDS).any(|word| word == name) {
            return Err(format!("`{name}` is an input already; choose another name"));
        } else if name != name.to_lowercase() || name.starts_with("on_") {
            let rule = "it is in small letters, and does not start with `on_`";
            return Err(format!("`{name}` cannot name a button or command: {rule}"));
        }
        let arguments = ranges.iter().map(argument).collect::<Result<_, _>>()?;
        let control = Control::new(name, kind, arguments, help);
        self.controls.push((control, position));
        Ok(())
    }

    /// Names each command's arguments after the parameters of its function.
    pub(super) fn name_arguments(&mut self, hooks: &[Hook]) -> Result<(), Diagnostic> {
        for (control, position) in &mut self.controls {
            let name = &control.name;
            let Some(function) = hooks.iter().find(|it| it.is_command && it.name == *name) else {
                continue;
            };
            let (declared, taken) = (control.arguments.len(), function.parameters.len());
            if declared != taken {
                let message = format!(
                    "`{name}` has {declared} arguments here, and its function takes {taken}"
                );
                return Err(Diagnostic::at(*position, message));
            }
            for (argument, parameter) in control.arguments.iter_mut().zip(&function.parameters) {
                argument.name.clone_from(parameter);
            }
        }
        Ok(())
    }
}

/// A command's argument, as yet without its name.
fn argument(range: &Dynamic) -> Result<Cvar, String> {
    let (kind, range) = match inclusive_range(range) {
        _ if range.is_array() => (choices(range)?, None),
        Ok(ends) if range.is::<RangeInclusive<INT>>() => (Kind::Int, Some(ends)),
        Ok(ends) => (Kind::Float, Some(ends)),
        Err(_) => {
            let forms = "a range such as `1..=8` or `0.0..=1.0`, or an array of names";
            return Err(format!("a command's argument is {forms}"));
        }
    };
    Ok(Cvar::new("", kind, Value::Absent, range, ""))
}

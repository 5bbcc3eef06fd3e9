//! The console text of a script's line.

use strafekit_core::Vec3;

use crate::format::config::Commands;
use crate::format::engine::Comments;
use crate::source::{Error, Result};

pub(crate) const SET_ORIGIN: &str = "bxt_setpos";
/// The cvars that hold the move value of the forward key, the back key, the side keys, and up and down.
pub(crate) const MOVE_SPEEDS: [&str; 4] = [
    "cl_forwardspeed",
    "cl_backspeed",
    "cl_sidespeed",
    "cl_upspeed",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ConsoleCommand {
    SetOrigin(Vec3),
    /// A place in [`MOVE_SPEEDS`], and its new value.
    MoveSpeed(usize, f32),
    /// It sets a cvar, if the ruleset has one of that name.
    Other {
        name: String,
        value: Option<String>,
    },
}

pub(super) fn read(text: &str) -> Result<Vec<ConsoleCommand>> {
    let commands = Commands::new(text, Comments::AtWordStart);
    commands.map(|it| command(it.name, &it.arguments)).collect()
}

fn command(name: &str, arguments: &[&str]) -> Result<ConsoleCommand> {
    let name = name.to_ascii_lowercase();
    let number = |word: &&str| word.parse().ok().filter(|it: &f32| it.is_finite());
    let numbers: Option<Vec<_>> = arguments.iter().map(number).collect();
    let speed = MOVE_SPEEDS.iter().position(|it| *it == name);
    match (speed, numbers.as_deref()) {
        (Some(key), Some(&[value])) => Ok(ConsoleCommand::MoveSpeed(key, value)),
        (Some(_), _) => Err(Error::new(format!("`{name}` takes one number"))),
        (None, Some(&[x, y, z])) if name == SET_ORIGIN => {
            Ok(ConsoleCommand::SetOrigin(Vec3::new(x, y, z)))
        }
        _ if name == SET_ORIGIN => Err(Error::new(format!("`{name}` takes three numbers"))),
        _ => {
            let value = arguments.first().map(|&word| word.to_owned());
            Ok(ConsoleCommand::Other { name, value })
        }
    }
}

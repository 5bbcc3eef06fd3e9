//! The columns of mods' buttons and commands.
//!
//! One without arguments is a switch. Any other holds its arguments, and is empty on a tick on
//! which it is not given.

use strafekit_core::{Control, Kind, ModInput, Value};

use crate::source::{Error, Result};

pub(super) fn read_cell(control: &Control, cell: &str) -> Result<Option<ModInput>> {
    match (&control.arguments[..], Kind::Flag.parse(cell)) {
        _ if cell.is_empty() => Ok(None),
        ([], Some(on)) => Ok((on == Value::Flag(true)).then_some(control.parse("")?)),
        ([], None) => {
            let (name, switch) = (&control.name, Kind::Flag);
            Err(Error::new(format!(
                "{name}: expected {switch}, got `{cell}`"
            )))
        }
        _ => Ok(Some(control.parse(cell)?)),
    }
}

pub(super) fn cell(control: &Control, inputs: &[ModInput]) -> String {
    let given = inputs.iter().find(|input| input.name == control.name);
    if control.arguments.is_empty() {
        return Value::Flag(given.is_some()).to_string();
    }
    let arguments = given.iter().flat_map(|input| &input.arguments);
    Vec::from_iter(arguments.map(Value::to_string)).join(" ")
}

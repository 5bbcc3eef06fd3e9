//! The columns of mods' buttons and commands.
//!
//! One without arguments is a switch. Any other holds its arguments, and is empty on a tick on
//! which it is not given.

use strafekit_core::{Control, Kind, ModInput, Value};

use strafekit_scripts::MODS;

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

/// A warning, if a heading that is no column may be meant for a button or a command. `unrecorded`
/// are those that have no column. One that is near to a column needs no such guess.
pub(super) fn doubt_heading(
    heading: &str,
    unrecorded: &[&str],
    is_near_a_column: bool,
) -> Option<String> {
    let ignored =
        format!("no loaded mod has a button or command `{heading}`, so its column is ignored");
    if let Some(owner) = MODS.iter().find(|it| it.declares_control(heading)) {
        let owner = owner.name;
        return Some(format!(
            "{ignored}; the mod `{owner}` has it: add `mods: [{owner}]` to the case"
        ));
    }
    let meant = strafekit_scripts::nearest(heading, unrecorded).or(unrecorded.first())?;
    (!is_near_a_column).then(|| format!("{ignored}; did you mean `{meant}`?"))
}

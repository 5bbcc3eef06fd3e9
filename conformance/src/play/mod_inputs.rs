//! The buttons and commands of mods, as a case's steps name them.

use strafekit_core::{Control, ControlKind, ModInput};

use crate::format::authored::{Button, Hold, Step};
use crate::source::yaml::Node;
use crate::source::{Error, Result};

/// Refuses a button or a command that no mod declares, even in a step that is never reached.
pub(super) fn check(steps: &[Step], controls: &[Control]) -> Result<()> {
    for step in steps {
        match step {
            Step::Hold(hold) => _ = (buttons(hold, controls)?, command(hold, controls)?),
            Step::Repeat(_, steps, _) => check(steps, controls)?,
            _ => {}
        }
    }
    Ok(())
}

/// What a step holds on each of its ticks.
pub(super) fn buttons(hold: &Hold, controls: &[Control]) -> Result<Vec<ModInput>> {
    let mut held = Vec::new();
    for node in &hold.mod_buttons {
        let name = node.text()?.trim();
        let input = match controls
            .iter()
            .find(|it| it.name.eq_ignore_ascii_case(name))
        {
            Some(button) if button.kind == ControlKind::Button => button.parse("")?,
            Some(_) => {
                return Err(node.error(format!("`{name}` is a command; write `command: {name}`")));
            }
            None => {
                let all = Button::NAMES.iter().copied();
                let all: Vec<_> = all.chain(names(controls, ControlKind::Button)).collect();
                return Err(node.unknown_name(name, &all));
            }
        };
        if !held.contains(&input) {
            held.push(input);
        }
    }
    Ok(held)
}

/// What a step gives on its first tick.
pub(super) fn command(hold: &Hold, controls: &[Control]) -> Result<Option<ModInput>> {
    let read = |node: &Node| {
        let text = node.text()?.trim();
        let (name, arguments) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let commands: Vec<_> = names(controls, ControlKind::Command).collect();
        let refusal = match controls
            .iter()
            .find(|it| it.name.eq_ignore_ascii_case(name))
        {
            Some(command) if command.kind == ControlKind::Command => {
                return (command.parse(arguments)).map_err(|error| node.location.blame(error));
            }
            Some(_) => Error::new(format!("`{name}` is a button; write `hold: [{name}]`")),
            None if commands.is_empty() => Error::new(format!(
                "unknown command `{name}`; no mod of this case has any"
            )),
            None => Error::unknown("command", name, commands),
        };
        Err(node.location.blame(refusal))
    };
    hold.command.as_ref().map(read).transpose()
}

fn names(controls: &[Control], kind: ControlKind) -> impl Iterator<Item = &str> {
    let of_kind = controls.iter().filter(move |it| it.kind == kind);
    of_kind.map(|it| &*it.name)
}

//! The column of the cvars that change before a tick, such as `g_gravity=400 g_speed@1=500`.

use strafekit_core::{Cvar, CvarChange};

use crate::source::{Error, Result};

/// With the dot, no script's variable or button can have this name.
pub(super) const HEADING: &str = "cvars.set";

pub(super) fn read_cell(cvars: &[Cvar], cell: &str) -> Result<Vec<CvarChange>> {
    let read = |word: &str| {
        let wrong = || {
            Error::new(format!(
                "{HEADING}: expected NAME=VALUE or NAME@PLAYER=VALUE, got `{word}`"
            ))
        };
        let (name, value) = word.split_once('=').ok_or_else(wrong)?;
        let (name, player) = match name.split_once('@') {
            Some((name, player)) => (name, Some(player.parse().map_err(|_| wrong())?)),
            None => (name, None),
        };
        let cvar = cvars.iter().find(|it| it.name.eq_ignore_ascii_case(name));
        let unknown = || Error::unknown("cvar", name, cvars.iter().map(|it| &it.name));
        let cvar = cvar.ok_or_else(unknown)?;
        let mut change = CvarChange::new(&cvar.name, cvar.parse(value)?);
        change.player = player;
        Ok(change)
    };
    cell.split_whitespace().map(read).collect()
}

pub(super) fn cell(changes: &[CvarChange]) -> String {
    Vec::from_iter(changes.iter().map(ToString::to_string)).join(" ")
}

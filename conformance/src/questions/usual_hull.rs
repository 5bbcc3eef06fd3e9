//! The questions that place a player by the game's own box.

use strafekit_core::Description;

use crate::source::{Error, Result};

/// Refuses rules under which the player might not stand where a question puts it.
pub(super) fn check(rules: &Description) -> Result<()> {
    match rules.may_change_hull {
        true => Err(Error::new(
            "a script calls `set_hull`, and this question measures with the game's own box; write a case and `sweep` it",
        )),
        false => Ok(()),
    }
}

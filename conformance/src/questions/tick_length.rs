//! The tick length at which a question is asked.

use std::ops::RangeInclusive;

use strafekit_core::Engine;

use crate::format::{Scene, profile};
use crate::runner::Runner;
use crate::source::{Error, Result};

/// Beyond this a game cuts a command into pieces, and a tick is no longer one try.
const TICK_MSEC: RangeInclusive<u32> = 1..=50;
/// The tick lengths that Quake 3's `pmove_msec` can have.
const FIXED_MSEC: RangeInclusive<u32> = 8..=33;

/// The scene with the cvar that makes the server go by a tick length, if it needs one.
pub(super) fn with_tick_length(
    scene: Scene,
    runner: &Runner,
    engine: Engine,
    msec: u32,
) -> Result<Scene> {
    if !TICK_MSEC.contains(&msec) {
        let (shortest, longest) = TICK_MSEC.into_inner();
        return Err(Error::new(format!(
            "a tick lasts from {shortest} to {longest} ms, not {msec}"
        )));
    }
    let Some(cvar) = profile(engine).tick_cvar else {
        return Ok(scene);
    };
    let fixed = runner.fixed_cvars(&runner.ruleset(profile(engine).ruleset)?)?;
    if let Some(name) = fixed
        .iter()
        .find(|name| name.to_lowercase().starts_with("pmove_"))
    {
        return Err(Error::new(format!(
            "the tick length is given twice: leave out either it or `{name}`"
        )));
    }
    Ok(match FIXED_MSEC.contains(&msec) {
        true => scene.with_cvar(cvar, msec),
        false => scene.with_cvar("pmove_fixed", 0),
    })
}

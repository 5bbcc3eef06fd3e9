//! What a script's console commands do to the game.

use std::collections::HashSet;

use strafekit_core::{Cvar, CvarChange, Value, Vec3};

use crate::format::hltas::PREAMBLE;
use crate::format::hltas::{ConsoleCommand, Script};
use crate::play::{Playback, Trial};
use crate::source::{Error, JobWarnings, Result};

/// Bunnymod XT's switch for the penalty on a fast jump, and the cvar that stands in for it.
const BHOP_CAP: [&str; 2] = ["bxt_bhopcap", "phys_overspeed_threshold"];
/// No jump is this many times as fast as the speed cap.
const NO_THRESHOLD: &str = "1000";
/// How many unplayed commands a warning names.
const MOST_NAMED: usize = 40;

/// Warns of all that a script has and a trial does not play.
pub(in crate::play) fn check(script: &Script, trial: &Trial, warnings: &mut JobWarnings) {
    (script.warnings.iter().cloned()).for_each(|warning| warnings.push(warning));
    let (mut seen, mut unplayed) = (HashSet::new(), Vec::new());
    for line in &script.lines {
        for command in &line.console {
            if let ConsoleCommand::Other { name, value } = command
                && (value.is_none() || cvar(name, trial).is_none())
                && !asks_for_what_is_done_anyway(name, value.as_deref())
                && seen.insert(name)
            {
                unplayed.push((name, line.number));
            }
        }
    }
    let Some(&(_, first)) = unplayed.first() else {
        return;
    };
    let named = unplayed.iter().take(MOST_NAMED);
    let mut named: Vec<_> = named
        .map(|(name, line)| format!("{name} (line {line})"))
        .collect();
    if unplayed.len() > MOST_NAMED {
        named.push(format!("and {} more", unplayed.len() - MOST_NAMED));
    }
    let why = format!("console commands that are not played: {}", named.join(", "));
    warnings.push(script.blame(first, Error::new(why)));
}

fn asks_for_what_is_done_anyway(name: &str, value: Option<&str>) -> bool {
    let mut commands = PREAMBLE.split(';');
    commands.any(|command| command.split_once(' ') == value.map(|value| (name, value)))
}

fn cvar<'a>(name: &str, trial: &'a Trial) -> Option<&'a Cvar> {
    let name = if name == BHOP_CAP[0] {
        BHOP_CAP[1]
    } else {
        name
    };
    let mut cvars = trial.ruleset.description().cvars.iter();
    cvars.find(|cvar| cvar.name.eq_ignore_ascii_case(name))
}

/// A cvar's value for the first player, after the changes so far.
pub(super) fn current(name: &str, trial: &Trial, playback: &Playback) -> Option<Value> {
    playback.changed_cvar(name).or_else(|| trial.cvar(name))
}

pub(super) fn set_cvar(
    name: &str,
    value: Option<&str>,
    trial: &Trial,
    playback: &mut Playback,
) -> Result<()> {
    let Some((cvar, text)) = cvar(name, trial).zip(value) else {
        return Ok(());
    };
    let value = match name == BHOP_CAP[0] {
        true if text.parse() == Ok(0.0_f32) => cvar.parse(NO_THRESHOLD)?,
        true => cvar.default,
        false => cvar.parse(text)?,
    };
    if current(&cvar.name, trial, playback) != Some(value) {
        playback.set_cvar(&CvarChange::new(&cvar.name, value))?;
    }
    Ok(())
}

pub(super) fn set_origin(origin: Vec3, playback: &mut Playback) -> Result<()> {
    for (name, part) in ["x", "y", "z"].into_iter().zip(origin.to_array()) {
        let (column, part) = (playback.run.column(name)?, Value::Float(part));
        if playback.simulation().read(column) != part {
            playback.overwrite(column, part)?;
        }
    }
    Ok(())
}

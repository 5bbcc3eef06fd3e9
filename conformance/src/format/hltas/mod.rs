//! Bunnymod XT's `.hltas` scripts, as data. The `hltas` crate has their grammar.

mod console;
mod read;
mod units;

use hltas::types::Line;

pub(crate) use console::{ConsoleCommand, MOVE_SPEEDS, SET_ORIGIN};
pub(crate) use units::{YAW_STEP, cut_yaw, written_seconds, written_yaw};

use crate::source::{Error, Place};

/// Keeps the mouse and Counter-Strike's client from changing a script's input.
pub(crate) const PREAMBLE: &str = "sensitivity 0;bxt_anglespeed_cap 0;bxt_speed_scaling 0";

/// Comments by which a written script says what the format has no place for.
pub(crate) mod note {
    /// On a line of its own, before the name of the ruleset that plays it when no case does.
    pub const RULESET: &str = "ruleset: ";
    /// On a line of its own: a yaw above 180 stands for the same one below 0.
    pub const SIGNED_YAWS: &str = "yaws: -180 to 180";
    /// At the end of a line's console text, before the yaw that its field only comes near.
    pub const EXACT_YAW: &str = "// exact yaw ";
}

/// One script.
#[derive(Debug, Default)]
pub(crate) struct Script {
    file: String,
    pub lines: Vec<ScriptLine>,
    /// How many frames it has, each of which is a tick.
    pub frames: usize,
    /// The ruleset that its comments name.
    pub ruleset: Option<String>,
    pub has_signed_yaws: bool,
    /// What in it is not played, whatever the ruleset.
    pub warnings: Vec<Error>,
}

/// A line after `frames`, other than a comment.
#[derive(Debug)]
pub(crate) struct ScriptLine {
    /// From 1.
    pub number: usize,
    pub line: Line,
    /// The length of its frames, in milliseconds.
    pub msec: i32,
    pub console: Vec<ConsoleCommand>,
    pub exact_yaw: Option<f32>,
}

impl Script {
    /// Whether a file is named as a script is.
    pub fn is_at(place: &Place) -> bool {
        let extension = place.path().extension();
        extension.is_some_and(|it| it.eq_ignore_ascii_case("hltas"))
    }

    /// Gives an error the script's file, and a line of it.
    pub fn blame(&self, line: usize, error: Error) -> Error {
        error.on_line(line).in_file(&self.file)
    }
}

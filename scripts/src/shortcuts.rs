//! Makes a read such as `player.health` cost Rhai one variable, not a variable and a method call,
//! which together are over half of what an ordinary mod costs.
//!
//! Rhai does not let a function's syntax tree be changed. So a script that has been checked is
//! compiled again from a copy of its text, in which such a read is a numbered name like
//! `_R0007_______`. The name has the read's length, so that errors keep their columns. The engine's
//! resolver of variables gives its value.

use rhai::Dynamic;
use strafekit_core::{Command, Record};

use crate::call::Call;
use crate::check::{Analysis, PlainRead};
use crate::language::Handle;
use crate::value::{RhaiResult, to_script};

const PREFIX: &str = "_R";
/// With the prefix, these fit the shortest read.
const DIGITS: usize = 4;

/// The reads that have been replaced, in the order of their numbers.
#[derive(Default)]
pub(crate) struct Shortcuts(Vec<Read>);

#[derive(PartialEq)]
enum Read {
    /// By its place among the names that follow `player.`.
    Player(usize),
    /// Likewise.
    Cvar(usize),
    Stage(String),
    /// By its place among a command's fields.
    Input(usize),
}

impl Shortcuts {
    /// A script's text with shortcuts for these reads, and what the shortcuts stand for. A read that
    /// is passed over still works, at the usual cost.
    pub fn write(text: &str, reads: &[PlainRead], analysis: &Analysis) -> (String, Self) {
        let mut shortcuts = Self::default();
        if text.contains(&format!("{PREFIX}0")) {
            return (text.to_owned(), shortcuts);
        }
        let [players, cvars] = [Handle::Player, Handle::Cvars].map(|it| analysis.names(it));
        let mut lines: Vec<Vec<char>> = text.split('\n').map(|it| it.chars().collect()).collect();
        let mut replace = |PlainRead {
                               handle,
                               name,
                               position,
                           }: &PlainRead| {
            let written = Vec::from_iter(format!("{}.{name}", handle.name()).chars());
            let (line, column) = (position.line()? - 1, position.position()? - 1);
            let place = lines.get_mut(line)?.get_mut(column..column + written.len());
            let place = place.filter(|place| **place == *written)?;
            let number = shortcuts.number_of(match handle {
                Handle::Player => Read::Player(players.binary_search(&&**name).ok()?),
                Handle::Cvars => Read::Cvar(cvars.binary_search(&&**name).ok()?),
                Handle::Stage => Read::Stage(name.clone()),
                Handle::Input => {
                    Read::Input(Command::FIELDS.iter().position(|it| it.name == **name)?)
                }
            })?;
            let shortcut = format!("{PREFIX}{number:0DIGITS$}");
            place.fill('_');
            place
                .iter_mut()
                .zip(shortcut.chars())
                .for_each(|(old, new)| *old = new);
            Some(())
        };
        reads.iter().for_each(|read| _ = replace(read));
        let lines = lines.into_iter().map(String::from_iter);
        (Vec::from_iter(lines).join("\n"), shortcuts)
    }

    /// Every number begins with a 0, by which `write` knows a text that has such names of its own.
    fn number_of(&mut self, read: Read) -> Option<usize> {
        let known = self.0.iter().position(|it| *it == read);
        let has_room = self.0.len() < 10_usize.pow(DIGITS as u32 - 1);
        known.or_else(|| {
            has_room.then(|| self.0.push(read))?;
            Some(self.0.len() - 1)
        })
    }

    /// The value of a variable, if it is a shortcut.
    #[inline]
    pub fn read(&self, variable: &str) -> Option<RhaiResult<Dynamic>> {
        let digits = variable
            .strip_prefix(PREFIX)?
            .as_bytes()
            .first_chunk::<DIGITS>()?;
        let append = |number: u32, &digit: &u8| Some(number * 10 + char::from(digit).to_digit(10)?);
        let read = self.0.get(digits.iter().try_fold(0, append)? as usize)?;
        Some(Call::with(|call| match read {
            Read::Player(slot) => call.player_field(*slot),
            Read::Cvar(slot) => call.cvar(*slot),
            Read::Stage(name) => call.stage_value(name),
            Read::Input(position) => Ok(to_script(call.input.get(*position))),
        }))
    }
}

//! Players' demos. Either game's file is decoded into frames: a command with the state after it.
//!
//! The map's name and the game's are the only text of a demo that is kept, so no nickname, chat or server's name
//! can reach any output.

mod frame;
mod goldsrc;

mod quake3;

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use strafekit_core::{Engine, Value};

pub(crate) use frame::{Column, Frame, GOLDSRC, MOTION, QUAKE3, WEAPONS};

use crate::format::{Given, profile};
use crate::source::{Error, Place, Result, Seekable, limits};

/// What a demo says about one player's movement.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Demo {
    /// Whose demo it is.
    pub engine: Engine,
    /// The built-in ruleset that it was played under, or the nearest.
    pub ruleset: &'static str,
    /// Its map's name, in ASCII letters, digits, `_` and `-` only.
    pub map: String,
    /// The cvars that differ from that ruleset's defaults.
    pub cvars: Vec<(&'static str, Value)>,
    /// The usual length of a tick, in milliseconds.
    pub tick_ms: i32,
    /// What could not be read, or is in doubt.
    pub warnings: Vec<String>,
    /// Each run that DeFRaG's timer started, in order. GoldSrc's demos hold no timer.
    pub timed_runs: Vec<TimedRun>,
    /// In units a second squared.
    pub(crate) gravity: f32,
    /// GoldSrc: the player's own speed cap, or 0 for none.
    pub(crate) max_speed: f32,
    /// Half-Life: the player makes a long jump, and so has the module.
    pub(crate) has_long_jump: bool,
    pub(crate) frames: Vec<Frame>,
}

/// One attempt at a map, by the game's own timer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimedRun {
    /// The tick on which it started, from 1.
    pub start_tick: usize,
    /// Its time at each checkpoint, in milliseconds.
    pub checkpoints_ms: Vec<u32>,
    /// Its time in milliseconds, if it was finished.
    pub finish_ms: Option<u32>,
}

impl Demo {
    /// Reads a GoldSrc `.dem` or a Quake 3 `.dm_68`. Of a damaged one it keeps what comes before
    /// the damage, with a warning.
    ///
    /// # Errors
    /// If it is neither, or holds no movement that can be replayed.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Self::decode(&mut Cursor::new(bytes), None)
    }

    /// Reads a file as [`read`](Self::read) does, in memory that grows with its ticks and not
    /// with its size.
    ///
    /// # Errors
    /// As for [`read`](Self::read), or if the file cannot be read or is over
    /// [`limits::DEMO_BYTES`].
    pub fn open(place: &Place) -> Result<Self> {
        let extension = place.path().extension().unwrap_or_default();
        let extension = extension.to_string_lossy().to_lowercase();
        let protocol = extension.strip_prefix("dm_").and_then(|it| it.parse().ok());
        let demo = Self::decode(&mut *place.open(limits::DEMO_BYTES)?, protocol);
        demo.map_err(|error| error.in_file(place))
    }

    /// `protocol` is the one in the file's name, as in `.dm_68`.
    fn decode(file: &mut dyn Seekable, protocol: Option<i32>) -> Result<Self> {
        let mut magic = Vec::new();
        let longest = goldsrc::MAGIC.len() as u64;
        Read::take(&mut *file, longest).read_to_end(&mut magic)?;
        file.rewind()?;
        let mut demo = match magic {
            _ if magic.starts_with(goldsrc::MAGIC) => goldsrc::read(file)?,
            _ if magic.starts_with(b"HL2DEMO") || magic.starts_with(b"PBDEMS2") => {
                return Err(Error::new(format!("this is a Source demo; {FORMATS}")));
            }
            _ => quake3::read(file, protocol)?,
        };
        demo.frames[0].given = Some(Given::Start);
        demo.keep_changed_cvars()?;
        let lost = |frame: &&Frame| frame.given == Some(Given::NoInput);
        match demo.frames.iter().filter(lost).count() {
            0 => {}
            gaps => demo.warnings.push(format!(
                "the input is missing before {gaps} of the demo's {} frames",
                demo.ticks()
            )),
        }
        Ok(demo)
    }

    /// How many ticks it has a state for.
    #[must_use]
    pub fn ticks(&self) -> usize {
        self.frames.len()
    }

    /// What its game's players add to the distance of a jump, in units: in kz, their own width.
    #[must_use]
    pub fn jump_allowance(&self) -> f32 {
        profile(self.engine).jump_allowance
    }

    /// How long its ticks last.
    #[must_use]
    pub fn seconds(&self) -> f32 {
        let msec = self.frames.iter().map(|frame| frame.command.msec);
        msec.sum::<i32>() as f32 / 1000.0
    }

    /// How long it has lasted after each tick, in milliseconds. The start comes first, as tick 0.
    #[must_use]
    pub fn elapsed_ms(&self) -> Vec<i64> {
        let sums = self.frames.iter().scan(0, |sum, frame| {
            *sum += i64::from(frame.command.msec);
            Some(*sum)
        });
        std::iter::once(0).chain(sums).collect()
    }

    /// Drops the cvars that are at their defaults, and those whose values the ruleset refuses.
    fn keep_changed_cvars(&mut self) -> Result<()> {
        let unknown = || Error::new(format!("there is no ruleset {}", self.ruleset));
        let ruleset = strafekit_builtin::named(self.ruleset).ok_or_else(unknown)?;
        for (name, value) in std::mem::take(&mut self.cvars) {
            let mut declared = ruleset.description().cvars.iter();
            let Some(cvar) = declared.find(|cvar| cvar.name == name) else {
                continue;
            };
            match cvar.parse(&value.to_string()) {
                Ok(value) if value == cvar.default => {}
                Ok(value) => self.cvars.push((name, value)),
                Err(refusal) => self.warnings.push(format!("{refusal}; using its default")),
            }
        }
        Ok(())
    }
}

const FORMATS: &str = "only GoldSrc .dem and Quake 3 .dm_68 demos can be read";

/// Why reading ended before a demo's end mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stop {
    CutOff,
    Damaged,
    NextMap,
    TooLong,
    Unreadable(io::ErrorKind),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::CutOff,
            kind => Self::Unreadable(kind),
        }
    }
}

impl Stop {
    fn cause(self) -> String {
        match self {
            Self::CutOff => "the demo is cut off".to_owned(),
            Self::Damaged => "the demo is damaged".to_owned(),
            Self::NextMap => "the demo goes on to another map".to_owned(),
            Self::TooLong => format!("the demo is {}", Error::limit("ticks", limits::TICKS)),
            Self::Unreadable(kind) => format!("reading the demo failed ({kind})"),
        }
    }

    /// The warnings for a demo that gave so many frames, or its refusal if they make no tick.
    fn warnings(stop: Option<Self>, frames: usize) -> Result<Vec<String>> {
        match (stop.map(Self::cause), frames) {
            (None, 0 | 1) => Err(Error::new("the demo holds no movement of a player")),
            (Some(cause), 0 | 1) => Err(Error::new(format!("{cause} before any movement"))),
            (None, _) => Ok(Vec::new()),
            (Some(cause), _) => Ok(vec![format!("{cause}; using its first {frames} frames")]),
        }
    }
}

/// A map's or a game's name without its folder or suffix, safe as a file name, in YAML and on a terminal.
fn plain_name(raw: &[u8]) -> String {
    const LONGEST: usize = 64;
    let file = raw.rsplit(|byte| b"/\\".contains(byte)).next();
    let file = file.unwrap_or_default();
    let stem = file.strip_suffix(b".bsp").unwrap_or(file);
    let plain = |&byte: &u8| match byte {
        b'-' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte),
        _ => '_',
    };
    let name: String = stem.iter().take(LONGEST).map(plain).collect();
    match name.trim_matches(['-', '_']) {
        "" => "unnamed".to_owned(),
        name => name.to_owned(),
    }
}

/// The value that comes most often.
fn commonest<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0_usize) += 1;
    }
    // Of equals the last wins, and that is to be the least.
    let most = counts.into_iter().rev().max_by_key(|&(_, count)| count);
    most.map(|(value, _)| value)
}

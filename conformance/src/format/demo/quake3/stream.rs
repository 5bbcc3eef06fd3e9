//! The file's blocks and the records in them, as far as they lead to the player's states.

use super::bits::Bits;
use super::delta::{Player, skip_entity};
use super::settings::{Physics, Settings};
use crate::format::demo::Stop;
use crate::source::{Result, limits};

const LONGEST_MESSAGE: usize = 16384;
/// How many snapshots back a delta can refer.
const HISTORY: usize = 32;
/// The entity number that ends a list of entities, or says that there is no ground.
pub(super) const NO_ENTITY: i32 = 1023;

const NOTHING: u8 = 1;
const GAME_STATE: u8 = 2;
const SETTING: u8 = 3;
const BASELINE: u8 = 4;
const SERVER_COMMAND: u8 = 5;
const SNAPSHOT: u8 = 7;
const END: u8 = 8;

/// The player at one moment, and the settings then.
#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    pub player: Player,
    pub physics: Physics,
}

/// What has been read so far.
#[derive(Default)]
pub(super) struct Stream {
    /// There are none before the game state.
    pub settings: Option<Settings>,
    pub snapshots: Vec<Snapshot>,
    /// The latest players, each with the sequence number of its block.
    history: [Option<(i32, Player)>; HISTORY],
}

impl Stream {
    /// Reads blocks up to the end mark.
    pub fn read(&mut self, mut rest: &[u8]) -> Result<(), Stop> {
        loop {
            let sequence = take_int(&mut rest)?;
            let length = match take_int(&mut rest)? {
                -1 => return Ok(()),
                length => usize::try_from(length).ok(),
            };
            let length = length.filter(|&length| length <= LONGEST_MESSAGE);
            let message = rest.split_off(..length.ok_or(Stop::Damaged)?);
            self.message(sequence, &mut Bits::new(message.ok_or(Stop::CutOff)?))?;
        }
    }

    fn message(&mut self, sequence: i32, bits: &mut Bits) -> Result<(), Stop> {
        bits.number(32).ok_or(Stop::Damaged)?;
        loop {
            let read = match bits.byte().ok_or(Stop::Damaged)? {
                END => return Ok(()),
                NOTHING => Some(()),
                GAME_STATE if self.snapshots.len() > 1 => return Err(Stop::NextMap),
                GAME_STATE => self.game_state(bits),
                SERVER_COMMAND => self.server_command(bits),
                SNAPSHOT if self.snapshots.len() == limits::TICKS => return Err(Stop::TooLong),
                SNAPSHOT => self.snapshot(sequence, bits),
                _ => None,
            };
            read.ok_or(Stop::Damaged)?;
        }
    }

    fn game_state(&mut self, bits: &mut Bits) -> Option<()> {
        let mut settings = Settings::default();
        bits.number(32)?;
        loop {
            match bits.byte()? {
                END => break,
                SETTING => settings.replace(bits.number(16)?, &bits.text()?),
                BASELINE => bits.number(10).and_then(|_| skip_entity(bits))?,
                _ => return None,
            }
        }
        bits.number(32)?;
        bits.number(32)?;
        self.settings = Some(settings);
        self.snapshots.clear();
        Some(())
    }

    fn server_command(&mut self, bits: &mut Bits) -> Option<()> {
        bits.number(32)?;
        let command = bits.text()?;
        if let (Some(settings), [b'c', b's', b' ', index @ (b'0' | b'1'), b' ', quoted @ ..]) =
            (&mut self.settings, &command[..])
        {
            let text = quoted.split(|&byte| byte == b'"').nth(1);
            settings.replace((index - b'0').into(), text.unwrap_or(quoted));
        }
        Some(())
    }

    fn snapshot(&mut self, sequence: i32, bits: &mut Bits) -> Option<()> {
        let physics = self.settings.as_ref()?.physics;
        let (_server_time, distance, _flags) = (bits.number(32)?, bits.byte()?, bits.byte()?);
        for _visible_areas in 0..bits.byte()? {
            bits.byte()?;
        }
        let reference = match distance {
            0 => Some(Player::ZERO),
            _ => self.recall(sequence.wrapping_sub(distance.into())),
        };
        let player = reference.unwrap_or(Player::ZERO).changed(bits)?;
        while bits.number(10)? != NO_ENTITY {
            skip_entity(bits)?;
        }
        // A delta from a snapshot that was lost says nothing.
        if reference.is_some() {
            self.history[slot(sequence)] = Some((sequence, player));
            self.snapshots.push(Snapshot { player, physics });
        }
        Some(())
    }

    fn recall(&self, sequence: i32) -> Option<Player> {
        let (kept, player) = self.history[slot(sequence)]?;
        (kept == sequence).then_some(player)
    }
}

fn slot(sequence: i32) -> usize {
    sequence.cast_unsigned() as usize % HISTORY
}

fn take_int(rest: &mut &[u8]) -> Result<i32, Stop> {
    let (int, after) = rest.split_first_chunk().ok_or(Stop::CutOff)?;
    *rest = after;
    Ok(i32::from_le_bytes(*int))
}

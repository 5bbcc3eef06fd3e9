//! The file's blocks and the records in them, as far as they lead to the player's states.

use std::io::Read;

use super::bits::Bits;
use super::delta::{Player, skip_entity};
use super::settings::Settings;
use super::snapshot::Snapshot;
use crate::format::demo::Stop;
use crate::source::{Result, limits};

const LONGEST_MESSAGE: usize = 16384;
/// Later protocols have longer messages. The first is read all the same, since it names its protocol.
const LONGEST_FIRST_MESSAGE: usize = 4 * LONGEST_MESSAGE;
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

/// What has been read so far.
#[derive(Default)]
pub(super) struct Stream {
    /// There are none before the game state.
    pub settings: Option<Settings>,
    /// The one that the server names, even if the rest of its game state cannot be read.
    pub protocol: Option<i32>,
    pub snapshots: Vec<Snapshot>,
    /// The latest players, each with the sequence number of its block.
    history: [Option<(i32, Player)>; HISTORY],
}

impl Stream {
    /// Reads blocks up to the end mark.
    pub fn read(&mut self, file: &mut dyn Read) -> Result<(), Stop> {
        let (mut message, mut longest) = (Vec::new(), LONGEST_FIRST_MESSAGE);
        loop {
            let sequence = read_int(file)?;
            let length = match read_int(file)? {
                -1 => return Ok(()),
                length => usize::try_from(length).ok(),
            };
            let length = length.filter(|&length| length <= longest);
            message.resize(length.ok_or(Stop::Damaged)?, 0);
            file.read_exact(&mut message)?;
            self.message(sequence, &mut Bits::new(&message))?;
            longest = LONGEST_MESSAGE;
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
                SNAPSHOT => {
                    let snapshot = self.snapshot(sequence, bits).ok_or(Stop::Damaged)?;
                    snapshot.map_or(Ok(()), |snapshot| self.keep(snapshot))?;
                    continue;
                }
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
                SETTING => {
                    settings.replace(bits.number(16)?, &bits.text()?);
                    self.protocol = settings.physics.protocol;
                }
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

    /// Reads a snapshot. A delta from one that was lost says nothing, and gives `Some(None)`.
    fn snapshot(&mut self, sequence: i32, bits: &mut Bits) -> Option<Option<Snapshot>> {
        let physics = self.settings.as_ref()?.physics.clone();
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
        Some(reference.map(|_| {
            self.history[slot(sequence)] = Some((sequence, player));
            Snapshot::new(&player, physics)
        }))
    }

    fn keep(&mut self, snapshot: Snapshot) -> Result<(), Stop> {
        if !snapshot.frame.is_plausible() {
            return Err(Stop::Damaged);
        }
        // While no command arrives, the server repeats the player. The last word on a tick stands.
        self.snapshots.pop_if(|last| last.clock == snapshot.clock);
        if self.snapshots.len() == limits::TICKS {
            return Err(Stop::TooLong);
        }
        self.snapshots.push(snapshot);
        Ok(())
    }

    fn recall(&self, sequence: i32) -> Option<Player> {
        let (kept, player) = self.history[slot(sequence)]?;
        (kept == sequence).then_some(player)
    }
}

fn slot(sequence: i32) -> usize {
    sequence.cast_unsigned() as usize % HISTORY
}

fn read_int(file: &mut dyn Read) -> Result<i32, Stop> {
    let mut int = [0; 4];
    file.read_exact(&mut int)?;
    Ok(i32::from_le_bytes(int))
}

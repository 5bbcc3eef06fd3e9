//! A game's state as bytes, and the checks that make a loaded one safe to play on.

use super::entities::{EntityState, Roster};
use super::movement::NUDGES;
use super::{Player, State};
use crate::save::{Reader, Writer, require};
use crate::{Error, Record};

impl<M: Record + Default> State<M> {
    pub(super) fn write(&self, writer: &mut Writer) -> Result<(), Error> {
        // Every field is named, so that a new one cannot be left out.
        let Self {
            player,
            memory,
            entities,
        } = self;
        writer.put(player)?;
        writer.record(memory)?;
        entities.write(writer)
    }

    /// Reads a state for the game that has that roster.
    pub(super) fn read(reader: &mut Reader, roster: &Roster) -> Result<Self, Error> {
        let player: Player = reader.take()?;
        let has_ground = player.ground_body.is_none_or(|slot| roster.has(slot));
        require(has_ground && player.next_nudge < NUDGES, "the player")?;
        Ok(Self {
            player,
            memory: reader.record()?,
            entities: EntityState::read(reader, roster)?,
        })
    }
}

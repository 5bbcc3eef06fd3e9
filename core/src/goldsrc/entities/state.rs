//! The entities' part of a game's state: the level's clock, and a table of those that have changed.

use std::fmt;
use std::ops::{Index, IndexMut};

use glam::Vec3;

use super::names::Name;
use super::placing::Placings;
use super::roster::{Roster, Slot};
use super::status::{Life, Status};
use crate::Error;
use crate::save::{Reader, Writer, require};

/// How many entities can differ at once from how they were spawned. The original has no room for
/// that many brush models in one map.
const CAPACITY: usize = 512;
/// The level's clock before the first tick, in seconds.
const START_TIME: f64 = 1.0;
/// The latest time that a loaded state may have, in seconds. It is thousands of years.
const LAST_TIME: f64 = 1e12;
/// A turning mover's angles are brought back within this many degrees.
pub(super) const MAX_ANGLE: f32 = 3600.0;

/// What lasts of the entities from tick to tick. Only the rows in use are compared, shown or restored.
#[derive(Clone, Copy)]
pub struct EntityState {
    /// The level's clock, in seconds.
    pub(super) time: f64,
    pub(super) placings: Placings,
    /// The counts of slots and of names in the roster that this belongs to.
    roster_size: (usize, usize),
    used: usize,
    slots: [Slot; CAPACITY],
    statuses: [Status; CAPACITY],
}

impl EntityState {
    /// Every entity as it was spawned.
    pub fn new(roster: &Roster) -> Self {
        Self {
            time: START_TIME,
            placings: Placings::new(roster),
            roster_size: (roster.slots.len(), roster.named.len()),
            used: 0,
            slots: [Slot::FIRST; CAPACITY],
            statuses: [Status::AT_REST; CAPACITY],
        }
    }

    /// Whether both could be states of the same entities.
    pub fn fits(&self, other: &Self) -> bool {
        self.roster_size == other.roster_size
    }

    pub fn has_changes(&self) -> bool {
        self.used > 0
    }

    /// The model numbers of the bodies that have come or gone since they were spawned, in no order.
    pub fn switched_bodies(&self, roster: &Roster) -> impl Iterator<Item = u32> {
        self.changes().filter_map(|(slot, status)| {
            let spawned = &roster[slot];
            let is_switched = status.has_body() != spawned.initial.has_body();
            (is_switched && spawned.role.is_some()).then(|| spawned.number())
        })
    }

    pub(super) fn changes(&self) -> impl ExactSizeIterator<Item = (Slot, &Status)> {
        (0..self.used).map(|row| self.change(row))
    }

    pub(super) fn change(&self, row: usize) -> (Slot, &Status) {
        (self.slots[row], &self.statuses[row])
    }

    pub fn write(&self, writer: &mut Writer) -> Result<(), Error> {
        // Every field is named, so that a new one cannot be left out.
        let Self {
            time,
            placings,
            roster_size: _,
            used,
            slots,
            statuses,
        } = self;
        let changes = Vec::from_iter(slots.iter().zip(&statuses[..*used]));
        writer.put(&(time, placings, changes))
    }

    pub fn read(reader: &mut Reader, roster: &Roster) -> Result<Self, Error> {
        let (time, placings, changes): (f64, Placings, Vec<(Slot, Status)>) = reader.take()?;
        require((START_TIME..=LAST_TIME).contains(&time), "the clock")?;
        require(
            placings.is_valid() && changes.len() <= CAPACITY,
            "the table of entities",
        )?;
        let mut state = Self {
            time,
            placings,
            ..Self::new(roster)
        };
        for (row, (slot, status)) in changes.into_iter().enumerate() {
            let is_new = !state.slots[..row].contains(&slot);
            require(
                is_new && roster.has(slot) && status.is_valid(roster),
                "an entity",
            )?;
            (state.slots[row], state.statuses[row], state.used) = (slot, status, row + 1);
        }
        Ok(state)
    }
}

impl PartialEq for EntityState {
    fn eq(&self, other: &Self) -> bool {
        (self.time, self.placings) == (other.time, other.placings)
            && self.changes().eq(other.changes())
    }
}

impl fmt::Debug for EntityState {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("EntityState")
            .field("time", &self.time)
            .field("placings", &self.placings)
            .field("changes", &self.changes().collect::<Vec<_>>())
            .finish()
    }
}

/// An index to an [`EntityState`], and what is needed only within a tick.
#[derive(Debug)]
pub struct Scratch {
    /// Each slot's row in the table, if it has one.
    rows: Vec<Option<u16>>,
    /// A bit for each slot that may have something to do in its turn.
    awake: Vec<u64>,
    /// Takes the changes for which the table has no room.
    overflow: Status,
    /// The limit that the tick has run into.
    fault: Option<Error>,
    /// The time that entities read, in seconds.
    pub(super) now: f32,
    /// The level's clock plus the parts of the command so far, in seconds.
    pub(super) command_time: f64,
    /// False in the opening frames.
    pub(super) has_player: bool,
    /// The entities are having their turns, so the command is over.
    pub(super) is_in_frame: bool,
    /// A trigger was switched on, and the entities have not been placed again since.
    pub(super) has_new_trigger: bool,
    /// How deep actions are nested, and how many the outermost has led to.
    pub(super) nesting: (u32, u32),
}

impl Scratch {
    pub fn new(roster: &Roster) -> Self {
        Self {
            rows: vec![None; roster.slots.len()],
            awake: vec![0; roster.slots.len().div_ceil(64)],
            overflow: Status::AT_REST,
            fault: None,
            now: 0.0,
            command_time: 0.0,
            has_player: true,
            is_in_frame: false,
            has_new_trigger: false,
            nesting: (0, 0),
        }
    }

    /// The status of an entity in the state that this indexes.
    #[inline]
    pub fn status<'a>(&self, roster: &'a Roster, state: &'a EntityState, slot: Slot) -> &'a Status {
        match self.rows[slot.index()] {
            Some(row) => &state.statuses[usize::from(row)],
            None => &roster[slot].initial,
        }
    }

    /// Fails if a limit has been passed since the last call.
    #[inline]
    pub fn take_fault(&mut self) -> Result<(), Error> {
        match self.fault {
            None => Ok(()),
            Some(_) => self.fault.take().map_or(Ok(()), Err),
        }
    }
}

/// The entities of a running game. Indexing by slot reads or changes a status.
pub struct Entities<'a> {
    pub roster: &'a Roster,
    pub state: &'a mut EntityState,
    pub scratch: &'a mut Scratch,
}

impl Entities<'_> {
    /// Takes over another state of the same entities, at a cost by what has changed in either.
    pub fn restore(&mut self, saved: &EntityState) {
        for (slot, _) in self.state.changes() {
            self.scratch.rows[slot.index()] = None;
        }
        let (state, used) = (&mut *self.state, saved.used);
        (state.time, state.placings, state.used) = (saved.time, saved.placings, used);
        state.slots[..used].copy_from_slice(&saved.slots[..used]);
        state.statuses[..used].copy_from_slice(&saved.statuses[..used]);
        self.index_rows();
    }

    /// Enters the state's rows in a scratch that has none.
    pub fn index_rows(&mut self) {
        for row in 0..self.state.used {
            let slot = self.state.slots[row];
            self.scratch.rows[slot.index()] = Some(row as u16);
            if self.is_busy(slot) {
                self.wake(slot);
            }
        }
    }

    #[inline]
    pub(super) fn now(&self) -> f32 {
        self.scratch.now
    }

    /// Sets the time that entities read to the level's clock.
    #[inline]
    pub(super) fn read_level_clock(&mut self) {
        self.scratch.now = self.state.time as f32;
    }

    #[inline]
    pub(super) fn origin(&self, slot: Slot) -> Vec3 {
        self.roster[slot].pose(&self[slot]).0
    }

    #[inline]
    pub(super) fn angles(&self, slot: Slot) -> Vec3 {
        self.roster[slot].pose(&self[slot]).1
    }

    /// The first entity of a name that has not been removed.
    pub(super) fn first_named(&self, name: Option<Name>) -> Option<Slot> {
        let mut named = self.roster.all_named(name);
        named.find(|&slot| self[slot].is_present())
    }

    /// Sets when a mover's next action is due, or any other entity's timer.
    pub(super) fn set_due(&mut self, slot: Slot, time: f32) {
        self[slot].due = time;
        self.wake(slot);
    }

    /// Makes a mover's next action due some seconds from now, by its own clock.
    pub(super) fn set_due_in(&mut self, slot: Slot, seconds: f32) {
        self.set_due(slot, self[slot].clock + seconds);
    }

    pub(super) fn remove(&mut self, slot: Slot) {
        self[slot].life = Life::Removed;
        self.wake(slot);
    }

    /// Whether an entity has anything to do in its turn.
    #[inline]
    pub(super) fn is_busy(&self, slot: Slot) -> bool {
        let status = &self[slot];
        let is_wound_up = || self.angles(slot).abs().max_element() > MAX_ANGLE;
        status.due > status.clock
            || status.life == Life::Removed
            || (status.is_present() && self.roster[slot].class.turns() && is_wound_up())
    }

    #[inline]
    fn wake(&mut self, slot: Slot) {
        self.scratch.awake[slot.index() / 64] |= 1 << (slot.index() % 64);
    }

    /// The first busy entity from an index on.
    #[inline]
    pub(super) fn next_busy(&mut self, first: usize) -> Option<Slot> {
        let mut wanted = u64::MAX << (first % 64);
        for word in first / 64..self.scratch.awake.len() {
            while self.scratch.awake[word] & wanted != 0 {
                let bit = (self.scratch.awake[word] & wanted).trailing_zeros();
                let slot = Slot::new(word * 64 + bit as usize);
                if self.is_busy(slot) {
                    return Some(slot);
                }
                self.scratch.awake[word] &= !(1 << bit);
            }
            wanted = u64::MAX;
        }
        None
    }

    /// Frees the row of an entity that is as it was spawned again.
    pub(super) fn forget_if_unchanged(&mut self, slot: Slot) {
        if self[slot] != self.roster[slot].initial {
            return;
        }
        let Some(row) = self.scratch.rows[slot.index()] else {
            return;
        };
        let state = &mut *self.state;
        state.used -= 1;
        let last = state.slots[state.used];
        state.slots[usize::from(row)] = last;
        state.statuses[usize::from(row)] = state.statuses[state.used];
        self.scratch.rows[last.index()] = Some(row);
        self.scratch.rows[slot.index()] = None;
    }

    /// Makes the tick end in an error.
    #[cold]
    pub(super) fn exceed(&mut self, what: &'static str, most: usize) {
        self.scratch.fault = Some(Error::Limit { what, most });
    }

    #[inline(never)]
    fn add_row(&mut self, slot: Slot) -> &mut Status {
        let (row, initial) = (self.state.used, self.roster[slot].initial);
        if row == CAPACITY {
            self.exceed("entities that have moved or changed", CAPACITY);
            self.scratch.overflow = initial;
            return &mut self.scratch.overflow;
        }
        self.scratch.rows[slot.index()] = Some(row as u16);
        self.state.used += 1;
        self.state.slots[row] = slot;
        self.state.statuses[row] = initial;
        &mut self.state.statuses[row]
    }
}

impl Index<Slot> for Entities<'_> {
    type Output = Status;

    #[inline]
    fn index(&self, slot: Slot) -> &Status {
        self.scratch.status(self.roster, self.state, slot)
    }
}

impl IndexMut<Slot> for Entities<'_> {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Status {
        match self.scratch.rows[slot.index()] {
            Some(row) => &mut self.state.statuses[usize::from(row)],
            None => self.add_row(slot),
        }
    }
}

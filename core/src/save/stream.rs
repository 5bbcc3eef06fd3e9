//! Values to bytes, and back.

use glam::Vec3;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{damaged, require};
use crate::{Cvar, CvarChange, Error, Kind, Record, Value};

/// A [`Value`] that owns its name.
#[derive(Serialize, Deserialize)]
enum StoredValue {
    Absent,
    Float(f32),
    Int(i32),
    Flag(bool),
    Vector(Vec3),
    Name(String),
}

/// Collects the bytes of a state. A [`Reader`] must take the same types in the same order.
#[derive(Debug, Default)]
pub struct Writer {
    pub(super) bytes: Vec<u8>,
}

impl Writer {
    /// Adds anything that serde can.
    ///
    /// # Errors
    /// If its `Serialize` fails, or has a list of unknown length.
    pub fn put<T: Serialize + ?Sized>(&mut self, item: &T) -> Result<(), Error> {
        let bytes = postcard::to_extend(item, std::mem::take(&mut self.bytes));
        let refusal = |why| Error::Unsupported(format!("the state cannot be saved: {why}"));
        self.bytes = bytes.map_err(refusal)?;
        Ok(())
    }

    /// Adds the value of a field or cvar.
    ///
    /// # Errors
    /// None at present.
    pub fn value(&mut self, value: Value) -> Result<(), Error> {
        self.put(&match value {
            Value::Absent => StoredValue::Absent,
            Value::Float(number) => StoredValue::Float(number),
            Value::Int(number) => StoredValue::Int(number),
            Value::Flag(on) => StoredValue::Flag(on),
            Value::Vector(vector) => StoredValue::Vector(vector),
            Value::Name(name) => StoredValue::Name(name.to_owned()),
        })
    }

    /// Adds a record, with its unlisted fields.
    ///
    /// # Errors
    /// If one of those has a type that cannot be saved.
    pub fn record(&mut self, record: &impl Record) -> Result<(), Error> {
        (0..record.fields().len()).try_for_each(|field| self.value(record.get(field)))?;
        record.write_unlisted(self)
    }

    /// Adds the cvars that were changed in a game.
    ///
    /// # Errors
    /// None at present.
    pub fn cvar_changes(&mut self, changes: &[CvarChange]) -> Result<(), Error> {
        self.put(&changes.len())?;
        for CvarChange {
            name,
            value,
            player,
        } in changes
        {
            self.put(&(player, name))?;
            self.value(*value)?;
        }
        Ok(())
    }
}

/// Takes a state apart. Its bytes may be hostile, so whatever it gives still needs checking.
#[derive(Debug)]
pub struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes }
    }

    /// Takes what [`Writer::put`] added.
    ///
    /// # Errors
    /// If the bytes are no such value.
    pub fn take<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        let taken = postcard::take_from_bytes(self.rest);
        let (item, rest) = taken.map_err(|_| damaged("its encoding"))?;
        self.rest = rest;
        Ok(item)
    }

    /// Takes what [`Writer::value`] added: a value of that kind, or an absent one.
    ///
    /// # Errors
    /// If it has another kind.
    pub fn value(&mut self, kind: Kind) -> Result<Value, Error> {
        let value = match (self.take()?, kind) {
            (StoredValue::Absent, _) => Some(Value::Absent),
            (StoredValue::Float(number), Kind::Float) => Some(Value::Float(number)),
            (StoredValue::Int(number), Kind::Int) => Some(Value::Int(number)),
            (StoredValue::Flag(on), Kind::Flag) => Some(Value::Flag(on)),
            (StoredValue::Vector(vector), Kind::Vector) => Some(Value::Vector(vector)),
            (StoredValue::Name(name), Kind::Name(_)) => kind.parse(&name),
            _ => None,
        };
        value.ok_or_else(|| damaged("the type of a value"))
    }

    /// Takes what [`Writer::record`] added.
    ///
    /// # Errors
    /// If a value does not fit its field.
    pub fn record<R: Record + Default>(&mut self) -> Result<R, Error> {
        let mut record = R::default();
        for (position, field) in record.fields().iter().enumerate() {
            let value = self.value(field.kind)?;
            require(record.set(position, value).is_ok(), &field.name)?;
        }
        record.read_unlisted(self)?;
        Ok(record)
    }

    /// Takes what [`Writer::cvar_changes`] added. `declared` finds a cvar by its name. Whether the
    /// game has each change's player is for the caller to check.
    ///
    /// # Errors
    /// If a cvar is unknown, a value does not fit it, or the changes are out of order.
    pub fn cvar_changes(
        &mut self,
        declared: impl Fn(&str) -> Option<Cvar>,
    ) -> Result<Vec<CvarChange>, Error> {
        const PART: &str = "a changed cvar";
        let mut changes: Vec<CvarChange> = Vec::new();
        for _ in 0..self.take::<usize>()? {
            let (player, name): (Option<usize>, String) = self.take()?;
            let cvar = declared(&name).ok_or_else(|| damaged(PART))?;
            let value = self.value(cvar.kind)?;
            let is_next = changes
                .last()
                .is_none_or(|it| (it.player, &it.name) < (player, &name));
            require(is_next && cvar.parse(&value.to_string()).is_ok(), PART)?;
            changes.push(CvarChange {
                name,
                value,
                player,
            });
        }
        Ok(changes)
    }

    pub(super) fn finish(self) -> Result<(), Error> {
        require(self.rest.is_empty(), "its length")
    }
}

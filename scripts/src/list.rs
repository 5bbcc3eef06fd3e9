//! Variables that are lists.
//!
//! A list is a row of ordinary variables: its length under its own name, and then a place for each
//! item, named `NAME.0` and so on. A place past the end is absent. So lists are saved, restored and
//! made into columns like any variable.

use rhai::{Array, Dynamic};
use strafekit_core::{Error, Field, Kind, Site, Value, Vec3};

use crate::value::{described, from_script, to_script};

/// The types that an item can have, each with the value of an item that nothing has set.
pub(crate) const ITEM_TYPES: [(Kind, Value); 4] = [
    (Kind::Int, Value::Int(0)),
    (Kind::Float, Value::Float(0.0)),
    (Kind::Flag, Value::Flag(false)),
    (Kind::Vector, Value::Vector(Vec3::ZERO)),
];

/// Where a list is among some fields.
pub(crate) struct List {
    name: String,
    /// The position of its length.
    position: usize,
    capacity: usize,
    item: Kind,
}

/// The name of a list's place.
pub(crate) fn place_name(list: &str, index: usize) -> String {
    format!("{list}.{index}")
}

/// Whether a script's variable is a place of a list. No other has a dot in its name.
pub(crate) fn is_place(variable: &Field) -> bool {
    variable.name.contains('.')
}

impl List {
    /// The list whose length is the field at `position`, if there is one.
    pub fn at(fields: &[Field], position: usize) -> Option<Self> {
        let (Field { name, .. }, later) = fields[position..].split_first()?;
        let is_own = |&(index, field): &(usize, &Field)| field.name == place_name(name, index);
        let capacity = later.iter().enumerate().take_while(is_own).count();
        (capacity > 0).then(|| Self {
            name: name.to_string(),
            position,
            capacity,
            item: later[0].kind,
        })
    }

    fn places(&self) -> std::ops::Range<usize> {
        self.position + 1..self.position + 1 + self.capacity
    }

    /// A player's items, as an array.
    pub fn get(&self, site: &dyn Site) -> Dynamic {
        let places = self.places().map(|at| site.get(at));
        let items = places.take_while(|&item| item != Value::Absent);
        items.map(to_script).collect::<Array>().into()
    }

    /// Replaces a player's items with those of an array.
    pub fn set(&self, site: &mut dyn Site, array: &Dynamic) -> Result<(), String> {
        let name = &self.name;
        let mismatch = |_| format!("{name}: expected an array, got {}", described(array));
        let array = array.as_array_ref().map_err(mismatch)?;
        self.check_length(array.len())?;
        let items = array.iter().map(|item| from_script(name, self.item, item));
        let mut values = items.collect::<Result<Vec<_>, _>>()?;
        values.resize(self.capacity, Value::Absent);
        let length = (self.position, Value::Int(array.len() as i32));
        let mut all = self.places().zip(values).chain([length]);
        (all.try_for_each(|(at, value)| site.set(at, value))).map_err(|error| error.to_string())
    }

    /// Gives the list among `variables` another length. New items are zero.
    pub fn resize(&self, variables: &mut [Value], length: Value) -> Result<(), Error> {
        let Value::Int(count @ 0..) = length else {
            let message = format!("{}: expected a length, got `{length}`", self.name);
            return Err(Error::Value(message));
        };
        self.check_length(count as usize).map_err(Error::Value)?;
        let zero = ITEM_TYPES.iter().find(|(kind, _)| *kind == self.item);
        let (kept, dropped) = variables[self.places()].split_at_mut(count as usize);
        dropped.fill(Value::Absent);
        for place in kept.iter_mut().filter(|place| **place == Value::Absent) {
            *place = zero.map_or(Value::Absent, |&(_, zero)| zero);
        }
        variables[self.position] = length;
        Ok(())
    }

    fn check_length(&self, length: usize) -> Result<(), String> {
        let (name, most) = (&self.name, self.capacity);
        match length <= most {
            true => Ok(()),
            false => Err(format!(
                "{name}: the list holds at most {most} items, and this makes {length}"
            )),
        }
    }

    /// Whether its length among `variables` is the number of its items, with no gap between them.
    pub fn is_whole(&self, variables: &[Value]) -> bool {
        let places = &variables[self.places()];
        let length = places.iter().take_while(|&&it| it != Value::Absent).count();
        variables[self.position] == Value::Int(length as i32)
            && places[length..].iter().all(|&it| it == Value::Absent)
    }
}

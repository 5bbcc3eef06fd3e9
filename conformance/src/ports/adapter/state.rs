//! Between a port's fields and events, and a run's columns and events.

use serde_json::{Value as Json, json};
use strafekit_core::{Event, EventKind, Field, Kind, Value, Vec3, Weapon};

use super::reply::Part;
use super::scene::plain;
use crate::format::PortSpace;
use crate::source::{Error, Result};

/// The fields that only cases with targets or objects have.
#[rustfmt::skip]
pub(super) const FURTHER_FIELDS: [&str; 14] = [
    "t1_origin", "t1_velocity", "t1_health", "m1_origin", "quad_until", "haste_until", "items",
    "m1_pitch", "m1_yaw", "m1_roll", "score", "run_ms", "running", "checkpoints",
];

/// A port's vectors, and the columns that each stands for. Its axes may lie another way, so it
/// cannot report one alone.
const VECTORS: [(&str, [&str; 3]); 3] = [
    ("origin", ["x", "y", "z"]),
    ("velocity", ["vx", "vy", "vz"]),
    ("projectile", ["px", "py", "pz"]),
];

/// The field that holds a column, and which axis of it the column is if that is a vector.
pub(super) fn field_of(column: &str) -> (String, Option<usize>) {
    let (owner, name) = column.split_at(column.rfind('_').map_or(0, |at| at + 1));
    let vector = VECTORS.iter().find_map(|(field, axes)| {
        let axis = axes.iter().position(|&axis| axis == name)?;
        Some((format!("{owner}{field}"), Some(axis)))
    });
    vector.unwrap_or_else(|| (column.to_owned(), None))
}

/// `t1_origin` for `t3_origin`: a port that reports the first target or mover reports them all.
pub(super) fn first_of_its_kind(field: &str) -> String {
    let numbered = field.split_once('_').and_then(|(owner, name)| {
        let (letter, number) = owner.split_at_checked(1)?;
        number
            .parse::<u32>()
            .ok()
            .map(|_| format!("{letter}1_{name}"))
    });
    numbered.unwrap_or_else(|| field.to_owned())
}

/// The columns of one case that a port reports, and where in its state each is.
pub(super) struct Layout {
    pub columns: Vec<Field>,
    places: Vec<(String, Option<usize>)>,
    space: PortSpace,
}

impl Layout {
    pub fn new(columns: Vec<Field>, space: PortSpace) -> Self {
        let places = columns
            .iter()
            .map(|column| field_of(&column.name))
            .collect();
        Self {
            columns,
            places,
            space,
        }
    }

    /// The value of each column in a port's `state`.
    pub fn read(&self, state: Part) -> Result<Vec<Value>> {
        let read = |(column, (field, axis)): (&Field, &(String, Option<usize>))| {
            if field == "projectile" && state.get(field).is_none() {
                return Ok(Value::Absent);
            }
            let part = state.need_or_null(field)?;
            let number = match (axis, column.kind) {
                (Some(axis), _) => self.space.vector_in(part.triple()?)[*axis],
                (None, Kind::Float) => (part.measure()? / self.scale(field)) as f32,
                (None, kind) => return Ok(part.value(kind)),
            };
            match number {
                // Due back is -180 whichever way a port turns.
                180.0 if field == "view_yaw" => Ok(Value::Float(-180.0)),
                _ => Ok(Value::Float(number)),
            }
        };
        self.columns.iter().zip(&self.places).map(read).collect()
    }

    /// Says what is wrong with each value of a `state` that has been read as absent.
    pub fn wrong_values(&self, state: Part, values: &[Value]) -> Vec<Error> {
        let all = self.columns.iter().zip(&self.places).zip(values);
        let absent = all.filter(|(_, value)| **value == Value::Absent);
        let complaint = |((column, (field, _)), _): ((&Field, &(String, _)), _)| {
            Some(state.get(field)?.expected(column.kind))
        };
        absent.filter_map(complaint).collect()
    }

    /// The fields that hold the `chosen` columns, as a port's `state` would have them.
    pub fn write(&self, values: &[Value], chosen: &[usize]) -> Json {
        let number = |column: usize| values[column].number().unwrap_or(0.0);
        let field = |&column: &usize| {
            let (field, axis) = &self.places[column];
            let json = match (axis, values[column]) {
                (Some(axis), _) => {
                    let vector = [0, 1, 2].map(|part| number(column - axis + part) as f32);
                    json!(self.space.vector_out(vector.into()))
                }
                (None, Value::Float(_)) => json!(number(column) * self.scale(field) + 0.0),
                (None, value) => plain(value),
            };
            (field, json)
        };
        chosen.iter().map(field).collect()
    }

    /// What a field that is one number is multiplied by on its way to the port.
    fn scale(&self, field: &str) -> f64 {
        match field {
            "fall_speed" => self.space.unit,
            "view_yaw" => self.space.yaw_sign.into(),
            "view_pitch" => self.space.pitch_sign.into(),
            _ => 1.0,
        }
    }

    /// The `events` of a reply.
    pub fn events(&self, reply: Part) -> Result<Vec<Event>> {
        reply
            .items("events")?
            .into_iter()
            .map(|part| self.event(part))
            .collect()
    }

    fn event(&self, part: Part) -> Result<Event> {
        use EventKind::*;
        let kind = EventKind::ALL[part.need("event")?.one_of("event", EventKind::NAMES)?];
        let mut event = Event::new(kind);
        if let Some(amount) = part.get("amount") {
            let has_length = matches!(
                kind,
                Jump | Land | Contact | Jam | Step | Explosion | Knockback
            );
            event.amount =
                (amount.number()? / if has_length { self.space.unit } else { 1.0 }) as f32;
        }
        if let Some(vector) = part.get("vector") {
            event.vector = match kind {
                Land | Contact | Crease | Jam | Ladder => self.space.direction_in(vector.triple()?),
                _ => self.space.vector_in(vector.triple()?),
            };
        }
        if !(event.vector + Vec3::splat(event.amount)).is_finite() {
            return Err(part.expected("what an f32 can hold"));
        }
        if let Some(player) = part.get("player") {
            event.player = player.number()? as u8;
        }
        event.weapon = weapon(part, "weapon")?.unwrap_or_default();
        let label = part.get("label").map(Part::text).transpose()?;
        Ok(event.with_label(label.unwrap_or_default()))
    }
}

/// The weapon named under a key, if there is such a key.
pub(super) fn weapon(part: Part, key: &str) -> Result<Option<Weapon>> {
    let named = |name: Part| Ok::<_, Error>(Weapon::ALL[name.one_of("weapon", Weapon::NAMES)?]);
    part.get(key).map(named).transpose()
}

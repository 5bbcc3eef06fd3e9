//! The state columns of a recording, and where in the state each is found.

use std::borrow::Cow;

use glam::Vec3;

use super::entities::Layout;
use super::{Player, State};
use crate::{Contents, Error, Field, Kind, Record, Value};

const AXES: [&str; 3] = ["x", "y", "z"];

/// The player's fields that are columns under their own names: in every case, and with objects.
const PLAIN_FIELDS: std::ops::Range<usize> = 2..19;
const POWERUP_FIELDS: std::ops::Range<usize> = 19..21;
const ORIGIN: usize = 0;
const VELOCITY: usize = 1;
const HEALTH: usize = 4;

/// Most names and all help can be borrowed, which keeps a game quick to start.
type Text = Cow<'static, str>;

fn joined(prefix: &str, name: Text) -> Text {
    match prefix {
        "" => name,
        _ => [prefix, &name].concat().into(),
    }
}

/// Where a value is found.
#[derive(Clone, Copy)]
enum Source {
    Player { who: usize, field: usize },
    Memory { field: usize },
    Projectiles,
    OldestProjectile,
    Items,
    Mover { body: usize },
}

#[derive(Default)]
pub struct Columns {
    pub fields: Vec<Field>,
    /// Each column's value, and which axis of it if that is a vector.
    sources: Vec<(Source, usize)>,
}

impl Columns {
    pub fn new<M: Record + Default>(layout: &Layout, has_objects: bool) -> Self {
        let mut columns = Self::default();
        columns.add_motion("", 0);
        PLAIN_FIELDS.for_each(|field| columns.add_player_field("", 0, field));
        let help = "How many projectiles fly or rest.";
        columns.add("projectiles", Kind::Int, help, Source::Projectiles);
        let help = "Where the oldest projectile is.";
        columns.add("p", Kind::Vector, help, Source::OldestProjectile);
        for (field, Field { name, kind, help }) in M::default().fields().iter().enumerate() {
            let joint = if *kind == Kind::Vector { "_" } else { "" };
            columns.add(
                format!("{name}{joint}"),
                *kind,
                help.clone(),
                Source::Memory { field },
            );
        }
        for who in 1..layout.players {
            let prefix = format!("t{who}_");
            columns.add_motion(&prefix, who);
            columns.add_player_field(&prefix, who, HEALTH);
        }
        if has_objects {
            columns.add_objects(layout);
        }
        columns
    }

    fn add_objects(&mut self, layout: &Layout) {
        POWERUP_FIELDS.for_each(|field| self.add_player_field("", 0, field));
        let help = "How many items are there to be taken.";
        self.add("items", Kind::Int, help, Source::Items);
        for (number, body) in (1..).zip(layout.mover_bodies()) {
            let help = "The origin of a door or button.";
            self.add(
                format!("m{number}_"),
                Kind::Vector,
                help,
                Source::Mover { body },
            );
        }
    }

    fn add_motion(&mut self, prefix: &str, who: usize) {
        for (field, stem) in [(ORIGIN, ""), (VELOCITY, "v")] {
            let (name, help) = (
                joined(prefix, stem.into()),
                Player::FIELDS[field].help.clone(),
            );
            self.add(name, Kind::Vector, help, Source::Player { who, field });
        }
    }

    fn add_player_field(&mut self, prefix: &str, who: usize, field: usize) {
        let Field { name, kind, help } = Player::FIELDS[field].clone();
        self.add(
            joined(prefix, name),
            kind,
            help,
            Source::Player { who, field },
        );
    }

    /// Adds a column, or for a vector three, whose names end in the axes'.
    fn add(&mut self, name: impl Into<Text>, kind: Kind, help: impl Into<Text>, source: Source) {
        let (name, help) = (name.into(), help.into());
        let (kind, endings) = match kind {
            Kind::Vector => (Kind::Float, &AXES[..]),
            kind => (kind, &[""][..]),
        };
        for (axis, &ending) in endings.iter().enumerate() {
            let name = match ending {
                "" => name.clone(),
                _ => joined(&name, ending.into()),
            };
            let help = help.clone();
            self.fields.push(Field { name, kind, help });
            self.sources.push((source, axis));
        }
    }

    pub fn read<M: Record>(&self, column: usize, state: &State<M>, layout: &Layout) -> Value {
        let Some(&(source, axis)) = self.sources.get(column) else {
            return Value::Absent;
        };
        match source.read(state, layout) {
            Value::Vector(vector) => Value::Float(vector[axis]),
            value => value,
        }
    }

    pub fn write<M: Record>(
        &self,
        column: usize,
        value: Value,
        state: &mut State<M>,
        layout: &Layout,
    ) -> Result<(), Error> {
        let missing = || Error::Value(format!("there is no column {column}"));
        let &(source, axis) = self.sources.get(column).ok_or_else(missing)?;
        if let Source::Projectiles | Source::OldestProjectile | Source::Items = source {
            return Ok(());
        }
        let old = source.read(state, layout);
        let new = match (old, value) {
            (Value::Vector(mut vector), Value::Float(number)) => {
                vector[axis] = number;
                Value::Vector(vector)
            }
            (Value::Vector(_), _) => return Err(self.fields[column].refuse(value)),
            _ => value,
        };
        // Writing what is there already must not relink anything.
        match new == old {
            true => Ok(()),
            false => source.write(new, state),
        }
    }
}

impl Source {
    fn read<M: Record>(self, state: &State<M>, layout: &Layout) -> Value {
        match self {
            Self::Player { who, field } => state.clients[who].player.get(field),
            Self::Memory { field } => state.clients[0].memory.get(field),
            Self::Projectiles => Value::Int(state.projectiles().count() as i32),
            Self::OldestProjectile => {
                let oldest = state.projectiles().min_by_key(|it| it.number);
                oldest.map_or(Value::Absent, |it| Value::Vector(it.position))
            }
            Self::Items => {
                let items = layout.item_bodies().map(|body| &state.bodies[body]);
                let there = items.filter(|it| it.is_linked() && it.contents == Contents::TRIGGER);
                Value::Int(there.count() as i32)
            }
            Self::Mover { body } => Value::Vector(state.bodies[body].origin),
        }
    }

    fn write<M: Record>(self, value: Value, state: &mut State<M>) -> Result<(), Error> {
        match (self, value) {
            (Self::Player { who, field }, _) => {
                let player = &mut state.clients[who].player;
                player.set(field, value)?;
                player.load_weapon();
                player.give(player.weapon, player.ammo);
                player.place_eye();
                if player.on_ground && player.ground_normal == Vec3::ZERO {
                    player.ground_normal = Vec3::Z;
                }
                state.link_player_truncated(who);
            }
            (Self::Memory { field }, _) => state.clients[0].memory.set(field, value)?,
            (Self::Mover { body }, Value::Vector(origin)) => state.bodies.move_to(body, origin),
            _ => {}
        }
        Ok(())
    }
}

//! The state columns of a recording, and where in the state each is found.

use std::borrow::Cow;

use glam::Vec3;

use super::entities::Layout;
use super::{Player, State};
use crate::record::positions;
use crate::{Contents, Error, Field, Kind, Record, Value};

const AXES: [&str; 3] = ["x", "y", "z"];

/// The player's fields that every recording has as columns, in order, after origin and velocity.
const PLAYER_COLUMNS: &[usize] = &positions(
    Player::FIELDS,
    [
        "on_ground",
        "ducked",
        "health",
        "armor",
        "view_pitch",
        "view_yaw",
        "timer_ms",
        "knockback_flag",
        "landing_flag",
        "waterjump_flag",
        "jump_held",
        "grapple_pull",
        "water_level",
        "weapon",
        "weapon_state",
        "weapon_ms",
        "ammo",
    ],
);
/// Those that are columns only in a game whose entities are listed by hand.
const POWERUP_COLUMNS: &[usize] = &positions(Player::FIELDS, ["quad_until", "haste_until"]);
/// Those that each further player has as columns, after origin and velocity.
const TARGET_COLUMNS: &[usize] = &positions(Player::FIELDS, ["health"]);
/// The fields behind the columns `x`, `y`, `z` and `vx`, `vy`, `vz`.
const MOTION: [usize; 2] = positions(Player::FIELDS, ["origin", "velocity"]);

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
    pub fn new<M: Record + Default>(layout: &Layout, is_hand_listed: bool) -> Self {
        let mut columns = Self::default();
        columns.add_player("", 0, PLAYER_COLUMNS);
        let help = "How many projectiles fly or rest.";
        columns.add("projectiles", Kind::Int, help, Source::Projectiles);
        let help = "Where the oldest projectile is.";
        columns.add("p", Kind::Vector, help, Source::OldestProjectile);
        for (field, Field { name, kind, help }) in M::default().fields().iter().enumerate() {
            let joint = if *kind == Kind::Vector { "_" } else { "" };
            let source = Source::Memory { field };
            columns.add(format!("{name}{joint}"), *kind, help.clone(), source);
        }
        for who in 1..layout.players {
            columns.add_player(&format!("t{who}_"), who, TARGET_COLUMNS);
        }
        if is_hand_listed {
            columns.add_objects(layout);
        }
        columns
    }

    fn add_objects(&mut self, layout: &Layout) {
        self.add_player_fields("", 0, POWERUP_COLUMNS);
        let help = "How many items are there to be taken.";
        self.add("items", Kind::Int, help, Source::Items);
        for (number, body) in (1..).zip(layout.mover_bodies()) {
            let help = "The origin of a door or button.";
            let prefix = format!("m{number}_");
            self.add(prefix, Kind::Vector, help, Source::Mover { body });
        }
    }

    /// Adds a player's origin and velocity, and then some more of its fields.
    fn add_player(&mut self, prefix: &str, who: usize, fields: &[usize]) {
        for (field, stem) in MOTION.into_iter().zip(["", "v"]) {
            let name = joined(prefix, stem.into());
            let help = Player::FIELDS[field].help.clone();
            self.add(name, Kind::Vector, help, Source::Player { who, field });
        }
        self.add_player_fields(prefix, who, fields);
    }

    fn add_player_fields(&mut self, prefix: &str, who: usize, fields: &[usize]) {
        for &field in fields {
            let Field { name, kind, help } = Player::FIELDS[field].clone();
            let source = Source::Player { who, field };
            self.add(joined(prefix, name), kind, help, source);
        }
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

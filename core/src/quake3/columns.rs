//! The state columns of a recording, and where in the state each is found.

use std::borrow::Cow;

use glam::Vec3;

use super::entities::{self, Layout};
use super::{Player, Run, Settings, State};
use crate::record::positions;
use crate::{Contents, Error, Field, Kind, Record, Setup, Value};

const AXES: [&str; 3] = ["x", "y", "z"];
const ANGLES: [&str; 3] = ["pitch", "yaw", "roll"];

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
/// Those that are columns only in a game with objects.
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
    MoverOrigin { body: usize },
    MoverAngles { body: usize },
    Run { field: usize },
}

#[derive(Default)]
pub struct Columns {
    pub fields: Vec<Field>,
    /// Each column's value, and which axis of it if that is a vector.
    sources: Vec<(Source, usize)>,
}

impl Columns {
    pub fn new<M: Record + Default>(layout: &Layout, setup: &Setup, settings: &Settings) -> Self {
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
        // As in the recordings, a few classes out of a map bring no columns, and a few of the base
        // game's objects bring none of DeFRaG's.
        let is_hand_listed = entities::is_hand_listed(setup.entities);
        let is_whole_level = match setup.start.clock_ms {
            0 => entities::is_whole_map(setup.entities),
            _ => !setup.entities.is_empty(),
        };
        if is_hand_listed || is_whole_level {
            columns.add_objects(layout);
        }
        let lists_defrags = || is_hand_listed && entities::has_defrag_classes(setup.entities);
        if settings.defrag && (is_whole_level || lists_defrags()) {
            for (field, Field { name, kind, help }) in Run::FIELDS.iter().cloned().enumerate() {
                columns.add(name, kind, help, Source::Run { field });
            }
        }
        columns
    }

    fn add_objects(&mut self, layout: &Layout) {
        self.add_player_fields("", 0, POWERUP_COLUMNS);
        let help = "How many items are there to be taken.";
        self.add("items", Kind::Int, help, Source::Items);
        for (number, mover) in (1..).zip(layout.movers()) {
            let (prefix, body) = (format!("m{number}_"), layout.body_of(mover.entity));
            let source = Source::MoverOrigin { body };
            self.add_parts(&prefix, AXES, "The origin of a mover.".into(), source);
            if mover.turns() {
                let help = "The angles of a mover, in degrees. They are never wrapped.";
                self.add_parts(&prefix, ANGLES, help.into(), Source::MoverAngles { body });
            }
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
        if kind == Kind::Vector {
            return self.add_parts(&name, AXES, help, source);
        }
        self.fields.push(Field { name, kind, help });
        self.sources.push((source, 0));
    }

    /// Adds a column for each part of a vector.
    fn add_parts(&mut self, stem: &str, endings: [&'static str; 3], help: Text, source: Source) {
        for (axis, ending) in endings.into_iter().enumerate() {
            let (name, kind, help) = (joined(stem, ending.into()), Kind::Float, help.clone());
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
                let is_there = |&item: &usize| {
                    let body = &state.bodies[layout.body_of(item)];
                    (body.is_linked() && body.contents == Contents::TRIGGER)
                        && state.times.is_ready(0, item, state.clock.now)
                };
                Value::Int(layout.items().filter(is_there).count() as i32)
            }
            Self::MoverOrigin { body } => Value::Vector(state.bodies[body].origin),
            Self::MoverAngles { body } => Value::Vector(state.bodies[body].angles),
            Self::Run { field } => state.clients[0].run.get(field),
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
            (Self::MoverOrigin { body }, Value::Vector(origin)) => {
                state
                    .bodies
                    .move_to(body, origin, state.bodies[body].angles);
            }
            (Self::MoverAngles { body }, Value::Vector(angles)) => {
                state
                    .bodies
                    .move_to(body, state.bodies[body].origin, angles);
            }
            (Self::Run { field }, _) => state.clients[0].run.set(field, value)?,
            _ => {}
        }
        Ok(())
    }
}

/// Overwrites a field of a player, and whatever follows from it.
pub fn write_player_field<M: Record>(
    state: &mut State<M>,
    who: usize,
    field: usize,
    value: Value,
) -> Result<(), Error> {
    Source::Player { who, field }.write(value, state)
}

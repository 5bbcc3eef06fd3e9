//! The columns of a recording, and where each one's value is kept.

use super::entities::{Roster, Slot};
use super::{GoldSrc, Player};
use crate::record::positions;
use crate::{Field, Kind, Record, Rules};

/// The first columns: the components of the player's origin and velocity.
const MOTION: &[Field] = &[
    Field::new("x", Kind::Float, "The origin's x."),
    Field::new("y", Kind::Float, "The origin's y."),
    Field::new("z", Kind::Float, "The origin's z."),
    Field::new("vx", Kind::Float, "The velocity's x, in units a second."),
    Field::new("vy", Kind::Float, "The velocity's y, in units a second."),
    Field::new("vz", Kind::Float, "The velocity's z, in units a second."),
];
/// The player's fields that are columns before those of the rules' memory, in order.
const EARLY_COLUMNS: &[usize] = &positions(
    Player::FIELDS,
    ["on_ground", "ducked", "health", "in_duck", "duck_ms"],
);
/// Those that are columns after it.
const LATE_COLUMNS: &[usize] = &positions(
    Player::FIELDS,
    ["fall_speed", "water_level", "water_jump_ms", "on_ladder"],
);
const HEALTH: usize = positions(Player::FIELDS, ["health"])[0];

/// The columns that entities add, before those of the movers.
const GROUND: Field = Field::new(
    "ground",
    Kind::Int,
    "The number of the model that the player stands on: 0 for the world, and none in the air.",
);
const BASE_VELOCITY: &[Field] = &[
    Field::new(
        "bx",
        Kind::Float,
        "The base velocity's x, in units a second.",
    ),
    Field::new(
        "by",
        Kind::Float,
        "The base velocity's y, in units a second.",
    ),
    Field::new(
        "bz",
        Kind::Float,
        "The base velocity's z, in units a second.",
    ),
];

/// Where a column's value is kept.
#[derive(Clone, Copy, Debug)]
pub(super) enum Column {
    Origin(usize),
    Velocity(usize),
    Player(usize),
    /// The health with its fraction, in a game where it can have one.
    ExactHealth,
    Memory(usize),
    Ground,
    BaseVelocity(usize),
    /// An axis of a mover's origin, or of its angles if it turns.
    Mover(Slot, usize),
}

impl Column {
    /// Every column, in order.
    pub fn all<R: Rules<GoldSrc>>(roster: &Roster) -> Vec<Self> {
        let player = |&field: &usize| match field {
            HEALTH if roster.heals_fractions => Self::ExactHealth,
            _ => Self::Player(field),
        };
        let remembered = R::Memory::default().fields();
        let (between, last) = match R::GOLDSRC.last_columns {
            None => (0..remembered.len(), &[][..]),
            Some(names) => (0..0, names),
        };
        let position = |name: &&str| remembered.iter().position(|field| field.name == *name);

        let mut all: Vec<_> = (0..3).map(Self::Origin).collect();
        all.extend((0..3).map(Self::Velocity));
        all.extend(EARLY_COLUMNS.iter().map(player));
        all.extend(between.map(Self::Memory));
        all.extend(LATE_COLUMNS.iter().map(player));
        all.extend(last.iter().filter_map(position).map(Self::Memory));
        if roster.is_lively {
            all.push(Self::Ground);
            all.extend((0..3).map(Self::BaseVelocity));
        }
        for &slot in &roster.movers {
            all.extend((0..3).map(|axis| Self::Mover(slot, axis)));
        }
        all
    }

    /// Its name, type and meaning.
    pub fn field<R: Rules<GoldSrc>>(self, roster: &Roster) -> Field {
        match self {
            Self::Origin(axis) => MOTION[axis].clone(),
            Self::Velocity(axis) => MOTION[3 + axis].clone(),
            Self::Player(field) => Player::FIELDS[field].clone(),
            Self::ExactHealth => Field {
                kind: Kind::Float,
                ..Player::FIELDS[HEALTH].clone()
            },
            Self::Memory(field) => R::Memory::default().fields()[field].clone(),
            Self::Ground => GROUND,
            Self::BaseVelocity(axis) => BASE_VELOCITY[axis].clone(),
            Self::Mover(slot, axis) => {
                let (parts, help) = if roster[slot].class.turns() {
                    (
                        ["pitch", "yaw", "roll"],
                        "One of a mover's angles, in degrees.",
                    )
                } else {
                    (["x", "y", "z"], "One axis of a mover's origin.")
                };
                Field {
                    name: format!("m{}_{}", roster[slot].number(), parts[axis]).into(),
                    ..Field::new("", Kind::Float, help)
                }
            }
        }
    }
}

//! Players and entities, each sent as the fields that differ from an earlier one's.

use strafekit_core::Vec3;

use super::bits::{Bits, FLOAT as F};

/// The width of each of a player's fields.
#[rustfmt::skip]
const PLAYER_WIDTHS: [i8; 48] = [
    32,  F,  F,  8,  F,  F,  F,  F, -16,  F,  F,  8, -16, 16,  8,  4,
     8,  8,  8, 16, 10,  4, 16, 10,  16, 16, 16,  8,  -8,  8,  8,  8,
     8,  8,  8, 16, 16, 12,  8,  8,   8,  5,  F,  F,   F,  F, 10, 16,
];

/// The width of each of an entity's fields.
#[rustfmt::skip]
const ENTITY_WIDTHS: [i8; 51] = [
    32,  F,  F,  F,  F,  F,  F,  F,  F, 10,  F,  8,  8,  8,  8, 10,  8,
    19, 10,  8,  8,  F, 32,  8,  F,  F,  F, 24, 16,  8, 10,  8,  8,  F,
     F,  F,  8,  F, 32, 32, 32,  F,  F,  F,  F, 32,  F,  F,  F, 32, 16,
];

/// The width of the entries of a player's statistics, scores, ammo and powerups.
const LIST_WIDTHS: [i8; 4] = [-16, -16, -16, 32];

/// The fields that movement needs, by their place among a player's.
#[derive(Clone, Copy)]
pub(super) enum Field {
    Clock = 0,
    X = 1,
    Y = 2,
    Vx = 4,
    Vy = 5,
    Yaw = 6,
    Pitch = 7,
    WeaponWait = 8,
    Z = 9,
    Vz = 10,
    Timer = 12,
    EventCount = 13,
    EvenEvent = 16,
    OddEvent = 18,
    Flags = 19,
    Ground = 20,
    WeaponPhase = 21,
    EntityFlags = 22,
    Gravity = 24,
    RunSpeed = 25,
    MovementType = 34,
    Number = 40,
    Weapon = 41,
}

/// A player's lists of 16.
#[derive(Clone, Copy)]
pub(super) enum List {
    Statistics = 0,
    Ammo = 2,
    Powerups = 3,
}

/// A player as a snapshot has it.
#[derive(Clone, Copy)]
pub(super) struct Player {
    fields: [i32; PLAYER_WIDTHS.len()],
    lists: [[i32; 16]; LIST_WIDTHS.len()],
}

impl Player {
    pub const ZERO: Self = Self {
        fields: [0; _],
        lists: [[0; _]; _],
    };

    /// Reads what has changed since this state.
    pub fn changed(mut self, bits: &mut Bits) -> Option<Self> {
        let widths = PLAYER_WIDTHS.get(..bits.byte()?.into())?;
        for (field, &width) in self.fields.iter_mut().zip(widths) {
            if bits.flag()? {
                *field = bits.field(width)?;
            }
        }
        if !bits.flag()? {
            return Some(self);
        }
        for (list, width) in self.lists.iter_mut().zip(LIST_WIDTHS) {
            let mask = if bits.flag()? { bits.number(16)? } else { 0 };
            for (place, entry) in list.iter_mut().enumerate() {
                if mask & (1 << place) != 0 {
                    *entry = bits.field(width)?;
                }
            }
        }
        Some(self)
    }

    pub fn int(&self, field: Field) -> i32 {
        self.fields[field as usize]
    }

    pub fn float(&self, field: Field) -> f32 {
        f32::from_bits(self.int(field).cast_unsigned())
    }

    pub fn vector(&self, fields: [Field; 3]) -> Vec3 {
        fields.map(|field| self.float(field)).into()
    }

    pub fn entry(&self, list: List, place: usize) -> i32 {
        self.lists[list as usize][place]
    }
}

/// Reads past an entity. How long one is does not depend on its earlier state, so none is kept.
pub(super) fn skip_entity(bits: &mut Bits) -> Option<()> {
    let is_removed = bits.flag()?;
    if is_removed || !bits.flag()? {
        return Some(());
    }
    for &width in ENTITY_WIDTHS.get(..bits.byte()?.into())? {
        let has_changed = bits.flag()?;
        if has_changed && bits.flag()? {
            bits.field(width)?;
        }
    }
    Some(())
}

//! GoldSrc's numbers for what fills a place.

use glam::Vec3;

use crate::Contents;

/// Everything that a player swims in.
pub(super) const LIQUIDS: Contents = Contents::WATER
    .union(Contents::SLIME)
    .union(Contents::LAVA)
    .union(Contents::OTHER_LIQUID);

/// The mask of a mover's shove. It stops at what a player does, and its further bit, which nothing is
/// filled with, asks for the hull traversal of the server's frame. Being a mask, it reaches a map
/// through whatever passes a sweep on.
pub(super) const SHOVE_MASK: Contents = Contents::SOLID
    .union(Contents::PLAYER_CLIP)
    .union(Contents::from_bits_retain(0x4000));

/// Each current and where it flows, in the order of their numbers.
static CURRENTS: [(Contents, Vec3); 6] = [
    (Contents::CURRENT_EAST, Vec3::X),
    (Contents::CURRENT_NORTH, Vec3::Y),
    (Contents::CURRENT_WEST, Vec3::NEG_X),
    (Contents::CURRENT_SOUTH, Vec3::NEG_Y),
    (Contents::CURRENT_UP, Vec3::Z),
    (Contents::CURRENT_DOWN, Vec3::NEG_Z),
];

/// What a number in a map file or a `skin` key stands for. Only negative ones are contents.
pub(super) fn from_number(number: i32) -> Option<Contents> {
    Some(match number {
        0.. => return None,
        -1 => Contents::empty(),
        -2 => Contents::SOLID,
        -3 => Contents::WATER,
        -4 => Contents::SLIME,
        -5 => Contents::LAVA,
        -8..=-6 => Contents::OTHER_LIQUID,
        -14..=-9 => Contents::WATER | CURRENTS[(-9 - number) as usize].0,
        ..=-15 => Contents::TRANSLUCENT,
    })
}

/// Where a liquid flows, if it does.
pub(super) fn flow(contents: Contents) -> Option<Vec3> {
    let found = CURRENTS.iter().find(|it| contents.contains(it.0));
    found.map(|&(_, direction)| direction)
}

/// The liquid among some contents, with its current. Empty if there is none.
pub(super) fn liquid_part(contents: Contents) -> Contents {
    let currents = CURRENTS.into_iter().map(|(current, _)| current);
    match contents & currents.collect() {
        current if current.is_empty() => contents & LIQUIDS,
        current => current | Contents::WATER,
    }
}

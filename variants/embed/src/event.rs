//! What happened in a tick, in a game's own units and axes.

use crate::{EventKind, Space, Weapon};

/// Something that happened to a player, or because of one. [`EventKind`] says what its amount,
/// vector and label hold.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Who it happened to, or whose projectile it was.
    pub player: usize,
    /// The weapon concerned, if any.
    pub weapon: Weapon,
    /// Its size. The engine's speeds and lengths are in the game's units, and a mod's as it gave them.
    pub amount: f32,
    /// Its place, velocity or direction, in the game's space.
    pub vector: [f32; 3],
    label: strafekit_core::Label,
}

impl Event {
    pub(crate) fn of(event: &strafekit_core::Event, space: Space) -> Self {
        use EventKind::{Contact, Crease, Explosion, Jam, Jump, Knockback, Ladder, Land, Step};
        Self {
            kind: event.kind,
            player: event.player.into(),
            weapon: event.weapon,
            amount: match event.kind {
                Jump | Land | Contact | Jam | Step | Explosion | Knockback => {
                    event.amount / space.scale
                }
                _ => event.amount,
            },
            vector: match event.kind {
                Land | Contact | Crease | Jam | Ladder => space.direction_out(event.vector),
                _ => space.vector_out(event.vector),
            },
            label: event.label,
        }
    }

    /// Its kind's name, such as `jump`, or the name that a mod gave it.
    #[must_use]
    pub fn name(&self) -> &str {
        match self.kind {
            EventKind::Custom => self.label(),
            kind => kind.name(),
        }
    }

    /// A word about it, which may be empty.
    #[must_use]
    pub fn label(&self) -> &str {
        self.label.as_str()
    }
}

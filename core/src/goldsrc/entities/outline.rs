//! Where the entities' bodies are, for tools that draw them.

use super::{Role, Slot, spawn};
use crate::outline::{self, Body};
use crate::{Entity, Error, World};

pub fn bodies(world: &dyn World, entities: &[Entity]) -> Result<Vec<Body>, Error> {
    let roster = spawn(world, entities)?;
    let body = |slot: Slot| {
        let entity = &roster[slot];
        Some(Body {
            entity: usize::try_from(entity.source).ok()?,
            model: Some(entity.model?),
            role: match entity.role? {
                Role::Solid => outline::Role::Solid,
                Role::Liquid(contents) => outline::Role::Liquid(contents),
                Role::Ladder => outline::Role::Ladder,
                Role::Trigger => outline::Role::Trigger,
            },
            origin: entity.origin,
            angles: entity.angles,
            mover: entity.class.is_mover().then(|| entity.number()),
            is_off: !entity.initial.has_body(),
        })
    };
    Ok(roster.slots().filter_map(body).collect())
}

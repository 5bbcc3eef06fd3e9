//! From a map's entities to a roster.

use super::classes::{Draft, reader};
use super::keys::Keys;
use super::logic::{add_globals, connect_multisources};
use super::names::{Name, Names};
use super::placing::Pieces;
use super::roster::{Class, Role, Roster, Slot, Spawned};
use super::status::Life;
use crate::aabb::Aabb;
use crate::goldsrc::player::{DUCKED, STANDING};
use crate::{Bounds, Entity, Error, Model, World};

/// How many slots follow the map's own, for delays to use.
pub(super) const SPARE_SLOTS: usize = 256;

/// Reads every entity, in order.
pub fn spawn(world: &dyn World, entities: &[Entity]) -> Result<Roster, Error> {
    let mut roster = Roster {
        slots: Vec::with_capacity(entities.len()),
        ..Roster::default()
    };
    let mut names = Names::with_capacity(entities.len());
    for (index, entity) in entities.iter().enumerate() {
        let keys = Keys::new(entity);
        if keys.is_spawned() {
            let spawned = roster.add(world, index, keys, &mut names);
            spawned.map_err(|reason| Error::Entity { index, reason })?;
        }
    }
    if roster.slots.iter().any(|entity| entity.delay != 0.0) {
        let mut spare = Spawned::INERT;
        spare.initial.life = Life::Empty;
        roster.slots.extend(std::iter::repeat_n(spare, SPARE_SLOTS));
    }
    add_globals(&mut roster);
    let counts = [
        ("entities", roster.slots.len(), Slot::LIMIT),
        ("names of entities", names.count(), Name::LIMIT),
    ];
    if let Some(&(what, _, most)) = counts.iter().find(|(_, count, most)| count > most) {
        return Err(Error::Limit { what, most });
    }
    roster.link_names(names.count());
    roster.list_by_kind();
    connect_multisources(&mut roster);
    if !roster.bodies.is_empty() {
        roster.pieces = Pieces::of(world.model_bounds(Model::WORLD).unwrap_or_default());
    }
    Ok(roster)
}

/// Only points are tested against a liquid. Any other body has an extent for players alone, since
/// the point hull of a slanted brush has no bounds that are quick to find.
fn extent(world: &dyn World, entity: &Spawned) -> Aabb {
    let of = |shape| {
        let extent = entity
            .model
            .and_then(|model| world.model_extent(model, shape));
        extent.map_or(Aabb::EVERYWHERE, Aabb::from)
    };
    match entity.role {
        Some(Role::Liquid(_)) => of(Bounds::POINT),
        _ => of(STANDING).union(of(DUCKED)),
    }
}

impl Roster {
    fn add<'a>(
        &mut self,
        world: &dyn World,
        index: usize,
        keys: Keys<'a>,
        names: &mut Names<'a>,
    ) -> Result<(), String> {
        let mut entity = Spawned::INERT;
        entity.source = index as i32;
        entity.name = names.read(keys, "targetname");
        entity.initial.target = names.read(keys, "target");
        entity.origin = keys.vector("origin");

        let class = keys.entity.class();
        if let Some(read) = reader(class) {
            self.is_lively |= !matches!(class, "func_wall" | "func_ladder");
            if let Some(model) = keys.entity.model() {
                let missing = || format!("{class}: the map has no model *{}", model.0);
                entity.model = Some(model);
                entity.bounds = world.model_bounds(model).ok_or_else(missing)?;
            }
            if class == crate::platform::CLASS {
                crate::platform::check_entity(keys.entity)?;
            }
            let entity = &mut entity;
            entity.class = read(&mut Draft {
                keys,
                names,
                entity,
            });
            // Without a model it has no body, but can still be fired.
            entity.role = entity.model.and(entity.role);
            entity.extent = extent(world, entity);
        } else if entity.name.is_some() {
            entity.angles = keys.angles();
        }

        let turns = entity.class.turns();
        entity.initial.position = if turns { entity.angles } else { entity.origin };
        entity.initial.was_turned = entity.is_turned_by(entity.angles);
        let trigger = match &entity.class {
            Class::Plat(plat) => plat.trigger(&entity, Slot::new(self.slots.len())),
            _ => None,
        };
        self.slots.push(entity);
        self.slots.extend(trigger);
        Ok(())
    }

    fn link_names(&mut self, names: usize) {
        self.named = vec![None; names];
        for (index, entity) in self.slots.iter_mut().enumerate().rev() {
            if let Some(name) = entity.name {
                entity.namesake = self.named[name.index()].replace(Slot::new(index));
            }
        }
    }

    fn list_by_kind(&mut self) {
        for (slot, entity) in self.slots().zip(&self.slots) {
            if let Some(role) = entity.role {
                self.bodies.push((entity.initial_reach(), slot));
                self.role_counts[role.list()] += 1;
            }
            if entity.class.is_mover() && entity.model.is_some() {
                self.movers.push(slot);
            }
            match &entity.class {
                Class::Button(button) if button.is_usable => self.usable.push(slot),
                Class::Door(door) if door.is_usable => self.usable.push(slot),
                Class::Platform => self.platforms.push(slot),
                Class::Trigger(trigger) => self.heals_fractions |= trigger.heals_fractions(),
                _ => {}
            }
        }
        let number = |slot: Slot| self.slots[slot.index()].number();
        self.movers.sort_by_key(|&slot| number(slot));
        self.movers.dedup_by_key(|slot| number(*slot));
    }
}

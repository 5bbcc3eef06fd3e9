//! The host's setup, as a Rust ruleset wants it.

use std::mem::offset_of;

use strafekit_core::{Cvar, Entity, Error, Start, Target, Value};

use crate::abi;
use crate::convert::weapon;
use crate::memory::{list, table, text};

pub struct OwnedSetup {
    pub start: Start,
    pub entities: Vec<Entity>,
    pub cvars: Vec<(String, Value)>,
}

/// # Safety
/// `setup` is valid for its size, and so is every list and text that it points to.
pub unsafe fn read(setup: *const abi::Setup, declared: &[Cvar]) -> Result<OwnedSetup, Error> {
    // SAFETY: the caller's promise. Zero is no equipment, and no clock.
    let setup = &unsafe {
        table(
            "setup",
            setup,
            offset_of!(abi::Setup, cvar_count) + size_of::<u32>(),
        )
    }?;
    // SAFETY: the caller's promise.
    let (ammo, targets, entities, settings) = unsafe {
        (
            list("weapons", setup.ammo, setup.ammo_count)?,
            list("targets", setup.targets, setup.target_count)?,
            list("entities", setup.entities, setup.entity_count)?,
            list("cvars", setup.cvars, setup.cvar_count)?,
        )
    };
    // SAFETY: the caller's promise.
    let entities = entities.iter().map(|one| unsafe { entity(one) });
    let settings = declared.iter().zip(settings);
    let set = settings.filter(|(_, setting)| setting.is_set != 0);
    let cvars = set.map(|(cvar, setting)| {
        let value = setting.value.read(&cvar.name, cvar.kind)?;
        Ok((cvar.name.clone(), value))
    });
    Ok(OwnedSetup {
        start: start(setup, ammo, targets)?,
        entities: entities.collect::<Result<_, _>>()?,
        cvars: cvars.collect::<Result<_, Error>>()?,
    })
}

fn start(setup: &abi::Setup, ammo: &[abi::Ammo], targets: &[abi::Target]) -> Result<Start, Error> {
    let mut start = Start::at(setup.origin.into());
    start.velocity = setup.velocity.into();
    start.health = setup.health;
    start.armor = setup.armor;
    start.quad_ms = setup.quad_ms;
    start.haste_ms = setup.haste_ms;
    start.max_speed = setup.max_speed;
    start.long_jump = setup.equipment & abi::EQUIPMENT_LONG_JUMP != 0;
    start.clock_ms = setup.clock_ms;
    start.god = setup.god != 0;
    start.ducked = setup.ducked != 0;
    start.weapon = weapon(setup.weapon)?;
    for owned in ammo {
        start.ammo.push((weapon(owned.weapon)?, owned.count));
    }
    let target = |target: &abi::Target| Target::new(target.origin.into(), target.health);
    start.targets.extend(targets.iter().map(target));
    Ok(start)
}

/// # Safety
/// The entity's pairs and their texts are valid.
unsafe fn entity(entity: &abi::Entity) -> Result<Entity, Error> {
    // SAFETY: the caller's promise.
    let pairs = unsafe { list("keys", entity.pairs, entity.pair_count) }?;
    // SAFETY: the caller's promise.
    let texts = |pair: &abi::Pair| unsafe { (text(pair.key), text(pair.value)) };
    let keys = pairs.iter().map(texts).collect();
    Ok(Entity { keys })
}

//! Ties spawned entities together: teams, targets, routes, and whatever aims at another.

use super::kind::Kind;
use super::layout::MapEntity;
use super::movers::Motion;
use super::spawn::{Spawn, Spawner};
use super::{doors, pads, trains};
use crate::Error;

pub(super) fn link_all(spawns: &mut Vec<Spawn>, spawner: &mut Spawner) -> Result<(), Error> {
    number_movers_and_checkpoints(spawns);
    form_teams(spawns);
    for entity in 0..spawns.len() {
        find_targets(spawns, entity);
    }
    // In slot order, since a door's trigger takes the slot of a pad that was removed before it.
    for entity in 0..spawns.len() {
        pads::aim(spawns, entity, spawner)?;
        doors::add_trigger(spawns, entity);
    }
    for entity in 0..spawns.len() {
        let route = trains::route(spawns, entity, spawner.settings.defrag);
        let MapEntity { kind, targets, .. } = &mut spawns[entity].entity;
        match kind {
            Kind::Shooter(shooter) => shooter.target = spawner.random.pick(targets),
            Kind::Mover(mover) if !route.is_empty() => mover.motion = Motion::Train(route),
            _ => {}
        }
    }
    Ok(())
}

/// Frees an entity's slot, and leaves nothing aimed at it.
pub(super) fn remove(spawns: &mut [Spawn], entity: usize) {
    spawns[entity] = Spawn::vacant();
    for spawn in spawns {
        spawn.entity.targets.retain(|&target| target != entity);
    }
}

fn number_movers_and_checkpoints(spawns: &mut [Spawn]) {
    let (mut movers, mut checkpoints) = (0, 0);
    for spawn in spawns {
        match &mut spawn.entity.kind {
            Kind::Mover(mover) => {
                movers += 1;
                mover.number = movers;
            }
            Kind::Checkpoint { number } => {
                *number = checkpoints;
                checkpoints += 1;
            }
            _ => {}
        }
    }
}

/// Puts each mover under the first that has the same `team`.
fn form_teams(spawns: &mut [Spawn]) {
    for entity in 0..spawns.len() {
        let (earlier, [spawn, ..]) = spawns.split_at_mut(entity) else {
            continue;
        };
        let (Kind::Mover(mover), Some(team)) = (&mut spawn.entity.kind, spawn.keys.0.get("team"))
        else {
            continue;
        };
        let is_in_team = |other: &&mut Spawn| {
            matches!(other.entity.kind, Kind::Mover(_)) && other.keys.0.get("team") == Some(team)
        };
        if let Some(first) = earlier.iter_mut().find(is_in_team)
            && let Kind::Mover(leader) = &mut first.entity.kind
        {
            mover.leader = leader.entity;
            leader.team.insert(1, entity);
            // A name passes to the leader. Were each part used, the second would reverse the first.
            first.name = spawn.name.take().or(first.name);
        }
    }
}

fn find_targets(spawns: &mut [Spawn], entity: usize) {
    if let Some(target) = spawns[entity].keys.0.get("target") {
        spawns[entity].entity.targets = named(spawns, target);
    }
    if let Kind::MultiManager(manager) = &spawns[entity].entity.kind {
        let can_be_used = |&target: &usize| spawns[target].entity.kind.can_be_used();
        let usable = |name: &str| {
            named(spawns, name)
                .into_iter()
                .filter(can_be_used)
                .collect()
        };
        let resolved = manager.resolved(usable);
        spawns[entity].entity.kind = Kind::MultiManager(resolved);
    }
}

/// The entities of a name, in slot order.
fn named(spawns: &[Spawn], name: &str) -> Vec<usize> {
    let is_named = |spawn: &Spawn| spawn.name.is_some_and(|it| it.eq_ignore_ascii_case(name));
    let entities = 0..spawns.len();
    entities.filter(|&at| is_named(&spawns[at])).collect()
}

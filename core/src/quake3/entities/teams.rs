//! Ties spawned entities together: teams of movers, targets, and the triggers of doors.

use glam::Vec3;

use super::keys::Keys;
use super::spawn::Spawn;
use super::{Kind, MapEntity};
use crate::quake3::bodies::Body;
use crate::{Bounds, Contents};

/// How far a door's own trigger reaches out on both of its sides.
const DOOR_TRIGGER_DEPTH: f32 = 120.0;

/// Numbers the movers, and puts each under the first that has the same `team`.
pub fn form_teams(spawns: &mut [Spawn]) {
    let is_mover = |spawn: &Spawn| matches!(spawn.entity.kind, Kind::Mover(_));
    let mut number = 0;
    for index in 0..spawns.len() {
        let (earlier, [spawn, ..]) = spawns.split_at_mut(index) else {
            continue;
        };
        let Kind::Mover(mover) = &mut spawn.entity.kind else {
            continue;
        };
        number += 1;
        mover.number = number;
        let Some(team) = spawn.source.get("team") else {
            continue;
        };
        let in_team =
            |other: &&mut Spawn| is_mover(other) && other.source.get("team") == Some(team);
        if let Some(first) = earlier.iter_mut().find(in_team)
            && let Kind::Mover(leader) = &mut first.entity.kind
        {
            mover.leader = leader.leader;
            leader.team.insert(1, index);
            // A name passes to the leader. Were each part used, the second would reverse the first.
            first.name = spawn.name.take().or(first.name);
        }
    }
}

pub fn find_targets(spawns: &mut [Spawn]) {
    for index in 0..spawns.len() {
        let Some(target) = spawns[index].source.get("target") else {
            continue;
        };
        let is_named = |spawn: &Spawn| spawn.name.is_some_and(|it| it.eq_ignore_ascii_case(target));
        let targets = (0..spawns.len()).filter(|&other| is_named(&spawns[other]));
        spawns[index].entity.targets = targets.collect();
    }
}

/// Makes the triggers of the doors that nothing else opens. Such a door also opens when shot.
pub fn door_triggers(spawns: &mut [Spawn]) -> Vec<(MapEntity, Body)> {
    let mut triggers = Vec::new();
    for door in 0..spawns.len() {
        let Spawn { source, entity, .. } = &spawns[door];
        let opens_by_itself = source.class() == "func_door"
            && source.get("targetname").is_none()
            && !Keys(source).is_set("health");
        let team = match &entity.kind {
            Kind::Mover(mover) if opens_by_itself && mover.leader == door => mover.team.clone(),
            _ => continue,
        };
        let mut bounds = spawns[door].linked_bounds();
        for part in team {
            bounds = bounds.union(spawns[part].linked_bounds());
            if let Kind::Mover(mover) = &mut spawns[part].entity.kind {
                mover.shootable = true;
            }
        }
        let depth = Vec3::AXES[(bounds.max - bounds.min).min_position()] * DOOR_TRIGGER_DEPTH;
        let shape = Bounds::new(bounds.min - depth, bounds.max + depth);
        let entity = MapEntity {
            kind: Kind::DoorTrigger { door },
            origin: Vec3::ZERO,
            angles: Vec3::ZERO,
            targets: Vec::new(),
        };
        let body = Body::new(Vec3::ZERO, shape, None, Contents::TRIGGER);
        triggers.push((entity, body));
    }
    triggers
}

//! Ties spawned things together: teams of movers, targets, and the triggers of doors.

use glam::Vec3;

use super::keys::Keys;
use super::spawn::Draft;
use super::{Kind, Thing};
use crate::quake3::bodies::Body;
use crate::{Bounds, Contents};

/// How far a door's own trigger reaches out on both of its sides.
const DOOR_TRIGGER_DEPTH: f32 = 120.0;

/// Numbers the movers, and puts each under the first that has the same `team`.
pub fn form_teams(drafts: &mut [Draft]) {
    let is_mover = |draft: &Draft| matches!(draft.thing.kind, Kind::Mover(_));
    let mut number = 0;
    for index in 0..drafts.len() {
        let (earlier, [draft, ..]) = drafts.split_at_mut(index) else {
            continue;
        };
        let Kind::Mover(mover) = &mut draft.thing.kind else {
            continue;
        };
        number += 1;
        mover.number = number;
        let Some(team) = draft.entity.get("team") else {
            continue;
        };
        let in_team =
            |other: &&mut Draft| is_mover(other) && other.entity.get("team") == Some(team);
        if let Some(first) = earlier.iter_mut().find(in_team)
            && let Kind::Mover(leader) = &mut first.thing.kind
        {
            mover.leader = leader.leader;
            leader.team.insert(1, index);
            // A name passes to the leader. Were each part used, the second would reverse the first.
            first.name = draft.name.take().or(first.name);
        }
    }
}

pub fn find_targets(drafts: &mut [Draft]) {
    for index in 0..drafts.len() {
        let Some(target) = drafts[index].entity.get("target") else {
            continue;
        };
        let is_named = |draft: &Draft| draft.name.is_some_and(|it| it.eq_ignore_ascii_case(target));
        let targets = (0..drafts.len()).filter(|&other| is_named(&drafts[other]));
        drafts[index].thing.targets = targets.collect();
    }
}

/// Makes the triggers of the doors that nothing else opens. Such a door also opens when shot.
pub fn door_triggers(drafts: &mut [Draft]) -> Vec<(Thing, Body)> {
    let mut triggers = Vec::new();
    for door in 0..drafts.len() {
        let Draft { entity, thing, .. } = &drafts[door];
        let opens_by_itself = entity.class() == "func_door"
            && entity.get("targetname").is_none()
            && !Keys(entity).is_set("health");
        let team = match &thing.kind {
            Kind::Mover(mover) if opens_by_itself && mover.leader == door => mover.team.clone(),
            _ => continue,
        };
        let mut bounds = drafts[door].linked_bounds();
        for part in team {
            bounds = bounds.union(drafts[part].linked_bounds());
            if let Kind::Mover(mover) = &mut drafts[part].thing.kind {
                mover.shootable = true;
            }
        }
        let depth = Vec3::AXES[(bounds.max - bounds.min).min_position()] * DOOR_TRIGGER_DEPTH;
        let shape = Bounds::new(bounds.min - depth, bounds.max + depth);
        let thing = Thing {
            kind: Kind::DoorTrigger { door },
            origin: Vec3::ZERO,
            angles: Vec3::ZERO,
            targets: Vec::new(),
        };
        triggers.push((thing, Body::new(Vec3::ZERO, shape, None, Contents::TRIGGER)));
    }
    triggers
}

//! Jump pads and pushes.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::kind::Kind;
use super::links;
use super::spawn::{Spawn, Spawner};
use crate::math::flat;
use crate::quake3::game::Game;
use crate::quake3::math::unit_and_length;
use crate::quake3::{Quake3, Settings};
use crate::{Error, Hooks, Rules};

/// If an entity is a pad or a push, works out the velocity that throws a player to its target.
/// One that has no way up is removed.
pub(super) fn aim(spawns: &mut [Spawn], entity: usize, spawner: &mut Spawner) -> Result<(), Error> {
    let spawn = &spawns[entity];
    let from = match spawn.entity.kind {
        Kind::JumpPad { .. } | Kind::VelocityPad(_) => spawn.linked_bounds().centre(),
        Kind::TargetPush { .. } if spawn.keys.0.get("target").is_some() => spawn.entity.origin,
        _ => return Ok(()),
    };
    let apex = spawner.random.pick(&spawn.entity.targets);
    let throw = apex.map(|apex| throw(spawns[apex].entity.origin - from, spawner.settings));
    let spawn = &mut spawns[entity];
    match (throw, &mut spawn.entity.kind) {
        (Some(throw), Kind::VelocityPad(pad)) if pad.can_throw(throw) => pad.throw = throw,
        (Some(throw), Kind::JumpPad { velocity } | Kind::TargetPush { velocity })
            if throw.is_finite() =>
        {
            *velocity = throw;
        }
        (_, Kind::JumpPad { .. } | Kind::TargetPush { .. }) if spawner.is_strict() => {
            let (index, class) = (spawn.index, spawn.keys.0.class());
            let reason = format!("{class} needs a target above its centre, and gravity");
            return Err(Error::Entity { index, reason });
        }
        _ => links::remove(spawns, entity),
    }
    Ok(())
}

/// The velocity of the flight whose highest point is `apex` away.
fn throw(apex: Vec3, settings: &Settings) -> Vec3 {
    let time = (apex.z / (0.5 * settings.gravity)).sqrt();
    let (direction, distance) = unit_and_length(flat(apex), settings.defrag);
    (direction * (distance / time)).with_z(time * settings.gravity)
}

/// The last pad that acted on a player. It is forgotten after a turn in which none did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastPad {
    entity: Option<u16>,
    acted_this_turn: bool,
}

impl LastPad {
    pub(super) fn end_turn(&mut self) {
        if !std::mem::take(&mut self.acted_this_turn) {
            self.entity = None;
        }
    }
}

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    pub(super) fn touch_pad(&mut self, entity: usize, who: usize) {
        if !self.can_be_pushed(who) {
            return;
        }
        let client = &mut self.state.clients[who];
        let is_new = client.last_pad.entity.replace(entity as u16) != Some(entity as u16);
        client.last_pad.acted_this_turn = true;
        let velocity = match self.layout.kind(entity) {
            &Kind::JumpPad { velocity } => velocity,
            Kind::VelocityPad(pad) => pad.apply(client.player.velocity, is_new),
            _ => return,
        };
        self.throw_player(who, velocity);
    }

    pub(super) fn can_be_pushed(&self, who: usize) -> bool {
        let player = &self.state.clients[who].player;
        !player.is_dead() && player.flight_until == 0
    }
}

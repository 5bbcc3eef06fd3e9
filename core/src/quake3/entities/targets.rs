//! What entities do when they are used as a target.

use super::kind::Kind;
use super::{Activator, Delay};
use crate::quake3::Quake3;
use crate::quake3::damage::DamageInfo;
use crate::quake3::game::Game;
use crate::stage::Cause;
use crate::{Error, Hooks, Rules};

/// Bounds on chains of targets, which can loop and branch. The original crashes on a loop.
const MAX_CHAIN_DEPTH: usize = 64;
const MAX_USES: usize = 16384;

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Uses every target of an entity. `depth` counts the uses that led here.
    pub fn fire_targets(&mut self, entity: usize, activator: Activator, depth: usize) {
        let targets = &self.layout.entities[entity].targets;
        if targets.is_empty() || (self.settings.defrag && self.fires_again(entity, activator)) {
            return;
        }
        for &target in targets.iter().filter(|&&target| target != entity) {
            self.use_entity(target, activator, depth + 1);
        }
    }

    /// Counts one more link in a chain of targets, and returns whether it is within bounds.
    pub(super) fn check_chain_limit(&mut self, depth: usize) -> bool {
        self.uses += 1;
        let (what, most) = match depth > MAX_CHAIN_DEPTH {
            true => ("targets that fire each other in a row", MAX_CHAIN_DEPTH),
            false if self.uses > MAX_USES => ("targets fired in one tick", MAX_USES),
            false => return true,
        };
        self.uses = self.uses.max(MAX_USES);
        self.fail(Error::Limit { what, most });
        false
    }

    pub(super) fn use_entity(&mut self, entity: usize, activator: Activator, depth: usize) {
        if self.entity(entity).is_none() || !self.check_chain_limit(depth) {
            return;
        }
        match self.layout.kind(entity) {
            Kind::Hurt(hurt) if hurt.toggles => self.toggle(entity),
            Kind::Multiple(trigger) => self.fire_multiple(entity, trigger, activator, depth),
            Kind::Mover(_) => self.use_door(entity, activator),
            Kind::Item(_) => self.use_item(entity, activator),
            Kind::Shooter(shooter) => self.use_shooter(entity, shooter, activator),
            Kind::MultiManager(manager) => self.use_manager(entity, manager, activator, depth),
            &Kind::Timer(period) => self.use_timer(entity, period, activator, depth),
            &Kind::Relay { teams_only, .. } if teams_only && activator.is_some() => {}
            &Kind::Relay { picks_one, .. } => match picks_one {
                true => self.use_one(&self.layout.entities[entity].targets, activator, depth),
                false => self.fire_targets(entity, activator, depth),
            },
            &Kind::Delay(delay) => {
                self.set_activator(entity, activator);
                self.schedule_delay(entity, delay);
            }
            _ => {
                if let Some(who) = activator {
                    self.use_on_player(entity, who, depth);
                }
            }
        }
    }

    /// Uses a target that acts on the player who set it off.
    fn use_on_player(&mut self, entity: usize, who: usize, depth: usize) {
        let can_be_pushed = self.can_be_pushed(who);
        let client = &mut self.state.clients[who];
        let (player, run) = (&mut client.player, &mut client.run);
        match self.layout.kind(entity) {
            &Kind::TargetPush { velocity } if can_be_pushed => self.throw_player(who, velocity),
            &Kind::TargetTeleporter { keeps_speed } => self.teleport(entity, who, keeps_speed),
            Kind::Kill => self.hurt(who, &mut DamageInfo::fatal(Cause::Trigger)),
            Kind::RemovePowerups => player.lose_powerups(),
            Kind::Give => self.give_items(entity, who, depth),

            Kind::StartTimer => run.cross_start(),
            &Kind::Checkpoint { number } => run.cross_checkpoint(number),
            Kind::StopTimer => run.cross_finish(),
            &Kind::Score { points } => run.score = run.score.saturating_add(points),
            Kind::FragsFilter(filter) => self.use_filter(entity, filter, who, depth),
            Kind::Init(init) => {
                init.apply(player);
                self.fire_targets(entity, Some(who), depth);
            }
            Kind::Speed(change) => {
                let velocity = change.apply(player.velocity);
                self.throw_player(who, velocity);
            }
            _ => {}
        }
    }

    /// Uses one of some entities, chosen at random.
    pub(super) fn use_one(&mut self, choices: &[usize], activator: Activator, depth: usize) {
        if let Some(target) = self.state.random.pick(choices) {
            self.use_entity(target, activator, depth + 1);
        }
    }

    fn toggle(&mut self, entity: usize) {
        let body = self.layout.body_of(entity);
        match self.state.bodies[body].is_linked() {
            true => self.state.bodies[body].unlink(),
            false => self.state.bodies.link(body),
        }
    }

    /// Stops a timer that runs, and starts one that does not.
    fn use_timer(&mut self, entity: usize, period: Delay, activator: Activator, depth: usize) {
        self.set_activator(entity, activator);
        match self.entity(entity).and_then(|state| state.due) {
            Some(_) => self.set_due(entity, None),
            None => self.fire_timer(entity, period, depth),
        }
    }

    pub(super) fn fire_timer(&mut self, entity: usize, period: Delay, depth: usize) {
        let activator = self.entity(entity).and_then(|state| state.activator());
        self.fire_targets(entity, activator, depth);
        self.schedule_delay(entity, period);
    }
}

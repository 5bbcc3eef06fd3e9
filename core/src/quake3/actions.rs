//! Teleports and throws, which a map or a hook can ask for, and the hooks' other actions.

use glam::{Vec3, vec3};

use super::Quake3;
use super::damage::{Blast, DamageInfo};
use super::game::Game;
use super::movement::Move;
use super::space::QueryCache;
use crate::stage::{Cause, FrameEnd, Happening, NO_ENTITY, Stage, StageSet, Teleport, Throw};
use crate::{Action, Event, EventKind, Hooks, Rules, Weapon};

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Carries out what hooks have asked for, and whatever they ask for meanwhile.
    #[inline(always)]
    pub fn run_actions(&mut self) {
        if self.hooks.stages() != StageSet::NONE {
            while let Some((who, action)) = self.log.take_action() {
                self.carry_out(who, action);
            }
        }
    }

    /// Tells the hooks that the frame is over, and then of each of its events.
    #[inline(always)]
    pub fn run_last_stages(&mut self) {
        if self.hooks.stages().contains(Stage::FrameEnd) {
            for who in 0..self.state.clients.len() {
                let msec = self.msec;
                self.context(who).stage(FrameEnd { msec });
            }
            self.run_actions();
        }
        if self.hooks.stages().contains(Stage::Happening) {
            while let Some(event) = self.log.next_to_tell() {
                self.context(event.player.into())
                    .stage(Happening::from(event));
                self.run_actions();
            }
            if let Err(limit) = self.log.check_all_told() {
                self.fail(limit);
            }
        }
    }

    #[inline(never)]
    fn carry_out(&mut self, who: usize, action: Action) {
        let player = *self.player(who);
        match action {
            Action::Damage(amount) => self.hurt(who, &mut DamageInfo::new(Cause::Mod, amount)),
            Action::Explode {
                centre,
                damage,
                radius,
            } => {
                // After a move, the body is still where the player was before it.
                self.state.link_player_truncated(who);
                let (attacker, weapon) = (Some(who), Weapon::None);
                self.detonate(
                    who,
                    &Blast {
                        attacker,
                        weapon,
                        centre,
                        damage,
                        radius,
                    },
                    None,
                );
            }
            Action::Fire {
                weapon,
                from,
                direction,
            } => self.fire_for_mod(who, weapon, from, direction),
            Action::Hull {
                standing,
                ducked_top,
            } => {
                self.player(who).set_hull(standing, ducked_top);
                self.caches[who] = QueryCache::default();
                self.state.link_player(who);
            }
            _ if player.is_dead() => {}
            Action::Jump => self.context(who).jump(&mut Move::default()),
            Action::Teleport {
                destination,
                launch,
                view,
            } => {
                let angles = view.map(|[pitch, yaw]| vec3(pitch, yaw, 0.0));
                self.send_player(who, NO_ENTITY, (destination, launch), angles);
            }
            Action::Throw(velocity) => self.throw_player(who, velocity),
            Action::Push(change) => self.throw_player(who, player.velocity + change),
        }
    }

    /// Teleports a player to an origin and a velocity. Without `angles` the view stays as it is,
    /// unless a hook turns it.
    pub fn send_player(
        &mut self,
        who: usize,
        entity: i32,
        (destination, launch): (Vec3, Vec3),
        angles: Option<Vec3>,
    ) {
        let mut context = self.context(who);
        let offered = angles.unwrap_or(context.player.view().into());
        let Some(trip) = context.stage(Teleport {
            destination,
            launch,
            pitch: offered.x,
            yaw: offered.y,
            base_velocity: Vec3::ZERO,
            entity,
        }) else {
            return;
        };
        let player = &mut *context.player;
        (player.origin, player.velocity) = (trip.destination, trip.launch);
        if context.settings.teleport_ms > 0 {
            (player.timer_ms, player.knockback_flag) = (context.settings.teleport_ms, true);
        }
        let view = vec3(trip.pitch, trip.yaw, offered.z);
        if angles.is_some() || view != offered {
            player.face(view, &context.command);
        }
        context.emit(Event::new(EventKind::Teleport).with_vector(trip.destination));
        self.touching = None;
        // There is a flash at each end.
        self.spawn_effect();
        self.spawn_effect();
        self.telefrag(who);
    }

    /// Sets a player's velocity. It is not rounded, and nothing else changes.
    pub fn throw_player(&mut self, who: usize, launch: Vec3) {
        if launch.is_finite()
            && let Some(Throw { launch }) = self.context(who).stage(Throw { launch })
        {
            self.player(who).velocity = launch;
            self.emit(who, Event::new(EventKind::JumpPad).with_vector(launch));
        }
    }
}

//! What things do when a player touches them, and when they are used as a target.

use glam::Vec3;

use super::{Delay, Kind};
use crate::quake3::bodies::Found;
use crate::quake3::damage::Blow;
use crate::quake3::game::Game;
use crate::quake3::{Axes, Quake3};
use crate::stage::{Cause, Teleport};
use crate::{Bounds, Contents, Error, Event, EventKind, Hooks, Rules};

/// Triggers are looked for this far from a player's origin.
const TRIGGER_RANGE: Vec3 = Vec3::new(40.0, 40.0, 52.0);
/// A trigger that fires only once is removed this long afterwards, in seconds.
const REMOVAL_S: f32 = 0.1;
/// Bounds on chains of targets, which can loop and branch. The original crashes on a loop.
const DEEPEST_CHAIN: usize = 64;
const MOST_USES: usize = 16384;

impl<R: Rules<Quake3>, H: Hooks + ?Sized> Game<'_, R, H> {
    /// Touches the triggers where the player is now, so a fast one can skip a thin trigger.
    /// A teleport on the way changes neither the candidates nor the box.
    pub fn touch_triggers(&mut self, who: usize) {
        let (layout, player) = (self.layout, self.player(who));
        let hull = player.shape().shifted(player.origin);
        let near = Bounds::new(-TRIGGER_RANGE, TRIGGER_RANGE).shifted(player.origin);
        let mut found = Found::new();
        self.state.bodies.search(&layout.triggers, near, &mut found);
        for body in found.iter().copied().map(usize::from) {
            let is_armed = self.state.bodies[body].contents.contains(Contents::TRIGGER);
            let Some(thing) = layout.thing_of(body).filter(|_| is_armed) else {
                continue;
            };
            match &layout.things[thing].kind {
                Kind::Item(item) if self.reaches_item(who, body) => self.offer(thing, item, who, 0),
                Kind::Item(_) => {}
                _ if self.space(who).touches(hull, body) => self.touch(thing, who),
                _ => {}
            }
        }
    }

    /// Presses a button that a player has run into or stands on.
    pub fn bump(&mut self, who: usize, body: usize) {
        if let Some(thing) = self.layout.thing_of(body) {
            self.touch(thing, who);
        }
    }

    fn touch(&mut self, thing: usize, who: usize) {
        match self.layout.things[thing].kind {
            Kind::JumpPad { velocity } => self.push(who, velocity),
            Kind::Teleporter if !self.player(who).is_dead() => self.teleport(who, thing),
            Kind::Hurt {
                damage,
                pause_ms,
                unstoppable,
            } => {
                let blow = Blow::new(Cause::Trigger, damage);
                self.sting(
                    thing,
                    who,
                    Blow {
                        unstoppable,
                        ..blow
                    },
                    pause_ms,
                );
            }
            Kind::Multiple { pause } => self.trip(thing, pause, Some(who), 0),
            Kind::DoorTrigger { door } => self.approach_door(door, who),
            Kind::Mover(ref mover) if mover.opens_on_touch => self.open_if_closed(thing, Some(who)),
            _ => {}
        }
    }

    /// Uses every target of a thing. `depth` counts the uses that led here.
    pub(super) fn fire_targets(&mut self, thing: usize, activator: Option<usize>, depth: usize) {
        for &target in &self.layout.things[thing].targets {
            if target != thing {
                self.use_thing(target, activator, depth + 1);
            }
        }
    }

    /// Counts one more link in a chain of targets, and returns whether it is within bounds.
    pub(super) fn may_go_on(&mut self, depth: usize) -> bool {
        self.uses += 1;
        let (what, most) = match depth > DEEPEST_CHAIN {
            true => ("targets that fire each other in a row", DEEPEST_CHAIN),
            false if self.uses > MOST_USES => ("targets fired in one tick", MOST_USES),
            false => return true,
        };
        self.uses = self.uses.max(MOST_USES);
        self.fail(Error::Limit { what, most });
        false
    }

    fn use_thing(&mut self, thing: usize, activator: Option<usize>, depth: usize) {
        if self.thing(thing).is_none() || !self.may_go_on(depth) {
            return;
        }
        let (body, spec) = (self.layout.body_of(thing), &self.layout.things[thing]);
        match (&spec.kind, activator) {
            (Kind::Hurt { .. }, _) => match self.state.bodies[body].is_linked() {
                true => self.state.bodies[body].unlink(),
                false => self.state.bodies.link(body),
            },
            (&Kind::Multiple { pause }, _) => self.trip(thing, pause, activator, depth),
            (Kind::Mover(_), _) => self.use_mover(thing, activator),
            (Kind::Item(_), _) => self.show_item(thing),
            (Kind::Relay { picks_one: false }, _) => self.fire_targets(thing, activator, depth),
            (Kind::Relay { picks_one: true }, _) => {
                if let Some(target) = self.state.random.pick(&spec.targets) {
                    self.use_thing(target, activator, depth + 1);
                }
            }
            (&Kind::Delay(delay), _) => {
                self.change_thing(thing, |state| state.activator = activator);
                self.schedule_delay(thing, delay);
            }
            (&Kind::TargetPush { velocity }, Some(who)) => self.push(who, velocity),
            (Kind::TargetTeleporter, Some(who)) => self.teleport(who, thing),
            (Kind::Kill, Some(who)) => self.hurt(who, &mut Blow::fatal(Cause::Trigger)),
            (Kind::RemovePowerups, Some(who)) => self.player(who).lose_powerups(),
            (Kind::Give, Some(who)) => self.give_items(&spec.targets, who, depth),
            _ => {}
        }
    }

    /// Fires a `trigger_multiple`, unless it is still waiting after the last time.
    fn trip(&mut self, thing: usize, pause: Option<Delay>, activator: Option<usize>, depth: usize) {
        if self.thing(thing).is_none_or(|state| state.due.is_some()) {
            return;
        }
        self.fire_targets(thing, activator, depth);
        match pause {
            Some(delay) => self.schedule_delay(thing, delay),
            None => self.schedule(thing, REMOVAL_S),
        }
    }

    /// Deals the blow of a `trigger_hurt`, whose pause is shared by all players.
    fn sting(&mut self, thing: usize, who: usize, mut blow: Blow, pause_ms: i32) {
        let now = self.now();
        if self.thing(thing).is_some_and(|it| it.quiet_until <= now) {
            self.change_thing(thing, |state| state.quiet_until = now + pause_ms);
            self.hurt(who, &mut blow);
        }
    }

    fn push(&mut self, who: usize, velocity: Vec3) {
        let player = self.player(who);
        if !player.is_dead() && player.flight_until == 0 {
            player.velocity = velocity;
            self.emit(who, Event::new(EventKind::JumpPad).with_vector(velocity));
        }
    }

    /// Sends a player to one of a thing's targets.
    fn teleport(&mut self, who: usize, thing: usize) {
        let things = &self.layout.things;
        let Some(exit) = self.state.random.pick(&things[thing].targets) else {
            return;
        };
        let (origin, angles) = (things[exit].origin, things[exit].angles);
        let mut pawn = self.pawn(who);
        let Some(trip) = pawn.stage(Teleport {
            destination: origin.with_z(origin.z + 1.0),
            launch: Axes::new(angles.x, angles.y, angles.z).forward * pawn.settings.teleport_speed,
        }) else {
            return;
        };
        let player = &mut *pawn.player;
        (player.origin, player.velocity) = (trip.destination, trip.launch);
        if pawn.settings.teleport_ms > 0 {
            (player.timer_ms, player.knockback_flag) = (pawn.settings.teleport_ms, true);
        }
        player.face(angles, &pawn.command);
        pawn.emit(Event::new(EventKind::Teleport).with_vector(trip.destination));
        // There is a flash at each end.
        self.show_effect();
        self.show_effect();
        self.telefrag(who);
    }
}

//! Doors, buttons and platforms: the movers that go between two ends when they are used.

use glam::{Vec3, vec3};

use super::Activator;
use super::keys::Keys;
use super::kind::Kind;
use super::movers::{Motion, Mover, Phase};
use super::path::Segment;
use super::spawn::Spawn;
use crate::quake3::Quake3;
use crate::quake3::damage::DamageInfo;
use crate::quake3::game::Game;
use crate::stage::Cause;
use crate::stage::Use;
use crate::{Bounds, EventKind, Hooks, Label, Rules};

/// How long a closed mover takes to react.
const REACTION_MS: i32 = 50;
/// What a door or platform deals to a player who blocks it, unless `dmg` says otherwise.
const BLOCKED_DAMAGE: i32 = 2;
/// How far a door's own trigger reaches out on both of its sides.
const DOOR_TRIGGER_DEPTH: f32 = 120.0;
/// How far a platform's own trigger stays in from its edges, and how far it reaches above it.
const PLATFORM_TRIGGER_INSET: f32 = 33.0;
const PLATFORM_TRIGGER_HEIGHT: f32 = 8.0;
/// How long a platform stays up, whatever its `wait`.
const PLATFORM_WAIT_MS: i32 = 1000;

// The bits of `spawnflags`.
const STARTS_OPEN: i32 = 1;
const CRUSHES: i32 = 4;

/// A class's values for the keys that are left out.
struct Defaults {
    speed: f32,
    wait_s: f32,
    lip: f32,
}

const BUTTON: Defaults = Defaults {
    speed: 40.0,
    wait_s: 1.0,
    lip: 4.0,
};
const DOOR: Defaults = Defaults {
    speed: 400.0,
    wait_s: 2.0,
    lip: 8.0,
};
const PLATFORM: Defaults = Defaults {
    speed: 200.0,
    wait_s: PLATFORM_WAIT_MS as f32 / 1000.0,
    lip: 8.0,
};

/// What never changes of a door, a button or a platform. A platform is closed at the bottom.
#[derive(Debug)]
pub struct Door {
    pub opening: Segment,
    role: Role,
    /// How long it stays open.
    wait_s: f32,
    /// What it deals to a player who blocks it.
    damage: i32,
    /// It does not reverse when it is blocked.
    crushes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Button { opens_on_touch: bool, target: Label },
    Door { trigger: Option<usize> },
    Platform,
}

impl Door {
    fn new(role: Role, opening: Segment, wait_s: f32, keys: Keys) -> Self {
        Self {
            opening,
            role,
            wait_s,
            damage: keys.whole("dmg").unwrap_or(BLOCKED_DAMAGE),
            crushes: keys.has_flag(CRUSHES),
        }
    }

    /// One that slides along its move direction by its own size, less the lip.
    fn sliding(role: Role, keys: Keys, bounds: Bounds, defaults: Defaults) -> Self {
        let (closed, direction) = (keys.origin(), keys.move_direction());
        let extent = direction.abs().dot(bounds.max - bounds.min);
        let open = closed + direction * (extent - keys.number("lip").unwrap_or(defaults.lip));
        let opening = Segment::new(closed, open, keys.number_or("speed", defaults.speed));
        Self::new(role, opening, keys.number_or("wait", defaults.wait_s), keys)
    }

    fn into_mover(self, entity: usize, shootable: bool) -> Mover {
        Mover {
            shootable,
            ..Mover::new(entity, self.opening.from, Motion::Door(self))
        }
    }

    pub fn acts_on_contact(&self) -> bool {
        match self.role {
            Role::Button { opens_on_touch, .. } => opens_on_touch,
            Role::Door { .. } => false,
            Role::Platform => true,
        }
    }

    /// Whether it waits for its team to be formed, as only a true door does.
    pub fn is_set_up_late(&self) -> bool {
        matches!(self.role, Role::Door { .. })
    }
}

impl Mover {
    pub(super) fn button(entity: usize, keys: Keys, bounds: Bounds) -> Self {
        let shootable = keys.is_set("health");
        let role = Role::Button {
            opens_on_touch: !shootable,
            target: Label::new(keys.0.get("target").unwrap_or_default()),
        };
        Door::sliding(role, keys, bounds, BUTTON).into_mover(entity, shootable)
    }

    pub(super) fn door(entity: usize, keys: Keys, bounds: Bounds) -> Self {
        let mut door = Door::sliding(Role::Door { trigger: None }, keys, bounds, DOOR);
        if keys.has_flag(STARTS_OPEN) {
            door.opening = door.opening.reversed();
        }
        door.into_mover(entity, keys.is_set("health"))
    }

    /// The map has a platform at the top, and it starts at the bottom.
    pub(super) fn platform(entity: usize, keys: Keys, bounds: Bounds) -> Self {
        let (top, lip) = (keys.origin(), keys.number("lip").unwrap_or(PLATFORM.lip));
        let height = keys.number("height");
        let bottom = top.with_z(top.z - height.unwrap_or((bounds.max.z - bounds.min.z) - lip));
        let rise = Segment::new(bottom, top, keys.speed(PLATFORM.speed));
        Door::new(Role::Platform, rise, PLATFORM.wait_s, keys).into_mover(entity, false)
    }
}

/// The trigger that raises a platform which has no name. It stays at the bottom.
pub(super) fn platform_trigger<'a>(spawn: &Spawn) -> Option<Spawn<'a>> {
    let Kind::Mover(mover) = &spawn.entity.kind else {
        return None;
    };
    if mover.as_door()?.role != Role::Platform || spawn.name.is_some() {
        return None;
    }
    let (shape, inset) = (spawn.body.shape, PLATFORM_TRIGGER_INSET);
    let mut low = (mover.home + shape.min) + vec3(inset, inset, 0.0);
    let mut high = (mover.home + shape.max) + vec3(-inset, -inset, PLATFORM_TRIGGER_HEIGHT);
    for axis in 0..2 {
        if high[axis] <= low[axis] {
            low[axis] = mover.home[axis] + shape.centre()[axis];
            high[axis] = low[axis] + 1.0;
        }
    }
    let platform = mover.entity;
    let kind = Kind::PlatformTrigger { platform };
    Some(Spawn::trigger(kind, Bounds::new(low, high)))
}

/// Gives a door that nothing else opens a trigger round its team, in the first free slot. Such a
/// door also opens when it is shot.
pub(super) fn add_trigger(spawns: &mut Vec<Spawn>, door: usize) {
    let Spawn { keys, entity, .. } = &spawns[door];
    let team = match &entity.kind {
        Kind::Mover(mover) if mover.leader == door && opens_by_itself(*keys) => mover.team.clone(),
        _ => return,
    };
    let is_vacant = |spawn: &Spawn| matches!(spawn.entity.kind, Kind::Vacant);
    let slot = spawns.iter().position(is_vacant).unwrap_or_else(|| {
        spawns.push(Spawn::vacant());
        spawns.len() - 1
    });
    let mut bounds = spawns[door].linked_bounds();
    for part in team {
        bounds = bounds.union(spawns[part].linked_bounds());
        if let Kind::Mover(mover) = &mut spawns[part].entity.kind {
            mover.shootable = true;
            if let (Motion::Door(leader), true) = (&mut mover.motion, part == door) {
                let trigger = Some(slot);
                leader.role = Role::Door { trigger };
            }
        }
    }
    let depth = Vec3::AXES[(bounds.max - bounds.min).min_position()] * DOOR_TRIGGER_DEPTH;
    let area = Bounds::new(bounds.min - depth, bounds.max + depth);
    spawns[slot] = Spawn::trigger(Kind::DoorTrigger { door }, area);
}

fn opens_by_itself(keys: Keys) -> bool {
    keys.0.class() == "func_door" && keys.0.get("targetname").is_none() && !keys.is_set("health")
}

impl<'a, R: Rules<Quake3>, H: Hooks + ?Sized> Game<'a, R, H> {
    /// Puts a door's trigger into the world, and brings its team into step.
    pub(super) fn set_up_door(&mut self, leader: &'a Mover, door: &Door) {
        if let Role::Door {
            trigger: Some(trigger),
        } = door.role
        {
            self.state.bodies.link(self.layout.body_of(trigger));
        }
        let phase = self.mover_state(leader).phase;
        for part in self.team_of(leader).filter(|it| it.as_door().is_some()) {
            self.place(part, phase, self.now());
        }
    }

    fn phase_of(&self, entity: usize) -> Option<Phase> {
        self.entity(entity).map(|state| state.mover.phase)
    }

    /// What damage does to a door or button, a touch to a button, and its trigger to a platform.
    pub fn open_if_closed(&mut self, entity: usize, activator: Activator) {
        let is_closed = self.phase_of(entity) == Some(Phase::Closed);
        let Some(mover) = self.layout.mover(entity).filter(|_| is_closed) else {
            return;
        };
        let role = mover.as_door().map(|door| door.role);
        if let (Some(Role::Button { target, .. }), Some(who)) = (role, activator) {
            let press = mover.event(EventKind::Button);
            self.emit(who, press.with_label(target.as_str()));
        }
        self.use_door(entity, activator);
    }

    pub(super) fn approach_door(&mut self, door: usize, who: usize) {
        if self.phase_of(door) != Some(Phase::Opening) {
            self.use_door(door, Some(who));
        }
    }

    /// A touch presses a button, and keeps a platform up.
    pub(super) fn touch_mover(&mut self, mover: &Mover, who: usize) {
        let is_open = self.phase_of(mover.entity) == Some(Phase::Open);
        match mover.as_door().map(|door| door.role) {
            Some(Role::Button { opens_on_touch, .. }) if opens_on_touch => {
                let entity = self.layout.entities[mover.entity].source;
                let is_closed = self.phase_of(mover.entity) == Some(Phase::Closed);
                if is_closed && self.context(who).stage(Use { entity }).is_some() {
                    self.open_if_closed(mover.entity, Some(who));
                }
            }
            Some(Role::Platform) if is_open && !self.player(who).is_dead() => {
                let due = (mover.leader == mover.entity).then_some(self.now() + PLATFORM_WAIT_MS);
                self.set_due(mover.entity, due);
            }
            _ => {}
        }
    }

    /// Opens a team that is closed, keeps one that is open so, and reverses one that travels.
    pub(super) fn use_door(&mut self, part: usize, activator: Activator) {
        let (layout, now) = (self.layout, self.now());
        let leader = layout.mover(part).and_then(|it| layout.mover(it.leader));
        let Some((leader, door)) = leader.and_then(|it| Some((it, it.as_door()?))) else {
            return;
        };
        self.set_activator(leader.entity, activator);
        let (state, length_ms) = (self.mover_state(leader), door.opening.length_ms);
        // The start time that puts the opposite travel at the present position.
        let covered_ms = now.saturating_sub(state.since).min(length_ms);
        let reversed_since = now.saturating_sub(length_ms.saturating_sub(covered_ms));
        match state.phase {
            Phase::Open => self.schedule(leader.entity, door.wait_s),
            Phase::Opening => self.send_team(leader, Phase::Closing, reversed_since),
            Phase::Closing => self.send_team(leader, Phase::Opening, reversed_since),
            _ => self.send_team(leader, Phase::Opening, now + REACTION_MS),
        }
    }

    pub(super) fn send_team(&mut self, leader: &'a Mover, phase: Phase, since: i32) {
        let activator = self.entity(leader.entity).and_then(|it| it.activator());
        for part in self.team_of(leader).filter(|it| it.as_door().is_some()) {
            self.set_off(part, phase, since, activator);
        }
    }

    pub(super) fn finish_opening(&mut self, mover: &Mover, door: &Door) {
        self.place(mover, Phase::Open, self.now());
        if mover.leader == mover.entity {
            self.schedule(mover.entity, door.wait_s);
        }
        let activator = self.entity(mover.entity).and_then(|it| it.activator());
        self.fire_targets(mover.entity, activator, 0);
    }

    /// A door or platform destroys an item that blocks it, and hurts a player. A button stalls.
    pub(super) fn react_to_blocker(&mut self, leader: &Mover, door: &Door, body: usize) {
        if matches!(door.role, Role::Button { .. }) {
            return;
        }
        if let Some(item) = self.layout.entity_of(body) {
            self.spawn_effect();
            return self.remove_entity(item);
        }
        if door.damage != 0 {
            self.hurt(body, &mut DamageInfo::new(Cause::Crush, door.damage));
        }
        if !door.crushes {
            self.use_door(leader.entity, Some(body));
        }
    }
}

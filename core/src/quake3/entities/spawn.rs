//! Spawns a map's entities, in the state that they have once the level's first 300 ms are over.

use glam::Vec3;

use super::items::{self, Item, Loot};
use super::keys::Keys;
use super::movers::Mover;
use super::{Delay, EntityState, Kind, Layout, MapEntity, teams};
use crate::math::flat;
use crate::quake3::bodies::{Bodies, Body};
use crate::quake3::math::{Random, unit_and_length};
use crate::quake3::slots::{Slot, Slots};
use crate::quake3::space::Space;
use crate::quake3::{MAX_ENTITIES, Settings};
use crate::{Bounds, Contents, Entity, Error, Model, World};

/// The classes that have a model, that act as a target, and that only mark a place.
const BRUSH_CLASSES: [&str; 7] = [
    "func_button",
    "func_door",
    "func_static",
    "trigger_hurt",
    "trigger_multiple",
    "trigger_push",
    "trigger_teleport",
];
const TARGET_CLASSES: [&str; 7] = [
    "target_delay",
    "target_give",
    "target_kill",
    "target_push",
    "target_relay",
    "target_remove_powerups",
    "target_teleporter",
];
const MARKER_CLASSES: [&str; 3] = ["info_notnull", "misc_teleporter_dest", "target_position"];
/// The classes that are for the map compiler. The game removes them, so nothing can aim at one.
const COMPILER_CLASSES: [&str; 4] = ["func_group", "info_null", "light", "misc_model"];

// The bits of `spawnflags`.
const TEAMS_ONLY: i32 = 1 | 2;
const SPECTATORS_ONLY: i32 = 1;
const STARTS_OFF: i32 = 1;
const SUSPENDED: i32 = 1;
const PICKS_ONE: i32 = 4;
const UNSTOPPABLE: i32 = 8;
const SLOW: i32 = 16;

const ITEM_RADIUS: f32 = 15.0;
const ITEM_DROP: f32 = 4096.0;
/// When a map's powerups first appear.
const FIRST_POWERUP: Delay = Delay {
    wait: 45.0,
    random: 15.0,
};

/// The slots for projectiles and effects. Held plasma that hits nothing needs 150 with haste.
const SPARE_SLOTS: usize = 2048;
const SPARE_SLOTS_PER_PLAYER: usize = 192;

/// The classes of entity that the server spawns. A map's others only mark a place.
pub fn entity_classes() -> impl Iterator<Item = &'static str> {
    let classes = BRUSH_CLASSES.into_iter().chain(TARGET_CLASSES);
    let items = items::CLASSES.iter().map(|item| item.0);
    classes.chain(MARKER_CLASSES).chain(items)
}

/// Whether entities were listed by hand, and are no compiled map's.
pub fn is_hand_listed(sources: &[Entity]) -> bool {
    sources.first().is_some_and(|it| it.class() != "worldspawn")
}

/// The gravity that a compiled map asks for.
pub fn map_gravity(sources: &[Entity]) -> Option<f32> {
    let world = sources.first().filter(|_| !is_hand_listed(sources))?;
    Keys(world).number("gravity").filter(|it| it.is_finite())
}

/// An entity while the level is being set up.
pub struct Spawn<'a> {
    pub source: &'a Entity,
    /// The entity's place in its list.
    index: usize,
    /// What others target it by.
    pub name: Option<&'a str>,
    pub entity: MapEntity,
    body: Body,
    is_removed: bool,
}

impl Spawn<'_> {
    pub fn linked_bounds(&self) -> Bounds {
        self.body.shape.shifted(self.body.origin).widened(1.0)
    }
}

struct Spawner<'a> {
    world: &'a mut dyn World,
    settings: &'a Settings,
    random: &'a mut Random,
    /// The entities were listed by hand, so one that cannot work is an error, not just left out.
    is_strict: bool,
}

/// Spawns the entities round players who start at `spawn_points` and are not linked yet.
pub fn populate(
    world: &mut dyn World,
    sources: &[Entity],
    spawn_points: Vec<Vec3>,
    settings: &Settings,
    random: &mut Random,
) -> Result<(Layout, Bodies, Slots), Error> {
    let mut spawner = Spawner {
        world,
        settings,
        random,
        is_strict: is_hand_listed(sources),
    };
    let mut spawns = spawner.prepare_all(sources)?;
    teams::form_teams(&mut spawns);
    teams::find_targets(&mut spawns);
    spawner.aim_pushes(&mut spawns)?;
    let door_triggers = teams::door_triggers(&mut spawns);

    let players = spawn_points.len();
    let spawned: Vec<_> = spawns.iter().map(|it| (it.source, it.is_removed)).collect();
    let parts = spawns.into_iter().map(|spawn| (spawn.entity, spawn.body));
    let (entities, bodies): (Vec<_>, Vec<_>) = parts.chain(door_triggers).unzip();
    check_count(entities.len())?;
    let bodies = [vec![Body::default(); players], bodies].concat();
    let layout = index(entities, spawn_points, &bodies);
    let mut bodies = Bodies::new(bodies, spawner.world.model_bounds(Model::WORLD));
    let spare = SPARE_SLOTS + SPARE_SLOTS_PER_PLAYER * players;
    let mut slots = Slots::new(layout.entities.len(), spare);

    for (entity, &(source, is_removed)) in spawned.iter().enumerate() {
        match is_removed {
            true => slots[entity] = Slot::freed(0),
            false => link(&layout, entity, Keys(source), &mut bodies),
        }
    }
    (spawned.len()..layout.entities.len()).for_each(|entity| bodies.link(layout.body_of(entity)));
    for (entity, &(source, _)) in spawned.iter().enumerate() {
        if let Kind::Item(item) = &layout.entities[entity].kind {
            let body = layout.body_of(entity);
            slots[entity] = spawner.drop_item(item, Keys(source), body, &layout, &mut bodies);
        }
    }
    slots.finish_frame(0);
    Ok((layout, bodies, slots))
}

fn check_count(entities: usize) -> Result<(), Error> {
    let (what, most) = ("entities", MAX_ENTITIES);
    let limit = Error::Limit { what, most };
    (entities <= most).then_some(()).ok_or(limit)
}

fn index(entities: Vec<MapEntity>, spawn_points: Vec<Vec3>, bodies: &[Body]) -> Layout {
    let players = spawn_points.len();
    let ids = |wanted: &dyn Fn(usize, &Body) -> bool| {
        let bodies = bodies.iter().enumerate();
        (bodies.filter_map(|(id, body)| wanted(id, body).then_some(id as u16))).collect()
    };
    Layout {
        players,
        spawn_points,
        entities,
        solids: ids(&|id, body| id < players || body.contents.contains(Contents::SOLID)),
        triggers: ids(&|_, body| body.contents.contains(Contents::TRIGGER)),
        models: ids(&|_, body| body.model.is_some()),
    }
}

/// Puts an entity that has a model into the world.
fn link(layout: &Layout, entity: usize, keys: Keys, bodies: &mut Bodies) {
    let body = layout.body_of(entity);
    match layout.entities[entity].kind {
        Kind::Hurt { .. } if keys.has_flag(STARTS_OFF) => {}
        Kind::Wall => bodies.link_at(body, Vec3::ZERO),
        _ if bodies[body].model.is_some() => bodies.link(body),
        _ => {}
    }
}

impl Spawner<'_> {
    fn prepare_all<'a>(&mut self, sources: &'a [Entity]) -> Result<Vec<Spawn<'a>>, Error> {
        let mut spawns = Vec::new();
        for (index, source) in sources.iter().enumerate() {
            if self.is_dropped(Keys(source)) {
                continue;
            }
            match self.prepare(source, index, spawns.len()) {
                Ok(spawn) => spawns.push(spawn),
                Err(reason) if self.is_strict => return Err(Error::Entity { index, reason }),
                Err(_) => {}
            }
            check_count(spawns.len())?;
        }
        Ok(spawns)
    }

    /// Whether an entity is for another game, or for other physics.
    fn is_dropped(&self, keys: Keys) -> bool {
        let other_physics = match self.settings.cpm_entities {
            true => keys.is_set("notcpm"),
            false => keys.is_set("notvq3"),
        };
        keys.is_set("notq3a")
            || keys.is_set("notfree")
            || keys.0.get("gametype").is_some_and(|it| !it.contains("ffa"))
            || (self.settings.defrag && other_physics)
    }

    fn prepare<'a>(
        &self,
        source: &'a Entity,
        index: usize,
        entity: usize,
    ) -> Result<Spawn<'a>, String> {
        let (keys, class, name) = (Keys(source), source.class(), source.get("targetname"));
        let (origin, angles) = (keys.origin(), keys.angles());
        if !(origin.is_finite() && angles.is_finite()) {
            return Err(format!("{class} has an origin or angle that is too large"));
        }
        let marks_a_place = !self.is_strict && name.is_some() && !COMPILER_CLASSES.contains(&class);
        if !marks_a_place && entity_classes().all(|known| known != class) {
            return Err(format!("there is no entity class `{class}`"));
        }
        let mut body = Body::new(origin, Bounds::POINT, None, Contents::empty());
        if BRUSH_CLASSES.contains(&class) {
            body.model = source.model().filter(|&model| model != Model::WORLD);
            let bounds = body.model.and_then(|model| self.world.model_bounds(model));
            body.shape =
                bounds.ok_or_else(|| format!("{class} needs a box, or a model of the map"))?;
        }
        let kind = self.kind(keys, entity, body.shape);
        match &kind {
            Kind::Mover(mover) => (body.origin, body.contents) = (mover.closed, Contents::all()),
            Kind::Wall => body.contents = Contents::all(),
            Kind::Item(_) => {
                (body.shape, body.contents) =
                    (Bounds::POINT.widened(ITEM_RADIUS), Contents::TRIGGER);
            }
            _ if body.model.is_some() => body.contents = Contents::TRIGGER,
            _ => {}
        }
        let targets = Vec::new();
        Ok(Spawn {
            source,
            index,
            name,
            entity: MapEntity {
                kind,
                origin,
                angles,
                targets,
            },
            body,
            is_removed: false,
        })
    }

    fn kind(&self, keys: Keys, entity: usize, bounds: Bounds) -> Kind {
        let delay = |wait| Delay {
            wait,
            random: keys.number_or("random", 0.0),
        };
        match keys.0.class() {
            // In free-for-all, no player is on a team or watching.
            "trigger_multiple" | "target_relay" if keys.has_flag(TEAMS_ONLY) => Kind::Marker,
            "trigger_teleport" if keys.has_flag(SPECTATORS_ONLY) => Kind::Marker,
            "func_button" => Kind::Mover(Mover::button(entity, keys, bounds)),
            "func_door" => Kind::Mover(Mover::door(entity, keys, bounds)),
            "func_static" => Kind::Wall,
            "trigger_hurt" => Kind::Hurt {
                damage: keys.whole("dmg").filter(|&it| it != 0).unwrap_or(5),
                pause_ms: if keys.has_flag(SLOW) { 1000 } else { 100 },
                unstoppable: keys.has_flag(UNSTOPPABLE),
            },
            "trigger_multiple" => {
                let wait = keys.number("wait").unwrap_or(0.5);
                let pause = (wait > 0.0).then(|| delay(wait));
                Kind::Multiple { pause }
            }
            "trigger_push" => Kind::JumpPad {
                velocity: Vec3::ZERO,
            },
            "trigger_teleport" => Kind::Teleporter,
            "target_delay" => {
                let key = keys.0.get("delay").map_or("wait", |_| "delay");
                Kind::Delay(delay(keys.number_or(key, 1.0)))
            }
            "target_give" => Kind::Give,
            "target_kill" => Kind::Kill,
            "target_push" => Kind::TargetPush {
                velocity: keys.move_direction() * keys.number_or("speed", 1000.0),
            },
            "target_relay" => Kind::Relay {
                picks_one: keys.has_flag(PICKS_ONE),
            },
            "target_remove_powerups" => Kind::RemovePowerups,
            "target_teleporter" => Kind::TargetTeleporter,
            _ => Item::new(keys, self.settings).map_or(Kind::Marker, Kind::Item),
        }
    }

    /// Works out the velocity with which each jump pad or push throws a player to its target.
    fn aim_pushes(&mut self, spawns: &mut [Spawn]) -> Result<(), Error> {
        for index in 0..spawns.len() {
            let spawn = &spawns[index];
            let from = match spawn.entity.kind {
                Kind::JumpPad { .. } => spawn.linked_bounds().centre(),
                Kind::TargetPush { .. } if spawn.source.get("target").is_some() => {
                    spawn.entity.origin
                }
                _ => continue,
            };
            let apex = self.random.pick(&spawn.entity.targets);
            let throw = apex.map(|apex| self.throw(spawns[apex].entity.origin - from));
            let spawn = &mut spawns[index];
            match (throw.filter(|it| it.is_finite()), &mut spawn.entity.kind) {
                (Some(throw), Kind::JumpPad { velocity } | Kind::TargetPush { velocity }) => {
                    *velocity = throw;
                }
                _ if self.is_strict => {
                    let (index, class) = (spawn.index, spawn.source.class());
                    let reason = format!("{class} needs a target above its centre, and gravity");
                    return Err(Error::Entity { index, reason });
                }
                _ => spawn.is_removed = true,
            }
        }
        Ok(())
    }

    /// The velocity of the flight whose highest point is `apex` away.
    fn throw(&self, apex: Vec3) -> Vec3 {
        let gravity = self.settings.gravity;
        let time = (apex.z / (0.5 * gravity)).sqrt();
        let (direction, distance) = unit_and_length(flat(apex), self.settings.defrag);
        (direction * (distance / time)).with_z(time * gravity)
    }

    /// Lets an item fall to the floor, and returns its slot. One that starts in solid is removed.
    fn drop_item(
        &mut self,
        item: &Item,
        keys: Keys,
        body: usize,
        layout: &Layout,
        bodies: &mut Bodies,
    ) -> Slot {
        if !keys.has_flag(SUSPENDED) {
            let Body { origin, shape, .. } = bodies[body];
            let mut space = Space {
                world: &mut *self.world,
                bodies,
                layout,
                curves: !self.settings.no_curves,
                ignored: None,
            };
            let below = origin.with_z(origin.z - ITEM_DROP);
            let trace = space.sweep(origin, below, shape, Contents::SOLID).trace;
            if trace.start_solid {
                return Slot::freed(0);
            }
            bodies[body].origin = trace.end;
        }
        let mut state = EntityState::default();
        match (keys.0.get("targetname"), item.loot) {
            (Some(_), _) => {}
            // Entities that are listed by hand appear at once.
            (None, Loot::Powerup(_)) if !self.is_strict => {
                let wait_s = FIRST_POWERUP.wait + FIRST_POWERUP.random * self.random.spread();
                state.due = Some((wait_s * 1000.0) as i32);
            }
            (None, _) => bodies.link(body),
        }
        Slot::MapEntity(state)
    }
}

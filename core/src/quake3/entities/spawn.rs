//! Gives each of a map's entities its slot and its body, in the map's order.

use glam::Vec3;

use super::classes::{self, Class};
use super::keys::Keys;
use super::kind::{Circumstances, Kind};
use super::layout::{Layout, MapEntity};
use super::{doors, items, links, opening, survey};
use crate::quake3::bodies::{Bodies, Body};
use crate::quake3::math::Random;
use crate::quake3::slots::{Slot, Slots};
use crate::quake3::{MAX_ENTITIES, Settings};
use crate::stage::NO_ENTITY;
use crate::{Bounds, Contents, Entity, Error, Model, Setup, World};

/// The slots for projectiles and effects. Held plasma that hits nothing needs 150 with haste.
const SPARE_SLOTS: usize = 2048;
const SPARE_SLOTS_PER_PLAYER: usize = 192;

/// The source of the entities that the game adds by itself.
static NO_KEYS: Entity = Entity { keys: Vec::new() };

/// An entity while the level is being set up.
pub(super) struct Spawn<'a> {
    pub keys: Keys<'a>,
    /// The entity's place in its list.
    pub index: usize,
    /// What others target it by.
    pub name: Option<&'a str>,
    pub entity: MapEntity,
    pub body: Body,
}

impl Spawn<'_> {
    /// An entity without keys, at the world's origin.
    pub fn plain(kind: Kind, body: Body) -> Self {
        let entity = MapEntity {
            source: NO_ENTITY,
            kind,
            origin: Vec3::ZERO,
            angles: Vec3::ZERO,
            targets: Vec::new(),
        };
        Self {
            keys: Keys(&NO_KEYS),
            index: 0,
            name: None,
            entity,
            body,
        }
    }

    /// A box that the game adds to a door or a platform.
    pub fn trigger(kind: Kind, area: Bounds) -> Self {
        Self::plain(kind, Body::new(Vec3::ZERO, area, None, Contents::TRIGGER))
    }

    pub fn vacant() -> Self {
        Self::plain(Kind::Vacant, Body::default())
    }

    pub fn linked_bounds(&self) -> Bounds {
        self.body.shape.shifted(self.body.origin).widened(1.0)
    }
}

/// A level as it is created, before its first frame. No player is linked.
pub struct Population {
    pub layout: Layout,
    pub bodies: Bodies,
    pub slots: Slots,
}

pub struct Spawner<'a> {
    pub world: &'a mut dyn World,
    pub setup: &'a Setup<'a>,
    pub settings: &'a Settings,
    /// `g_gravity` before the map's own key is read.
    pub server_gravity: f32,
    pub random: &'a mut Random,
}

impl<'a> Spawner<'a> {
    /// Spawns the entities round so many players.
    pub fn populate(mut self, players: usize) -> Result<Population, Error> {
        let mut spawns = self.spawn_all()?;
        links::link_all(&mut spawns, &mut self)?;
        check_count(spawns.len())?;

        let first_slots = spawns.iter().map(|spawn| match spawn.entity.kind {
            Kind::Vacant => Slot::UNUSED,
            _ => Slot::MapEntity(opening::first_state(spawn)),
        });
        let spare = SPARE_SLOTS + SPARE_SLOTS_PER_PLAYER * players;
        let slots = Slots::new(first_slots, spare, self.setup.start.clock_ms);

        let mut bodies = vec![Body::default(); players];
        bodies.extend(spawns.iter().map(|spawn| spawn.body));
        let entities = spawns.into_iter().map(|spawn| spawn.entity).collect();
        let mut layout = Layout::new(entities, players, &bodies);
        // Objects that are listed by hand are all ready at clock 0.
        layout.holds_powerups_back = !self.is_strict() || self.setup.start.clock_ms != 0;
        let mut bodies = Bodies::new(bodies, self.world.model_bounds(Model::WORLD));
        (0..layout.entity_count()).for_each(|entity| link(entity, &layout, &mut bodies));
        Ok(Population {
            layout,
            bodies,
            slots,
        })
    }

    /// Entities that are listed by hand must all work. Of a map's, one that cannot is left out.
    pub(super) fn is_strict(&self) -> bool {
        survey::is_hand_listed(self.setup.entities)
    }

    fn spawn_all(&self) -> Result<Vec<Spawn<'a>>, Error> {
        let (mut spawns, is_strict) = (Vec::new(), self.is_strict());
        for (index, source) in self.setup.entities.iter().enumerate() {
            let keys = Keys(source);
            if (!is_strict && classes::is_compiler_only(source.class())) || self.skips(keys) {
                continue;
            }
            match self.spawn(keys, index, spawns.len()) {
                Ok(_) if self.removes_later(keys) => spawns.push(Spawn::vacant()),
                Ok(spawn) => {
                    let trigger = doors::platform_trigger(&spawn);
                    spawns.push(spawn);
                    spawns.extend(trigger);
                }
                Err(reason) if is_strict || source.class() == crate::platform::CLASS => {
                    return Err(Error::Entity { index, reason });
                }
                Err(_) => {}
            }
            check_count(spawns.len())?;
        }
        Ok(spawns)
    }

    /// Whether an entity gives its slot to the next: it is for another game, or has no purpose.
    fn skips(&self, keys: Keys) -> bool {
        let is_pointless = match keys.0.class() {
            "func_train" => keys.0.get("target").is_none(),
            "path_corner" => keys.0.get("targetname").is_none(),
            _ => false,
        };
        is_pointless
            || keys.is_set("notq3a")
            || (!self.settings.defrag && keys.excludes_free_for_all())
    }

    /// Whether DeFRaG removes an entity once all have their slots. It plays as on a server, so
    /// `notmp` counts and `notsp` does not.
    fn removes_later(&self, keys: Keys) -> bool {
        let other_physics = match self.settings.cpm_entities {
            true => "notcpm",
            false => "notvq3",
        };
        let mut dropping_keys = [other_physics, "notdf", "notmp"].into_iter();
        self.settings.defrag
            && (keys.excludes_free_for_all() || dropping_keys.any(|key| keys.is_set(key)))
    }

    fn spawn(&self, keys: Keys<'a>, index: usize, entity: usize) -> Result<Spawn<'a>, String> {
        let (class, origin, angles) = (self.class(keys)?, keys.origin(), keys.angles());
        let name = keys.0.class();
        if !(origin.is_finite() && angles.is_finite()) {
            return Err(format!("{name} has an origin or angle that is too large"));
        }
        if name == crate::platform::CLASS {
            crate::platform::check_entity(keys.0)?;
        }
        let body = self.body(class, keys);
        let mut body = body.ok_or_else(|| format!("{name} needs a box, or a model of the map"))?;
        let circumstances = Circumstances {
            entity,
            bounds: body.shape,
            settings: self.settings,
            server_gravity: self.server_gravity,
        };
        let kind = Kind::new(class, keys, circumstances);
        if let Kind::Mover(mover) = &kind {
            body.origin = mover.home;
        }
        Ok(Spawn {
            keys,
            index,
            name: keys.0.get("targetname"),
            entity: MapEntity {
                source: index as i32,
                kind,
                origin,
                angles,
                targets: Vec::new(),
            },
            body,
        })
    }

    fn class(&self, keys: Keys) -> Result<Class, String> {
        let name = keys.0.class();
        match (Class::named(name), self.settings.defrag) {
            (None, _) => Err(format!("there is no entity class `{name}`")),
            (_, false) if classes::is_defrag_only(name) => {
                Err(format!("{name} is DeFRaG's, and needs `g_defrag: 1`"))
            }
            (_, true) if keys.is_set("notdefrag") => Ok(Class::Marker),
            (Some(class), _) => Ok(class),
        }
    }

    /// An entity's body, unless its class needs a model and it has none.
    fn body(&self, class: Class, keys: Keys) -> Option<Body> {
        let body = |shape, model, contents| Some(Body::new(keys.origin(), shape, model, contents));
        let contents = match class {
            Class::Item(_) => return body(items::SHAPE, None, Contents::TRIGGER),
            _ if class.is_solid() => Contents::all(),
            _ if class.is_trigger() => Contents::TRIGGER,
            _ => return body(Bounds::POINT, None, Contents::empty()),
        };
        let model = keys.0.model().filter(|&model| model != Model::WORLD)?;
        body(self.world.model_bounds(model)?, Some(model), contents)
    }
}

fn check_count(entities: usize) -> Result<(), Error> {
    let (what, most) = ("entities", MAX_ENTITIES);
    let limit = Error::Limit { what, most };
    (entities <= most).then_some(()).ok_or(limit)
}

/// Puts an entity into the world, if it is there from the beginning.
fn link(entity: usize, layout: &Layout, bodies: &mut Bodies) {
    let body = layout.body_of(entity);
    match layout.kind(entity) {
        Kind::Hurt(hurt) if hurt.starts_off => {}
        // So a wall with an origin stops only the sweeps that come near these misplaced bounds.
        Kind::Wall => bodies.link_at(body, Vec3::ZERO),
        Kind::PlatformTrigger { .. } => bodies.link(body),
        _ if bodies[body].model.is_some() => bodies.link(body),
        _ => {}
    }
}

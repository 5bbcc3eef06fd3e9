//! From a map's entities to bodies.

use std::collections::HashMap;

use glam::{Vec3, vec3};

use super::bodies::{Bodies, Body, Ladder, Solid, Trigger};
use super::{Axes, contents};
use crate::{Bounds, Contents, Entity, Error, World};

/// The `skin` values that make an entity water and a ladder.
const WATER_SKIN: i32 = -3;
const LADDER_SKIN: i32 = -16;
/// The speed of a push or a conveyor that names none, in units a second.
const DEFAULT_SPEED: f32 = 100.0;
/// Spawnflags.
const PUSH_ONCE: i32 = 1;
const PUSH_STARTS_OFF: i32 = 2;
const TELEPORT_IGNORES_PLAYERS: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Class {
    /// Solid. Its `angles` are ignored, or say where it would move.
    Wall,
    /// Solid, and rotated by its `angles`.
    Rotated,
    Conveyor,
    /// Solid, unless its `skin` says otherwise.
    Door,
    /// Nothing, unless its `skin` says otherwise.
    Illusionary,
    /// Water, unless its `skin` says otherwise.
    Water,
    Ladder,
    Push,
    Teleport,
    Gravity,
    Friction,
}

const CLASSES: &[(&str, Class)] = &[
    ("func_wall", Class::Wall),
    ("func_wall_toggle", Class::Wall),
    ("func_breakable", Class::Wall),
    ("func_pushable", Class::Wall),
    ("func_button", Class::Wall),
    ("func_plat", Class::Wall),
    ("func_healthcharger", Class::Wall),
    ("func_recharge", Class::Wall),
    ("momentary_door", Class::Wall),
    ("func_train", Class::Rotated),
    ("func_tracktrain", Class::Rotated),
    ("func_vehicle", Class::Rotated),
    ("func_rotating", Class::Rotated),
    ("func_door_rotating", Class::Rotated),
    ("func_rot_button", Class::Rotated),
    ("func_platrot", Class::Rotated),
    ("func_pendulum", Class::Rotated),
    ("func_conveyor", Class::Conveyor),
    ("func_door", Class::Door),
    ("func_illusionary", Class::Illusionary),
    ("func_water", Class::Water),
    ("func_ladder", Class::Ladder),
    ("trigger_push", Class::Push),
    ("trigger_teleport", Class::Teleport),
    ("trigger_gravity", Class::Gravity),
    ("func_friction", Class::Friction),
];

/// The classes of brush entity that a server spawns. It passes over every other entity, except
/// as a teleporter's target.
pub fn entity_classes() -> impl Iterator<Item = &'static str> {
    CLASSES.iter().map(|&(name, _)| name)
}

/// Spawns the entities that matter to movement.
pub(super) fn spawn(world: &dyn World, entities: &[Entity]) -> Result<Bodies, Error> {
    let all = entities.iter().enumerate();
    let all = all.map(|(index, entity)| Keys { index, entity });
    // In reverse, so that the first entity of a name is the one that stays.
    let named = all.clone().rev();
    let named = named.filter_map(|keys| Some((keys.entity.get("targetname")?, keys)));
    let mut spawner = Spawner {
        world,
        named: named.collect(),
        bodies: Bodies::default(),
        one_shot_pushes: 0,
    };
    for keys in all {
        let name = keys.entity.class();
        if let Some(&(_, class)) = CLASSES.iter().find(|&&(known, _)| known == name) {
            spawner.spawn(keys, class)?;
        }
    }
    Ok(spawner.bodies)
}

struct Spawner<'a> {
    world: &'a dyn World,
    named: HashMap<&'a str, Keys<'a>>,
    bodies: Bodies,
    /// How many pushes that act only once there are so far.
    one_shot_pushes: usize,
}

impl Spawner<'_> {
    fn spawn(&mut self, keys: Keys, class: Class) -> Result<(), Error> {
        let skin = match class {
            Class::Ladder => LADDER_SKIN,
            Class::Door | Class::Illusionary | Class::Water => keys.number("skin")? as i32,
            _ => 0,
        };
        match class {
            _ if skin < -1 => self.add_volume(keys, skin),
            Class::Water => self.add_volume(keys, WATER_SKIN),
            Class::Wall | Class::Rotated | Class::Conveyor | Class::Door => {
                self.add_solid(keys, class)
            }
            _ => {
                if let Some(trigger) = self.trigger(keys, class)? {
                    let body = self.place(keys, |_| trigger)?;
                    self.bodies.triggers.push(body);
                }
                Ok(())
            }
        }
    }

    fn add_volume(&mut self, keys: Keys, skin: i32) -> Result<(), Error> {
        if skin == LADDER_SKIN {
            let body = self.place(keys, |bounds| Ladder {
                centre: bounds.centre(),
            })?;
            self.bodies.ladders.push(body);
        } else {
            // Only the world's currents flow. An entity's is a liquid of no known kind.
            let filling = contents::from_number(skin).filter(|&all| contents::flow(all).is_none());
            let body = self.place(keys, |_| filling.unwrap_or(Contents::OTHER_LIQUID))?;
            self.bodies.liquids.push(body);
        }
        Ok(())
    }

    fn add_solid(&mut self, keys: Keys, class: Class) -> Result<(), Error> {
        let (angles, conveyor) = match class {
            Class::Rotated => (keys.angles()?, Vec3::ZERO),
            Class::Conveyor => (Vec3::ZERO, keys.push()?),
            _ => (Vec3::ZERO, Vec3::ZERO),
        };
        let axes = (angles != Vec3::ZERO).then(|| Axes::of_entity(angles));
        let mut body = self.place(keys, |_| Solid { axes, conveyor })?;
        if axes.is_some() {
            let own = body.bounds.shifted(-body.origin);
            let radius = own.min.abs().max(own.max.abs()).length();
            body.bounds = Bounds::POINT.widened(radius).shifted(body.origin);
        }
        self.bodies.solids.push(body);
        Ok(())
    }

    /// What an entity does when touched, or `None` if nothing.
    fn trigger(&mut self, keys: Keys, class: Class) -> Result<Option<Trigger>, Error> {
        let flags = keys.number("spawnflags")? as i32;
        Ok(match class {
            Class::Push if flags & PUSH_STARTS_OFF != 0 => None,
            Class::Push if flags & PUSH_ONCE != 0 => {
                let number = u8::try_from(self.one_shot_pushes).map_err(|_| Error::Limit {
                    what: "pushes that act only once",
                    most: self.one_shot_pushes,
                })?;
                self.one_shot_pushes += 1;
                let push = keys.push()?;
                Some(Trigger::PushOnce { push, number })
            }
            Class::Push => Some(Trigger::Push(keys.push()?)),
            Class::Teleport if flags & TELEPORT_IGNORES_PLAYERS == 0 => {
                let target = keys.entity.get("target");
                match target.and_then(|name| self.named.get(name)) {
                    Some(target) => Some(Trigger::Teleport {
                        place: target.vector("origin")?,
                        angles: target.angles()?,
                    }),
                    None => None,
                }
            }
            Class::Gravity => Some(Trigger::Gravity(keys.number("gravity")?)),
            Class::Friction => Some(Trigger::Friction(match keys.entity.get("modifier") {
                Some(_) => keys.number("modifier")? / 100.0,
                None => 1.0,
            })),
            _ => None,
        })
    }

    /// The entity's body, with a role that may depend on its model's bounds.
    fn place<Role>(
        &self,
        keys: Keys,
        role: impl FnOnce(Bounds) -> Role,
    ) -> Result<Body<Role>, Error> {
        let model = keys.entity.model();
        let model = model.ok_or_else(|| keys.refuse("it needs a brush model, such as a box"))?;
        let missing = || keys.refuse(&format!("the map has no model *{}", model.0));
        let bounds = self.world.model_bounds(model).ok_or_else(missing)?;
        let origin = keys.vector("origin")?;
        Ok(Body {
            model,
            origin,
            bounds: bounds.shifted(origin).widened(1.0),
            role: role(bounds),
        })
    }
}

/// An entity's keys, read as numbers. A number that is left out is 0.
#[derive(Clone, Copy)]
struct Keys<'a> {
    index: usize,
    entity: &'a Entity,
}

impl Keys<'_> {
    fn refuse(self, reason: &str) -> Error {
        Error::Entity {
            index: self.index,
            reason: format!("{}: {reason}", self.entity.class()),
        }
    }

    fn numbers<const N: usize>(self, key: &str, wanted: &str) -> Result<[f32; N], Error> {
        let text = self.entity.get(key).unwrap_or_default();
        let mut numbers = [0.0; N];
        for (number, word) in numbers.iter_mut().zip(text.split_whitespace()) {
            let read = word.parse::<f64>().map(|wide| wide as f32).ok();
            let refusal = || self.refuse(&format!("{key}: expected {wanted}, got `{text}`"));
            *number = read.filter(|read| read.is_finite()).ok_or_else(refusal)?;
        }
        Ok(numbers)
    }

    fn number(self, key: &str) -> Result<f32, Error> {
        self.numbers(key, "a finite number").map(|[number]| number)
    }

    fn vector(self, key: &str) -> Result<Vec3, Error> {
        self.numbers(key, "three finite numbers").map(Vec3::from)
    }

    /// Pitch, yaw and roll. Older maps give only the yaw, as `angle`.
    fn angles(self) -> Result<Vec3, Error> {
        match self.entity.get("angles") {
            Some(_) => self.vector("angles"),
            None => Ok(vec3(0.0, self.number("angle")?, 0.0)),
        }
    }

    /// The velocity of a push or a conveyor.
    fn push(self) -> Result<Vec3, Error> {
        let angles = self.angles()?;
        let direction = match angles.to_array() {
            [0.0, -1.0, 0.0] => Vec3::Z,
            [0.0, -2.0, 0.0] => Vec3::NEG_Z,
            _ => Axes::of_entity(angles).forward,
        };
        let speed = self.number("speed")?;
        Ok(direction * if speed == 0.0 { DEFAULT_SPEED } else { speed })
    }
}

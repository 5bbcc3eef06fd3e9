//! The classes by name, and how each is read from its keys.

use glam::{Vec3, vec3};

use super::breakable::Breakable;
use super::button::Button;
use super::door::Door;
use super::keys::{Keys, direction};
use super::logic::{Counter, GlobalSwitch, Multisource, Relay};
use super::manager::Manager;
use super::names::Names;
use super::plat::Plat;
use super::roster::{Class, Role, Spawned};
use super::rotating::Rotating;
use super::train::{Corner, Train};
use super::triggers::Trigger;
use crate::Contents;
use crate::goldsrc::contents;

/// The `skin` that makes an entity a ladder.
pub(super) const LADDER_SKIN: i32 = -16;
/// The speed of a conveyor that names none, in units a second.
const CONVEYOR_SPEED: f32 = 100.0;

/// Flags.
const CONVEYOR_ONLY_LOOKS: i32 = 1;
const CONVEYOR_PASSABLE: i32 = 2;
const WALL_STARTS_OFF: i32 = 1;

/// An entity while it is being read. Its name, target, model and origin are there already.
pub struct Draft<'a, 'n> {
    pub keys: Keys<'a>,
    pub names: &'n mut Names<'a>,
    pub entity: &'n mut Spawned,
}

/// Reads the rest of an entity, and gives it its role.
type Reader = fn(&mut Draft) -> Class;

const CLASSES: &[(&str, Reader)] = &[
    ("func_wall", wall),
    ("func_ladder", ladder),
    ("func_illusionary", illusionary),
    ("func_door", Door::read_sliding),
    ("func_water", Door::read_sliding),
    ("func_door_rotating", Door::read_rotating),
    ("func_button", Button::read),
    ("func_plat", Plat::read),
    ("func_train", Train::read),
    ("path_corner", Corner::read),
    ("func_rotating", Rotating::read),
    ("func_conveyor", conveyor),
    ("func_wall_toggle", wall_toggle),
    ("func_breakable", Breakable::read),
    ("trigger_push", Trigger::read_push),
    ("trigger_teleport", Trigger::read_teleport),
    ("trigger_gravity", Trigger::read_gravity),
    ("func_friction", Trigger::read_friction),
    ("trigger_hurt", Trigger::read_hurt),
    ("trigger_multiple", Trigger::read_multiple),
    ("trigger_once", Trigger::read_once),
    ("multi_manager", Manager::read),
    ("trigger_changetarget", change_target),
    ("trigger_relay", Relay::read),
    ("trigger_auto", Relay::read_auto),
    ("env_global", GlobalSwitch::read),
    ("multisource", Multisource::read),
    ("game_counter", Counter::read),
    ("game_counter_set", Counter::read_setter),
    // These only stand in the way. What else they do is not simulated.
    ("func_healthcharger", wall),
    ("func_recharge", wall),
    ("func_pushable", wall),
    ("momentary_door", wall),
    ("func_tracktrain", turned_wall),
    ("func_vehicle", turned_wall),
    ("func_rot_button", turned_wall),
    ("func_platrot", turned_wall),
    ("func_pendulum", turned_wall),
];

/// The classes of entity that a server gives a body or a behaviour. Any other only marks a place,
/// as for a teleporter.
pub fn entity_classes() -> impl Iterator<Item = &'static str> {
    CLASSES.iter().map(|&(name, _)| name)
}

pub(super) fn reader(class: &str) -> Option<Reader> {
    if class == crate::platform::CLASS {
        return Some(super::platform::read);
    }
    let found = CLASSES.iter().find(|&&(name, _)| name == class);
    found.map(|&(_, reader)| reader)
}

impl Draft<'_, '_> {
    /// Makes it solid, unless it has a flag that makes it passable.
    pub fn solid_unless(&mut self, passable: i32) {
        self.entity.role = (!self.keys.has_flag(passable)).then_some(Role::Solid);
    }

    /// Makes it the liquid or the ladder that its `skin` says, if any.
    pub fn fill_by_skin(&mut self) {
        self.entity.role = match self.keys.whole("skin") {
            -1.. => None,
            LADDER_SKIN => Some(Role::Ladder),
            skin => {
                // Only the world's currents flow. An entity's is a liquid of no known kind.
                let still = contents::from_number(skin).filter(|&it| contents::flow(it).is_none());
                Some(Role::Liquid(still.unwrap_or(Contents::OTHER_LIQUID)))
            }
        };
    }

    /// Reads the keys of a class that fires its targets.
    pub fn read_firing(&mut self) {
        self.entity.delay = self.keys.number("delay");
        self.entity.killtarget = self.names.read(self.keys, "killtarget");
    }

    /// Reads the key of a class that can be locked.
    pub fn read_master(&mut self) {
        self.entity.master = self.names.read(self.keys, "master");
    }

    /// The axis that it turns about, as pitch, yaw and roll, given its class's flags for two of them.
    pub fn axis(&self, roll: i32, pitch: i32) -> Vec3 {
        const BACKWARD: i32 = 2;
        let axis = match self.keys {
            keys if keys.has_flag(roll) => vec3(0.0, 0.0, 1.0),
            keys if keys.has_flag(pitch) => vec3(1.0, 0.0, 0.0),
            _ => vec3(0.0, 1.0, 0.0),
        };
        if self.keys.has_flag(BACKWARD) {
            -axis
        } else {
            axis
        }
    }

    /// Where it ends up if it slides its own length along its direction, less a lip.
    pub fn slid_origin(&self, lip: f32) -> Vec3 {
        let direction = direction(self.keys.angles());
        let along = (direction * (self.entity.size() - 2.0)).abs();
        self.entity.origin + direction * (along.x + along.y + along.z - lip)
    }
}

fn wall(draft: &mut Draft) -> Class {
    draft.entity.role = Some(Role::Solid);
    Class::Inert
}

fn turned_wall(draft: &mut Draft) -> Class {
    draft.entity.angles = draft.keys.angles();
    wall(draft)
}

fn ladder(draft: &mut Draft) -> Class {
    draft.entity.role = Some(Role::Ladder);
    Class::Inert
}

fn illusionary(draft: &mut Draft) -> Class {
    draft.fill_by_skin();
    Class::Inert
}

fn conveyor(draft: &mut Draft) -> Class {
    draft.solid_unless(CONVEYOR_PASSABLE);
    let keys = draft.keys;
    let velocity = direction(keys.angles()) * keys.number_or("speed", CONVEYOR_SPEED);
    Class::Conveyor((!keys.has_flag(CONVEYOR_ONLY_LOOKS)).then_some(velocity))
}

fn wall_toggle(draft: &mut Draft) -> Class {
    draft.entity.role = Some(Role::Solid);
    draft.entity.initial.is_on = !draft.keys.has_flag(WALL_STARTS_OFF);
    Class::WallToggle
}

fn change_target(draft: &mut Draft) -> Class {
    Class::ChangeTarget(draft.names.read(draft.keys, "m_iszNewTarget"))
}

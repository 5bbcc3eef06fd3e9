//! A case's `world.objects`: map entities, written as YAML.

use strafekit_core::{Engine, Entity};

use crate::format::profile;
use crate::source::yaml::{Key, Node, Shape, key};
use crate::source::{Error, Result};

#[rustfmt::skip]
pub(super) const KEYS: &[Key] = &[
    key("class", Shape::Text, "Its class name, such as func_door."),
    key("box", Shape::List(&Shape::Vector), "The low and high corner of a trigger, door, button or ladder."),
    key("origin", Shape::Vector, "The position of anything else."),
    key("angle", Shape::Number, "A yaw, in degrees. As a direction of travel, -1 is up and -2 down."),
    key("angles", Shape::Vector, "Pitch, yaw and roll, in degrees."),
    key("targetname", Shape::Text, "Its name."),
    key("target", Shape::Text, "The name of what it fires, gives or aims at."),
    key("team", Shape::Text, "Doors of one team move together."),
    key("spawnflags", Shape::Whole, "The sum of its flags."),
    key("wait", Shape::Number, "Seconds before it resets or returns."),
    key("random", Shape::Number, "Seconds by which the wait may vary."),
    key("delay", Shape::Number, "Seconds before it fires."),
    key("speed", Shape::Number, "Of a door, button, push or conveyor, in units a second."),
    key("lip", Shape::Number, "How much of a door or button stays out when it is open."),
    key("health", Shape::Whole, "Makes a door or button open when it is shot."),
    key("dmg", Shape::Whole, "The damage of a trigger_hurt or a blocked door."),
    key("count", Shape::Whole, "An item's amount; seconds for a powerup."),
    key("notcpm", Shape::Whole, "1 leaves it out under CPM."),
    key("notvq3", Shape::Whole, "1 leaves it out under DeFRaG's VQ3."),
    key("gravity", Shape::Number, "GoldSrc: the gravity scale that a trigger_gravity sets."),
    key("modifier", Shape::Number, "GoldSrc: the friction that a func_friction sets, in percent."),
    key("skin", Shape::Whole, "GoldSrc: the contents of a func_water."),
];

/// The object as a map would store it, but for its `box`.
pub(super) fn read(node: &Node, engine: Engine) -> Result<Entity> {
    let keys = node.keys(KEYS)?;
    let written = keys.need("class")?;
    let known = (profile(engine).classes)();
    let Some(class) = known.iter().find(|class| written.is(class)) else {
        let unknown = Error::unknown("class", written.text()?, &known);
        return Err(written.location.blame(unknown));
    };
    let has_volume = class.starts_with("trigger_") || class.starts_with("func_");
    match (has_volume, keys.get("box")) {
        (true, None) => return Err(node.error(format!("a {class} needs a `box`"))),
        (false, Some(corners)) => {
            return Err(corners.error(format!("a {class} has an `origin`, not a `box`")));
        }
        _ => {}
    }

    let mut entity = Entity::new(class);
    for key in KEYS.iter().filter(|key| key.name != "class") {
        let Some(value) = keys.get(key.name) else {
            continue;
        };
        // Plain decimals, since Quake 3's own reader knows no exponent.
        let text = match key.shape {
            Shape::Text => value.text()?.to_owned(),
            Shape::Whole => value.value::<i32>()?.to_string(),
            Shape::Number => value.value::<f32>()?.to_string(),
            Shape::Vector => strafekit_core::Value::Vector(value.vector()?).to_string(),
            _ => continue,
        };
        entity = entity.with(key.name, &text);
    }
    Ok(entity)
}

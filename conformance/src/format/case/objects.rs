//! A case's `world.objects`: map entities, written as YAML.

use strafekit_core::{Engine, Entity};

use crate::format::profile;
use crate::source::yaml::{Key, Node, Shape, key};
use crate::source::{Error, Result};

const OTHER_MODE: &str = "Quake 3: leaves it out of a game mode that is not simulated.";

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
    key("notdefrag", Shape::Whole, "1 makes it only mark a place in DeFRaG."),
    key("notdf", Shape::Whole, "1 leaves it out in DeFRaG."),
    key("notmp", Shape::Whole, "1 leaves it out in DeFRaG, which plays as on a server."),
    key("notfree", Shape::Whole, "Quake 3: 1 leaves it out."),
    key("notq3a", Shape::Whole, "Quake 3: 1 leaves it out."),
    key("gametype", Shape::Text, "Quake 3: leaves it out unless this holds `ffa`."),
    key("notsp", Shape::Whole, OTHER_MODE),
    key("nottm", Shape::Whole, OTHER_MODE),
    key("notfc", Shape::Whole, OTHER_MODE),
    key("notteam", Shape::Whole, OTHER_MODE),
    key("notsingle", Shape::Whole, OTHER_MODE),
    key("height", Shape::Number, "How far a platform travels, or a func_bobbing moves each way."),
    key("phase", Shape::Number, "Quake 3: how far a func_bobbing or func_pendulum lags, in periods."),
    key("frags", Shape::Whole, "DeFRaG: the score that a target_fragsFilter asks for."),
    key("message", Shape::Text, "Text that it shows."),
    key("target##", Shape::Text, "DeFRaG: target01 to target40 are a target_multimanager's entries, each NAME or SECONDS:NAME."),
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
    let has_volume = (class.starts_with("trigger_") || class.starts_with("func_"))
        && !["trigger_always", "func_timer"].contains(class);
    match (has_volume, keys.get("box")) {
        (true, None) => return Err(node.error(format!("a {class} needs a `box`"))),
        (false, Some(corners)) => {
            return Err(corners.error(format!("a {class} has an `origin`, not a `box`")));
        }
        _ => {}
    }

    let mut entity = Entity::new(class);
    for (key, name, value) in keys
        .in_order_of(KEYS)
        .filter(|(key, ..)| key.name != "class")
    {
        // Plain decimals, since Quake 3's own reader knows no exponent.
        let text = match key.shape {
            Shape::Text => value.text()?.to_owned(),
            Shape::Whole => value.value::<i32>()?.to_string(),
            Shape::Number => value.value::<f32>()?.to_string(),
            Shape::Vector => strafekit_core::Value::Vector(value.vector()?).to_string(),
            _ => continue,
        };
        entity = entity.with(&name.text()?.to_lowercase(), &text);
    }
    Ok(entity)
}

//! A case's `world.objects`: map entities, written as YAML.

use strafekit_core::{Engine, Entity, EntityClass};

use super::mod_objects;
use crate::format::profile;
use crate::source::yaml::{Key, Node, Shape, key};
use crate::source::{Error, Result};

const OTHER_MODE: &str = "Quake 3: leaves it out of a game mode that is not simulated.";

#[rustfmt::skip]
pub(super) const KEYS: &[Key] = &[
    key("class", Shape::Text, "Its class name, such as func_door, or one that a mod declares."),
    key("box", Shape::List(&Shape::Vector), "The low and high corner of a trigger, mover or ladder, relative to its origin."),
    key("origin", Shape::Vector, "Its position. A mover turns about it."),
    key("angle", Shape::Number, "A yaw, in degrees. As a direction of travel, -1 is up and -2 down."),
    key("angles", Shape::Vector, "Pitch, yaw and roll, in degrees."),
    key("targetname", Shape::Text, "Its name."),
    key("target", Shape::Text, "The name of what it fires, gives or aims at."),
    key("team", Shape::Text, "Doors of one team move together."),
    key("spawnflags", Shape::Whole, "The sum of its flags."),
    key("wait", Shape::Number, "Seconds before it resets or returns."),
    key("random", Shape::Number, "Seconds by which the wait may vary."),
    key("delay", Shape::Number, "Seconds before it fires."),
    key("speed", Shape::Number, "Of a mover, push or conveyor, in units or degrees a second."),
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
    key("frags", Shape::Whole, "DeFRaG: the score that a target_fragsFilter asks for. GoldSrc: the count that a counter starts from, or is set to."),
    key("message", Shape::Text, "Text that it shows. GoldSrc: the name that a path_corner fires when a train arrives."),
    key("target##", Shape::Text, "DeFRaG: target01 to target40 are a target_multimanager's entries, each NAME or SECONDS:NAME."),
    key("gravity", Shape::Number, "GoldSrc: the gravity scale that a trigger_gravity sets."),
    key("modifier", Shape::Number, "GoldSrc: the friction that a func_friction sets, in percent."),
    key("skin", Shape::Whole, "GoldSrc: the contents of a func_water, door or func_illusionary. A func_water has -3, water, by default."),
    key("distance", Shape::Number, "How far a rotating door turns, in degrees."),
    key("fanfriction", Shape::Number, "GoldSrc: the percent of its speed that a func_rotating gains or loses in 0.1 s."),
    key("material", Shape::Whole, "GoldSrc: 7 makes a func_breakable unbreakable."),
    key("damage", Shape::Whole, "GoldSrc: another name for the dmg of a trigger_hurt."),
    key("killtarget", Shape::Text, "GoldSrc: the name of what it removes when it fires."),
    key("landmark", Shape::Text, "With the `regamedll` mod: the name of the place that a trigger_teleport keeps the player's offset from."),
    key("netname", Shape::Text, "GoldSrc: the name that a door fires when it has shut."),
    key("master", Shape::Text, "GoldSrc: the name of the multisource that can lock it."),
    key("globalstate", Shape::Text, "GoldSrc: the global that it sets or depends on."),
    key("triggerstate", Shape::Whole, "GoldSrc: what a relay sends: 0 off, 1 on or 2 toggle."),
    key("triggermode", Shape::Whole, "GoldSrc: what an env_global sets: 0 off, 1 on, 2 dead or 3 the opposite."),
    key("initialstate", Shape::Whole, "GoldSrc: what an env_global with flag 1 sets at first."),
    key("m_iszNewTarget", Shape::Text, "GoldSrc: the target that a trigger_changetarget gives."),
        key("keys", Shape::Open(&[], &Shape::Text), "Further keys, for a mod to read, as in { power: 400 }."),
    key("fires", Shape::Open(&[], &Shape::Number), "GoldSrc: the names that a multi_manager fires, each with its delay in seconds."),
];

/// How the classes that have a `box` begin, and those that have none all the same.
const VOLUME_PREFIXES: [&str; 3] = ["trigger_", "func_", "momentary_"];
const WITHOUT_VOLUME: [(Engine, &str); 5] = [
    (Engine::Quake3, "trigger_always"),
    (Engine::Quake3, "func_timer"),
    (Engine::GoldSrc, "trigger_auto"),
    (Engine::GoldSrc, "trigger_changetarget"),
    (Engine::GoldSrc, "trigger_relay"),
];

/// The object as a map would store it, but for its `box`.
pub(super) fn read(node: &Node, engine: Engine, added: &[EntityClass]) -> Result<Entity> {
    let is_its_own = |class: &&EntityClass| node.get("class").is_some_and(|it| it.is(&class.name));
    if let Some(class) = added.iter().find(is_its_own) {
        return mod_objects::read(node, class);
    }
    let known = (profile(engine).classes)();
    // A misspelt class of a mod's is the cause, and not the keys that go with it.
    let is_known = |written: &Node| known.iter().any(|class| written.is(class));
    if node.get("class").is_none_or(is_known) {
        node.keys(KEYS)?;
    }
    let written = node
        .get("class")
        .ok_or_else(|| node.error("`class` is missing"))?;
    let Some(class) = known.iter().copied().find(|class| written.is(class)) else {
        let mut others = Engine::ALL.iter().map(|&other| profile(other));
        if let Some(owner) = others.find(|it| (it.classes)().iter().any(|class| written.is(class)))
        {
            return Err(written.error(format!("`{written}` is a class of {} only", owner.name)));
        }
        let added = added.iter().map(|class| &*class.name);
        let unknown = Error::unknown("class", written.text()?, added.chain(known));
        return Err(written.location.blame(unknown));
    };
    let has_volume = VOLUME_PREFIXES.iter().any(|it| class.starts_with(it))
        && !WITHOUT_VOLUME.contains(&(engine, class));
    check_volume(node, class, has_volume)?;

    let keys = node.keys(KEYS)?;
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
    if let Some(schedule) = keys.get("fires") {
        if class != "multi_manager" {
            return Err(schedule.error("only a multi_manager has `fires`"));
        }
        for (name, delay) in schedule.entries()? {
            entity = entity.with(name.text()?, &delay.value::<f32>()?.to_string());
        }
    }
    for (name, value) in keys
        .get("keys")
        .map(Node::entries)
        .transpose()?
        .unwrap_or_default()
    {
        if is_object_key(name.text()?) {
            return Err(name.error(format!("`{name}` goes beside `class`, not under `keys`")));
        }
        entity = entity.with(&name.text()?.to_lowercase(), value.text()?);
    }
    // A map editor fills this in. Without it the game makes the water solid.
    if class == "func_water" && keys.get("skin").is_none() {
        entity = entity.with("skin", "-3");
    }
    Ok(entity)
}

/// Refuses an object that lacks the `box` of its class, or has one that its class does not.
pub(super) fn check_volume(node: &Node, class: &str, has_volume: bool) -> Result<()> {
    match (has_volume, node.get("box")) {
        (true, None) => Err(node.error(format!("a {class} needs a `box`"))),
        (false, Some(corners)) => {
            Err(corners.error(format!("a {class} has an `origin`, not a `box`")))
        }
        _ => Ok(()),
    }
}

/// Whether an object can have that key, as a case writes it.
pub(crate) fn is_object_key(name: &str) -> bool {
    KEYS.iter().any(|key| key.name.eq_ignore_ascii_case(name))
}

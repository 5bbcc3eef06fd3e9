//! Those of a case's `world.objects` whose class a script declares.

use strafekit_core::{Entity, EntityBody, EntityClass, Kind, Value};

use crate::source::yaml::Node;
use crate::source::{Error, Result};

/// The object as a map would store it, but for its `box`. Its keys stand beside `class`, or under `keys`.
pub(super) fn read(node: &Node, class: &EntityClass) -> Result<Entity> {
    super::objects::check_volume(node, &class.name, class.body != EntityBody::Point)?;
    let is_key = |(name, _): &&(Node, Node)| !["class", "box", "keys"].iter().any(|it| name.is(it));
    let nested = node
        .get("keys")
        .map(Node::entries)
        .transpose()?
        .unwrap_or_default();
    let mut entity = Entity::new(&class.name);
    for (name, value) in node.entries()?.iter().filter(is_key).chain(nested) {
        let Some(key) = class.key_names().find(|key| name.is(key)) else {
            let what = format!("key of a {}", class.name);
            return Err(name.location.blame(Error::unknown(
                &what,
                name.text()?,
                class.key_names(),
            )));
        };
        if entity.get(key).is_some() {
            return Err(name.error(format!("`{key}` is given twice")));
        }
        entity = entity.with(key, &text_of(value, kind_of(key, class))?);
    }
    Ok(entity)
}

fn kind_of(key: &str, class: &EntityClass) -> Option<Kind> {
    match key {
        "origin" | "angles" => Some(Kind::Vector),
        "angle" => Some(Kind::Float),
        "spawnflags" => Some(Kind::Int),
        _ => class.keys.iter().find(|it| it.name == key)?.kind,
    }
}

fn text_of(value: &Node, kind: Option<Kind>) -> Result<String> {
    Ok(match kind {
        Some(Kind::Vector) => Value::Vector(value.vector()?).to_string(),
        Some(Kind::Flag) => Value::Flag(value.value()?).to_string(),
        Some(Kind::Int) => value.value::<i32>()?.to_string(),
        Some(Kind::Float) => value.value::<f32>()?.to_string(),
        _ => value.text()?.to_owned(),
    })
}

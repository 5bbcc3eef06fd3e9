//! Declaring classes of entity and kinds of projectile.

use rhai::{Dynamic, Map, Position};
use strafekit_core::{EntityBody, EntityClass, EntityKey, Kind, Label, Typed, Vec3, Weapon};

use super::{Declarations, check_name, refuse_repeat};
use crate::error::index_of;
use crate::limits::MAGNITUDE;
use crate::projectiles::ProjectileKind;
use crate::value::{described, from_script, kind_of, number};

/// The keys that say what an entity is, in a map or in a case.
const STRUCTURAL_KEYS: [&str; 5] = ["classname", "model", "class", "box", "keys"];
const FIGURES: [&str; 6] = ["speed", "gravity", "bounce", "fuse_ms", "damage", "radius"];

impl Declarations {
    pub fn entity(
        &mut self,
        name: &str,
        body: &str,
        defaults: &Map,
        help: &str,
        position: Position,
    ) -> Result<(), String> {
        let earlier = self.classes.iter().map(|(it, at)| (&*it.name, *at));
        refuse_repeat("class", name, earlier.clone())?;
        check_name("class", name, earlier.map(|(name, _)| name))?;
        let body = EntityBody::ALL[index_of("body", body, EntityBody::NAMES.iter().copied())?];
        let keys = defaults
            .iter()
            .map(|(key, default)| entity_key(key, default));
        let class = EntityClass::new(name, body, keys.collect::<Result<_, _>>()?, help);
        self.classes.push((class, position));
        Ok(())
    }

    pub fn projectile(
        &mut self,
        name: &str,
        figures: &Map,
        help: &str,
        position: Position,
    ) -> Result<(), String> {
        let earlier = self.projectiles.iter().map(|(it, at)| (&*it.name, *at));
        refuse_repeat("projectile", name, earlier.clone())?;
        check_name("projectile", name, earlier.map(|(name, _)| name))?;
        if Weapon::from_name(name).is_some() {
            return Err(format!("`{name}` is a weapon already; choose another name"));
        } else if name.len() > Label::CAPACITY || name != name.to_lowercase() {
            let rule = format!("up to {} small letters, digits and `_`", Label::CAPACITY);
            return Err(format!("`{name}` cannot name a projectile: use {rule}"));
        }
        let mut kind = ProjectileKind::new(name);
        for (figure, value) in figures {
            set_figure(&mut kind, figure, value)?;
        }
        let ([count, place], help) = (kind.variables(), help.trim());
        let about = |what| format!("{what} `{name}` projectiles. {help}");
        self.variable(
            &count,
            &Dynamic::from_int(0),
            &about("The number of the player's"),
            position,
        )?;
        self.variable(
            &place,
            &Dynamic::from(Vec3::ZERO),
            &about("The place of the oldest of the player's"),
            position,
        )?;
        self.projectiles.push((kind, position));
        Ok(())
    }
}

fn entity_key(name: &str, default: &Dynamic) -> Result<EntityKey, String> {
    if STRUCTURAL_KEYS.contains(&name) || EntityClass::COMMON_KEYS.contains(&name) {
        return Err(format!("every entity has the key `{name}` already"));
    } else if name != name.to_lowercase() {
        return Err(format!(
            "`{name}` cannot name a key: it is in small letters"
        ));
    }
    match kind_of(default) {
        None if default.is_string() => Ok(EntityKey::new(name, None, default.to_string())),
        Some(kind) => {
            // `entity_number` reads a float, however the default is written.
            let kind = if kind == Kind::Int { Kind::Float } else { kind };
            Ok(EntityKey::new(
                name,
                Some(kind),
                from_script(name, kind, default)?.to_string(),
            ))
        }
        None => Err(format!(
            "{name}: a key is a number, a bool, a Vec3 or a string, not {}",
            described(default)
        )),
    }
}

fn set_figure(kind: &mut ProjectileKind, name: &str, value: &Dynamic) -> Result<(), String> {
    index_of("figure", name, FIGURES.into_iter())?;
    let within =
        |least: f32, most: f32| match number(value).map_err(|why| format!("{name}: {why}"))? {
            number if (least..=most).contains(&number) => Ok(number),
            number => Err(format!("{name} is from {least} to {most}, not {number}")),
        };
    let most = MAGNITUDE as f32;
    let whole = || {
        within(0.0, most)?;
        Ok::<_, String>(i32::from_value(from_script(name, Kind::Int, value)?).unwrap_or_default())
    };
    match name {
        "speed" => kind.speed = within(0.0, most)?,
        "gravity" => kind.gravity = within(-most, most)?,
        "bounce" => kind.bounce = Some(within(0.0, 1.0)?),
        "fuse_ms" => kind.fuse_ms = whole()?,
        "damage" => kind.damage = whole()?,
        _ => kind.radius = within(0.0, most)?,
    }
    Ok(())
}

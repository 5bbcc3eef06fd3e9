//! A ruleset's changes to what its first player starts with.

use rhai::{Dynamic, Map};
use strafekit_core::{Description, Start, Typed, Vec3, Weapon};

use crate::error::{Diagnostic, index_of};
use crate::script::Compiled;
use crate::value::{described, from_script};

/// They are named as in a case's `start`, and its `powerups`.
const NAMES: [&str; 9] = [
    "health",
    "god",
    "armor",
    "weapon",
    "ammo",
    "quad",
    "haste",
    "max_speed",
    "long_jump",
];

/// Makes a script's changes to the start of a ruleset.
pub(crate) fn change_defaults(
    script: &Compiled,
    ruleset: &mut Description,
) -> Result<(), Diagnostic> {
    for ((name, value), position) in &script.declared.start {
        let error = |message| Diagnostic::at(*position, message);
        let mut start = ruleset.start_at(Vec3::ZERO);
        set(&mut start, name, value).map_err(error)?;
        let lacks_module = start.long_jump && !ruleset.conventions.has_long_jump;
        if lacks_module || !start.ignored_by(ruleset.engine).is_empty() {
            return Err(error(format!(
                "{} has no `{name}` in its start",
                ruleset.name
            )));
        }
        ruleset.conventions.max_speed = start.max_speed;
        ruleset.default_start = Some(start);
    }
    Ok(())
}

pub(crate) fn set(start: &mut Start, name: &str, value: &Dynamic) -> Result<(), String> {
    match NAMES[index_of("start value", name, NAMES.into_iter())?] {
        "health" => start.health = at_least(1, name, value)?,
        "god" => start.god = typed(name, value)?,
        "armor" => start.armor = at_least(0, name, value)?,
        "weapon" => start.weapon = typed(name, value)?,
        "ammo" => start.ammo = ammo(value)?,
        "quad" => start.quad_ms = at_least(0, name, value)?,
        "haste" => start.haste_ms = at_least(0, name, value)?,
        "max_speed" => start.max_speed = at_least(0.0, name, value)?,
        _ => start.long_jump = typed(name, value)?,
    }
    Ok(())
}

fn typed<T: Typed>(name: &str, value: &Dynamic) -> Result<T, String> {
    let value = from_script(name, T::KIND, value)?;
    T::from_value(value).ok_or_else(|| format!("{name}: expected {}", T::KIND))
}

fn at_least<T: Typed + PartialOrd + std::fmt::Display>(
    least: T,
    name: &str,
    value: &Dynamic,
) -> Result<T, String> {
    match typed(name, value)? {
        number if number >= least => Ok(number),
        number => Err(format!("{name} is at least {least}, not {number}")),
    }
}

fn ammo(value: &Dynamic) -> Result<Vec<(Weapon, i32)>, String> {
    let mismatch = || {
        format!(
            "ammo: expected a map such as `#{{ rocket: 10 }}`, got {}",
            described(value)
        )
    };
    let map = value.clone().try_cast::<Map>().ok_or_else(mismatch)?;
    let entry = |(weapon, count): (&str, _)| {
        Ok((typed("ammo", &weapon.into())?, at_least(-1, weapon, count)?))
    };
    map.iter()
        .map(|(weapon, count)| entry((weapon, count)))
        .collect()
}

//! Declaring and firing projectiles.

use rhai::{Map, NativeCallContext as Caller};
use strafekit_core::{Action, Vec3, Weapon};

use super::Builder;
use crate::call::{Call, spend};
use crate::declare::Declarations;
use crate::limits::OUTPUT_WORK;
use crate::projectiles::{Phase, Projectile};
use crate::value::bounded_vector;

pub(super) fn add(library: &mut Builder) {
    library.function(
        "projectile(name: String, figures: Map, help: String)",
        "Declares a kind of projectile by its `speed`, `gravity`, `bounce`, `fuse_ms`, `damage` and \
         `radius`. A figure that is left out is a rocket's, and without `bounce` it explodes on what \
         it meets. It adds the variables `NAME_count` and `NAME_at`.",
        |caller: Caller, name: &str, figures: Map, help: &str| {
            Declarations::add(|all| all.projectile(name, &figures, help, caller.call_position()))
        },
    );
    library.function(
        "fire_projectile(name: String, from: Vec3, direction: Vec3)",
        "Launches a projectile of this player's, through `on_launch`: a declared one, or a \
         `grenade`, `rocket`, `plasma` or `bfg`. It costs no ammunition or time.",
        |name: &str, from: Vec3, direction: Vec3| {
            Call::with(|call| fire(call, name, from, direction))
        },
    );
    library.function(
        "projectile_is(name: String) -> bool",
        "In `on_launch`, `on_projectile_move`, `on_bounce` and `on_impact`: whether the projectile is of that kind.",
        |name: &str| Call::with(|call| is_kind(&call, name)),
    );
}

fn fire(call: Call, name: &str, from: Vec3, direction: Vec3) -> Result<(), String> {
    spend(OUTPUT_WORK);
    let (from, direction) = (bounded_vector(from)?, bounded_vector(direction)?);
    if direction.length_squared() == 0.0 {
        return Err("a projectile needs a direction".to_owned());
    }
    let Some(kind) = call.binding.catalogue.projectile(name) else {
        let weapon = Weapon::from_name(name).ok_or("there is no such projectile")?;
        call.effects.changed = true;
        let fired = call.site.act(Action::Fire {
            weapon,
            from,
            direction,
        });
        return fired.map_err(|error| error.to_string());
    };
    call.effects.projectiles.push(Projectile {
        kind,
        owner: call.site.player_index(),
        phase: Phase::Asked,
        position: from,
        velocity: direction,
        age_ms: 0,
        fuse_ms: 0,
    });
    Ok(())
}

fn is_kind(call: &Call, name: &str) -> Result<bool, String> {
    use strafekit_core::stage::Stage::{Bounce, Impact, Launch, ProjectileMove};
    match (call.effects.flying, call.stage) {
        (Some(kind), _) => Ok(call.binding.catalogue.projectiles[kind].kind.name == name),
        (None, Bounce) => Ok(name == Weapon::Grenade.name()),
        (None, Launch | ProjectileMove | Impact) => {
            Ok(call.stage_value("fired_by")?.to_string() == name)
        }
        _ => Err("this works only in the hooks of a projectile, such as `on_bounce`".to_owned()),
    }
}

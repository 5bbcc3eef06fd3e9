//! What a hook can ask the engine to do to its player.

use rhai::{Dynamic, INT};
use strafekit_core::{Action, Bounds, Vec3};

use super::Builder;
use crate::call::{Call, spend};
use crate::limits::{MAGNITUDE, OUTPUT_WORK};
use crate::value::{RhaiResult, bounded_vector, number};

pub(super) fn add(library: &mut Builder) {
    library.function(
        "teleport(destination: Vec3, velocity: Vec3)",
        "Sends the player's origin there as a teleporter does, through every mod's `on_teleport`. \
         The view stays.",
        |destination: Vec3, velocity: Vec3| teleport(destination, velocity, None),
    );
    library.function(
        "teleport(destination: Vec3)",
        "The same, arriving at rest.",
        |destination: Vec3| teleport(destination, Vec3::ZERO, None),
    );
    library.function(
        "teleport(destination: Vec3, velocity: Vec3, pitch: float, yaw: float)",
        "The same with a velocity and a view, in degrees.",
        |destination: Vec3, velocity: Vec3, pitch: Dynamic, yaw: Dynamic| {
            teleport(
                destination,
                velocity,
                Some([number(&pitch)?, number(&yaw)?]),
            )
        },
    );
    library.function(
        "throw_player(velocity: Vec3)",
        "Sets the velocity as a jump pad does, through every mod's `on_throw`. If it leads up, the \
         player leaves the ground.",
        |velocity: Vec3| act(Action::Throw(bounded_vector(velocity)?)),
    );
    library.function(
        "push_player(change: Vec3)",
        "A throw that adds to the velocity.",
        |change: Vec3| act(Action::Push(bounded_vector(change)?)),
    );
    library.function(
        "damage_player(amount: int)",
        "Takes health and armor, through every mod's `on_damage`, where the cause is `mod`. With 0 it does nothing.",
        |amount: INT| match amount {
            0 => Ok(()),
            _ => act(Action::Damage(points(amount)?)),
        },
    );
    library.unlisted("damage_player", |_: f32| -> RhaiResult<()> {
        Err("damage is a whole number; `to_int` makes one of a float".into())
    });
    library.function(
        "jump()",
        "Makes the ruleset's own jump, in the air too, through every mod's `on_jump`.",
        || act(Action::Jump),
    );
    library.function(
        "explode(centre: Vec3, damage: int, radius: float)",
        "A blast of this player's, which hurts and pushes everyone in reach, through \
         `on_splash`, `on_knockback` and `on_damage`.",
        |centre: Vec3, damage: INT, radius: Dynamic| {
            act(Action::Explode {
                centre: bounded_vector(centre)?,
                damage: points(damage)?,
                radius: number(&radius)?,
            })
        },
    );
    library.function(
        "set_hull(low: Vec3, high: Vec3, ducked_top: float)",
        "Quake 3: gives the player that box about the origin until the next respawn, and that top \
         when ducked. The feet stay where they are.",
        |low: Vec3, high: Vec3, ducked_top: Dynamic| {
            act(Action::Hull {
                standing: Bounds::new(low, high),
                ducked_top: number(&ducked_top)?,
            })
        },
    );
}

fn points(damage: INT) -> Result<i32, String> {
    match i32::try_from(damage) {
        Ok(damage @ 1..=MAGNITUDE) => Ok(damage),
        _ => Err(format!("damage is from 1 to {MAGNITUDE}, not {damage}")),
    }
}

fn teleport(destination: Vec3, launch: Vec3, view: Option<[f32; 2]>) -> RhaiResult<()> {
    act(Action::Teleport {
        destination: bounded_vector(destination)?,
        launch: bounded_vector(launch)?,
        view,
    })
}

fn act(action: Action) -> RhaiResult<()> {
    spend(OUTPUT_WORK);
    Call::with(|call| {
        call.effects.changed = true;
        call.site.act(action).map_err(|error| error.to_string())
    })
}

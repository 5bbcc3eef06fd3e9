//! Vectors, and the building blocks of movement.

use rhai::{Dynamic, FuncRegistration, INT};
use strafekit_core::math::{flat, unit};
use strafekit_core::{Vec3, quake3, vec3};

use super::Builder;
use super::numbers::Number;
use crate::value::{RhaiResult, finite, finite_vector, number};

/// What Quake 3 multiplies a clip by, so that a velocity leaves the surface a little.
const CLIP_FACTOR: f32 = 1.001;

fn checked(vector: Vec3) -> RhaiResult<Vec3> {
    Ok(finite_vector(vector)?)
}

pub(super) fn add(library: &mut Builder) {
    library.module.set_custom_type::<Vec3>("Vec3");
    for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
        let get = move |vector: &mut Vec3| vector[axis];
        let set = move |vector: &mut Vec3, part: Dynamic| -> RhaiResult<()> {
            vector[axis] = number(&part)?;
            Ok(())
        };
        FuncRegistration::new_getter(name).set_into_module(&mut library.module, get);
        FuncRegistration::new_setter(name).set_into_module(&mut library.module, set);
    }
    for name in ["print", "debug", "to_string", "to_debug"] {
        library.unlisted(name, |v: Vec3| format!("({}, {}, {})", v.x, v.y, v.z));
    }
    operators(library);
    geometry(library);
    building_blocks(library);
}

fn operators(library: &mut Builder) {
    fn scaling<N: Number>(library: &mut Builder) {
        library.operator("*", |v: Vec3, n: N| checked(v * n.float()));
        library.operator("*", |n: N, v: Vec3| checked(n.float() * v));
        library.operator("/", |v: Vec3, n: N| checked(v / n.float()));
    }
    scaling::<f32>(library);
    scaling::<INT>(library);
    library.operator("+", |a: Vec3, b: Vec3| checked(a + b));
    library.operator("-", |a: Vec3, b: Vec3| checked(a - b));
    library.operator("*", |a: Vec3, b: Vec3| checked(a * b));
    library.unlisted("-", |v: Vec3| -v);
    library.unlisted("==", |a: Vec3, b: Vec3| a == b);
    library.unlisted("!=", |a: Vec3, b: Vec3| a != b);
}

fn geometry(library: &mut Builder) {
    library.function(
        "vec3(x: float, y: float, z: float) -> Vec3",
        "A vector, with the parts `x`, `y` and `z`; z is up. Vectors add, subtract, compare, \
         multiply part by part, and scale with `*` and `/`.",
        |x: Dynamic, y: Dynamic, z: Dynamic| checked(vec3(number(&x)?, number(&y)?, number(&z)?)),
    );
    library.function(
        "length(v: Vec3) -> float",
        "Its length.",
        |v: Vec3| -> RhaiResult<f32> { Ok(finite(v.length())?) },
    );
    library.function(
        "unit(v: Vec3) -> Vec3",
        "The same direction at length 1. Zero stays zero.",
        |v: Vec3| checked(unit(v)),
    );
    library.function("flat(v: Vec3) -> Vec3", "The vector with a z of 0.", flat);
    library.function(
        "dot(a: Vec3, b: Vec3) -> float",
        "The dot product.",
        |a: Vec3, b: Vec3| -> RhaiResult<f32> { Ok(finite(a.dot(b))?) },
    );
    library.function(
        "cross(a: Vec3, b: Vec3) -> Vec3",
        "The cross product.",
        |a: Vec3, b: Vec3| checked(a.cross(b)),
    );
    library.function(
        "truncate(v: Vec3) -> Vec3",
        "Cuts each part to whole units, toward zero.",
        Vec3::trunc,
    );
}

fn building_blocks(library: &mut Builder) {
    library.function(
        "clip(velocity: Vec3, normal: Vec3) -> Vec3",
        "The velocity without its part along a surface's normal, as in Quake 3.",
        |velocity: Vec3, normal: Vec3| checked(quake3::clip(velocity, normal, CLIP_FACTOR)),
    );
    library.function(
        "accelerate(velocity: Vec3, direction: Vec3, wish_speed: float, rate: float, dt: float) -> Vec3",
        "The velocity after `dt` seconds of Quake 3's acceleration along a unit vector.",
        |velocity: Vec3, direction: Vec3, wish_speed: Dynamic, rate: Dynamic, dt: Dynamic| {
            let (wish_speed, rate, dt) = (number(&wish_speed)?, number(&rate)?, number(&dt)?);
            checked(quake3::accelerate(velocity, direction, wish_speed, rate, dt))
        },
    );
}

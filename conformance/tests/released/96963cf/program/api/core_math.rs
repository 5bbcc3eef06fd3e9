//! The public items of `strafekit_core::math`.

use strafekit_core::Vec3;

fn flat(vector: Vec3) -> Vec3 { strafekit_core::math::flat(vector) }

fn sin_cos(radians: f32) -> (f32, f32) { strafekit_core::math::sin_cos(radians) }

fn unit(vector: Vec3) -> Vec3 { strafekit_core::math::unit(vector) }

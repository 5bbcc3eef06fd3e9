//! How a blast weakens with distance, and where it pushes.

use glam::Vec3;

use crate::Bounds;

/// Added to the z of a blast's push. Under a low ceiling it can turn a push down into one up.
const SPLASH_LIFT: f32 = 24.0;
/// Damage beyond this pushes no harder.
pub const KNOCKBACK_CAP: i32 = 200;

/// The distance from a point to the nearest part of a box.
pub fn distance_to(bounds: Bounds, point: Vec3) -> f32 {
    let gap = (bounds.min - point).max(point - bounds.max);
    gap.max(Vec3::ZERO).length()
}

/// What is left of a blast's damage at a distance within its radius.
pub fn falloff(damage: i32, distance: f32, radius: f32) -> i32 {
    (damage as f32 * (1.0 - distance / radius)) as i32
}

/// Where a blast pushes a body, at any length.
pub fn push_from(centre: Vec3, origin: Vec3) -> Vec3 {
    let away = origin - centre;
    away.with_z(away.z + SPLASH_LIFT)
}

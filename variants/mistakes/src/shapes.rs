//! Deliberately wrong sweeps, built from the world's correct ones.

use std::f32::consts::TAU;

use strafekit_core::math::sin_cos;
use strafekit_core::{Bounds, Contents, Sweep, Trace, Vec3, World};

/// How many rays stand for each of a cylinder's three rings.
const RAYS_IN_A_RING: u8 = 16;
/// A ray that stops this near to where the box does has met the same surface, in units.
const SAME_PLACE: f32 = 1.0 / 256.0;
/// What is left of the gap, because a box exactly on a surface counts as inside it.
const EPSILON: f32 = 1.0 / 4096.0;

/// Sweeps the upright cylinder that fits in a player's box.
///
/// A GoldSrc map can sweep only its own hulls and points, so the cylinder is a bundle of rays.
pub fn cylinder(world: &mut dyn World, sweep: &Sweep) -> Trace {
    let boxed = world.sweep(sweep);
    let is_player = sweep.shape != Bounds::POINT && sweep.mask != Contents::all();
    if !is_player || !(boxed.hit() || boxed.start_solid) {
        return boxed;
    }
    let mut first = Trace::clear(sweep.to);
    for offset in rings(sweep.shape) {
        let shape = Bounds::POINT;
        let ray = shifted(world, &Sweep { shape, ..*sweep }, offset);
        let agrees = (ray.normal, ray.start_solid) == (boxed.normal, boxed.start_solid);
        if agrees && (ray.end - boxed.end).dot(ray.normal).abs() < SAME_PLACE {
            return boxed;
        }
        if ray.fraction < first.fraction {
            first = ray;
        }
    }
    first
}

/// Points round the bottom, the middle and the top of the cylinder in a box.
fn rings(shape: Bounds) -> impl Iterator<Item = Vec3> {
    let heights = [shape.min.z, shape.centre().z, shape.max.z];
    heights.into_iter().flat_map(move |z| {
        (0..RAYS_IN_A_RING).map(move |ray| {
            let (sine, cosine) = sin_cos(TAU * f32::from(ray) / f32::from(RAYS_IN_A_RING));
            Vec3::new(cosine * shape.max.x, sine * shape.max.y, z)
        })
    })
}

/// Stops `left` short of a surface, in an engine that stops `gap` short of it.
pub fn flush(world: &mut dyn World, sweep: &Sweep, gap: f32, left: f32) -> Trace {
    let (short, nearer) = (world.sweep(sweep), gap - left.max(EPSILON));
    if !short.hit() || short.start_solid || nearer.abs() < SAME_PLACE {
        return short;
    }
    match shifted(world, sweep, short.normal * nearer) {
        wedged if wedged.start_solid => short,
        // GoldSrc hits only what a path crosses, which the shifted one may not.
        missed if !missed.hit() && is_solid(world, sweep) => Trace {
            end: short.end - short.normal * nearer,
            ..short
        },
        flush => flush,
    }
}

/// Whether a sweep would end inside something.
fn is_solid(world: &mut dyn World, sweep: &Sweep) -> bool {
    let from = sweep.to;
    world.sweep(&Sweep { from, ..*sweep }).start_solid
}

/// Stops on a level floor, and `gap` short of any other surface.
pub fn flush_with_floors(world: &mut dyn World, sweep: &Sweep, gap: f32) -> Trace {
    match world.sweep(sweep) {
        floor if floor.normal == Vec3::Z => flush(world, sweep, gap, 0.0),
        other => other,
    }
}

/// Stops `extra` higher above a floor than the world does. One who is nearer already stays there.
pub fn above_floors(world: &mut dyn World, sweep: &Sweep, extra: f32) -> Trace {
    let plain = world.sweep(sweep);
    if extra <= 0.0 || plain.start_solid || sweep.to.z >= sweep.from.z {
        return plain;
    }
    let to = sweep.from - Vec3::Z * extra;
    let is_floor = |trace: &Trace| trace.hit() && !trace.start_solid && trace.normal == Vec3::Z;
    match world.sweep(&Sweep { to, ..*sweep }) {
        within if is_floor(&within) => Trace {
            fraction: 0.0,
            end: sweep.from,
            ..within
        },
        _ => match shifted(world, sweep, Vec3::NEG_Z * extra) {
            early if is_floor(&early) && early.fraction < plain.fraction => early,
            _ => plain,
        },
    }
}

/// Sweeps a parallel path, and reports it as the one that was asked for.
fn shifted(world: &mut dyn World, sweep: &Sweep, offset: Vec3) -> Trace {
    let (from, to) = (sweep.from + offset, sweep.to + offset);
    let trace = world.sweep(&Sweep { from, to, ..*sweep });
    let end = sweep.from + (sweep.to - sweep.from) * trace.fraction;
    Trace { end, ..trace }
}

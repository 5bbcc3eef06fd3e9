//! Boxes and points against Quake 3 geometry: brushes, curved patches and the tree that holds them.

mod bsp;
mod collider;
mod faces;
mod fast;
mod lumps;
mod map;
mod patch;
mod path;
mod solid;
mod traversal;
mod tree;

pub use collider::Collider;
pub use map::Map;

use glam::Vec3;

use crate::{Bounds, Contents, Plane, Surface, Sweep, Trace};
use path::{Path, finish, mark_all_solid};
use solid::{Side, Solid};

/// Sweeps against an entity that is a plain box. Whatever the entity is, its box is a body.
pub(super) fn sweep_box(bounds: Bounds, sweep: &Sweep) -> Trace {
    // Not the order of a brush's sides, which shows where a sweep meets an edge exactly.
    let sides = [
        (Vec3::X, bounds.max.x),
        (Vec3::NEG_X, -bounds.min.x),
        (Vec3::Y, bounds.max.y),
        (Vec3::NEG_Y, -bounds.min.y),
        (Vec3::Z, bounds.max.z),
        (Vec3::NEG_Z, -bounds.min.z),
    ];
    let solid = Solid {
        sides: &sides.map(|(normal, distance)| Side {
            plane: Plane { normal, distance },
            surface: Surface::empty(),
        }),
        bounds,
        contents: Contents::BODY,
    };
    let mut trace = Trace::clear(sweep.to);
    if solid.contents.intersects(sweep.mask) {
        let path = Path::new(sweep);
        if sweep.from != sweep.to {
            solid.clip(&path, &mut trace);
        } else if solid.overlaps_box(&path) {
            mark_all_solid(&mut trace);
        }
    }
    finish(trace, sweep)
}

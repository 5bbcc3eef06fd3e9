//! The lines along which a surface ends or bends. A seam between two flush faces is none.

use strafekit_core::outline::Face;
use strafekit_core::{Model, Vec3, World};

/// How far from an edge the world is probed, in units.
const PROBE: f32 = 0.4;
/// The distance between probes along an edge, in units, unless that would take too many.
const SPACING: f32 = 48.0;
const MOST_PROBES: usize = 256;
/// How often the stretch between two probes that disagree is halved.
const HALVINGS: usize = 7;

/// Those parts of a face's edges that can be seen, and beyond which its surface does not go on.
pub(super) fn creases(face: &Face, world: &mut dyn World, model: Model) -> Vec<[Vec3; 2]> {
    let mut lines = Vec::new();
    for [from, to] in all(face) {
        let length = from.distance(to);
        if length <= 2.0 * PROBE {
            continue;
        }
        let along = (to - from) / length;
        let (up, out) = (face.normal * PROBE, along.cross(face.normal) * PROBE);
        let mut is_crease = |distance: f32| {
            let point = from + along * distance.clamp(PROBE, length - PROBE);
            let mut is_filled = |at| world.contents(model, at).intersects(face.contents);
            let goes_on = is_filled(point + out - up) && !is_filled(point + out + up);
            !goes_on && !is_filled(point - out + up)
        };
        let stretches = stretches(length, &mut is_crease).into_iter();
        lines.extend(stretches.map(|ends| ends.map(|distance| from + along * distance)));
    }
    lines
}

/// Every edge of a face.
pub(super) fn all(face: &Face) -> impl Iterator<Item = [Vec3; 2]> {
    let next = face.corners.iter().cycle().skip(1);
    face.corners.iter().zip(next).map(|(&from, &to)| [from, to])
}

/// Where between 0 and `length` something holds.
fn stretches(length: f32, holds: &mut dyn FnMut(f32) -> bool) -> Vec<[f32; 2]> {
    let probes = ((length / SPACING).ceil() as usize).min(MOST_PROBES);
    let place = |probe: usize| length * probe as f32 / probes as f32;
    let mut found = Vec::new();
    let mut begun = holds(0.0).then_some(0.0);
    for probe in 1..=probes {
        if holds(place(probe)) == begun.is_some() {
            continue;
        }
        let (mut same, mut other) = (place(probe - 1), place(probe));
        for _ in 0..HALVINGS {
            let middle = same.midpoint(other);
            match holds(middle) == begun.is_some() {
                true => same = middle,
                false => other = middle,
            }
        }
        match begun.take() {
            Some(start) => found.push([start, same]),
            None => begun = Some(other),
        }
    }
    found.extend(begun.map(|start| [start, length]));
    found.retain(|[start, end]| end - start > 2.0 * PROBE);
    found
}

//! A level's meshes and its other geometry, as one [`World`].

use std::sync::Arc;

use glam::{Vec3, Vec3A};

use super::Mesh;
use super::triangle::{DRIFT, Meeting, Path, Side};
use crate::aabb::Aabb;
use crate::{Bounds, Contents, Engine, Model, Surface, Sweep, Trace, World, save};

/// How far from a path triangles are looked for, in units. It covers the gap and `f32` rounding.
const SEARCH_MARGIN: f32 = 1.0;
/// The fraction of a sweep that only moves the box back out to the gap. Both engines ignore the end
/// of one whose fraction is 0.
const LEAST_FRACTION: f32 = 1e-6;
/// How much sooner a box stops if it has no room where it should, in units.
const BACK_OFF: f32 = 1.0;

pub(crate) struct MeshCollider {
    /// The brushes, or the compiled map.
    pub rest: Box<dyn World + Send>,
    pub meshes: Arc<[(Model, Mesh)]>,
    pub engine: Engine,
}

/// What the triangles do to a sweep.
#[derive(Default)]
struct Outcome {
    stop: Option<(Side, Surface)>,
    start_solid: bool,
    all_solid: bool,
}

impl MeshCollider {
    fn meshes_of(&self, model: Model) -> impl Iterator<Item = &Mesh> {
        let own = self.meshes.iter().filter(move |(it, _)| *it == model);
        own.map(|(_, mesh)| mesh)
    }

    /// The triangle that the box would touch first stops it, and of several the one listed first.
    fn meet(&self, sweep: &Sweep) -> Outcome {
        let path = Path::new(sweep, self.engine);
        let (mut outcome, mut first) = (Outcome::default(), (f64::INFINITY, 0, 0));
        for (number, Mesh { shape, surface }) in self.meshes_of(sweep.model).enumerate() {
            for index in shape.bvh.matching(is_near(&path)) {
                match shape.triangles[index as usize].meet(&path) {
                    Some(Meeting::Stops { touch, side }) if (touch, number, index) < first => {
                        (first, outcome.stop) = ((touch, number, index), Some((side, *surface)));
                    }
                    Some(Meeting::Cuts { at_end_too }) => {
                        outcome.start_solid = true;
                        outcome.all_solid |= at_end_too;
                    }
                    Some(Meeting::Stops { .. }) | None => {}
                }
            }
        }
        outcome
    }

    fn has_room(&mut self, sweep: &Sweep, place: Vec3) -> bool {
        let (from, to) = (place, place);
        let still = Sweep { from, to, ..*sweep };
        !self.meet(&still).start_solid && !self.rest.sweep(&still).start_solid
    }

    /// The fraction and the place at which a side stops the box, unless it is stopped by `limit`.
    fn stop_at(&mut self, sweep: &Sweep, side: &Side, limit: f32) -> Option<(f32, Vec3)> {
        let (gap, travel) = (f64::from(self.engine.gap()), sweep.to - sweep.from);
        let on_path = |fraction: f32| (fraction, sweep.from + travel * fraction);
        let spare = side.distance - gap;
        let (fraction, end) = if spare > 0.0 {
            on_path(((spare / side.approach) as f32).min(1.0_f32.next_down()))
        } else if spare < -DRIFT * gap && sweep.model == Model::WORLD {
            // Rounding has used up the gap, and would stop every further move along this surface.
            (LEAST_FRACTION, sweep.from - (side.normal * spare).as_vec3())
        } else {
            on_path(0.0)
        };
        if fraction >= limit {
            return None;
        }
        // In a corner, rounding can put that place inside the other surface.
        let sooner = on_path(fraction - BACK_OFF / travel.length());
        let mut stops = [(fraction, end), sooner].into_iter();
        let stop = stops.find(|&(fraction, end)| fraction > 0.0 && self.has_room(sweep, end));
        Some(stop.unwrap_or((0.0, sweep.from)))
    }
}

/// A test of whether a path comes near a box. It follows the path's line, so that a long shot does
/// not cost by all that lies between its ends.
fn is_near(path: &Path) -> impl Fn(&Aabb) -> bool {
    let half_travel = (path.travel * 0.5).as_vec3();
    let middle = Vec3A::from(path.start.as_vec3() + half_travel);
    let reach = Vec3A::from(path.half_size.as_vec3()) + SEARCH_MARGIN;
    let around = Aabb::new(
        middle - reach - Vec3A::from(half_travel.abs()),
        middle + reach + Vec3A::from(half_travel.abs()),
    );
    move |bounds| {
        bounds.meets(&around) && {
            let offset = Vec3::from(bounds.centre() - middle);
            let (size, span) = (bounds.half_extents() + reach, half_travel.abs());
            let widths = Vec3::new(
                size.y * span.z + size.z * span.y,
                size.z * span.x + size.x * span.z,
                size.x * span.y + size.y * span.x,
            );
            offset.cross(half_travel).abs().cmple(widths).all()
        }
    }
}

impl World for MeshCollider {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        let mut trace = self.rest.sweep(sweep);
        if !sweep.mask.contains(Contents::SOLID) {
            return trace;
        }
        let outcome = self.meet(sweep);
        if let Some((side, surface)) = outcome.stop
            && let Some(stop) = self.stop_at(sweep, &side, trace.fraction)
        {
            (trace.fraction, trace.end) = stop;
            // Adding zero turns -0 into 0, which the winding would otherwise decide.
            (trace.normal, trace.surface) = (side.normal.as_vec3() + 0.0, surface);
        }
        trace.start_solid |= outcome.start_solid;
        if outcome.all_solid {
            (trace.all_solid, trace.fraction, trace.end) = (true, 0.0, sweep.from);
        }
        trace
    }

    fn contents(&mut self, model: Model, point: Vec3) -> Contents {
        self.rest.contents(model, point)
    }

    fn model_bounds(&self, model: Model) -> Option<Bounds> {
        let own = self.meshes_of(model).map(|it| it.shape.bounds.widened(1.0));
        own.chain(self.rest.model_bounds(model))
            .reduce(Bounds::union)
    }

    fn checksum(&self) -> Option<u64> {
        let meshes = self.meshes.iter().flat_map(|(model, mesh)| {
            [
                model.0.into(),
                mesh.surface.bits().into(),
                mesh.shape.checksum,
            ]
        });
        let words = std::iter::once(self.rest.checksum()?).chain(meshes);
        Some(save::checksum(&Vec::from_iter(
            words.flat_map(u64::to_le_bytes),
        )))
    }

    fn model_extent(&self, model: Model, shape: Bounds) -> Option<Bounds> {
        let extent = self.rest.model_extent(model, shape);
        extent.filter(|_| self.meshes_of(model).next().is_none())
    }
}

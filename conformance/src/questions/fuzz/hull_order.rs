//! Where a GoldSrc result depends on the order of a hull's planes.
//!
//! That order is the choice of a map's compiler, so a port that builds its own hulls from brushes
//! is not wrong to have another than ours.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use strafekit_core::{Bounds, Contents, Model, Plane, Sweep, Trace, Vec3, World};

use super::scenario::Block;

/// What the order of planes could have changed in the sweeps so far.
#[derive(Default)]
pub(super) struct Dependence {
    rounding: AtomicBool,
    outcome: AtomicBool,
}

impl Dependence {
    /// The last bits of where a sweep ended.
    pub fn affects_rounding(&self) -> bool {
        self.rounding.load(Relaxed)
    }

    /// Whether a sweep hit something, which face, or how far short of it it stopped.
    pub fn affects_outcome(&self) -> bool {
        self.outcome.load(Relaxed)
    }
}

/// A world that notes how its sweeps depend on that order.
pub(super) struct WatchedWorld {
    world: Box<dyn World + Send>,
    /// The planes of each solid block.
    solids: Vec<Vec<Plane>>,
    margin: f32,
    dependence: Arc<Dependence>,
}

/// Where a path crosses a plane that has been moved out by the size of the swept box.
struct Crossing {
    solid: usize,
    normal: Vec3,
    /// The fraction of the path at which it is cut, a margin short of the plane.
    cut: f32,
    /// The fraction at which it meets the plane.
    meeting: f32,
}

impl Crossing {
    fn is_axial(&self) -> bool {
        self.normal.abs().max_element() == 1.0
    }

    /// Whether it matters which of two is looked at first.
    fn competes_with(&self, other: &Self) -> bool {
        let is_same_plane = self.normal == other.normal && self.meeting == other.meeting;
        // A player who rests in a square corner is stopped by both walls, in either order.
        let is_at_start = |it: &Self| it.is_axial() && it.cut <= 0.0;
        let is_in_corner = self.solid != other.solid && is_at_start(self) && is_at_start(other);
        let overlaps = self.cut <= other.meeting && other.cut <= self.meeting;
        overlaps && !is_same_plane && !is_in_corner
    }
}

impl WatchedWorld {
    /// `world` holds these blocks, and cuts a path `margin` short of a plane.
    pub fn new(
        world: Box<dyn World + Send>,
        blocks: &[Block],
        margin: f32,
        dependence: Arc<Dependence>,
    ) -> Self {
        let solids = blocks.iter().filter(|it| it.is_solid());
        Self {
            world,
            solids: solids.map(Block::planes).collect(),
            margin,
            dependence,
        }
    }

    fn crossings(&self, sweep: &Sweep) -> Vec<Crossing> {
        let mut crossings = Vec::new();
        for (solid, planes) in self.solids.iter().enumerate() {
            for &Plane { normal, distance } in planes {
                let grown = distance + normal.abs().dot(sweep.shape.max);
                let [before, after] = [sweep.from, sweep.to].map(|it| normal.dot(it) - grown);
                if before != after && before * after <= 0.0 {
                    let travel = (before - after).abs();
                    crossings.push(Crossing {
                        solid,
                        normal,
                        cut: (before.abs() - self.margin) / travel,
                        meeting: before.abs() / travel,
                    });
                }
            }
        }
        crossings
    }

    fn note(&self, sweep: &Sweep, trace: &Trace) {
        let crossings = self.crossings(sweep);
        let is_plain = matches!(&*crossings, [only] if only.is_axial());
        if trace.hit() && !is_plain {
            self.dependence.rounding.store(true, Relaxed);
        }
        let end = crossings.iter().filter(|it| it.normal == trace.normal);
        let end = end.map(|it| it.meeting).filter(|&at| at >= trace.fraction);
        let end = end.fold(1.0, f32::min);
        let reached = Vec::from_iter(crossings.iter().filter(|it| it.cut <= end));
        let competes = |at: usize| reached[..at].iter().any(|it| it.competes_with(reached[at]));
        if (0..reached.len()).any(competes) {
            self.dependence.outcome.store(true, Relaxed);
        }
    }
}

impl World for WatchedWorld {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        let trace = self.world.sweep(sweep);
        if sweep.model == Model::WORLD && !trace.start_solid {
            self.note(sweep, &trace);
        }
        trace
    }

    fn contents(&mut self, model: Model, point: Vec3) -> Contents {
        self.world.contents(model, point)
    }

    fn model_bounds(&self, model: Model) -> Option<Bounds> {
        self.world.model_bounds(model)
    }
}

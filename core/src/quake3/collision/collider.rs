//! A map together with one caller's caches.

use std::sync::Arc;

use glam::Vec3;

use super::fast::Caches;
use super::map::Map;
use crate::{Bounds, Contents, Model, Sweep, Trace, World};

/// Sweeps boxes through a [`Map`] exactly as Quake 3 does.
///
/// It holds caches, so each simulation needs its own. They change no answer, and nothing is
/// allocated after [`Collider::new`]. A model that the map lacks is empty.
#[derive(Debug)]
pub struct Collider {
    map: Arc<Map>,
    caches: Caches,
    /// A tick's first ground probe is usually the last sweep of the tick before.
    last: (Sweep, Trace),
}

impl Collider {
    /// A collider with empty caches. Pass an `Arc` to share the map with others.
    #[must_use]
    pub fn new(map: impl Into<Arc<Map>>) -> Self {
        let map = map.into();
        let caches = Caches::new(&map);
        let mut blind = Sweep::new(Vec3::ZERO, Vec3::ZERO, Bounds::POINT);
        blind.mask = Contents::empty();
        let last = (blind, Trace::clear(blind.to));
        Self { map, caches, last }
    }

    /// The map that it sweeps.
    #[must_use]
    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }
}

impl Clone for Collider {
    /// Another collider for the same map, with empty caches.
    fn clone(&self) -> Self {
        Self::new(Arc::clone(&self.map))
    }
}

impl World for Collider {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        if sweep.from.x != sweep.to.x {
            return self.caches.sweep(&self.map, sweep);
        }
        if !is_same(sweep, &self.last.0) {
            self.last = (*sweep, self.caches.sweep(&self.map, sweep));
        }
        self.last.1
    }

    fn contents(&mut self, model: Model, point: Vec3) -> Contents {
        self.caches.contents(&self.map, model, point)
    }

    fn model_bounds(&self, model: Model) -> Option<Bounds> {
        self.map.model(model)?.bounds
    }
}

/// Compares bits, because the sign of a zero reaches the trace's end.
#[inline]
fn is_same(a: &Sweep, b: &Sweep) -> bool {
    let numbers = |Sweep {
                       from,
                       to,
                       shape: Bounds { min, max },
                       ..
                   }: &Sweep| {
        [
            from.x, from.y, from.z, to.x, to.y, to.z, min.x, min.y, min.z, max.x, max.y, max.z,
        ]
    };
    let pairs = numbers(a).into_iter().zip(numbers(b));
    let difference = pairs.fold(0, |bits, (a, b)| bits | (a.to_bits() ^ b.to_bits()));
    difference == 0 && (a.mask, a.model, a.curves) == (b.mask, b.model, b.curves)
}

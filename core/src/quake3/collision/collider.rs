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
}

impl Collider {
    /// A collider with empty caches. Pass an `Arc` to share the map with others.
    #[must_use]
    pub fn new(map: impl Into<Arc<Map>>) -> Self {
        let map = map.into();
        let caches = Caches::new(&map);
        Self { map, caches }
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
        self.caches.sweep(&self.map, sweep)
    }

    fn contents(&mut self, model: Model, point: Vec3) -> Contents {
        self.caches.contents(&self.map, model, point)
    }

    fn model_bounds(&self, model: Model) -> Option<Bounds> {
        self.map.model(model)?.bounds
    }

    fn checksum(&self) -> Option<u64> {
        Some(self.map.checksum)
    }
}

//! A map together with one caller's caches.

use std::sync::Arc;

use glam::Vec3;

use super::map::Map;
use super::walk::{self, Tried};
use crate::{Bounds, Contents, Model, Sweep, Trace, World};

/// Sweeps boxes through a [`Map`] exactly as Quake 3 does.
///
/// It holds caches, so each simulation needs its own. They change no answer, and nothing is
/// allocated after [`Collider::new`]. A model that the map lacks is empty.
#[derive(Clone, Debug)]
pub struct Collider {
    map: Arc<Map>,
    tried: Tried,
}

impl Collider {
    /// A collider with empty caches. Pass an `Arc` to share the map with others.
    #[must_use]
    pub fn new(map: impl Into<Arc<Map>>) -> Self {
        let map = map.into();
        let tried = Tried::new(&map);
        Self { map, tried }
    }

    /// The map that it sweeps.
    #[must_use]
    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }
}

impl World for Collider {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        walk::sweep(&self.map, &mut self.tried, sweep)
    }

    fn contents(&mut self, model: Model, point: Vec3) -> Contents {
        self.map.contents(model, point)
    }

    fn model_bounds(&self, model: Model) -> Option<Bounds> {
        self.map.model(model)?.bounds
    }
}

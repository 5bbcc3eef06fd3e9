//! A map as a [`World`].

use std::sync::Arc;

use glam::Vec3;

use super::map::{Map, Size};
use crate::{Bounds, Contents, Model, Sweep, Trace, World};

/// A [`Map`] with one caller's caches. Replacing it with a new one changes no result.
#[derive(Clone, Debug)]
pub struct Collider {
    map: Arc<Map>,
}

impl Collider {
    /// A way into a map, with empty caches.
    pub fn new(map: impl Into<Arc<Map>>) -> Self {
        Self { map: map.into() }
    }

    /// The map.
    #[must_use]
    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }
}

impl World for Collider {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        let size = Size::nearest(&sweep.shape);
        self.map.hull(sweep.model, size).sweep(sweep)
    }

    fn contents(&mut self, model: Model, point: Vec3) -> Contents {
        self.map.hull(model, Size::Point).contents(point)
    }

    fn model_bounds(&self, model: Model) -> Option<Bounds> {
        Some(self.map.models.get(model.0 as usize)?.bounds)
    }
}

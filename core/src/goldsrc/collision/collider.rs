//! A map as a [`World`].

use std::sync::Arc;

use glam::Vec3;

use super::map::{HullSize, Map};
use super::pruned::PrunedHull;
use crate::math::piecewise;
use crate::{Bounds, Contents, Model, Sweep, Trace, World};

/// A [`Map`] with one caller's caches. Replacing it with a new one changes no result.
#[derive(Clone, Debug)]
pub struct Collider {
    map: Arc<Map>,
    /// A pruned copy of the world's hull for each [`HullSize`]. An entity's hulls are small
    /// already.
    pruned: Box<[PrunedHull; 3]>,
}

impl Collider {
    /// A collider for a map, with empty caches.
    pub fn new(map: impl Into<Arc<Map>>) -> Self {
        Self {
            map: map.into(),
            pruned: Box::new(HullSize::ALL.map(|_| PrunedHull::new())),
        }
    }

    /// The map.
    #[must_use]
    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }
}

impl World for Collider {
    fn sweep(&mut self, sweep: &Sweep) -> Trace {
        let size = HullSize::nearest(&sweep.shape);
        let hull = || self.map.hull(sweep.model, size);
        match sweep.model {
            Model::WORLD => self.pruned[size as usize].sweep(hull, sweep),
            _ if self.map.is_missed(size, sweep) => Trace::clear(sweep.to),
            _ => hull().sweep_if_split(sweep),
        }
    }

    fn contents(&mut self, model: Model, point: Vec3) -> Contents {
        let hull = || self.map.hull(model, HullSize::Point);
        let point = piecewise(&point);
        match model {
            Model::WORLD => self.pruned[HullSize::Point as usize].contents(hull, point),
            _ => hull().contents(point),
        }
    }

    fn model_bounds(&self, model: Model) -> Option<Bounds> {
        Some(self.map.models.get(model.0 as usize)?.bounds)
    }

    fn model_extent(&self, model: Model, shape: Bounds) -> Option<Bounds> {
        self.map.extent(model, HullSize::nearest(&shape))
    }

    fn checksum(&self) -> Option<u64> {
        Some(self.map.checksum)
    }
}

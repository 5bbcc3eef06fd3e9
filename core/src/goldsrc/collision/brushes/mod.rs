//! Builds hulls from brushes, in `f64`, as a map compiler does.
//!
//! All of a model's brushes go into one tree. Sweeping them one by one would make every seam in a
//! flush wall a pixelwalk.

mod convex;
mod expand;
mod planes;
mod tree;

use super::hull::NodeRef;
use super::map::{HullSize, Map, StoredModel};
use crate::goldsrc::contents::liquid_part;
use crate::{Bounds, Brush, Contents, Error};
use expand::Bevelled;
use tree::Builder;

pub(super) fn build(world: &[Brush], models: &[Vec<Brush>]) -> Result<Map, Error> {
    let mut builder = Builder::default();
    let mut stored = Vec::new();
    let mut first_index = 0;
    for brushes in std::iter::once(world).chain(models.iter().map(Vec::as_slice)) {
        let bevelled = brushes.iter().zip(first_index..);
        let bevelled = bevelled.map(|(brush, index)| Bevelled::new(brush, index));
        let bevelled = bevelled.collect::<Result<Vec<_>, _>>()?;
        stored.push(build_model(&mut builder, &bevelled, stored.is_empty())?);
        first_index += brushes.len();
    }
    Ok(Map::new(builder.into_nodes(), stored, Vec::new()))
}

fn build_model(
    builder: &mut Builder,
    bevelled: &[Bevelled],
    is_world: bool,
) -> Result<StoredModel, Error> {
    let mut roots = [NodeRef::EMPTY; 3];
    for size in HullSize::ALL {
        let expanded = bevelled.iter().filter_map(|brush| {
            let contents = hull_contents(brush.contents, size, is_world);
            let half_size = size.shape().max.as_dvec3();
            (!contents.is_empty()).then(|| brush.expanded(half_size, contents))
        });
        roots[size as usize] = builder.hull(expanded.collect())?;
    }
    let bounds = bevelled.iter().map(Bevelled::bounds).reduce(Bounds::union);
    let bounds = bounds.unwrap_or_default().widened(1.0);
    Ok(StoredModel { roots, bounds })
}

/// What a brush puts into the hull of one size.
fn hull_contents(contents: Contents, size: HullSize, is_world: bool) -> Contents {
    let mut solids = Contents::SOLID;
    solids.set(Contents::PLAYER_CLIP, size != HullSize::Point);
    // GoldSrc's triggers are solid models that only their class keeps from blocking.
    solids.set(Contents::TRIGGER, !is_world);
    match size {
        _ if contents.intersects(solids) => Contents::SOLID,
        HullSize::Point => liquid_part(contents),
        _ => Contents::empty(),
    }
}

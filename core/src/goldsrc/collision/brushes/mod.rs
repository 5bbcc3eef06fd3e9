//! Builds hulls from brushes, in `f64`, as a map compiler does.
//!
//! All of a model's brushes go into one tree. Sweeping them one by one would make every seam in a
//! flush wall a pixelwalk.

mod convex;
mod grow;
mod planes;
mod tree;

use super::hull::Link;
use super::map::{Map, Piece, Size};
use crate::goldsrc::contents::liquid_part;
use crate::{Bounds, Brush, Contents, Error};
use grow::Outline;
use tree::Builder;

pub(super) fn build(world: &[Brush], models: &[Vec<Brush>]) -> Result<Map, Error> {
    let mut builder = Builder::default();
    let mut pieces = Vec::new();
    let mut first_index = 0;
    for brushes in std::iter::once(world).chain(models.iter().map(Vec::as_slice)) {
        let outlines = brushes.iter().zip(first_index..);
        let outlines = outlines.map(|(brush, index)| Outline::new(brush, index));
        let outlines = outlines.collect::<Result<Vec<_>, _>>()?;
        pieces.push(piece(&mut builder, &outlines, pieces.is_empty())?);
        first_index += brushes.len();
    }
    Ok(Map::new(builder.into_nodes(), pieces, Vec::new()))
}

fn piece(builder: &mut Builder, outlines: &[Outline], is_world: bool) -> Result<Piece, Error> {
    let mut roots = [Link::EMPTY; 3];
    for size in Size::ALL {
        let grown = outlines.iter().filter_map(|outline| {
            let contents = filling(outline.contents, size, is_world);
            let reach = size.shape().max.as_dvec3();
            (!contents.is_empty()).then(|| outline.grown(reach, contents))
        });
        roots[size as usize] = builder.hull(grown.collect())?;
    }
    let bounds = outlines.iter().map(Outline::bounds).reduce(Bounds::union);
    let bounds = bounds.unwrap_or_default().widened(1.0);
    Ok(Piece { roots, bounds })
}

/// What a brush puts into the hull of one size.
fn filling(contents: Contents, size: Size, is_world: bool) -> Contents {
    let mut solids = Contents::SOLID;
    solids.set(Contents::PLAYER_CLIP, size != Size::Point);
    // GoldSrc's triggers are solid models that only their class keeps from blocking.
    solids.set(Contents::TRIGGER, !is_world);
    match size {
        _ if contents.intersects(solids) => Contents::SOLID,
        Size::Point => liquid_part(contents),
        _ => Contents::empty(),
    }
}

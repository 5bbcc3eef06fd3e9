//! Extra borders that keep a box from catching on the air beside a facet's sharp edges.

use glam::Vec3;

use super::super::path::distance_to;
use super::planes::{NORMAL_TOLERANCE, Planes};
use super::winding::Winding;
use super::{Border, Facet, PatchError, TOLERANCE, unit_and_length};
use crate::Plane;
use crate::brush::AXIAL_NORMALS;

/// An edge or a cross product shorter than this has no direction to trust.
const MIN_DIRECTION: f32 = 0.5;

/// Appends the axial bevels, the edge bevels and the back, as far as there is room.
pub(super) fn add(
    facet: &mut Facet,
    winding: &Winding,
    planes: &mut Planes,
) -> Result<(), PatchError> {
    let bounds = winding.bounds();
    for (side, normal) in AXIAL_NORMALS.into_iter().enumerate() {
        let distance = [-bounds.min, bounds.max][side % 2][side / 2];
        let bevel = register(facet, Plane { normal, distance }, planes)?;
        facet.borders.extend(bevel);
    }
    for candidate in edge_candidates(winding) {
        let bevel = register(facet, candidate, planes)?;
        let bevel = bevel.filter(|&bevel| winding.reaches_past(planes.inward(bevel)));
        facet.borders.extend(bevel);
    }
    if !facet.borders.is_full() {
        facet.borders.push(Border {
            plane: facet.surface,
            reversed: true,
        });
    }
    Ok(())
}

/// The border for a candidate, unless the facet is full or has such a plane already.
fn register(
    facet: &Facet,
    plane: Plane,
    planes: &mut Planes,
) -> Result<Option<Border>, PatchError> {
    let mut borders = facet.borders.iter();
    let is_known = planes.matches(facet.surface, plane)
        || borders.any(|border| planes.matches(border.plane, plane));
    if is_known || facet.borders.is_full() {
        return Ok(None);
    }
    planes.register(plane).map(Some)
}

/// The planes that hold a slanted edge and an axis, and have the whole winding behind them.
fn edge_candidates(winding: &Winding) -> impl Iterator<Item = Plane> {
    let slanted = winding.edges().filter_map(|(corner, next)| {
        let (along, length) = unit_and_length(corner - next);
        let is_whole = |part: &f32| f64::from((part.abs() - 1.0).abs()) < NORMAL_TOLERANCE;
        let is_axial = along.to_array().iter().any(is_whole);
        (length >= MIN_DIRECTION && !is_axial).then_some((corner, along))
    });
    let planes = slanted.flat_map(|(corner, along): (Vec3, Vec3)| {
        AXIAL_NORMALS.into_iter().filter_map(move |axis| {
            let (normal, length) = unit_and_length(along.cross(axis));
            let distance = corner.dot(normal);
            (length >= MIN_DIRECTION).then_some(Plane { normal, distance })
        })
    });
    planes.filter(|&plane| {
        let mut corners = winding.corners().iter();
        corners.all(|&corner| f64::from(distance_to(plane, corner)) <= TOLERANCE)
    })
}

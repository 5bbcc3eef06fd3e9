//! From a grid's cells to facets. The order matters throughout, because planes are reused.

use arrayvec::ArrayVec;
use glam::Vec3;

use super::super::path::distance_to;
use super::grid::{Cell, Grid};
use super::planes::{PlaneId, Planes};
use super::winding::Winding;
use super::{Border, Facet, PatchError, TOLERANCE, bevels};

const MAX_FACETS: usize = 1024;
/// How far off a cell the third point of an upright plane lies, in map units.
const UPRIGHT_RISE: f32 = 4.0;

/// A plane in the table, or `None` where its points were in line.
type Found = Option<PlaneId>;

pub(super) fn build(grid: &Grid) -> Result<(Planes, Vec<Facet>), PatchError> {
    let mut planes = Planes::default();
    let mut triangles = Vec::new();
    for cell in grid.cells() {
        let [a, b, c, d] = grid.corners(cell);
        triangles.push([planes.through([a, b, c])?, planes.through([c, d, a])?]);
    }
    let mut builder = Builder {
        grid,
        triangles,
        planes,
        facets: Vec::new(),
    };
    grid.cells().try_for_each(|cell| builder.add_cell(cell))?;
    Ok((builder.planes, builder.facets))
}

struct Builder<'a> {
    grid: &'a Grid,
    /// For each cell, the planes of its halves: through corners a, b, c and through c, d, a.
    triangles: Vec<[Found; 2]>,
    planes: Planes,
    facets: Vec<Facet>,
}

impl Builder<'_> {
    /// A flat cell is one facet, and a bent one is two.
    fn add_cell(&mut self, cell: Cell) -> Result<(), PatchError> {
        let [a, b, c, d] = self.grid.corners(cell);
        let [first, second] = self.triangles[self.grid.place(cell)];
        let (Some(first_or_other), Some(second_or_other)) = (first.or(second), second.or(first))
        else {
            return Ok(());
        };
        let [first_rise, second_rise] =
            [first_or_other, second_or_other].map(|id| self.planes.get(id).normal * UPRIGHT_RISE);

        let across = |direction, step, half: usize| {
            let neighbour = self.grid.neighbour(cell, direction, step)?;
            self.triangles[self.grid.place(neighbour)][half]
        };
        // A neighbour's own surface is the border, unless the two lie in one plane.
        let [ab, dc, ad, bc] = [
            across(1, -1, 1).filter(|&plane| Some(plane) != first),
            across(1, 1, 0).filter(|&plane| Some(plane) != second),
            across(0, -1, 0).filter(|&plane| Some(plane) != second),
            across(0, 1, 1).filter(|&plane| Some(plane) != first),
        ];
        let ab = self.or_upright(ab, [a, b, a + first_rise])?;
        let dc = self.or_upright(dc, [c, d, d + second_rise])?;
        let ad = self.or_upright(ad, [d, a, a + second_rise])?;
        let bc = self.or_upright(bc, [b, c, b + first_rise])?;

        if first == second {
            return self.add_facet(first, &[a, b, c, d], &[ab, bc, dc, ad]);
        }
        let diagonal = self.or_upright(second.or(dc), [c, a, c + first_rise])?;
        self.add_facet(first, &[a, b, c], &[ab, bc, diagonal])?;
        let diagonal = self.or_upright(first.or(ab), [a, c, a + second_rise])?;
        self.add_facet(second, &[c, d, a], &[dc, ad, diagonal])
    }

    /// `border`, or else the plane through an edge at right angles to the cell. That is added to
    /// the table only if it is used.
    fn or_upright(&mut self, border: Found, points: [Vec3; 3]) -> Result<Found, PatchError> {
        match border {
            Some(_) => Ok(border),
            None => self.planes.through(points),
        }
    }

    fn add_facet(
        &mut self,
        surface: Found,
        corners: &[Vec3],
        borders: &[Found],
    ) -> Result<(), PatchError> {
        let Some((mut facet, winding)) = self.enclose(surface, corners, borders) else {
            return Ok(());
        };
        if self.facets.len() == MAX_FACETS {
            return Err("has more than 1024 facets");
        }
        bevels::add(&mut facet, &winding, &mut self.planes)?;
        self.facets.push(facet);
        Ok(())
    }

    /// The facet and its winding, if the borders enclose part of the surface.
    fn enclose(
        &self,
        surface: Found,
        corners: &[Vec3],
        borders: &[Found],
    ) -> Option<(Facet, Winding)> {
        let mut facet = Facet {
            surface: surface?,
            borders: ArrayVec::new(),
        };
        let mut winding = Winding::square(self.planes.get(facet.surface));
        for &plane in borders {
            let border = self.orient(plane?, corners)?;
            winding = winding.cut(self.planes.inward(border))?;
            facet.borders.push(border);
        }
        winding.is_bounded().then_some((facet, winding))
    }

    /// Turns a border away from a facet's corners. `None` if they all lie on it.
    fn orient(&self, id: PlaneId, corners: &[Vec3]) -> Option<Border> {
        let plane = self.planes.get(id);
        let distance = |&corner: &Vec3| f64::from(distance_to(plane, corner));
        let distances = || corners.iter().map(distance);
        let any_above = distances().any(|distance| distance > TOLERANCE);
        let any_below = distances().any(|distance| distance < -TOLERANCE);
        (any_above || any_below).then_some(Border {
            plane: id,
            reversed: !any_below,
        })
    }
}

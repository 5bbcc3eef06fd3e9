//! From a patch's control points to a grid of points on the curve.

use glam::Vec3;

use super::{PatchError, TOLERANCE};
use crate::Bounds;

/// The most control points in a row or a column, and in a whole patch.
const MAX_SIDE: usize = 129;
const MAX_POINTS: usize = 1024;
/// The most columns that flattening may make. The engine has room for half as many.
const MAX_COLUMNS: usize = 2 * MAX_SIDE;
/// A span that bulges this far from its chord is halved, in map units.
const SAG_LIMIT: f32 = 16.0;

type Column = Vec<Vec3>;

/// Points on a patch, by column and then by row.
pub(in super::super) struct Grid {
    columns: Vec<Column>,
    /// Whether the last column meets the first, and the last row the first, as in a pipe.
    closed: [bool; 2],
}

/// The square between two neighbouring columns and rows, by the lower of each.
pub(super) type Cell = [usize; 2];

impl Grid {
    pub fn check_size(width: usize, height: usize) -> Result<(), PatchError> {
        let is_valid = |side: usize| side % 2 == 1 && (3..=MAX_SIDE).contains(&side);
        if !is_valid(width) || !is_valid(height) {
            return Err("needs an odd width and height from 3 to 129");
        }
        if width * height > MAX_POINTS {
            return Err("has more than 1024 control points");
        }
        Ok(())
    }

    /// `points` holds rows of `width`, in a size that [`Grid::check_size`] accepts.
    pub fn from_control_points(points: &[Vec3], width: usize) -> Result<Self, PatchError> {
        let rows: Vec<Column> = points.chunks(width).map(<[Vec3]>::to_vec).collect();
        let mut columns = transposed(&rows);
        let rows_closed = refine(&mut columns)?;
        // The engine never transposes the grid back, and the order of the facets shows it.
        let mut columns = transposed(&columns);
        let closed = [refine(&mut columns)?, rows_closed];
        Ok(Self { columns, closed })
    }

    /// How many cells there are each way.
    fn size(&self) -> [usize; 2] {
        [self.columns.len() - 1, self.columns[0].len() - 1]
    }

    /// Every cell, column by column.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let [columns, rows] = self.size();
        (0..columns).flat_map(move |column| (0..rows).map(move |row| [column, row]))
    }

    /// A cell's place among [`Grid::cells`].
    pub(super) fn place(&self, [column, row]: Cell) -> usize {
        column * self.size()[1] + row
    }

    /// The corners of a cell in order round it, the second in the next column.
    pub(super) fn corners(&self, [column, row]: Cell) -> [Vec3; 4] {
        let (near, far) = (&self.columns[column], &self.columns[column + 1]);
        [near[row], far[row], far[row + 1], near[row + 1]]
    }

    /// The cell one `step` away, across the columns (`direction` 0) or the rows (1).
    pub(super) fn neighbour(&self, mut cell: Cell, direction: usize, step: isize) -> Option<Cell> {
        let count = self.size()[direction].cast_signed();
        let next = cell[direction].cast_signed() + step;
        cell[direction] = next.rem_euclid(count).cast_unsigned();
        (self.closed[direction] || (0..count).contains(&next)).then_some(cell)
    }

    pub(super) fn bounds(&self) -> Bounds {
        super::bounds_of(self.columns.iter().flatten())
    }
}

fn transposed(columns: &[Column]) -> Vec<Column> {
    let row = |row: usize| columns.iter().map(|column| column[row]).collect();
    (0..columns[0].len()).map(row).collect()
}

/// Leaves only distinct columns on the curve. Says whether the last meets the first.
fn refine(columns: &mut Vec<Column>) -> Result<bool, PatchError> {
    let closed = are_near(&columns[0], &columns[columns.len() - 1]);
    flatten(columns)?;
    columns.dedup_by(|column, kept| are_near(kept, column));
    Ok(closed)
}

fn are_near(first: &Column, second: &Column) -> bool {
    let gaps = first.iter().zip(second).map(|(&a, &b)| (a - b).abs());
    gaps.flat_map(|gap| gap.to_array())
        .all(|gap| f64::from(gap) <= TOLERANCE)
}

/// Halves each span of three columns until it is nearly straight, then drops its middle column.
fn flatten(columns: &mut Vec<Column>) -> Result<(), PatchError> {
    let mut span = 0;
    while let [start, control, end, ..] = &columns[span..] {
        let (first, second) = (between(start, control), between(control, end));
        let middle = between(&first, &second);
        let chord = between(start, end);
        let mut sags = middle.iter().zip(chord).map(|(&on, off)| on.distance(off));
        if sags.any(|sag| sag >= SAG_LIMIT) {
            columns.splice(span + 1..span + 2, [first, middle, second]);
        } else {
            columns.remove(span + 1);
            span += 1;
        }
        if columns.len() > MAX_COLUMNS {
            return Err("is too large to divide into facets");
        }
    }
    Ok(())
}

fn between(first: &Column, second: &Column) -> Column {
    let pairs = first.iter().zip(second);
    pairs.map(|(&a, &b)| (a + b) * 0.5).collect()
}

//! A sweep, drawn.

use super::axis::finite;
use super::{Figure, Point, Sweep};
use crate::format::{Chart, Mark};
use crate::source::{Error, Result, limits};

impl Sweep<'_> {
    /// A chart for each figure, against the first axis, with a series for each combination of the
    /// other axes. With no figure, a map of where the points lie on the first two axes.
    ///
    /// # Errors
    /// If an axis to be drawn is not of numbers, or there are over [`limits::SERIES`] series.
    pub fn charts(&self, figures: &[Figure], points: &[Point]) -> Result<Vec<Chart>> {
        let mut charts = Vec::new();
        for (column, figure) in figures.iter().enumerate() {
            if !self.axes.iter().any(|axis| figure.is_axis(axis)) {
                let y = |point: &Point| Ok(point.figures[column].number());
                charts.push(self.chart(&figure.to_string(), 1, points, y)?);
            }
        }
        if charts.is_empty() {
            let axes = self.axes.len().min(2);
            let name = self.axes.get(1).map_or("kept", |axis| axis.name());
            let y = |point: &Point| self.coordinate(point, 1).map(Some);
            charts.push(self.chart(name, axes, points, y)?);
        }
        Ok(charts)
    }

    /// A point's value on an axis, or 1 if there is no such axis.
    fn coordinate(&self, point: &Point, axis: usize) -> Result<f64> {
        let values = self.values(point);
        let Some(value) = values.get(axis) else {
            return Ok(1.0);
        };
        let name = self.axes[axis].name();
        let wrong = |_| {
            Error::new(format!(
                "`{name}` cannot be plotted: `{value}` is no number"
            ))
        };
        finite(value).map_err(wrong)
    }

    /// The axes after the first `drawn` make the series.
    fn chart(
        &self,
        y_label: &str,
        drawn: usize,
        points: &[Point],
        y: impl Fn(&Point) -> Result<Option<f64>>,
    ) -> Result<Chart> {
        let others = self.axes[drawn..].iter();
        let count: usize = others.map(|axis| axis.values().len()).product();
        if count > limits::SERIES {
            let most = format!("{} (one for each value of the later names)", limits::SERIES);
            return Err(Error::limit("plot series", most));
        }
        let mut series = vec![Vec::new(); count];
        for point in points {
            if let Some(y) = y(point)? {
                series[point.index % count].push((self.coordinate(point, 0)?, y));
            }
        }
        let x_label = self.axes.first().map_or("", |axis| axis.name());
        let mut chart = Chart::new(&self.job.name, x_label, y_label);
        for (index, mut points) in series.into_iter().enumerate() {
            // A line would bridge the runs that were left out.
            let is_whole = drawn == 1 && points.len() > 1 && points.len() * count == self.runs;
            let mark = if is_whole { Mark::Line } else { Mark::Dots };
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            chart = chart.with(&self.label(&self.values_at(index)[drawn..]), mark, points);
        }
        Ok(chart)
    }
}

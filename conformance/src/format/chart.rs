//! Charts, as data.

use serde::{Deserialize, Serialize};

use crate::source::printable;

/// A longer line is thinned to about this many points, which is more than it has pixels.
const MOST_POINTS: usize = 1500;

/// One pair of axes, and what is drawn on them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub(crate) title: String,
    pub(crate) x_label: String,
    pub(crate) y_label: String,
    pub(crate) series: Vec<Series>,
    pub(crate) to_scale: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Series {
    pub(crate) name: String,
    pub(crate) mark: Mark,
    pub(crate) points: Vec<(f64, f64)>,
}

/// How a series is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mark {
    /// A thin line.
    Line,
    /// A broad, pale line, for a reference that others are drawn over.
    Band,
    /// A dot at each point.
    Dots,
}

impl Chart {
    /// An empty chart.
    #[must_use]
    pub fn new(title: &str, x_label: &str, y_label: &str) -> Self {
        Self {
            title: printable(title),
            x_label: printable(x_label),
            y_label: printable(y_label),
            series: Vec::new(),
            to_scale: false,
        }
    }

    /// The chart with one more series. Points that are not finite are left out.
    #[must_use]
    pub fn with(
        mut self,
        name: &str,
        mut mark: Mark,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        let points = points
            .into_iter()
            .filter(|(x, y)| x.is_finite() && y.is_finite());
        let mut points: Vec<_> = points.collect();
        if mark != Mark::Dots && points.len() > MOST_POINTS {
            points = thinned(&points);
        }
        if let Some(&first) = points.first() {
            // A line that goes nowhere would not show.
            if mark == Mark::Line && points.iter().all(|&point| point == first) {
                (mark, points) = (Mark::Dots, vec![first]);
            }
            let name = printable(name);
            self.series.push(Series { name, mark, points });
        }
        self
    }

    /// The chart with a unit as long on one axis as on the other, as for a map.
    #[must_use]
    pub(crate) fn undistorted(mut self) -> Self {
        self.to_scale = true;
        self
    }
}

/// Keeps the lowest and highest point of each stretch, so that no peak is lost.
fn thinned(points: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let stretches = points.chunks(points.len().div_ceil(MOST_POINTS / 2));
    let extremes = stretches.flat_map(|stretch| {
        let by_height = |a: &usize, b: &usize| stretch[*a].1.total_cmp(&stretch[*b].1);
        let low = (0..stretch.len()).min_by(by_height).unwrap_or(0);
        let high = (0..stretch.len()).max_by(by_height).unwrap_or(0);
        [stretch[low.min(high)], stretch[low.max(high)]]
    });
    extremes.collect()
}

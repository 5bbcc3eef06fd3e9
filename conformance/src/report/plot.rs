//! Charts, as SVG.

use crate::source::OUR_MARK;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::format::{Chart, Mark, Series, rounded};
use crate::source::{Error, Result};

/// A chart's size, in pixels.
const SIZE: (u32, u32) = (720, 300);

/// Told apart with any kind of colour vision.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0x00, 0x72, 0xB2),
    RGBColor(0xD5, 0x5E, 0x00),
    RGBColor(0x00, 0x9E, 0x73),
    RGBColor(0xCC, 0x79, 0xA7),
    RGBColor(0x56, 0xB4, 0xE9),
    RGBColor(0x33, 0x33, 0x33),
];
const BAND_COLOUR: RGBColor = RGBColor(0xF5, 0xC8, 0x6E);

type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

impl Chart {
    /// Draws charts one above the other, as the text of an SVG file.
    ///
    /// # Errors
    /// If they cannot be laid out.
    pub fn svg(charts: &[Self]) -> Result<String> {
        let mut svg = String::new();
        let rows = charts.len().max(1);
        let size = (SIZE.0, SIZE.1 * rows as u32);
        let draw = |page: DrawingArea<SVGBackend, Shift>| -> Drawn {
            page.fill(&WHITE)?;
            let areas = page.split_evenly((rows, 1));
            charts
                .iter()
                .zip(&areas)
                .try_for_each(|(chart, area)| chart.draw(area))?;
            page.present()
        };
        draw(SVGBackend::with_string(&mut svg, size).into_drawing_area()).map_err(Error::new)?;
        Ok(format!("<!-- {OUR_MARK} -->\n{svg}"))
    }

    fn draw(&self, area: &DrawingArea<SVGBackend, Shift>) -> Drawn {
        let [x, y] = self.extent();
        let mut axes = ChartBuilder::on(area)
            .caption(&self.title, ("sans-serif", 18))
            .margin(10)
            .margin_right(24)
            .x_label_area_size(40)
            .y_label_area_size(64)
            .build_cartesian_2d(x.0..x.1, y.0..y.1)?;
        let label = |number: &f64| rounded(*number as f32);
        axes.configure_mesh()
            .max_light_lines(0)
            .bold_line_style(BLACK.mix(0.08))
            .label_style(("sans-serif", 14))
            .y_labels(7)
            .x_label_formatter(&label)
            .y_label_formatter(&label)
            .x_desc(&self.x_label)
            .y_desc(&self.y_label)
            .draw()?;
        let mut colours = COLOURS.iter().cycle();
        for Series { name, mark, points } in &self.series {
            let style = match mark {
                Mark::Band => BAND_COLOUR.stroke_width(7),
                _ => colours.next().unwrap_or(&BLACK).stroke_width(2),
            };
            let points = points.iter().copied();
            let drawn = match mark {
                Mark::Dots => {
                    axes.draw_series(points.map(|at| Circle::new(at, 3, style.filled())))?
                }
                _ => axes.draw_series(LineSeries::new(points, style))?,
            };
            let length = if *mark == Mark::Dots { 4 } else { 18 };
            drawn
                .label(name)
                .legend(move |(x, y)| PathElement::new([(x, y), (x + length, y)], style));
        }
        if self.series.len() > 1 {
            let mut legend = axes.configure_series_labels();
            legend
                .position(SeriesLabelPosition::UpperRight)
                .label_font(("sans-serif", 14));
            legend.background_style(WHITE.mix(0.8)).draw()?;
        }
        Ok(())
    }

    /// The least and greatest value shown on each axis.
    fn extent(&self) -> [(f64, f64); 2] {
        /// The plotting area's width over its height.
        const ASPECT: f64 = 2.9;
        let points = || self.series.iter().flat_map(|series| &series.points);
        let [(x, width), (y, height)] = [|p: &(f64, f64)| p.0, |p: &(f64, f64)| p.1].map(|axis| {
            let low = points().map(axis).reduce(f64::min).unwrap_or(0.0);
            let high = points().map(axis).reduce(f64::max).unwrap_or(0.0);
            let middle = low.midpoint(high);
            let least = if low == high { 1.0 } else { 0.0 };
            (middle, (high - low).max(least).max(middle.abs() * 1e-5))
        });
        let (width, height) = match self.to_scale {
            true => (width.max(height * ASPECT), height.max(width / ASPECT)),
            false => (width, height),
        };
        let about = |middle: f64, half: f64| (middle - half, middle + half);
        // Leave the legend a margin of its own.
        let share = if self.series.len() > 1 { 0.12 } else { 0.0 };
        let legend = width * share;
        let stretch = 1.0 + if self.to_scale { 2.0 * share } else { 0.0 };
        [
            about(x + legend, width * 0.52 + legend),
            about(y, height * 0.56 * stretch),
        ]
    }
}

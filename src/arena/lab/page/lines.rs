//! A plot of values over time.

use super::style::{axis, tick, COLOURS, FONT, GREY, GRID, WIDTH};
use crate::arena::base::printable;
use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;

const HEIGHT: u32 = 300;
/// More points than this in a line would not show.
const MAX_POINTS: usize = 2000;

/// Lines on one pair of axes.
#[derive(Default)]
pub(crate) struct LinePlot<'a> {
    pub title: &'a str,
    pub x_label: &'a str,
    pub y_label: &'a str,
    /// Each with its name, which a legend shows if there are several.
    pub lines: Vec<(&'a str, Vec<(f64, f64)>)>,
    /// Heights to compare with, such as a test's bounds, each with its name.
    pub levels: Vec<(&'a str, f64)>,
}

impl LinePlot<'_> {
    pub(super) fn svg(&self) -> Result<String> {
        let mut svg = String::new();
        self.draw(&SVGBackend::with_string(&mut svg, (WIDTH, HEIGHT)).into_drawing_area())?;
        Ok(svg)
    }

    fn draw(&self, area: &DrawingArea<SVGBackend, Shift>) -> Result<()> {
        let points = || self.lines.iter().flat_map(|(_, points)| points);
        let across = axis(points().map(|point| point.0), 0.0);
        let heights = points().map(|point| point.1).chain(self.levels.iter().map(|level| level.1));
        let mut chart = ChartBuilder::on(area)
            .margin(20)
            .x_label_area_size(40)
            .y_label_area_size(70)
            .build_cartesian_2d(across.clone(), axis(heights, 0.12))?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .label_style(FONT)
            .x_desc(self.x_label)
            .y_desc(self.y_label)
            .y_labels(6)
            .x_label_formatter(&tick)
            .y_label_formatter(&tick)
            .draw()?;
        for &(name, height) in &self.levels {
            chart.draw_series(LineSeries::new(
                [(across.start, height), (across.end, height)],
                GREY,
            ))?;
            let label = Text::new(printable(name), (6, -15), FONT.into_font().color(&GREY));
            chart.draw_series([EmptyElement::at((across.start, height)) + label])?;
        }
        for ((name, points), colour) in self.lines.iter().zip(COLOURS.into_iter().cycle()) {
            let (points, pen) = (thinned(points), colour.stroke_width(2));
            chart.draw_series(points.last().map(|&end| Circle::new(end, 3, colour.filled())))?;
            chart
                .draw_series(LineSeries::new(points, pen))?
                .label(printable(name))
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], pen));
        }
        if self.lines.len() > 1 {
            chart
                .configure_series_labels()
                .label_font(FONT)
                .background_style(WHITE.mix(0.8))
                .draw()?;
        }
        Ok(area.present()?)
    }
}

/// Evenly spaced finite points, with the last.
fn thinned(points: &[(f64, f64)]) -> Vec<(f64, f64)> {
    let spaced = points.iter().rev().step_by(points.len().div_ceil(MAX_POINTS).max(1)).rev();
    spaced.copied().filter(|(x, y)| x.is_finite() && y.is_finite()).collect()
}

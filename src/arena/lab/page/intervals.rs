//! A plot of named values with their intervals, one a row.

use super::style::{axis, tick, COLOURS, FONT, GREY, GRID, WIDTH};
use crate::arena::base::excerpt;
use crate::arena::lab::stats::Estimate;
use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// In pixels.
const ROW_HEIGHT: u32 = 26;
const AXIS_HEIGHT: u32 = 45;
const MARGIN: u32 = 15;
const LETTER_WIDTH: u32 = 8;
/// How much of a name is shown, in characters.
const NAME_LENGTH: usize = 36;

/// Rows from the top down.
pub(crate) struct IntervalPlot<'a> {
    pub title: &'a str,
    pub x_label: &'a str,
    pub rows: Vec<(String, Estimate)>,
    /// A value to compare with, such as an even score.
    pub level: f64,
}

impl IntervalPlot<'_> {
    pub(super) fn svg(&self) -> Result<String> {
        let height = ROW_HEIGHT * self.rows.len().max(1) as u32 + AXIS_HEIGHT + 2 * MARGIN;
        let mut svg = String::new();
        self.draw(&SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area())?;
        Ok(svg)
    }

    fn draw(&self, area: &DrawingArea<SVGBackend, Shift>) -> Result<()> {
        let names = Vec::from_iter(self.rows.iter().map(|(name, _)| excerpt(name, NAME_LENGTH)));
        let longest = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let ends = self.rows.iter().flat_map(|(_, row)| [row.low, row.value, row.high]);
        let across = axis(ends.chain([self.level]), 0.05);
        let bottom = -(self.rows.len().max(1) as f64);
        let mut chart = ChartBuilder::on(area)
            .margin(MARGIN)
            .margin_left(MARGIN + LETTER_WIDTH * longest as u32)
            .x_label_area_size(AXIS_HEIGHT)
            .build_cartesian_2d(across.clone(), bottom..0.0)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .label_style(FONT)
            .x_desc(self.x_label)
            .x_label_formatter(&tick)
            .draw()?;
        chart.draw_series(LineSeries::new([(self.level, bottom), (self.level, 0.0)], GREY))?;
        let flush_right =
            TextStyle::from(FONT.into_font()).pos(Pos::new(HPos::Right, VPos::Center));
        for (row, (name, (_, estimate))) in names.into_iter().zip(&self.rows).enumerate() {
            let at = |value: f64| (value.clamp(across.start, across.end), -0.5 - row as f64);
            let (left, height) = chart.backend_coord(&at(across.start));
            area.draw_text(&name, &flush_right, (left - LETTER_WIDTH as i32, height))?;
            let pen = COLOURS[0].stroke_width(2);
            chart.draw_series(LineSeries::new([at(estimate.low), at(estimate.high)], pen))?;
            chart.draw_series([Circle::new(at(estimate.value), 4, pen.filled())])?;
        }
        Ok(area.present()?)
    }
}

//! A plot of values over time.

use super::style::{arrowhead, axis, colour, tick, tick_count, Area, FONT, GREY, GRID};
use crate::arena::base::printable;
use crate::arena::lab::stats::Estimate;
use anyhow::Result;
use plotters::prelude::*;

/// In pixels.
pub(super) const HEIGHT: u32 = 300;
const AXIS_WIDTH: u32 = 70;
/// How far apart the whiskers of several lines stand, so that one does not cover another.
const WHISKER_GAP: i32 = 5;

/// Lines on one pair of axes. A point's height is an `f64`, or an [`Estimate`], whose interval is
/// drawn as a whisker.
pub(crate) struct LinePlot<'a, Y = f64> {
    pub title: &'a str,
    pub x_label: &'a str,
    pub y_label: &'a str,
    /// Each with its name, which a legend shows if there are several.
    pub lines: Vec<(&'a str, Vec<(f64, Y)>)>,
    /// Heights to compare with, such as a test's bounds, each with its name.
    pub levels: Vec<(&'a str, f64)>,
}

pub(crate) trait Height: Copy {
    fn estimate(self) -> Estimate;
}

impl Height for f64 {
    fn estimate(self) -> Estimate {
        Estimate { value: self, low: self, high: self }
    }
}

impl Height for Estimate {
    fn estimate(self) -> Estimate {
        self
    }
}

impl<Y: Height> LinePlot<'_, Y> {
    pub(super) fn draw(&self, area: &Area) -> Result<()> {
        let width = area.dim_in_pixel().0;
        let lines = Vec::from_iter(self.lines.iter().map(|(_, points)| thinned(points, width)));
        let points = || lines.iter().flatten();
        let across = axis(points().map(|point| point.0), 0.02);
        let heights = points().flat_map(|(_, it)| [it.low, it.value, it.high]);
        let up = axis(heights.chain(self.levels.iter().map(|level| level.1)), 0.12);
        let mut chart = ChartBuilder::on(area)
            .margin(10)
            .margin_left(4)
            .margin_right(25)
            .x_label_area_size(40)
            .y_label_area_size(AXIS_WIDTH)
            .build_cartesian_2d(across.clone(), up.clone())?;
        chart
            .configure_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .label_style(FONT)
            .x_desc(self.x_label)
            .y_desc(self.y_label)
            .x_labels(tick_count(width - AXIS_WIDTH) + 1)
            .y_labels(6)
            .x_label_formatter(&tick)
            .y_label_formatter(&tick)
            .draw()?;
        for &(name, height) in &self.levels {
            let ends = [(across.start, height), (across.end, height)];
            chart.draw_series(LineSeries::new(ends, GREY))?;
            let label = Text::new(printable(name), (6, -15), FONT.into_font().color(&GREY));
            chart.draw_series([EmptyElement::at(ends[0]) + label])?;
        }
        for (line, points) in lines.iter().enumerate() {
            let (colour, shift) =
                (colour(line), WHISKER_GAP * (2 * line as i32 + 1 - lines.len() as i32) / 2);
            let pixel = |x: f64, y: f64| chart.backend_coord(&(x, y.clamp(up.start, up.end)));
            for &(x, estimate) in points.iter().filter(|(_, it)| it.low < it.high) {
                draw_whisker(area, estimate, colour, |y| (pixel(x, y).0 + shift, pixel(x, y).1))?;
            }
            let known = points.iter().filter(|(_, it)| it.value.is_finite());
            let path = Vec::from_iter(known.map(|(x, it)| (*x, it.value)));
            chart.draw_series(path.last().map(|&end| Circle::new(end, 3, colour.filled())))?;
            chart.draw_series(LineSeries::new(path, colour.stroke_width(2)))?;
        }
        Ok(area.present()?)
    }
}

fn draw_whisker(
    area: &Area,
    Estimate { low, high, .. }: Estimate,
    colour: RGBColor,
    pixel: impl Fn(f64) -> (i32, i32),
) -> Result<()> {
    area.draw(&PathElement::new([pixel(low), pixel(high)], colour.mix(0.35).stroke_width(4)))?;
    for (end, way) in [(low, 1), (high, -1)].into_iter().filter(|(end, _)| end.is_infinite()) {
        area.draw(&arrowhead(pixel(end), (0, way), colour))?;
    }
    Ok(())
}

/// Evenly spaced points, with the last: more than two to a pixel would not show.
fn thinned(points: &[(f64, impl Height)], width: u32) -> Vec<(f64, Estimate)> {
    let stride = points.len().div_ceil(2 * width as usize).max(1);
    let spaced = points.iter().rev().step_by(stride).rev();
    spaced.filter(|(x, _)| x.is_finite()).map(|&(x, y)| (x, y.estimate())).collect()
}

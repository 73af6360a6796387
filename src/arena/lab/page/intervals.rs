//! A plot of named values with their intervals, one a row.

use super::style::{arrowhead, axis, colour, tick, tick_count, Area, FONT, GREY, GRID};
use crate::arena::base::excerpt;
use crate::arena::lab::stats::Estimate;
use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// In pixels.
const LINE_HEIGHT: u32 = 15;
const ROW_GAP: u32 = 12;
const AXIS_HEIGHT: u32 = 25;
const CAPTION_HEIGHT: u32 = 20;
const MARGIN: u32 = 15;
/// Names have a font of fixed width, so that the room they take is known.
const NAME_FONT: (&str, u32) = ("monospace", 16);
const LETTER_WIDTH: u32 = 8;
/// The part of the width that names may take, in percent. A longer one wraps: two versions of a bot
/// may differ anywhere in their names.
const NAMES_PERCENT: u32 = 42;
/// In characters. It holds a bot with all its parameters.
const LONGEST_NAME: usize = 2000;

/// Rows from the top down. An infinite end is drawn as an arrow.
pub(crate) struct IntervalPlot<'a> {
    pub title: &'a str,
    pub x_label: &'a str,
    pub rows: Vec<(String, Estimate)>,
    /// A value to compare with, such as an even score.
    pub level: f64,
}

impl IntervalPlot<'_> {
    /// The lines of each row's name in a plot of this width.
    fn names(&self, width: u32) -> Vec<Vec<String>> {
        let columns = (width * NAMES_PERCENT / 100 / LETTER_WIDTH) as usize;
        self.rows.iter().map(|(name, _)| wrapped(&excerpt(name, LONGEST_NAME), columns)).collect()
    }

    pub(super) fn height(&self, width: u32) -> u32 {
        let rows: u32 = self.names(width).iter().map(|name| row_height(name)).sum();
        rows.max(LINE_HEIGHT) + AXIS_HEIGHT + CAPTION_HEIGHT + 2 * MARGIN
    }

    pub(super) fn draw(&self, area: &Area) -> Result<()> {
        let (width, height) = area.dim_in_pixel();
        let names = self.names(width);
        let longest = names.iter().flatten().map(|line| columns_of(line)).max().unwrap_or(0);
        let left = MARGIN + LETTER_WIDTH * longest as u32;
        let ends = || self.rows.iter().flat_map(|(_, row)| [row.low, row.value, row.high]);
        let spare = if ends().all(f64::is_finite) { 0.05 } else { 0.25 };
        let across = axis(ends().chain([self.level]), spare);
        // With no finite value but the level, any other number would be taken for a bound.
        let has_scale = ends().any(|end| end.is_finite() && end != self.level);
        let label = |x: &f64| Some(tick(x)).filter(|it| has_scale || *it == tick(&self.level));
        let mut chart = ChartBuilder::on(area)
            .margin(MARGIN)
            .margin_left(left)
            .margin_bottom(MARGIN + CAPTION_HEIGHT)
            .x_label_area_size(AXIS_HEIGHT)
            .build_cartesian_2d(across.clone(), 0.0..1.0)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .max_light_lines(0)
            .bold_line_style(GRID)
            .label_style(FONT)
            .x_labels(tick_count(width - left) + 2)
            .x_label_formatter(&|x| label(x).unwrap_or_default())
            .draw()?;
        let foot = ((width - MARGIN) as i32, (height - CAPTION_HEIGHT) as i32);
        area.draw_text(self.x_label, &aligned(FONT, HPos::Right), foot)?;
        chart.draw_series(LineSeries::new([(self.level, 0.0), (self.level, 1.0)], GREY))?;
        let x_of = |x: f64| chart.backend_coord(&(x.clamp(across.start, across.end), 0.0)).0;
        let mut top = MARGIN;
        for (name, &(_, estimate)) in names.iter().zip(&self.rows) {
            for (number, line) in (0..).zip(name) {
                let y = top + (ROW_GAP + LINE_HEIGHT) / 2 + number * LINE_HEIGHT;
                area.draw_text(line, &aligned(NAME_FONT, HPos::Left), (0, y as i32))?;
            }
            draw_interval(area, estimate, |x| (x_of(x), (top + row_height(name) / 2) as i32))?;
            top += row_height(name);
        }
        Ok(area.present()?)
    }
}

fn draw_interval(
    area: &Area,
    Estimate { value, low, high }: Estimate,
    pixel: impl Fn(f64) -> (i32, i32),
) -> Result<()> {
    let pen = colour(0).stroke_width(2);
    area.draw(&PathElement::new([pixel(low), pixel(high)], pen))?;
    for (end, way, sign, side) in [(low, -1, "−∞", HPos::Left), (high, 1, "+∞", HPos::Right)]
    {
        if end == f64::from(way) * f64::INFINITY {
            let (x, y) = pixel(end);
            area.draw(&arrowhead((x, y), (way, 0), colour(0)))?;
            area.draw_text(sign, &aligned(FONT, side), (x - 12 * way, y - 8))?;
        }
    }
    if value.is_finite() {
        area.draw(&Circle::new(pixel(value), 4, pen.filled()))?;
    }
    Ok(())
}

fn aligned(font: (&'static str, u32), side: HPos) -> TextStyle<'static> {
    TextStyle::from(font.into_font()).pos(Pos::new(side, VPos::Center))
}

fn row_height(name: &[String]) -> u32 {
    ROW_GAP + LINE_HEIGHT * name.len() as u32
}

fn columns_of(text: &str) -> usize {
    console::measure_text_width(text)
}

/// A name in lines of at most this many columns, broken after a separator where one is near.
fn wrapped(name: &str, columns: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in name.split_inclusive([' ', ',', ':', '/']) {
        let pieces = match columns_of(word) <= columns {
            true => vec![word],
            false => word.split_inclusive(|_| true).collect(),
        };
        for piece in pieces {
            match lines.last_mut().filter(|line| columns_of(line) + columns_of(piece) <= columns) {
                Some(line) => line.push_str(piece),
                None => lines.push(piece.to_owned()),
            }
        }
    }
    lines
}

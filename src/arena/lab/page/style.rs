//! What the plots share.

use plotters::prelude::*;
use std::ops::Range;

pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, plotters::coord::Shift>;

pub(super) const FONT: (&str, u32) = ("sans-serif", 16);

pub(super) const GRID: RGBColor = RGBColor(230, 230, 230);
/// For a level to compare with.
pub(super) const GREY: RGBColor = RGBColor(110, 110, 110);
/// From Okabe and Ito's palette, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 5] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
];

/// The room that a number on the horizontal axis needs, in pixels.
const TICK_WIDTH: u32 = 80;

/// The colour of a plot's first, second, … line.
pub(super) fn colour(line: usize) -> RGBColor {
    COLOURS[line % COLOURS.len()]
}

/// How many numbers fit on a horizontal axis of this width.
pub(super) fn tick_count(width: u32) -> usize {
    (width / TICK_WIDTH).max(3) as usize
}

/// The head of an arrow, which says that an interval has no end. `way` is one pixel along it.
pub(super) fn arrowhead(
    (x, y): (i32, i32),
    way: (i32, i32),
    colour: RGBColor,
) -> Polygon<(i32, i32)> {
    let barb = |side: i32| (x - 10 * way.0 + side * way.1, y - 10 * way.1 + side * way.0);
    Polygon::new([(x, y), barb(-5), barb(5)], colour)
}

/// An axis that holds all finite values, with this share of its length to spare at each end.
pub(super) fn axis(values: impl Iterator<Item = f64>, spare: f64) -> Range<f64> {
    let finite = values.filter(|value| value.is_finite()).map(|value| (value, value));
    let (least, most) = finite.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    let is_a_point = most - least <= 1e-9 * most.abs().max(1.0);
    let margin = if is_a_point { 0.1 * most.abs().max(1.0) } else { spare * (most - least) };
    least - margin..most + margin
}

/// A tick's number, without the noise of its last digits or a minus before zero.
pub(super) fn tick(value: &f64) -> String {
    ((value * 1e9).round() / 1e9 + 0.0).to_string()
}

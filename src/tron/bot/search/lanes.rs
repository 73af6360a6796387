//! The evaluation's arithmetic as a trait, and its portable form.

use super::layer::{add_scaled, Layer, HIDDEN};
use crate::tron::rules::Cells;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of cells as a processor holds it.
pub(crate) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    fn load(cells: Cells) -> Self;
    fn store(self) -> Cells;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;
    /// As [`Cells::shifts`], but bits may stray off the board, so the caller masks them.
    fn shifts(self) -> [Self; 4];
    /// The sum of each input times the `part` of its pair of weights, added up in order.
    fn weigh(inputs: &[f32], weights: &[[Layer; 2]], part: usize) -> Layer;
    /// The weighted sum of the units after the ReLU, in eight parts that each take every eighth.
    fn rectify_and_weigh(units: &Layer, weights: &Layer) -> [f32; 8];

    #[inline(always)]
    fn spread(self) -> Self {
        let [up, down, left, right] = self.shifts();
        (left | right) | (up | down)
    }
}

impl Lanes for Cells {
    #[inline(always)]
    fn load(cells: Cells) -> Cells {
        cells
    }

    #[inline(always)]
    fn store(self) -> Cells {
        self
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Cells::EMPTY
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.len()
    }

    #[inline(always)]
    fn shifts(self) -> [Cells; 4] {
        Cells::shifts(self)
    }

    #[inline(always)]
    fn weigh(inputs: &[f32], weights: &[[Layer; 2]], part: usize) -> Layer {
        let mut sums = [0.0; HIDDEN];
        for (pair, &input) in weights.iter().zip(inputs) {
            add_scaled(&mut sums, &pair[part], input);
        }
        sums
    }

    #[inline(always)]
    fn rectify_and_weigh(units: &Layer, weights: &Layer) -> [f32; 8] {
        let mut sums = [0.0; 8];
        for (index, (&unit, weight)) in units.iter().zip(weights).enumerate() {
            sums[index % 8] += weight * if unit > 0.0 { unit } else { 0.0 };
        }
        sums
    }
}

//! The evaluation's arithmetic as a trait, and its portable form.

use super::layer::{add_scaled, Layer, HIDDEN};
use crate::tron::rules::Cells;
use std::array::from_fn;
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
    /// The sum of each input times its row of weights, added up in order.
    fn weigh<const N: usize>(inputs: &[f32; N], weights: &[Layer; N]) -> Layer;
    /// The dot product, in eight parts that each take every eighth unit.
    fn dot_in_parts(units: &Layer, weights: &Layer) -> [f32; 8];

    #[inline(always)]
    fn dot(units: &Layer, weights: &Layer) -> f32 {
        let [a, b, c, d, e, f, g, h] = Self::dot_in_parts(units, weights);
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    #[inline(always)]
    fn spread(self) -> Self {
        let [up, down, left, right] = self.shifts();
        (left | right) | (up | down)
    }

    /// The cells whose four neighbours are in the set too.
    #[inline(always)]
    fn interior(self) -> Self {
        let [up, down, left, right] = self.shifts();
        self & up & down & left & right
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
    fn weigh<const N: usize>(inputs: &[f32; N], weights: &[Layer; N]) -> Layer {
        let mut sums = [0.0; HIDDEN];
        for (row, &input) in weights.iter().zip(inputs) {
            add_scaled(&mut sums, row, input);
        }
        sums
    }

    #[inline(always)]
    fn dot_in_parts(units: &Layer, weights: &Layer) -> [f32; 8] {
        let mut sums = [0.0; 8];
        for (units, weights) in units.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
            sums = from_fn(|part| sums[part] + units[part] * weights[part]);
        }
        sums
    }
}

//! The evaluation's arithmetic in AVX2. It gives the portable values, bit for bit.

use super::lanes::Lanes;
use super::layer::{Layer, HIDDEN};
use crate::tron::rules::Cells;
use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, Sub};

type WideLayer = [__m256; HIDDEN / 8];

/// The even rows and the odd rows. Only code that has checked for AVX2 may name this type,
/// which is what makes each `unsafe` block below sound.
#[derive(Clone, Copy)]
pub(super) struct Wide([__m256i; 2]);

impl BitAnd for Wide {
    type Output = Wide;

    #[inline(always)]
    fn bitand(self, Wide([even, odd]): Wide) -> Wide {
        unsafe { Wide([_mm256_and_si256(self.0[0], even), _mm256_and_si256(self.0[1], odd)]) }
    }
}

impl BitOr for Wide {
    type Output = Wide;

    #[inline(always)]
    fn bitor(self, Wide([even, odd]): Wide) -> Wide {
        unsafe { Wide([_mm256_or_si256(self.0[0], even), _mm256_or_si256(self.0[1], odd)]) }
    }
}

impl Sub for Wide {
    type Output = Wide;

    #[inline(always)]
    fn sub(self, Wide([even, odd]): Wide) -> Wide {
        unsafe { Wide([_mm256_andnot_si256(even, self.0[0]), _mm256_andnot_si256(odd, self.0[1])]) }
    }
}

impl Wide {
    /// Turns each row round; `UP` and `DOWN` add up to its width.
    #[inline(always)]
    fn rotate<const UP: i32, const DOWN: i32>(self) -> Wide {
        let Wide([even, odd]) = self;
        unsafe {
            Wide([_mm256_slli_epi32::<UP>(even), _mm256_slli_epi32::<UP>(odd)])
                | Wide([_mm256_srli_epi32::<DOWN>(even), _mm256_srli_epi32::<DOWN>(odd)])
        }
    }
}

impl Lanes for Wide {
    /// A fused multiply-add would round differently from the portable path.
    #[inline(always)]
    fn weigh<const N: usize>(inputs: &[f32; N], weights: &[Layer; N]) -> Layer {
        unsafe {
            let mut sums = [_mm256_setzero_ps(); HIDDEN / 8];
            for (&row, &input) in weights.iter().zip(inputs) {
                let input = _mm256_set1_ps(input);
                let row: WideLayer = transmute(row);
                for (sum, weights) in sums.iter_mut().zip(row) {
                    *sum = _mm256_add_ps(*sum, _mm256_mul_ps(weights, input));
                }
            }
            transmute(sums)
        }
    }

    #[inline(always)]
    fn dot_in_parts(units: &Layer, weights: &Layer) -> [f32; 8] {
        unsafe {
            let units: WideLayer = transmute(*units);
            let weights: WideLayer = transmute(*weights);
            let mut sums = _mm256_setzero_ps();
            for (units, weights) in units.into_iter().zip(weights) {
                sums = _mm256_add_ps(sums, _mm256_mul_ps(units, weights));
            }
            transmute(sums)
        }
    }

    #[inline(always)]
    fn load(cells: Cells) -> Wide {
        unsafe { transmute(cells) }
    }

    #[inline(always)]
    fn store(self) -> Cells {
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe {
            let both = _mm256_or_si256(self.0[0], self.0[1]);
            _mm256_testz_si256(both, both) == 1
        }
    }

    #[inline(always)]
    fn count(self) -> u32 {
        let words: [u64; 8] = unsafe { transmute(self) };
        words.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn shifts(self) -> [Wide; 4] {
        // Rows 14 and 0 are both even. They meet through the odd rows' empty last lane.
        const LAST: i32 = 1 << 7;
        let Wide([even, odd]) = self;
        unsafe {
            let previous_lane = _mm256_setr_epi32(7, 0, 1, 2, 3, 4, 5, 6);
            let next_lane = _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 0);
            let odd_and_last = _mm256_blend_epi32::<LAST>(odd, even);
            let above_even = _mm256_permutevar8x32_epi32(odd_and_last, previous_lane);
            let below_odd = _mm256_permutevar8x32_epi32(even, next_lane);
            let below_even = _mm256_blend_epi32::<LAST>(odd, below_odd);
            let (up, down) = (Wide([above_even, even]), Wide([below_even, below_odd]));
            [up, down, self.rotate::<1, 29>(), self.rotate::<29, 1>()]
        }
    }
}

//! The evaluation's arithmetic in two forms with the same values: portable, and AVX2.

use super::features::Features;
use super::network::{add_scaled, Layer, HIDDEN};
use crate::tron::rules::Cells;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of cells as a processor holds it.
pub(crate) trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self> {
    fn load(cells: Cells) -> Self;
    fn store(self) -> Cells;
    fn is_empty(self) -> bool;
    fn count(self) -> u32;
    /// As [`Cells::shifts`], but bits may stray off the board, so the caller masks them.
    fn shifts(self) -> [Self; 4];
    /// The sum of each feature times the `part` of its pair of weights, added up in order.
    fn weigh(features: &Features, weights: &[[Layer; 2]], part: usize) -> Layer;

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

    fn weigh(features: &Features, weights: &[[Layer; 2]], part: usize) -> Layer {
        let mut sums = [0.0; HIDDEN];
        weights.iter().zip(features).for_each(|(pair, &feature)| add_scaled(&mut sums, &pair[part], feature));
        sums
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2 {
    use super::*;
    use std::arch::x86_64::*;
    use std::mem::transmute;

    /// The even rows and the odd rows. Only code that has checked for AVX2 may name this type,
    /// which is what makes each `unsafe` block below sound.
    #[derive(Clone, Copy)]
    pub struct Wide([__m256i; 2]);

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
        fn weigh(features: &Features, weights: &[[Layer; 2]], part: usize) -> Layer {
            unsafe {
                let mut sums = [_mm256_setzero_ps(); HIDDEN / 8];
                for (pair, &feature) in weights.iter().zip(features) {
                    for (sum, weights) in sums.iter_mut().zip(transmute::<Layer, [__m256; HIDDEN / 8]>(pair[part])) {
                        *sum = _mm256_add_ps(*sum, _mm256_mul_ps(weights, _mm256_set1_ps(feature)));
                    }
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
            // Rows 14 and 0 are both even, and meet through the last lane, which the odd rows leave empty.
            const LAST: i32 = 1 << 7;
            let Wide([even, odd]) = self;
            unsafe {
                let before = _mm256_setr_epi32(7, 0, 1, 2, 3, 4, 5, 6);
                let above_even = _mm256_permutevar8x32_epi32(_mm256_blend_epi32::<LAST>(odd, even), before);
                let below_odd = _mm256_permutevar8x32_epi32(even, _mm256_setr_epi32(1, 2, 3, 4, 5, 6, 7, 0));
                let below_even = _mm256_blend_epi32::<LAST>(odd, below_odd);
                [
                    Wide([above_even, even]),
                    Wide([below_even, below_odd]),
                    self.rotate::<1, 29>(),
                    self.rotate::<29, 1>(),
                ]
            }
        }
    }
}

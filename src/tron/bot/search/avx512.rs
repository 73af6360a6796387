//! The evaluation's arithmetic in AVX-512. It gives the portable values, bit for bit.

use super::avx2::Wide;
use super::lanes::Lanes;
use super::layer::Layer;
use crate::tron::rules::Cells;
use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, Sub};

/// The whole board in one register. Only code that has checked for AVX-512 may name this type,
/// which is what makes each `unsafe` block below sound.
#[derive(Clone, Copy)]
pub(super) struct Whole(__m512i);

impl BitAnd for Whole {
    type Output = Whole;

    #[inline(always)]
    fn bitand(self, other: Whole) -> Whole {
        unsafe { Whole(_mm512_and_si512(self.0, other.0)) }
    }
}

impl BitOr for Whole {
    type Output = Whole;

    #[inline(always)]
    fn bitor(self, other: Whole) -> Whole {
        unsafe { Whole(_mm512_or_si512(self.0, other.0)) }
    }
}

impl Sub for Whole {
    type Output = Whole;

    #[inline(always)]
    fn sub(self, other: Whole) -> Whole {
        unsafe { Whole(_mm512_andnot_si512(other.0, self.0)) }
    }
}

impl Lanes for Whole {
    #[inline(always)]
    fn weigh<const N: usize>(inputs: &[f32; N], weights: &[Layer; N]) -> Layer {
        Wide::weigh(inputs, weights)
    }

    #[inline(always)]
    fn dot_in_parts(units: &Layer, weights: &Layer) -> [f32; 8] {
        Wide::dot_in_parts(units, weights)
    }

    #[inline(always)]
    fn load(cells: Cells) -> Whole {
        unsafe { transmute(cells) }
    }

    #[inline(always)]
    fn store(self) -> Cells {
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        unsafe { _mm512_test_epi32_mask(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn count(self) -> u32 {
        // Each half of a byte is looked up in a table of 16 counts.
        unsafe {
            let table = _mm512_set4_epi32(0x0403_0302, 0x0302_0201, 0x0302_0201, 0x0201_0100);
            let nibble = Whole(_mm512_set1_epi8(15));
            let (low, high) = (self & nibble, Whole(_mm512_srli_epi32::<4>(self.0)) & nibble);
            let (low, high) =
                (_mm512_shuffle_epi8(table, low.0), _mm512_shuffle_epi8(table, high.0));
            let words = _mm512_sad_epu8(_mm512_add_epi8(low, high), _mm512_setzero_si512());
            let total = _mm_sad_epu8(_mm512_cvtepi64_epi8(words), _mm_setzero_si128());
            _mm_cvtsi128_si32(total) as u32
        }
    }

    #[inline(always)]
    fn shifts(self) -> [Whole; 4] {
        let Whole(rows) = self;
        unsafe {
            let above = _mm512_setr_epi32(7, 8, 9, 10, 11, 12, 13, 14, 0, 1, 2, 3, 4, 5, 6, 15);
            let below = _mm512_setr_epi32(8, 9, 10, 11, 12, 13, 14, 0, 1, 2, 3, 4, 5, 6, 7, 15);
            [
                Whole(_mm512_permutexvar_epi32(above, rows)),
                Whole(_mm512_permutexvar_epi32(below, rows)),
                Whole(_mm512_slli_epi32::<1>(rows)) | Whole(_mm512_srli_epi32::<29>(rows)),
                Whole(_mm512_slli_epi32::<29>(rows)) | Whole(_mm512_srli_epi32::<1>(rows)),
            ]
        }
    }
}

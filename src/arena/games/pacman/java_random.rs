//! The sequence of `java.util.Random`, which CodinGame's referee draws its games from.

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 11;
const MASK: u64 = (1 << 48) - 1;

pub(super) struct JavaRandom(u64);

impl JavaRandom {
    pub fn new(seed: i64) -> JavaRandom {
        JavaRandom((seed.cast_unsigned() ^ MULTIPLIER) & MASK)
    }

    fn next_31_bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) & MASK;
        (self.0 >> 17) as u32
    }

    /// `nextInt(bound)`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        if bound.is_power_of_two() {
            return ((u64::from(self.next_31_bits()) * u64::from(bound)) >> 31) as usize;
        }
        loop {
            let bits = self.next_31_bits();
            let value = bits % bound;
            // A draw from the last, incomplete run of `bound` numbers would favour the small
            // values.
            if bits - value + bound <= 1 << 31 {
                return value as usize;
            }
        }
    }

    /// `Collections.shuffle`.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

//! Sets of small numbers, one bit each.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

/// The positions of the ones in a word, lowest first.
pub(crate) fn bits(word: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = word.into();
    std::iter::from_fn(move || {
        (rest != 0).then(|| {
            let lowest = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            lowest
        })
    })
}

/// A set of numbers below `64 * WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BitSet<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> BitSet<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn contains(&self, member: impl Into<usize>) -> bool {
        let member = member.into();
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    pub fn insert(&mut self, member: impl Into<usize>) {
        let member = member.into();
        self.0[member / 64] |= 1 << (member % 64);
    }

    /// Tells whether the member was there.
    pub fn remove(&mut self, member: impl Into<usize>) -> bool {
        let member = member.into();
        let was_there = self.contains(member);
        self.0[member / 64] &= !(1 << (member % 64));
        was_there
    }

    pub fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The members in rising order.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| bits(self.0[word]).map(move |bit| 64 * word + bit))
    }
}

impl<const WORDS: usize> Default for BitSet<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const WORDS: usize, T: Into<usize>> FromIterator<T> for BitSet<WORDS> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<const WORDS: usize> BitAnd for BitSet<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for BitSet<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Sub for BitSet<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & !other.0[word]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn set_operations_cross_word_boundaries() {
        let mut a = BitSet::<3>::from_iter([0usize, 63, 64, 191]);
        let b = BitSet::<3>::from_iter([63usize, 100]);
        assert_eq!(Vec::from_iter((a | b).iter()), [0, 63, 64, 100, 191]);
        assert_eq!(Vec::from_iter((a & b).iter()), [63]);
        assert_eq!(Vec::from_iter((a - b).iter()), [0, 64, 191]);
        assert!(a.remove(64usize) && !a.remove(64usize));
        assert_eq!(a.len(), 3);
    }
}

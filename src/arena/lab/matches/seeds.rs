//! Where a match's seeds come from: a series, or a list.

use crate::common::Rng;

pub(crate) enum Seeds {
    /// The endless series that `--seed` names.
    Series(i64),
    Listed(Vec<i64>),
}

impl Seeds {
    pub fn series(&self) -> Option<i64> {
        match *self {
            Seeds::Series(series) => Some(series),
            Seeds::Listed(_) => None,
        }
    }

    pub(super) fn get(&self, position: u64) -> Option<i64> {
        match self {
            Seeds::Series(series) => Some(seed_in_series(*series, position)),
            Seeds::Listed(seeds) => seeds.get(usize::try_from(position).ok()?).copied(),
        }
    }
}

/// Neighbouring series share no seeds. A seed has 53 bits, which JavaScript and `jq` read without
/// rounding.
pub(crate) fn seed_in_series(series: i64, position: u64) -> i64 {
    let start = Rng::new(series.cast_unsigned()).next_u64();
    (Rng::new(start.wrapping_add(position)).next_u64() >> (u64::BITS - f64::MANTISSA_DIGITS))
        .cast_signed()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn neighbouring_series_share_no_seeds() {
        let seeds = (-5..5)
            .flat_map(|series| (0..1000).map(move |position| seed_in_series(series, position)));
        assert_eq!(seeds.collect::<HashSet<_>>().len(), 10_000);
    }
}

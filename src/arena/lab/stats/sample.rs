//! How often a seed gave each score.

use std::collections::BTreeMap;

/// Points are counted in twelfths, so that a first place shared by two, three or four stays a whole
/// number.
pub(crate) const WHOLE_POINT: u64 = 12;

/// The scores of whole seeds. For two players this is the pentanomial count of 0, ½, 1, 1½ and 2
/// points a pair.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sample {
    /// How many seeds gave these points in this many games.
    counts: BTreeMap<(u64, u64), u64>,
}

impl Sample {
    /// Adds a seed whose `games` gave `points` twelfths.
    pub fn add(&mut self, points: u64, games: u64) {
        *self.counts.entry((points, games)).or_default() += 1;
    }

    pub fn seeds(&self) -> u64 {
        self.counts.values().sum()
    }

    pub fn games(&self) -> u64 {
        self.counts.iter().map(|(&(_, games), count)| games * count).sum()
    }

    /// The sum over all seeds of a function of the seed's score, which is from 0 to 1, and its
    /// number of games.
    pub fn sum(&self, term: impl Fn(f64, f64) -> f64) -> f64 {
        let term = |&(points, games): &(u64, u64)| {
            term(points as f64 / (games * WHOLE_POINT) as f64, games as f64)
        };
        self.counts.iter().map(|(seed, &count)| count as f64 * term(seed)).sum()
    }

    /// The five counts, if every seed was a pair of games between two players.
    pub fn pentanomial(&self) -> Option<[u64; 5]> {
        let counts = [0, 1, 2, 3, 4]
            .map(|halves| *self.counts.get(&(halves * WHOLE_POINT / 2, 2)).unwrap_or(&0));
        (counts.iter().sum::<u64>() == self.seeds()).then_some(counts)
    }

    #[cfg(test)]
    pub fn of_pairs(counts: [u64; 5]) -> Sample {
        let counts = (0..).zip(counts).filter(|&(_, count)| count > 0);
        Sample {
            counts: counts.map(|(halves, count)| ((halves * WHOLE_POINT / 2, 2), count)).collect(),
        }
    }
}

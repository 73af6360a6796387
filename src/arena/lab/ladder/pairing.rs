//! Choosing the games that tell the most.

use crate::arena::lab::stats::{gap_variance, Crosstable, Fit};
use std::ops::Range;

/// A pair whose order is wide open counts this many times more than one whose order is clear.
const OPEN_ORDER_BONUS: f64 = 2.0;
/// The ratings are fitted again once the games have grown by this part.
const GROWTH: u64 = 10;
const MAX_ROUND: u64 = 256;

/// How many seeds to plan at once. It does not depend on the workers, so neither do the games.
fn round_size(seeds_played: u64, bots: usize) -> u64 {
    (seeds_played / GROWTH).max(bots as u64).min(MAX_ROUND)
}

/// The round that holds this position of a series of seeds. Rounds do not depend on where a run
/// stopped, so a resumed run has the same ones.
pub(super) fn round_at(position: u64, bots: usize) -> Range<u64> {
    let mut start = 0;
    loop {
        let size = round_size(start, bots);
        if size == MAX_ROUND {
            start += (position - start) / size * size;
        }
        if position - start < size {
            return start..start + size;
        }
        start += size;
    }
}

/// Plans seeds one by one, each as if those before it had been played.
pub(super) struct Planner<'a> {
    fit: Fit,
    /// The bots that can play: at least a table of them.
    active: &'a [usize],
    players: usize,
}

impl Planner<'_> {
    pub fn new<'a>(
        table: &Crosstable,
        bots: usize,
        active: &'a [usize],
        players: usize,
    ) -> Planner<'a> {
        Planner { fit: Fit::new(table, bots), active, players }
    }

    /// The bots for the next seed: the best pair, and then whoever adds most to the table.
    pub fn next_lineup(&mut self) -> Vec<usize> {
        let best = pairs(self.active).max_by(|&a, &b| self.worth(a).total_cmp(&self.worth(b)));
        let mut lineup = Vec::from(best.expect("there are two bots"));
        while lineup.len() < self.players {
            let worth =
                |bot: usize| lineup.iter().map(|&other| self.worth([bot, other])).sum::<f64>();
            let others = self.active.iter().copied().filter(|bot| !lineup.contains(bot));
            let best = others.max_by(|&a, &b| worth(a).total_cmp(&worth(b)));
            lineup.push(best.expect("there is a table of bots"));
        }
        self.count_lineup(&lineup);
        lineup
    }

    /// Counts a seed whose results the planner does not have.
    pub fn count_lineup(&mut self, lineup: &[usize]) {
        pairs(lineup).for_each(|pair| self.count_as_played(pair));
    }

    /// What a game adds to what is known of a pair's gap.
    fn worth(&self, pair: [usize; 2]) -> f64 {
        let variance = gap_variance(&self.fit.covariance, pair);
        let openness = (-self.fit.gap(pair).powi(2) / (2.0 * variance)).exp();
        self.fit.information(pair) * variance * (1.0 + OPEN_ORDER_BONUS * openness)
    }

    /// Shrinks the covariance as a seed's games will, by Sherman and Morrison's formula.
    fn count_as_played(&mut self, pair: [usize; 2]) {
        let information = self.players as f64 * self.fit.information(pair);
        let covariance = &mut self.fit.covariance;
        let with_gap = covariance.column(pair[0]) - covariance.column(pair[1]);
        let weight = information / (1.0 + information * gap_variance(covariance, pair));
        covariance.ger(-weight, &with_gap, &with_gap, 1.0);
    }
}

fn pairs(bots: &[usize]) -> impl Iterator<Item = [usize; 2]> + '_ {
    bots.iter()
        .enumerate()
        .flat_map(|(place, &second)| bots[..place].iter().map(move |&first| [first, second]))
}

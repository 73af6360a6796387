//! Bradley-Terry ratings, fitted on all games at once. docs/ladder.md has the method.

use super::crosstable::Crosstable;
use super::elo::{Estimate, QUANTILE};
use nalgebra::{DMatrix, DVector};
use std::collections::BTreeMap;

/// Strengths are fitted as log-odds.
const ELO_PER_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;
/// The precision of a prior of 2,000 Elo round zero. It matters only between bots that no games
/// link.
const PRIOR_PRECISION: f64 = (ELO_PER_LOG_ODDS / 2000.0) * (ELO_PER_LOG_ODDS / 2000.0);
/// The spread seen among a few seeds is often too small, so this many more are taken to have the
/// model's.
const MODEL_SEEDS: f64 = 2.0;
const MAX_STEPS: usize = 100;
const TOLERANCE: f64 = 1e-9;

/// The likeliest strengths.
pub(crate) struct Fit {
    strengths: DVector<f64>,
    /// Their covariance, if all games were independent.
    pub covariance: DMatrix<f64>,
    pairs: Vec<Pair>,
}

/// Two bots that met.
struct Pair {
    bots: [usize; 2],
    games: f64,
    points: f64,
    /// Made-up draws, which keep a bot that won or lost every game at a finite distance.
    prior_draws: f64,
}

/// Ratings whose mean is zero, with their uncertainty.
pub(crate) struct Ratings {
    strengths: DVector<f64>,
    covariance: DMatrix<f64>,
}

/// Adds what a comparison of two bots with this weight gives to a matrix of information.
fn link(matrix: &mut DMatrix<f64>, [a, b]: [usize; 2], weight: f64) {
    matrix[(a, a)] += weight;
    matrix[(b, b)] += weight;
    matrix[(a, b)] -= weight;
    matrix[(b, a)] -= weight;
}

/// The variance of the difference between two bots.
pub(crate) fn gap_variance(covariance: &DMatrix<f64>, [a, b]: [usize; 2]) -> f64 {
    covariance[(a, a)] + covariance[(b, b)] - 2.0 * covariance[(a, b)]
}

fn pairs(table: &Crosstable, bots: usize) -> Vec<Pair> {
    let games_of = Vec::from_iter(
        (0..bots).map(|bot| table.rivals_of(bot).map(|(_, it)| it.games()).sum::<f64>()),
    );
    let mut pairs = Vec::new();
    for a in 0..bots {
        for (b, tally) in table.rivals_of(a).filter(|&(b, _)| a < b) {
            // Each bot has one draw to spread over its rivals.
            let prior_draws = tally.games() / games_of[a] + tally.games() / games_of[b];
            pairs.push(Pair {
                bots: [a, b],
                games: tally.games(),
                points: tally.points(),
                prior_draws,
            });
        }
    }
    pairs
}

impl Fit {
    /// Fits the bots numbered below `bots`, by Newton's method.
    pub fn new(table: &Crosstable, bots: usize) -> Fit {
        let (strengths, covariance) = (DVector::zeros(bots), DMatrix::zeros(bots, bots));
        let mut fit = Fit { strengths, covariance, pairs: pairs(table, bots) };
        for _ in 0..MAX_STEPS {
            let (slope, information) = fit.slope_and_information();
            fit.covariance =
                information.cholesky().expect("the prior makes it positive definite").inverse();
            let step = &fit.covariance * slope;
            let length = step.amax();
            // A long step could overshoot where scores are one-sided.
            fit.strengths += step / length.max(1.0);
            if length < TOLERANCE {
                break;
            }
        }
        fit
    }

    /// The first bot's lead over the second, in log-odds.
    pub fn gap(&self, [a, b]: [usize; 2]) -> f64 {
        self.strengths[a] - self.strengths[b]
    }

    fn expected_score(&self, bots: [usize; 2]) -> f64 {
        1.0 / (1.0 + (-self.gap(bots)).exp())
    }

    /// What one game between two bots tells about their gap.
    pub fn information(&self, bots: [usize; 2]) -> f64 {
        let score = self.expected_score(bots);
        score * (1.0 - score)
    }

    fn prior(&self) -> DMatrix<f64> {
        DMatrix::from_diagonal_element(self.strengths.len(), self.strengths.len(), PRIOR_PRECISION)
    }

    fn slope_and_information(&self) -> (DVector<f64>, DMatrix<f64>) {
        let (mut slope, mut information) = (&self.strengths * -PRIOR_PRECISION, self.prior());
        for &Pair { bots, games, points, prior_draws } in &self.pairs {
            let surplus =
                points + prior_draws / 2.0 - (games + prior_draws) * self.expected_score(bots);
            slope[bots[0]] += surplus;
            slope[bots[1]] -= surplus;
            link(&mut information, bots, (games + prior_draws) * self.information(bots));
        }
        (slope, information)
    }

    /// With the sandwich estimate of the covariance, since the games of one seed are not
    /// independent.
    pub fn ratings(&self, table: &Crosstable) -> Ratings {
        let bots = self.strengths.len();
        let (mut spread, seeds_of) = self.spread_among_seeds(table);
        for pair in &self.pairs {
            let seeds = seeds_of[pair.bots[0]].min(seeds_of[pair.bots[1]]);
            let of_model = pair.games * self.information(pair.bots) * MODEL_SEEDS / seeds;
            // After a clean sweep the made-up draws are all the spread that there is.
            link(&mut spread, pair.bots, of_model + pair.prior_draws / 2.0);
        }
        let rated = seeds_of.iter().filter(|&&seeds| seeds > 0.0).count() as f64;
        let share_of_mean = |bot: usize| if seeds_of[bot] > 0.0 { 1.0 / rated } else { 0.0 };
        let less_mean =
            DMatrix::from_fn(bots, bots, |row, bot| f64::from(row == bot) - share_of_mean(bot));
        let influence = &less_mean * &self.covariance;
        Ratings {
            strengths: less_mean * &self.strengths,
            covariance: &influence * spread * influence.transpose(),
        }
    }

    /// The sum of the products of the bots' surplus points on each seed, and each bot's number of
    /// seeds.
    fn spread_among_seeds(&self, table: &Crosstable) -> (DMatrix<f64>, Vec<f64>) {
        let (mut spread, mut seeds_of) = (self.prior(), vec![0.0; self.strengths.len()]);
        let mut duels = Vec::from_iter(&table.duels);
        duels.sort_by_key(|duel| duel.seed);
        for seed in duels.chunk_by(|a, b| a.seed == b.seed) {
            let mut surpluses = BTreeMap::<usize, f64>::new();
            for duel in seed {
                let surplus = duel.points() - self.expected_score(duel.bots);
                *surpluses.entry(duel.bots[0]).or_default() += surplus;
                *surpluses.entry(duel.bots[1]).or_default() -= surplus;
            }
            for (&a, surplus) in &surpluses {
                seeds_of[a] += 1.0;
                surpluses.iter().for_each(|(&b, other)| spread[(a, b)] += surplus * other);
            }
        }
        (spread, seeds_of)
    }
}

impl Ratings {
    pub fn elo(&self, bot: usize) -> Estimate {
        in_elo(self.strengths[bot], self.covariance[(bot, bot)])
    }

    /// The first bot's lead over the second. It can be clear even where their own intervals
    /// overlap.
    pub fn lead(&self, [a, b]: [usize; 2]) -> Estimate {
        in_elo(self.strengths[a] - self.strengths[b], gap_variance(&self.covariance, [a, b]))
    }
}

fn in_elo(value: f64, variance: f64) -> Estimate {
    let error = QUANTILE * variance.max(0.0).sqrt();
    Estimate { value, low: value - error, high: value + error }
        .map(|log_odds| log_odds * ELO_PER_LOG_ODDS)
}

//! A player's chance at a few turns of a game, as playouts measure it.

use super::judge::{difference, Batch, Judge, Manner, Start, Tally};
use super::playable::Playable;
use crate::arena::lab::stats::Estimate;
use anyhow::Result;
use std::ops::Range;

/// The playouts that every cut gets first, and those that a later round gives to a cut.
const FIRST_PLAYOUTS: u64 = 8;
const MORE_PLAYOUTS: u64 = 8;
const CUTS_A_ROUND: usize = 2;
const MAX_PLAYOUTS: u64 = 200;
/// A span gets no more playouts once its fall is surely less than this.
const NEGLIGIBLE_FALL: f64 = 0.15;

/// The cuts divide the game into spans, so one measurement ends a span and begins the next.
pub(super) struct Curve {
    /// The number of turns before each cut. The last cut is where the result is known.
    cuts: Vec<usize>,
    /// For each cut but the last.
    tallies: Vec<Tally>,
    result: f64,
}

impl Curve {
    /// Takes a first look at every cut.
    pub fn new(judge: &mut Judge<impl Playable>, cuts: Vec<usize>) -> Result<Curve> {
        let tallies = vec![Tally::default(); cuts.len() - 1];
        let mut curve = Curve { cuts, tallies, result: judge.sequels.result() };
        let all = Vec::from_iter(0..curve.tallies.len());
        curve.measure(judge, &all, judge.scaled(FIRST_PLAYOUTS))?;
        Ok(curve)
    }

    /// What the playouts so far have cost, in turns of play.
    pub fn cost(&self) -> usize {
        self.tallies.iter().map(|tally| tally.cost).sum()
    }

    /// Plays a round where it tells the most about the largest falls among these runs of spans.
    /// Returns whether there was anything left to learn.
    pub fn refine(
        &mut self,
        judge: &mut Judge<impl Playable>,
        runs: &[Range<usize>],
    ) -> Result<bool> {
        let urgency = |cut: usize| self.urgency(cut, runs);
        let mut open = Vec::from_iter((0..self.tallies.len()).filter(|&cut| {
            self.tallies[cut].games < judge.scaled(MAX_PLAYOUTS) && urgency(cut) > 0.0
        }));
        open.sort_by(|&a, &b| urgency(b).total_cmp(&urgency(a)));
        open.truncate(CUTS_A_ROUND);
        self.measure(judge, &open, judge.scaled(MORE_PLAYOUTS))?;
        Ok(!open.is_empty())
    }

    /// The change of the chance over some spans. Span N lies between the cuts N and N + 1.
    pub fn change(&self, spans: Range<usize>) -> Estimate {
        difference(self.chance(spans.end), self.chance(spans.start))
    }

    /// Bends the model's chances before each turn, so that they pass through every cut.
    pub fn bend(&self, chances: &[f64]) -> Vec<f64> {
        let error = |cut: usize| {
            chances.get(self.cuts[cut]).map_or(0.0, |model| self.chance(cut).value - model)
        };
        let mut bent = chances.to_vec();
        for span in 0..self.tallies.len() {
            let (from, to) = (self.cuts[span], self.cuts[span + 1]);
            for (passed, chance) in bent[from..to].iter_mut().enumerate() {
                let part = passed as f64 / (to - from) as f64;
                let shift = (1.0 - part) * error(span) + part * error(span + 1);
                *chance = (*chance + shift).clamp(0.0, 1.0);
            }
        }
        bent
    }

    fn chance(&self, cut: usize) -> Estimate {
        let known = Estimate { value: self.result, low: self.result, high: self.result };
        self.tallies.get(cut).map_or(known, Tally::estimate)
    }

    /// The variance that one more playout takes out of the runs that end at a cut, for its cost.
    /// A run counts by the square of the fall that it may well have.
    fn urgency(&self, cut: usize, runs: &[Range<usize>]) -> f64 {
        let weight = |run: &Range<usize>| {
            let Estimate { value, low, .. } = self.change(run.clone());
            let likely_fall = -value.midpoint(low).min(0.0);
            f64::from(-low >= NEGLIGIBLE_FALL) * likely_fall.powi(2)
        };
        let Tally { points, games, cost } = self.tallies[cut];
        let chance = (points + 1.0) / (games as f64 + 2.0);
        let ending_here = runs.iter().filter(|run| run.start == cut || run.end == cut);
        let weights: f64 = ending_here.map(weight).sum();
        weights * chance * (1.0 - chance) / (games as f64 * cost as f64)
    }

    fn measure(
        &mut self,
        judge: &mut Judge<impl Playable>,
        cuts: &[usize],
        playouts: u64,
    ) -> Result<()> {
        let batches = Vec::from_iter(cuts.iter().map(|&cut| Batch {
            start: Start { history: self.cuts[cut], answer: None },
            numbers: self.tallies[cut].games..self.tallies[cut].games + playouts,
            manner: Manner::UntilDecided,
        }));
        for (&cut, tally) in cuts.iter().zip(judge.play(&batches)?) {
            self.tallies[cut].add(tally);
        }
        Ok(())
    }
}

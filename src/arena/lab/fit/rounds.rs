//! The rounds of a fit, and its games held back.

use super::curve::Checkpoint;
use super::learner::Learner;
use super::state::State;
use crate::arena::lab::matches::{in_parallel, seed_in_series, Progress};
use crate::arena::lab::stats::{Estimate, Sample};
use anyhow::Result;
use std::ops::ControlFlow;
use std::time::Instant;

/// A checkpoint plays one seed against each yardstick for so many games learnt from, within limits.
/// The checks then take about a fifth of a short fit, and little of a long one.
const GAMES_A_SEED: u64 = 32;
const MAX_SEEDS: u64 = 200;

pub(crate) struct Fit<'a> {
    pub learner: &'a dyn Learner,
    /// The total of all shards, with the games in the state.
    pub games: u64,
    pub jobs: usize,
}

impl Fit<'_> {
    /// Plays the rounds that are left. `save` is given the state after each, so a kill costs one at
    /// most.
    pub fn run(&self, state: &mut State, save: impl Fn(&State) -> Result<()>) -> Result<()> {
        let (shard, round_size) = (state.terms.shard, self.learner.round_size());
        let games = shard.share_of(self.games);
        let mut progress = Progress::new(state.games.min(games), games);
        if state.games >= games && is_checked(state) {
            // The files that are asked for now may be new ones.
            return save(state);
        }
        loop {
            let is_last = state.games >= games;
            if (is_last || self.has_doubled(state)) && !is_checked(state) {
                self.check(state, &progress)?;
                save(state)?;
            }
            if is_last {
                return Ok(());
            }
            let end = games.min((state.games + 1).next_multiple_of(round_size));
            let seeds = (state.games..end)
                .map(|index| seed_in_series(state.terms.seed, shard.place(index)));
            let (seeds, started) = (Vec::from_iter(seeds), Instant::now());
            self.learner.learn(&mut state.model, &seeds, self.jobs, &mut progress)?;
            state.worker_seconds +=
                self.jobs.min(seeds.len()) as f64 * started.elapsed().as_secs_f64();
            state.model.experience += end - state.games;
            if !state.games.is_multiple_of(round_size) {
                state.stops.push(state.games);
            }
            state.games = end;
            if self.has_doubled(state) {
                state.model.earlier.push(state.model.weights.clone());
            }
            save(state)?;
        }
    }

    fn has_doubled(&self, state: &State) -> bool {
        let round_size = self.learner.round_size();
        state.games.is_multiple_of(round_size) && (state.games / round_size).is_power_of_two()
    }

    /// Scores the weights on seeds that no round plays.
    fn check(&self, state: &mut State, progress: &Progress) -> Result<()> {
        let (series, seeds) =
            (!state.terms.seed, state.games.div_ceil(GAMES_A_SEED).min(MAX_SEEDS));
        let mut points = Vec::new();
        for (yardstick, rival) in self.learner.yardsticks().into_iter().enumerate() {
            let play = |place| {
                self.learner.score(&state.model.weights, yardstick, seed_in_series(series, place))
            };
            let mut sample = Sample::default();
            in_parallel(self.jobs, 0..seeds, play, |(points, games)| {
                sample.add(points, games);
                Ok(ControlFlow::Continue(()))
            })?;
            let (games, games_held_back) = (state.games, sample.games());
            points.extend(Estimate::score(&sample).map(|score| Checkpoint {
                games,
                rival,
                games_held_back,
                score,
            }));
        }
        let scores =
            points.iter().map(|point| format!("{} against {}", point.score_text(), point.rival));
        progress.note(&format!(
            "after {} games, held back: {}",
            state.games,
            Vec::from_iter(scores).join(", ")
        ));
        state.curve.extend(points);
        Ok(())
    }
}

fn is_checked(state: &State) -> bool {
    state.curve.last().map_or(0, |point| point.games) == state.games
}

//! The steps of a fit: it plays a batch of games, learns from them, and now and then validates.

use super::curve::{score_text, Checkpoint};
use super::learner::{decode, Learner};
use super::model::Model;
use super::remote::{play, Job};
use super::state::State;
use super::subject::{Spread, Subject};
use super::terms::Terms;
use crate::arena::lab::matches::seed_in_series;
use crate::arena::lab::rounds::{Crew, Product, Rounds};
use crate::arena::lab::stats::{Estimate, Sample};
use crate::arena::run::BotSpec;
use anyhow::{Context, Result};
use std::time::Instant;

/// A checkpoint plays one seed against each yardstick for so many games learnt from, within limits.
/// The checks then take about a fifth of a short fit, and little of a long one.
const GAMES_A_SEED: u64 = 32;
const MAX_SEEDS: u64 = 200;

pub(crate) struct Fit {
    pub learner: Box<dyn Learner>,
    /// The reference, then the user's rivals.
    pub bots: Vec<BotSpec>,
    spread: Spread,
    /// Whether it plays validation games, and adds its weights to the pool, after each doubling of
    /// its games. `train` does both in its own way.
    has_checkpoints: bool,
}

impl Rounds for Fit {
    type State = State;

    fn advance(&self, state: &mut State, crew: &mut Crew) -> Result<bool> {
        match self.due_yardstick(state) {
            Some(yardstick) => self.validate(state, yardstick, crew)?,
            None if state.is_finished() => return Ok(false),
            None => self.go_on(state, crew)?,
        }
        Ok(true)
    }
}

impl Fit {
    pub fn new(
        subject: &Subject,
        terms: &Terms,
        rivals: Vec<BotSpec>,
        has_checkpoints: bool,
    ) -> Result<Fit> {
        let reference = (subject.reference)(terms.work)?;
        let learner = (subject.learner)(terms, reference.clone(), rivals.clone())?;
        let bots = [vec![reference], rivals].concat();
        Ok(Fit { learner, bots, spread: subject.spread, has_checkpoints })
    }

    /// Adds the product of each seed, in their order.
    fn play_seeds(
        &self,
        (terms, model): (&Terms, &Model),
        yardstick: Option<usize>,
        seeds: Vec<i64>,
        crew: &mut Crew,
        products: &mut Vec<Product>,
    ) -> Result<()> {
        let Some(hosts) = &mut crew.hosts else {
            return crew.play(
                &seeds,
                |&seed| play(&*self.learner, model, yardstick, seed),
                products,
            );
        };
        let bots = self.bots.iter().map(|bot| hosts.send_bot(bot)).collect::<Result<_>>()?;
        (self.spread)(
            Job { terms: terms.clone(), model: model.clone(), bots, yardstick },
            seeds,
            crew,
            products,
        )
    }

    /// Plays some games of the batch, and learns from it if they were its last.
    fn go_on(&self, state: &mut State, crew: &mut Crew) -> Result<()> {
        let (round_size, learnt) = (self.learner.round_size(), state.learnt());
        let is_new_start = state.round.is_empty() && state.stops.last() != Some(&learnt);
        if is_new_start && !learnt.is_multiple_of(round_size) {
            state.stops.push(learnt);
        }
        let round_end =
            state.share().max(state.games).min((learnt + 1).next_multiple_of(round_size));
        let batch = self.learner.batch(state.model.experience, round_end - learnt);
        let batch = batch.max(state.waiting);
        self.play(state, batch - state.waiting, crew)?;
        if state.waiting == batch {
            state.model.weights = self.learner.learn(&state.model, &state.round, batch, crew)?;
            state.model.experience += std::mem::take(&mut state.waiting);
            if state.games >= round_end {
                (state.round, state.round_games) = (Vec::new(), 0);
                if self.has_doubled(state) {
                    state.model.earlier.push(state.model.weights.clone());
                }
            }
        }
        Ok(())
    }

    fn play(&self, state: &mut State, most: u64, crew: &mut Crew) -> Result<()> {
        crew.enter("fitting", state.games, state.share());
        let places = state.games..state.games + most.min(crew.step_games());
        let seed = |place| seed_in_series(state.terms.seed, state.terms.shard.place(place));
        let (seeds, started) = (Vec::from_iter(places.map(seed)), Instant::now());
        let busy = crew.workers().min(seeds.len());
        let ending =
            self.play_seeds((&state.terms, &state.model), None, seeds, crew, &mut state.round);
        let played = state.round.len() as u64 - state.round_games;
        for count in [&mut state.games, &mut state.waiting, &mut state.round_games] {
            *count += played;
        }
        state.worker_seconds += busy as f64 * started.elapsed().as_secs_f64();
        ending
    }

    fn has_doubled(&self, state: &State) -> bool {
        let round_size = self.learner.round_size();
        self.has_checkpoints
            && state.games.is_multiple_of(round_size)
            && (state.games / round_size).is_power_of_two()
    }

    /// The next one that a checkpoint has yet to play.
    fn due_yardstick(&self, state: &State) -> Option<usize> {
        let is_last = self.has_checkpoints && state.is_finished() && state.games > 0;
        let is_due = is_last || state.waiting == 0 && self.has_doubled(state);
        let played = state.curve.iter().filter(|point| point.games == state.games).count();
        (is_due && played < self.learner.yardsticks().len()).then_some(played)
    }

    /// Scores the weights on seeds that no round plays.
    fn validate(&self, state: &mut State, yardstick: usize, crew: &mut Crew) -> Result<()> {
        let (games, rival) = (state.games, self.learner.yardsticks().swap_remove(yardstick).name);
        let places = 0..games.div_ceil(GAMES_A_SEED).min(MAX_SEEDS);
        let seeds = Vec::from_iter(places.map(|place| seed_in_series(!state.terms.seed, place)));
        let (mut scores, mut sample) = (Vec::new(), Sample::default());
        crew.enter(&format!("validating against {rival}"), 0, seeds.len() as u64);
        self.play_seeds((&state.terms, &state.model), Some(yardstick), seeds, crew, &mut scores)?;
        crew.leave();
        for score in &scores {
            let (points, games) = decode(score)?;
            sample.add(points, games);
        }
        let score = Estimate::score(&sample).context("no validation game was played")?;
        let point = Checkpoint { games, rival, games_held_back: sample.games(), score };
        crew.tell(&format!("after {games} games: {} against {}", score_text(score), point.rival));
        state.curve.push(point);
        Ok(())
    }
}

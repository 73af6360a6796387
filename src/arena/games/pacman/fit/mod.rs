//! Fits the fog planner's judgement and its model of the enemy. `docs/training.md` has the method.
//!
//! The learner draws its strides by their scores, so each close choice is a randomised trial. A
//! critic that sees the true position says what followed from it, and a regression moves the
//! weights so that the scores would have foretold that. The habits learn from the same games, by
//! what the rivals did.

mod credit;
mod critic;
mod episode;
mod habits;
mod hand_set;
mod names;
mod pool;
mod regression;
mod step;
#[cfg(test)]
mod tests;

use crate::arena::base::Game;
use crate::arena::games::pacman::PacmanReferee;
use crate::arena::lab::fit::{
    decode, encode, FitWork, Learner, Model, NewLearner, Subject, Terms, Yardstick,
};
use crate::arena::lab::rounds::{Crew, Product};
use crate::arena::lab::stats::WHOLE_POINT;
use crate::arena::run::{interrupt, BotSpec, Kit};
use crate::pacman::bot::search::fog::judgement::{Weights, PRICE_WEIGHTS, WEIGHT_UNIT};
use anyhow::Result;
use credit::Credit;
use critic::Critic;
use episode::{Episode, Table};
use habits::fit_habits;
use pool::Pool;
use regression::Regression;
use step::share_of_round;

/// Some thousands of trials, which is enough to tell how the weights' slopes go together.
const ROUND: u64 = 256;

pub(crate) fn subject() -> Subject {
    Subject {
        game: Game::Pacman,
        kit: Kit::of::<PacmanReferee>(),
        unit: WEIGHT_UNIT,
        rows: names::rows(),
        weight_names: names::weight_names(),
        // The route search then costs about a third of a game. Less would save little, and teach a
        // worse bot.
        default_work: 50,
        has_long_rounds: false,
        untrained: &["hypotheses", "worlds", "sequels", "tour_reach", "tour_span", "tour_slack"],
        fresh_weights: hand_set::weights(),
        migrate: hand_set::migrate,
        rename: |name| name.replace("forced kill", "kill"),
        name_source_row: |table, place, _| format!("{table} {place}"),
        learner: |terms, reference, rivals| {
            Ok(Box::new(PacmanLearner::new(terms, reference, rivals)?))
        },
        spread: FitWork::<PacmanLearner>::spread,
        reference: pool::reference,
    }
}

pub(crate) struct PacmanLearner {
    table: Table,
    pool: Pool,
    round: u64,
}

impl NewLearner for PacmanLearner {
    const KIND: &'static str = "fit pacman";

    fn new(terms: &Terms, reference: BotSpec, rivals: Vec<BotSpec>) -> Result<PacmanLearner> {
        let league = terms.league.unwrap_or(terms.game.leagues());
        let table = Table::new(league, terms.work, terms.set.as_deref().unwrap_or_default())?;
        let pool = Pool::new(&subject(), terms.work, reference, rivals)?;
        Ok(PacmanLearner { table, pool, round: terms.batch.unwrap_or(ROUND) })
    }
}

impl Learner for PacmanLearner {
    fn round_size(&self) -> u64 {
        self.round
    }

    fn play(&self, model: &Model, seed: i64) -> Result<Product> {
        let (table, weights) = (self.table.with_values(model), Weights::from_list(&model.weights));
        encode(&table.explore(&weights, &self.pool.draw(seed, model), seed)?)
    }

    fn learn(&self, model: &Model, round: &[Product], batch: u64, crew: &Crew) -> Result<Vec<f32>> {
        let episodes = crew.compute(round, decode::<Option<Episode>>)?;
        let episodes = Vec::from_iter(episodes.into_iter().flatten());
        let (critic, mut regression) = (Critic::fit(&episodes), Regression::new());
        for episode in &episodes {
            interrupt::check()?;
            let credit = Credit::new(&episode.positions, |it| critic.margin(episode, it));
            episode.trials.iter().for_each(|trial| regression.add(trial, credit.of(trial)));
        }
        let (share, mut weights) = (share_of_round(batch, model.experience), model.weights.clone());
        let (prices, habits) = weights.split_at_mut(PRICE_WEIGHTS);
        let priors = self.pool.hand_set_weights.split_at(PRICE_WEIGHTS);
        regression.step(prices, priors.0, share);
        interrupt::check()?;
        fit_habits(habits, priors.1, episodes.iter().flat_map(|it| &it.sightings), share);
        Ok(weights)
    }

    fn yardsticks(&self) -> Vec<Yardstick> {
        self.pool.yardsticks().map(|bot| Yardstick { name: bot.name.clone(), players: 2 }).collect()
    }

    fn score(&self, model: &Model, yardstick: usize, seed: i64) -> Result<(u64, u64)> {
        let (table, weights) = (self.table.with_values(model), Weights::from_list(&model.weights));
        let rival = self.pool.yardsticks().nth(yardstick).expect("it is one of the yardsticks");
        let mut halves = 0;
        for seat in 0..2 {
            halves += (1 + table.margin(&weights, rival, seat, seed)?.signum()) as u64;
        }
        Ok((halves * WHOLE_POINT / 2, 2))
    }
}

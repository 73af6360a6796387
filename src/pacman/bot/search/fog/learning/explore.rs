//! Play that draws each pac's stride by its score, so that every close choice is a randomised
//! trial.

use super::slopes::Slopes;
use crate::common::Meter;
use crate::pacman::bot::search::fog::fight::{softmax, Choice};
use crate::pacman::bot::search::fog::judgement::Context;
use crate::pacman::bot::search::fog::plan::{Planner, Reply, Route};
use crate::pacman::bot::search::fog::Fog;
use crate::pacman::bot::strategy::Bot;
use crate::pacman::rules::{Cell, Orders};

/// The breadth of the search for the best route after each stride.
const BREADTH: f32 = 10.0;
/// A stride whose promise is this many pellets under the best is looked at in one turn out of e.
const PROMISE_SCALE: f32 = 2.0;
/// A choice that is surer than this teaches too little to be worth its slopes.
const MAX_CHANCE: f32 = 0.96;
/// A stride that is less likely than this is never drawn.
const MIN_CHANCE: f32 = 0.01;

/// One pac's draw. Each number is that of the drawn stride, less its mean over the draw.
pub(crate) struct Experiment {
    pub context: Context,
    pub score: f32,
    pub slopes: Slopes,
    /// Whether it is the planner's own stride, whose route has had more search than the others.
    pub is_incumbent: f32,
    /// The pellets that the fights may win or lose. This alone is a plain mean over the draw.
    pub at_stake: f32,
}

/// A choice, with its best route and that route's score.
struct Candidate<'a> {
    choice: &'a Choice,
    route: Route,
    score: f32,
}

impl Fog {
    /// Decides a turn. A stride that scores `temperature` pellets less is played e times less
    /// often.
    pub fn explore(&mut self, meter: &mut Meter, temperature: f32) -> (Orders, Vec<Experiment>) {
        self.decide(meter);
        let ids = self.planner().ids().into_iter();
        let experiments = ids.filter_map(|id| self.experiment(id, temperature)).collect();
        (self.orders(&self.plan), experiments)
    }

    /// The cells of a pac's route after this turn's, each with the ticks from the next turn's start.
    pub fn stops_ahead(&self, id: usize) -> impl Iterator<Item = (Cell, f32)> + '_ {
        let Route { stride, cells, timings, .. } = &self.plan[id];
        let stops = cells.iter().zip(timings).take(self.scene.parameters.route_cells);
        stops.skip(stride.path().len()).map(|(&cell, timing)| (cell, f32::from(timing.tick) - 2.0))
    }

    fn experiment(&mut self, id: usize, temperature: f32) -> Option<Experiment> {
        let planner = Planner::new(&self.scene, &self.forecast, &self.prospects);
        let (mut board, incumbent) = (planner.board_without(&self.plan, id), self.plan[id]);
        let (choices, luck) = (&self.prospects[id].choices, self.rng.unit());
        let mut reply = Reply::new(&mut board, &incumbent, &mut self.rng);
        let promises = reply.promises(choices);
        let least = promises.iter().copied().fold(f32::MIN, f32::max) + PROMISE_SCALE * luck.ln();
        let is_tried = |(choice, promise): &(&Choice, f32)| {
            choice.stride == incumbent.stride || *promise >= least
        };
        let tried = choices.iter().zip(promises).filter(is_tried);
        let mut candidates = Vec::from_iter(tried.map(|(choice, _)| {
            let (score, route) = reply.route_after(choice, BREADTH);
            Candidate { choice, route, score }
        }));
        let mut first_chances = chances(&candidates, temperature).into_iter();
        candidates.retain(|_| first_chances.next().is_some_and(|chance| chance >= MIN_CHANCE));
        let chances = chances(&candidates, temperature);
        if let Some(sure) = chances.iter().position(|&chance| chance > MAX_CHANCE) {
            self.plan[id] = candidates[sure].route;
            return None;
        }
        let drawn = self.rng.weighted(&chances);
        let mut experiment = Experiment {
            context: self.scene.judgement.context,
            score: 0.0,
            slopes: Slopes::ZERO,
            is_incumbent: 0.0,
            at_stake: 0.0,
        };
        for (index, Candidate { choice, route, score }) in candidates.iter().enumerate() {
            let surprise = f32::from(index == drawn) - chances[index];
            experiment.score += surprise * score;
            experiment.is_incumbent += surprise * f32::from(choice.stride == incumbent.stride);
            experiment.at_stake +=
                chances[index] * choice.fight_terms().map(f32::abs).iter().sum::<f32>();
            experiment.slopes.add_route(&board, choice, route, surprise);
        }
        for (slope, share) in experiment.slopes.0.iter_mut().zip(self.scene.judgement.shares) {
            *slope *= share;
        }
        self.plan[id] = candidates[drawn].route;
        Some(experiment)
    }
}

fn chances(candidates: &[Candidate], temperature: f32) -> Vec<f32> {
    let mut chances = Vec::from_iter(candidates.iter().map(|it| it.score / temperature));
    softmax(&mut chances);
    chances
}

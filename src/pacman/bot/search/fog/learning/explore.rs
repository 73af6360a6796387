//! Play that draws each pac's stride by its score, so that every close choice is a randomised
//! trial.

use super::slopes::Slopes;
use crate::common::Meter;
use crate::pacman::bot::search::fog::fight::{softmax, Choice};
use crate::pacman::bot::search::fog::judgement::{context, lasts, trust, Context};
use crate::pacman::bot::search::fog::plan::{Reply, Route};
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
    pub id: usize,
    pub context: Context,
    pub score: f32,
    pub slopes: Slopes,
    /// Whether it is the planner's own stride, whose route has had more search than the others.
    pub is_incumbent: f32,
    /// The pellets that the fights may win or lose. This alone is a plain mean over the draw.
    pub at_stake: f32,
}

struct Candidate {
    choice: Choice,
    route: Route,
    score: f32,
    chance: f32,
}

impl Fog {
    /// Decides a turn. A stride that scores `temperature` pellets less is played e times less
    /// often.
    pub fn explore(&mut self, meter: &mut Meter, temperature: f32) -> (Orders, Vec<Experiment>) {
        self.decide(meter);
        let ids = self.outlook.planner(&self.forecast, &self.prospects).ids();
        let experiments =
            ids.into_iter().filter_map(|id| self.experiment(id, temperature)).collect();
        (self.orders(), experiments)
    }

    /// The cells of a pac's route after this turn's, each with the ticks from the next turn's start.
    pub fn stops_ahead(&self, id: usize) -> impl Iterator<Item = (Cell, f32)> + '_ {
        let Route { stride, cells, timings, .. } = &self.plan[id];
        let stops = cells.iter().zip(timings).take(self.forecast.route_cells);
        stops.skip(stride.path().len()).map(|(&cell, timing)| (cell, f32::from(timing.tick) - 2.0))
    }

    fn experiment(&mut self, id: usize, temperature: f32) -> Option<Experiment> {
        let planner = self.outlook.planner(&self.forecast, &self.prospects);
        let (mut board, incumbent) = (planner.board_without(&self.plan, id), self.plan[id]);
        let (choices, luck) = (&self.prospects[id].choices, self.rng.unit());
        let mut reply = Reply::new(&mut board, planner.habits, &incumbent, &mut self.rng);
        let promises = reply.promises(choices);
        let least = promises.iter().copied().fold(f32::MIN, f32::max) + PROMISE_SCALE * luck.ln();
        let is_tried = |(choice, promise): &(&Choice, f32)| {
            choice.stride == incumbent.stride || *promise >= least
        };
        let mut candidates =
            Vec::from_iter(choices.iter().zip(promises).filter(is_tried).map(|(&choice, _)| {
                let (score, route) = reply.route_after(&choice, BREADTH);
                Candidate { choice, route, score, chance: 1.0 }
            }));
        set_chances(&mut candidates, temperature);
        candidates.retain(|candidate| candidate.chance >= MIN_CHANCE);
        set_chances(&mut candidates, temperature);
        if let Some(sure) = candidates.iter().find(|candidate| candidate.chance > MAX_CHANCE) {
            self.plan[id] = sure.route;
            return None;
        }
        let drawn =
            self.rng.weighted(&Vec::from_iter(candidates.iter().map(|candidate| candidate.chance)));
        let context = context(self.outlook.belief());
        let mut experiment = Experiment {
            id,
            context,
            score: 0.0,
            slopes: Slopes::ZERO,
            is_incumbent: 0.0,
            at_stake: 0.0,
        };
        for (index, Candidate { choice, route, score, chance }) in candidates.iter().enumerate() {
            let surprise = f32::from(index == drawn) - chance;
            experiment.score += surprise * score;
            experiment.is_incumbent += surprise * f32::from(choice.stride == incumbent.stride);
            experiment.at_stake += chance * choice.fight_terms.map(f32::abs).iter().sum::<f32>();
            experiment.slopes.add_route(&board, choice, route, surprise);
        }
        let trust = trust(self.outlook.belief());
        for (_, slope) in experiment.slopes.0.iter_mut().enumerate().filter(|it| !lasts(it.0)) {
            *slope *= trust;
        }
        self.plan[id] = candidates[drawn].route;
        Some(experiment)
    }
}

fn set_chances(candidates: &mut [Candidate], temperature: f32) {
    let mut chances =
        Vec::from_iter(candidates.iter().map(|candidate| candidate.score / temperature));
    softmax(&mut chances);
    for (candidate, chance) in candidates.iter_mut().zip(chances) {
        candidate.chance = chance;
    }
}

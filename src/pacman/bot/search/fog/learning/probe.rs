//! For the test that holds the slopes to the score.

use super::slopes::Slopes;
use crate::common::{Budget, Meter, Rng};
use crate::pacman::bot::search::fog::judgement::{Judgement, Weights};
use crate::pacman::bot::search::fog::plan::Route;
use crate::pacman::bot::search::fog::Fog;
use std::time::Instant;

impl Fog {
    /// What the planned route of pac 0 scores alone under the first column of these weights, and
    /// its slopes. The sampled worlds are the same each time.
    pub fn probe(&mut self, weights: &Weights) -> (f32, Vec<f32>) {
        self.outlook.judgement = Judgement::new(weights, &[1.0, 0.0, 0.0, 0.0, 0.0]);
        self.rng = Rng::new(1);
        self.look_ahead(&Meter::new(Budget::Work(1), Instant::now()));
        let choice = self.prospects[0]
            .choices
            .iter()
            .find(|choice| choice.stride == self.plan[0].stride)
            .unwrap();
        let route = Route { fight: choice.worth(), kills: choice.kills, ..self.plan[0] };
        let mut board =
            self.outlook.planner(&self.forecast, &self.prospects).board(&self.plan, [].into_iter());
        let mut slopes = Slopes::ZERO;
        slopes.add_route(&board, choice, &route, 1.0);
        board.lay(&route);
        (board.terms().total(), slopes.0.to_vec())
    }
}

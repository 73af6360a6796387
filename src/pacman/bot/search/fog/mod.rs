//! The planner for leagues 3 and 4. Each turn it updates a belief, prices the fights at hand,
//! forecasts the enemies, and searches the team's routes. `docs/pacman-bot.md` tells the whole
//! story.

mod belief;
mod effort;
mod fight;
mod forecast;
mod habits;
mod inspect;
pub(crate) mod judgement;
mod kernels;
pub(crate) mod learning;
mod parameters;
mod plan;
mod scene;
mod stride;
mod suspects;
mod terrain;
#[cfg(test)]
#[cfg(feature = "arena")]
mod tests;

pub(crate) use parameters::Parameters;

// For the public tracker.
pub(crate) use belief::{Belief, View};
pub(crate) use habits::{Walker, FACTOR_UNIT, TENDENCIES};
pub(crate) use terrain::Terrain;

use crate::common::{Meter, Rng, Settings};
use crate::pacman::bot::strategy::Bot;
use crate::pacman::rules::{Maze, Observation, Orders, TEAM};
use effort::Effort;
use fight::{Kills, Prospects};
use forecast::Forecast;
use judgement::{Judgement, Weights, SHIPPED};
use plan::{Plan, Planner};
use scene::{Scene, Stakes};
use std::sync::Arc;
use std::time::Instant;
use suspects::suspects;

pub(crate) struct Fog {
    effort: Effort,
    weights: Weights,
    scene: Scene,
    forecast: Forecast,
    /// By id.
    prospects: [Prospects; TEAM],
    plan: Plan,
    /// The last turn's orders. There are none until a turn has been observed.
    played: Option<Orders>,
    rng: Rng,
}

impl Fog {
    pub fn new(maze: &Arc<Maze>, settings: &Settings) -> Fog {
        Fog::with_weights(maze, settings, &Weights::stored(settings.numbers(&SHIPPED)))
    }

    pub fn with_weights(maze: &Arc<Maze>, settings: &Settings, weights: &Weights) -> Fog {
        let parameters = Parameters::new(settings);
        let terrain = Terrain::new(maze, parameters.territory_fade);
        let belief = Belief::new(&terrain, View::default(), &weights.habits, 0.0, 0);
        let (judgement, stakes) = (Judgement::new(weights, &belief), Stakes::default());
        Fog {
            effort: Effort::new(parameters, settings.budget),
            weights: weights.clone(),
            forecast: Forecast::new(&terrain),
            scene: Scene { terrain, belief, suspects: Vec::new(), judgement, parameters, stakes },
            prospects: Default::default(),
            plan: Plan::default(),
            played: None,
            rng: Rng::new(settings.seed.unwrap_or(0)),
        }
    }

    /// Prices each pac's strides, and refreshes the forecast.
    pub fn look_ahead(&mut self, meter: &Meter) {
        let scene = &self.scene;
        self.prospects = Prospects::of_team(scene, self.effort.sequels(), meter);
        let kills = self.prospects.iter().fold(Kills::default(), |all, pac| all.with(&pac.kills()));
        self.forecast.refresh(scene, kills.chances(), self.effort.worlds(), &mut self.rng);
    }

    /// Draws a stride for each pac that is in a guessing game.
    fn settle_gambles(&mut self, meter: &mut Meter) {
        let Fog { scene, forecast, prospects, plan, rng, .. } = self;
        for id in 0..TEAM {
            if prospects[id].gamble.is_some() {
                let planner = Planner::new(scene, forecast, prospects);
                (*plan, _) = planner.sketch(plan, meter, rng);
                let routes = planner.route_worths(plan, id, meter, rng);
                prospects[id].settle_gamble(scene, id, &routes, rng);
            }
        }
    }

    fn planner(&self) -> Planner<'_> {
        Planner::new(&self.scene, &self.forecast, &self.prospects)
    }

    fn orders(&self, plan: &Plan) -> Orders {
        let mut orders = Orders::default();
        for id in (0..TEAM).filter(|&id| self.scene.belief.view.ours[id].alive) {
            orders.set(id, plan[id].stride.order(&self.scene.terrain));
        }
        orders
    }
}

impl Bot for Fog {
    fn observe(&mut self, observation: &Observation) {
        let Scene { ref terrain, ref mut belief, ref parameters, .. } = self.scene;
        let (view, particles) = (View::new(terrain, observation), self.effort.particles());
        for (route, pac) in self.plan.iter_mut().zip(&view.ours) {
            if let Some(place) = route.stride.path().iter().position(|&cell| cell == pac.cell) {
                route.cells.rotate_left(place + 1);
            }
        }
        if let Some(played) = &self.played {
            belief.capacity = particles;
            belief.update(terrain, view, played, &mut self.rng);
        } else {
            *belief =
                Belief::new(terrain, view, &self.weights.habits, parameters.reading, particles);
            self.played = Some(Orders::default());
        }
        self.scene.suspects = suspects(terrain, belief, self.effort.negligible());
        self.scene.judgement = Judgement::new(&self.weights, belief);
        self.scene.stakes = Stakes::new(belief, parameters);
    }

    fn decide(&mut self, meter: &mut Meter) -> Orders {
        meter.enter("fights and forecast");
        self.look_ahead(meter);
        meter.enter("route search");
        let (started, work_before) = (Instant::now(), meter.work());
        self.settle_gambles(meter);
        let planner = Planner::new(&self.scene, &self.forecast, &self.prospects);
        self.plan = planner.improve(&self.plan, meter, &mut self.rng);
        self.effort.measure(meter.work() - work_before, started.elapsed());
        self.orders(&self.plan)
    }

    #[cfg(not(bundled))]
    fn thoughts(&mut self) -> crate::pacman::bot::Thoughts {
        self.inspect()
    }

    fn played(&mut self, orders: &Orders) {
        self.played = self.played.map(|_| *orders);
    }
}

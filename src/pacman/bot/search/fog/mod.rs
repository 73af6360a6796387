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
mod stride;
mod suspects;
mod terrain;
#[cfg(test)]
#[cfg(feature = "arena")]
mod tests;

pub(crate) use parameters::Parameters;

// For the public tracker.
pub(crate) use belief::{Belief, View};
pub(crate) use habits::{Tendencies, Walker, FACTOR_UNIT, TENDENCIES};
pub(crate) use terrain::Terrain;

use crate::common::{Meter, Rng, Settings};
use crate::pacman::bot::strategy::Bot;
use crate::pacman::rules::{Maze, Observation, Orders, TEAM};
use effort::Effort;
use fight::{Kills, Prospects, Scene, Stakes};
use forecast::Forecast;
use judgement::{context, trust, Judgement, Weights, SHIPPED};
use plan::{Plan, Planner};
use std::array::from_fn;
use std::sync::Arc;
use std::time::Instant;
use suspects::Suspects;

pub(crate) struct Fog {
    effort: Effort,
    weights: Weights,
    outlook: Outlook,
    forecast: Forecast,
    /// By id.
    prospects: [Prospects; TEAM],
    plan: Plan,
    played: Orders,
    rng: Rng,
}

/// What the bot knows and thinks before it weighs any move.
struct Outlook {
    terrain: Terrain,
    /// There is none before the first turn.
    belief: Option<Belief>,
    suspects: Suspects,
    judgement: Judgement,
    parameters: Parameters,
}

impl Outlook {
    fn belief(&self) -> &Belief {
        self.belief.as_ref().expect("a bot observes before it decides")
    }

    fn scene(&self) -> Scene<'_> {
        let (Outlook { terrain, suspects, judgement, parameters, .. }, belief) =
            (self, self.belief());
        let stakes = Stakes::new(belief, parameters);
        Scene { terrain, belief, suspects, judgement, parameters, stakes }
    }

    fn planner<'a>(
        &'a self,
        forecast: &'a Forecast,
        prospects: &'a [Prospects; TEAM],
    ) -> Planner<'a> {
        let (terrain, habits) = (&self.terrain, &self.belief().habits);
        Planner { terrain, forecast, habits, prospects }
    }
}

impl Fog {
    pub fn new(maze: &Arc<Maze>, settings: &Settings) -> Fog {
        Fog::with_weights(maze, settings, &Weights::stored(settings.numbers(&SHIPPED)))
    }

    pub fn with_weights(maze: &Arc<Maze>, settings: &Settings, weights: &Weights) -> Fog {
        let (effort, parameters) = (Effort::new(settings), Parameters::new(settings));
        let terrain = Terrain::new(maze, parameters.territory_fade);
        Fog {
            weights: weights.clone(),
            forecast: Forecast::new(&terrain, parameters.route_cells),
            outlook: Outlook {
                terrain,
                belief: None,
                suspects: Suspects::new(effort.particles()),
                judgement: Judgement::new(weights, &Default::default(), 0.0),
                parameters,
            },
            effort,
            prospects: Default::default(),
            plan: Plan::default(),
            played: Orders::default(),
            rng: Rng::new(settings.seed.unwrap_or(0)),
        }
    }

    /// Prices each pac's strides, and refreshes the forecast.
    pub fn look_ahead(&mut self, meter: &Meter) {
        let scene = self.outlook.scene();
        self.prospects = from_fn(|id| Prospects::new(scene, id, self.effort.sequels(), meter));
        let kills = self.prospects.iter().fold(Kills::default(), |all, pac| all.with(&pac.kills()));
        self.forecast.refresh(scene, kills.chances(), self.effort.worlds(), &mut self.rng);
    }

    /// Draws a stride for each pac that is in a guessing game.
    fn settle_gambles(&mut self, meter: &mut Meter) {
        let Fog { outlook, forecast, prospects, plan, rng, .. } = self;
        for id in 0..TEAM {
            if prospects[id].gamble.is_some() {
                let planner = outlook.planner(forecast, prospects);
                (*plan, _) = planner.sketch(plan, meter, rng);
                let routes = planner.route_worths(plan, id, meter, rng);
                prospects[id].settle_gamble(outlook.scene(), id, &routes, rng);
            }
        }
    }

    fn orders(&self) -> Orders {
        let mut orders = Orders::default();
        for id in (0..TEAM).filter(|&id| self.outlook.belief().view.ours[id].alive) {
            orders.set(id, self.plan[id].stride.order(&self.outlook.terrain));
        }
        orders
    }
}

impl Bot for Fog {
    fn observe(&mut self, observation: &Observation) {
        let Outlook { terrain, belief, suspects, judgement, parameters } = &mut self.outlook;
        let (view, particles) = (View::new(terrain, observation), self.effort.particles());
        for (route, pac) in self.plan.iter_mut().zip(&view.ours) {
            if let Some(place) = route.stride.path().iter().position(|&cell| cell == pac.cell) {
                route.cells.rotate_left(place + 1);
            }
        }
        if let Some(belief) = belief {
            belief.capacity = particles;
            belief.update(terrain, view, &self.played, &mut self.rng);
        }
        let belief = belief.get_or_insert_with(|| {
            let tendencies = Tendencies::new(&self.weights.habits);
            Belief::new(terrain, view, tendencies, parameters.reading, particles)
        });
        suspects.refresh(terrain, belief, self.effort.negligible());
        *judgement = Judgement::new(&self.weights, &context(belief), trust(belief));
    }

    fn decide(&mut self, meter: &mut Meter) -> Orders {
        meter.enter("fights and forecast");
        self.look_ahead(meter);
        meter.enter("route search");
        let (started, work_before) = (Instant::now(), meter.work());
        self.settle_gambles(meter);
        let planner = self.outlook.planner(&self.forecast, &self.prospects);
        self.plan = planner.improve(&self.plan, meter, &mut self.rng);
        self.effort.measure(meter.work() - work_before, started.elapsed());
        self.orders()
    }

    #[cfg(not(bundled))]
    fn thoughts(&mut self) -> crate::pacman::bot::Thoughts {
        self.inspect()
    }

    fn played(&mut self, orders: &Orders) {
        self.played = *orders;
    }
}

//! The planner for leagues 3 and 4. Each turn it updates a belief, prices the fights at hand,
//! forecasts the enemies, and searches the team's routes. `docs/pacman-bot.md` tells the whole story.

mod belief;
mod effort;
mod fight;
mod forecast;
mod habits;
mod inspect;
mod kernels;
mod plan;
mod stride;
mod terrain;

pub(super) use belief::BeliefParameters;
pub(super) use effort::EffortParameters;
pub(super) use fight::FightParameters;
pub(super) use forecast::ForecastParameters;
pub(super) use habits::HabitParameters;
pub(crate) use plan::PlanParameters;

// For the public tracker.
pub(crate) use belief::{Belief, View};
pub(crate) use terrain::Terrain;

use crate::common::{Meter, Rng, Settings};
use crate::pacman::bot::Bot;
use crate::pacman::rules::{Maze, Observation, Orders, TEAM};
use effort::Effort;
use fight::{Fights, Stakes};
use forecast::Forecast;
use plan::{Plan, Planner};
use std::sync::Arc;
use stride::Strides;

pub(crate) struct Fog {
    settings: Settings,
    effort: Effort,
    fight_parameters: FightParameters,
    plan_parameters: PlanParameters,
    terrain: Terrain,
    belief: Option<Belief>,
    forecast: Forecast,
    /// By id: each stride that a pac has in this turn, with its worth in fights.
    strides: [Strides; TEAM],
    plan: Plan,
    played: Orders,
    rng: Rng,
}

impl Fog {
    pub fn new(maze: &Arc<Maze>, settings: &Settings) -> Fog {
        let plan_parameters = PlanParameters::new(settings);
        Fog {
            settings: settings.clone(),
            effort: Effort::new(settings),
            fight_parameters: FightParameters::new(settings),
            plan_parameters,
            terrain: Terrain::new(maze, plan_parameters.territory_fade),
            belief: None,
            forecast: Forecast::new(ForecastParameters::new(settings)),
            strides: Default::default(),
            plan: Plan::default(),
            played: Orders::default(),
            rng: Rng::new(settings.seed.unwrap_or(0)),
        }
    }

    /// Prices each pac's strides, and refreshes the forecast.
    pub fn look_ahead(&mut self) {
        let Some(belief) = &self.belief else { return };
        let (terrain, parameters) = (&self.terrain, &self.fight_parameters);
        let stakes = Stakes::new(belief, parameters);
        let (strides, doomed) =
            Fights { terrain, belief, parameters, stakes, negligible: self.effort.negligible }.price(&mut self.rng);
        self.strides = strides;
        self.forecast.refresh(terrain, belief, (stakes, doomed), self.effort.worlds, &mut self.rng);
    }
}

impl Bot for Fog {
    fn observe(&mut self, observation: &Observation) {
        let view = View::new(&self.terrain, observation);
        for (route, pac) in self.plan.iter_mut().zip(&view.ours) {
            if let Some(place) = route.stride.path().iter().position(|&cell| cell == pac.cell) {
                route.cells.rotate_left(place + 1);
            }
        }
        match &mut self.belief {
            Some(belief) => belief.update(&self.terrain, view, &self.played, &mut self.rng),
            None => self.belief = Some(Belief::new(&self.terrain, view, &self.settings, self.effort.particles)),
        }
    }

    fn decide(&mut self, meter: &mut Meter) -> Orders {
        self.look_ahead();
        let mut orders = Orders::default();
        let Some(belief) = &self.belief else { return orders };
        let (terrain, forecast, parameters) = (&self.terrain, &self.forecast, &self.plan_parameters);
        let planner = Planner { terrain, forecast, habits: &belief.habits, parameters, strides: &self.strides };
        planner.improve(&mut self.plan, meter, &mut self.rng);
        for id in (0..TEAM).filter(|&id| belief.view.ours[id].alive) {
            orders.set(id, self.plan[id].stride.order(terrain));
        }
        orders
    }

    fn played(&mut self, orders: &Orders) {
        self.played = *orders;
    }
}

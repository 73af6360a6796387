//! The strategy `search`: it tells the league from the first turn, and hands the game to that
//! league's planner.

pub(crate) mod fog;
pub(crate) mod tour;

use super::greedy::Greedy;
use super::strategy::{Bot, Strategy};
use crate::common::{Meter, Settings};
use crate::pacman::rules::{Maze, Observation, Orders, ARENA_CELLS, TEAM};
use std::sync::Arc;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "search",
    parameters: &[
        #[cfg(not(without_fog))]
        fog::Parameters::DECLARED,
        #[cfg(not(without_tour))]
        tour::Tuning::DECLARED,
    ],
    #[cfg(not(bundled))]
    removed: "appeal_fade appeal_floor appeal_power blind_flight block_cost boost_bonus boost_odds \
        clue_overlap cornered cornering crowding curiosity dawdle dead_end_cut flight forecast_trust \
        ghost_food guide_breadth half_step_odds hunter_path junction_bonus league_three leak learnt \
        meeting_fade mishap_doubt missing_doubt near_miss open_meeting other_super_lure \
        own_super_lure paranoia parry_odds prey_path pursuit retread rivalry score_doubt slip spite \
        stall_odds stray stray_fade super_worth switch_bonus switch_odds teamwork territory \
        trail_trust turn_back twin_path u_turn whim whim_learning",
    weights: Some(&fog::judgement::SHIPPED),
    make: |maze, settings| {
        Box::new(Search { maze: Arc::clone(maze), settings: settings.clone(), planner: None })
    },
};

/// Which planner can play a turn.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rules {
    FullVision,
    Fog,
    /// More cells or pacs than the arena has, and than the planners are sized for; or no floor at
    /// all.
    Oversize,
}

impl Rules {
    pub fn of(maze: &Maze, observation: &Observation) -> Rules {
        if !(1..=ARENA_CELLS).contains(&maze.cell_count())
            || observation.pacs.iter().any(|seen| seen.id >= TEAM)
        {
            Rules::Oversize
        } else if observation.has_full_vision() {
            Rules::FullVision
        } else {
            Rules::Fog
        }
    }
}

struct Search {
    maze: Arc<Maze>,
    settings: Settings,
    planner: Option<(Rules, Box<dyn Bot>)>,
}

impl Search {
    /// A bundle for one league is without the other planner, and greedy plays in its place.
    fn planner_for(&self, rules: Rules) -> Box<dyn Bot> {
        match rules {
            #[cfg(not(without_tour))]
            Rules::FullVision => Box::new(tour::Tours::new(&self.maze, &self.settings)),
            #[cfg(not(without_fog))]
            Rules::Fog => Box::new(fog::Fog::new(&self.maze, &self.settings)),
            _ => Box::new(Greedy::new(&self.maze)),
        }
    }
}

impl Bot for Search {
    fn observe(&mut self, observation: &Observation) {
        let rules = Rules::of(&self.maze, observation);
        let kept = self.planner.take().filter(|(planned_for, _)| *planned_for == rules);
        let current = kept.unwrap_or_else(|| (rules, self.planner_for(rules)));
        let (_, planner) = self.planner.insert(current);
        planner.observe(observation);
    }

    fn decide(&mut self, meter: &mut Meter) -> Orders {
        self.planner.as_mut().map(|(_, planner)| planner.decide(meter)).unwrap_or_default()
    }

    #[cfg(not(bundled))]
    fn thoughts(&mut self) -> crate::pacman::bot::Thoughts {
        self.planner.as_mut().map(|(_, planner)| planner.thoughts()).unwrap_or_default()
    }

    fn played(&mut self, orders: &Orders) {
        if let Some((_, planner)) = &mut self.planner {
            planner.played(orders);
        }
    }
}

//! The fog planner's belief and plans, as plain data. Never bundled.

use super::fight::Prospects;
use super::plan::{Plan, Planner, Terms};
use super::stride::Stride;
use super::Fog;
use crate::common::{Budget, Meter, Term};
use crate::pacman::bot::thoughts::{self, Thoughts};
use crate::pacman::rules::{Kind, Order, Pac, TEAM};
use std::collections::BTreeMap;
use std::time::Instant;

/// The breadth of the search for each plan beside the chosen one.
const BREADTH: f32 = 100.0;
/// The part of a cloud that is spread over all cells that the rules allow, so that only an
/// impossible one has 0.
const UNFORESEEN: f32 = 1e-4;

impl Fog {
    pub(super) fn inspect(&mut self) -> Thoughts {
        let ids = Planner::new(&self.scene, &self.forecast, &self.prospects).ids();
        let fights = ids.iter().flat_map(|&id| self.prospects[id].fights(&self.scene, id));
        Thoughts {
            belief: Some(self.belief()),
            weighs_fights: true,
            fights: fights.collect(),
            notes: ids.iter().filter_map(|&id| Some((id, self.draw(id)?))).collect(),
            plans: self.plans(&ids),
        }
    }

    pub fn belief(&self) -> thoughts::Belief {
        let pellets =
            self.scene.belief.pellet_posterior[..self.scene.terrain.maze.cell_count()].into();
        thoughts::Belief { pellets, enemies: (0..TEAM).filter_map(|id| self.enemy(id)).collect() }
    }

    /// The chosen plan, and then, best first, the best plans in which one pac makes another stride.
    fn plans(&self, ids: &[usize]) -> Vec<thoughts::Plan> {
        let (mut meter, mut rng) = (Meter::new(Budget::Work(1), Instant::now()), self.rng.clone());
        let mut replan = |prospects: &[Prospects; TEAM], ids: &[usize], lifted: usize| {
            let planner = Planner::new(&self.scene, &self.forecast, prospects);
            planner.destroy_and_repair(&self.plan, ids, lifted, BREADTH, &mut meter, &mut rng)
        };
        let mut others = Vec::new();
        for &id in ids {
            let mut order = ids.to_vec();
            order.sort_by_key(|&other| other != id);
            let choices = self.prospects[id].choices.iter();
            for &choice in choices.filter(|choice| choice.stride != self.plan[id].stride) {
                let mut prospects = self.prospects.clone();
                prospects[id].choices = vec![choice];
                let note = format!("pac {id} {}", self.describe(&choice.stride));
                others.push((note, replan(&prospects, &order, 1)));
            }
        }
        others.sort_by(|(_, (_, a)), (_, (_, b))| b.total().total_cmp(&a.total()));
        let plans =
            [("chosen".to_string(), replan(&self.prospects, ids, 0))].into_iter().chain(others);
        plans.map(|(note, (plan, terms))| self.show(note, &plan, terms, ids)).collect()
    }

    /// A line on a pac's order, if that was drawn at random.
    fn draw(&self, id: usize) -> Option<String> {
        let Prospects { gamble, choices, .. } = &self.prospects[id];
        gamble.and_then(|gamble| {
            let drawn = gamble.drawn.filter(|&drawn| choices[drawn].stride == self.plan[id].stride)?;
            let (deed, odds) = (self.describe(&choices[drawn].stride), 100.0 * gamble.mixes[0][drawn]);
            Some(format!(
                "in a guessing game with enemy {}, it {deed} by a draw from its mixed strategy ({odds:.0}%), \
                 and that order's score is raised above the others'",
                gamble.suspect.enemy
            ))
        })
    }

    fn enemy(&self, id: usize) -> Option<thoughts::Enemy> {
        let (belief, maze) = (&self.scene.belief, &self.scene.terrain.maze);
        let possible = belief.possible(id);
        let floor = UNFORESEEN
            / maze.cells().filter(|&cell| possible.allows_cell(cell)).count().max(1) as f32;
        let mut cloud =
            Vec::from_iter(maze.cells().map(|cell| floor * f32::from(possible.allows_cell(cell))));
        let mut modes = BTreeMap::new();
        for particle in belief.particles(id) {
            let Pac { cell, kind, speed_turns, cooldown, alive } = particle.walker.pac;
            cloud[cell.index()] += (1.0 - UNFORESEEN) * particle.weight * f32::from(alive);
            *modes.entry((kind, speed_turns, cooldown)).or_insert(0.0) += particle.weight;
        }
        let odds_of =
            |kind| modes.iter().filter(|(mode, _)| mode.0 == kind).map(|(_, odds)| odds).sum();
        let kind_odds = Kind::FIGHTERS.map(odds_of);
        let ((kind, speed_turns, cooldown), _) =
            modes.into_iter().max_by(|a, b| f32::total_cmp(&a.1, &b.1))?;
        (!possible.is_empty()).then_some(thoughts::Enemy {
            id,
            cloud,
            kind,
            kind_odds,
            speed_turns,
            cooldown,
        })
    }

    fn describe(&self, stride: &Stride) -> String {
        match stride.order(&self.scene.terrain) {
            Order::Speed => "boosts".into(),
            Order::Switch(kind) => format!("switches to {}", kind.name().to_lowercase()),
            Order::Move(_) if stride.path().is_empty() => "waits".into(),
            Order::Move(point) => format!("goes to ({}, {})", point.x, point.y),
        }
    }

    fn show(&self, note: String, plan: &Plan, terms: Terms, ids: &[usize]) -> thoughts::Plan {
        let routes = ids.iter().map(|&id| {
            let (stride, cells) =
                (plan[id].stride, &plan[id].cells[..self.scene.parameters.route_cells]);
            thoughts::Route {
                id,
                order: Some(stride.order(&self.scene.terrain)),
                cells: [&[stride.pac.cell], cells].concat(),
            }
        });
        let Terms { pellets, fights, meetings, crowding, territory } = terms;
        let terms = [
            ("pellets", pellets),
            ("fights", fights),
            ("meetings", meetings),
            ("crowding", crowding),
            ("territory", territory),
        ];
        thoughts::Plan {
            note,
            routes: routes.collect(),
            terms: terms.map(|(name, value)| Term::new(name, value)).into(),
        }
    }
}

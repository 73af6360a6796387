//! The fog planner's belief and plans, as plain data. Never bundled.

use super::fight::Prospects;
use super::plan::{Plan, Planner, Terms};
use super::stride::Stride;
use super::Fog;
use crate::common::{Budget, Meter};
use crate::pacman::bot::thoughts::{self, Thoughts};
use crate::pacman::rules::{Order, TEAM};
use std::time::Instant;

/// The breadth of the search for each plan beside the chosen one.
const BREADTH: f32 = 100.0;
/// The part of a cloud that is spread over all cells that the rules allow, so that only an
/// impossible one has 0.
const UNFORESEEN: f32 = 1e-4;

impl Fog {
    pub(super) fn inspect(&mut self) -> Thoughts {
        let ids = self.planner().ids();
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
        let states = belief.particles(id).iter().map(|it| (it.walker.pac, it.weight));
        let mut enemy = thoughts::Enemy::new(id, maze, states)?;
        let allowed =
            Vec::from_iter(maze.cells().filter(|&it| belief.possible(id).allows_cell(it)));
        enemy.cloud.iter_mut().for_each(|chance| *chance *= 1.0 - UNFORESEEN);
        allowed.iter().for_each(|it| enemy.cloud[it.index()] += UNFORESEEN / allowed.len() as f32);
        (!allowed.is_empty()).then_some(enemy)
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
        let mut shown = thoughts::Plan::new(&self.orders(plan)).with_note(note);
        for &id in ids {
            let cells = &plan[id].cells[..self.scene.parameters.route_cells];
            shown = shown.with_route(id, [&[plan[id].stride.pac.cell], cells].concat());
        }
        shown
            .with_term("pellets", terms.pellets)
            .with_term("fights", terms.fights)
            .with_term("meetings", terms.meetings)
            .with_term("crowding", terms.crowding)
            .with_term("territory", terms.territory)
    }
}

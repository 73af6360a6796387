//! The planner's walks and their scores, as plain data. Never bundled.

use super::walk::POINT;
use super::{Rule, Tours};
use crate::common::{Budget, Meter, Rng, Term};
use crate::pacman::bot::thoughts::{Plan, Route, Thoughts};
use crate::pacman::rules::{Cell, Order, Point};
use std::iter::successors;
use std::time::Instant;

fn terms(pellets: i32, supers: i32, bumps: i32) -> Vec<Term> {
    let named = [("pellets", pellets), ("super pellets", supers), ("bumps", bumps)];
    named.map(|(name, value)| Term::new(name, value as f32 / POINT)).into()
}

impl Tours {
    fn route(&self, id: usize, mut cells: Vec<Cell>) -> Route {
        let next = *cells.get(1).unwrap_or(&cells[0]);
        // A pac with nothing left to eat stands still until the horizon.
        while matches!(cells[..], [.., before, last] if before == last) {
            cells.pop();
        }
        Route { id, order: Some(Order::Move(self.board.maze().point(next))), cells }
    }

    /// The team's present walks.
    fn describe(&self, note: String) -> Plan {
        let claimed = self.ours.claims(0, 0);
        let gain = |cells: &[Cell]| cells.iter().map(|cell| i32::from(claimed[cell.index()])).sum();
        let (all, supers): (i32, i32) = (gain(&self.board.pellets), gain(&self.board.supers));
        let walks = self.ids.iter().zip(&self.ours.walks);
        let routes =
            walks.map(|(&id, walk)| self.route(id, walk[..=self.ours.horizon].into())).collect();
        Plan {
            note,
            routes,
            terms: terms(all - supers, supers, self.ours.score(&self.board) - all),
        }
    }

    /// The walks, with the orders that the rules gave in their place.
    fn chosen(&self) -> Plan {
        let mut plan = self.describe("chosen".into());
        for (pac, route) in plan.routes.iter_mut().enumerate() {
            route.order = Some(Order::Move(self.board.maze().point(self.step(pac))));
        }
        plan
    }

    /// The best plan that a short search finds once a pac is sent to `next`. The bot is left as it
    /// was.
    fn alternative(&mut self, pac: usize, next: Cell) -> Plan {
        let (Tours { board, ours, .. }, chosen) = (&*self, self.ours.walks.clone());
        let (mut rng, mut claimed, mut start) =
            (Rng::new(0), ours.claims(1 << pac, 0), chosen[pac]);
        start[1] = next;
        let mut builder = ours.builder(board, pac, 0, 0, &mut claimed);
        builder.retrace(&start, 1);
        builder.greedy_rollout(ours.horizon, &mut rng);
        self.ours.walks[pac] = builder.walk;
        let mut meter = Meter::new(Budget::Work(u64::MAX), Instant::now());
        for _ in 0..self.board.tuning.tour_effort * 2 * chosen.len() {
            let before = self.ours.walks.clone();
            self.ours.anneal(&self.board, 0.0, &mut meter, &mut rng);
            if self.ours.walks[pac][1] != next {
                self.ours.walks = before;
            }
        }
        let Point { x, y } = self.board.maze().point(next);
        let plan = self.describe(format!("pac {} goes to ({x}, {y})", self.ids[pac]));
        self.ours.walks = chosen;
        plan
    }

    fn hold(&self, gate: Cell) -> Plan {
        let onward =
            |&cell: &Cell| Some(self.board.paths.toward(cell, gate)).filter(|&next| next != cell);
        let routes = vec![
            self.route(self.ids[0], successors(Some(self.ours.walks[0][0]), onward).collect())
        ];
        Plan {
            note: "shuts the enemy in, and wins on turn 200".into(),
            routes,
            terms: terms(0, 0, 0),
        }
    }

    pub(super) fn inspect(&mut self) -> Thoughts {
        let notes =
            (0..self.ids.len()).filter_map(|pac| Some((self.ids[pac], self.rule(pac)?.into())));
        Thoughts { notes: notes.collect(), ..Thoughts::new(self.plans()) }
    }

    /// The chosen plan, and then, best first, the best plan for every other step of every pac.
    pub(super) fn plans(&mut self) -> Vec<Plan> {
        if let Some((Rule::ShutIn, gate)) = self.overrides[0] {
            return vec![self.hold(gate)];
        }
        let mut plans = Vec::new();
        for (pac, walk) in self.ours.walks.clone().iter().enumerate() {
            let steps = self.board.maze().neighbours(walk[0]);
            let steps = [steps, &walk[..1]].concat();
            let chosen = self.step(pac);
            plans.extend(
                steps
                    .into_iter()
                    .filter(|&next| next != chosen)
                    .map(|next| self.alternative(pac, next)),
            );
        }
        plans.sort_by(|a, b| b.score().total_cmp(&a.score()));
        plans.insert(0, self.chosen());
        plans
    }

    /// The rule that decided a pac's order in place of the scores.
    fn rule(&self, pac: usize) -> Option<&'static str> {
        self.overrides[pac].map(|(rule, _)| match rule {
            Rule::ShutIn => "it holds the mouth of a dead end with the enemy inside, which wins without any search",
            Rule::HoldOn => "it holds on to a standoff, and waits for the enemy to yield",
            Rule::Endgame => "its step is proved to win, or failing that to draw, against every reply",
        })
    }
}

//! A Monte Carlo Pac-Man bot. It draws whole games from the tracker's belief, tries each order of
//! a pac in them, and plays on with the quick policy. Each pac takes its order with the best mean.

use pellet_league::common::{Meter, Rng};
use pellet_league::pacman::bot::{rollout_orders, Bot, Plan, Thoughts, Tracker};
use pellet_league::pacman::rules::{Maze, Observation, Order, Orders, State};
use std::{process::ExitCode, sync::Arc};

pellet_league::parameters! {
    Parameters {
        /// The turns of a playout.
        depth: usize = 6, 2, 30;
        /// The worth of a pac, in pellets.
        life = 8.0, 0.0, 60.0;
    }
}

/// What is left of a gain a turn later.
const DISCOUNT: f32 = 0.85;
/// The bonus for the policy's own order, which knows of food beyond a playout's end.
const PRIOR: f32 = 0.1;

struct MonteCarlo {
    maze: Arc<Maze>,
    parameters: Parameters,
    tracker: Tracker,
    rng: Rng,
    /// Each living pac's id, and its orders with their mean results, the best first.
    options: Vec<(usize, Vec<(Order, f32)>)>,
    best: Orders,
}

impl MonteCarlo {
    /// The states after each turn of a game that starts with our `first` orders.
    fn playout(
        &self,
        mut state: State,
        first: Orders,
        mut rng: Rng,
    ) -> impl Iterator<Item = State> + '_ {
        (0..self.parameters.depth).map(move |turn| {
            let mut policy = |player| rollout_orders(&self.maze, &state, player, &mut rng);
            let (ours, theirs) = (if turn == 0 { first } else { policy(0) }, policy(1));
            state.play_turn(&self.maze, [&ours, &theirs]);
            state
        })
    }

    /// Our lead in points and lives, averaged over a playout so that early gains count most.
    fn result(&self, playout: impl Iterator<Item = State>) -> f32 {
        let worth = |state: &State, player: usize| {
            let living = state.team(player).iter().filter(|pac| pac.alive).count();
            state.scores[player] as f32 + self.parameters.life * living as f32
        };
        let weighed = |(state, turn)| DISCOUNT.powi(turn) * (worth(&state, 0) - worth(&state, 1));
        (1.0 - DISCOUNT) * playout.zip(0..).map(weighed).sum::<f32>()
    }
}

impl Bot for MonteCarlo {
    fn observe(&mut self, observation: &Observation) {
        self.tracker.observe(observation);
        self.options.clear();
        for seen in observation.mine() {
            let orders = seen.pac.legal_orders(&self.maze).map(|order| (order, 0.0));
            self.options.push((seen.id, orders.collect()));
        }
    }

    fn decide(&mut self, meter: &mut Meter) -> Orders {
        let Some(state) = self.tracker.sample(&mut self.rng) else { return Orders::default() };
        self.best = rollout_orders(&self.maze, &state, 0, &mut self.rng);
        // The pacs take turns. All orders of one meet the same game and the same luck.
        for (round, index) in (0..self.options.len()).cycle().enumerate() {
            let state = self.tracker.sample(&mut self.rng).unwrap_or(state);
            let (luck, tries) = (Rng::new(self.rng.next_u64()), 1 + round / self.options.len());
            let (id, mut options) = self.options[index].clone();
            let usual = rollout_orders(&self.maze, &state, 0, &mut self.rng).get(id);
            for (order, mean) in &mut options {
                self.best.set(id, *order);
                let result = self.result(self.playout(state, self.best, luck.clone()));
                *mean += (result + PRIOR * f32::from(usual == Some(*order)) - *mean) / tries as f32;
                meter.spend(1);
            }
            options.sort_by(|a, b| b.1.total_cmp(&a.1));
            self.best.set(id, options[0].0);
            self.options[index].1 = options;
            if meter.used() >= 1.0 {
                break;
            }
        }
        self.best
    }

    fn played(&mut self, orders: &Orders) {
        self.tracker.played(orders);
    }

    /// A plan for each order of each pac, with what it loses against the best, and one playout.
    fn thoughts(&mut self) -> Thoughts {
        let Some(start) = self.tracker.sample(&mut Rng::new(0)) else { return Thoughts::default() };
        let plan = |orders: Orders, gain: f32| {
            let states = Vec::from_iter(self.playout(start, orders, Rng::new(0)));
            let route =
                |id: usize| [&start].into_iter().chain(&states).map(move |it| it.team(0)[id].cell);
            let plan = Plan::new(&orders).with_term("gain", gain);
            orders.iter().fold(plan, |plan, (id, _)| plan.with_route(id, route(id)))
        };
        let mut plans = vec![plan(self.best, 0.0).with_note("chosen")];
        for (id, options) in &self.options {
            for &(order, mean) in options.iter().filter(|it| Some(it.0) != self.best.get(*id)) {
                let mut orders = self.best;
                orders.set(*id, order);
                plans
                    .push(plan(orders, mean - options[0].1).with_note(format!("pac {id} differs")));
            }
        }
        plans.sort_by(|a, b| b.score().total_cmp(&a.score()));
        Thoughts::new(plans).with_belief(&self.tracker)
    }
}

fn main() -> ExitCode {
    pellet_league::pacman::run_with(Parameters::DECLARED, |maze, settings| MonteCarlo {
        maze: Arc::clone(maze),
        parameters: Parameters::new(settings),
        tracker: Tracker::new(maze),
        rng: settings.seeded_rng(),
        options: Vec::new(),
        best: Orders::default(),
    })
}

//! The fog planner's belief, for a user's own bot. Only chances leave this file, so the particle
//! filter behind them is free to change.

use super::search::fog::judgement::{Weights, SHIPPED};
use super::search::fog::{Belief, Parameters, Terrain, View};
use super::search::Rules;
use crate::common::{Rng, Settings};
use crate::pacman::rules::{Cell, CellSet, Kind, Maze, Observation, Orders, Pac, State, TEAM};
use std::sync::Arc;

/// The particles for each enemy: what `search` uses at 4 ms, which leaves the turn to the user.
const PARTICLES: usize = 256;
/// How often a sample's enemies are drawn, at most, until they fit each other and the pellets.
const MAX_DRAWS: usize = 64;

/// The odds of what the fog hides: each pellet, and each enemy's cell, type and timers.
///
/// Call [`observe`](Tracker::observe) and [`played`](Tracker::played) in every turn. In leagues 1
/// and 2 each chance is 0 or 1. In a game larger than the arena's, it knows only what it has seen.
/// The same calls give the same chances, but a later release may give better ones.
///
/// ```
/// use pellet_league::common::{Lines, Rng};
/// use pellet_league::pacman::bot::Tracker;
/// use pellet_league::pacman::protocol::{read_maze, read_observation};
/// use pellet_league::pacman::rules::{Kind, Point};
/// use std::sync::Arc;
///
/// // In the first turn no enemy is in sight, but each starts opposite our pac of its id.
/// let input = "7 4\n#######\n#  #  #\n#     #\n#######\n0 0\n1\n0 1 1 1 ROCK 0 0\n2\n2 1 1\n1 2 1\n";
/// let mut lines = Lines::new(input.as_bytes());
/// let maze = Arc::new(read_maze(&mut lines).unwrap());
/// let mut tracker = Tracker::new(&maze);
/// tracker.observe(&read_observation(&mut lines, &maze).unwrap());
///
/// let opposite = maze.cell_at(Point { x: 5, y: 1 }).unwrap();
/// assert!(tracker.cell_chance(0, opposite) > 0.99 && tracker.kind_chance(0, Kind::Rock) > 0.99);
/// assert_eq!(tracker.pellet_chance(opposite), 0.0);
/// assert_eq!(tracker.sample(&mut Rng::new(1)).unwrap().team(1)[0].cell, opposite);
/// ```
pub struct Tracker {
    pub(super) maze: Arc<Maze>,
    observation: Observation,
    orders: Orders,
    filter: Option<(Terrain, Belief)>,
    rng: Rng,
    pellets: Vec<f32>,
    /// By id: each living state of the enemy, with its chance, the likeliest first.
    enemies: Vec<Vec<(Pac, f32)>>,
}

impl Tracker {
    /// A tracker for one game.
    pub fn new(maze: &Arc<Maze>) -> Tracker {
        Tracker {
            maze: Arc::clone(maze),
            observation: Observation::default(),
            orders: Orders::default(),
            filter: None,
            rng: Rng::new(0),
            pellets: vec![1.0; maze.cell_count()],
            enemies: Vec::new(),
        }
    }

    /// Takes in a turn's input.
    pub fn observe(&mut self, observation: &Observation) {
        self.observation.clone_from(observation);
        self.enemies.clear();
        if Rules::of(&self.maze, observation) == Rules::Fog {
            self.run_filter(observation);
        } else {
            self.filter = None;
        }
        self.note_what_is_seen(observation);
        self.orders = Orders::default();
    }

    /// Learns the turn's orders. A pac that then fails to arrive has met an enemy.
    pub fn played(&mut self, orders: &Orders) {
        self.orders = *orders;
    }

    /// The chance that a cell holds a pellet of either size.
    pub fn pellet_chance(&self, cell: Cell) -> f32 {
        self.pellets[cell.index()]
    }

    /// The states that an enemy may be in, each with its chance, the likeliest first. They add up
    /// to the chance that it is alive, so a dead enemy and an unused id have none.
    pub fn enemy_states(&self, id: usize) -> impl Iterator<Item = (Pac, f32)> + '_ {
        self.enemies.get(id).into_iter().flatten().copied()
    }

    /// The chance that an enemy is alive and stands on a cell.
    pub fn cell_chance(&self, id: usize, cell: Cell) -> f32 {
        self.chance_that(id, |pac| pac.cell == cell)
    }

    /// The chance that an enemy is alive and of a type.
    pub fn kind_chance(&self, id: usize, kind: Kind) -> f32 {
        self.chance_that(id, |pac| pac.kind == kind)
    }

    /// A whole game to search in, with the bot as player 0. It agrees with all that is in sight,
    /// and with the scores: it has exactly the points that nobody has eaten. The hidden enemies and
    /// pellets are drawn by their chances. `None` for a game larger than the arena's, as from
    /// [`State::observed`].
    ///
    /// ```
    /// use pellet_league::{common::Rng, pacman::bot::Tracker};
    /// # use pellet_league::common::Lines;
    /// # use pellet_league::pacman::protocol::{read_maze, read_observation};
    /// # let text = "5 3\n#   #\n# # #\n#   #\n0 0\n1\n0 1 1 1 ROCK 0 0\n2\n1 0 1\n1 2 1\n";
    /// # let mut lines = Lines::new(text.as_bytes());
    /// # let maze = std::sync::Arc::new(read_maze(&mut lines)?);
    /// # let first_turn = read_observation(&mut lines, &maze)?;
    ///
    /// // A ring of eight cells with one pac a side. Two pellets are in sight.
    /// let mut tracker = Tracker::new(&maze);
    /// tracker.observe(&first_turn);
    /// let state = tracker.sample(&mut Rng::new(1)).unwrap();
    /// assert!(state.team(1)[0].alive && state.points_left() == 6);
    /// # Ok::<(), pellet_league::common::InputError>(())
    /// ```
    pub fn sample(&self, rng: &mut Rng) -> Option<State> {
        let seen = State::observed(&self.maze, &self.observation)?;
        let Some((_, belief)) = &self.filter else { return Some(seen) };
        let hidden_pellets = (belief.points_left as u32).saturating_sub(seen.points_left());
        let in_doubt = self.maze.cells().filter(|&cell| self.pellet_chance(cell) > 0.0);
        let in_doubt = CellSet::from_iter(in_doubt) - seen.pellets;
        let (mut state, mut open) = (seen, in_doubt);
        for _ in 0..MAX_DRAWS {
            state = self.with_enemies(seen, rng);
            let living = || state.pacs.iter().filter(|pac| pac.alive).map(|pac| pac.cell);
            let occupied = CellSet::from_iter(living());
            open = in_doubt - occupied;
            let stand_apart = occupied.len() as usize == living().count();
            if stand_apart && state.has_pacs(1) && open.len() >= hidden_pellets {
                break;
            }
        }
        for cell in self.draw_pellets(open, hidden_pellets as usize, rng) {
            state.set_pellet(cell, 1);
        }
        Some(state)
    }

    /// The state with each enemy drawn by its own chances.
    fn with_enemies(&self, mut state: State, rng: &mut Rng) -> State {
        for id in 0..TEAM {
            let mut mark = rng.unit();
            let drawn = self.enemy_states(id).find(|(_, chance)| {
                mark -= chance;
                mark < 0.0
            });
            if let Some((pac, _)) = drawn {
                state.team_mut(1)[id] = pac;
            }
        }
        state
    }

    /// Exactly `count` of the cells, each about as often as its chance says: Rosén's Pareto sampling.
    fn draw_pellets(
        &self,
        cells: CellSet,
        count: usize,
        rng: &mut Rng,
    ) -> impl Iterator<Item = Cell> {
        // No enemy was drawn on these cells, which makes a pellet there more likely.
        let mut vacancies = vec![1.0; self.pellets.len()];
        for (pac, chance) in self.enemies.iter().flatten() {
            vacancies[pac.cell.index()] -= chance;
        }
        let mut ranked = Vec::from_iter(cells.iter().map(|cell| {
            let (luck, chance) =
                (rng.unit(), self.pellets[cell] / self.pellets[cell].max(vacancies[cell]));
            (luck * (1.0 - chance) / ((1.0 - luck) * chance), Cell::new(cell))
        }));
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked.into_iter().take(count).map(|(_, cell)| cell)
    }

    fn chance_that(&self, id: usize, holds: impl Fn(&Pac) -> bool) -> f32 {
        let fitting = self.enemy_states(id).filter(|(pac, _)| holds(pac));
        fitting.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
    }

    fn run_filter(&mut self, observation: &Observation) {
        let belief = if let Some((terrain, belief)) = &mut self.filter {
            belief.update(terrain, View::new(terrain, observation), &self.orders, &mut self.rng);
            belief
        } else {
            let defaults = Settings::default();
            // A bundle has the tuned values as its defaults.
            #[cfg(not(bundled))]
            let defaults = super::search::STRATEGY.with_weights(defaults, None).unwrap_or_default();
            let Parameters { territory_fade, reading, .. } = Parameters::new(&defaults);
            let terrain = Terrain::new(&self.maze, territory_fade);
            let view = View::new(&terrain, observation);
            let Weights { habits, .. } = Weights::stored(SHIPPED.numbers());
            let belief = Belief::new(&terrain, view, &habits, reading, PARTICLES);
            &mut self.filter.insert((terrain, belief)).1
        };
        self.pellets.copy_from_slice(&belief.pellet_posterior[..self.maze.cell_count()]);
        for id in 0..TEAM {
            let particles = belief.particles(id).iter();
            self.enemies
                .push(merged(particles.map(|particle| (particle.walker.pac, particle.weight))));
        }
    }

    fn note_what_is_seen(&mut self, observation: &Observation) {
        if observation.has_full_vision() {
            self.pellets.fill(0.0);
        }
        for seen in observation.mine() {
            let in_sight = self.maze.sight(seen.pac.cell).chain([seen.pac.cell]);
            in_sight.for_each(|cell| self.pellets[cell.index()] = 0.0);
        }
        for pellet in &observation.pellets {
            self.pellets[pellet.cell.index()] = 1.0;
        }
        for seen in observation.enemies() {
            self.enemies.resize(self.enemies.len().max(seen.id + 1), Vec::new());
            self.enemies[seen.id] = vec![(seen.pac, 1.0)];
        }
    }
}

/// The particles' living states, each once with the sum of its weights, the heaviest first.
fn merged(particles: impl Iterator<Item = (Pac, f32)>) -> Vec<(Pac, f32)> {
    let mut particles =
        Vec::from_iter(particles.filter(|&(pac, weight)| pac.alive && weight > 0.0));
    particles.sort_by_key(|&(pac, _)| pac);
    let alike = particles.chunk_by(|a, b| a.0 == b.0);
    let total = |run: &[(Pac, f32)]| run.iter().map(|(_, weight)| weight).sum::<f32>().min(1.0);
    let mut states = Vec::from_iter(alike.map(|run| (run[0].0, total(run))));
    states.sort_by(|a, b| b.1.total_cmp(&a.1));
    states
}
